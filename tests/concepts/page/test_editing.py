"""Editing, scoring, exporting and printing on the review page."""

import json
from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect

from narrative_chains.concepts import (
    Checklist,
    Concept,
    read_checklist,
    read_scores,
    save_scores,
    save_summary,
)

from ..constructed import CHECKLIST, MARKUP, SAID, STORY, TEXTS, scored
from .helpers import SCORES, field, rows

pytestmark = pytest.mark.slow


def test_users_text_stays_text(page, export):
    assert page.locator("#bold").count() == 0
    expect(page.locator("#story")).to_have_text(STORY)
    expect(page.locator("#transcript li").last).to_have_text(MARKUP)
    assert read_checklist(export("#checklist-json")) == CHECKLIST
    from_csv = read_checklist(export("#checklist-csv"))
    assert from_csv.concepts == tuple(
        replace(concept, support=None, source=None) for concept in CHECKLIST.concepts
    )
    last = rows(export("#scores-csv"))[-1]
    assert last["retelling"] == last["concept"] == last["evidence"] == f"'{MARKUP}"


def test_the_page_and_the_command_write_the_same_files(page, export, norms, tmp_path):
    def numbers_alike(path):
        return [{key: cell.removesuffix(".0") for key, cell in row.items()} for row in rows(path)]

    save_scores(tmp_path / "a.json", SCORES, norms)
    save_scores(tmp_path / "a.csv", SCORES)
    save_summary(tmp_path / "b.csv", SCORES, norms)
    assert json.loads(export("#scores-json").read_bytes()) == json.loads(
        (tmp_path / "a.json").read_bytes()
    )
    assert numbers_alike(export("#scores-csv")) == numbers_alike(tmp_path / "a.csv")
    assert numbers_alike(export("#summary-csv")) == numbers_alike(tmp_path / "b.csv")


def test_edit_reorder_merge_add_delete_and_undo(page, export, exported):
    field(page, 2).fill("A boy fell ill.")
    assert page.locator("#story mark").text_content() == TEXTS[1]
    page.get_by_label("Move up concept 2").click()
    for number in (1, 2):
        page.get_by_label(f"Tick concept {number}").check()
    page.click("#merge")
    page.click("#add")
    page.keyboard.type("All went home.")
    page.get_by_label("Delete concept 2").click()
    edited = read_checklist(export("#checklist-json"))
    assert edited.texts == ["A boy fell ill. Marta was a nurse.", "All went home."]
    assert edited.concepts[0].source.text == " ".join(TEXTS[:2])
    assert edited.concepts[0].essentials[2].wordings == ("Marta", "she")
    expect(page.locator("#composite")).to_contain_text("No composite yet")
    for _ in range(6):
        page.click("#undo-checklist")
    assert read_checklist(export("#checklist-json")) == CHECKLIST
    assert exported("code") == ["AC AI AB", "AB AB II"]


def test_scores_are_confirmed_or_corrected_and_follow_their_concept(page, exported):
    expect(page.locator("#composite")).to_have_text("Composite 5 of 9; 3 to confirm")
    expect(page.locator("#measures")).to_contain_text("5 of 9, percentile 50")
    page.get_by_label("AC for concept 1").click()
    page.get_by_label("Mark of element 1 of concept 2").select_option("inaccurate")
    page.get_by_label("Move down concept 1").click()
    assert exported("code") == ["II AC AB", "AB AB II"]
    assert exported("status")[0] == "corrected confirmed suggested"


@pytest.mark.parametrize(
    ("text", "elements", "alternatives"),
    [
        ("Long ago, Marta was a nurse.", ("Marta", "a nurse"), (("she",),)),
        ("Marta was a pilot.", ("Marta", "a pilot"), (("she",),)),
        ("Tom was a nurse.", ("Tom", "a nurse"), ()),
        ("A woman works in a clinic.", (), ()),
    ],
)
def test_elements_follow_a_rewording_and_codes_are_flagged(
    page, export, exported, text, elements, alternatives
):
    page.get_by_label("AC for concept 1").click()
    field(page, 1).press_sequentially(" ")
    assert exported("recheck")[0] == "False False False"
    page.click("#undo-checklist")
    field(page, 1).fill("")
    page.keyboard.type(text)
    concept = read_checklist(export("#checklist-json")).concepts[0]
    assert (concept.elements, concept.alternatives) == (elements, alternatives)
    assert exported("code") == ["AC AI AB", "AB AB II"]
    assert exported("recheck") == ["True False False"] * 2
    expect(page.locator("#scores .flag").first).to_have_text("reworded since it was coded")
    expect(page.locator("#measures")).not_to_contain_text("percentile")


