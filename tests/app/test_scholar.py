"""A scholar's whole path, in a real browser, against the real server."""

import csv
import io

import pytest
from playwright.sync_api import expect

from extraction.store import ChainStore

pytestmark = pytest.mark.slow

NAME = "<img src=x onerror=fail()>"
# An emoji and Windows' line ends count differently in a browser and in Python.
TALE = """🦊 Tom met Ben and Mary at the mill. <script>fail()</script>

"I am tired," said Mary.

"I am not."

"You never are."

Then Robin warned Mary. She opened the gate. Robin laughed.""".replace("\n", "\r\n")


def step(page, action):
    """Take a step that is saved, and wait for the text that is decided anew around it."""
    with page.expect_event("load"):
        action()
    page.wait_for_selector("body[data-ready]")


def speaker_of(page, words):
    entity = page.locator("[data-speaker]", has_text=words).get_attribute("data-speaker")
    return page.locator(f'.character[data-entity="{entity}"]').get_attribute("data-name")


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.path().read_text(encoding="utf-8-sig")


def test_from_files_to_corrections_tables_and_an_audit(server, visit, browser, command, tmp_path):
    (file := tmp_path / "Mühle.txt").write_bytes(TALE.encode())
    page = visit(browser, viewport={"width": 1280, "height": 800})
    page.get_by_role("link", name="Read and correct texts").click()
    page.get_by_label("Name of the corpus").fill("Tales")
    page.get_by_label("Files", exact=True).set_input_files(file)
    page.get_by_role("button", name="Extract").click()

    # The server is killed while it extracts, and the open tab goes on after its restart.
    page.wait_for_url("**/corpora/*")
    server.kill()
    other_tab = page.context.new_page()
    other_tab.goto(server.start().address)
    step(page, page.get_by_role("link", name="Mühle").click)
    other_tab.goto(page.url)
    expect(page.locator(".text")).to_contain_text("<script>fail()</script>")
    found = speaker_of(page, "I am not")

    # Two clicks.
    wanted = "Tom" if found == "Ben" else "Ben"
    box = page.locator("[data-speaker]", has_text="I am not").bounding_box()
    page.mouse.click(box["x"] + box["width"] - 12, box["y"] + box["height"] / 2)
    expect(page.locator("#question")).to_contain_text(f"Said by {found}")
    step(page, page.locator("#candidates button", has_text=wanted).click)
    assert speaker_of(page, "I am not") == wanted

    # The other tab still shows the earlier state.
    other_tab.locator("[data-who]", has_text="She").click()
    expect(other_tab.locator("#question")).to_contain_text("“She” is")
    other_tab.locator("#candidates button").last.click()
    expect(other_tab.locator("#trouble")).to_contain_text("changed in another tab")

    # By keyboard, at a tablet's width.
    page.set_viewport_size({"width": 768, "height": 1024})
    page.keyboard.press("n")
    expect(page.locator("#question")).to_contain_text("% sure")
    page.keyboard.press("t")
    page.keyboard.type("The ghost")
    step(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".character", has_text="The ghost")).to_be_visible()
    step(page, lambda: page.keyboard.press("u"))
    expect(page.locator(".character", has_text="The ghost")).to_have_count(0)
    page.keyboard.press("c")
    page.get_by_role("combobox", name="Character", exact=True).select_option(label=wanted)
    page.get_by_label("New name").fill(NAME)
    step(page, lambda: page.keyboard.press("Enter"))
    assert speaker_of(page, "I am not") == NAME
    assert page.evaluate("document.documentElement.scrollWidth") <= 768

    # Every page and table follows.
    page.get_by_role("link", name="Its cast").click()
    expect(page.get_by_role("heading", name="The cast of Mühle")).to_be_visible()
    expect(page.get_by_role("cell").filter(has_text=NAME).first).to_be_visible()
    page.get_by_role("link", name="Questions").click()
    page.get_by_label("Events: a letter").fill("(_, warn, A)")
    page.keyboard.press("Enter")
    expect(page.locator(".passage").first).to_contain_text("Then Robin warned Mary.")
    page.get_by_role("link", name="Questions").click()
    page.get_by_role("button", name="Contrast").click()
    expect(page.get_by_role("heading", name="by gender")).to_be_visible()
    page.get_by_role("link", name="Questions").click()
    page.get_by_role("combobox", name="Table").select_option("quotes")
    page.get_by_label("Format").select_option("csv")
    page.get_by_role("button", name="Export").click()
    speakers = [row["speaker"] for row in csv.DictReader(io.StringIO(downloaded(page, "Download")))]
    assert speakers[1] == NAME

    # The corrections hold for a new extraction, here and on the command line.
    page.get_by_role("link", name="Documents").click()
    page.get_by_text("Add files, or extract again").click()
    page.get_by_label("More files").set_input_files(
        {"name": "A second.txt", "mimeType": "text/plain", "buffer": b"Anna sang. Anna left."}
    )
    page.get_by_role("button", name="Extract").click()
    expect(page.get_by_role("link", name="A second")).to_be_visible()
    expect(page.locator(".job")).to_have_count(0)
    step(page, page.get_by_role("link", name="Mühle").click)
    assert speaker_of(page, "I am not") == NAME
    page.get_by_role("link", name="Corrections").click()
    (table := tmp_path / "cast.csv").write_text(downloaded(page, "Download"), encoding="utf-8")
    command("extract", file, "--lang", "en", "--cast", table, "--out", tmp_path / "store")
    [corrected] = server.folder.glob(f"*/{page.url.split('/')[4]}/*/corpus")
    assert ChainStore(tmp_path / "store").story("Mühle") == ChainStore(corrected).story("Mühle")

    # An audit sees none of them.
    page.get_by_role("link", name="Audits").click()
    page.get_by_label("Rater", exact=True).fill("Ada")
    page.get_by_label("Second rater").fill("Bo")
    page.keyboard.press("Enter")
    claims = {}
    for rater, keys in (("Ada", "yyn"), ("Bo", "ynn")):
        expect(page.get_by_role("link", name=f"Judge as {rater}")).to_be_visible()
        assert "%" not in page.locator("main").inner_text()
        page.get_by_role("link", name=f"Judge as {rater}").click()
        for number, key in enumerate(keys, 1):
            expect(page.get_by_role("heading", name=f"{rater}: {number} of 3")).to_be_visible()
            page.wait_for_load_state()  # the keys work once the script has run
            claims[page.locator("mark").inner_text()] = page.locator(".claim b").inner_text()
            page.keyboard.press(key)
    assert claims["I am not."] == found
    expect(page.locator("#sentence")).to_contain_text("67% (95% Wilson interval 21–94%)")
    expect(page.locator("#sentence")).to_contain_text("κ was 0.40")
