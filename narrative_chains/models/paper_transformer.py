"""Hatzel and Biemann's model as their code builds it. docs/experiments.md lists what differs."""

import torch
from torch import Tensor, nn

from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import (
    ENTITY_LABELS,
    IOBJECT_WORD,
    NO_ENTITY,
    OBJECTS,
    SUBJECTS,
    ChainData,
    Context,
    Windows,
)
from narrative_chains.models.base import Positions, VectorModel, Vectors, radius_of
from narrative_chains.models.layers import check_heads
from narrative_chains.models.losses import Loss
from narrative_chains.ranges import Count, Share

# The widths of the two layers that read a role's one-hot entities.
_ROLE_HIDDEN, _ROLE_WIDTH = 128, 10


class PaperTransformer(VectorModel):
    """BERT's layers over a window of one chain, between two tanh layers.

    The logits are the second tanh, so no verb can be more than e² times as likely as another. They
    are squared inside the cosine loss alone: cross-entropy and the questions take them as they are.

    Args:
        vocabulary: What the ids stand for.
        vectors: Their static vectors.
        window: How many events it reads, the masked one included.
        width: The length of an event's state.
        layers: How many encoder layers.
        heads: The attention heads of each.
        feed_forward: The hidden width of each.
        dropout: The share of activations dropped in training. That of attention is BERT's 0.1.
        entities: Whether it reads which subjects and objects are the same, and not only whether an
            event has any.
        surface_forms: Whether it reads their head words. It always reads the indirect object's.
        overlapping_windows: Whether it trains on every window. Otherwise two share one event.
    """

    reads_iobject_word = True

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
        overlapping_windows: bool = False,
    ) -> None:
        from transformers import BertConfig, BertModel

        super().__init__(vocabulary, vectors)
        check_heads(width, heads)
        self.context = Context(radius_of(window))
        self.entities = entities
        self.surface_forms = surface_forms
        self.stride = 1 if overlapping_windows else window - 1
        self.role = nn.Sequential(
            *(nn.Linear(ENTITY_LABELS, _ROLE_HIDDEN), nn.Sigmoid(), nn.Dropout(dropout)),
            *(nn.Linear(_ROLE_HIDDEN, _ROLE_WIDTH), nn.Sigmoid(), nn.Dropout(dropout)),
        )
        inputs = (4 if surface_forms else 2) * self.dimensions + 2 * _ROLE_WIDTH
        self.input = nn.Sequential(nn.Linear(inputs, width), nn.Dropout(dropout), nn.Tanh())
        sizes = {
            "vocab_size": 1,
            "hidden_size": width,
            "num_hidden_layers": layers,
            "num_attention_heads": heads,
            "intermediate_size": feed_forward,
            "hidden_dropout_prob": dropout,
            "max_position_embeddings": window,
        }
        self.layers = BertModel(BertConfig.from_dict(sizes), add_pooling_layer=False)
        del self.layers.embeddings.word_embeddings  # unused, which DDP does not allow
        self.output = nn.Linear(width, len(vocabulary.verbs))

    def embed(self, windows: Windows) -> Tensor:
        windows = windows.narrowed(self.context.radius)
        states: Tensor = self.layers(inputs_embeds=self.input(self._features(windows)))[0]
        return states[:, windows.middle]

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        return self._logits(windows).gather(1, candidates)

    def examples(self, data: ChainData, positions: Positions) -> Tensor:
        every = positions(data, self.context.radius)
        chains = data.chain_of[every]
        first_of_chain = every[torch.searchsorted(chains, chains)]
        return every[(every - first_of_chain) % self.stride == 0]

    def window_loss(self, windows: Windows, objective: Loss) -> Tensor:
        logits = self._logits(windows.masked(self.vocabulary.blank))
        static = self.verb_vectors[: len(self.vocabulary.verbs)]
        return objective(logits, windows.verbs[:, windows.middle], static, mixing=logits.square())

    def _logits(self, windows: Windows) -> Tensor:
        # In bfloat16 a tanh soon reaches 1, where verbs tie and nothing is learnt.
        outputs: Tensor = self.output(self.embed(windows))
        return outputs.float().tanh()

    def _features(self, windows: Windows) -> Tensor:
        labels = windows.labels()
        if not self.entities:
            labels = torch.where(labels == NO_ENTITY, NO_ENTITY, 0)
        one_hots = labels[..., None] == torch.arange(ENTITY_LABELS, device=labels.device)
        roles = (self.role(one_hots[:, :, slots].any(2).float()) for slots in (SUBJECTS, OBJECTS))
        # The indirect object is the mean vector of its words, the preposition among them.
        word = windows.words[..., IOBJECT_WORD]
        word_count = ((windows.prepositions > 0).int() + (word > 0).int()).clamp(min=1)
        iobject = self.preposition_vectors[windows.prepositions] + self.word_vectors[word]
        parts = [self.verb_vectors[windows.verbs], *roles, iobject / word_count[..., None]]
        if self.surface_forms:
            parts.append(self.word_vectors[windows.words[..., :IOBJECT_WORD]].flatten(2))
        return torch.cat(parts, dim=-1)
