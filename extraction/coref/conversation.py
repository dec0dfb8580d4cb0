"""Decide who speaks to whom in all turns together.

A turn's state is a pair of a speaker and an addressee. From one turn to the next, the pair stays,
changes places, keeps one of its two, or is new. So a tag also settles the turns before and after
it. This is a conditional random field, written for both NumPy and torch.
"""

from types import ModuleType

from extraction.coref.networks import Array

# The weight of each way in which a turn follows the one before.
STEPS = (
    "goes on",
    "replies",
    "the speaker turns to another",
    "the addressee turns to another",
    "another replies to the speaker",
    "another speaks to the addressee",
    "both are new",
)


def role_chances(pairs: Array, steps: Array, same: Array, arrays: ModuleType) -> Array:
    """Return the probability of each state of each turn, given all turns.

    Args:
        pairs: [turns, ..., speaker, addressee] how well each pair of its choices suits a turn.
        steps: [turns, ..., STEPS] the weights for reaching a turn from the one before.
        same: [turns, ..., choices before, choices] 1 where two choices are one entity.
        arrays: `numpy` or `torch`.

    Returns:
        [turns, ..., speaker, addressee]
    """
    forward = [_normalised(pairs[0])]
    for turn in range(1, len(pairs)):
        forward.append(_normalised(pairs[turn] * _step(forward[-1], same[turn], steps[turn])))
    backward = [arrays.ones_like(pairs[-1])]
    for turn in range(len(pairs) - 1, 0, -1):
        reversed_steps = steps[turn][..., [0, 1, 2, 4, 3, 5, 6]]
        arriving = _normalised(pairs[turn] * backward[-1])
        backward.append(_step(arriving, same[turn].swapaxes(-1, -2), reversed_steps))
    return _normalised(arrays.stack(forward) * arrays.stack(backward[::-1]))


def _step(states: Array, same: Array, weights: Array) -> Array:
    """Carry probabilities [..., speaker, addressee] over to a neighbouring turn's choices."""
    kept = same.swapaxes(-1, -2) @ states @ same
    spoke = states.sum(-1)[..., None, :] @ same
    heard = states.sum(-2)[..., None, :] @ same
    weight = [weights[..., step, None, None] for step in range(len(STEPS))]
    as_speaker = (weight[2] * spoke + weight[3] * heard).swapaxes(-1, -2)
    as_addressee = weight[4] * spoke + weight[5] * heard
    return (
        weight[0] * kept + weight[1] * kept.swapaxes(-1, -2) + as_speaker + as_addressee + weight[6]
    )


def _normalised(states: Array) -> Array:
    return states / states.sum(-1).sum(-1)[..., None, None]
