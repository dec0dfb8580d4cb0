"""The last step of resolving: decide between whole entities.

A mention that starts a new entity by mistake takes its later pronouns and repetitions along. Only
with both pieces complete does it show that "the girl" and "the maiden" never meet, and are one.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log, log1p
from typing import TYPE_CHECKING

import numpy as np

from extraction.coref.linking import LEAST_CHANCE, LOG_SCALE, Linker
from extraction.coref.meaning import Floats
from extraction.coref.mentions import NONE
from extraction.coref.networks import Weights, decision_scores
from extraction.coref.profiles import Profile, agreeing_share
from extraction.languages.reference_terms import CAN_DESCRIBE, Form

if TYPE_CHECKING:
    from extraction.coref.context import Context

_SCENE = 120  # mentions before an entity's first, whose characters it is compared with
_MOST_OF_A_KIND = 4  # partners by the ranker's chances, and again by being in the scene
# Grammar or their nouns may set two entities apart once in so many mentions, by mistake.
_MENTIONS_A_CLASH = 4
_SAMPLE = 8  # mentions of an entity whose states are compared


class Merger:
    """Merges entities into earlier ones.

    Args:
        linker: It has given every mention an entity. Merging changes its `entities`.
        context: What the encoder made of the mentions, for the accurate resolver.
    """

    def __init__(self, linker: Linker, context: "Context | None" = None) -> None:
        self._mentions, self._facts, self._entities = linker.mentions, linker.facts, linker.entities
        self._context, self._beliefs = context, linker.beliefs
        self._new = linker.ranking.mentions.none.tolist()
        self._ties = _ties(linker)
        self._apart, self._partners_in_talk = self._distinctions()
        self._by_word: dict[int, Profile] = {}

    def merge_all(self, weights: Weights) -> None:
        """Merge each entity into the earlier one that scores best, if that score is positive."""
        for entity, choices, features in self.questions():
            scores = decision_scores(weights, features)
            if scores.max() > 0:
                self.merge(entity, choices[scores.argmax()])
        self._set_apart()

    def questions(self) -> Iterator[tuple[Profile, list[Profile], Floats]]:
        """Yield each entity with the earlier ones that it may be, and [earlier ones, features]."""
        for entity in list(dict.fromkeys(self._entities)):
            if len(entity.members) == 1 and not entity.as_being:
                continue
            pull = self._pull(entity)
            scene = self._scene(entity)
            apart = self._entities_tied_by(self._apart, entity)
            choices = [
                other
                for other in self._choices(entity, pull, scene)
                if apart[other] * _MENTIONS_A_CLASH <= len(entity.members)
            ]
            if choices:
                own = self._own_features(entity)
                talks = self._entities_tied_by(self._partners_in_talk, entity)
                rows = [
                    [
                        *self._pair_features(entity, other, pull[other], scene),
                        LOG_SCALE * log1p(talks[other]),
                        _MENTIONS_A_CLASH * apart[other] / len(entity.members),
                        *own,
                    ]
                    for other in choices
                ]
                yield entity, choices, np.array(rows, dtype=np.float32)
            for word in entity.words:
                self._by_word[word] = self._entities[entity.members[0]]

    def merge(self, entity: Profile, into: Profile) -> None:
        """Make all mentions of an entity those of another."""
        into.label = into.label or entity.label
        for position in entity.members:
            into.add(self._facts[position])
            self._entities[position] = into

    def _set_apart(self) -> None:
        """Move each pronoun that has ended up in its own subject's entity to its next best."""
        for position, others in sorted(self._apart.items()):
            taken = {self._entities[other] for other in others if other < position}
            mention, entity = self._facts[position], self._entities[position]
            if entity in taken and not mention.is_noun:
                beliefs = self._beliefs[position]
                in_order = sorted(beliefs, key=beliefs.__getitem__, reverse=True)
                merged = (self._entities[one.members[0]] for one in in_order if one.members)
                target = next((one for one in merged if one not in taken), Profile())
                entity.members.remove(position)
                target.add(mention)
                self._entities[position] = target

    def _distinctions(self) -> tuple[dict[int, list[int]], dict[int, list[int]]]:
        """Return for each mention those that grammar sets apart from it, and those it talks to."""
        position_at = {mention.head: mention.position for mention in self._facts}
        groundwork = self._mentions.groundwork
        distinct = [
            (head, other) for head, others in groundwork.distinct_from.items() for other in others
        ]
        talking = zip(self._mentions.speaker.tolist(), self._mentions.hearer.tolist(), strict=True)

        def both_ways(pairs: list[tuple[int, int]]) -> dict[int, list[int]]:
            table = defaultdict(list)
            for first, second in pairs:
                if first in position_at and second in position_at:
                    table[position_at[first]].append(position_at[second])
                    table[position_at[second]].append(position_at[first])
            return table

        return both_ways(distinct), both_ways(list(dict.fromkeys(talking)))

    def _entities_tied_by(self, table: dict[int, list[int]], entity: Profile) -> Counter[Profile]:
        others = (other for position in entity.members for other in table.get(position, ()))
        return Counter(self._entities[other] for other in others)

    def _pull(self, entity: Profile) -> defaultdict[Profile, float]:
        """Sum the ranker's chances between this entity's mentions and each other entity's."""
        pull: defaultdict[Profile, float] = defaultdict(float)
        for position in entity.members:
            for other, chance in self._ties[position]:
                pull[self._entities[other]] += chance
        return pull

    def _scene(self, entity: Profile) -> Counter[Profile]:
        first = entity.members[0]
        return Counter(self._entities[max(first - _SCENE, 0) : first])

    def _choices(
        self, entity: Profile, pull: dict[Profile, float], scene: Counter[Profile]
    ) -> list[Profile]:
        first = entity.members[0]
        earlier = [other for other in pull if other.members[0] < first]
        choices = sorted(earlier, key=pull.__getitem__, reverse=True)[:_MOST_OF_A_KIND]
        if entity.as_being:
            choices += [self._by_word[word] for word in entity.words if word in self._by_word]
        if entity.as_being and len(entity.members) > 1:
            characters = [other for other, _ in scene.most_common(2 * _MOST_OF_A_KIND)]
            choices += [other for other in characters if other.as_being][:_MOST_OF_A_KIND]
        return [other for other in dict.fromkeys(choices) if not self._excluded(entity, other)]

    def _excluded(self, entity: Profile, other: Profile) -> bool:
        if entity.label and other.label:
            return True
        facts = [self._facts[position] for position in entity.members]
        if facts[0].enters and other.nouns:
            return True
        before = self._facts[facts[0].position - 1]
        is_first_of_group = (
            before.head == facts[0].head and self._entities[before.position] is other
        )
        nouns = [mention for mention in facts if mention.is_noun]
        return is_first_of_group or _MENTIONS_A_CLASH * sum(map(other.excludes, nouns)) > len(nouns)

    def _own_features(self, entity: Profile) -> list[float]:
        first = self._facts[entity.members[0]]
        return [
            *_standing(entity),
            *(first.form == form for form in Form),
            first.turn != NONE,
            self._new[first.position],
            self._mentions.parse.language.referring.has_grammatical_gender,
            *self._mentions.genre,
        ]

    def _pair_features(
        self, entity: Profile, other: Profile, pull: float, scene: Counter[Profile]
    ) -> list[float]:
        size, first = len(entity.members), entity.members[0]
        nouns = [position for position in entity.members if self._facts[position].is_noun]
        gaps = [bisect_left(other.members, position) for position in entity.members]
        shared_keys = sum(count for key, count in entity.nouns.items() if key in other.nouns)
        described_alike = [
            not modifiers.isdisjoint(other.modifiers[key])
            for key, modifiers in entity.modifiers.items()
            if key in other.modifiers
        ]
        kind, other_kind = entity.main_class, other.main_class
        return [
            LOG_SCALE * log(pull / min(size, len(other.members)) + LEAST_CHANCE),
            LOG_SCALE * log(pull + LEAST_CHANCE),
            LOG_SCALE * log(first - other.members[gaps[0] - 1]),
            LOG_SCALE * log1p(scene[other]),
            LOG_SCALE * log(len(set(gaps))),  # how often the text turns from one to the other
            len(set(gaps)) / size,
            gaps[0] == len(other.members),  # the other is never mentioned again
            sum(self._shares_sentence(position, other) for position in nouns) / size,
            shared_keys / size,
            sum(other.nouns.get(key, 0) for key in entity.nouns) / len(other.members),
            not entity.words.isdisjoint(other.words),
            bool(entity.names and other.names) and entity.names.isdisjoint(other.names),
            any(described_alike),
            not all(described_alike),
            _agreement(entity.pronoun_agreements, other.pronoun_agreements),
            _agreement(entity.pronoun_agreements, other.noun_agreements),
            _agreement(entity.noun_agreements, other.pronoun_agreements),
            _agreement(entity.noun_agreements, other.noun_agreements),
            _agreement(entity.sexes, other.sexes),
            bool(kind) and kind == other_kind,
            bool(kind) and kind in other.beings,
            bool(kind and other_kind) and kind != other_kind,
            other_kind in CAN_DESCRIBE.get(kind, ()),
            kind in CAN_DESCRIBE.get(other_kind, ()),
            self._likeness(entity, other),
            *_standing(other),
        ]

    def _shares_sentence(self, position: int, other: Profile) -> bool:
        """Two nouns in one sentence seldom mean the same character."""
        place = bisect_left(other.members, position)
        sentences = self._mentions.sentence
        neighbours = other.members[max(place - 1, 0) : place + 1]
        return any(sentences[neighbour] == sentences[position] for neighbour in neighbours)

    def _likeness(self, entity: Profile, other: Profile) -> float:
        """The cosine between the mean states of the two entities' nearest mentions."""
        if self._context is None:
            return 0
        place = bisect_left(other.members, entity.members[0])
        samples = entity.members[:_SAMPLE], other.members[max(place - _SAMPLE, 0) : place]
        first, second = (
            self._context.states_of(self._mentions.head[sample]).mean(0) for sample in samples
        )
        return float(first @ second / np.sqrt((first @ first) * (second @ second) + 1e-9))