@pytest.mark.parametrize(
    ("typed", "alternatives"),
    [
        ("the woman | a nurse", (("she",), ("a medic", "a carer"))),
        ("once | Marta Lee | the nurse", ((), ("she",), ("a medic", "a carer"))),
        ("was a nurse", (("a medic", "a carer"),)),
        ("works | in a clinic", ()),
    ],
)
def test_alternatives_stay_with_their_element_in_both_formats(page, export, typed, alternatives):
    page.get_by_label("Alternatives for element 2 of concept 1").fill("a medic, a carer")
    page.get_by_label("Essential elements of concept 1").fill("")
    page.keyboard.type(typed)
    for button in ("#checklist-json", "#checklist-csv"):
        assert read_checklist(export(button)).concepts[0].alternatives == alternatives


def test_a_duration_may_have_minutes(page, export):
    page.fill("#duration", "")
    page.keyboard.type("2:05")
    assert read_scores(export("#scores-json"))[0].retelling.duration == 125
    page.fill("#duration", "2 min")
    page.keyboard.press("Tab")
    expect(page.locator("#message")).to_contain_text("is no duration")
    assert read_scores(export("#scores-json"))[0].retelling.duration is None


def test_a_code_never_contradicts_its_marks(page, export):
    page.get_by_label("AI for concept 1").click()
    page.get_by_label("Mark of element 1 of concept 1").select_option("accurate")
    assert read_scores(export("#scores-json"))[0].concepts[0].code == "AI"
    page.get_by_label("Mark of element 1 of concept 1").select_option("inaccurate")
    for button in ("#scores-json", "#scores-csv"):
        first, second = read_scores(export(button))
        assert (first.concepts[0].code, first.composite, second.composite) == (None, None, 1)
        assert [one.mark for one in first.concepts[0].elements] == ["inaccurate", None]


def test_undo_changes_only_the_patient_on_screen(page, exported):
    page.get_by_label("II for concept 1").click()
    page.select_option("#retelling", index=1)
    expect(page.locator("#undo-scores")).to_be_disabled()
    page.get_by_label("AC for concept 1").click()
    page.click("#undo-scores")
    assert exported("code") == ["II AI AB", "AB AB II"]


def test_a_double_click_deletes_one_concept(page):
    page.get_by_label("Delete concept 2").dblclick()
    expect(page.locator("#concepts > li")).to_have_count(2)


def test_evidence_is_corrected_and_a_target_is_not_shown_as_said(page, export):
    expect(page.locator("#transcript .target")).to_have_text("[target: nurse]")
    page.get_by_label("Evidence of concept 1").click()
    page.get_by_label("Utterance 1 as evidence").check()
    page.get_by_label("Utterance 2 as evidence").uncheck()
    concept = read_scores(export("#scores-json"))[0].concepts[0]
    assert (concept.evidence, concept.utterances) == (SAID[0], (0,))


def test_the_keyboard_goes_through_the_least_certain_codes_first(page, exported):
    expect(page.locator("#review-first button")).to_have_text(["3", "2"])
    page.focus("#next")
    for key in ("Enter", "4", "n", "Enter", "n", "Tab", "Space"):
        page.keyboard.press(key)
    assert exported("code")[0] == "AI AI II"
    expect(page.locator("#composite")).to_contain_text("all confirmed")


def test_a_tablet_has_large_buttons_and_no_sideways_scroll(open_page):
    page = open_page(viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True)
    page.get_by_label("IC for concept 1").tap()
    expect(page.locator("#composite")).to_contain_text("Composite 4 of 9")
    assert page.get_by_label("IC for concept 1").bounding_box()["height"] >= 44
    assert page.evaluate("document.documentElement.scrollWidth") <= 768


@pytest.mark.parametrize(("count", "is_quoted"), [(34, True), (70, False)])
def test_one_patients_sheet_is_whole_on_two_pages(open_page, count, is_quoted):
    texts = [f"The ferryman rowed passenger{n} across the bay in the storm." for n in range(count)]
    said = [
        f"and then well the man he he row with the boat over there word{n}" for n in range(count)
    ]
    checklist = Checklist(tuple(Concept(text, elements=("he", "rowed")) for text in texts))
    codes = " ".join(["AC", "II"] * (count // 2))
    scores = [scored(name, codes, range(count), 200, checklist, said) for name in ("ann", "bob")]
    page = open_page(checklist, scores)
    page.select_option("#retelling", index=1)
    page.fill("#patient", "Bob Ito")
    page.fill("#date", "2025-05-03")
    for paper in ("Letter", "A4"):
        sheets = pypdfium2.PdfDocument(page.pdf(format=paper))
        printed = " ".join(sheet.get_textpage().get_text_bounded() for sheet in sheets).split()
        assert len(sheets) <= 2
        assert {"Bob", "2025-05-03", *(f"passenger{n}" for n in range(count))} <= set(printed)
        assert "ann" not in printed and (f"word{count - 1}" in printed) == is_quoted
