"""What is known of a text word by word, before it becomes a story."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from extraction.coref import Span
from extraction.coref.characters import Namer, group_members
from extraction.coref.entities import Entities, participants
from extraction.coref.meaning import Floats
from extraction.events import Character
from extraction.languages import Clause
from extraction.parse import Parse
from extraction.realis import Features, realis_features
from extraction.speech.quotes import Quote

if TYPE_CHECKING:
    from extraction.coref.context import Context

# What is mentioned this often is a character, even if it has no name and never speaks.
_MENTIONS_OF_A_PERSON, _MENTIONS_OF_A_THING = 2, 3


@dataclass(frozen=True)
class Analysis:
    """A parse with its clauses, entities and quotes. Positions count the tokens of the parse.

    Attributes:
        parse: The words and their trees.
        clauses: The clauses that are events, in text order.
        quotes: All direct speech, in text order.
        entities: The mentions and their entities, under provisional numbers. The properties
            below give the story's numbers, which count from the first participant on.
        quote_speakers: The provisional entity that speaks each quote, or None.
        context: What the accurate resolver's encoder made of the text.
    """

    parse: Parse
    clauses: list[Clause]
    quotes: list[Quote]
    entities: Entities
    quote_speakers: list[int | None]
    context: "Context | None" = None

    @cached_property
    def entity_of(self) -> dict[int, int]:
        """The entity of every participant and mention, by its head token."""
        return {
            head: self._numbers[entity] for entity, heads in self._heads.items() for head in heads
        }

    @cached_property
    def speakers(self) -> list[int | None]:
        """The entity that speaks each quote, or None."""
        return [None if entity is None else self._numbers[entity] for entity in self.quote_speakers]

    @cached_property
    def clusters(self) -> list[list[Span]]:
        """The entities with two mentions or more, as a resolver gives them."""
        return self.entities.clusters()

    @cached_property
    def persons(self) -> set[int]:
        """The entities that act as persons: those who speak, and those whom their words show so."""
        persons = {self._numbers[e] for e, heads in self._heads.items() if self._is_person(heads)}
        return persons | {speaker for speaker in self.speakers if speaker is not None}

    @cached_property
    def realis_features(self) -> list[Features | None]:
        """What tells for each clause whether it really happens."""
        heads = {head for head, entity in self.entity_of.items() if entity in self.persons}
        return realis_features(self.parse, self.clauses, self.quotes, heads)

    @property
    def verb_states(self) -> Floats | None:
        """[clauses, width] the encoder's state at each verb, or None without an encoder."""
        if self.context is None:
            return None
        return self.context.states_of([clause.verb for clause in self.clauses])

    def referents(self, head: int) -> list[int]:
        """Return the entities that a mention stands for: several for "they" after "A and B"."""
        if head not in self._members:
            return [self.entity_of[head]]
        return list(dict.fromkeys(self.entity_of[member] for member in self._members[head]))

    def characters(self, protagonists: Collection[int] = ()) -> list[Character]:
        """Return the cast, most often mentioned first.

        Args:
            protagonists: Entities that belong to it in any case, as all speakers do.
        """
        namer = Namer(self.entities, self.quotes)
        counts = Counter(entity for head in self.entity_of for entity in self.referents(head))
        speakers = set(self.speakers)
        cast = []
        for provisional, entity in self._numbers.items():
            heads = self._heads.get(provisional, [])
            given_name = self.entities.given_names.get(provisional)
            is_needed = entity in speakers or entity in protagonists or given_name is not None
            if not is_needed and counts[entity] < 2 and not namer.has_proper_name(heads):
                continue
            if not is_needed and namer.is_outcry(heads):
                continue
            is_person = entity in self.persons
            description = namer.describe(heads, given_name or self._group_name(heads, namer))
            fewest = _MENTIONS_OF_A_PERSON if is_person else _MENTIONS_OF_A_THING
            comes_back = counts[entity] >= fewest and namer.has_noun(heads)
            if is_needed or description.has_proper_name or comes_back:
                name, other_names, _ = description
                # The pronouns of "Hänsel + Gretel" count for its members, and are all that it has.
                count = counts[entity] or len(heads)
                cast.append(Character(entity, name, other_names, is_person, count))
        return sorted(cast, key=lambda character: -character.mention_count)

    def _is_person(self, heads: Sequence[int]) -> bool:
        members = [member for head in heads for member in self._members.get(head, [])]
        return self.entities.is_person([*heads, *members])

    def _group_name(self, heads: Sequence[int], namer: Namer) -> str | None:
        """Return "Hänsel + Gretel" for a "they" that the text has no noun for."""
        members = next((self._members[head] for head in heads if head in self._members), None)
        if members is None or namer.has_noun(heads):
            return None
        entities = dict.fromkeys(map(self.entities.of, members))
        given_names = self.entities.given_names
        return " + ".join(
            namer.describe(self._heads[entity], given_names.get(entity)).name for entity in entities
        )

    @cached_property
    def _heads(self) -> dict[int, list[int]]:
        """The mentions of each provisional entity."""
        return self.entities.heads()

    @cached_property
    def _members(self) -> dict[int, list[int]]:
        """The heads of those whom a plural pronoun stands for."""
        members = group_members(self.entities, self._heads)
        for clause in self.clauses:
            subjects = [m for subject in clause.subjects for m in members.get(subject, [subject])]
            if len(subjects) > 1:
                for token in participants(clause):
                    if self.parse.language.is_reflexive(self.parse, token):
                        members[token] = subjects
        return members

    @cached_property
    def _numbers(self) -> dict[int, int]:
        """The story's number for each provisional entity."""
        heads = (token for clause in self.clauses for token in participants(clause))
        speakers = (entity for entity in self.quote_speakers if entity is not None)
        in_order = dict.fromkeys([*map(self.entities.of, heads), *self._heads, *speakers])
        return {entity: number for number, entity in enumerate(in_order)}
