"""Fit the weights that tell real events from states and habits.

python scripts/fit_realis.py DATA/events/litbank/train --quality accurate
"""

import argparse
import json
import math
from collections import Counter
from collections.abc import Iterable, Set
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from extraction.analysis import Analysis
from extraction.coref.builtin import QUALITIES
from extraction.extractor import Extractor
from extraction.progress import progress
from extraction.scoring.litbank import read_events
from extraction.weights import FOLDER

# F1 is highest where an event counts as real from about half the best F1 on.
THRESHOLD = 0.38
FEWEST_EXAMPLES = 3  # of a feature, such as a verb
# The states are many beside the examples. Scaling them down penalises their weights more.
STATE_SCALE = 0.07


def fit(passages: Iterable[tuple[Analysis, Set[int]]]) -> dict[str, Any]:
    """Return weights whose sum is positive for a real event.

    Args:
        passages: Each with the character offsets at which its real events start.
    """
    features, states, labels = [], [], []
    for analysis, real_starts in passages:
        verb_states = analysis.verb_states
        for position, values in enumerate(analysis.realis_features):
            if values is not None:
                features.append(values)
                states.append(np.zeros(0) if verb_states is None else verb_states[position])
                labels.append(analysis.parse.starts[analysis.clauses[position].verb] in real_starts)

    counts = Counter(name for values in features for name in values)
    vectoriser = DictVectorizer(sparse=False)
    inputs = vectoriser.fit_transform(
        {name: value for name, value in values.items() if counts[name] >= FEWEST_EXAMPLES}
        for values in features
    )
    model = LogisticRegression(solver="liblinear", fit_intercept=False)
    model.fit(np.hstack([inputs, STATE_SCALE * np.array(states)]), labels)
    of_features, of_states = np.split(model.coef_[0], [inputs.shape[1]])
    of_features[vectoriser.vocabulary_["bias"]] -= math.log(THRESHOLD / (1 - THRESHOLD))
    return {
        "features": dict(
            zip(vectoriser.feature_names_, of_features.round(2).tolist(), strict=True)
        ),
        "states": (STATE_SCALE * of_states).round(4).tolist(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="LitBank's events, one .tsv a passage")
    parser.add_argument("--quality", choices=QUALITIES, default="fast")
    parser.add_argument("--out", type=Path, default=FOLDER)
    options = parser.parse_args()
    extractor = Extractor("en", quality=options.quality)
    labelled = map(read_events, progress(sorted(options.folder.glob("*.tsv")), "Reading"))
    model = fit((extractor.analyse(text), real_starts) for text, real_starts in labelled)
    (options.out / f"realis_{options.quality}.json").write_text(
        json.dumps(model, indent=0) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
