"""Changes of low rank to a pretrained model, in which our tuned models are shipped."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import numpy as np


def with_changes(model: Any, changes: Mapping[str, np.ndarray]) -> Any:
    """Return a copy of a model with some linear layers changed. The others share its memory.

    Args:
        model: A torch module.
        changes: For each layer NAME, "NAME.down" [inputs, rank] and "NAME.up" [rank, outputs].
    """
    names = [key.removesuffix(".down") for key in changes if key.endswith(".down")]
    changed = deepcopy(model, memo={id(weight): weight for weight in model.parameters()})
    for name in names:
        layer = changed.get_submodule(name)
        down, up = (layer.weight.new_tensor(changes[f"{name}.{half}"]) for half in ("down", "up"))
        layer.weight = type(layer.weight)(layer.weight + (down @ up).T, requires_grad=False)
    return changed
