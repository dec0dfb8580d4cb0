"""Vectors for sentences and passages, and for their tokens, by a sentence-transformers model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from extraction.cache import Cache
from extraction.pretrained.batches import Matrix, batches_by_length, cached_rows
from extraction.pretrained.devices import choose_device, has_bfloat16
from extraction.pretrained.loading import load_sentence_model
from extraction.pretrained.sources import revision_of
from extraction.progress import progress

if TYPE_CHECKING:
    import torch


@dataclass(frozen=True)
class TokenStates:
    """What an encoder makes of each token of a text, in its context.

    Attributes:
        states: [tokens, width], without the model's special tokens.
        ends: [tokens] the character of the text at which each token ends.
    """

    states: Matrix
    ends: NDArray[np.int64]


@dataclass(frozen=True)
class _Batch:
    texts: list[str]
    vectors: Matrix  # [texts, width]
    states: "torch.Tensor"  # [texts, tokens, width], on the model's device
    spans: NDArray[np.int64]  # [texts, tokens, 2] each token's start and end


class SentenceEncoder:
    """A sentence-transformers model.

    Apart from rounding, a text's vector does not depend on the texts that it is batched with.
    If the model has a default prompt, every text is read after it.

    Args:
        name: A hub name, "NAME@REVISION" or a folder.
        cache: Keeps the vectors. By default they are kept in memory.
        device: As for `choose_device`.
        exact: If False, a CPU that has instructions for bfloat16 uses them. That is twice as fast,
            and changes a cosine in about the third decimal place.
    """

    def __init__(
        self, name: str, cache: Cache | None = None, device: str | None = None, exact: bool = True
    ) -> None:
        self.name = name
        self._cache = cache or Cache()
        self._device = device
        self._exact = exact

    @property
    def width(self) -> int:
        """How many numbers a vector has."""
        return int(self._model.get_embedding_dimension())

    @property
    def most_tokens(self) -> int:
        """How many tokens the model reads at once, with its special tokens but no prompt."""
        return int(self._model.max_seq_length) - len(self.token_spans(self._prompt))

    def __call__(self, texts: Sequence[str]) -> Matrix:
        """Return [texts, width] unit vectors. A text is cut off after `most_tokens`."""
        if not len(texts):
            return np.zeros((0, self.width), dtype=np.float32)
        return cached_rows(texts, self._vectors, self._cache, self._identity, "Encoding")

    def token_states(self, texts: Sequence[str]) -> list[TokenStates]:
        """Return the states of each text's tokens. The texts' vectors go into the cache."""
        distinct = list(dict.fromkeys(texts))
        states_of = {}
        with progress(desc="Encoding", total=len(distinct), delay=5, leave=False) as bar:
            for batch in self._run(distinct):
                batch_states = batch.states.float().cpu().numpy()
                for text, states, spans in zip(batch.texts, batch_states, batch.spans, strict=True):
                    starts, ends = spans.T
                    is_text = ends > starts  # padding, the prompt and special tokens are empty
                    states_of[text] = TokenStates(states[is_text], ends[is_text])
                vectors = zip(batch.texts, batch.vectors, strict=True)
                self._cache.put(([self._identity, text], row.tobytes()) for text, row in vectors)
                bar.update(len(batch.texts))
        return [states_of[text] for text in texts]

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        """Return where each of the model's tokens starts and ends in a text of any length."""
        tokens = self._model.tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        return list(tokens["offset_mapping"])

    @cached_property
    def _identity(self) -> list[Any]:
        return ["prompted sentences", revision_of(self.name), self._exact]

    @cached_property
    def _model(self) -> Any:
        device = choose_device(self._device)
        return load_sentence_model(self.name, device, has_bfloat16(device) and not self._exact)

    @property
    def _prompt(self) -> str:
        return self._model.prompts.get(self._model.default_prompt_name) or ""

    def _prompt_length(self) -> int:
        """The tokens that stand before a text, which some models leave out of their mean."""
        if not self._prompt:
            return 0
        tokenizer = self._model.tokenizer
        tokens = tokenizer(self._prompt)["input_ids"]
        return len(tokens) - 1 if tokens[-1] in tokenizer.all_special_ids else len(tokens)

    def _vectors(self, texts: list[str]) -> Iterator[tuple[list[str], Matrix]]:
        return ((batch.texts, batch.vectors) for batch in self._run(texts))

    def _run(self, texts: list[str]) -> Iterator[_Batch]:
        import torch

        model, prompt = self._model, self._prompt
        cut = {"truncation": True, "max_length": model.max_seq_length}
        lengths = [len(model.tokenizer(prompt + text, **cut)["input_ids"]) for text in texts]
        prompt_length = self._prompt_length()
        for positions in batches_by_length(lengths, model.device):
            batch = [texts[position] for position in positions]
            tokens = model.tokenizer(
                [prompt + text for text in batch],
                padding=True,
                return_offsets_mapping=True,
                return_tensors="pt",
                **cut,
            )
            inputs = {key: tokens[key].to(model.device) for key in ("input_ids", "attention_mask")}
            with torch.inference_mode():
                output = model(inputs | {"prompt_length": prompt_length})
            vectors = torch.nn.functional.normalize(output["sentence_embedding"].float())
            spans = (tokens["offset_mapping"].numpy() - len(prompt)).clip(min=0)
            yield _Batch(batch, vectors.cpu().numpy(), output["token_embeddings"], spans)
