"""Speech to text, by a Whisper model on this machine."""

from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from extraction.errors import InputError
from extraction.pretrained.devices import choose_device
from extraction.pretrained.loading import _load, with_onednn

if TYPE_CHECKING:
    import torch

SAMPLES_A_SECOND = 16_000
LONGEST_CLIP = 30  # seconds. Whisper hears no more at once.
# Whisper can repeat a phrase without end. Nobody speaks faster than this.
_TOKENS_A_SECOND, _SPARE_TOKENS = 8, 8


def recognise(clip: NDArray[np.float32], name: str, device: str | None = None) -> str:
    """Return the English words that a Whisper model hears. In a silence it makes some up.

    Args:
        clip: Up to `LONGEST_CLIP` seconds of sound from -1 to 1, at `SAMPLES_A_SECOND`.
        name: The model's hub name, "NAME@REVISION" or folder.
        device: As for `choose_device`.
    """
    import torch
    from transformers.utils import logging

    model, processor = _whisper(name, choose_device(device))
    features = processor(clip, sampling_rate=SAMPLES_A_SECOND, return_tensors="pt").input_features
    options: dict[str, Any] = {
        "max_new_tokens": _SPARE_TOKENS + round(_TOKENS_A_SECOND * len(clip) / SAMPLES_A_SECOND)
    }
    if model.generation_config.is_multilingual:
        options |= {"language": "en", "task": "transcribe"}
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # or it comments on the model's own settings at every call
    try:
        with torch.inference_mode():
            tokens = model.generate(features.to(model.device), **options)
    finally:
        logging.set_verbosity(verbosity)
    return " ".join(processor.batch_decode(tokens, skip_special_tokens=True)[0].split())


@cache
def _whisper(name: str, device: "torch.device") -> tuple[Any, Any]:
    from transformers import AutoConfig, WhisperForConditionalGeneration, WhisperProcessor

    if _load(AutoConfig.from_pretrained, name).model_type != "whisper":
        raise InputError(f'the model "{name}" is no Whisper model. Choose one that is.')
    files = ["config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json"]
    processor = _load(WhisperProcessor.from_pretrained, name, files)
    model = _load(WhisperForConditionalGeneration.from_pretrained, name, files, dtype="float32")
    return with_onednn(model.to(device).eval()), processor
