"""Compare the checklists that `concepts derive` builds with BATS's clinical ones.

python benchmarks/concepts_derive.py test BATS [--quality fast] [--show]

The retellings in healthy_retellings.yaml are model-written. Recall is by the local judge.
"""

import argparse
import json
from pathlib import Path
from statistics import mean

import yaml
from concepts_drafts import BATS_STORIES

from narrative_chains.concepts import Retelling, derive, generate
from narrative_chains.concepts.checklists.checklist import count_words
from narrative_chains.concepts.evaluation.datasets import read_dataset
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.judges import Case, LocalJudge

RETELLINGS = Path(__file__).with_name("healthy_retellings.yaml")


def main() -> None:
    """Print each list's recall and words as JSON, by story and as a mean."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=BATS_STORIES)
    parser.add_argument("bats", type=Path, help="The BATS folder.")
    parser.add_argument("--quality", default="accurate")
    parser.add_argument("--show", action="store_true", help="Print the derived concepts.")
    options = parser.parse_args()

    told = yaml.safe_load(RETELLINGS.read_text(encoding="utf-8"))
    judge = LocalJudge(Encoders.on_disk())
    results: dict[str, dict[str, dict[str, float]]] = {"derived": {}, "one speaker": {}}
    for story in read_dataset(options.bats).stories:
        if story.name not in BATS_STORIES[options.split]:
            continue
        texts = told[story.name]
        retellings = [Retelling.from_text(text, str(number)) for number, text in enumerate(texts)]
        derived = derive(retellings, quality=options.quality).checklist
        lists = {"derived": derived, "one speaker": generate(texts[0], quality=options.quality)}
        for method, checklist in lists.items():
            [verdicts] = judge.supported([Case(checklist.texts, story.gold)])
            figures = {"recall": mean(map(float, verdicts)), "words": count_words(checklist.texts)}
            results[method][story.name] = figures
        for concept in derived.concepts if options.show else ():
            wordings = " | ".join(" / ".join(one.wordings) for one in concept.essentials)
            print(f"{story.name} {concept.support:.2f} {wordings}", flush=True)
    for by_story in results.values():
        rows = list(by_story.values())
        by_story["mean"] = {name: mean(row[name] for row in rows) for name in ("recall", "words")}
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
