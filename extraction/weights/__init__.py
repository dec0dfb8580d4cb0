"""The fitted weights that come with the package. `make weights` fits all of them again."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

FOLDER = Path(__file__).parent
Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]


def load_weights(name: str, folder: Path = FOLDER) -> Mapping[str, np.ndarray]:
    """Return the arrays of one file. Those stored at half precision come back at full."""
    return {
        key: values.astype(np.float32) if values.dtype == np.float16 else values
        for key, values in load_file(folder / f"{name}.safetensors").items()
    }
