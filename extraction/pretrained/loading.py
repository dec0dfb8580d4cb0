"""Load each kind of pretrained model onto a device, ready to run fast there."""

import platform
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from extraction.errors import InputError
from extraction.pretrained.devices import choose_device
from extraction.pretrained.sources import cached_folder, loading, locate

if TYPE_CHECKING:
    import torch

# Most CPUs run half precision slowly, and a model up to this size fits in memory twice.
_MOST_PARAMETERS_IN_FULL_PRECISION = 2e9


@cache
def load_tokenizer(name: str) -> Any:
    """Return a model's fast tokenizer, without loading its weights."""
    from transformers import AutoTokenizer

    return _load(AutoTokenizer.from_pretrained, name, ["tokenizer.json"])


def load_encoder(name: str, device: "str | torch.device | None" = None) -> Any:
    """Load a plain encoder without any head, in float32 and in evaluation mode.

    Args:
        name: A hub name, "NAME@REVISION" or a folder.
        device: As for `choose_device`.

    Returns:
        A `transformers` model. Each call gives a new one, which the caller may cut or adapt.
    """
    from transformers import AutoModel

    target = choose_device(device)
    return _load(AutoModel.from_pretrained, name, dtype="float32").to(target).eval()


@cache
def load_classifier(name: str, device: "torch.device") -> Any:
    """Load a model that classifies texts or pairs of them. Callers share it."""
    from transformers import AutoModelForSequenceClassification

    model = _load(AutoModelForSequenceClassification.from_pretrained, name, dtype="float32")
    return with_near_positions(with_onednn(model.to(device).eval()))


@cache
def load_sentence_model(name: str, device: "torch.device", half_precision: bool) -> Any:
    """Load a `SentenceTransformer`. Callers share it."""
    from sentence_transformers import SentenceTransformer

    files = ["modules.json", "tokenizer.json"]
    model = _load(
        SentenceTransformer, name, files, device=str(device), model_kwargs={"dtype": "float32"}
    )
    if not getattr(model.tokenizer, "is_fast", False):
        raise InputError(f'the model "{name}" is no transformer with a fast tokenizer. Choose one.')
    model.eval()
    return model.bfloat16() if half_precision else with_onednn(model)


def load_chat_model(name: str, device: "str | torch.device | None" = None) -> tuple[Any, Any]:
    """Load an instruction-tuned language model.

    Args:
        name: A hub name, "NAME@REVISION" or a folder.
        device: As for `choose_device`.

    Returns:
        The `transformers` model, and its tokenizer, which has a chat template.
    """
    from transformers import AutoModelForCausalLM

    target = choose_device(device)
    tokenizer = load_tokenizer(name)
    if not getattr(tokenizer, "chat_template", None):
        raise InputError(f"{name} has no chat template. Choose an instruction-tuned model.")
    model = _load(AutoModelForCausalLM.from_pretrained, name, dtype="auto")
    if target.type == "cpu" and model.num_parameters() < _MOST_PARAMETERS_IN_FULL_PRECISION:
        model.float()
    return model.to(target).eval(), tokenizer


def with_onednn(model: Any) -> Any:
    """Run a float32 model's linear layers through oneDNN, if it is on an x86 processor.

    On AMD's processors that multiplies twice as fast as torch's default, with equal results. The
    model must stay on its device afterwards.
    """
    import torch

    def linear(layer: torch.nn.Linear, inputs: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.linear(inputs.to_mkldnn(), layer.weight, layer.bias).to_dense()

    on_x86 = model.device.type == "cpu" and platform.machine() in ("x86_64", "AMD64")
    if on_x86 and torch.backends.mkldnn.is_available():
        for layer in model.modules():
            if isinstance(layer, torch.nn.Linear):
                vars(layer)["forward"] = partial(linear, layer)
    return model


def with_near_positions(model: Any) -> Any:
    """Let a DeBERTa model attend only to the relative positions that its input has.

    It would work out all 512 for a sentence of ten words too. The results are equal.
    """

    def bias(layer: Any, query: Any, key: Any, distances: Any, embeddings: Any, scale: Any) -> Any:
        middle, near = layer.pos_ebd_size, copy(layer)  # threads share the layer
        near.pos_ebd_size = span = min(query.size(-2), middle)
        needed = embeddings[middle - span : middle + span]
        return type(layer).disentangled_attention_bias(near, query, key, distances, needed, scale)

    for layer in model.modules():
        if hasattr(layer, "pos_ebd_size"):
            vars(layer)["disentangled_attention_bias"] = partial(bias, layer)
    return model


def _load(
    load: Callable[..., Any], name: str, files: Sequence[str] = ("config.json",), **options: Any
) -> Any:
    """A cached commit cannot change, so the hub is not asked: without a network that takes long.

    `files` must be cached for that. Without them, the libraries would take defaults in silence.
    """
    from transformers.utils import logging

    source, revision = locate(name)
    logging.disable_progress_bar()
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # or it lists the weights of every head that is not used
    try:
        with loading(name):
            # Given a hub name, transformers calls the hub even with `local_files_only`.
            if folder := cached_folder(name, files):
                with suppress(OSError, TypeError, ValueError):  # a download was broken off
                    return load(folder, local_files_only=True, trust_remote_code=False, **options)
            return load(source, revision=revision, trust_remote_code=False, **options)
    finally:
        logging.set_verbosity(verbosity)
