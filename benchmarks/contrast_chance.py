"""How often a contrast finds what is not there: python benchmarks/contrast_chance.py STORE

Each trial deals the store's documents out to sides at random, gives them random years, or swaps
women and men in a random half of them. It prints a line of JSON for each design, with the
percentage of trials that have a finding, and of single differences whose interval leaves out 0.
The first should be at most 5, and the second near it.
"""

import argparse
import json
from dataclasses import replace

import numpy as np

from extraction.store import ChainStore
from narrative_chains.corpus.contrast.counting import Counts, count_persons, take_sides
from narrative_chains.corpus.contrast.measures import Rates
from narrative_chains.corpus.contrast.resampling import Resampler
from narrative_chains.corpus.contrast.results import Difference
from narrative_chains.corpus.contrast.sides import GENDERS, NO_SIDE, Sides
from narrative_chains.corpus.contrast.verbs import typical_verbs
from narrative_chains.corpus.database import Database

# The documents on each side, as shares of the store.
DESIGNS = {
    "halves": [0.5, 0.5],
    "one_to_nine": [0.1, 0.9],
    "two_tenths": [0.1, 0.1],
    "quarters": [0.25] * 4,
    "years": [0.25] * 4,
    "gender": [],
}


def trial(
    design: str, database: Database, counts: Counts, resampler: Resampler, seed: int
) -> tuple[list[Difference], list[Difference]]:
    """Return the differences in rates, and in verbs, of one contrast between random sides."""
    random = np.random.default_rng(seed)
    shares = DESIGNS[design]
    draws = (random.permutation(counts.units.max() + 1) / (counts.units.max() + 1))[counts.units]
    if design == "gender":
        is_swapped = random.random(counts.units.max() + 1)[counts.units] < 0.5
        swapped = {
            name: np.where(is_swapped[:, None], values[:, [1, 0, 2]], values)
            for name, values in counts.by_gender.items()
        }
        sides, counts = Sides(design, "gender", GENDERS), replace(counts, by_gender=swapped)
        database.put("swapped", doc=np.flatnonzero(is_swapped))
        take_sides(database, sides, resampler.pools)
        database.run(
            """CREATE OR REPLACE TEMP VIEW deeds AS SELECT *,
                if(doc IN (FROM swapped), 1 - enum_code(gender), enum_code(gender)) AS party
            FROM all_deeds JOIN sides USING (doc)"""
        )
    else:
        chosen = np.cumsum(shares).searchsorted(draws, "right")
        names, chosen = list("abcd"[: len(shares)]), np.where(chosen < len(shares), chosen, NO_SIDE)
        sides = Sides(design, "trend" if design == "years" else "labels", names, chosen, draws)
        take_sides(database, sides, resampler.pools)
    rates = Rates(counts, sides, resampler)
    by_side = [rates.trends()] if design == "years" else rates.differences()
    verbs = typical_verbs(database, resampler, len(sides.names), top=1, examples=0)
    return (
        [difference for side in by_side for difference in side.values()],
        [entry.verb.difference for entries in verbs.values() for entry in entries],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=ChainStore)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--designs", nargs="+", choices=DESIGNS, default=list(DESIGNS))
    options = parser.parse_args()
    with Database(options.store) as database:
        counts = count_persons(database, real=False)
        resampler = Resampler(counts.units)
        for design in options.designs:
            trials = [trial(design, database, counts, resampler, n) for n in range(options.trials)]
            # [trials, 2] whether a rate is a finding, and whether a verb is
            found = np.array([[any(d.is_finding for d in part) for part in one] for one in trials])
            intervals = [each.interval for rates, _ in trials for each in rates if each.interval]
            shares = {
                "finding": found.any(axis=1).mean(),
                "in_rates": found[:, 0].mean(),
                "in_verbs": found[:, 1].mean(),
                "interval_without_0": np.mean([low > 0 or high < 0 for low, high in intervals]),
            }
            percentages = {name: round(100 * share, 1) for name, share in shares.items()}
            print(json.dumps({"design": design, "trials": len(trials)} | percentages), flush=True)


if __name__ == "__main__":
    main()