def _ties(linker: Linker) -> list[list[tuple[int, float]]]:
    """Return for each mention the others, earlier or later, that the ranker gave a chance."""
    ties = [list(antecedents) for antecedents in linker.likely]
    for later, antecedents in enumerate(linker.likely):
        for earlier, chance in antecedents:
            ties[earlier].append((later, chance))
    return ties


def _standing(entity: Profile) -> list[float]:
    size, forms = len(entity.members), entity.forms
    return [
        LOG_SCALE * log(size),
        LOG_SCALE * log1p(len(entity.nouns)),
        LOG_SCALE * log1p(entity.as_speaker),
        bool(entity.nouns),
        bool(entity.names),
        entity.main_class in CAN_DESCRIBE,
        entity.as_being / size,
        entity.as_subject / size,
        entity.narrated / size,
        sum(entity.nouns.values()) / size,
        *(forms.get(form, 0) / size for form in (Form.I, Form.WE, Form.YOU, Form.IT, Form.THEY)),
    ]


def _agreement(counts: dict[int, int], other_counts: dict[int, int]) -> float:
    """From 1, if all pairs of counted mentions agree, to -1."""
    shares = (count * agreeing_share(other_counts, value) for value, count in counts.items())
    return sum(shares) / (sum(counts.values()) + 0.5)
