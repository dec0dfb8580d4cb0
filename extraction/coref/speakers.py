"""Who speaks to whom in each turn, and the "I" and "you" that follow."""

from collections.abc import Sequence
from itertools import count
from types import ModuleType
from typing import NamedTuple

import numpy as np

from extraction.coref.conversation import STEPS, role_chances
from extraction.coref.entities import Entities
from extraction.coref.groundwork import NONE
from extraction.coref.networks import Array, Weights, linear, mean_scores, relu
from extraction.coref.turns import CHOICES, Turns
from extraction.languages.reference_terms import Being, Candidate, Form, Role
from extraction.speech.quotes import Gap
from extraction.weights import Floats

_BLOCK = 256  # turns scored at once
_SURE = 12  # log odds
_IMPOSSIBLE = 1e-6
# How much less likely than the one that a word was taken to mean each other choice is at most:
# for a name that is called, for "said he", and for "said her mother".
_OTHER_THAN_CALLED, _OTHER_THAN_PRONOUN, _OTHER_THAN_NOUN = 0.02, 0.15, 0.05
_OTHER_SEX = 0.02
# "Said the girl" may be a character with a name, and "said the wolf" is the wolf.
_DESCRIPTIONS = frozenset(Being) - {Being.UNLISTED, Being.ANIMAL, Being.MAGICAL, Being.TRADE}
# Writers tag the turns that surprise, and only those can be trained on. So a turn without a tag is
# less likely a stranger's than the network thinks, and one straight after another more likely
# a reply and less likely the same speaker's.
_UNTAGGED_STRANGER, _DIRECT_REPLY, _SAME_SPEAKER = 0.001, 4.5, 0.2
_STEPS_OF_ONE_SPEAKER = {
    "goes on": "another speaks to the addressee",
    "the speaker turns to another": "both are new",
}
_LEAST_CHANCE = 0.1  # of a speaker or a first addressee that is named at all
_FURTHER_ADDRESSEE = 0.25  # the chance from which a second one is


class Roles(NamedTuple):
    """Who speaks a turn and to whom, each with its probability.

    Attributes:
        speaker: The entity, or None for someone unknown.
        addressees: The entities, the likeliest first.
    """

    speaker: int | None
    speaker_chance: float
    addressees: tuple[int, ...]
    addressee_chance: float


def find_roles(entities: Entities, networks: Sequence[Weights]) -> list[Roles]:
    """Return the speaker and addressees of each turn. A thought has no addressee.

    Args:
        entities: The text's entities.
        networks: Their scores are averaged.
    """
    if not entities.text.quotes:
        return []
    turns, states = Turns(entities), entities.text.states
    blocks = map(turns.block, np.split(np.arange(len(turns)), range(_BLOCK, len(turns), _BLOCK)))
    scores = np.vstack(
        [mean_scores(networks, block, states and states.of(block.tokens)) for block in blocks]
    )
    evidence = evidence_of(turns, entities)
    evidence[np.equal(turns.tag, NONE), 0, 0] *= _UNTAGGED_STRANGER
    pairs = pair_weights(scores, evidence, np)
    features = turns.step_features()
    steps = np.mean([step_weights(network, features, np) for network in networks], axis=0)
    follows_directly = [quotes[0].gap is Gap.REPLY for quotes in turns.quotes]
    steps[follows_directly] = _as_direct_replies(steps[follows_directly])
    chances = role_chances(pairs, steps, turns.same(), np)
    columns = turns.quotes, turns.choices.tolist(), chances.sum(2).tolist(), chances.tolist()
    return [
        _roles(choices, of_speaker, of_pairs, quotes[0].is_thought)
        for quotes, choices, of_speaker, of_pairs in zip(*columns, strict=True)
    ]


def _as_direct_replies(steps: Floats) -> Floats:
    """Return [turns, STEPS] for turns that follow another with no narration between."""
    weight = dict(zip(STEPS, steps.T.copy(), strict=True))
    weight["replies"] *= _DIRECT_REPLY
    # A step's weight is added to that of the looser step which it is a case of.
    for step, looser in _STEPS_OF_ONE_SPEAKER.items():
        weight[step] = _SAME_SPEAKER * (weight[step] + weight[looser]) - weight[looser]
    return np.stack(list(weight.values()), axis=1)


def pair_weights(scores: Array, evidence: Array, arrays: ModuleType) -> Array:
    """Return [..., speaker, addressee]: how well each pair of its choices suits a turn.

    Args:
        scores: [..., choices, 2] what the network says of each choice as speaker and as addressee.
        evidence: [..., choices, 2] what the turn's own words say, as factors.
        arrays: `numpy` or `torch`.
    """
    odds = arrays.exp((scores - scores[..., :1, :]).clip(-_SURE, _SURE)) * evidence
    is_pair = 1 - arrays.eye(CHOICES)
    is_pair[0, 0] = 1  # two unknown people
    return odds[..., :, None, 0] * odds[..., None, :, 1] * is_pair


def step_weights(weights: Weights, features: Array, arrays: ModuleType) -> Array:
    """Return [..., STEPS] the weight of each way to reach a turn from the one before."""
    scores = linear(weights, "steps", relu(linear(weights, "gap", features)))
    return arrays.exp(scores.clip(-_SURE, _SURE))


