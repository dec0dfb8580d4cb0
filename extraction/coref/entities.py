"""A resolver's clusters, in a form that the steps after coreference can ask about and change."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count

from extraction.coref import Span
from extraction.coref.groundwork import Groundwork
from extraction.languages import Clause
from extraction.languages.reference_terms import Form
from extraction.parse import Parse

PersonChance = Callable[[str], float]

_GROUP_REACH = 40  # tokens, from a coordination to the pronoun that takes it up


class Entities:
    """Which entity each mention belongs to. A mention is known by its head token.

    Args:
        groundwork: The text.
        clusters: What a resolver made of it.
        person_chance: How likely a noun or name is to mean a person, from 0 to 1.

    Attributes:
        candidate_at: What each noun phrase and pronoun says about its referent.
        coordinations: The entity of each mention such as "Hänsel und Gretel". These are kept
            apart, because they share their head with their first member.
        given_names: The names that a cast table or a play gives to entities.
    """

    def __init__(
        self, groundwork: Groundwork, clusters: Iterable[list[Span]], person_chance: PersonChance
    ) -> None:
        self.parse = parse = groundwork.parse
        candidates = groundwork.candidates
        self.candidate_at = {c.head: c for c in candidates if c.form != Form.GROUP}
        self._groups = [Span(c.start, c.end, c.head) for c in candidates if c.form == Form.GROUP]
        self.coordinations: dict[Span, int] = {}
        self.given_names: dict[int, str] = {}
        self._person_chance = person_chance
        self._numbers = count()
        self._entity_of: dict[int, int] = {}
        self._span_at: dict[int, Span] = {}
        self._last_to_leave: dict[int, int] = {}  # by entity, a mention
        for cluster in clusters:
            entity = self.new()
            for span in cluster:
                if _is_coordination(parse, span):
                    self.coordinations[span] = entity
                elif span.head not in self._span_at:
                    self._entity_of[span.head] = entity
                    self._span_at[span.head] = span
        for head in self.candidate_at:
            self.of(head)

    def new(self) -> int:
        """Return an entity that has no mention yet."""
        return next(self._numbers)

    def named(self, name: str) -> int:
        """Return the entity that was given this name, which is new on the first call."""
        entity = next((e for e, known in self.given_names.items() if known == name), None)
        if entity is None:
            entity = self.new()
            self.given_names[entity] = name
        return entity

    def of(self, head: int) -> int:
        """Return a mention's entity. One that is in no cluster is an entity of its own."""
        if head not in self._entity_of:
            self._entity_of[head] = self.new()
        return self._entity_of[head]

    def is_linked(self, head: int) -> bool:
        """Return whether the resolver put this mention into a cluster."""
        return head in self._span_at

    def move(self, head: int, entity: int) -> None:
        """Make a mention one of this entity."""
        if head in self._entity_of:
            self._last_to_leave[self._entity_of[head]] = head
        self._entity_of[head] = entity

    def successors(self, entities: Iterable[int | None]) -> list[int | None]:
        """Return these entities. One that all its mentions have left follows the last of them."""
        alive = {*self._entity_of.values(), *self.given_names}
        return [
            entity if entity is None or entity in alive else self.of(self._last_to_leave[entity])
            for entity in entities
        ]

    def link_groups(self) -> None:
        """Let a "they" that has no antecedent take up the "Paul and Greta" just before it."""
        parse = self.parse
        taken = {span.head for span in self.coordinations}
        first_mentions = (self.candidate_at.get(heads[0]) for heads in self.heads().values())
        free = {first.head for first in first_mentions if first and first.form == Form.THEY}
        for group in self._groups:
            following = range(group.end, group.end + _GROUP_REACH)
            pronoun = next((token for token in following if token in free), None)
            if pronoun is None or group.head in taken:
                continue
            is_near = parse.sentences[pronoun] <= parse.sentences[group.head] + 1
            members = parse.language.conjuncts(parse, group.head)
            has_name = any(parse.language.is_name(parse, member) for member in members)
            if is_near and (has_name or self.is_person(members)):
                self.coordinations[group] = self.of(pronoun)

    def add_participants(self, clauses: Iterable[Clause]) -> None:
        """Give every participant an entity. A reflexive pronoun gets its subject's."""
        language = self.parse.language
        for clause in clauses:
            for head in participants(clause):
                is_free = bool(clause.subjects) and not self.is_linked(head)
                if is_free and language.is_reflexive(self.parse, head):
                    self.move(head, self.of(clause.subjects[0]))
                self.of(head)

    def heads(self) -> dict[int, list[int]]:
        """Return the mentions of each entity, in text order."""
        heads = defaultdict(list)
        for head in sorted(self._entity_of):
            heads[self._entity_of[head]].append(head)
        return dict(heads)

    def clusters(self) -> list[list[Span]]:
        """Return the entities with two mentions or more, as a resolver would."""
        spans = defaultdict(list)
        for head, entity in self._entity_of.items():
            if head in self._span_at:
                spans[entity].append(self._span_at[head])
            elif candidate := self.candidate_at.get(head):
                spans[entity].append(Span(candidate.start, candidate.end, head))
        for span, entity in self.coordinations.items():
            spans[entity].append(span)
        return [sorted(cluster) for cluster in spans.values() if len(cluster) > 1]

    def is_person(self, heads: Iterable[int]) -> bool:
        """Return whether most of these mentions of one entity speak for its being a person."""
        chances = [chance for head in heads if (chance := self._chance(head)) is not None]
        return 2 * sum(chances) > len(chances)

    def _chance(self, head: int) -> float | None:
        """Return None for a word that does not tell, such as "they" or the German "er"."""
        candidate = self.candidate_at.get(head)
        if candidate is None:
            return None
        if candidate.form in (Form.I, Form.YOU, Form.WE):
            return 1
        if candidate.form < Form.GROUP:
            return self._person_chance(candidate.noun or self.parse.lemmas[head])
        speech, word = self.parse.language.speech, self.parse.lower[head]
        if word in speech.person_pronouns:
            return 1
        return 0 if word in speech.thing_pronouns else None


def participants(clause: Clause) -> tuple[int, ...]:
    """Return the heads of a clause's subjects, objects and indirect object."""
    indirect = () if clause.iobject is None else (clause.iobject,)
    return (*clause.subjects, *clause.objects, *indirect)


def _is_coordination(parse: Parse, span: Span) -> bool:
    if span.end <= span.head + 1:
        return False
    return any(member < span.end for member in parse.language.conjuncts(parse, span.head)[1:])
