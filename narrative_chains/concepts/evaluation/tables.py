"""The paper's Tables 3 and 4 and Figures 3 and 4, with our methods and baselines beside them."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from extraction.errors import InputError
from narrative_chains.concepts.checklists.checklist import count_words
from narrative_chains.concepts.drafting.asking import Asker
from narrative_chains.concepts.drafting.clustering import deduplicate
from narrative_chains.concepts.drafting.grounding import Grounding
from narrative_chains.concepts.drafting.prompts import built_in_strategies, load_strategy
from narrative_chains.concepts.drafting.salience import salient_concepts
from narrative_chains.concepts.drafting.samples import Sample, choose_prompts, draw_samples
from narrative_chains.concepts.drafting.selection import Selector
from narrative_chains.concepts.evaluation.agreement import kappa
from narrative_chains.concepts.evaluation.baselines import first_sentences, random_sentences
from narrative_chains.concepts.evaluation.datasets import Dataset, Story
from narrative_chains.concepts.evaluation.recall import (
    Row,
    Verdicts,
    jaccard_distances,
    key,
    means_by,
    prompt_rows,
    theoretical_union,
)
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.judges import Case, Judge, LocalJudge

PARTS = ("prompts", "decomposition", "union", "sweep", "selection", "clauses", "baselines")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """What to measure.

    Attributes:
        parts: Some of `PARTS`.
        deltas: The distances at which the paper's selection clusters statements.
        lengths: The budgets of words for our generators and the baselines.
        ensemble: The prompts whose samples are pooled. By default the paper's best three.
        judged_samples: How many samples of a prompt are judged one by one.
        draws: Over how many draws the random baseline is averaged.
    """

    parts: Sequence[str] = PARTS
    deltas: Sequence[float] = (0.2, 0.4, 0.6, 0.8, 1.0)
    lengths: Sequence[int] = (150, 200)
    ensemble: Sequence[str] = ()
    judged_samples: int = 5
    draws: int = 3

    def __post_init__(self) -> None:
        if unknown := set(self.parts) - set(PARTS):
            raise InputError(f'unknown part "{min(unknown)}". Choose from: {", ".join(PARTS)}.')


def evaluate(
    dataset: Dataset, judge: Judge | None, encoders: Encoders, plan: Plan
) -> dict[str, Any]:
    """Measure the recall and yield of each method on a data set.

    Args:
        dataset: The stories with their gold concepts, and any samples and verdicts.
        judge: Decides what a list supports. Without one, only recorded verdicts are reported.
        encoders: The models that the methods use.
        plan: What to measure.

    Returns:
        What `concepts evaluate --json` prints.
    """
    ensemble = choose_prompts(dataset.samples, plan.ensemble) if dataset.samples else []
    recorded = [sample for sample in dataset.samples if key(sample) in dataset.verdicts]
    if not judge and not recorded:
        raise InputError(f"{dataset.name} has no recorded verdicts. Choose another --judge.")
    return {
        "data": dataset.name,
        "stories": len(dataset.stories),
        "gold_words": float(np.mean([count_words(story.gold) for story in dataset.stories])),
        "plan": asdict(replace(plan, ensemble=ensemble)),
        "recorded": _summary(recorded, dataset.verdicts, ensemble, []) if recorded else None,
        "judged": judge and _Evaluation(dataset, judge, encoders, plan, ensemble).run(),
    }


def resample(dataset: Dataset, asker: Asker, prompts: Sequence[str], count: int) -> Dataset:
    """Replace the recorded generations with a model's, by default for all seven strategies."""
    strategies = [load_strategy(name) for name in dict.fromkeys(prompts or built_in_strategies())]
    samples, notes = [], [f"The generations are by {asker.model.name}."]
    for story in dataset.stories:
        _log.info("Sampling %s", story.name)
        drawn, failures = draw_samples(story.name, story.text, asker, strategies, count=count)
        samples += drawn
        notes += [f"{story.name}: {failure}" for failure in failures]
    return replace(dataset, samples=samples, verdicts={}, notes=tuple(notes))


def _summary(
    samples: Sequence[Sample], verdicts: Verdicts, ensemble: Sequence[str], others: list[Row]
) -> dict[str, Any]:
    rows = prompt_rows(samples, verdicts)
    best = max(rows, key=lambda row: row.recall, default=None)
    if united := [sample for sample in samples if sample.prompt in ensemble]:
        rows.append(theoretical_union(united, verdicts))
    return {
        "best_prompt": best and best.method,
        "rows": [row.as_json(best) for row in rows + others],
        "jaccard": jaccard_distances(united, verdicts),
    }


