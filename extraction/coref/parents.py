"""Give "her mother" to the mother of whoever "her" is.

A novel seldom says that Elizabeth's mother is Mrs. Bennet, and a resolver then makes two of her.
Their surname shows it, where the text gives Mrs. Bennet children.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from extraction.coref.entities import Entities
from extraction.languages.reference_terms import Being, Role, Sex

# A parent has at least this many more mentions such as "her daughter" than such as "her sister".
_LEAD_OF_CHILDREN = 3


def with_parents(entities: Entities) -> Entities:
    """Move each "mother" and "father" whose child is known, with its pronouns, to that parent."""
    text, owner_of = entities.text, _owners(entities)
    parent_of = _parents(entities, owner_of)
    found: dict[int, int] = {}
    for head, owner in owner_of.items():
        noun = text.candidate_at[head]
        is_step = noun.key.startswith(text.language.referring.kin_prefixes)
        if noun.being == Being.PARENT and not is_step and (owner, noun.sex) in parent_of:
            found[head] = parent_of[owner, noun.sex]
    moves = dict(found)
    for entity in {entities.entity_at[head] for head in found}:
        if entity >= len(text.cast.members):
            moves |= _taken_along(entities, entity, found, owner_of)
    return entities.moved(
        {
            head: (parent, entities.span_at[head].confidence)
            for head, parent in moves.items()
            if head not in text.cast.member_at
        }
    )


def _owners(entities: Entities) -> dict[int, int]:
    """Return the entity that owns each noun for a being, by the noun's head."""
    text = entities.text
    owner_of = {}
    for owner in text.candidate_at.values():
        noun = text.candidate_at.get(text.heads[owner.head])
        if owner.role == Role.POSSESSOR and noun and noun.being and not noun.name:
            owner_of[noun.head] = entities.entity_at[owner.head]
    return owner_of


def _parents(entities: Entities, owner_of: Mapping[int, int]) -> dict[tuple[int, Sex], int]:
    """Return the mother and father of the characters whose family has just one of either."""
    kin = Counter((owner, entities.text.candidate_at[at].being) for at, owner in owner_of.items())
    parent_of: dict[tuple[int, Sex], int] = {}
    for family in _families(entities):
        parents = [
            member
            for member in family
            if kin[member, Being.OFFSPRING] - kin[member, Being.SIBLING] >= _LEAD_OF_CHILDREN
        ]
        children = [one for one, is_wife in family.items() if not (is_wife or one in parents)]
        for sex in (Sex.MALE, Sex.FEMALE):
            if len(fitting := [one for one in parents if entities.sex_of(one) == sex]) == 1:
                parent_of |= {(child, sex): fitting[0] for child in children}
    return parent_of


def _families(entities: Entities) -> Iterable[dict[int, bool]]:
    """Return the characters that bear each surname, and whether it is theirs by marriage."""
    text, referring = entities.text, entities.text.language.referring
    families: dict[str, dict[int, bool]] = defaultdict(dict)
    for head, member in text.cast.member_at.items():
        if head in text.candidate_at and (name := text.candidate_at[head].name):
            ranks = {referring.ranks.get(title) for title in name.titles} - {None}
            if ranks or len(name.parts) > 1:
                family = families[name.parts[-1]]
                family[member] = family.get(member, False) or bool(ranks & referring.married_ranks)
    return families.values()


def _taken_along(
    entities: Entities, entity: int, found: Mapping[int, int], owner_of: Mapping[int, int]
) -> dict[int, int]:
    """Return the parents for the other mentions of an entity that is no character.

    A pronoun goes with the noun before it. A noun without a known owner, such as "mamma", goes
    where most of the entity's others went.
    """
    text, heads = entities.text, entities.heads[entity]
    owned = {head for head in heads if head in owner_of and owner_of[head] < len(text.cast.members)}
    [(commonest, count)] = Counter(map(found.get, owned)).most_common(1)
    usual = commonest if 2 * count > len(owned) else None
    parent, parents = usual, {}
    for one in filter(None, map(text.candidate_at.get, heads)):
        if one.is_noun:
            parent = found.get(one.head) if one.head in owned else usual
        if parent is not None and not one.is_plural:
            parents[one.head] = parent
    return parents
