"""Fit the scorer of retellings, on the model-labelled cases in benchmarks/concept_cases.

python scripts/fit_scorer.py                  fit on train and dev, and replace the shipped weights
python scripts/fit_scorer.py --trial --out F  fit on train alone into F, and report on dev
python scripts/fit_scorer.py --prose DATA/concepts/content_units
                                              set the few weights for prose on the dev half of those
"""

import argparse
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression

from extraction.files import write_json
from extraction.progress import progress
from narrative_chains.concepts import Checklist, Concept, Retelling
from narrative_chains.concepts.evaluation.coded_retellings import (
    CodedRetelling,
    code_agreement,
    read_coded_retellings,
)
from narrative_chains.concepts.evaluation.content_units import read_content_units
from narrative_chains.concepts.scoring.codes import code_concepts
from narrative_chains.concepts.scoring.elements import coder, network, prose
from narrative_chains.concepts.scoring.elements.attempts import Search
from narrative_chains.concepts.scoring.elements.expected import expected_concepts
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.results import RetellingScore
from scorer_training.networks import example_of, fit_networks
from scorer_training.tuning import lessons_in, tune

CASES = Path(__file__).parents[1] / "benchmarks" / "concept_cases"

_expected = cache(expected_concepts)


def search_of(checklist: Checklist, retelling: Retelling, encoders: Encoders) -> Search:
    concepts = _expected(checklist.concepts)
    return Search(Heard(retelling, concepts), concepts, encoders.small)


def fit(cases: Sequence[CodedRetelling], encoders: Encoders, out: Path) -> None:
    """Write the networks, and the coder that is tuned on what they would ask."""
    examples = [
        example_of(search_of(one.checklist, one.retelling, encoders), one.labels)
        for one in progress(cases, "Reading")
    ]
    networks = fit_networks(examples)
    lessons = [lesson for one in examples for lesson in lessons_in(one)]
    tuned = tune(lessons, encoders.coder.name)
    network.save_networks(networks, out / network.WEIGHTS.name)
    save_file({key: one.astype(np.float16) for key, one in tuned.items()}, out / coder.WEIGHTS.name)


def agreement_of(folder: Path, cases: Sequence[CodedRetelling]) -> dict[str, Any]:
    """Measure the weights that `fit` wrote to a folder."""
    encoders, networks = Encoders(), network.load_networks(folder / network.WEIGHTS.name)
    encoders.coder = coder.Coder(encoders.coder.name, folder=folder)
    results = []
    for one in progress(cases, "Scoring"):
        scores = code_concepts(_expected(one.checklist.concepts), one.retelling, encoders, networks)
        results.append(RetellingScore(one.retelling, scores))
    return code_agreement(cases, results)


def fit_prose(folder: Path, encoders: Encoders) -> dict[str, float]:
    """Fit the logistic regression of prose.py on people's labels, ten summaries for each list."""
    rows, labels = [], []
    for summary in progress(read_content_units(folder, "dev", per_list=10), "Reading"):
        checklist = Checklist(tuple(map(Concept, summary.statements)))
        search = search_of(checklist, Retelling.from_text(summary.text), encoders)
        rows += [one.features for one in prose.excerpts_of(search, encoders.entailment)]
        labels += summary.present
    model = LogisticRegression(C=10, fit_intercept=False)
    model.fit([list(row.values()) for row in rows], labels)
    return dict(zip(rows[0], model.coef_[0].round(3).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--prose", type=Path, metavar="FOLDER")
    parser.add_argument("--trial", action="store_true")
    parser.add_argument("--cases", type=Path, default=CASES, help="with the folders train and dev")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    if options.trial and not options.out:
        parser.error("--trial needs --out, so that the shipped weights stay")
    encoders, out = Encoders.on_disk(), options.out or network.WEIGHTS.parent
    out.mkdir(parents=True, exist_ok=True)
    if options.prose:
        write_json(out / prose.WEIGHTS.name, fit_prose(options.prose, encoders))
        return
    train, dev = (read_coded_retellings(options.cases / split) for split in ("train", "dev"))
    fit(train if options.trial else train + dev, encoders, out)
    if options.trial:
        print(json.dumps(agreement_of(out, dev), indent=2))


if __name__ == "__main__":
    main()
