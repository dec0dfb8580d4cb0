"""Folders, summaries, norms and agreement."""

import json
from dataclasses import replace

import pytest

from extraction.documents.tables import read_table
from extraction.errors import InputError
from narrative_chains.concepts import (
    Retelling,
    agree,
    read_norms,
    read_retellings,
    read_scores,
    save_scores,
    save_summary,
    with_durations,
)
from narrative_chains.concepts.scoring.raters import intraclass_correlation
from narrative_chains.concepts.scoring.score_files import checklist_of

from .constructed import CHECKLIST, TEXTS, scored


def test_the_measures_follow_from_the_codes():
    assert scored("a", "AC IC AI", places=(1, 0, 2), duration=45).measures == {
        "composite": 7,
        "kong_composite": 6,
        **{"AC": 1, "AI": 1, "IC": 1, "II": 0, "AB": 0},
        "attempts": 3,
        "concepts_per_minute": 4,
        "ac_per_minute": 1.33,
        "order": 0.667,
    }
    untimed = scored("a", "AC II AB", places=(1, 1, 0)).measures
    assert untimed["concepts_per_minute"] is untimed["order"] is None


def test_one_bad_file_does_not_stop_a_folder(saved, tmp_path, caplog):
    saved("study/a.cha", "*PAR:\tthe boy was ill .")
    saved("study/later/b.cha", "*PAR:\tthe boat left .")
    for name in ("empty.txt", "a.wav", "Thumbs.db", "list.csv"):
        saved(f"study/{name}", "")
    retellings, left_out = read_retellings(tmp_path / "study", ignore=[tmp_path / "study/list.csv"])
    assert [one.utterances[0].text for one in retellings] == ["the boy was ill", "the boat left"]
    recording, empty = left_out.values()
    assert "sound recording" in recording and "is empty" in empty and empty in caplog.text
    with pytest.raises(InputError, match="no transcript could be read"):
        read_retellings(tmp_path / "study", speaker="CHI")


def test_durations_come_from_a_number_or_a_table(saved):
    retellings = [Retelling("study/Zoë.cha", ()), Retelling("study/b.txt", (), duration=9)]

    def durations(source):
        return [retelling.duration for retelling in with_durations(retellings, source)]

    assert durations("2:05") == durations("125.0") == [125, 125]
    assert durations(saved("a.csv", "Patient;Seconds\nZOË;90,5\nnobody;3")) == [90.5, 9]
    with pytest.raises(InputError, match="took for hours"):
        durations(saved("b.csv", "file,duration\nb.txt,02:05:00"))
    for wrong in ("0", "-3", "two minutes"):
        with pytest.raises(InputError, match="no duration"):
            durations(wrong)


def test_a_percentile_counts_half_of_those_with_the_same_score(saved):
    from scipy.stats import percentileofscore

    sample = [2, 4, 4, 5, 8]
    rows = "".join(f"p{number},{value},\n" for number, value in enumerate(sample))
    norms = read_norms(saved("a.csv", f"id,Composite,AC\n{rows}p9,NA,1\nSD,2.2,\nMean,4.6,"))
    for value in range(10):
        expected = percentileofscore(sample, value, kind="mean")
        assert norms.percentiles({"composite": value, "AC": None}) == {
            "composite": pytest.approx(expected),
            "AC": None,
        }
    with pytest.raises(InputError, match="at most 6"):
        norms.check_fits(2)


