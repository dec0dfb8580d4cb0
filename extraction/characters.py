"""What entities are called, and whom a plural pronoun stands for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from extraction.coref.entities import Entities
from extraction.languages.reference_terms import Candidate, Form, Role

# What speakers call someone ("you fool") names them less well than what the narrator does.
_QUOTED_WEIGHT = 0.3
# In a novel, a noun with a smaller share of a character's names and nouns is mostly a wrong link.
_USUAL_SHARE = 0.02


class Description(NamedTuple):
    """An entity's readable name, then its other names and its usual nouns, commonest first."""

    name: str
    other_names: tuple[str, ...]


class Namer:
    """Chooses the names of one text's entities."""

    def __init__(self, entities: Entities) -> None:
        self._entities, self._text = entities, entities.text

    def has_name(self, heads: Iterable[int]) -> bool:
        """Return whether one of these mentions is a name."""
        return any(one.name for one in self._nouns(heads))

    def has_noun(self, heads: Iterable[int]) -> bool:
        """Return whether one of these mentions is a name or a noun."""
        return bool(self._nouns(heads))

    def describe(self, entity: int, given_name: str | None = None) -> Description:
        """Name an entity. A name that it was given comes first, then a proper name, then a noun."""
        heads, members = self._entities.heads.get(entity, []), self._text.cast.members
        if entity < len(members):
            given_name = members[entity].given_name
        nouns = self._nouns(heads) or self._said_to_be(heads)
        mentions_by_name: dict[object, list[Candidate]] = defaultdict(list)
        for one in nouns:
            mentions_by_name[(one.name.titles, one.names) if one.name else one.key].append(one)
        groups = sorted(mentions_by_name.values(), key=len, reverse=True)
        if given_name is not None:
            name = given_name
        elif groups:
            name = self._base_form(max(groups, key=self._fitness))
        else:
            name = self._pronoun(heads)
        others = [group for group in groups if group[0].name]
        fewest = _USUAL_SHARE * len(nouns)
        usual = (group for group in groups if not group[0].name and len(group) >= fewest)
        titles = self._text.language.referring.abbreviated_titles  # of "Mr. and Mrs. Gardiner"
        others += [group for group in usual if group[0].key.rstrip(".") not in titles]
        spellings = {name.casefold(): name}
        for other in map(self._base_form, others):
            spellings.setdefault(other.casefold(), other)
        return Description(name, tuple(spellings.values())[1:])

    def _nouns(self, heads: Iterable[int]) -> list[Candidate]:
        candidate_at = self._text.candidate_at
        mentions = (candidate_at[head] for head in heads if head in candidate_at)
        return [one for one in mentions if one.is_noun]

    def _said_to_be(self, heads: Sequence[int]) -> list[Candidate]:
        """One "we are neighbours" does not name all of a novel's "we"."""
        nouns = self._nouns(self._predicates.get(head, head) for head in heads)
        return nouns if len(nouns) >= _USUAL_SHARE * len(heads) else []

    @cached_property
    def _predicates(self) -> dict[int, int]:
        """The noun that each subject is said to be, as in "I am the miller"."""
        text = self._text
        return {
            subject: head
            for head, one in text.candidate_at.items()
            if one.role == Role.PREDICATE and (one.form != Form.INDEFINITE or one.kind.person > 0.5)
            for subject in text.language.subjects_of(text, text.heads[head])
        }

    def _fitness(self, mentions: Sequence[Candidate]) -> tuple[bool, bool, float]:
        text = self._text
        weight = sum(_QUOTED_WEIGHT if one.head in text.turn_at else 1 for one in mentions)
        return bool(mentions[0].name), mentions[0].head in text.cast.member_at, weight

    def _base_form(self, mentions: Sequence[Candidate]) -> str:
        """Return the form of a name or noun that has no case ending."""
        text, first = self._text, mentions[0]
        mentions = [one for one in mentions if not text.words[one.head].isupper()] or mentions
        subjects = [one for one in mentions if one.role == Role.SUBJECT]
        if first.name:
            names = [one.name for one in subjects or mentions if one.name]
            plain = [name for name in names if text.lower[name.last] == name.parts[-1]]
            return _commonest(text.wording(name.tokens) for name in plain or names)
        wording = _commonest(text.words[one.head] for one in subjects or mentions)
        lemma = text.lemmas[first.head]
        is_inflected = not first.is_plural and not subjects and wording.startswith(lemma)
        starts_sentence = wording.lower() == lemma  # "Mother came"
        return lemma if is_inflected or starts_sentence else wording

    def _pronoun(self, heads: Sequence[int]) -> str:
        text = self._text
        subjects = [head for head in heads if text.deps[head] in text.language.subject_labels]
        words = (text.words[head] for head in subjects or heads)
        return _commonest(word if len(word) == 1 else word.lower() for word in words)


def _commonest(words: Iterable[str]) -> str:
    return Counter(words).most_common(1)[0][0]


def group_members(entities: Entities) -> dict[int, list[int]]:
    """Find the pronouns that take up a coordination, as "they" takes up "Paul and Greta".

    Returns:
        For each such pronoun, the heads of the coordination's members.
    """
    text = entities.text
    coordinations_of: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for span, entity in entities.coordinations.items():
        conjuncts = text.language.conjuncts(text, span.head)
        members = [member for member in conjuncts if member in text.candidate_at]
        coordinations_of[entity][span.head] = members
    members_of = {}
    for entity, coordinations in coordinations_of.items():
        members = []
        for head in sorted([*coordinations, *entities.heads.get(entity, [])]):
            candidate = text.candidate_at.get(head)
            if head in coordinations:
                members = coordinations[head]
            elif candidate is None or candidate.is_noun:
                members = []  # from here on, "they" takes up a noun such as "the children"
            elif len(members) > 1:
                members_of[head] = members
    return members_of
