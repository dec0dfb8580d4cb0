"""Discourse measures on worked examples, and a patient's progress."""

import json
from dataclasses import replace

import pytest

from extraction.documents.tables import read_table
from extraction.errors import InputError
from narrative_chains.concepts import (
    Retelling,
    discourse_measures,
    progress,
    read_lexicon,
    read_norms,
    read_retelling,
    read_scores,
    save_scores,
    save_summary,
    with_lexicon,
)
from narrative_chains.concepts.scoring.discourse import core_lexicon, core_words, mattr
from narrative_chains.concepts.scoring.score_files import all_measures

from .constructed import MARKUP, TEXTS, scored

# The worked example of docs/assessment.md.
CHAT = """*INV:\ttell me the story .
*PAR:\t&-um the boy [/] boy kicked the bawl [: ball] . \x150_10000\x15
*PAR:\tit broke the &+w window . \x1510000_15000\x15
*PAR:\tthe man didn't like it and he looked out of the window . \x1515000_30000\x15
"""
LEXICON = ["ball", "break", "dad/man", "lamp", "not"]
# The two windows of 20 words have 15 different ones each.
MEASURES = {
    "words": 21,
    "words_per_minute": 42,
    "utterance_length": 7,
    "mattr": 0.75,
    "core_lexicon": 0.8,
}


@pytest.fixture
def retelling(saved):
    return with_lexicon([read_retelling(saved("a.cha", CHAT))], LEXICON)[0]


def test_the_worked_example(retelling):
    assert discourse_measures(retelling) == MEASURES
    assert [word for word, is_said in core_words(retelling).items() if not is_said] == ["lamp"]


def test_mattr_is_the_mean_ratio_of_all_windows():
    assert mattr("a b a c c".split(), window=3) == round((2 + 3 + 2) / 9, 3)
    assert mattr("a b a".split(), window=3) == 0.667
    assert mattr("a b".split(), window=3) is None


def test_silence_has_no_words_and_a_table_of_codes_has_no_count(saved, tmp_path):
    save_scores(tmp_path / "a.json", [scored("a", "AB AB AB", said=(), duration=9)])
    [silent] = read_scores(tmp_path / "a.json")
    assert list(discourse_measures(silent.retelling).values()) == [0, 0, None, None, None]
    [typed] = read_scores(saved("a.csv", "number,code\n1,AC"))
    assert set(discourse_measures(typed.retelling).values()) == {None}


def test_an_inflection_is_a_core_word_and_a_synonym_is_not():
    said = Retelling.from_text("The mice left him. She’ll see Tom's boats.")
    [said] = with_lexicon([said], "mouse leave he him will 's boat ship Tom saw".split())
    assert [word for word, is_said in core_words(said).items() if not is_said] == ["he", "ship"]


def test_the_core_lexicon_is_what_half_of_the_speakers_use():
    texts = ["The dog ran.", "A dog runs.", "The cat sat.", "Dogs bark."]
    assert core_lexicon(list(map(Retelling.from_text, texts))) == ("dog", "run", "the")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# Window\nBall\n\ndad / man\nnot\nball"),
        ("b.txt", "ball, dad/man; not"),
        ("c.txt", "1. ball\n2. dad/man\n3. not"),
        ("a.csv", "Broken window;\nNo;Word;Class\n1;ball;noun\n2;dad/man;noun\n3;not;other"),
        ("b.csv", "ball,dad/man\nnot,"),
    ],
)
def test_a_list_of_words_reads_the_same_however_it_was_saved(saved, name, content):
    assert read_lexicon(saved(name, content)) == ("ball", "dad/man", "not")


def test_a_list_of_words_holds_no_sentence(saved):
    with pytest.raises(InputError, match=r"a\.txt: line 1 .* no single word"):
        read_lexicon(saved("a.txt", "Core words of the story\nball"))


