"""The name under which a model's class is stored, and the class for such a name.

A stored name is never imported, so that loading a file runs no code of the file's choosing. It is
looked for among the classes that are ours, installed, in a folder that the user named, or imported.
"""

import importlib
import pkgutil
import re
import sys
from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from extraction.errors import InputError

ENTRY_POINT_GROUPS = {
    "model": "narrative_chains.models",
    "evaluator": "narrative_chains.evaluators",
}

_OUR_MODELS = __name__.rpartition(".")[0]
_TARGET = re.compile(r"_target_:\s*['\"]?([\w.]+)")
_config_dirs: list[Path] = []


def add_config_dir(folder: str | Path) -> Path:
    """Make the classes that a folder of configs names usable in this process.

    Args:
        folder: It holds files such as model/NAME.yaml. Their modules may lie in it or beside it.

    Returns:
        The folder as an absolute path.
    """
    folder = Path(folder).expanduser().absolute()
    if not folder.is_dir():
        raise InputError(f"--config-dir is {folder}, which is no folder. Check the path.")
    if folder not in _config_dirs:
        _config_dirs.append(folder)
        sys.path += [str(folder), str(folder.parent)]
    return folder


def stored_name(kind: type) -> str:
    """Return the bare name for a class of ours, which may then move, and else its full name."""
    return kind.__name__ if _is_ours(kind) else f"{kind.__module__}.{kind.__qualname__}"


def model_class(name: str) -> Any:
    """Return the subclass of `ClozeModel` with this `stored_name`."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"{_OUR_MODELS}.{module.name}")
    base = importlib.import_module(f"{_OUR_MODELS}.base").ClozeModel
    if name not in map(stored_name, _family(base)):
        _import_offered_models()
    kinds = list(_family(base))
    # Format 1 has the bare name for any class.
    matches = [kind for kind in kinds if stored_name(kind) == name]
    matches = matches or [kind for kind in kinds if kind.__name__ == name]
    if not matches:
        raise InputError(
            f'the model class "{name}" is not part of this package. Give the --config-dir that it '
            "was trained with, install the package that has it, or in Python import it first."
        )
    return matches[-1]  # a notebook's cell may have been run twice


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith(f"{_OUR_MODELS}.")


def _family(kind: Any) -> Iterator[type]:
    for child in kind.__subclasses__():
        yield child
        yield from _family(child)


def _import_offered_models() -> None:
    targets = [entry.value for entry in entry_points(group=ENTRY_POINT_GROUPS["model"])]
    for folder in _config_dirs:
        for file in (*folder.glob("model/**/*.yaml"), *folder.glob("experiment/**/*.yaml")):
            targets += _TARGET.findall(file.read_text(encoding="utf-8"))
    for target in targets:
        try:
            pkgutil.resolve_name(target)
        except (ImportError, AttributeError) as error:
            raise InputError(f"{target} cannot be imported ({error}). Check its name.") from error
