"""Hatzel and Biemann's design, built for speed: a transformer over a window of events."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ENTITY_LABELS, IOBJECT_WORD, Context, Windows
from narrative_chains.models.base import VectorModel, Vectors, radius_of
from narrative_chains.models.cosine_output import CosineOutput, cosine_logits, cosine_loss
from narrative_chains.models.layers import check_heads, feed_forward_block, join_heads, split_heads
from narrative_chains.models.losses import Loss
from narrative_chains.ranges import Count, Share

# The inputs are a few unit vectors and one-hots, which torch's default would shrink to near zero.
_INPUT_SPREAD = 0.5


class Layer(nn.Module):
    """An encoder layer that can compute just some of its outputs, which torch's own cannot."""

    def __init__(self, width: int, heads: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(dropout)
        self.query = nn.Linear(width, width)
        self.output = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.feed_forward = feed_forward_block(width, hidden)

    def forward(self, states: Tensor, wanted: slice) -> Tensor:
        """Read states [batch, events, width], and return the new ones of the `wanted` events."""
        normed = self.norm(states)
        keys, values = split_heads(self.key_value(normed), 2 * self.heads).chunk(2, dim=1)
        queries = split_heads(self.query(normed[:, wanted]), self.heads)
        attended = join_heads(F.scaled_dot_product_attention(queries, keys, values))
        states = states[:, wanted] + self.dropout(self.output(attended))
        result: Tensor = states + self.dropout(self.feed_forward(states))
        return result


class WindowTransformer(VectorModel):
    """Predicts the middle verb of a window from one chain.

    Args:
        vocabulary: What the ids stand for.
        vectors: Their static vectors.
        window: How many events it reads, the masked one included.
        width: The length of an event's state.
        layers: How many encoder layers.
        heads: The attention heads of each.
        feed_forward: The hidden width of each.
        dropout: The share of activations dropped in training.
        entities: Whether it reads which participants are the same.
        surface_forms: Whether it reads the participants' head words.
        iobject_words: Whether it reads the indirect object's even without the others.
        hide_frames: The share of training windows whose masked event loses its frame.
        squared_tanh: Whether the classification layer's outputs go through tanh and are squared.
            The authors square them for one loss only, as `PaperTransformer` does.
        cosine_output: Whether a `CosineOutput` replaces the classification layer. A run sets this
            from its loss.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        vectors: Vectors,
        *,
        window: Count = 7,
        width: Count = 300,
        layers: Count = 3,
        heads: Count = 4,
        feed_forward: Count = 3072,
        dropout: Share = 0.2,
        entities: bool = True,
        surface_forms: bool = False,
        iobject_words: bool = False,
        hide_frames: Share = 0.0,
        squared_tanh: bool = False,
        cosine_output: bool = False,
    ) -> None:
        super().__init__(vocabulary, vectors)
        check_heads(width, heads)
        self.context = Context(radius_of(window))
        self.entities = entities
        self.hide_frames = hide_frames
        self.squared_tanh = squared_tanh
        word_count = 3 if surface_forms else 1 if iobject_words else 0
        self.reads_iobject_word = word_count > 0
        self.read_words = slice(IOBJECT_WORD + 1 - word_count, None)

        vector_inputs = (2 + word_count) * self.dimensions  # the verb and the preposition too
        label_inputs = 3 * ENTITY_LABELS if entities else 0
        self.input = nn.Linear(vector_inputs + label_inputs + 1, width)  # and a flag for padding
        nn.init.normal_(self.input.weight, std=_INPUT_SPREAD)
        self.places = nn.Parameter(_INPUT_SPREAD * torch.randn(window, width))
        self.layers = nn.ModuleList(
            Layer(width, heads, feed_forward, dropout) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)
        self.output: CosineOutput | nn.Linear
        if cosine_output:
            self.output = CosineOutput(len(vocabulary.verbs), self.dimensions, width)
        else:
            self.output = nn.Linear(width, len(vocabulary.verbs))
            if not squared_tanh:  # which such a bias would saturate
                # Starting from the verbs' frequencies, the weights are free to learn the context.
                self.output.bias = nn.Parameter(self.log_prior - self.log_prior.mean())

    def embed(self, windows: Windows) -> Tensor:
        windows = windows.narrowed(self.context.radius)
        states = self.input(self._features(windows)) + self.places
        for layer in self.layers[:-1]:
            states = layer(states, slice(None))
        # Only the masked event is read, so the last layer computes nothing else.
        states = self.layers[-1](states, slice(windows.middle, windows.middle + 1))
        state: Tensor = self.norm(states[:, 0])
        return state

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        return self._logits(self.embed(windows)).gather(1, candidates)

    def window_loss(self, windows: Windows, objective: Loss) -> Tensor:
        answers = windows.verbs[:, windows.middle]
        windows = windows.masked(self.vocabulary.blank)
        if self.hide_frames:
            is_chosen = torch.rand(len(windows), 1, device=answers.device) < self.hide_frames
            windows = windows.without_frames(is_chosen & windows.is_middle)
        states = self.embed(windows)
        if isinstance(self.output, CosineOutput):
            return cosine_loss(
                objective,
                states,
                answers,
                targets=self.output.targets(self._static),
                static=self._static,
                log_prior=self.log_prior,
            )
        return objective(self._logits(states), answers, self._static)

    @property
    def _static(self) -> Tensor:
        """The static vectors of the verbs that are predicted."""
        return self.verb_vectors[: len(self.vocabulary.verbs)]

    def _features(self, windows: Windows) -> Tensor:
        parts = [
            self.verb_vectors[windows.verbs],
            self.preposition_vectors[windows.prepositions],
            self.word_vectors[windows.words[..., self.read_words]].flatten(2),
        ]
        if self.entities:
            labels = torch.arange(ENTITY_LABELS, device=windows.verbs.device)
            one_hots = windows.labels()[..., None] == labels  # [batch, events, slots, labels]
            subject, co_subject, direct_object, co_object, iobject = one_hots.long().unbind(2)
            parts += [subject + co_subject, direct_object + co_object, iobject]
        return torch.cat([*parts, ~windows.present[..., None]], dim=-1)

    def _logits(self, states: Tensor) -> Tensor:
        if isinstance(self.output, CosineOutput):
            return cosine_logits(states, self.output.targets(self._static), self.log_prior)
        logits: Tensor = self.output(states)
        return logits.tanh().square() if self.squared_tanh else logits
