"""How likely a language model finds each of several words in a gap of a text."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from extraction.errors import InputError
from extraction.pretrained.batches import batches_by_length
from extraction.pretrained.devices import has_bfloat16
from extraction.pretrained.loading import _load, load_tokenizer
from extraction.progress import progress

if TYPE_CHECKING:
    import torch

_SENTINELS = ("<extra_id_0>", "<extra_id_1>")  # with which T5 marks a gap and what fills it


class Filling(NamedTuple):
    """A text in three parts, which are joined as they are."""

    before: str
    filler: str
    after: str


class _Tokens(NamedTuple):
    source: list[int]  # what an encoder reads, if there is one
    target: list[int]  # whose likelihood is wanted


def log_likelihoods(name: str, fillings: Sequence[Filling], device: "torch.device") -> list[float]:
    """Score fillings. The scores of those that differ only in their filler can be compared.

    A causal model scores the whole text, so that what follows the gap counts too. A T5 scores the
    filler as a span, and any other encoder-decoder the whole text, given the text with a mask.

    Args:
        name: A hub name, "NAME@REVISION" or a folder.
        fillings: Short texts.
        device: Where the model runs.
    """
    model, tokenizer = load_language_model(name, device), load_tokenizer(name)
    texts = [_tokens(filling, tokenizer, model.config.is_encoder_decoder) for filling in fillings]
    scores = [0.0] * len(texts)
    batches = batches_by_length([len(text.source) + len(text.target) for text in texts], device)
    for batch in progress(batches, "Scoring with the language model", delay=5, leave=False):
        for row, score in zip(batch, _scores(model, [texts[row] for row in batch]), strict=True):
            scores[row] = score
    return scores


@cache
def load_language_model(name: str, device: "torch.device") -> Any:
    """Load a causal or an encoder-decoder model. Callers share it."""
    from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM

    config = _load(AutoConfig.from_pretrained, name)
    # Any other head would be made up from random weights, in silence.
    heads = ("ForCausalLM", "LMHeadModel", "ForConditionalGeneration")
    if not any(kind.endswith(heads) for kind in config.architectures or ()):
        raise InputError(
            f'"{name}" is neither a causal nor a sequence-to-sequence language model. Choose one '
            "such as distilbert/distilgpt2."
        )
    kind = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
    return _load(kind.from_pretrained, name, dtype="float32").to(device).eval()


def _tokens(filling: Filling, tokenizer: Any, has_encoder: bool) -> _Tokens:
    whole = "".join(filling)
    if not has_encoder:
        # The first token is only read, so it must not be the filler's.
        start = tokenizer.bos_token or tokenizer.eos_token or "\n"
        return _Tokens([], tokenizer.encode(start + whole, add_special_tokens=False))
    opening, closing = _SENTINELS
    if tokenizer.convert_tokens_to_ids(opening) not in (None, tokenizer.unk_token_id):
        span = tokenizer.encode(f"{opening} {filling.filler}{closing}", add_special_tokens=False)
        return _Tokens(tokenizer.encode(filling.before + opening + filling.after), span)
    masked = filling.before + (tokenizer.mask_token or "_") + filling.after
    return _Tokens(tokenizer.encode(masked), tokenizer.encode(whole))


def _scores(model: Any, texts: list[_Tokens]) -> list[float]:
    import torch

    def padded(rows: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
        longest = max(map(len, rows))
        ids = torch.tensor([row + [-1] * (longest - len(row)) for row in rows], device=model.device)
        return ids.clamp(min=0), ids >= 0

    targets, counted = padded([text.target for text in texts])
    halved = torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16(model.device))
    with torch.no_grad(), halved:
        if model.config.is_encoder_decoder:
            sources, is_source = padded([text.source for text in texts])
            logits = model(sources, attention_mask=is_source, labels=targets).logits
        else:
            logits = model(targets[:, :-1], attention_mask=counted[:, :-1], use_cache=False).logits
            targets, counted = targets[:, 1:], counted[:, 1:]
    log_chances = logits.float().log_softmax(-1).gather(-1, targets[..., None])[..., 0]
    scores: list[float] = (log_chances * counted).sum(1).tolist()
    return scores
