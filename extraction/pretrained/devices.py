"""Choose the processor that a model runs on."""

import re
from typing import TYPE_CHECKING

from extraction.errors import InputError

if TYPE_CHECKING:
    import torch


def has_bfloat16(device: "torch.device") -> bool:
    """Return whether this is a CPU with instructions for bfloat16. Without them it is slow."""
    import torch

    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def choose_device(name: "str | torch.device | None" = None) -> "torch.device":
    """Return a device that this machine has.

    Args:
        name: "cpu", "cuda", "cuda:N", "mps" (Apple's GPUs), or None or "auto" for the fastest.

    Raises:
        InputError: If the name is unknown or the device is absent.
    """
    import torch

    name = str(name or "auto").lower()
    if not re.fullmatch(r"auto|cpu|(cuda|mps)(:\d+)?", name):
        raise InputError(f'unknown device "{name}". Choose auto, cpu, cuda, cuda:N or mps.')
    if name == "cpu":
        return torch.device("cpu")
    # `device_count` alone also counts a GPU whose driver is too old for this torch.
    usable_gpus = torch.cuda.device_count() if torch.cuda.is_available() else 0
    present = [f"cuda:{number}" for number in range(usable_gpus)]
    if torch.backends.mps.is_available():
        present.append("mps:0")
    if name == "auto":
        return torch.device(present[0].partition(":")[0] if present else "cpu")
    if name not in present and f"{name}:0" not in present:
        choices = ", ".join(["auto", *present])
        raise InputError(
            f'the device is "{name}", but torch finds no such GPU here. Choose {choices} or cpu.'
        )
    return torch.device(name)