@dataclass
class _Evaluation:
    dataset: Dataset
    judge: Judge
    encoders: Encoders
    plan: Plan
    ensemble: list[str]

    def run(self) -> dict[str, Any]:
        samples, parts = self.dataset.samples, self.plan.parts
        lacking = [story.name for story in self.dataset.stories if not self._samples(story)]
        if samples and lacking:
            raise InputError(f'the generations have no sample for the story "{lacking[0]}".')
        numbers = sorted({sample.sample for sample in samples})[: self.plan.judged_samples]
        singles = [sample for sample in samples if sample.sample in numbers]
        judged = singles if "prompts" in parts else []
        verdicts = self._judge_samples(judged, "single prompts")

        rows, notes = [], list(self.dataset.notes)
        if not samples:
            notes.append("There are no generations, so only methods without a model are measured.")
        elif "decomposition" in parts and not all(sample.response for sample in singles):
            notes.append("The generations lack the raw replies, so decomposition is not compared.")
        elif "decomposition" in parts:
            whole = [one.undecomposed() for one in singles if one.sample == numbers[0]]
            split = [one for one in singles if one.sample == numbers[0]]
            for label, group in (("decomposed", split), ("not decomposed", whole)):
                found = prompt_rows(group, self._judge_samples(group, label))
                rows += [
                    replace(row, method=f"{row.method}, first sample, {label}") for row in found
                ]
        rows += [self._row(*method) for method in self._methods()]
        return {
            "judge": self.judge.name,
            "agreement": self._agreement(verdicts),
            **_summary(judged, verdicts, self.ensemble, rows),
            "notes": notes,
        }

    def _methods(self) -> Iterator[tuple[str, float | None, list[Callable[[Story], list[str]]]]]:
        """Yield a name, its setting, and the ways to make a list whose results are averaged."""
        parts = set(self.plan.parts)
        if not self.dataset.samples:
            parts &= {"clauses", "baselines"}
        if "union" in parts:
            yield "empirical union", None, [self._union]
        for delta in self.plan.deltas if "sweep" in parts else ():
            yield "paper's selection", delta, [partial(self._deduplicated, delta=delta)]
        for length in self.plan.lengths:
            makers: dict[tuple[str, str], list[Callable[..., list[str]]]] = {
                ("selection", "ranked selection"): [self._ranked],
                ("clauses", "salient clauses"): [self._clauses],
                ("baselines", "first sentences"): [_first],
                ("baselines", "random sentences"): [
                    partial(_random, seed=seed) for seed in range(self.plan.draws)
                ],
            }
            for (part, name), ways in makers.items():
                if part in parts:
                    yield name, length, [partial(way, length=length) for way in ways]

    def _row(
        self, method: str, setting: float | None, ways: list[Callable[[Story], list[str]]]
    ) -> Row:
        _log.info("Judging %s%s", method, "" if setting is None else f" at {setting:g}")
        stories = self.dataset.stories
        cases = [Case(way(story), story.gold) for way in ways for story in stories]
        recalls = [float(np.mean(verdicts)) for verdicts in self.judge.supported(cases)]
        by_story = means_by([story.name for story in stories] * len(ways), recalls)
        words = float(np.mean([count_words(case.statements) for case in cases]))
        return Row(method, by_story, words, setting)

    def _judge_samples(self, samples: list[Sample], label: str) -> Verdicts:
        if not samples:
            return {}
        _log.info("Judging %d samples (%s)", len(samples), label)
        gold = {story.name: story.gold for story in self.dataset.stories}
        cases = [Case(sample.statements, gold[sample.story]) for sample in samples]
        return dict(zip(map(key, samples), self.judge.supported(cases), strict=True))

    def _agreement(self, verdicts: Verdicts) -> dict[str, Any]:
        agreement: dict[str, Any] = {}
        if isinstance(self.judge, LocalJudge):
            agreement["kappa_on_bats_story_left_out"] = self.judge.calibration["kappa"]
        if shared := [sample for sample in verdicts if sample in self.dataset.verdicts]:
            ours, theirs = (
                np.concatenate([source[sample] for sample in shared])
                for source in (verdicts, self.dataset.verdicts)
            )
            agreement |= {"kappa_here": kappa(ours, theirs), "verdicts_here": len(ours)}
        return agreement

    def _samples(self, story: Story) -> list[Sample]:
        samples = (sample for sample in self.dataset.samples if sample.story == story.name)
        return [sample for sample in samples if sample.prompt in self.ensemble]

    def _union(self, story: Story) -> list[str]:
        return [text for sample in self._samples(story) for text in sample.statements]

    def _deduplicated(self, story: Story, delta: float) -> list[str]:
        return deduplicate(self._union(story), self.encoders.sentences, delta)

    def _ranked(self, story: Story, length: int) -> list[str]:
        selector = Selector(story.text, self._samples(story), self.encoders)
        return [concept.text for concept in selector.ranked(length)]

    def _clauses(self, story: Story, length: int) -> list[str]:
        concepts = salient_concepts(Grounding(story.text, self.encoders), length)
        return [concept.text for concept in concepts]


def _first(story: Story, length: int) -> list[str]:
    return first_sentences(story.text, length)


def _random(story: Story, length: int, seed: int) -> list[str]:
    return random_sentences(story.text, length, seed)
