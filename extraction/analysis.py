"""What is known of a text word by word, before it becomes a story."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from extraction.characters import Namer, group_members
from extraction.coref import Span
from extraction.coref.entities import Entities
from extraction.coref.groundwork import Groundwork
from extraction.coref.speakers import Roles
from extraction.events import Character
from extraction.languages import Clause
from extraction.realis import Features, realis_features
from extraction.speech.quotes import Quote
from extraction.weights import Floats

# What is mentioned this often is a character, even if it has no name and never speaks.
_MENTIONS_OF_A_PERSON, _MENTIONS_OF_A_THING = 2, 3


@dataclass(frozen=True)
class Analysis:
    """A parse with its clauses, entities and speakers. Positions count the tokens of the parse.

    Attributes:
        clauses: The clauses that are events, in text order.
        entities: The mentions and their entities, under provisional numbers. The properties
            below give the story's numbers, which count from the first participant on.
        turn_roles: Who speaks each turn to whom, under the provisional numbers.
    """

    clauses: Sequence[Clause]
    entities: Entities
    turn_roles: Sequence[Roles]

    @property
    def parse(self) -> Groundwork:
        """The words and their trees."""
        return self.entities.text

    @property
    def quotes(self) -> Sequence[Quote]:
        """All direct speech, in text order."""
        return self.parse.quotes

    @cached_property
    def entity_of(self) -> dict[int, int]:
        """The entity of every participant and mention, by its head token."""
        return {head: self._numbers[entity] for head, entity in self.entities.entity_at.items()}

    @cached_property
    def mention_heads(self) -> list[int]:
        """One head for each mention, where the parser has made two participants of one name."""
        name_head_at = self.parse.name_head_at
        return [head for head in self.entity_of if name_head_at.get(head, head) == head]

    @cached_property
    def roles(self) -> list[Roles]:
        """Who speaks each turn to whom."""
        return [
            roles._replace(
                speaker=None if roles.speaker is None else self._numbers[roles.speaker],
                addressees=tuple(self._numbers[entity] for entity in roles.addressees),
            )
            for roles in self.turn_roles
        ]

    @cached_property
    def clusters(self) -> list[list[Span]]:
        """The entities with two mentions or more, as a resolver gives them."""
        return self.entities.clusters()

    @cached_property
    def persons(self) -> set[int]:
        """The entities that act as persons: those who speak, and those whom their words show so."""
        entities = self.entities
        persons = set(filter(entities.is_person, self._numbers))
        persons |= {
            entities.entity_at[head]
            for head, members in self._members.items()
            if any(entities.entity_at[member] in persons for member in members)
        }
        persons |= {roles.speaker for roles in self.turn_roles if roles.speaker is not None}
        return {self._numbers[entity] for entity in persons}

    @cached_property
    def realis_features(self) -> list[Features | None]:
        """What tells for each clause whether it really happens."""
        heads = {head for head, entity in self.entity_of.items() if entity in self.persons}
        return realis_features(self.parse, self.clauses, self.quotes, heads)

    @property
    def verb_states(self) -> Floats | None:
        """[clauses, width] the encoder's state at each verb, or None without an encoder."""
        states = self.parse.states
        return None if states is None else states.of([clause.verb for clause in self.clauses])

    def referents(self, head: int) -> list[int]:
        """Return the entities that a mention stands for: several for "they" after "A and B"."""
        if head not in self._members:
            return [self.entity_of[head]]
        return list(dict.fromkeys(self.entity_of[member] for member in self._members[head]))

    def characters(self, protagonists: Collection[int] = ()) -> list[Character]:
        """Return the cast, most often mentioned first.

        Args:
            protagonists: Entities that belong to it in any case, as all who talk do.
        """
        namer, members = Namer(self.entities), self.parse.cast.members
        counts = Counter(entity for head in self.mention_heads for entity in self.referents(head))
        needed = {entity for one in self.roles for entity in (one.speaker, *one.addressees)}
        needed.update(protagonists)
        cast = []
        for provisional, entity in self._numbers.items():
            heads = self.entities.heads.get(provisional, [])
            member = members[provisional] if provisional < len(members) else None
            is_person, is_narrator = entity in self.persons, bool(member and member.is_narrator)
            fewest = _MENTIONS_OF_A_PERSON if is_person else _MENTIONS_OF_A_THING
            comes_back = counts[entity] >= fewest and namer.has_noun(heads)
            is_named = namer.has_name(heads) or bool(member and member.given_name)
            if entity in needed or is_named or is_narrator or comes_back:
                name, other_names = namer.describe(provisional, self._group_name(heads, namer))
                sex = self.entities.sex_of(provisional)
                gender = sex.name.lower() if sex and is_person else None
                # The pronouns of "Hänsel + Gretel" count for its members, and are all that it has.
                count = counts[entity] or len(heads)
                cast.append(
                    Character(entity, name, other_names, is_person, count, gender, is_narrator)
                )
        return sorted(cast, key=lambda character: -character.mention_count)

    def _group_name(self, heads: Sequence[int], namer: Namer) -> str | None:
        """Return "Hänsel + Gretel" for a "they" that the text has no noun for."""
        members = next((self._members[head] for head in heads if head in self._members), None)
        if members is None or namer.has_noun(heads):
            return None
        entities = dict.fromkeys(self.entities.entity_at[member] for member in members)
        return " + ".join(namer.describe(entity).name for entity in entities)

    @cached_property
    def _members(self) -> dict[int, list[int]]:
        """The heads of those whom a plural pronoun stands for."""
        members = group_members(self.entities)
        for clause in self.clauses:
            subjects = [m for subject in clause.subjects for m in members.get(subject, [subject])]
            if len(subjects) > 1:
                for token in clause.participants:
                    if self.parse.language.is_reflexive(self.parse, token):
                        members[token] = subjects
        return members

    @cached_property
    def _numbers(self) -> dict[int, int]:
        """The story's number for each provisional entity."""
        entity_at = self.entities.entity_at
        acting = (entity_at[head] for clause in self.clauses for head in clause.participants)
        talking = (entity for one in self.turn_roles for entity in (one.speaker, *one.addressees))
        in_order = dict.fromkeys([*acting, *self.entities.heads, *talking])
        return {entity: n for n, entity in enumerate(one for one in in_order if one is not None)}
