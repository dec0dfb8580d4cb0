"""What each correction does to a story, and that its rows find their places again."""

import copy
from dataclasses import replace

import pytest

from extraction.cast.passages import Concordance, Passage
from extraction.cast.table import CastTable, Correction
from extraction.documents.records import Document
from extraction.errors import InputError
from extraction.extractor import Extractor
from narrative_chains.app.corrections import Corrector

TEXT = """Tom Reed met Ben Ames and Mary at the mill.

"I am cold," said Mary.

"I am not."

Tom found a letter. He opened the letter and burned it. Then an old woman knocked. She laughed.
Robin was glad. Robin danced."""
KINGS = """A king lived by the sea. The king was tired.

"I am cold."

Years later the king had a son. The king was proud."""


@pytest.fixture(scope="module")
def extractor(tmp_path_factory):
    return Extractor("en", parse_cache=tmp_path_factory.mktemp("parses"))


@pytest.fixture(scope="module")
def read(extractor):
    def read_with(rows, text=TEXT):
        corrected = copy.copy(extractor)
        corrected.cast = CastTable(rows) if rows else None
        return corrected.extract(Document("tale", text))

    return read_with


@pytest.fixture(scope="module")
def story(read):
    return read([])


@pytest.fixture
def corrector(story):
    return Corrector(story, "en", [])


def character_at(story, words):
    [entity] = [one.entity for one in story.mentions if one.start == story.text.index(words)]
    return next(one for one in story.characters if one.entity == entity)


def name_at(story, words):
    return character_at(story, words).name


def test_a_moved_pronoun_leaves_its_old_character_behind(story, corrector, read):
    step = corrector.move(TEXT.index("She laughed"), character_at(story, "Mary").entity, "word")
    corrected = read(step.rows)
    assert (name_at(corrected, "She laughed"), name_at(corrected, "Mary at")) == ("Mary", "Mary")
    [knock] = [event for event in corrected.events if event.verb == "knock"]
    assert knock.subjects[0].entity != character_at(corrected, "Mary at").entity


def test_a_speaker_may_be_a_character_without_a_name(read):
    story = read([], KINGS)
    king = character_at(story, "king lived").entity
    corrected = read(Corrector(story, "en", []).set_speaker(KINGS.index("cold"), king).rows, KINGS)
    assert corrected.quotes[0].speaker == character_at(corrected, "king was proud").entity


def test_whoever_says_i_is_the_speaker(corrector, read):
    corrected = read(corrector.move(TEXT.index("I am cold"), "The stranger", "word").rows)
    assert corrected.quotes[0].speaker == character_at(corrected, "I am cold").entity


def test_merging_renaming_and_a_gender_hold_for_the_whole_character(story, corrector, read):
    tom, robin = (character_at(story, name).entity for name in ("Tom found", "Robin was"))
    merged = read(corrector.merge(robin, tom).rows)
    assert {name_at(merged, words) for words in ("Tom found", "Robin danced")} == {
        name_at(story, "Tom found")
    }
    assert name_at(read(corrector.rename(tom, "The miller").rows), "Reed") == "The miller"
    for gender in ("female", "male"):
        gendered = read(corrector.set_gender(robin, gender).rows)
        assert character_at(gendered, "Robin danced").gender == gender
    with pytest.raises(InputError, match="another character is called"):
        corrector.rename(tom, "mary")


def test_a_renamed_thing_stays_one_thing(story, corrector, read):
    letter = character_at(story, "letter.")
    renamed = character_at(read(corrector.rename(letter.entity, "the will").rows), "letter and")
    assert (renamed.name, renamed.is_person) == ("the will", False)


def test_a_split_parts_two_who_have_one_noun(read):
    step = Corrector(read([], KINGS), "en", []).move(
        KINGS.index("king had"), "the young king", "onwards"
    )
    corrected = read(step.rows, KINGS)
    places = ("king lived", "king was tired", "king had", "king was proud")
    assert [name_at(corrected, words) for words in places] == ["king"] * 2 + ["the young king"] * 2


def test_a_pronoun_cannot_mean_one_character_everywhere(corrector):
    with pytest.raises(InputError, match="pronoun"):
        corrector.move(TEXT.index("She"), "Mary", "name")


def test_rows_hold_in_another_edition_of_the_text(corrector, read):
    rows = corrector.set_speaker(TEXT.index("am not"), "The stranger").rows
    edition = "A Preface.\r\n\r\n" + TEXT.replace("\n", "\r\n").replace(
        '"I am not."', "“I am not!”"
    )
    assert name_at(read(rows, edition), "I am not") == "The stranger"


def test_what_an_earlier_table_pinned_outlasts_a_new_correction(read):
    pinned = read([Correction("", "Robin", "The heir")])
    step = Corrector(pinned, "en", []).set_speaker(TEXT.index("am not"), "Mary")
    assert name_at(read(step.rows), "Robin danced") == "The heir"


def test_a_row_that_finds_no_one_place_is_named_and_not_used(read, caplog):
    row = Correction("tale", "king", "X", "line 2", "word", before="The")
    rows = [row, replace(row, before="a wicked"), replace(row, kind="speech", occurrence=1)]
    assert read(rows, KINGS) == read([], KINGS)
    causes = ['has "The king" 3 times', 'has no "a wicked king"', "no quotation was found"]
    assert all(cause in message for cause, message in zip(causes, caplog.messages, strict=True))


def test_every_word_of_a_refrain_is_found_again():
    text = "She said so, and he said so.\n" * 3 + "Grüße, Gru\u0308ße! 𝒜 fin " + "x" * 300 + " end"
    concordance = Concordance(text)
    for start in range(len(text)):
        if text[start].isalpha() and (not start or text[start - 1].isspace()):
            passage = concordance.passage_at(start, start + 1)
            assert concordance.places(passage)[(passage.occurrence or 1) - 1] == start
    assert len(concordance.places(Passage("", "he", "said"))) == 3


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("tale,verb,,Tom,,,A,", "the kind is"),
        ("tale,,,Tom,,,A,f", "the gender is"),
        ("tale,word,,Tom,,0,A,", "the occurrence is"),
        ("tale,name,met,Tom,,,A,", "wherever it stands"),
        (",,met,Tom,,,A,", "needs its document's doc_id"),
    ],
)
def test_a_row_that_could_be_misread_is_refused(tmp_path, row, cause):
    file = tmp_path / "cast.csv"
    file.write_text(f"doc_id,kind,before,name,after,occurrence,character,gender\n{row}\n")
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        CastTable.read(file)
