"""The pages about a corpus, opened from disk in a real browser that is offline."""

import pytest
from playwright.sync_api import expect

from narrative_chains.report import store as store_page

from .scripts import TALES, scripted, store_of

pytestmark = pytest.mark.slow

MARKUP = '"></script><img>'
COLOURED_WORDS = """words => words
    .filter(word => word.style.background).map(word => word.textContent)"""


@pytest.fixture(scope="module")
def context(browser):
    context = browser.new_context(offline=True, viewport={"width": 1100, "height": 600})
    yield context
    context.close()


@pytest.fixture
def show(context, command, tmp_path):
    """Run a command with --html, and open its page."""
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith("file:") or problems.append(request))

    def run(*arguments):
        command(*arguments, "--html", tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        expect(page.get_by_text("were attributed automatically")).to_be_visible()
        return page

    yield run
    page.close()
    assert not problems


def word(page, text):
    return page.locator(".text:visible").get_by_text(text, exact=True).first


def test_a_click_on_a_word_says_whose_it_is(show, tales):
    page = show("inspect", tales, "--doc", "hood")
    for text, answer in [
        ("beast", "“beast” is Wolf."),
        ("they", "“they” is Anna and Hunter."),
        ("I", "“I” is Wolf. Said by Wolf."),
        ("eat", "(Wolf, eat, Anna) not real, said by Wolf"),
    ]:
        word(page, text).click()
        expect(page.locator(".answer")).to_have_text(answer)
    coloured = page.locator(".text span").evaluate_all(COLOURED_WORDS)
    assert {"girl", "beast"} <= set(coloured) and not {"door", "gate", "open"} & set(coloured)


def test_choosing_a_character_scrolls_to_it_and_colours_only_its_words(show, novel):
    page = show("inspect", novel, "--doc", "novel")
    expect(word(page, "Wolf")).not_to_be_in_viewport()
    page.locator(".character", has_text="Wolf").click()
    expect(word(page, "Wolf")).to_be_in_viewport()
    assert page.locator(".text span").evaluate_all(COLOURED_WORDS) == ["Wolf", "I", "beast", "him"]
    expect(page.locator(".does")).to_have_text(["eat", "devour"])
    expect(page.locator(".undergoes")).to_have_text(["meet", "shoot"])
    expect(page.locator(".events li:visible")).to_have_count(4)


def test_a_click_on_an_event_goes_to_its_sentence(show, novel):
    page = show("inspect", novel, "--doc", "novel")
    page.get_by_role("button", name="(Hunter, shoot, Wolf)").click()
    expect(page.locator(".current")).to_have_text("Hunter shoot him.")
    expect(page.locator(".current")).to_be_in_viewport()


def test_a_novel_opens_whole_with_its_chapters_and_addressees(show, novel, monkeypatch):
    monkeypatch.setattr(store_page, "MOST_WORDS_ON_A_PAGE", 30)
    page = show("inspect", novel)
    page.get_by_role("link", name="novel").click()
    expect(word(page, "I")).not_to_be_in_viewport()
    page.get_by_label("Go to a section").select_option(label="I (2)")
    expect(word(page, "I")).to_be_in_viewport()
    word(page, "I").click()
    expect(page.locator(".answer")).to_have_text("“I” is Wolf. Said by Wolf to Anna and Tom.")


def test_the_stores_page_leads_to_its_documents_and_back(show, tales):
    page = show("inspect", tales)
    expect(page.locator("#documents a")).to_have_text(list(TALES))
    page.get_by_role("searchbox").fill("goat")
    expect(page.locator("#documents a:visible")).to_have_text(["kids"])
    page.get_by_role("link", name="kids").click()
    word(page, "himself").click()
    expect(page.locator(".answer:visible")).to_have_text("“himself” is Wolf.")
    expect(page.locator(".character:visible", has_text="Wolf (2)")).to_be_visible()
    page.get_by_role("link", name="All documents").click()
    expect(page.locator("#documents")).to_be_visible()


def test_a_store_that_is_too_large_for_a_page_says_so(show, tales, monkeypatch):
    monkeypatch.setattr(store_page, "MOST_WORDS_ON_A_PAGE", 30)
    page = show("inspect", tales)
    expect(page.locator("#documents tbody tr")).to_have_count(len(TALES))
    expect(page.locator("#documents a")).to_have_text(["hood", "blank"])
    expect(page.locator(".warning")).to_contain_text("--doc")


def test_a_store_of_format_1_can_be_read(show, format_1):
    page = show("inspect", format_1, "--doc", "fox")
    expect(page.locator(".warning")).to_contain_text("Extract the texts again")
    word(page, "found").click()
    expect(page.locator(".answer")).to_contain_text("(Martha, find,")


def test_an_arrow_of_the_network_leads_to_its_sentences(show, tales):
    page = show("characters", tales, "--doc", "hood")
    assert set(page.locator("svg .name").all_text_contents()) == {
        "Anna",
        "Wolf",
        "Hunter",
        "Mother",
    }
    expect(page.get_by_text("beast devour her.")).to_be_hidden()
    page.locator("svg text", has_text="eat").click()
    expect(page.get_by_text("beast devour her.")).to_be_in_viewport()


def test_two_profiles_stand_side_by_side_with_their_sentences(show, tales):
    page = show("characters", tales, "--name", "Wolf", "--name", "Anna")
    left, right = (
        page.get_by_text(f"What {name} does").bounding_box() for name in ("Wolf", "Anna")
    )
    assert left["y"] == right["y"] and left["x"] < right["x"]
    page.locator("summary", has_text="devour").first.click()
    expect(page.locator("q:visible")).to_have_count(3)


def test_hits_mark_their_verbs_and_participants(show, tales):
    page = show("find", tales, "(A, devour, B) (C, shoot, A)")
    expect(page.locator(".verb")).to_have_text(["devour", "shoot"])
    expect(page.locator(".participant")).to_have_text(["beast", "her", "Hunter", "him"])


def test_schemas_show_roles_passages_and_coverage(show, planted):
    page = show("schemas", planted, "--measure")
    trial = page.locator(".schema", has_text="(A, arrest, B)")
    expect(trial.locator("tr").first).to_contain_text("Police 30")
    expect(trial.locator(".verb:visible")).to_have_text(["arrest", "charge", "plead", "sentence"])
    expect(page.get_by_text("Schemas from shuffled chains")).to_be_visible()


def test_users_text_stays_text(show, tmp_path):
    name = f"A{MARKUP}"
    story = scripted(MARKUP, f"{name} see Tom; {name}: Tom see {name}")
    store = store_of(tmp_path / "store", [story])
    for name_of_command, *options in [
        ["inspect"],
        ["characters"],
        ["characters", "--doc", MARKUP],
        ["characters", "--name", name],
        ["find", "(A, see, B)"],
    ]:
        page = show(name_of_command, store, *options)
        assert name in page.locator("body").text_content()
        expect(page.locator("img:not([alt])")).to_have_count(0)
