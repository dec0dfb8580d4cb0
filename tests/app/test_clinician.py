"""A clinician's whole path, in a real browser at a tablet's width, against the real server."""

import csv
import io
import shutil

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
PATIENT = "=Zbigniew <b>Quax</b>"
CONCEPTS = "The girl baked a cake.\nThe goat ate the cake.\nThe neighbour brought eggs."
TRANSCRIPT = "Anna: Did the neighbour bring eggs?\nBert: The girl baked a cake. Xylophone."


@pytest.fixture
def browser_with_microphone(browser, speech):
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags += [f"--use-file-for-fake-audio-capture={speech}", "--disable-quic"]
    launched = browser.browser_type.launch(executable_path=shutil.which("chromium"), args=flags)
    yield launched
    launched.close()


def click(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def go(page, name, role="link"):
    with page.expect_event("load"):
        click(page, name, role)


def expect_saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def code_button(page, code, number):
    return page.get_by_role("button", name=f"{code} for concept {number}:")


def test_from_a_checklist_to_a_study(browser_with_microphone, server, visit, speech):
    page = visit(browser_with_microphone, **TABLET)
    go(page, "Prepare a checklist")
    page.get_by_label("Name").first.fill("Cake")
    page.get_by_label("Or its concepts").fill(CONCEPTS)
    go(page, "Add", "button")
    checklist = page.url
    page.get_by_label("Concept 3", exact=True).fill("The neighbour brought some eggs.")
    expect_saved(page)

    go(page, "Patients")
    page.get_by_label("Name or code").fill(PATIENT)
    go(page, "Add a patient", "button")
    patient = page.url
    page.get_by_label("Checklist").select_option(label="Cake")
    page.get_by_label("Date").fill("2031-01-10")
    page.get_by_label("Type or paste it").fill(TRANSCRIPT)
    click(page, "Read the transcript")

    # Nothing is scored before it is clear whose words count.
    expect(page.get_by_role("alert")).to_contain_text("the field “Speaker”: Anna, Bert")
    page.get_by_label("Speaker", exact=True).fill("Bert")
    page.keyboard.press("Enter")
    expect(page.locator("#heard li").last).to_contain_text("Xylophone")
    expect(page.locator("#heard ol")).not_to_contain_text("eggs")
    click(page, "score them")
    expect(code_button(page, "AC", 1)).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#scores > li").last).to_contain_text("some eggs")
    page.wait_for_selector("body.reviewing-scores")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    code_button(page, "AC", 1).focus()
    page.keyboard.press("1")
    expect_saved(page)
    code_button(other_tab, "AB", 1).tap()
    expect(other_tab.locator("#trouble")).to_contain_text("changed in another tab")
    assert page.evaluate("[localStorage.length, document.documentElement.scrollWidth]") == [0, 820]
    scored = page.url

    # A live recording, during which the server is killed. So is a change to the scores.
    other_tab.goto(patient)
    other_tab.get_by_label("Date").fill("2031-02-10")
    click(other_tab, "Record now")
    expect(other_tab.locator("#recorded")).to_contain_text("Saved up to")
    server.kill()
    code_button(page, "II", 2).tap()
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    expect(page.locator("#saving")).to_have_text("Not saved yet")
    click(other_tab, "Stop and transcribe")
    page.context.new_page().goto(server.start().address)
    expect_saved(page)
    expect(other_tab.locator(".utterance").first).to_be_visible()
    click(other_tab, "Delete this assessment")
    other_tab.wait_for_url(patient)
    page.goto(scored)
    expect(page.locator("#composite")).to_have_text("Composite 4 of 9; 1 to confirm")
    page.emulate_media(media="print")
    expect(page.locator("#sheet")).to_contain_text(PATIENT)
    expect(page.locator("#app-bar")).to_be_hidden()
    page.emulate_media(media="screen")

    # An uploaded recording, corrected by keyboard.
    page.goto(patient)
    page.get_by_label("Date").fill("2031-03-10")
    page.get_by_label("Or an audio or video file").set_input_files(speech)
    click(page, "Transcribe the file")
    expect(page.locator(".utterance")).to_have_count(3)
    expect(page.locator("#score")).to_be_disabled()
    assert "no speaker yet" in server.client.post(f"{page.url}/score", data={"revision": 0}).text
    with page.expect_response("**/sound?*") as played:
        page.keyboard.press("Space")
    assert played.value.ok
    click(page, "Join utterance 2 to the one before")
    expect(page.locator(".utterance")).to_have_count(2)
    click(page, "Split utterance 1 at the cursor")
    expect(page.locator(".utterance")).to_have_count(3)
    for _ in ("split", "join"):
        click(page, "Undo")
    page.get_by_role("button", name="Play utterance 1").focus()
    page.keyboard.press("e")
    for words in ("The girl baked a cake.", "The goat ate the cake."):
        for key in ("Enter", "Control+a"):
            page.keyboard.press(key)
        page.keyboard.insert_text(words)
        for key in ("Enter", "p"):
            page.keyboard.press(key)
    click(page, "Score the patient's words")
    expect(page.locator("#composite")).to_contain_text("Composite 6 of 9")
    assert 7 < float(page.locator("#duration").input_value()) < 11

    page.goto(patient)
    go(page, "Progress on Cake")
    expect(page.locator("thead, tr").first).to_contain_text("2031-03-10")

    page.goto(checklist)
    expect(page.get_by_role("button", name="Add a concept")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("link", name="assessments", exact=True).click()
    study = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert [(row["patient"], row["date"], row["composite"]) for row in study] == [
        (f"'{PATIENT}", "2031-01-10", "4"),
        (f"'{PATIENT}", "2031-03-10", "6"),
    ]

    def traces():
        stored = b"".join(file.read_bytes() for file in server.folder.rglob("*") if file.is_file())
        signs = [b"Zbigniew", b"Xylophone", speech.read_bytes()[90_000:90_032]]
        return [sign in stored for sign in signs]

    assert all(traces())
    page.goto(patient)
    page.get_by_text("Rename or delete").click()
    go(page, "Delete this patient", "button")
    assert not any(traces())
