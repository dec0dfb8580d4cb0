from collections import Counter
from dataclasses import replace

import pytest

from extraction.errors import InputError
from narrative_chains.corpus.audit import count_audit, draw_sample


@pytest.fixture(scope="module")
def store(tmp_path_factory, write_store, scripted_stories):
    """Two documents, of 60 events and of 6."""
    long, short = (replace(one, text="word " * 200, characters=()) for one in scripted_stories[:2])
    stories = [long, replace(short, events=short.events[:6], chains=())]
    return write_store(tmp_path_factory.mktemp("audit"), stories)


def test_a_seed_decides_the_sample_and_every_event_has_the_same_chance(store):
    assert draw_sample(store, "events", 10, seed=0) == draw_sample(store, "events", 10, seed=0)
    samples = [draw_sample(store, "events", 11, seed).items for seed in range(60)]
    assert all(len(set(items)) == 11 for items in samples) and len(set(samples)) == 60
    assert (
        40 < Counter(item.doc_id for items in samples for item in items)["story-1"] < 80
    )  # of 660
    assert len(draw_sample(store, "events", 1000).items) == 66


def test_the_figures_of_a_worked_example(store):
    sample = draw_sample(store, "events", 50, seed=7)
    # Both find 20 right and 15 wrong: they agree on 0.7, where chance gives 0.5.
    first = [True] * 25 + [False] * 25
    second = [True] * 20 + [False] * 5 + [True] * 10 + [False] * 15
    audit = count_audit(sample, {"A": first, "B": second})
    assert audit.kappa == pytest.approx(0.4)
    assert audit.accuracies["B"] == pytest.approx((30, 60, 46.2, 72.4), abs=0.05)
    assert "50 of the 66 events in 2 documents at random (seed 7)" in audit.sentence
    assert "60% (95% Wilson interval 46–72%)" in audit.sentence and "κ was 0.40" in audit.sentence


def test_a_sample_without_errors_still_has_an_interval_and_no_kappa(store):
    audit = count_audit(draw_sample(store, "events", 20), dict.fromkeys("AB", (True,) * 20))
    assert (round(audit.accuracies["A"].low), audit.kappa) == (84, None)


def test_an_unfinished_audit_is_not_counted(store):
    with pytest.raises(InputError, match="all 20 verdicts"):
        count_audit(draw_sample(store, "events", 20), {"A": [True] * 19})
