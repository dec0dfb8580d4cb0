import random
from dataclasses import replace

import numpy as np
import pytest

from narrative_chains.corpus import contrast_by, database
from narrative_chains.corpus.contrast.counting import Counts
from narrative_chains.corpus.contrast.measures import Rates
from narrative_chains.corpus.contrast.resampling import Resampler
from narrative_chains.corpus.contrast.sides import Sides

from .scripts import TALES, scripted, store_of, with_columns, with_genders

YEARS = range(1800, 1860)


def tale(number, chance):
    """Anna weeps and Tom rides. Tom speaks more, and Anna the more the later the tale."""
    lines = ["Anna weep _", "Tom ride _", "Child sing _"]
    for _ in range(chance.randrange(10, 30)):
        actor, other = chance.sample(["Anna", "Tom"], 2)
        speaker = "Anna" if chance.random() < 0.02 + number / 120 else "Tom"
        lines += [
            f"{actor} verb{chance.randrange(5)} {other}",
            f"{speaker}: rain#{len(lines)} fall _",
        ]
    return with_genders(scripted(f"tale {number}", ";".join(lines)))


@pytest.fixture(scope="module")
def stories():
    chance = random.Random(0)
    return [tale(number, chance) for number in range(len(YEARS))]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, stories):
    folder = store_of(tmp_path_factory.mktemp("contrast"), stories, in_a_shard=25)
    eras = ["early"] * 27 + ["Early", "", ""] + ["late"] * 30
    return with_columns(folder, year=YEARS, era=eras, shelf=["a", "b", "c"] * 20)


def test_the_figures_are_those_that_one_counts_by_hand(tmp_path):
    store = store_of(
        tmp_path / "store", [with_genders(scripted("hood", TALES["hood"] + "; Owl hoot _"))]
    )
    contrast = contrast_by(store, "gender")
    women, men = contrast.sides
    keys = "characters", "mentions", "acts", "acted_on", "words_spoken"
    assert [[side.counts[key] for key in keys] for side in (women, men)] == [
        [2, 9, 5, 3, 3],
        [2, 7, 5, 2, 3],
    ]
    assert women.rates["mention_share"].value == pytest.approx(100 * 9 / 16)
    assert women.rates["agency"].value == pytest.approx(100 * 5 / 8)
    assert contrast.unclassified["mentions"] == pytest.approx(100 / 17, abs=0.01)
    assert [entry.name for entry in contrast.unclassified_names] == ["Owl"]
    assert women.rates["agency"].interval is None and not contrast.findings
    assert contrast_by(store, "gender", real=True).sides[0].counts["acts"] == 4


def test_a_planted_difference_of_gender_is_found_and_no_other(corpus, answer):
    contrast = answer("contrast", corpus, "--by", "gender")
    women, men = contrast["sides"]
    found = {key for key, difference in women["differences"].items() if difference["is_finding"]}
    assert found == {"speech_share", "words_spoken"} and len(contrast["findings"]) == 2
    low, high = women["rates"]["speech_share"]["interval"]
    assert 18 < low < 26.6 < high < 36
    for side, verb, name in ((women, "weep", "Anna"), (men, "ride", "Tom")):
        assert [each["verb"] for each in side["does"] if each["difference"]["is_finding"]] == [verb]
        assert [each["sentence"] for each in side["does"][0]["examples"]] == [f"{name} {verb}."] * 5
        assert {speech["speaker"] for speech in side["speeches"]} == {name}


def test_labels_are_compared_and_those_without_one_are_counted(corpus):
    contrast = contrast_by(corpus, "Era")
    early, late = contrast.sides
    assert (early.name, early.counts["documents"], late.counts["documents"]) == ("early", 28, 30)
    assert [key for key, each in late.differences.items() if each.is_finding] == ["female_speech"]
    assert contrast.unclassified["documents"] == pytest.approx(100 * 2 / 60, abs=0.01)
    assert not contrast_by(corpus, "shelf").findings


