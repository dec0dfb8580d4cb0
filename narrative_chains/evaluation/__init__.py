"""Evaluators get their data when built, are called with a model, and return a flat dict."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from narrative_chains.models.trained import TrainedModel

Metrics = dict[str, float | None]


class Evaluator(Protocol):
    """Scores a trained model, after each epoch or on its own.

    Its class takes plain settings. It is also given whichever of `data` (a `ChainData` without the
    model's training texts), `vocabulary` and `split` it has a parameter for. A method `files()` may
    return further files to store, as bytes by name.
    """

    def __call__(self, trained: "TrainedModel") -> Metrics:
        """Return the same keys for every model, with None for what a model cannot do."""