def test_the_measures_are_saved_summed_up_and_ranked(retelling, tmp_path):
    score = replace(scored("a", "AC AB AB"), retelling=retelling)
    save_scores(tmp_path / "a.json", [score])
    assert all_measures(read_scores(tmp_path / "a.json")[0]) == all_measures(score)
    save_summary(tmp_path / "a.csv", [score, scored("b", "AB AB AB")])
    save_summary(tmp_path / "b.csv", [score], read_norms(tmp_path / "a.csv"))
    [row] = read_table(tmp_path / "b.csv", "retelling")
    assert {name: row.number(name) for name in MEASURES} == MEASURES
    assert row.number("words_percentile") == 75


MAY = replace(scored("jo.cha", "AI AB AB"), patient="Jo", date="2026-05-04")
JUNE = scored("2026-06-01/jo.cha", "AC II AB", duration=60)
JULY = replace(scored("jo.cha", "AC AC AI"), patient="JO", date="2026-07-20")
PARTNER = scored("2026-06-01/wife.cha", "AC AB AI")


def test_visits_come_in_the_order_of_their_dates_with_the_same_concepts():
    reordered = replace(MAY, concepts=MAY.concepts[::-1])
    visits = progress([JULY, reordered, JUNE], [PARTNER])
    headings = ["2026-05-04", "2026-06-01", "2026-06-01 partner", "2026-07-20"]
    assert [heading for heading, _ in visits.columns] == headings
    assert visits.concept_rows()[1] == [f"2. {TEXTS[1]}", "AB", "II", "AB", "AC", 3]
    assert visits.measure_rows()[0] == ["Composite", 2, 4, 5, 8, 6]
    assert visits.visits[1].transfer == {"both": [1], "patient_only": [2], "partner_only": [3]}


@pytest.mark.parametrize(
    ("scores", "partner", "cause"),
    [
        ([MAY, replace(JULY, patient="Al")], [], "--patient: Jo, Al"),
        ([MAY, replace(JULY, date="03/04/2026")], [], "Write it as"),
        ([MAY, replace(JULY, concepts=JULY.concepts[1:])], [], "same checklist"),
        ([MAY, JULY], [PARTNER], "which visit"),
        ([MAY], [PARTNER], "which visit"),
    ],
)
def test_what_cannot_be_compared_is_refused(scores, partner, cause):
    with pytest.raises(InputError, match=cause):
        progress(scores, partner)


def test_undated_visits_keep_their_order(concepts, tmp_path):
    for name in ("pre", "post"):
        study = [scored(f"{name}/{who}.cha", "AC AB AB") for who in ("p1", "p10")]
        save_scores(tmp_path / f"{name}.json", study)
    files = tmp_path / "pre.json", tmp_path / "post.json"
    with pytest.raises(InputError, match="--patient"):
        concepts("progress", *files)
    shown = json.loads(concepts("progress", *files, "--patient", "p1", "--json").stdout)
    assert [visit["label"] for visit in shown["visits"]] == ["pre/p1", "post/p1"]


@pytest.mark.slow
def test_progress_as_a_table_a_plot_and_a_page(concepts, browser, tmp_path):
    save_scores(path := tmp_path / "scores.json", [JUNE, PARTNER, MAY])
    table, plot, html = (tmp_path / name for name in ("a.xlsx", "a.svg", "a.html"))
    options = "--partner", "wife", "--out", table, "--plot", plot, "--html", html
    assert "partner retold 1 of the 2" in concepts("progress", path, *options).stdout
    first = read_table(table, "concept")[0]
    assert list(first.cells.values()) == [f"1. {TEXTS[0]}", "AI", "AC", "AC", "1"]
    assert "2026-06-01 partner" in plot.read_text(encoding="utf-8")
    with browser.new_context(offline=True) as context:
        (page := context.new_page()).goto(html.as_uri())
        page.get_by_role("link", name="AI ?").last.click()
        assert page.locator(":target td").last.text_content() == MARKUP
        assert page.locator("#bold").count() == 0