def test_a_number_gives_a_trend_and_a_plot(corpus, answer, tmp_path):
    contrast = answer("contrast", corpus, "--by", "year", "--plot", tmp_path / "trend.png")
    trend = contrast["trends"]["female_speech"]
    low, high = trend["interval"]
    assert trend["step"] == 10 and low < 100 * 10 / 120 < high
    [finding] = contrast["findings"]
    assert "spoken (%) rises" in finding and "each 10 of year" in finding
    assert [side["name"] for side in contrast["sides"]][::5] == ["1800 to 1809", "1850 to 1859"]
    assert (tmp_path / "trend.png").read_bytes().startswith(b"\x89PNG")


def test_chapters_of_a_book_and_copies_of_a_text_are_drawn_together(stories, tmp_path):
    def width(name, some):
        contrast = contrast_by(store_of(tmp_path / name, some, in_a_shard=60), "gender", examples=0)
        low, high = contrast.sides[0].rates["speech_share"].interval
        return contrast.unit, contrast.unit_count, high - low

    alone = width("alone", stories[::6])
    copies = width(
        "copies", [replace(s, doc_id=f"{s.doc_id}{n}") for s in stories[::6] for n in "abc"]
    )
    books = width("books", [replace(s, group=f"book {n // 10}") for n, s in enumerate(stories)])
    assert copies == pytest.approx(alone, abs=0.01)
    assert books[:2] == ("book", 6) and books[2] > 2 * width("chapters", stories)[2]


def test_a_refrain_is_not_typical(stories, tmp_path):
    song = with_genders(scripted("song", "Anna hum _;" * 100))
    women, _ = contrast_by(store_of(tmp_path / "s", [*stories, song], in_a_shard=70)).sides
    assert [each.verb for each in women.does if each.difference.is_finding] == ["weep"]
    assert [(each.verb, each.count) for each in women.does[:1]] == [("weep", 60)]


def test_shuffled_labels_seldom_give_a_finding():
    """Documents differ in length and in their rates, as real ones do."""
    chance, size, trials = np.random.default_rng(0), 80, 200
    mentions = chance.lognormal(4, 0.8, (size, 3)).round() + 1
    by_gender = {"characters": np.ones((size, 3)), "mentions": mentions}
    for name, rate in {"acts": 0.7, "acted_on": 0.2, "words_spoken": 2}.items():
        by_gender[name] = chance.poisson(mentions * rate * chance.lognormal(0, 0.3, (size, 1)))
    counts = Counts("document", np.arange(size), 10 * mentions.sum(axis=1), by_gender)
    resampler, findings, misses = Resampler(counts.units), 0, []
    for _ in range(trials):
        sides = Sides("label", "labels", ["a", "b"], chance.permutation(size) % 2)
        differences = Rates(counts, sides, resampler).differences()[0].values()
        findings += any(each.is_finding for each in differences)
        misses += [each.interval[0] > 0 or each.interval[1] < 0 for each in differences]
    assert 0.01 <= findings / trials <= 0.08 and 0.02 < np.mean(misses) < 0.08


def test_the_size_of_a_block_changes_nothing(corpus, monkeypatch):
    whole = contrast_by(corpus, "era")
    monkeypatch.setattr(database, "_EVENTS_IN_A_BLOCK", 1)
    assert contrast_by(corpus, "era") == whole


def test_too_few_documents_give_figures_and_no_verdict(corpus, command):
    result = command("contrast", corpus, "--by", "gender", "--where", "year<1803")
    assert "too few documents to tell" in result.stdout and "an interval needs 5" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--by", "genre"], 'no column "genre". It has: doc_id, group, year, era, shelf'),
        (["--by", "era", "--where", "era=late"], "needs two sides"),
        (["--by", "year", "--plot", "trend.gif"], "must end in .png"),
    ],
)
def test_a_bad_contrast_is_refused(corpus, refusal, options, cause):
    assert cause in refusal("contrast", corpus, *options)


def test_a_store_without_genders_says_so(tales, refusal):
    assert "is on any side of gender" in refusal("contrast", tales, "--by", "gender")