def evidence_of(turns: Turns, entities: Entities) -> Floats:
    """Return [turns, choices, 2] factors for speaker and addressee, from a turn's own words."""
    cast = entities.text.cast
    sex_of = {
        entity: entities.sex_of(entity)
        for entity in np.unique(turns.choices[:, 1:]).tolist()
        if entity != NONE
    }
    sexes = np.vectorize(lambda entity: sex_of.get(entity, 0))(turns.choices)
    evidence = np.ones((len(turns), CHOICES, 2), dtype=np.float32)
    for turn, choices in enumerate(turns.choices):
        for role, head in enumerate((turns.tag[turn], turns.called[turn])):
            if head != NONE:
                evidence[turn, :, role] = _evidence(head, role == 0, choices, sexes[turn], entities)
        if turn in cast.speaker_of:
            evidence[turn, :, 0] = choices == cast.speaker_of[turn]
    evidence[:, 1:][turns.choices[:, 1:] == NONE] = 0
    return evidence


def _evidence(
    head: int, is_speaker: bool, choices: np.ndarray, sexes: np.ndarray, entities: Entities
) -> np.ndarray:
    text = entities.text
    one, is_meant = text.candidate_at.get(head), choices == entities.entity_at[head]
    if one is None or head in text.cast.member_at or one.is_plural or one.form == Form.OTHER:
        return np.where(is_meant, 1, _IMPOSSIBLE if is_speaker else _OTHER_THAN_CALLED)
    fits = np.where((sexes != one.sex) & (sexes > 0) & (one.sex > 0), _OTHER_SEX, 1)
    fits = fits * ~np.isin(choices, list(text.apart_from.get(head, ()))) + _IMPOSSIBLE
    if one.role == Role.ADDRESS and not is_speaker:  # "sir" and "my dear" are anybody
        is_known = len(entities.heads[entities.entity_at[head]]) > 1
        return fits * np.where(is_meant, 2 if is_known else 0.1, 1)
    if one.key == text.language.speech.word_for_voice:
        return np.where(is_meant, _OTHER_THAN_PRONOUN, 1)
    confidence = entities.span_at[head].confidence
    if not one.is_noun:
        return fits * np.where(is_meant, confidence, _OTHER_THAN_PRONOUN + (1 - confidence) / 2)
    may_describe = one.being in _DESCRIPTIONS and one.form != Form.INDEFINITE
    is_character = (choices != NONE) & (choices < len(text.cast.members)) & may_describe
    other = _OTHER_THAN_NOUN + (1 - confidence) / 2
    return np.where(is_meant, 1, np.where(is_character, fits * other, _IMPOSSIBLE))


def _roles(
    choices: list[int], of_speaker: list[float], of_pairs: list[list[float]], is_thought: bool
) -> Roles:
    best = max(range(1, CHOICES), key=of_speaker.__getitem__)
    if of_speaker[best] < _LEAST_CHANCE:
        best = 0
    of_addressee = [sum(column) for column in zip(*of_pairs, strict=True)]
    ranked = sorted(set(range(1, CHOICES)) - {best}, key=lambda choice: -of_addressee[choice])
    addressees = [choice for choice in ranked[:1] if of_addressee[choice] >= _LEAST_CHANCE]
    addressees += [choice for choice in ranked[1:] if of_addressee[choice] >= _FURTHER_ADDRESSEE]
    return Roles(
        choices[best] if best else None,
        of_speaker[best],
        () if is_thought else tuple(choices[choice] for choice in addressees),
        of_addressee[addressees[0] if addressees else 0],
    )


def follow_roles(entities: Entities, roles: Sequence[Roles]) -> Entities:
    """Give a turn's tag and "I" to its speaker, its "you" and forms of address to its addressee."""
    text = entities.text
    strangers = count(entities.first_unused)
    speakers = [next(strangers) if one.speaker is None else one.speaker for one in roles]
    hearers = [one.addressees[0] if one.addressees else next(strangers) for one in roles]
    moves: dict[int, tuple[int, float]] = {}
    for quote in text.quotes:
        turn = quote.turn
        speaker = speakers[turn], roles[turn].speaker_chance
        hearer = hearers[turn], roles[turn].addressee_chance
        has_tag = quote.speaker in entities.entity_at and roles[turn].speaker is not None
        if has_tag and quote.speaker is not None:
            moves[quote.speaker] = speaker
        for one in filter(None, map(text.candidate_at.get, quote.tokens)):
            if one.head in text.participants_of_talk:
                moves[one.head] = speaker if one.form == Form.I else hearer
            elif _is_sir_or_dear(one) and roles[turn].addressees:
                if hearer[0] in text.apart_from.get(one.head, ()):
                    continue
                moves[one.head] = hearer
    return entities.moved({h: move for h, move in moves.items() if h not in text.cast.member_at})


def after_merging(roles: Sequence[Roles], before: Entities, after: Entities) -> list[Roles]:
    """Give the roles of each entity that is gone to the one that took over its first mention."""
    heir_of = {
        entity: after.entity_at[heads[0]]
        for entity, heads in before.heads.items()
        if entity not in after.heads
    }
    return [
        one._replace(
            speaker=None if one.speaker is None else heir_of.get(one.speaker, one.speaker),
            addressees=tuple(dict.fromkeys(heir_of.get(other, other) for other in one.addressees)),
        )
        for one in roles
    ]


def among_mentioned(roles: Sequence[Roles], entities: Entities) -> list[Roles]:
    """Leave out of the roles those whose every mention has since gone to someone else."""
    known = {*range(len(entities.text.cast.members)), *entities.heads}
    return [
        one._replace(
            speaker=one.speaker if one.speaker in known else None,
            addressees=tuple(entity for entity in one.addressees if entity in known),
        )
        for one in roles
    ]


def _is_sir_or_dear(one: Candidate) -> bool:
    return one.role == Role.ADDRESS and one.kind.person > 0.5 and not (one.name or one.is_plural)
