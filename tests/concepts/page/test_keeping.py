"""Work on the review page is kept, saved and opened again."""

import json
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from narrative_chains.concepts import (
    read_scores,
)
from narrative_chains.report.concepts import write_review

from ..constructed import CHECKLIST, MARKUP
from .helpers import SCORES, field, warns_on_leaving

pytestmark = pytest.mark.slow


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


def test_the_warning_on_leaving_stays_until_the_file_has_arrived(open_page):
    page = open_page(accept_downloads=False)
    assert not warns_on_leaving(page)
    page.get_by_label("AC for concept 2").click()
    with page.expect_download() as started:
        page.click("#scores-json")
    assert started.value.failure() and warns_on_leaving(page)
    page.click("#saved")
    assert not warns_on_leaving(page)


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
