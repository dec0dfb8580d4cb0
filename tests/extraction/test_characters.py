import copy
from collections import Counter

import pytest

from extraction.cast.table import CastTable, Correction
from extraction.documents.records import Document
from extraction.errors import InputError
from extraction.extractor import Extractor


def cast_of(story):
    return {character.name: character for character in story.characters}


def doers(story):
    name_of = {character.entity: character.name for character in story.characters}
    return {e.verb: [name_of.get(m.entity) for m in e.subjects] for e in story.events}


def test_the_cast_has_names_kinds_and_counts(extractors):
    story = extractors["en"].extract(
        "Mrs. Gray found a letter. She opened it, read it and burned it. A fox watched her. "
        '"I am hungry," said the fox.'
    )
    cast = [(c.name, c.is_person, c.mention_count) for c in story.characters]
    assert cast == [("letter", False, 4), ("Mrs. Gray", True, 3), ("fox", True, 3)]
    counts = Counter(mention.entity for mention in story.mentions)
    assert counts == {character.entity: character.mention_count for character in story.characters}
    assert {chain.name for chain in story.chains} <= set(cast_of(story))


@pytest.mark.parametrize(
    ("lang", "text", "name"),
    [
        ("de", "Die Mutter gab dem Kinde Brot. Sie sang dem Kinde ein Lied.", "Kind"),
        ("de", "Gretels Hund bellte. Gretels Katze floh. Da kam Gretel.", "Gretel"),
        ("de", "Frau Holle rief. Frau Holle lachte.", "Frau Holle"),
        ("en", "I am a miller. I grind corn, and I sell it. I sleep well.", "miller"),
    ],
)
def test_names_are_readable(extractors, lang, text, name):
    assert name in cast_of(extractors[lang].extract(text))


def test_other_names_are_kept(extractors):
    story = extractors["en"].extract("Anna Berger came. Anna sang. Then Anna left.")
    assert [(c.name, c.other_names) for c in story.characters] == [("Anna", ("Anna Berger",))]


@pytest.mark.parametrize(
    ("lang", "text", "verb"),
    [
        ("de", "Hänsel und Gretel gingen in den Wald. Sie fanden ein Haus.", "finden"),
        ("en", "Hänsel and Gretel went into the forest. They found a house.", "find"),
    ],
)
def test_a_plural_pronoun_counts_for_each_member(extractors, lang, text, verb):
    story = extractors[lang].extract(text)
    assert doers(story)[verb] == ["Hänsel", "Gretel"]
    assert [(c.name, c.mention_count) for c in story.characters] == [("Hänsel", 2), ("Gretel", 2)]


def corrected(extractor, *rows):
    extractor = copy.copy(extractor)
    extractor.cast = CastTable(Correction(*row) for row in rows)
    return extractor


TALE = "Die Königin lachte. Die alte Krämerin klopfte. Sie verkaufte einen Kamm."


def test_names_of_one_character_are_merged_with_their_pronouns(extractors):
    rows = [("", "königin", "Stiefmutter"), ("Tale", "die alte Krämerin", "Stiefmutter")]
    extractor = corrected(extractors["de"], *rows)
    story = extractor.extract(Document("tale", TALE))
    assert list(doers(story).values()) == [["Stiefmutter"]] * 3
    assert cast_of(story)["Stiefmutter"].other_names == ("Königin", "Krämerin")
    assert doers(extractor.extract(Document("other", TALE)))["klopfen"] != ["Stiefmutter"]


def test_names_of_different_characters_are_kept_apart(extractors):
    text = "Anna Berger came. She sang. Later Berger arrived. He wept."
    rows = [("", "Berger", "the father"), ("", "Anna Berger", "Anna")]
    who = doers(corrected(extractors["en"], *rows).extract(text))
    assert who == {
        "come": ["Anna"],
        "sing": ["Anna"],
        "arrive": ["the father"],
        "weep": ["the father"],
    }


def test_rows_that_match_nothing_are_named(extractors, caplog):
    rows = [("tale", "Hexe", "A"), ("tael", "Königin", "B"), ("", "Zwerg", "C"), ("", "Kamm", "D")]
    extractor = corrected(extractors["de"], *rows)
    for document in extractor.cast.watch([Document("tale", TALE)]):
        extractor.extract(document)
    assert [message.split('"')[1] for message in caplog.messages] == ["Hexe", "tael", "Zwerg"]


@pytest.mark.parametrize(
    "content",
    [
        "doc_id,name,character\n,Königin,Böse Frau\n".encode(),
        "Name;Character\r\nKönigin ; Böse Frau\r\n".encode("cp1252"),
    ],
)
def test_a_cast_table_is_read_as_it_was_saved(tmp_path, content):
    (file := tmp_path / "cast.csv").write_bytes(content)
    assert doers(Extractor("de", cast=file).extract(TALE))["lachen"] == ["Böse Frau"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,who\nWolf,A\n", '"character"'),
        ("who,character\nWolf,A\n", '"name"'),
        ("name,character\n", "no rows"),
        ("document,name,character\na,Wolf,A\n", '"document", but none called "doc_id"'),
        ("name,character\nWolf,\n", "line 2: a row needs"),
        ("name,character\nWolf,A\nwolf,B\n", "line 3: .* line 2"),
    ],
)
def test_a_bad_cast_table_is_refused(tmp_path, content, cause):
    (file := tmp_path / "cast.csv").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        Extractor("de", cast=file)
