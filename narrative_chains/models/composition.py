"""Granroth-Wilding and Clark's event-composition model, which judges two events at a time."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import Context, Windows
from narrative_chains.models.base import VectorModel, Vectors, radius_of
from narrative_chains.models.losses import Loss
from narrative_chains.ranges import Count, Share

_ROLE_FLAGS = 2 * 3  # see `Windows.roles`
_INPUT_SPREAD = 0.5  # the inputs are unit vectors, which torch's default would shrink to near zero


class EventComposition(VectorModel):
    """A candidate's score is its mean coherence with the context's events.

    It learns to tell a real pair from one with a random verb, so the `loss` settings do not apply.

    Args:
        vocabulary: What the ids stand for.
        vectors: Their static vectors.
        window: How many events it reads, the masked one included.
        width: The length of an event's vector.
        dropout: The share of activations dropped in training.
        surface_forms: Whether it reads the participants' head words.
    """

    ranks_all_verbs = False

    def __init__(
        self,
        vocabulary: Vocabulary,
        vectors: Vectors,
        *,
        window: Count = 7,
        width: Count = 128,
        dropout: Share = 0.1,
        surface_forms: bool = False,
    ) -> None:
        super().__init__(vocabulary, vectors)
        self.context = Context(radius_of(window))
        self.surface_forms = self.reads_iobject_word = surface_forms
        argument_vectors = 4 if surface_forms else 1  # the preposition, and three head words
        self.verb = nn.Linear(self.dimensions, 2 * width)
        self.arguments = nn.Linear(argument_vectors * self.dimensions + _ROLE_FLAGS, 2 * width)
        for layer in (self.verb, self.arguments):
            nn.init.normal_(layer.weight, std=_INPUT_SPREAD)
        self.event = nn.Sequential(
            nn.Tanh(), nn.Dropout(dropout), nn.Linear(2 * width, width), nn.Tanh()
        )
        self.layers = nn.Sequential(
            nn.Linear(3 * width, width),
            nn.Tanh(),
            nn.Linear(width, width // 2),
            nn.Tanh(),
            nn.Linear(width // 2, 1),
        )

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        logits, counted = self._coherence(windows, candidates)
        mean_logits = (logits * counted).sum(-1) / counted.sum(-1).clamp(min=1)
        # Against random verbs, a logit is a PMI, and the prior turns it into a log-probability.
        return mean_logits + self.log_prior[candidates]

    def window_loss(self, windows: Windows, objective: Loss) -> Tensor:
        answers = windows.verbs[:, windows.middle]
        random_verbs = torch.multinomial(self.log_prior.exp(), len(windows), replacement=True)
        candidates = torch.stack([answers, random_verbs], dim=1)
        logits, counted = self._coherence(windows.masked(self.vocabulary.blank), candidates)
        real, random = logits.split(1, dim=1)
        losses = (F.softplus(-real) + F.softplus(random)) / 2
        return (losses * counted).sum() / counted.sum().clamp(min=1)

    def _coherence(self, windows: Windows, candidates: Tensor) -> tuple[Tensor, Tensor]:
        """Return logits [batch, candidates, events], and [batch, 1, events] which events count."""
        parts = [self.preposition_vectors[windows.prepositions], windows.roles().flatten(2)]
        if self.surface_forms:
            parts.append(self.word_vectors[windows.words].flatten(2))
        arguments = self.arguments(torch.cat(parts, dim=-1))
        masked_arguments = arguments[:, windows.middle, None]
        context = self.event(self.verb(self.verb_vectors[windows.verbs]) + arguments)
        filled = self.event(self.verb(self.verb_vectors[candidates]) + masked_arguments)
        context, filled = torch.broadcast_tensors(context[:, None], filled[:, :, None])
        logits = self.layers(torch.cat([context, filled, context * filled], dim=-1))[..., 0]
        return logits, (windows.present & ~windows.is_middle)[:, None]
