"""Measure the local judge, and the scorer's AC, against distorted claims and people's labels.

python benchmarks/concepts_judge.py distortions [--split dev]
python benchmarks/concepts_judge.py content-units FOLDER [--split dev] [--per-list 25] [--judge]
"""

import argparse
import csv
import json
import random
from pathlib import Path
from typing import Any

from narrative_chains.concepts import Checklist, Concept, Retelling, score
from narrative_chains.concepts.evaluation.agreement import agreement
from narrative_chains.concepts.evaluation.content_units import LabelledSummary, read_content_units
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.judges import Case, LocalJudge
from narrative_chains.concepts.scoring.texts import sentences

DISTORTIONS = Path(__file__).with_name("concept_cases") / "distortions.csv"


def shuffled(statement: str) -> str:
    """Return the statement with its words in another order, which is always the same one."""
    words = statement.rstrip(".").replace(",", "").split()
    mixed, chance = words, random.Random(statement)
    while list(map(str.lower, mixed)) == list(map(str.lower, words)):
        mixed = chance.sample(words, len(words))
    return " ".join(mixed) + "."


def distorted_cases(split: str) -> dict[str, list[Case]]:
    """Return the cases of each kind. Only the "faithful" ones support their claim."""
    with DISTORTIONS.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row.pop("split") == split]
    cases: dict[str, list[Case]] = {}
    for row in rows:
        claim = row.pop("claim")
        row |= {"shuffled": shuffled(claim), "shuffled paraphrase": shuffled(row["faithful"])}
        for kind, text in row.items():
            cases.setdefault(kind, []).append(Case(text.split(". "), [claim]))
    return cases


def measure_distortions(judge: LocalJudge, split: str) -> dict[str, str]:
    accepted = {}
    for kind, cases in distorted_cases(split).items():
        verdicts = [verdict for [verdict] in judge.supported(cases)]
        accepted[kind] = f"{sum(verdicts)} of {len(verdicts)} accepted"
    return accepted


def measure_content_units(
    summaries: list[LabelledSummary], encoders: Encoders, by_judge: bool
) -> dict[str, Any]:
    verdicts: list[bool] = []
    for summary in summaries:
        if by_judge:
            case = Case([one.text for one in sentences(summary.text)], summary.statements)
            verdicts += LocalJudge(encoders).supported([case])[0]
        else:
            checklist = Checklist(tuple(map(Concept, summary.statements)))
            [result] = score(checklist, [Retelling.from_text(summary.text)], encoders)
            verdicts += [concept.code == "AC" for concept in result.concepts]
    labels = [label for summary in summaries for label in summary.present]
    sources = [summary.source for summary in summaries for _ in summary.present]
    return agreement(labels, verdicts, sources)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["distortions", "content-units"])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--per-list", type=int, default=1, help="summaries for each list")
    parser.add_argument("--judge", action="store_true", help="the judge in the scorer's place")
    arguments = parser.parse_args()
    if arguments.what != "distortions" and not arguments.folder:
        parser.error(f"{arguments.what} needs the folder of its data")

    encoders = Encoders.on_disk()
    results: dict[str, Any]
    if arguments.what == "distortions":
        results = measure_distortions(LocalJudge(encoders), arguments.split)
    else:
        summaries = read_content_units(arguments.folder, arguments.split, arguments.per_list)
        results = measure_content_units(summaries, encoders, arguments.judge)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
