"""The training objectives, and their weighted sums."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from extraction.errors import InputError
from narrative_chains.ranges import NonNegative

# Turns a cosine into a logit. Cosines alone are too close together for a softmax to tell apart.
COSINE_SCALE = 20.0
# More negatives than this cost more than the model itself in a large batch.
_MOST_NEGATIVES = 256


@dataclass(frozen=True)
class Loss:
    """The weight of each term of the loss.

    The first two terms judge a distribution over the verbs. The others judge one output vector by
    its cosines with the verbs' vectors. Their negatives are other answers of the batch, which
    follow the verb prior as a question's distractors do.

    Attributes:
        cosine: The paper's: 1 minus the cosine of the answer's static vector with the mean of all
            verbs' static vectors, weighted by the distribution.
        cross_entropy: The usual classification loss.
        contrastive: A softmax over the cosines with the answer and with the negatives.
        cosine_margin: A hinge, which wants the cosine with the answer to exceed that with each
            negative by `margin`.
        margin: That difference between two cosines.
    """

    cosine: NonNegative = 0.0
    cross_entropy: NonNegative = 0.0
    contrastive: NonNegative = 0.0
    cosine_margin: NonNegative = 0.0
    margin: NonNegative = 0.15

    def __post_init__(self) -> None:
        if not self.judges_distribution and not self.judges_vector:
            raise InputError(
                "loss.cosine, .cross_entropy, .contrastive and .cosine_margin are all 0. Give one "
                "of them a weight."
            )

    @property
    def judges_distribution(self) -> bool:
        """Whether a term needs the scores of all verbs."""
        return bool(self.cosine or self.cross_entropy)

    @property
    def judges_vector(self) -> bool:
        """Whether a term needs an output vector. A model then has no classification layer."""
        return bool(self.contrastive or self.cosine_margin)

    def __call__(
        self,
        logits: Tensor,
        answers: Tensor,
        vectors: Tensor,
        counted: Tensor | None = None,
        mixing: Tensor | None = None,
    ) -> Tensor:
        """Return the loss of a model whose output is a classification layer.

        Args:
            logits: [batch, verbs].
            answers: [batch].
            vectors: [verbs, dimensions] the verbs' static vectors, of unit length.
            counted: [batch] the rows that count. By default all.
            mixing: [batch, verbs] the logits that weigh the verbs' vectors, if they are others.
        """
        mixing = logits if mixing is None else mixing
        losses = self.of_distribution(logits, answers, vectors, mixing)
        if self.judges_vector:
            losses = losses + self.of_vector(_expected_vector(mixing, vectors), answers, vectors)
        return mean_loss(losses, counted)

    def of_distribution(
        self, logits: Tensor, answers: Tensor, vectors: Tensor, mixing: Tensor
    ) -> Tensor:
        """Return [batch] the sum of the first two terms. The arguments are those of a call."""
        losses = torch.zeros(len(answers), device=answers.device)
        if self.cross_entropy:
            surprisals = F.cross_entropy(logits, answers, reduction="none")
            losses = losses + self.cross_entropy * surprisals
        if self.cosine:
            cosines = (_expected_vector(mixing, vectors) * vectors[answers]).sum(-1)
            losses = losses + self.cosine * (1 - cosines)
        return losses

    def of_vector(self, outputs: Tensor, answers: Tensor, targets: Tensor) -> Tensor:
        """Return [batch] the sum of the other two terms.

        Args:
            outputs: [batch, width] of unit length.
            answers: [batch].
            targets: [verbs, width] each verb's vector, of unit length.
        """
        answer_vectors = F.embedding(answers, targets)
        stride = max(1, len(answers) // _MOST_NEGATIVES)
        right = (outputs * answer_vectors).sum(-1, keepdim=True)  # [batch, 1]
        wrong = (outputs @ answer_vectors[::stride].T).float()  # [batch, negatives]
        is_negative = answers[:, None] != answers[::stride]
        losses = torch.zeros(len(answers), device=answers.device)
        if self.cosine_margin:
            shortfalls = F.relu(self.margin - right + wrong) * is_negative
            losses = losses + self.cosine_margin * shortfalls.mean(1)
        if self.contrastive:
            cosines = torch.cat([right, wrong.masked_fill(~is_negative, -torch.inf)], dim=1)
            losses = losses - self.contrastive * (COSINE_SCALE * cosines).log_softmax(1)[:, 0]
        return losses


def mean_loss(losses: Tensor, counted: Tensor | None) -> Tensor:
    """Return the mean of losses [batch] over the rows where `counted` is true, or over all."""
    if counted is None:
        return losses.mean()
    return (losses * counted).sum() / counted.sum().clamp(min=1)


def _expected_vector(logits: Tensor, vectors: Tensor) -> Tensor:
    return F.normalize((logits.softmax(-1) @ vectors).float(), dim=-1)
