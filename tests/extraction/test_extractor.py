import textwrap
import unicodedata

import pytest

from extraction.errors import InputError
from extraction.extractor import Extractor


def outline(story):
    def event(e):
        return e.verb, [(m.entity, m.head) for m in e.mentions]

    return [(chain.name, list(map(event, story.events_of(chain)))) for chain in story.chains]


@pytest.mark.parametrize(
    ("lang", "verbs"),
    [
        ("en", ["find", "open", "read", "know", "say", "call", "forgive"]),
        ("de", ["finden", "öffnen", "lesen", "kennen", "sagen", "anrufen", "verzeihen"]),
    ],
)
def test_the_protagonist_has_her_chain(extractors, stories, lang, verbs):
    story = extractors[lang].extract(stories[lang])
    assert story.chains[0].name == "Anna"
    assert [event.verb for event in story.events_of(story.chains[0])] == verbs
    assert all(len(chain.events) >= 3 for chain in story.chains)


def wrapped(text):
    return "\n\n".join(textwrap.fill(paragraph, 29) for paragraph in text.split("\n\n"))


AS_SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "hard-wrapped": wrapped,
    "CRLF": lambda text: wrapped(text).replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "curly quotes": lambda text: text.replace(' "I', " “I").replace('"', "”"),
    "German quotes": lambda text: text.replace(' "I', " »I").replace('"', "«"),
    "odd spaces": lambda text: "  " + text.replace(". ", ".\u00a0 ").replace(" a", "\ta"),
    "soft hyphens": lambda text: text.replace("ar", "a\u00adr"),
}


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("variant", AS_SAVED)
def test_a_text_as_saved_gives_the_clean_chains(extractors, stories, lang, variant):
    text = AS_SAVED[variant](stories[lang])
    story, clean = extractors[lang].extract(text), extractors[lang].extract(stories[lang])
    assert outline(story) == outline(clean)

    def written(text, story):
        words = [word for event in story.events for word in (event, *event.mentions)]
        found = (unicodedata.normalize("NFC", text[w.start : w.end]) for w in words)
        return ["".join(filter(str.isalpha, word)) for word in found]

    assert written(text, story) == written(stories[lang], clean)


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("text", ["", " \n\n ", '"', "'s", "?!", "\0", "😀", "x" * 9000, '", "'])
def test_a_text_without_a_story_has_no_chains(extractors, lang, text):
    assert extractors[lang].extract(text).chains == ()


def test_the_parse_cache_changes_nothing(extractors, stories, tmp_path):
    text = "\ufeff" + wrapped(stories["de"])
    results = [Extractor("de", parse_cache=tmp_path).extract(text) for _ in range(2)]
    assert results == [extractors["de"].extract(text)] * 2
    assert (tmp_path / "parses.sqlite").is_file()


def test_bad_settings_are_named():
    with pytest.raises(InputError, match='unknown language "fr"'):
        Extractor("fr")
    with pytest.raises(InputError, match=r'--quality "best"\. Choose fast or accurate'):
        Extractor("en", quality="best")
    with pytest.raises(InputError, match=r'--events "true"\. Choose all or real'):
        Extractor("en", events="true")
    with pytest.raises(InputError, match="neither installed nor a folder"):
        Extractor("en", pipeline="en_core_web_xl").extract("Hello.")
    with pytest.raises(InputError, match='is for "de", not "en"'):
        Extractor("en", pipeline="de_core_news_md").extract("Hello.")
