"""The pages about a corpus, opened from disk in a real browser that is offline."""

import pytest
from playwright.sync_api import expect

from narrative_chains.report import store as store_page
from narrative_chains.report.stories import write_comparison_page
from narrative_chains.stories.comparison import Comparison
from narrative_chains.stories.matching import Match, Place

from .scripts import TALES, scripted, store_of, with_columns, with_genders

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
    assert evidence(page, page.locator("svg text", has_text="eat")) == [
        "I eat you.",
        "beast devour her.",
    ]


def evidence(page, figure):
    """Click on a figure, and return the passages that it opens."""
    figure.click()
    passages = page.locator("dialog q:visible").all_text_contents()
    page.get_by_role("button", name="Close").click()
    return passages


def test_every_figure_of_a_cast_leads_to_its_sentences(show, tmp_path):
    story = scripted("hood", f"Tom see 🐺🐺;{TALES['hood']}")
    page = show("characters", store_of(tmp_path / "store", [story]), "--doc", "hood")
    wolf = page.locator("tr", has_text="beast").get_by_role("button")
    expect(wolf).to_have_text(["4", "3", "eat,", "devour", "meet,", "shoot"])
    assert len(evidence(page, wolf.first)) == 4
    assert [evidence(page, wolf.nth(n)) for n in (1, 5)] == [["I eat you."], ["Hunter shoot him."]]
    expect(page.locator("dialog .verb")).to_have_text("shoot")


def test_the_figures_of_dialogue_and_time_lead_to_their_sentences(show, novel):
    page = show("dialogue", novel)
    assert evidence(page, page.locator("svg text", has_text="1")) == ["I eat you."]
    mother = page.locator("tr", has_text="Mother").get_by_role("button")
    assert evidence(page, mother.first) == ["you open door."]
    page = show("timeline", novel, "--name", "Wolf")
    page.locator("summary", has_text="Wolf").click()
    acts = page.locator("tr", has_text="I (2)").get_by_role("button").nth(1)
    assert evidence(page, acts) == ["I eat you.", "beast devour her."]


def test_a_long_list_of_sentences_comes_in_parts(show, novel):
    page = show("characters", novel, "--doc", "novel")
    page.get_by_role("button", name="walk 80").click()
    page.get_by_role("button", name="Show more of the other 30").click()
    expect(page.locator("dialog q")).to_have_count(80)


def test_a_contrast_leads_to_its_sentences_and_fits_a_phone(show, tmp_path):
    script = "Anna weep _; Anna: Tom ride _; Tom: Anna see Tom"
    stories = [with_genders(scripted(f"tale {number}", script)) for number in range(6)]
    page = show("contrast", store_of(tmp_path / "store", stories), "--by", "gender")
    page.set_viewport_size({"width": 390, "height": 700})
    page.locator("tr", has_text="Acts per 100").get_by_role("link").first.click()
    weep = page.locator("summary", has_text="weep")
    expect(weep).to_be_in_viewport()
    weep.click()
    expect(page.locator("#does-1 q:visible")).to_have_text(["Anna weep."] * 5)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_page_names_the_options_that_shaped_it(show, tales):
    where = "--where", "doc_id!=tower"
    page = show("find", tales, "(A, warn, B) (B, open, _)", "--real", "--within", 4, *where)
    expect(page.locator("h1")).to_contain_text('--where "doc_id!=tower" --within 4 --real')
    expect(page.locator(".options li")).to_have_count(3)
    for name, *options in (
        ["characters", "--doc", "hood"],
        ["characters", "--name", "Wolf"],
        ["schemas"],
    ):
        expect(show(name, tales, *options, "--real").locator("h1")).to_contain_text("with --real")


def test_three_profiles_leave_room_for_their_verbs(show, tales):
    page = show("characters", tales, "--name", "Wolf", "--name", "Anna", "--name", "Hunter")
    page.set_viewport_size({"width": 1280, "height": 700})
    widths = page.locator("summary > :first-child").evaluate_all(
        "all => all.map(e => e.offsetWidth)"
    )
    assert min(widths) > 140 and page.evaluate("document.documentElement.scrollWidth") == 1280


def test_a_comparison_can_be_read_on_a_phone(context, tmp_path):
    text = "The fox praised the crow, and the crow dropped the cheese.\n\n" * 40
    place = Place("(crow, drop, cheese)", text.rindex("dropped"), text.rindex(" the cheese"))
    comparison = Comparison(0.9, 0.8, [Match(place, place, 0.9)])
    write_comparison_page(tmp_path / "page.html", ["a", "b"], [text, text], comparison)
    page = context.new_page()
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto((tmp_path / "page.html").as_uri())
    page.locator("tr[data-event]").click()
    for pane in page.locator(".text").all():
        assert pane.bounding_box()["width"] > 340
        expect(pane.locator("mark.chosen")).to_be_in_viewport()
    page.close()


def test_the_filter_knows_every_name(show, tales):
    page = show("inspect", tales)
    page.get_by_role("searchbox").fill("beast")
    expect(page.locator("#documents a:visible")).to_have_text(["hood"])
    expect(page.locator("#documents mark:visible")).to_have_text(["beast"])


def test_the_contents_lead_to_a_chapter_and_its_events(show, novel):
    page = show("inspect", novel, "--doc", "novel")
    expect(page.locator("nav li")).to_have_text(["I Anna, Mother", "I (2) Anna, Wolf, Hunter"])
    page.get_by_role("button", name="I (2)").click()
    expect(word(page, "beast")).to_be_in_viewport()
    expect(page.locator(".events li").nth(1)).to_have_text("(Anna, meet, Wolf)")
    page.get_by_role("button", name="Earlier events").click()
    expect(page.locator(".events li")).to_have_count(89)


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
    store = store_of(tmp_path / "store", [story, scripted("other", "Tom go _")])
    with_columns(store, **{MARKUP: [name, "$^$"]})
    for name_of_command, *options in [
        ["inspect"],
        ["characters"],
        ["characters", "--doc", MARKUP],
        ["characters", "--name", name],
        ["find", "(A, see, B)"],
        ["contrast", "--by", MARKUP],
        ["dialogue", "--doc", MARKUP],
        ["timeline", "--doc", MARKUP],
    ]:
        page = show(name_of_command, store, *options)
        assert name in page.locator("body").text_content()
        expect(page.locator("img:not([alt])")).to_have_count(0)
