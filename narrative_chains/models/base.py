"""What every cloze model offers to training, evaluation and storage."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from extraction.errors import InputError
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData, Context, Windows
from narrative_chains.embeddings import WordEmbeddings, lookup
from narrative_chains.models.losses import Loss

# Given the data and a window's radius, returns the positions that the run's settings train on.
Positions = Callable[[ChainData, int], Tensor]


@dataclass(frozen=True)
class Vectors:
    """Frozen static vectors: [ids, dimensions] for each kind of id in the vocabulary."""

    verbs: Tensor
    prepositions: Tensor
    words: Tensor

    @classmethod
    def embed(
        cls, vocabulary: Vocabulary, source: WordEmbeddings, words: bool, center: bool
    ) -> "Vectors":
        """Look a vocabulary up. Vectors have unit length, or are zero for blanks and unknown words.

        Args:
            vocabulary: The words.
            source: Their vectors.
            words: Whether the participants' head words are needed too.
            center: Whether to subtract what all words of a kind have in common.
        """
        kinds = [
            [*vocabulary.verbs, *vocabulary.stop_verbs, ""],
            vocabulary.prepositions,
            vocabulary.words if words else [""],
        ]
        entries = [word for kind in kinds for word in kind]
        is_word = torch.tensor([word != "" for word in entries])
        matrix = F.normalize(torch.from_numpy(lookup(source, entries)) * is_word[:, None], dim=1)
        tables = matrix.split([len(kind) for kind in kinds])
        return cls(*(map(_centered, tables) if center else tables))


def _centered(table: Tensor) -> Tensor:
    is_known = table.any(1, keepdim=True)
    mean = table.sum(0) / is_known.sum().clamp(min=1)
    return F.normalize((table - mean) * is_known, dim=1)


class ClozeModel(nn.Module, ABC):
    """Scores verbs for the masked middle event of a window.

    A subclass takes the vocabulary and then plain settings, which are stored with its weights. It
    sets `context` and implements `score`, and if it learns by gradient also `window_loss`.

    Args:
        vocabulary: What the ids stand for.

    Attributes:
        learns_by_gradient: If not, `fit_counts` is all its training.
        ranks_all_verbs: Whether scoring the whole vocabulary for one window is affordable.
        has_fixed_shapes: Whether all its training steps have tensors of the same shapes, so that
            compiling one is worth it.
        context: What it reads.
        reads_iobject_word: Whether it sees the word of the masked event's indirect object. The
            frame-only baseline then sees it too.
        log_prior: [verbs] the log of each verb's share of the training chains.
    """

    learns_by_gradient: ClassVar[bool] = True
    ranks_all_verbs: ClassVar[bool] = True
    has_fixed_shapes: ClassVar[bool] = True
    context: Context
    reads_iobject_word: bool = False
    log_prior: Tensor

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        log_prior = torch.tensor(vocabulary.prior).log().float()
        self.register_buffer("log_prior", log_prior, persistent=False)

    @abstractmethod
    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        """Return log p(verb | context), up to a constant for each row.

        Args:
            windows: With the middle event masked.
            candidates: [batch, candidates] verbs.

        Returns:
            [batch, candidates].
        """

    def embed(self, windows: Windows) -> Tensor | None:
        """Return [batch, width] states for the windows' masked events, if the model has any."""
        return None

    def fit_counts(self, data: ChainData, positions: Tensor) -> None:
        """Learn whatever is counted rather than trained, from these positions of `data`."""

    def examples(self, data: ChainData, positions: Positions) -> Tensor:
        """Return what `loss` is given batches of; by default, positions in the training chains."""
        return positions(data, self.context.radius)

    def loss(self, data: ChainData, examples: Tensor, objective: Loss) -> Tensor:
        """Return the loss for a batch of what `examples` returned."""
        return self.window_loss(self.cut(data, examples), objective)

    def cut(self, data: ChainData, examples: Tensor) -> Windows:
        """Gather a batch's windows from the corpus, with nothing masked."""
        return data.windows(examples, self.context)

    def window_loss(self, windows: Windows, objective: Loss) -> Tensor:
        """Return the loss for what `cut` returned. This is the part that can be compiled."""
        raise NotImplementedError(f"{type(self).__name__} does not learn by gradient")

    def rate_factors(self) -> dict[str, float]:
        """Return multiples of the learning rate, by the names of the parameters that need one."""
        return {}

    def settings_to_store(self, settings: dict[str, Any]) -> dict[str, Any]:
        """Return settings that rebuild this model offline, given those that it was built with."""
        return settings

    def provenance(self) -> dict[str, str]:
        """Return the revision of each pretrained model that this one started from, by name."""
        return {}

    def transfer_from(self, other: "ClozeModel") -> None:
        """Take over the layers of `other`, which depend on no vocabulary and no vectors."""
        their_layers, our_layers = _layer_weights(other), _layer_weights(self)
        if not our_layers or _shapes(their_layers) != _shapes(our_layers):
            raise InputError(
                "init_from needs a transformer of the same kind, width, layers and feed_forward."
            )
        self.load_state_dict(their_layers, strict=False)


def _layer_weights(model: ClozeModel) -> dict[str, Tensor]:
    return {name: weight for name, weight in model.state_dict().items() if "layers." in name}


def _shapes(weights: dict[str, Tensor]) -> dict[str, torch.Size]:
    return {name: weight.shape for name, weight in weights.items()}


class VectorModel(ClozeModel):
    """A model on frozen static vectors, which are looked up on the device.

    Args:
        vocabulary: What the ids stand for.
        vectors: One row for each id.
    """

    verb_vectors: Tensor
    preposition_vectors: Tensor
    word_vectors: Tensor

    def __init__(self, vocabulary: Vocabulary, vectors: Vectors) -> None:
        super().__init__(vocabulary)
        self.register_buffer("verb_vectors", vectors.verbs)
        self.register_buffer("preposition_vectors", vectors.prepositions)
        self.register_buffer("word_vectors", vectors.words)
        self.dimensions = vectors.verbs.shape[1]


def radius_of(window: int) -> int:
    """Return how many events a window of this length has to each side of its middle."""
    if window < 3 or window % 2 == 0:
        raise InputError(f"the window has {window} events. Choose an odd number from 3 up.")
    return window // 2
