"""Read a text with a pretrained encoder: what each word means there, and which words it looks at.

The encoder is frozen. Its attention says much about which noun a pronoun stands for, and the same
attention heads do so in every language, which is how English training data teaches German.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from extraction.coref.meaning import Floats
from extraction.coref.mentions import Ints
from extraction.parse import Parse
from extraction.pretrained.batches import batches_by_length
from extraction.pretrained.devices import choose_device
from extraction.pretrained.loading import load_encoder, load_tokenizer
from extraction.pretrained.sources import revision_of
from extraction.progress import progress
from extraction.speech.quotes import find_quotes

ENCODER = "FacebookAI/xlm-roberta-base"
# Of its 12 layers, those above the 9th add nothing for pronouns, and the lowest 3 hardly anything.
_LAYERS, _SKIPPED_LAYERS = 9, 3
STATE_WIDTH = 768
ATTENTION_HEADS = 12 * (_LAYERS - _SKIPPED_LAYERS)
# In subwords. Each window repeats the end of the one before, so that its first pronouns see nouns.
_WINDOW, _OVERLAP = 384, 64
REACH = 40  # how many heads before each head attention is kept for
_LONGEST_WORD = 16  # subwords; the rest of a longer word is not read
# Attention is kept in a byte, on a logarithmic scale from this share to 1.
_LEAST_ATTENTION = 1e-4
_NO_SPACE_BEFORE = tuple(".,;:!?)")


@dataclass(frozen=True)
class Context:
    """What the encoder made of some of a text's tokens.

    Attributes:
        tokens: The tokens that have a state, in text order.
        states: [tokens, STATE_WIDTH]
        heads: The tokens between which attention is kept, in text order.
        attention: [heads, REACH, 2, ATTENTION_HEADS] how much each head attends to each of the
            REACH heads before it, nearest first, and how much that one attends to it. From 1 to
            255, and 0 where the two share no window.
    """

    tokens: Ints
    states: NDArray[np.float16]
    heads: Ints
    attention: NDArray[np.uint8]

    def standardise(self, mean: Floats, deviation: Floats) -> None:
        """Rescale the states in place. A few of their dimensions would drown out all others."""
        np.subtract(self.states, mean, out=self.states, casting="unsafe")
        np.divide(self.states, deviation, out=self.states, casting="unsafe")

    def states_of(self, tokens: Sequence[int] | Ints) -> Floats:
        """Return [tokens, STATE_WIDTH] for tokens that have a state."""
        return self.states[np.searchsorted(self.tokens, tokens)].astype(np.float32)

    def attention_between(self, anaphors: Ints, antecedents: Ints) -> Floats:
        """Return [..., 2 * ATTENTION_HEADS] from 0 to 1, for two arrays of heads that broadcast."""
        first, second = (np.searchsorted(self.heads, heads) for heads in (anaphors, antecedents))
        distance = np.abs(first - second)
        is_kept = (distance > 0) & (distance <= self.attention.shape[1])
        attention = self.attention[np.maximum(first, second), np.where(is_kept, distance - 1, 0)]
        attention[~is_kept] = 0
        attention[first < second] = attention[first < second][:, ::-1]
        return attention.reshape(*distance.shape, -1).astype(np.float32) / np.float32(255)


class _Window(NamedTuple):
    """The tokens [start, end), of which those before `fresh` belong to the window before."""

    start: int
    fresh: int
    end: int


class ContextReader:
    """Runs the encoder over overlapping windows, so that time is linear in the text.

    Args:
        device: Where the encoder runs, such as "cpu" or "cuda". None takes the best there is.

    Attributes:
        version: The encoder's name and revision.
    """

    def __init__(self, device: str | None = None) -> None:
        self._device = choose_device(device)
        self.version = f"{ENCODER}@{revision_of(ENCODER)}"

    def read(self, parse: Parse, heads: Sequence[int], others: Sequence[int] = ()) -> Context:
        """Encode a text.

        Args:
            parse: The text.
            heads: The head tokens of its mentions, which get states and attention.
            others: Further tokens that get a state.
        """
        tokens = np.unique(np.array([*heads, *others], dtype=np.int64))
        unique_heads = np.unique(np.array(heads, dtype=np.int64))
        context = Context(
            tokens,
            np.zeros((len(tokens), STATE_WIDTH), dtype=np.float16),
            unique_heads,
            np.zeros((len(unique_heads), REACH, 2, ATTENTION_HEADS), dtype=np.uint8),
        )
        if not len(tokens):
            return context
        subwords = _subwords(parse)
        windows = list(_windows(parse, subwords))
        lengths = [sum(map(len, subwords[window.start : window.end])) + 2 for window in windows]
        with progress(desc="Reading", total=len(parse), unit=" words", delay=5, leave=False) as bar:
            for batch in batches_by_length(lengths, self._device):
                self._read_batch([windows[number] for number in batch], subwords, context)
                bar.update(sum(windows[number].end - windows[number].fresh for number in batch))
        return context

    @torch.inference_mode()
    def _read_batch(
        self, windows: list[_Window], subwords: list[list[int]], context: Context
    ) -> None:
        tokenizer, device = load_tokenizer(ENCODER), self._device
        rows, owners = [], []
        for window in windows:
            tokens = range(window.start, window.end)
            inner = [subword for token in tokens for subword in subwords[token]]
            rows.append([tokenizer.cls_token_id, *inner, tokenizer.sep_token_id])
            owners.append([token for token in tokens for _ in subwords[token]])
        inputs = tokenizer.pad({"input_ids": rows}, return_tensors="pt").to(device)
        output = _encoder(device)(**inputs, output_attentions=True, output_hidden_states=True)
        states = torch.stack(output.hidden_states[_SKIPPED_LAYERS + 2 :]).mean(0)
        for row, (window, owner) in enumerate(zip(windows, owners, strict=True)):
            inside = slice(1, 1 + len(owner))
            layers = output.attentions[_SKIPPED_LAYERS:]
            attention = torch.cat([layer[row, :, inside, inside] for layer in layers])
            token_of_subword = torch.tensor(owner, device=device)
            _keep_states(context, window, token_of_subword, states[row, inside])
            _keep_attention(context, window, token_of_subword, attention)


@cache
def _encoder(device: torch.device) -> Any:
    encoder = load_encoder(ENCODER, device)
    encoder.encoder.layer = encoder.encoder.layer[:_LAYERS]
    encoder.set_attn_implementation("eager")  # the only one that shows its attention
    return encoder


def _subwords(parse: Parse) -> list[list[int]]:
    """Return each token's subwords, with the spacing that printed text would have."""
    quotes = find_quotes(parse)
    touching = {edge for quote in quotes for edge in (quote.start, quote.end)}
    parts = []
    for token, word in enumerate(parse.words):
        is_clitic = len(word) > 1 and "'" in word[:2]
        touches = token in touching or is_clitic or word.startswith(_NO_SPACE_BEFORE)
        parts.append(word if touches else " " + word)
    ends = np.cumsum([len(part) for part in parts])
    tokenizer = load_tokenizer(ENCODER)
    encoded = tokenizer(
        "".join(parts), add_special_tokens=False, return_offsets_mapping=True, verbose=False
    )
    owners = np.searchsorted(ends, [end for _, end in encoded["offset_mapping"]])
    subwords: list[list[int]] = [[] for _ in parts]
    for subword, token in zip(encoded["input_ids"], owners.tolist(), strict=True):
        subwords[token].append(subword)
    return [word[:_LONGEST_WORD] for word in subwords]


