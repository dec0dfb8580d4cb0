"""The review page, opened from disk in a real browser that is offline."""

import csv
import json
import shutil
from contextlib import contextmanager
from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect

from narrative_chains.concepts import (
    Checklist,
    Concept,
    read_checklist,
    read_norms,
    read_scores,
    save_scores,
    save_summary,
)
from narrative_chains.report.concepts import write_review

from .constructed import CHECKLIST, MARKUP, SAID, STORY, TEXTS, scored

pytestmark = pytest.mark.slow

SCORES = [scored("one", "AC AI AB", (1, 0, 2), duration=96), scored(MARKUP, "AB AB II")]


@pytest.fixture
def norms(saved):
    return read_norms(saved("norms.csv", "composite,order\n1,0.5\n5,1\n5,1\n9,1"))


@pytest.fixture
def open_page(browser, tmp_path, norms):
    contexts, problems = [], []

    def open_it(checklist=CHECKLIST, scores=SCORES, **options):
        write_review(path := tmp_path / "review.html", "ferry", checklist, scores, norms)
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda one: one.url.startswith("file:") or problems.append(one.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path.as_uri())
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def export(page, tmp_path):
    def download(button):
        with page.expect_download() as started:
            page.click(button)
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        return path

    return download


@pytest.fixture
def exported(export):
    """The values under a key in the exported scores, as one string for each retelling."""

    def values(key):
        scores = json.loads(export("#scores-json").read_text(encoding="utf-8"))
        return [" ".join(str(concept[key]) for concept in one["concepts"]) for one in scores]

    return values


def field(page, number):
    return page.get_by_label(f"Concept {number}", exact=True)


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def warns_on_leaving(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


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


@pytest.mark.parametrize("way", ["back", "reload"])
def test_the_patient_and_the_edits_outlast_leaving_the_page(page, exported, saved, way):
    page.select_option("#retelling", index=1)
    page.fill("#patient", "Jo Ito")
    page.get_by_label("AC for concept 2").click()
    field(page, 1).fill("Marta was a pilot.")
    if way == "back":
        page.goto(saved("elsewhere.html", "<p>Elsewhere").as_uri())
        page.go_back()
    else:
        page.reload()
    expect(page.locator("#retelling option:checked")).to_have_text(f"Jo Ito: {MARKUP}")
    expect(page.locator("#composite")).to_contain_text("Composite 4 of 9")
    expect(page.locator("#sheet")).to_contain_text("Jo Ito")
    expect(field(page, 1)).to_have_value("Marta was a pilot.")
    page.get_by_label("IC for concept 3").click()
    assert exported("code") == ["AC AI AB", "AB AC IC"]
    assert warns_on_leaving(page)


def test_fields_that_the_browser_refills_give_way_to_the_state(page):
    page.evaluate("""() => {
        document.getElementById("retelling").selectedIndex = 1;
        document.getElementById("patient").value = "Somebody else";
        dispatchEvent(new Event("pageshow"));
    }""")
    expect(page.locator("#retelling option:checked")).to_have_text("one")
    expect(page.locator("#patient")).to_have_value("")


def test_the_work_outlasts_the_browser_until_it_is_erased(browser, tmp_path):
    write_review(path := tmp_path / "review.html", "ferry", CHECKLIST, SCORES)
    write_review(other := tmp_path / "other.html", "other", CHECKLIST, SCORES)

    @contextmanager
    def opened(file):
        with browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=shutil.which("chromium"), offline=True
        ) as context:
            page = context.new_page()
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(file.as_uri())
            yield page

    with opened(path) as page:
        assert page.evaluate("localStorage.length") == 0
        page.fill("#patient", "Jo Ito")
        page.get_by_label("AB for concept 1").click()
        assert "boy sick" not in page.evaluate("JSON.stringify(localStorage)")
        page.goto(other.as_uri())
        expect(page.locator("#patient")).to_have_value("")
        page.fill("#patient", "Ann Lee")
    with opened(path) as page:
        expect(page.locator("#message")).to_contain_text("is back")
        expect(page.locator("#composite")).to_contain_text("Composite 2 of 9")
        expect(page.locator("#transcript")).to_contain_text("boy sick")
        page.click("#undo-scores")
        expect(page.locator("#composite")).to_contain_text("Composite 5 of 9")
        expect(page.locator("#patient")).to_have_value("Jo Ito")
        page.click("#erase")
        expect(page.locator("#patient")).to_have_value("")
        assert page.evaluate("localStorage.length") == 1
        page.click("#erase-others")
        page.reload()
        assert page.evaluate("localStorage.length") == 0


