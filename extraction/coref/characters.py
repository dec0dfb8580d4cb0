"""What entities are called, which of them are persons, and whom a plural pronoun stands for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from extraction.coref.entities import Entities
from extraction.languages.reference_terms import Form, Role
from extraction.speech.quotes import Quote

# What speakers call someone ("you fool") names them less well than what the narrator does.
_QUOTED_WEIGHT = 0.3
# A proper name is preferred to a noun, unless it is so much rarer that it was linked by mistake.
_NAME_WEIGHT = 6


class Description(NamedTuple):
    """What an entity is called.

    Attributes:
        name: Its readable name.
        other_names: The other names and nouns for it, commonest first.
        has_proper_name: Whether it bears a name, and is not only called by a noun or pronoun.
    """

    name: str
    other_names: tuple[str, ...]
    has_proper_name: bool


class Namer:
    """Chooses the names of one text's entities.

    Args:
        entities: The text's entities.
        quotes: Its direct speech.
    """

    def __init__(self, entities: Entities, quotes: Iterable[Quote]) -> None:
        self._entities = entities
        self._parse = parse = entities.parse
        self._quoted = {token for quote in quotes for token in quote.tokens}
        self._name_at = {
            token: span for span in parse.language.names.spans(parse) for token in span
        }

    def has_proper_name(self, heads: Iterable[int]) -> bool:
        """Return whether one of these mentions is a name."""
        return any(self._name_span(head) for head in heads)

    def has_noun(self, heads: Iterable[int]) -> bool:
        """Return whether one of these mentions is a name or a noun."""
        return any(map(self._is_nominal, heads))

    def is_outcry(self, heads: Iterable[int]) -> bool:
        """Return whether these are all words such as "Heda!", whose capital taggers mistake."""
        parse, candidate_at = self._parse, self._entities.candidate_at
        return all(
            parse.lower[head] in parse.language.speech.exclamations
            and (head not in candidate_at or candidate_at[head].form in (Form.NAME, Form.BARE))
            for head in heads
        )

    def describe(self, heads: Sequence[int], given_name: str | None = None) -> Description:
        """Name the entity that has these mentions. A `given_name` comes before all others."""
        nominal = [head for head in heads if self._is_nominal(head)]
        if not nominal:  # "I am the miller"
            nominal = [self._predicates[head] for head in heads if head in self._predicates]
        mentions_by_name: dict[str, list[int]] = defaultdict(list)
        for head in nominal:
            mentions_by_name[self._name_key(head)].append(head)
        self._join_genitives(mentions_by_name)
        groups = sorted(mentions_by_name.values(), key=len, reverse=True)
        names = list(dict.fromkeys(map(self._base_form, groups)))
        if given_name is not None:
            name = given_name
        elif groups:
            name = self._base_form(max(groups, key=self._fitness))
        else:
            name = self._pronoun(heads)
        others = tuple(other for other in names if other.casefold() != name.casefold())
        return Description(name, others, given_name is not None or self.has_proper_name(nominal))

    def _is_nominal(self, head: int) -> bool:
        parse = self._parse
        candidate = self._entities.candidate_at.get(head)
        if candidate is not None and candidate.form < Form.GROUP:
            return True
        return head in self._name_at or parse.language.is_noun(parse, head)

    @cached_property
    def _predicates(self) -> dict[int, int]:
        """The noun that each subject is said to be."""
        parse = self._parse
        return {
            subject: head
            for head, candidate in self._entities.candidate_at.items()
            if candidate.role == Role.PREDICATE and self._is_nominal(head)
            for subject in parse.language.subjects_of(parse, parse.heads[head])
            if candidate.form != Form.INDEFINITE or self._entities.is_person([head])
        }

    def _name_span(self, head: int) -> range | None:
        return self._name_at.get(self._parse.language.naming_word(self._parse, head))

    def _wording(self, head: int) -> str:
        parse = self._parse
        span = self._name_span(head) or range(head, head + 1)
        wording = parse.words[span.start]
        for token in span[1:]:
            space = " " if parse.ends[token - 1] < parse.starts[token] else ""
            wording += space + parse.words[token]
        return wording

    def _name_key(self, head: int) -> str:
        """Return what is equal for "Kind" and "Kinde"."""
        name = self._wording(head) if self._name_span(head) else self._parse.lemmas[head]
        return name.casefold()

    def _join_genitives(self, mentions_by_name: dict[str, list[int]]) -> None:
        ending = self._parse.language.names.genitive_ending
        for name in list(mentions_by_name):
            plain = name.removesuffix(ending)
            if plain != name and plain in mentions_by_name:
                mentions_by_name[plain] += mentions_by_name.pop(name)

    def _fitness(self, heads: Sequence[int]) -> float:
        weight = sum(_QUOTED_WEIGHT if head in self._quoted else 1 for head in heads)
        return weight * _NAME_WEIGHT if self._name_span(heads[0]) else weight

    def _base_form(self, heads: Sequence[int]) -> str:
        """Return the form of a name or noun that has no case ending."""
        parse = self._parse
        subjects = self._subjects(heads)
        wording = _commonest(map(self._wording, subjects or heads))
        if self._name_span(heads[0]):
            return wording
        lemma = parse.lemmas[heads[0]]
        candidate = self._entities.candidate_at.get(heads[0])
        is_singular = candidate is not None and not candidate.is_plural
        is_inflected = is_singular and not subjects and wording.startswith(lemma)
        starts_sentence = wording.lower() == lemma  # "Mother came"
        return lemma if is_inflected or starts_sentence else wording

    def _subjects(self, heads: Sequence[int]) -> list[int]:
        labels = self._parse.language.subject_labels
        return [head for head in heads if self._parse.deps[head] in labels]

    def _pronoun(self, heads: Sequence[int]) -> str:
        words = (self._parse.words[head] for head in self._subjects(heads) or heads)
        return _commonest(word if len(word) == 1 else word.lower() for word in words)


def _commonest(words: Iterable[str]) -> str:
    return Counter(words).most_common(1)[0][0]


def group_members(entities: Entities, heads_of: dict[int, list[int]]) -> dict[int, list[int]]:
    """Find the pronouns that take up a coordination, as "they" takes up "Paul and Greta".

    Args:
        entities: The text's entities.
        heads_of: The mentions of each.

    Returns:
        For each such pronoun, the heads of the coordination's members.
    """
    parse = entities.parse
    coordinations_of: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for span, entity in entities.coordinations.items():
        conjuncts = parse.language.conjuncts(parse, span.head)
        members = [member for member in conjuncts if member in entities.candidate_at]
        coordinations_of[entity][span.head] = members
    members_of = {}
    for entity, coordinations in coordinations_of.items():
        members = []
        for head in sorted([*coordinations, *heads_of.get(entity, [])]):
            candidate = entities.candidate_at.get(head)
            if head in coordinations:
                members = coordinations[head]
            elif candidate is None or candidate.form < Form.GROUP:
                members = []  # from here on, "they" takes up a noun such as "the children"
            elif len(members) > 1:
                members_of[head] = members
    return members_of
