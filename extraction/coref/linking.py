"""The second step of resolving: each mention in turn joins an entity, or starts one.

The ranker sees two mentions at a time. Here its chances are weighed against what only a whole
entity can show: its names, sex and number, how prominent it is, and who speaks to whom.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from math import exp, inf, log, log1p
from typing import NamedTuple

import numpy as np

from extraction.coref.meaning import Floats
from extraction.coref.mentions import NONE, Ints, Mentions
from extraction.coref.networks import Weights, decision_scores
from extraction.coref.profiles import Facts, Profile, agreeing_share, facts_of
from extraction.coref.ranker import Ranking, Shortlist
from extraction.languages.reference_terms import CAN_DESCRIBE, Form, Role

LEAST_CHANCE = 0.01  # an antecedent with less is not considered
_LEAST_NOUN_CHANCE = 0.1  # for an entity that has no chance otherwise
_NO_DOUBT = 0.9  # a chance
_SURE = 20  # log odds, beyond which nothing changes
_SCENE, _MOST_ON_STAGE = 80, 3  # mentions that are searched for a stand-in, and how many are tried
_RECENT = 4  # an entity's last mentions, whose spread shows how much it is on stage
LOG_SCALE = 0.3  # brings logarithms of counts and chances to about the size of the other features
_FAR = LOG_SCALE * log(100)  # mentions


class Support(NamedTuple):
    """The ranker's chances for an entity's mentions, and its chance for the entity's nouns."""

    chances: list[float]
    noun_chance: float