def test_a_second_tab_does_not_overwrite_the_first(page, exported):
    second = page.context.new_page()
    second.goto(page.url)
    second.get_by_label("II for concept 1").click()
    expect(page.locator("#composite")).to_contain_text("Composite 3 of 9")
    page.get_by_label("IC for concept 2").click()
    page.reload()
    assert exported("code")[0] == "II IC AB"


def test_a_browser_without_storage_says_so(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.get_by_label("II for concept 1").click()
    expect(page.locator("#message")).to_contain_text("cannot keep your work")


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


def test_opened_scores_bring_their_edits_and_leave_other_patients(page, export, saved):
    edited = SCORES[1].as_json()
    edited["concepts"][0] |= {"code": "AI", "status": "corrected"}
    edited["concepts"][0]["elements"] = [
        {"text": "Marta", "mark": "accurate"},
        {"text": "nurse", "mark": None},
    ]
    page.get_by_label("II for concept 2").click()
    page.set_input_files("#scores-file", saved("one.json", json.dumps([edited])))
    expect(page.get_by_label("Essential elements of concept 1")).to_have_value("Marta | nurse")
    kept, opened = read_scores(export("#scores-json"))
    assert [one.code for one in (*kept.concepts, *opened.concepts)] == "AC II AB AI AB II".split()
    assert [one.mark for one in opened.concepts[0].elements] == ["accurate", None]
    assert warns_on_leaving(page)


@pytest.mark.parametrize("button", ["#scores-csv", "#summary-csv", "#checklist-csv"])
def test_a_table_does_not_count_as_saving(page, export, button):
    page.fill("#patient", "Jo Ito")
    export(button)
    expect(page.locator("#saved")).to_be_hidden()
    assert warns_on_leaving(page)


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


def test_the_warning_on_leaving_stays_until_the_file_has_arrived(open_page):
    page = open_page(accept_downloads=False)
    assert not warns_on_leaving(page)
    page.get_by_label("AC for concept 2").click()
    with page.expect_download() as started:
        page.click("#scores-json")
    assert started.value.failure() and warns_on_leaving(page)
    page.click("#saved")
    assert not warns_on_leaving(page)


def test_evidence_is_corrected_and_a_target_is_not_shown_as_said(page, export):
    expect(page.locator("#transcript .target")).to_have_text("[target: nurse]")
    page.get_by_label("Evidence of concept 1").click()
    page.get_by_label("Utterance 1 as evidence").check()
    page.get_by_label("Utterance 2 as evidence").uncheck()
    concept = read_scores(export("#scores-json"))[0].concepts[0]
    assert (concept.evidence, concept.utterances) == (SAID[0], (0,))


def test_saved_scores_and_a_saved_page_open_with_the_changes(page, export, open_page, saved):
    page.get_by_label("Delete concept 1").click()
    page.get_by_label("AC for concept 1").click()
    page.fill("#date", "2025-05-03")
    scores = export("#scores-json")
    page.goto(export("#save-page").as_uri())
    other = open_page(scores=[])
    other.set_input_files("#scores-file", saved("list.json", '{"concepts": []}'))
    expect(other.locator("#message")).to_contain_text("holds no scores")
    other.set_input_files("#scores-file", scores)
    for reopened in (page, other):
        expect(field(reopened, 2)).to_have_value(MARKUP)
        expect(reopened.locator("#composite")).to_have_text("Composite 3 of 6; 1 to confirm")
        expect(reopened.locator("#date")).to_have_value("2025-05-03")
        assert not warns_on_leaving(reopened)


def test_scores_from_the_first_release_open(page, saved):
    concept = {"text": "Tom left.", "code": "AI", "evidence": "Tom go", "status": "corrected"}
    path = saved("old.json", json.dumps([{"retelling": "old.txt", "concepts": [concept]}]))
    page.set_input_files("#scores-file", path)
    expect(page.locator("#composite")).to_have_text("Composite 2 of 3; all confirmed")
    expect(page.locator("#scores")).to_contain_text("Said: Tom go")
    assert read_scores(path)[0].composite == 2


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
