"""An output without a classification layer: a verb's score is a cosine."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from narrative_chains.models.losses import COSINE_SCALE, Loss, mean_loss

# Offsets move at this share of the learning rate, so that rare verbs stay near their static vector.
_OFFSET_SCALE = 0.5


class CosineOutput(nn.Module):
    """Each verb's target is a linear map of its static vector, plus a learned offset.

    Static vectors alone are poor targets: verbs of like meaning lie close together, however
    differently they are used.

    Args:
        verbs: How many verbs there are to predict.
        dimensions: The length of their static vectors.
        width: The length of the model's output vector.
    """

    def __init__(self, verbs: int, dimensions: int, width: int) -> None:
        super().__init__()
        self.projection = nn.Linear(dimensions, width, bias=False)
        self.offsets = nn.Parameter(torch.zeros(verbs, width))

    def targets(self, static: Tensor) -> Tensor:
        """Return [verbs, width] of unit length, given the static vectors [verbs, dimensions]."""
        return F.normalize(self.projection(static) + _OFFSET_SCALE * self.offsets, dim=-1)


def cosine_logits(outputs: Tensor, targets: Tensor, log_prior: Tensor) -> Tensor:
    """Return [batch, verbs] log-probabilities, up to a constant for each row.

    Trained against negatives that follow the verb prior, a cosine says how much likelier than
    usual a verb is. Adding the prior makes it comparable with a classifier's logit.

    Args:
        outputs: [batch, width] of any length.
        targets: [verbs, width] of unit length.
        log_prior: [verbs].
    """
    return COSINE_SCALE * F.normalize(outputs, dim=-1) @ targets.T + log_prior


def cosine_loss(
    objective: Loss,
    outputs: Tensor,
    answers: Tensor,
    *,
    targets: Tensor,
    static: Tensor,
    log_prior: Tensor,
    counted: Tensor | None = None,
) -> Tensor:
    """Return the loss of output vectors.

    Args:
        objective: The terms' weights.
        outputs: [batch, width] of any length.
        answers: [batch].
        targets: [verbs, width] of unit length.
        static: [verbs, dimensions], used only if the paper's term is mixed in.
        log_prior: [verbs], used only if that or cross-entropy is mixed in.
        counted: [batch] the rows that count. By default all.
    """
    losses = objective.of_vector(F.normalize(outputs, dim=-1), answers, targets)
    if objective.judges_distribution:
        logits = cosine_logits(outputs, targets, log_prior)
        losses = losses + objective.of_distribution(logits, answers, static, logits)
    return mean_loss(losses, counted)