class Linker:
    """Gathers a text's mentions into entities.

    Args:
        mentions: The mentions.
        ranking: Their likeliest antecedents.
        pinned: For some head tokens, the character that they are known to stand for.

    Attributes:
        facts: The facts of each mention.
        entities: The entity of each mention that has one so far.
        likely: For each mention its antecedents that have a chance, with that chance.
        beliefs: For each mention so far, its chance to be in its entity or in another. A later
            mention that points back to it inherits this doubt, so one wrong guess need not spread.
    """

    def __init__(self, mentions: Mentions, ranking: Ranking, pinned: Mapping[int, str]) -> None:
        self.mentions, self.ranking = mentions, ranking
        self.facts = facts_of(mentions)
        self.entities: list[Profile] = []
        self.beliefs: list[dict[Profile, float]] = []
        self._pinned = pinned
        self.likely, self._by_nouns = (_likely(shortlist) for shortlist in ranking)
        self._new, self._no_noun = (shortlist.none.tolist() for shortlist in ranking)
        self._own_features = _own_features(mentions)
        people: tuple[Ints, ...] = (mentions.speaker, mentions.likely_speaker, mentions.hearer)
        people += (mentions.previous_speaker, mentions.subject, mentions.governor_subject)
        self._people_around = np.transpose(people).tolist()
        self._entity_at: dict[int, Profile] = {}  # by head token
        self._by_identity: dict[object, Profile] = {}
        self._latest_by_key: dict[int, Profile] = {}
        self._key_counts: Counter[int] = Counter()
        self._positions_of_key: dict[int, list[int]] = defaultdict(list)
        self._keys_of_objects: dict[int, list[int]] = defaultdict(list)  # by their subject's head
        for mention in self.facts:
            self._positions_of_key[mention.key].append(mention.position)
            if mention.form in (Form.NAME, Form.DEFINITE) and not mention.modifiers:
                for subject in mentions.groundwork.distinct_from.get(mention.head, ()):
                    self._keys_of_objects[subject].append(mention.key)
        self._part_in_turn: dict[tuple[Profile, int], int] = {}

    def link_all(self, weights: Weights) -> None:
        """Let each mention join the entity that scores best, if that beats being new."""
        for mention in self.facts:
            self.assign(mention, self._scores(mention, weights))

    def _scores(self, mention: Facts, weights: Weights) -> dict[Profile, float]:
        """Where the ranker has no doubt, the network would only confirm it, at a cost in time."""
        if not mention.is_being and self._new[mention.position] > _NO_DOUBT:
            return {}
        choices = self.choices(mention)
        for entity, support in choices.items():
            if sum(support.chances) > _NO_DOUBT:
                return {entity: _SURE}
        if not choices:
            return {}
        scores = decision_scores(weights, self.features(mention, choices))
        return dict(zip(choices, scores.tolist(), strict=True))

    def choices(self, mention: Facts) -> dict[Profile, Support]:
        """Return the entities that the next mention may join."""
        position = mention.position
        chances_of = self._chances_of_entities(self.likely[position])
        noun_chances_of = self._chances_of_entities(self._by_nouns[position])
        for entity, chances in noun_chances_of.items():
            if sum(chances) > _LEAST_NOUN_CHANCE:
                chances_of.setdefault(entity, [LEAST_CHANCE / 2])
        if mention.is_noun and mention.is_being and mention.key in self._latest_by_key:
            chances_of.setdefault(self._latest_by_key[mention.key], [LEAST_CHANCE / 2])
        rivals = self._rivals(mention)
        if mention.form in (Form.HE, Form.SHE) and any(rival in chances_of for rival in rivals):
            for entity in self._on_stage(mention):
                chances_of.setdefault(entity, [LEAST_CHANCE / 2])
        return {
            entity: Support(chances, sum(noun_chances_of.get(entity, ())))
            for entity, chances in chances_of.items()
            if entity not in rivals and not entity.excludes(mention)
        }

    def features(self, mention: Facts, choices: dict[Profile, Support]) -> Floats:
        """Return [choices, features] for the next mention."""
        rows = [self._features(mention, entity, *support) for entity, support in choices.items()]
        return np.array(rows, dtype=np.float32)

    def assign(self, mention: Facts, scores: dict[Profile, float]) -> None:
        """Put the next mention into an entity, given each choice's log odds against a new one."""
        odds = {entity: exp(min(score, _SURE)) for entity, score in scores.items()}
        best = max(odds, key=odds.__getitem__, default=None)
        if best is None or odds[best] <= 1:
            best = Profile()
        entity = self._known_entity(mention, best)
        if entity is best:
            total = 1 + sum(odds.values())
            beliefs = {one: value / total for one, value in ({best: 1} | odds).items()}
        else:
            beliefs = {entity: 1}
        entity.add(mention)
        self.entities.append(entity)
        self.beliefs.append(beliefs)
        self._entity_at[mention.head] = entity
        if mention.is_noun:
            self._latest_by_key[mention.key] = entity
            self._key_counts[mention.key] += 1
        elif mention.form > Form.THAT:
            self._part_in_turn[entity, mention.turn] = _part(mention)

    def _chances_of_entities(self, likely: list[tuple[int, float]]) -> dict[Profile, list[float]]:
        chances_of: dict[Profile, list[float]] = {}
        for earlier, chance in likely:
            for entity, belief in self.beliefs[earlier].items():
                if chance * belief >= LEAST_CHANCE:
                    chances_of.setdefault(entity, []).append(chance * belief)
        return chances_of

    def _known_entity(self, mention: Facts, guess: Profile) -> Profile:
        """A label, a name that has come before, or a clause that gives one overrules the guess."""
        if mention.form != Form.GROUP:
            partner = self.mentions.groundwork.same_as.get(mention.head, NONE)
            guess = self._entity_at.get(partner, guess)
        if mention.form != Form.GROUP and (label := self._pinned.get(mention.head)):
            entity = self._by_identity.setdefault(label, Profile() if guess.label else guess)
            entity.label = label
            return entity
        if mention.names:
            return self._by_identity.setdefault((mention.titled_sex, mention.names), guess)
        return guess

    def _on_stage(self, pronoun: Facts) -> list[Profile]:
        """Return the latest beings that the pronoun agrees with."""
        scene = self.facts[max(pronoun.position - _SCENE, 0) : pronoun.position]
        fitting = (
            self.entities[earlier.position]
            for earlier in reversed(scene)
            if earlier.is_being and earlier.form < Form.I and earlier.agreement & pronoun.agreement
        )
        return list(dict.fromkeys(fitting))[:_MOST_ON_STAGE]

    def _rivals(self, mention: Facts) -> list[Profile | None]:
        """Return the entities that grammar says the mention is not. The first is a group's."""
        others = self.mentions.groundwork.distinct_from.get(mention.head, ())
        rivals = [self._entity_at.get(head) for head in (mention.head, *others)]
        if not mention.is_noun:  # in "he showed Ben a boat", Ben's turn is still to come
            rivals += map(self._latest_by_key.get, self._keys_of_objects.get(mention.head, ()))
        return rivals

    def _features(
        self, mention: Facts, entity: Profile, chances: list[float], noun_chance: float
    ) -> list[float]:
        position, members = mention.position, entity.members
        size = len(members)
        support, new = log(sum(chances)), log(self._new[position] + LEAST_CHANCE / 10)
        key_count = entity.nouns.get(mention.key, 0)
        known_modifiers = entity.modifiers.get(mention.key)
        modifiers_meet = bool(mention.modifiers and known_modifiers)
        part = self._part_in_turn.get((entity, mention.turn))
        return [
            support - new,
            LOG_SCALE * support,
            LOG_SCALE * new,
            max(chances),
            noun_chance,
            LOG_SCALE * log(noun_chance + LEAST_CHANCE),
            self._no_noun[position],
            LOG_SCALE * log(len(chances)),
            LOG_SCALE * log(size),
            LOG_SCALE * log(position - members[-1]),
            LOG_SCALE * log(position - members[-min(size, _RECENT)]),
            LOG_SCALE * log1p(key_count),
            LOG_SCALE * log1p(self._key_counts[mention.key] - key_count),
            LOG_SCALE * log1p(len(entity.nouns)),
            LOG_SCALE * log1p(entity.as_speaker),
            agreeing_share(entity.pronoun_agreements, mention.agreement),
            agreeing_share(entity.noun_agreements, mention.agreement),
            agreeing_share(entity.sexes, mention.sex) if mention.sex else 0,
            entity.as_being / size,
            entity.as_subject / size,
            entity.narrated / size,
            entity.forms.get(mention.form, 0) / size,
            entity.forms.get(Form.I, 0) / size,
            self.facts[members[-1]].is_subject,
            bool(entity.nouns),
            bool(entity.names),
            bool(mention.names and entity.names) and mention.names.isdisjoint(entity.names),
            not mention.words.isdisjoint(entity.words),
            mention.being in entity.beings,
            modifiers_meet,
            modifiers_meet and mention.modifiers.isdisjoint(known_modifiers or ()),
            part == _part(mention),
            part is not None and part != _part(mention),
            *self._naming_features(position, entity),
            *(self._entity_at.get(head) is entity for head in self._people_around[position]),
            *self._own_features[position],
        ]

    def _naming_features(self, position: int, entity: Profile) -> tuple[float, float, float]:
        """How long ago the entity's noun came, how soon it comes again, and how often in all.

        Writers name a character again when they turn to it, so a noun that comes soon after a
        pronoun speaks against it.
        """
        if entity.last_noun is None:
            return _FAR, _FAR, 0
        repetitions = self._positions_of_key[entity.last_noun.key]
        place = bisect_right(repetitions, position)
        until_next = log(repetitions[place] - position) if place < len(repetitions) else inf
        return (
            min(LOG_SCALE * log(position - entity.last_noun.position), _FAR),
            min(LOG_SCALE * until_next, _FAR),
            LOG_SCALE * log(len(repetitions)),
        )


