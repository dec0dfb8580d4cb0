"""The second step of resolving: each mention in turn joins an entity, or starts one.

A mention's chance to be in an entity is the sum of its antecedents' chances to be in it. What the
cast says holds, so a wrong link reaches no further than the next name.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np

from extraction.coref import Span
from extraction.coref.groundwork import NONE
from extraction.coref.mentions import Mentions
from extraction.coref.ranker import Ranking
from extraction.languages.reference_terms import (
    CAN_DESCRIBE,
    EQUATED,
    INCOMPATIBLE,
    Being,
    Form,
    Role,
    Sex,
)
from extraction.parsing.namings import find_namings

_LEAST_CHANCE = 0.005  # an antecedent with less is not considered
# Starting a new entity counts for this share of its chance, since a character cut in two costs a
# reader more than a wrong link. Where things have a gender, and so draw many pronouns, a link to a
# thing gets no such favour.
_NEW = 0.45
_NEW_GENERAL = 4.5  # in its place for "Politiker" or "ein Problem", which seldom point back
_NAMING = 0.2  # the share for giving "the king" a character's name, which would fuse two for good
# With fewer mentions, an entity takes a new noun only where the words themselves vouch for it.
_ESTABLISHED = 3
_SCENE = 1000  # tokens; "the girl" is not a named character for having been her that long ago


@dataclass(eq=False, slots=True)
class _Entity:
    """An entity in the making. One that turns out to be a character of the cast points to it."""

    member: int = NONE
    sex: int = Sex.UNKNOWN
    has_name: bool = False
    is_narrator: bool = False
    is_being: bool = False
    spans: list[Span] = field(default_factory=list)
    words: set[int] = field(default_factory=set)
    beings: Counter[Being] = field(default_factory=Counter)
    is_plural: bool | None = None  # as its first noun says
    apart_from: set[int] = field(default_factory=set)  # members that it cannot turn out to be
    leanings: dict[int, float] = field(default_factory=dict)  # all its chances to be each member
    became: "_Entity | None" = None

    def lean(self, member: int, chance: float) -> None:
        self.leanings[member] = self.leanings.get(member, 0) + chance

    def leans_to_another(self, member: int) -> bool:
        """Whether its mentions together speak more for someone else than for this member."""
        own = self.leanings.get(member, 0)
        return any(self.leanings[one] > own for one in self.leanings.keys() - self.apart_from)


def link(mentions: Mentions, ranking: Ranking) -> list[list[Span]]:
    """Return the entities with two mentions or more, each in text order."""
    linker = _Linker(mentions)
    likely: list[list[tuple[int, float]]] = [[] for _ in range(len(mentions))]
    is_likely = ranking.chances >= _LEAST_CHANCE
    columns = is_likely.nonzero()[0], ranking.antecedents[is_likely], ranking.chances[is_likely]
    for later, earlier, chance in zip(*(column.tolist() for column in columns), strict=True):
        likely[later].append((earlier, chance))
    for position, new in enumerate((1 - ranking.chances.sum(1)).tolist()):
        linker.add(position, likely[position], max(new, _LEAST_CHANCE))
    entities = dict.fromkeys(entity.became or entity for entity in linker.entities)
    return [sorted(entity.spans) for entity in entities if len(entity.spans) > 1]


def _rivals(mentions: Mentions) -> dict[int, list[int]]:
    """Return for some heads those that they cannot mean. Nobody calls out their own name."""
    rivals = defaultdict(list)
    for head, others in mentions.distinct_from.items():
        for other in others:
            rivals[head].append(other)
            rivals[other].append(head)
    for one, speaker in zip(mentions.candidates, mentions.speaker.tolist(), strict=True):
        if one.role == Role.ADDRESS:
            rivals[one.head].append(speaker)
    return rivals


class _Linker:
    """`beliefs` holds each mention's chances to be in its entity and in others.

    A later mention that points back to it inherits this doubt, so one wrong guess need not spread.
    """

    def __init__(self, mentions: Mentions) -> None:
        self._mentions, self._candidates = mentions, mentions.candidates
        text = mentions.text
        self._cast = [
            _Entity(number, member.sex, member.has_name, member.is_narrator)
            for number, member in enumerate(text.cast.members)
        ]
        self._bearer_of = find_namings(text, text.candidates)
        self._member_at = {
            bearer: text.cast.member_at[name]
            for name, bearer in self._bearer_of.items()
            if name in text.cast.member_at
        } | dict(text.cast.member_at)
        self._member = [
            NONE if one.form == Form.GROUP else self._member_at.get(one.head, NONE)
            for one in self._candidates
        ]
        self._rivals_of, self._apart_from = _rivals(mentions), text.apart_from
        self._things_have_gender = text.language.referring.has_grammatical_gender
        self._kin_of = mentions.kin_of.tolist()
        self._is_being, self._sex = mentions.is_being.tolist(), mentions.sex.tolist()
        words = np.column_stack([mentions.key, mentions.noun, mentions.base])
        self._words = [set(row) - {NONE} for row in words.tolist()]
        self._by_name: dict[tuple[str, ...], _Entity] = {}  # of places, firms and the like
        self._entity_at: dict[int, _Entity] = {}
        self.entities: list[_Entity] = []
        self.beliefs: list[dict[_Entity, float]] = []

    def add(self, position: int, antecedents: list[tuple[int, float]], new: float) -> None:
        """Put the next mention into an entity, given its antecedents' chances and that of none."""
        mention = self._candidates[position]
        chances = self._chances(position, antecedents)
        chances[_Entity()] = new * (_NEW_GENERAL if self._is_general(position) else _NEW)
        total = sum(chances.values())
        beliefs = {entity: chance / total for entity, chance in chances.items()}
        best = max(beliefs, key=beliefs.__getitem__)
        for other, belief in beliefs.items():
            if self._member[position] != NONE:
                other.lean(self._member[position], belief)
            elif other.member != NONE:
                best.lean(other.member, belief)
        entity = self._settled(position, best)
        if entity is not best or self._member[position] != NONE:
            beliefs = {entity: 1.0}
        entity.spans.append(Span(mention.start, mention.end, mention.head, beliefs[entity]))
        self._describe(entity, position)
        self._entity_at[mention.head] = entity
        self.entities.append(entity)
        self.beliefs.append(beliefs)

    def _chances(self, position: int, antecedents: list[tuple[int, float]]) -> dict[_Entity, float]:
        mention = self._candidates[position]
        chances: dict[_Entity, float] = {}
        for earlier, chance in antecedents:
            is_far = mention.head - self._candidates[earlier].head > _SCENE
            for entity, belief in self.beliefs[earlier].items():
                entity = entity.became or entity
                is_out_of_scene = is_far and entity.has_name and entity.member != NONE
                if chance * belief >= _LEAST_CHANCE and entity.spans and not is_out_of_scene:
                    chances[entity] = chances.get(entity, 0) + chance * belief
        if not chances:
            return chances
        # A coordination has the head of its first member, and comes before it.
        others = (mention.head, *self._rivals_of.get(mention.head, ()))
        rivals = [self._entity_of(head) for head in others]
        return {
            entity: chance
            * (_NEW if self._things_have_gender and not entity.is_being else 1)
            * (_NAMING if self._names_a_noun(entity, position) else 1)
            for entity, chance in chances.items()
            if entity not in rivals and not self._excludes(entity, position)
        }

    def _is_general(self, position: int) -> bool:
        """Whether a noun speaks of a kind, or of someone new. A bare "Vater" does neither."""
        mention = self._candidates[position]
        if self._mentions.text.language.referring.links_general_nouns or mention.role in EQUATED:
            return False
        if mention.form == Form.BARE and mention.role != Role.ADDRESS:
            return mention.is_plural or not self._is_being[position]
        return mention.form == Form.INDEFINITE

    def _names_a_noun(self, entity: _Entity, position: int) -> bool:
        """Whether a link would give a character's name to someone who so far has other nouns."""
        mention = self._candidates[position]
        is_name = mention.is_noun and self._member[position] != NONE
        has_other_nouns = bool(entity.words) and entity.words.isdisjoint(self._words[position])
        return is_name and has_other_nouns and entity.member == NONE and mention.role not in EQUATED

    def _entity_of(self, head: int) -> _Entity | None:
        entity = self._entity_at.get(head)
        if entity is None and head in self._member_at:
            return self._cast[self._member_at[head]]
        return entity and (entity.became or entity)

    def _settled(self, position: int, guess: _Entity) -> _Entity:
        """The cast, a name that came before, and a clause that gives a name overrule the guess."""
        mention = self._candidates[position]
        if mention.form != Form.GROUP and mention.head in self._bearer_of:
            guess = self._entity_of(self._bearer_of[mention.head]) or _Entity()
        if self._member[position] == NONE:
            return self._by_name.setdefault(mention.names, guess) if mention.name else guess
        character = self._cast[self._member[position]]
        # "A man came in. It was Darcy." The narrator, though, is nobody whom they tell of.
        # A pronoun is pinned because its guess was wrong, and so takes nobody along.
        is_overruled = mention.head in self._mentions.text.cast.pinned and not mention.is_noun
        # Nor does one link give all of a novel's "her mother" to a sister who stands beside her.
        is_given = mention.head in self._bearer_of
        is_outweighed = not is_given and guess.leans_to_another(character.member)
        takes_along = not (is_overruled or is_outweighed or character.is_narrator)
        if guess.member == NONE and not guess.has_name and takes_along:
            character.spans += guess.spans
            character.words |= guess.words
            guess.became = character
        return character

    def _describe(self, entity: _Entity, position: int) -> None:
        mention = self._candidates[position]
        rivals = self._rivals_of.get(mention.head, ())
        entity.apart_from.update(self._member_at[one] for one in rivals if one in self._member_at)
        entity.is_being |= self._is_being[position]
        if not mention.is_noun:
            return
        entity.words |= self._words[position]
        entity.has_name |= bool(mention.name)
        entity.apart_from.update(self._apart_from.get(mention.head, ()))
        if entity.member == NONE:
            entity.sex = entity.sex or self._sex[position]
        if entity.is_plural is None:
            entity.is_plural = mention.is_plural
        if mention.being:
            entity.beings[mention.being] += 1

    def _excludes(self, entity: _Entity, position: int) -> bool:
        """Return whether the words for the mention and for the entity forbid a link."""
        mention, sex = self._candidates[position], self._sex[position]
        member, is_character = self._member[position], entity.member != NONE
        if member != NONE and is_character:
            return member != entity.member
        if member in entity.apart_from or entity.member in self._apart_from.get(mention.head, ()):
            return True
        if mention.name and (is_character or (member != NONE and entity.has_name)):
            return True
        follows_sex = mention.is_noun or is_character or not self._things_have_gender
        if follows_sex and sex and entity.sex and sex != entity.sex:
            return True
        is_told = mention.head not in self._mentions.text.turn_at
        if entity.is_narrator and is_told and mention.role not in EQUATED:
            return True
        is_one = is_character and self._mentions.text.cast.members[entity.member].is_one_person
        if is_one and (mention.is_plural or mention.form == Form.GROUP):
            return True
        if not (mention.is_noun and entity.words) or mention.role in EQUATED:
            return False
        is_new = mention.role == Role.SUBJECT and mention.form == Form.INDEFINITE
        if self._is_being[position] and is_new and is_told:  # "an old woman came"
            return True
        if not self._is_being[position] or not entity.words.isdisjoint(self._words[position]):
            return False
        return not self._may_be_called(entity, position)

    def _may_be_called(self, entity: _Entity, position: int) -> bool:
        """Whether a noun for a being that is new to the entity can describe it."""
        mention = self._candidates[position]
        [(main_class, _)] = entity.beings.most_common(1) or [(Being.UNLISTED, 0)]
        # "The mother" may be the stepmother, but "the stepmother" brings in someone new.
        if self._kin_of[position] in entity.words or (mention.being, main_class) in INCOMPATIBLE:
            return False
        if entity.is_plural != mention.is_plural:
            return False
        if len(entity.spans) >= _ESTABLISHED or mention.name or entity.has_name:
            return True
        return main_class in CAN_DESCRIBE.get(mention.being, ())
