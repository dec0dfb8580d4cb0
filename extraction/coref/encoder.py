"""Read a text with a pretrained encoder, whose top layers are tuned for pronouns and speakers.

The package holds only the changes to those layers, each as two thin matrices. The encoder is
multilingual, which is how English training data teaches German.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from extraction.coref.groundwork import Groundwork, States
from extraction.coref.networks import Weights, part_of
from extraction.coref.turns import anchor_of
from extraction.pretrained.batches import batches_by_length
from extraction.pretrained.devices import choose_device, has_bfloat16
from extraction.pretrained.loading import load_encoder, load_tokenizer, with_onednn
from extraction.pretrained.low_rank import with_changes
from extraction.pretrained.sources import revision_of
from extraction.progress import progress
from extraction.weights import Ints

if TYPE_CHECKING:
    from torch import Tensor

ENCODER = "FacebookAI/xlm-roberta-base"
LAYERS = 9  # of its 12; those above add nothing for pronouns
STATE_WIDTH = 768
# In subwords. Each window repeats the end of the one before, so that its first pronouns see nouns.
_WINDOW, _OVERLAP = 400, 80
_LONGEST_WORD = 16  # subwords; the rest of a longer word is not read
_NO_SPACE_BEFORE = tuple(".,;:!?)")


class Window(NamedTuple):
    """A stretch of text that is read at once.

    Attributes:
        subwords: [subwords] what the encoder is given.
        owners: [subwords] the token that each belongs to, or -1.
        fresh: The tokens that no window before it has.
    """

    subwords: list[int]
    owners: Ints
    fresh: range

    def rows_among(self, tokens: Ints) -> slice:
        """Return which of these sorted tokens get their state here."""
        return slice(*np.searchsorted(tokens, [self.fresh.start, self.fresh.stop]).tolist())

    def pool(self, tokens: Ints, states: "Tensor") -> "Tensor":
        """Return [tokens, width] for [subwords, width]: the mean of each token's subwords."""
        is_part = states.new_tensor(tokens[:, None] == self.owners).float()
        return (
            is_part / is_part.sum(1, keepdim=True).clamp(min=1) @ states[: len(self.owners)].float()
        )


class Encoder:
    """Runs the encoder over overlapping windows, so that time is linear in the text.

    Args:
        weights: Those of the quality "accurate".
        device: Where the encoder runs, such as "cpu" or "cuda". None takes the best there is.

    Attributes:
        version: The encoder's name and revision.
    """

    def __init__(self, weights: Weights, device: str | None = None) -> None:
        self._weights, self._device = weights, choose_device(device)
        self.version = f"{ENCODER}@{revision_of(ENCODER)}"
        # A text that is corrected is read again at once, and its states are still the same.
        self._last_read: list[list[int]] = []
        self._last_states = States(np.zeros(0, np.int64), np.zeros((0, STATE_WIDTH), np.float16))

    def read(self, text: Groundwork, others: Sequence[int] = ()) -> States:
        """Return the states of a text's mentions and turns, and of some `others` of its tokens."""
        tokens, windows = tokens_of_interest(text, others), [*windows_of(text, subwords_of(text))]
        subwords = [window.subwords for window in windows]
        if subwords != self._last_read or not np.isin(tokens, self._last_states.tokens).all():
            self._last_states, self._last_read = self._states(tokens, windows, len(text)), subwords
        return self._last_states

    def _states(self, tokens: Ints, windows: Sequence[Window], words: int) -> States:
        import torch

        vectors = np.zeros((len(tokens), STATE_WIDTH), dtype=np.float16)
        lengths = [len(window.subwords) for window in windows]
        mean, deviation = self._weights["states.mean"], self._weights["states.deviation"]
        bar = progress(desc="Reading", total=words, unit=" words", delay=5, leave=False)
        with bar, torch.inference_mode():
            for positions in batches_by_length(lengths, self._device):
                batch = [windows[position] for position in positions]
                inputs = {"input_ids": [window.subwords for window in batch]}
                inputs = load_tokenizer(ENCODER).pad(inputs, return_tensors="pt").to(self._device)
                for window, states in zip(batch, self._model(**inputs)[0], strict=True):
                    rows = window.rows_among(tokens)
                    pooled = window.pool(tokens[rows], states).cpu().numpy()
                    vectors[rows] = (pooled - mean) / deviation
                    bar.update(len(window.fresh))
        return States(tokens, vectors)

    @cached_property
    def _model(self) -> Any:
        model = with_changes(cut_encoder(self._device), part_of(self._weights, "encoder"))
        return model.bfloat16() if has_bfloat16(self._device) else with_onednn(model)


def cut_encoder(device: Any) -> Any:
    """Load the pretrained encoder with only the layers that are used."""
    model = load_encoder(ENCODER, device)
    model.encoder.layer, model.pooler = model.encoder.layer[:LAYERS], None
    if has_bfloat16(device):
        model.set_attn_implementation("eager")  # there, the fused kernel takes three times as long
    return model


def tokens_of_interest(text: Groundwork, others: Sequence[int] = ()) -> Ints:
    """Return in order the tokens that the networks may ask about. There is always one."""
    heads = (one.head for one in text.candidates)
    return np.unique([0, *heads, *text.cast.member_at, *map(anchor_of, text.quotes), *others])


def subwords_of(text: Groundwork) -> list[list[int]]:
    """Return each token's subwords, with the spacing that printed text would have."""
    touching = {edge for quote in text.quotes for edge in (quote.start, quote.end)}
    parts = []
    for token, word in enumerate(text.words):
        is_clitic = len(word) > 1 and "'" in word[:2]
        touches = token in touching or is_clitic or word.startswith(_NO_SPACE_BEFORE)
        parts.append(word if touches else " " + word)
    ends = np.cumsum([len(part) for part in parts])
    encoded = load_tokenizer(ENCODER)(
        "".join(parts), add_special_tokens=False, return_offsets_mapping=True, verbose=False
    )
    owners = np.searchsorted(ends, [end for _, end in encoded["offset_mapping"]])
    subwords: list[list[int]] = [[] for _ in parts]
    for subword, token in zip(encoded["input_ids"], owners.tolist(), strict=True):
        subwords[token].append(subword)
    return [word[:_LONGEST_WORD] for word in subwords]


def windows_of(text: Groundwork, subwords: list[list[int]]) -> Iterator[Window]:
    """Cut the text into windows, which end with a sentence unless that wastes half of one."""
    tokenizer = load_tokenizer(ENCODER)
    # The encoder has no subword for a new paragraph, so its separator stands for one.
    opens_paragraph = np.diff(text.paragraphs, prepend=0) > 0
    offsets = np.cumsum([0, *(np.array(list(map(len, subwords)), np.int64) + opens_paragraph)])
    fresh = 0
    while fresh < len(text):
        start = min(fresh, int(np.searchsorted(offsets, offsets[fresh] - _OVERLAP)))
        end = int(np.searchsorted(offsets, offsets[start] + _WINDOW, side="right")) - 1
        if end < len(text):
            late = range(end, (fresh + end) // 2, -1)
            end = next((t for t in late if text.sentences[t] != text.sentences[t - 1]), end)
        pairs = [(tokenizer.cls_token_id, -1)]
        for token in range(start, end):
            pairs += [(tokenizer.sep_token_id, -1)] * int(opens_paragraph[token])
            pairs += [(subword, token) for subword in subwords[token]]
        ids, owners = zip(*pairs, (tokenizer.sep_token_id, -1), strict=True)
        yield Window(list(ids), np.array(owners), range(fresh, end))
        fresh = end