@pytest.mark.parametrize("suffix", ["", "%", "th"])
def test_a_look_up_table_gives_its_own_percentiles(saved, suffix):
    table = f"score,percentile\n3,10{suffix}\n6,50{suffix}\n9,95{suffix}"
    scale = read_norms(saved("a.csv", table)).scales["composite"]
    assert [scale.percentile(value) for value in (2, 3, 5, 9)] == [None, 10, 10, 95]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("statistic,composite\nmean,5\nsd,2", "do not give percentiles"),
        ("group,composite\ncontrol,5\naphasia,2", "Keep the one"),
        ("score,percentile\n3,0.1\n6,0.5", "not 0.25"),
        ("composite\nhigh", "Give a number"),
        ("score,frequency\n3,10\n6,50", '"frequency" is not understood'),
        ("score,composite\n3,10", "Keep one"),
        ("id,composite\na,5\nb,-99", "-99 is outside the scale"),
        ("id,composite\na,5\nb,999", "999 is outside the scale"),
        ("id,composite,order\na,5,9", "9 is outside the scale"),
        ("id,composite\na,5\nb,6\nall,5.5", "whole number"),
        ("id,composite\na,5\nb,7\n,6", "may be no person"),
        ("id,composite\na,5\nMedian,5\nb,7", "may be no person"),
        ("score,percentile\n3,50\n6,10", "lower percentile"),
    ],
)
def test_doubtful_norms_are_refused(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        read_norms(saved("a.csv", content))


def test_norms_as_spreadsheets_have_them(files, tmp_path):
    assert read_norms(files / "norms/lookup_pcts.xlsx").scales["composite"].percentile(40) == 10
    sample = read_norms(files / "norms/mean_label.xlsx")
    assert "20 people" in sample.description and sample.scales["composite"].percentile(40) == 2.5
    with pytest.raises(InputError, match="line 22: -99"):
        read_norms(files / "norms/missing999.xlsx")
    with pytest.raises(InputError, match="at most 9"):
        FIRST[0].as_json(sample)
    save_summary(tmp_path / "a.csv", FIRST, left_out={"d": "it is empty"})
    save_summary(tmp_path / "b.xlsx", FIRST, read_norms(tmp_path / "a.csv"))
    assert read_norms(tmp_path / "b.xlsx").scales["composite"].percentile(6) == 50


def test_icc_has_the_published_value():
    """Shrout and Fleiss (1979), Table 2, for which they give ICC(2,1) = .29."""
    table = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
    icc, interval = intraclass_correlation(table)
    assert icc == pytest.approx(0.29, abs=0.005)
    assert interval == pytest.approx((0.02, 0.76), abs=0.005)
    assert intraclass_correlation([[1, 1], [5, 5], [3, 3]]) == (pytest.approx(1), None)
    assert intraclass_correlation([[2, 2]] * 3) == intraclass_correlation(table[:2]) == (None, None)


FIRST = [scored("may/a.cha", "AC AC AB"), scored("may/b.cha", "AB AB AB"), scored("c", "AC AC AC")]


def test_a_raters_own_table_is_compared_with_saved_scores(command, saved, tmp_path):
    save_scores(tmp_path / "first.xlsx", FIRST)
    codes = {"C": "AC AC AB", "A": "ac ac ab", "june\\B.cha": "AB AB AB", "D": "AB AB AB"}
    rows = [f"{name};{n};{code}" for name in codes for n, code in enumerate(codes[name].split(), 1)]
    second = saved("second.csv", "\n".join(["Patient;Number;Code", *reversed(rows)]))
    result = command("concepts", "agree", tmp_path / "first.xlsx", second, "--json")
    agreement = json.loads(result.stdout)
    assert agreement["exact"] == pytest.approx(8 / 9)
    assert agreement["kappa"] == pytest.approx((8 / 9 - 40 / 81) / (1 - 40 / 81))
    assert agreement["icc"] == pytest.approx(10 / 11)
    assert (agreement["mean_difference"], agreement["confusion"]["AC"]["AB"]) == (-1, 1)
    assert "in one set only: d" in result.stderr and "unconfirmed" in result.stderr
    shown = command("concepts", "agree", tmp_path / "first.xlsx", second).stdout
    assert f"AC AB  c, 3. {TEXTS[2]}" in shown


def test_scores_for_different_checklists_are_not_compared(saved):
    other = saved("a.csv", f"concept,code\n{TEXTS[0]},AC\n{TEXTS[1]},AC\nTom left.,AB")
    with pytest.raises(InputError, match="same checklist"):
        agree([scored("a", "AC AC AB")], read_scores(other))
    with pytest.raises(InputError, match='concept 1 of b has the code "XX"'):
        read_scores(saved("b.csv", "number,code\n1,XX"))
    assert agree(FIRST[1:2], FIRST[1:2]).kappa is None


def test_two_patients_are_not_paired(saved):
    with pytest.raises(InputError, match="share no retelling"):
        agree(FIRST[:1], FIRST[1:2])
    with pytest.raises(InputError, match=r'"Ann" in the first.*"Bob" in the second'):
        agree([replace(FIRST[0], patient="Ann")], [replace(FIRST[0], patient="Bob")])
    with pytest.raises(InputError, match="line 2 names no retelling"):
        read_scores(saved("b.csv", "retelling,number,code\n,(1-3),\na,1,AC"))
    with pytest.raises(InputError, match="one row for concept 3"):
        read_scores(saved("a.csv", "number,code\n1,AC\n2,AC\n4,AC"))


@pytest.mark.parametrize("ending", ["json", "xlsx"])
def test_unfinished_work_opens_whole(concepts, saved, tmp_path, ending):
    entries = [replace(one, patient=one.retelling.name).as_json() for one in FIRST]
    entries[0]["concepts"][0]["code"] = None
    for entry in entries:
        entry["concepts"][0]["elements"][1].update(text="nurse", mark=None)
    unfinished = read_scores(saved("page.json", json.dumps(entries)))
    save_scores(path := tmp_path / f"scores.{ending}", unfinished)
    scores = read_scores(path)
    assert [one.composite for one in scores] == [None, 0, 9] and scores[2].patient == "c"
    marks = [(one.text, one.mark) for one in scores[0].concepts[0].elements]
    assert marks == [("Marta", "accurate"), ("nurse", None)]
    edited = checklist_of(scores, CHECKLIST).concepts[0]
    assert (edited.elements, edited.alternatives) == (("Marta", "nurse"), (("she",),))
    agreement = agree(scores, FIRST)
    assert agreement.retellings == 2 and "has no code" in agreement.warnings[0]
    assert "no composite" in concepts("review", path, "--html", tmp_path / "a.html").stdout


def test_saved_scores_are_reviewed_without_a_model(command, saved, tmp_path):
    save_scores(path := tmp_path / "scores.json", FIRST)
    assert [one.as_json() for one in read_scores(path)] == [one.as_json() for one in FIRST]
    CHECKLIST.save(checklist := tmp_path / "list.json")
    options = "--norms", saved("norms.csv", "composite\n0\n6\n7\n9"), "--checklist", checklist
    summary = tmp_path / "summary.xlsx"
    shown = command("concepts", "review", path, *options, "--duration", 30, "--summary", summary)
    row = read_table(summary, "retelling")[0]
    columns = "retelling composite AC attempts concepts_per_minute composite_percentile".split()
    assert [row.text(column) for column in columns] == ["may/a.cha", "6", "2", "2", "4", "37.5"]
    assert "percentiles in norms.csv (4 people): composite 37.5" in shown.stdout


@pytest.mark.parametrize(
    ("option", "name", "cause"),
    [
        ("--html", "study/a.cha", "would be overwritten"),
        ("--out", "list.csv", "is an input"),
        ("--out", "scores.docx", "must end in"),
    ],
)
def test_not_even_force_destroys_a_users_file(command, saved, tmp_path, option, name, cause):
    saved("study/a.cha", "*PAR:\thi .")
    arguments = tmp_path / "study", "--checklist", saved("list.csv", "text\nTom left.")
    result = command(
        "concepts", "score", *arguments, option, tmp_path / name, "--force", check=False
    )
    assert result.returncode and cause in result.stderr


def test_a_study_from_transcripts_to_a_summary(command, saved, tmp_path):
    saved("study/a.cha", "*PAR:\tMarta was a nurse . \x150_20000\x15")
    saved("study/b.txt", "Clinician: Marta was a nurse.\nPatient: I like soup.")
    saved("study/c.txt", "")
    checklist = saved("study/list.txt", "Marta was a nurse.")
    summary, page = tmp_path / "summary.csv", tmp_path / "scores.html"
    options = "--checklist", checklist, "--summary", summary, "--html", page
    shown = command("concepts", "score", tmp_path / "study", *options).stdout
    rows = read_table(summary, "retelling")
    assert [(row.text("composite"), row.text("ac_per_minute")) for row in rows] == [
        ("3", "3.0"),
        ("0", ""),
        ("", ""),
    ]
    assert "is empty" in rows[2].text("notes") and "is empty" in page.read_text(encoding="utf-8")
    assert "Scored 2, and left out 1" in shown