def _windows(parse: Parse, subwords: list[list[int]]) -> Iterator[_Window]:
    """Cut the text into windows, which end with a sentence unless that wastes half of one."""
    offsets = np.cumsum([0, *map(len, subwords)])
    fresh = 0
    while fresh < len(parse):
        start = min(fresh, int(np.searchsorted(offsets, offsets[fresh] - _OVERLAP)))
        end = int(np.searchsorted(offsets, offsets[start] + _WINDOW, side="right")) - 1
        if end < len(parse):
            late = range(end, (fresh + end) // 2, -1)
            end = next((t for t in late if parse.sentences[t] != parse.sentences[t - 1]), end)
        yield _Window(start, fresh, end)
        fresh = end


def _membership(tokens: Ints, token_of_subword: torch.Tensor) -> torch.Tensor:
    """Return [tokens, subwords]: 1 where the subword is part of the token."""
    column = torch.tensor(tokens, device=token_of_subword.device)[:, None]
    return (column == token_of_subword).float()


def _mean_over(membership: torch.Tensor) -> torch.Tensor:
    return membership / membership.sum(1, keepdim=True).clamp(min=1)


def _keep_states(
    context: Context, window: _Window, token_of_subword: torch.Tensor, states: torch.Tensor
) -> None:
    """`states` is [subwords, STATE_WIDTH]. A word's state is the mean of its subwords'."""
    rows = slice(*np.searchsorted(context.tokens, [window.fresh, window.end]))
    membership = _membership(context.tokens[rows], token_of_subword)
    context.states[rows] = (_mean_over(membership) @ states).cpu().numpy()


def _keep_attention(
    context: Context, window: _Window, token_of_subword: torch.Tensor, attention: torch.Tensor
) -> None:
    """`attention` is [ATTENTION_HEADS, subwords, subwords], from each row to each column."""
    first, fresh, end = np.searchsorted(context.heads, window)
    membership = _membership(context.heads[first:end], token_of_subword)
    shares = _mean_over(membership) @ attention @ membership.T
    scaled = 1 - shares.clamp(_LEAST_ATTENTION, 1).log() / np.log(_LEAST_ATTENTION)
    levels = (1 + 254 * scaled).round().byte().permute(1, 2, 0).cpu().numpy()
    later = np.arange(fresh - first, end - first)[:, None]
    earlier = later - 1 - np.arange(context.attention.shape[1])
    both_ways = np.stack([levels[later, earlier.clip(0)], levels[earlier.clip(0), later]], axis=2)
    context.attention[fresh:end] = both_ways * (earlier >= 0)[..., None, None]
