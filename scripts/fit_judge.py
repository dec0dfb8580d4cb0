"""Fit the local judge's weights on recorded verdicts, and print how well it agrees with them.

python scripts/fit_judge.py DATA/concepts/bats
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from extraction.files import write_json
from narrative_chains.concepts.evaluation.agreement import calibrate
from narrative_chains.concepts.evaluation.datasets import read_dataset
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.judges import CALIBRATION, LocalJudge

_SAMPLES_OF_A_PROMPT = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, default=CALIBRATION.parent)
    options = parser.parse_args()
    dataset = read_dataset(options.folder)
    samples = [one for one in dataset.samples if one.sample < _SAMPLES_OF_A_PROMPT]
    fitted = calibrate(LocalJudge(Encoders.on_disk()), replace(dataset, samples=samples))
    write_json(options.out / CALIBRATION.name, fitted)
    print(json.dumps(fitted, indent=2))


if __name__ == "__main__":
    main()
