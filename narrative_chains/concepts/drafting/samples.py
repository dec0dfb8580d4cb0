"""Samples of a story's main concepts: drawn from a language model, or replayed from a file."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from extraction.documents.json_files import read_json_lines
from extraction.errors import InputError
from extraction.files import write_text
from narrative_chains.concepts.drafting.asking import Asker, Question
from narrative_chains.concepts.drafting.language_models import BadReply
from narrative_chains.concepts.drafting.prompts import BEST_ON_BATS, Strategy, instruction
from narrative_chains.concepts.drafting.replies import read_notes, read_points, read_statements


@dataclass(frozen=True, slots=True)
class Sample:
    """One reply to one prompt, and the simple statements that it was split into.

    Args:
        story: The story's name.
        prompt: The strategy's name.
        sample: The reply's number among those to this prompt.
        statements: The simple statements.
        response: The reply as it came, if it was recorded.
    """

    story: str
    prompt: str
    sample: int
    statements: tuple[str, ...]
    response: str | None = None

    def undecomposed(self) -> "Sample":
        """Return the sample with the reply's own points as its statements."""
        if self.response is None:
            raise InputError("these generations have no `response`, only decomposed statements.")
        points = tuple(read_points(self.response))
        return Sample(self.story, self.prompt, self.sample, points, self.response)


def draw_samples(
    name: str,
    story: str,
    asker: Asker,
    strategies: Sequence[Strategy],
    *,
    count: int = 5,
    temperature: float = 0.67,
    decompose: bool = True,
) -> tuple[list[Sample], list[str]]:
    """Ask a language model for a story's main concepts.

    Args:
        name: What the samples call the story.
        story: Its text.
        asker: The model, with its cache and retries.
        strategies: The prompts.
        count: How many replies to draw for each.
        temperature: The temperature at which they are drawn.
        decompose: Whether the model then splits each reply into simple statements.

    Returns:
        The usable samples, and a line for each that had to be given up.
    """
    wanted = [(strategy, number) for strategy in strategies for number in range(count)]
    questions = [
        Question(strategy.prompt(story), _usable, temperature, number)
        for strategy, number in wanted
    ]
    responses = asker.ask(questions, "Sampling")
    good = [response for response in responses if isinstance(response, str)]
    split: list[list[str] | BadReply]
    if decompose:
        prompts = [instruction("decompose", notes="\n".join(read_notes(text))) for text in good]
        split = asker.ask([Question(prompt, read_statements) for prompt in prompts], "Decomposing")
    else:
        split = [read_points(response) for response in good]
    statements_of = dict(zip(good, split, strict=True))

    samples, failures = [], []
    for (strategy, number), response in zip(wanted, responses, strict=True):
        label = f"{strategy.name}, sample {number + 1}, was left out"
        if isinstance(response, BadReply):
            failures.append(f"{label}: {response}.")
        elif isinstance(statements := statements_of[response], BadReply):
            failures.append(f"{label}: in decomposition, {statements}.")
        else:
            samples.append(Sample(name, strategy.name, number, tuple(statements), response))
    if not samples:
        raise InputError(f"{asker.model.name} gave no usable reply. {failures[0]}")
    return samples, failures


def _usable(reply: str) -> str:
    read_notes(reply)
    if not read_points(reply):
        raise BadReply("the reply held only headings")
    return reply


def choose_prompts(samples: Sequence[Sample], wanted: Sequence[str]) -> list[str]:
    """By default the three best on BATS, or all the recorded ones if those are not among them."""
    known = list(dict.fromkeys(sample.prompt for sample in samples))
    if lacking := set(wanted) - set(known):
        raise InputError(f'no sample is of "{min(lacking)}". There are: {", ".join(known)}.')
    return list(wanted or (BEST_ON_BATS if set(BEST_ON_BATS) <= set(known) else known))


def write_samples(path: Path, samples: Sequence[Sample]) -> None:
    """Write samples as JSON Lines."""
    write_text(path, "".join(json.dumps(asdict(sample)) + "\n" for sample in samples))


def read_samples(path: Path) -> list[Sample]:
    """Read what `write_samples` wrote, or raise an InputError that names the faulty line."""
    samples = []
    for number, row in json_lines(path, story=str, prompt=str, sample=int, statements=list):
        statements, response = row["statements"], row.get("response")
        if not all(isinstance(statement, str) for statement in [*statements, response or ""]):
            raise InputError(f"{path}, line {number}: statements and response must be text.")
        if not (said := tuple(text.strip() for text in statements if text.strip())):
            raise InputError(f"{path}, line {number}, has no statements. Remove the line.")
        samples.append(Sample(row["story"], row["prompt"], row["sample"], said, response))
    if len({(sample.story, sample.prompt, sample.sample) for sample in samples}) < len(samples):
        raise InputError(f"{path} has a story, prompt and sample number twice. Keep one of them.")
    return samples


def json_lines(path: Path, **required: type) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each line's number and object, which must have the given keys and types."""
    for number, row in read_json_lines(path):
        for key, kind in required.items():
            if not isinstance(row, dict) or not isinstance(row.get(key), kind):
                raise InputError(f'{path}, line {number}, needs "{key}" ({kind.__name__}).')
        yield number, row
