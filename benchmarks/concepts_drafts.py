"""Count the drafted concepts that are false or usable, and the turning points that they cover.

python benchmarks/concepts_drafts.py test [--bats FOLDER] [--quality fast] [--drafts FILE]

draft_stories/README.md describes the stories and the labels.
"""

import argparse
import hashlib
import json
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from narrative_chains.concepts import Retelling, generate, read_checklist, score
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.judges import Case, LocalJudge

FOLDER = Path(__file__).with_name("draft_stories")
BATS_STORIES = {
    "dev": ("AuntMother", "Ferguson", "MarcusYam", "NaomiDeLaRosa"),
    "test": ("NoHandbook", "RobinSteinberg", "Sept11", "SylviaEarle"),
}
UNLABELLED = "unlabelled"


def key_of(story: str, concept: str) -> str:
    """Return what a concept's label is filed under. BATS's sentences are not ours to publish."""
    return hashlib.sha256(f"{story}\n{concept}".encode()).hexdigest()[:10]


def count_labels(drafts: dict[str, list[str]], show: bool) -> Counter[str]:
    """Count the labels of the drafts' concepts. With `show`, print each concept with its own."""
    keys_by_label = yaml.safe_load((FOLDER / "labels.yaml").read_text(encoding="utf-8"))
    label_of = {key: label for label, keys in keys_by_label.items() for key in keys.split()}
    counts: Counter[str] = Counter()
    for story, concepts in drafts.items():
        for concept in concepts:
            key = key_of(story, concept)
            label = label_of.get(key, UNLABELLED)
            counts[label] += 1
            if show or label == UNLABELLED:
                print(f"{key} {label:10} {story}: {concept}")
    return counts


def count_covered(drafts: dict[str, list[str]], stories: dict[str, Any]) -> dict[str, str]:
    """Count the turning points and the endings that the local judge finds in the drafts."""
    cases = [
        Case(drafts[name], [*story["turning_points"], story["ending"]])
        for name, story in stories.items()
    ]
    verdicts = LocalJudge(Encoders.on_disk()).supported(cases)
    points = [verdict for story in verdicts for verdict in story[:-1]]
    return {
        "turning_points": f"{sum(points)} of {len(points)}",
        "endings": f"{sum(story[-1] for story in verdicts)} of {len(verdicts)}",
    }


def share_held(drafts: dict[str, list[str]], bats: Path) -> dict[str, float]:
    """Score each draft as a retelling against its clinical checklist. Return means over stories."""
    encoders, shares = Encoders.on_disk(), []
    for name, concepts in drafts.items():
        checklist = read_checklist(bats / "gold" / f"{name}.json")
        [result] = score(checklist, [Retelling.from_text("\n".join(concepts))], encoders)
        held = [(one.code == "AC", one.code != "AB") for one in result.concepts]
        shares.append(np.mean(held, axis=0))
    return dict(zip(("AC", "attempted"), np.mean(shares, axis=0).round(2).tolist(), strict=True))


def main() -> None:
    """Print the counts as JSON, after the concepts that have no label yet."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=BATS_STORIES)
    parser.add_argument("--bats", type=Path, help="The BATS folder, to add four of its stories.")
    parser.add_argument("--quality", default="accurate")
    parser.add_argument("--drafts", type=Path, help="JSON: another version's concepts by story.")
    parser.add_argument("--show", action="store_true", help="Print every concept with its label.")
    options = parser.parse_args()

    plain = yaml.safe_load((FOLDER / f"{options.split}.yaml").read_text(encoding="utf-8"))
    texts = {name: story["story"] for name, story in plain.items()}
    bats = BATS_STORIES[options.split] if options.bats else ()
    for name in bats:
        texts[name] = (options.bats / "stories" / f"{name}.txt").read_text(encoding="utf-8")
    if options.drafts:
        drafts = json.loads(options.drafts.read_text(encoding="utf-8"))
    else:
        drafts = {
            name: generate(text, quality=options.quality).texts for name, text in texts.items()
        }

    counts = {
        "plain": count_labels({name: drafts[name] for name in plain}, options.show),
        "bats": count_labels({name: drafts[name] for name in bats}, options.show),
    }
    held = {"held": share_held({name: drafts[name] for name in bats}, options.bats)} if bats else {}
    print(json.dumps(counts | count_covered(drafts, plain) | held, indent=2))


if __name__ == "__main__":
    main()
