"""From a story to its checklist, with a language model, from recorded samples, or with neither."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from extraction.coref.builtin import QUALITIES
from extraction.documents.foreign import warn_if_foreign
from extraction.errors import InputError
from extraction.pretrained import revisions
from extraction.provenance import provenance
from narrative_chains.concepts.checklists.checklist import Checklist, Concept, count_words
from narrative_chains.concepts.drafting.alternatives import with_alternatives
from narrative_chains.concepts.drafting.asking import Asker
from narrative_chains.concepts.drafting.grounding import Grounding
from narrative_chains.concepts.drafting.language_models import LanguageModel
from narrative_chains.concepts.drafting.prompts import BEST_ON_BATS, load_strategy
from narrative_chains.concepts.drafting.salience import salient_concepts
from narrative_chains.concepts.drafting.samples import (
    Sample,
    choose_prompts,
    draw_samples,
    read_samples,
    write_samples,
)
from narrative_chains.concepts.drafting.selection import Selector
from narrative_chains.concepts.english import LANG
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.texts import refuse_other_language

LONGEST_STORY = 10_000
_MOST_CHARACTERS_IN_STORY = 200_000
MOST_STATEMENTS = 5_000
DEFAULT_WORDS = 150
WITHOUT_MODEL = "salient clauses (no language model)"
Selection = Literal["ranked", "paper"]


def generate(
    story: str,
    max_words: int = DEFAULT_WORDS,
    *,
    quality: str = "accurate",
    device: str | None = None,
) -> Checklist:
    """Draft a checklist from the story's own clauses. No language model is asked.

    Args:
        story: An English story of up to 10,000 words.
        max_words: How many words the concepts may have in all.
        quality: How the extractor works out who is who, "fast" or "accurate".
        device: Where the pretrained models run. None takes the best there is.

    Returns:
        The checklist, each of whose concepts has passed a check by entailment.

    Raises:
        InputError: If the story is empty, too long or in another language, or nothing fits.
    """
    check_story(story)
    encoders = Encoders.on_disk(device)
    grounding = Grounding(story, encoders, quality, device)
    concepts = salient_concepts(grounding, max_words)
    concepts = with_alternatives(concepts, grounding.analysis, encoders.entailment)
    settings = {"max_words": max_words, "quality": quality}
    models = [encoders.entailment.name]
    return _checklist(concepts, WITHOUT_MODEL, story, settings, [], models)


def generate_with_model(
    story: str,
    model: LanguageModel,
    *,
    max_words: int = DEFAULT_WORDS,
    selection: Selection = "ranked",
    delta: float = 0.4,
    prompts: Sequence[str | Path] = BEST_ON_BATS,
    samples: int = 5,
    temperature: float = 0.67,
    decompose: bool = True,
    max_tokens: int = 1024,
    record: Path | None = None,
    name: str = "story",
    quality: str = "accurate",
    device: str | None = None,
) -> Checklist:
    """Draft a checklist from a language model's answers to several prompts.

    Args:
        story: An English story of up to 10,000 words.
        model: A `ServerModel` or a `LocalModel`.
        max_words: How many words the concepts may have in all.
        selection: "ranked" checks its choice by entailment. "paper" keeps a statement of every
            cluster, unchecked and whatever `max_words` is.
        delta: How far from the centre of its cluster a statement may be. Larger merges more.
        prompts: Names of strategies, or files with {story} in them.
        samples: How many replies to draw for each prompt.
        temperature: The temperature at which they are drawn.
        decompose: Whether the model splits its replies into simple statements.
        max_tokens: The length of a reply, which is doubled once for one that is cut off.
        record: A file in which to keep the samples, for `replay`.
        name: What that file calls the story.
        quality: How the extractor works out who "I" and "you" are, "fast" or "accurate".
        device: Where the models that compare statements run. None takes the best there is.

    Returns:
        The checklist. Its warnings name the samples and statements that were left out.
    """
    check_story(story)
    choice = _Choice(selection, delta, max_words, quality, device)
    strategies = [load_strategy(prompt) for prompt in dict.fromkeys(prompts)]
    drawn, failures = draw_samples(
        name,
        story,
        Asker(model, max_tokens),
        strategies,
        count=samples,
        temperature=temperature,
        decompose=decompose,
    )
    if record:
        write_samples(record, drawn)
    settings = {"temperature": temperature, "decompose": decompose}
    return choice.among(drawn, story, f"prompt ensemble, {model.name}", settings, failures)


def replay(
    story: str,
    generations: str | Path,
    *,
    name: str | None = None,
    max_words: int = DEFAULT_WORDS,
    selection: Selection = "ranked",
    delta: float = 0.4,
    prompts: Sequence[str] = (),
    decompose: bool = True,
    quality: str = "accurate",
    device: str | None = None,
) -> Checklist:
    """Draft a checklist from recorded samples.

    Args:
        story: The story that they were drawn for.
        generations: The file that `generate_with_model` recorded them in.
        name: What the file calls the story. It may be left out if the file has one.
        max_words: See `generate_with_model`, also for `selection`, `delta`, `quality` and `device`.
        prompts: Whose samples to use. By default the three best on BATS, or else all.
        decompose: Whether to use the simple statements, or the replies as they came.

    Returns:
        The checklist.
    """
    check_story(story)
    choice = _Choice(selection, delta, max_words, quality, device)
    path = Path(generations)
    recorded = read_samples(path)
    names = list(dict.fromkeys(sample.story for sample in recorded))
    name = names[0] if name is None and len(names) == 1 else name
    if name not in names:
        raise InputError(
            f'{path} has no story "{name}". Choose one with --name: '
            f"{', '.join(names[:20]) or 'it has none'}."
        )
    own = [sample for sample in recorded if sample.story == name]
    chosen = choose_prompts(own, prompts)
    samples = [one if decompose else one.undecomposed() for one in own if one.prompt in chosen]
    generator = f"prompt ensemble, replayed from {path.name}"
    return choice.among(samples, story, generator, {"decompose": decompose}, [])


def check_story(story: str, name: str = "the story") -> None:
    """Raise an InputError, which calls the story by `name`, if no checklist can be drafted."""
    if not any(character.isalpha() for character in story):
        raise InputError(f"{name} has no words.")
    if count_words([story]) > LONGEST_STORY or len(story) > _MOST_CHARACTERS_IN_STORY:
        raise InputError(f"{name} is longer than {LONGEST_STORY:,} words. Take it part by part.")
    refuse_other_language(story, name)
    warn_if_foreign(story, LANG, name)


@dataclass(frozen=True)
class _Choice:
    """How to choose among samples. It is checked before any sample is paid for."""

    selection: Selection
    delta: float
    max_words: int
    quality: str
    device: str | None

    def __post_init__(self) -> None:
        if self.selection not in ("ranked", "paper"):
            raise InputError(f'unknown selection "{self.selection}". Choose ranked or paper.')
        if not 0 <= self.delta < math.inf:
            raise InputError("--delta must be a number from 0 up. The paper's is 0.4.")
        if self.quality not in QUALITIES:
            raise InputError(f'unknown --quality "{self.quality}". Choose fast or accurate.')

    def among(
        self,
        samples: list[Sample],
        story: str,
        generator: str,
        settings: dict[str, Any],
        warnings: list[str],
    ) -> Checklist:
        if not 0 < (count := sum(len(sample.statements) for sample in samples)) <= MOST_STATEMENTS:
            raise InputError(
                f"the samples hold {count} statements, and 1 to {MOST_STATEMENTS:,} can be "
                "clustered. Change --prompt or --samples."
            )
        encoders = Encoders.on_disk(self.device)
        selector = Selector(story, samples, encoders, self.delta, self.quality, self.device)
        is_ranked = self.selection == "ranked"
        models = [encoders.sentences.name]
        if is_ranked:
            analysis = Grounding(story, encoders, self.quality, self.device).analysis
            concepts = with_alternatives(
                selector.ranked(self.max_words), analysis, encoders.entailment
            )
            models += [encoders.entailment.name]
        else:
            concepts = selector.paper()
        settings = {
            "prompts": list(dict.fromkeys(sample.prompt for sample in samples)),
            "samples": len(samples),
            **settings,
            "selection": self.selection,
            "delta": self.delta,
            "max_words": self.max_words if is_ranked else None,
            "quality": self.quality if is_ranked else None,
        }
        warnings += [
            f"Left out, as no support was found in the story: {statement}"
            for statement in selector.unsupported
        ]
        return _checklist(concepts, generator, story, settings, warnings, models)


def _checklist(
    concepts: list[Concept],
    generator: str,
    story: str,
    settings: dict[str, Any],
    warnings: list[str],
    models: list[str],
) -> Checklist:
    if not concepts:
        raise InputError(
            f"{generator} found no statement that the story supports and that fits in "
            f"{settings['max_words']} words. Raise --max-words, check that the story is in full "
            "sentences, or try another generator."
        )
    made_by = provenance(revisions(*models))
    return Checklist(tuple(concepts), generator, story, settings, tuple(warnings), made_by)
