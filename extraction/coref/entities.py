"""Which entity each mention belongs to, once a resolver's clusters are laid over the cast."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from extraction.coref import Span
from extraction.coref.groundwork import Groundwork
from extraction.languages.reference_terms import Form, Sex
from extraction.parsing.meaning import ANIMALS

# How often a name is given to the right character, and one that two characters could bear.
_SURE_NAME, _DOUBTFUL_NAME = 0.98, 0.75
_NOUNS_VOTES = 3  # for a sex, against one of a pronoun, which is more often linked wrongly


@dataclass(frozen=True)
class Entities:
    """A text's entities. The first numbers are those of its cast. A mention is known by its head.

    Attributes:
        text: The text.
        entity_at: The entity of each mention.
        span_at: Its tokens, and how sure its entity is. A participant that is no mention, such as
            "sich", has no tokens.
        coordinations: The entity of each mention such as "Hänsel und Gretel". These are kept
            apart, because they share their head with their first member.
    """

    text: Groundwork
    entity_at: Mapping[int, int]
    span_at: Mapping[int, Span]
    coordinations: Mapping[Span, int]

    @cached_property
    def heads(self) -> Mapping[int, list[int]]:
        """The mentions of each entity, in text order."""
        heads = defaultdict(list)
        for head in sorted(self.entity_at):
            heads[self.entity_at[head]].append(head)
        return dict(heads)

    @cached_property
    def first_unused(self) -> int:
        """A number above those of all entities."""
        used = (*self.entity_at.values(), *self.coordinations.values())
        return max(len(self.text.cast.members), max(used, default=0) + 1)

    def moved(self, moves: Mapping[int, tuple[int, float]]) -> "Entities":
        """Return the entities with each of these heads in a new entity, with this confidence."""
        if not moves:
            return self
        entity_at, span_at = dict(self.entity_at), dict(self.span_at)
        for head, (entity, confidence) in moves.items():
            span = span_at.get(head, Span(head, head, head))
            entity_at[head], span_at[head] = entity, span._replace(confidence=confidence)
        return Entities(self.text, entity_at, span_at, self.coordinations)

    def clusters(self) -> list[list[Span]]:
        """Return the entities with two mentions or more, as a resolver would."""
        spans = defaultdict(list)
        for head, span in self.span_at.items():
            if span.start < span.end:
                spans[self.entity_at[head]].append(span)
        for span, entity in self.coordinations.items():
            spans[entity].append(span)
        return [sorted(cluster) for cluster in spans.values() if len(cluster) > 1]

    def is_person(self, entity: int) -> bool:
        """Return whether the entity is in the cast, or most of its mentions show a person."""
        members = self.text.cast.members
        if entity < len(members) and members[entity].is_one_person:
            return True
        chances = list(self._person_chances(self.heads.get(entity, ())))
        return 2 * sum(chances) > len(chances)

    def sex_of(self, entity: int) -> Sex:
        """Return the sex that the cast gives an entity, or else most of its mentions show."""
        members = self.text.cast.members
        if entity < len(members) and members[entity].sex:
            return members[entity].sex
        mentions = list(filter(None, map(self.text.candidate_at.get, self.heads.get(entity, ()))))
        nouns = [one for one in mentions if one.is_noun]
        if 2 * sum(one.is_plural for one in nouns) > len(nouns):  # "the sisters", "the children"
            return Counter(one.sex for one in nouns).most_common(1)[0][0]
        votes = Counter(one.sex for one in mentions + (_NOUNS_VOTES - 1) * nouns)
        if votes[Sex.MALE] == votes[Sex.FEMALE]:
            return Sex.UNKNOWN
        return Sex.MALE if votes[Sex.MALE] > votes[Sex.FEMALE] else Sex.FEMALE

    def _person_chances(self, heads: Iterable[int]) -> Iterable[float]:
        """Words such as "they" and the German "er" do not tell. Of an animal, the story must."""
        has_gender = self.text.language.referring.has_grammatical_gender
        for one in filter(None, map(self.text.candidate_at.get, heads)):
            if one.being in ANIMALS:
                yield 0.5
            elif one.is_noun or one.kind.person or (one.form == Form.IT and not has_gender):
                yield one.kind.person


def entities_of(text: Groundwork, clusters: Iterable[list[Span]]) -> Entities:
    """Lay a resolver's clusters over the cast. Every mention of the text gets an entity.

    In a cluster with several characters, each mention follows the last of them before it.
    """
    cast = text.cast
    numbers = count(len(cast.members))
    entity_at: dict[int, int] = {}
    span_at = {head: Span(one.start, one.end, head) for head, one in text.candidate_at.items()}
    coordinations: dict[Span, int] = {}
    for cluster in clusters:
        single = [span for span in cluster if not _is_coordination(text, span)]
        members = (cast.member_at[span.head] for span in single if span.head in cast.member_at)
        entity = next(members, None)
        if entity is None:
            entity = next(numbers)
        if len(single) < len(cluster):
            coordinations |= dict.fromkeys(set(cluster).difference(single), entity)
        for span in single:
            entity = cast.member_at.get(span.head, entity)
            if span.head not in entity_at:
                entity_at[span.head], span_at[span.head] = entity, span
    for head, member in cast.member_at.items():
        confidence = _DOUBTFUL_NAME if head in cast.doubtful else _SURE_NAME
        span = span_at.get(head, Span(head, head + 1, head))
        entity_at[head] = member
        span_at[head] = span._replace(confidence=1 if head in cast.pinned else confidence)
    entity_at |= {head: next(numbers) for head in span_at if head not in entity_at}
    return Entities(text, entity_at, span_at, coordinations)


def _is_coordination(text: Groundwork, span: Span) -> bool:
    if span.end <= span.head + 1:
        return False
    one = text.candidate_at.get(span.head)
    if one is not None and span.end <= one.end:
        return False
    return any(member < span.end for member in text.language.conjuncts(text, span.head)[1:])
