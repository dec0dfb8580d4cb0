"""Measure the scorer of retellings on the model-labelled cases in concept_cases/.

python benchmarks/concepts_scorer.py test
python benchmarks/concepts_scorer.py dev [--errors]
python benchmarks/concepts_scorer.py speed
"""

import argparse
import json
import time
from pathlib import Path
from statistics import median

from narrative_chains.concepts import Checklist, Retelling, score
from narrative_chains.concepts.checklists.checklist import count_words
from narrative_chains.concepts.evaluation.coded_retellings import (
    CodedRetelling,
    code_agreement,
    read_coded_retellings,
)
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.results import RetellingScore
from narrative_chains.concepts.scoring.retellings import Utterance

CASES = Path(__file__).with_name("concept_cases")
_TIMED_WORDS, _TIMED_CONCEPTS, _TIMED_RUNS = 200, 20, 3


def measure_speed(cases: list[CodedRetelling], runs: int = _TIMED_RUNS) -> dict[str, float]:
    """Time 200 words against 20 concepts, with the models loaded and none of their results kept.

    The speakers are healthy ones, whose paraphrases need the most of the coder.
    """
    healthy = [coded for coded in cases if coded.speaker == "healthy"]
    concepts = [concept for coded in healthy for concept in coded.checklist.concepts]
    utterances: list[Utterance] = []
    for utterance in (one for coded in healthy for one in coded.retelling.utterances):
        if (words := count_words(one.written for one in utterances)) >= _TIMED_WORDS:
            break
        utterances.append(utterance)
    score(healthy[-1].checklist, [healthy[-1].retelling])  # loads the models
    times = []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        score(Checklist(tuple(concepts[:_TIMED_CONCEPTS])), [Retelling("timed", tuple(utterances))])
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
    wall, cpu = (round(median(column), 2) for column in zip(*times, strict=True))
    return {"words": words, "seconds": wall, "cpu_seconds": cpu}


def print_errors(coded: CodedRetelling, result: RetellingScore) -> None:
    for label, suggestion in zip(coded.labels, result.concepts, strict=True):
        if suggestion.code != label.code:
            said = " ".join(coded.retelling.utterances[place].written for place in label.utterances)
            print(f"{label.code} as {suggestion.code}: {suggestion.text} <- {said}")
            if suggestion.present:
                marks = ", ".join(f"{one.mark} {one.words or ''}" for one in suggestion.elements)
                print(f"    {suggestion.evidence}: {marks}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["train", "dev", "test", "speed"])
    parser.add_argument("--errors", action="store_true", help="list the wrong codes")
    arguments = parser.parse_args()
    if arguments.what == "speed":
        print(json.dumps(measure_speed(read_coded_retellings(CASES / "dev"))))
        return
    if arguments.errors and arguments.what == "test":
        parser.error("the errors on the test stories stay unread, so that those remain a test")
    cases, encoders = read_coded_retellings(CASES / arguments.what), Encoders.on_disk()
    results = [score(coded.checklist, [coded.retelling], encoders)[0] for coded in cases]
    if arguments.errors:
        for coded, result in zip(cases, results, strict=True):
            print_errors(coded, result)
    print(json.dumps(code_agreement(cases, results), indent=2))


if __name__ == "__main__":
    main()