def _likely(shortlist: Shortlist) -> list[list[tuple[int, float]]]:
    """Return for each mention its antecedents that have a chance, with that chance."""
    likely: list[list[tuple[int, float]]] = [[] for _ in shortlist.none]
    is_likely = shortlist.chances >= LEAST_CHANCE
    columns = is_likely.nonzero()[0], shortlist.antecedents[is_likely], shortlist.chances[is_likely]
    for later, earlier, chance in zip(*(column.tolist() for column in columns), strict=True):
        likely[later].append((earlier, chance))
    return likely


def _part(mention: Facts) -> int:
    """Within one turn of speech, nobody is more than one of "I", "you" and a third person."""
    return mention.form if mention.form >= Form.I else Form.OTHER


def _own_features(mentions: Mentions) -> list[list[float]]:
    flags = [
        *(mentions.form == form for form in Form),
        *(mentions.role == role for role in (Role.SUBJECT, Role.POSSESSOR, Role.ADDRESS)),
        mentions.is_being,
        mentions.being > 0,
        np.isin(mentions.being, list(CAN_DESCRIBE)),
        mentions.quote != NONE,
        np.full(len(mentions), mentions.parse.language.referring.has_grammatical_gender),
    ]
    genre = np.tile(mentions.genre, (len(mentions), 1))
    rows: list[list[float]] = np.hstack([np.transpose(flags), genre]).tolist()
    return rows
