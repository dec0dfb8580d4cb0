"""`narrative-chains concepts generate`"""

import logging
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from extraction.errors import InputError
from narrative_chains.cli import concepts_options as options
from narrative_chains.cli.console import AsJson, Device, Encoding, Force, Page, Quality, print_json

log = logging.getLogger(__name__)


class Selection(StrEnum):
    """How concepts are chosen among a language model's statements."""

    ranked = "ranked"
    paper = "paper"


def generate(
    story: Annotated[Path, typer.Argument(help="A text, Word or PDF file with one story.")],
    max_words: Annotated[
        int | None, typer.Option(min=1, help="Of the whole checklist. [default: 150]")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Save it as .json, .xlsx, .csv or .txt.")] = None,
    html: Page = None,
    quality: Quality = "accurate",
    model: options.Model = None,
    server: options.Server = None,
    replay: Annotated[
        Path | None, typer.Option(help="Recorded generations to use in a model's place.")
    ] = None,
    record: Annotated[Path | None, typer.Option(help="Keep the generations for --replay.")] = None,
    name: Annotated[
        str | None, typer.Option(help="The story's name in generations. [default: its file's]")
    ] = None,
    prompts: options.Prompts = None,
    samples: options.Samples = 5,
    temperature: Annotated[float, typer.Option(min=0, max=2)] = 0.67,
    decompose: Annotated[bool, typer.Option(help="Split replies into simple statements.")] = True,
    selection: Annotated[
        Selection, typer.Option(help="paper keeps a statement of every cluster.")
    ] = Selection.ranked,
    delta: Annotated[float, typer.Option(min=0, help="DP-means: larger merges more.")] = 0.4,
    max_tokens: options.MaxTokens = 1024,
    concurrency: options.Concurrency = 4,
    timeout: options.Timeout = 300,
    retries: options.Retries = 4,
    lang: options.English = "en",
    device: Device = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Draft a story's checklist. Without --model or --replay, from the story's own clauses."""
    from extraction.documents.reader import read_story
    from extraction.outputs import check_outputs
    from narrative_chains.concepts.checklists.checklist import (
        FORMATS,
        check_ending,
        count_words,
    )
    from narrative_chains.concepts.drafting import generation
    from narrative_chains.concepts.drafting.prompts import BEST_ON_BATS
    from narrative_chains.concepts.scoring.texts import require_language

    require_language(lang)
    if replay and (model or server):
        raise InputError("--replay takes a model's place. Leave out one of them.")
    if record and not model:
        raise InputError("--record keeps a model's generations, so it needs --model.")
    if (prompts or selection == "paper" or not decompose) and not (model or server or replay):
        raise InputError("--prompt, --selection and --no-decompose need --model or --replay.")
    if selection == "paper" and max_words:
        raise InputError("the paper's selection has no --max-words. Shorten it with --delta.")
    if out:
        check_ending(out, FORMATS)
    check_outputs([out, html, record], [story, replay, *(prompts or ())], force)
    text = read_story(story, encoding=encoding).text
    generation.check_story(text, str(story))

    max_words = max_words or generation.DEFAULT_WORDS
    shared: dict[str, Any] = {"max_words": max_words, "selection": selection.value, "delta": delta}
    shared |= {"decompose": decompose, "name": name or story.stem}
    shared |= {"quality": quality, "device": device}
    if replay:
        checklist = generation.replay(text, replay, prompts=prompts or (), **shared)
    elif chat := options.language_model(model, server, concurrency, timeout, retries, device):
        checklist = generation.generate_with_model(
            text,
            chat,
            prompts=prompts or BEST_ON_BATS,
            samples=samples,
            temperature=temperature,
            max_tokens=max_tokens,
            record=record,
            **shared,
        )
    else:
        checklist = generation.generate(text, max_words, quality=quality, device=device)

    for warning in checklist.warnings:
        log.warning("warning: %s", warning)
    if out:
        checklist.save(out)
    if html:
        from narrative_chains.report.concepts import write_review

        write_review(html, story.stem, checklist)
    if as_json:
        print_json(checklist.as_json())
        return
    print(f"# Generator: {checklist.generator}")
    print(f"# A draft of {count_words(checklist.texts)} words, for a clinician to edit")
    for number, concept in enumerate(checklist.concepts, 1):
        print(f"{number}. {concept.text}")
