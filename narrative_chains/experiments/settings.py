"""The schema of the settings, and building what a config names.

A section of the config holds the arguments of one class or function, so that callee's annotations
are the section's schema. `narrative_chains.ranges` has types with limits.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal

from hydra.utils import get_object
from pydantic import ConfigDict, TypeAdapter, ValidationError

from extraction.errors import InputError
from narrative_chains.ranges import Count, Range

Config = dict[str, Any]

# What an evaluator gets from the program, if it has a parameter of that name.
GIVEN_TO_EVALUATORS = ("data", "vocabulary", "split")

_LENIENCE = ConfigDict(arbitrary_types_allowed=True, coerce_numbers_to_str=True)


@dataclass(frozen=True)
class RunSettings:
    """The settings of a run that belong to no section. conf/train.yaml explains them."""

    task: Literal["cloze", "story_encoder"]
    lang: str
    seed: Annotated[int, Range(0, 2**32 - 1)]
    run_dir: str | None
    name: str | None
    group: str | None
    parallel: Count | Literal["gpus"]
    init_from: str | None
    substitute_embeddings: bool
    center_embeddings: bool
    epoch_questions: Count
    also: dict[str, dict[str, Any]]


def target(node: Mapping[str, Any]) -> Any:
    """Return the class or function that a section's `_target_` names."""
    if "_target_" not in node:
        raise InputError(f"the settings {', '.join(node)} belong to no class. Add a _target_.")
    try:
        return get_object(node["_target_"])
    except ImportError as error:
        cause = error.__cause__ or error
        raise InputError(
            f"{node['_target_']} cannot be imported ({cause}). Check that _target_."
        ) from error


def checked(section: str, node: Mapping[str, Any], callee: Callable[..., Any]) -> Config:
    """Check a section against its callee's signature.

    Args:
        section: Its name, for messages.
        node: Its settings.
        callee: What they are for.

    Returns:
        The settings as the types that `callee` takes, without `_target_`.
    """
    parameters = inspect.signature(callee, eval_str=True).parameters
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    settings = {key: value for key, value in node.items() if key != "_target_"}
    for key, value in settings.items():
        name = f"{section}.{key}".lstrip(".")
        if key not in parameters and not takes_any:
            raise InputError(f"{name} is not a setting. These are: {', '.join(parameters)}.")
        if key in parameters and parameters[key].annotation is not inspect.Parameter.empty:
            settings[key] = _converted(name, value, parameters[key].annotation)
    return settings


def build(section: str, node: Mapping[str, Any], callee: Any = None, **arguments: Any) -> Any:
    """Check a section, and call its callee with it.

    Args:
        section: Its name, for messages.
        node: Its settings.
        callee: By default what its `_target_` names.
        **arguments: Further arguments, which are no settings.
    """
    callee = callee or target(node)
    settings = checked(section, node, callee)
    if fixed := settings.keys() & arguments.keys():
        raise InputError(f"{section}.{min(fixed)} is set by the program. Leave it out.")
    return callee(**settings, **arguments)


def settings_of(schema: Any, node: Mapping[str, Any]) -> Config:
    """Return those settings of `node` that are fields of the dataclass `schema`."""
    return {field.name: node[field.name] for field in fields(schema) if field.name in node}


def _converted(name: str, value: Any, kind: Any) -> Any:
    try:
        return TypeAdapter(kind, config=_LENIENCE).validate_python(value)
    except ValidationError as error:
        problems = (problem["msg"].removeprefix("Value error, ") for problem in error.errors())
        remedy = ". Or: ".join(dict.fromkeys(problems)).replace("a valid integer", "a whole number")
        raise InputError(f"{name} is {value!r}. {remedy}.") from error
