"""Names are grouped into characters before any pronoun is looked at."""

import numpy as np
import pytest

from extraction.cast.pins import Pins
from extraction.coref.ranker import Ranking
from extraction.errors import InputError
from narrative_chains import write_examples


def cast_of(story):
    """Each person's names, as a set."""
    return [{one.name, *one.other_names} for one in story.characters if one.is_person]


def name_at(story, word, nth=0):
    names = {character.entity: character.name for character in story.characters}
    return [names[mention.entity] for mention in story.mentions if mention.head == word][nth]


def speakers(story):
    names = {character.entity: character.name for character in story.characters}
    return [names.get(quote.speaker) for quote in story.quotes]


@pytest.mark.parametrize(
    ("lang", "text", "characters"),
    [
        (
            "en",
            "Mr. Frank Ames rode up. Ames dismounted. Then Frank knocked. Mrs. Ames opened.",
            ["Mr. Frank Ames, Ames, Frank", "Mrs. Ames"],
        ),
        (
            "en",
            "Captain Lorne bowed. General Lorne frowned. Miss Lorne laughed.",
            ["Captain Lorne", "General Lorne", "Miss Lorne"],
        ),
        (
            "en",
            "John Reed wrote. Mrs. John Reed signed. John sealed the letter.",
            ["John Reed, John", "Mrs. John Reed"],
        ),
        ("en", "Frederick Hale arrived. Later Fred slept.", ["Frederick Hale, Fred"]),
        ("en", "John arrived. Later Johnson slept.", ["John", "Johnson"]),
        (
            "en",
            "Mr. Edgar Wray bowed. Mrs. Wray smiled. Ann kissed her aunt Wray.",
            ["Mr. Edgar Wray", "Mrs. Wray, Wray", "Ann"],
        ),
        (
            "de",
            "Magdalene Krause nähte. Frau Dörr klopfte. Da öffnete Lene. Herr Dörr wartete.",
            ["Magdalene Krause, Lene", "Frau Dörr", "Herr Dörr"],
        ),
        (
            "de",
            "Magdalene Krause nähte. Dann sang Lene. Lenechen gähnte, und Lenechen schlief.",
            ["Magdalene Krause, Lene, Lenechen"],
        ),
        (
            "de",
            "Baron Botho von Rienäcker kam. Botho lachte. Dann ging Rienäcker. Bothos Hut blieb.",
            ["Baron Botho von Rienäcker, Botho, Rienäcker"],
        ),
    ],
)
def test_names_are_grouped(extractors, lang, text, characters):
    found = cast_of(extractors[lang].extract(text))
    assert sorted(map(sorted, found)) == sorted(sorted(one.split(", ")) for one in characters)


def test_a_father_and_his_son_are_told_apart_by_standing_side_by_side(extractors):
    text = "George Emery came home. " + "Mr. Emery and George walked. George helped Mr. Emery. " * 2
    assert {"Mr. Emery"} in cast_of(extractors["en"].extract(text))


def test_a_town_is_no_person_for_standing_before_a_name_once(extractors):
    text = "Lydia Bennet laughed. She wrote to London. " * 6
    text += "It was Denny, concerning whose return from London Lydia came to inquire."
    story = extractors["en"].extract(text)
    assert not next(one for one in story.characters if one.name == "London").is_person


def test_a_mother_is_not_her_daughter_for_sharing_her_scenes(extractors):
    text = "Anna Weber kam heim. " + "Anna nähte. Frau Weber schlief. " * 12
    story = extractors["de"].extract(text + "Dann kochte Mutter Weber. Anna lachte.")
    assert any({"Frau Weber", "Mutter Weber"} <= names for names in cast_of(story))


def test_a_long_story_lists_other_names_before_nouns_and_no_rare_noun(extractors):
    opening = "The governess was called Jane Carr. JANE CARR sat down. Miss Carr read. "
    assert "governess" in extractors["en"].extract(opening).characters[0].other_names
    jane = extractors["en"].extract(opening + "Jane walked on. " * 60).characters[0]
    assert (jane.name, jane.other_names) == ("Jane", ("Jane Carr", "Miss Carr"))


def test_a_bare_surname_is_decided_in_its_scene(extractors):
    filler = "The wind shook the trees, and the rain fell on the roofs of the town.\n\n" * 40
    scenes = [
        f"{name} Walsh came. {name} sat. {name} ate. Walsh slept." for name in ("Peter", "David")
    ]
    story = extractors["en"].extract(f"\n\n{filler}".join(scenes))
    peter, david = (e.subjects[0].entity for e in story.events if e.verb == "come")
    assert [e.subjects[0].entity for e in story.events if e.verb == "sleep"] == [peter, david]
    assert peter != david


def test_a_title_and_a_surname_are_the_elder_sisters(extractors):
    text = (
        "Jane Ames sewed. It rained all week. " + "The river rose. " * 40 + "Lucy Ames sang. "
        "Miss Lucy danced. Miss Lucy laughed. Then Miss Lucy slept. Miss Ames wrote a letter."
    )
    assert {"Jane Ames", "Miss Ames"} in cast_of(extractors["en"].extract(text))


def test_the_husband_of_a_couple_is_not_the_narrators_young_man(extractors):
    text = "James Orme left. " + "James rode on. " * 10 + "Mr. and Mrs. Orme dined. " * 3
    cast = cast_of(extractors["en"].extract(text + "Mr. Orme slept."))
    assert {"James Orme", "James"} in cast


def test_a_name_is_joined_to_whoever_answers_to_it(extractors):
    talk = '"Is it late, Miss Dashwood?" asked Edward.\n\n"It is," said Elinor, and she rose.\n\n'
    assert {"Elinor", "Miss Dashwood"} in cast_of(extractors["en"].extract(talk * 3))


def test_a_title_alone_is_its_bearer_and_an_unnamed_regular_stays_apart(readers):
    talk = '"Come," said the Colonel.\n\n"No," said the Queen.\n\n"Please," said Alice.\n\n'
    story = readers["en"].extract(f"Colonel Brandon rode up.\n\n{talk * 4}")
    assert speakers(story) == ["Colonel Brandon", "Queen", "Alice"] * 4


def test_characters_have_a_gender_and_the_narrator_a_name(readers):
    story = readers["en"].extract(
        "I found Mrs. Dale in the hall. Quilp was there, and he bowed. Then Quilp took his hat.\n\n"
        '"You are late, Mr. Denham," said Mrs. Dale.\n\nI took off my coat.'
    )
    assert {(one.name, one.gender, one.is_narrator) for one in story.characters} == {
        ("Mr. Denham", "male", True),
        ("Mrs. Dale", "female", False),
        ("Quilp", "male", False),
    }


def test_a_noun_is_not_the_character_whom_it_stands_beside(readers):
    story = readers["de"].extract(
        "Gretel saß am Feuer und spann. Die Alte kochte die Suppe. Die Alte lachte.\n\n"
        "»Gretel, hol mir Wasser«, rief die Alte."
    )
    entities = {(mention.head, mention.entity) for mention in story.mentions}
    gretel, old = ({e for head, e in entities if head == word} for word in ("Gretel", "Alte"))
    assert len(gretel) == len(old) == 1
    assert gretel != old


def test_nobody_turns_out_to_be_their_own_object(extractors, tmp_path):
    write_examples(tmp_path)
    story = extractors["en"].extract((tmp_path / "en" / "geese.txt").read_text(encoding="utf-8"))
    [warning] = [event for event in story.events if event.verb == "warn"]
    assert warning.subjects[0].entity != warning.objects[0].entity


def test_what_someone_owns_is_no_name(extractors):
    story = extractors["de"].extract("Blanka ging zu seiner Mutter Grab und weinte. " * 3)
    assert not any("Mutter Grab" in names for names in cast_of(story))


def test_the_possessive_of_a_diminutive_shows_no_sex(extractors):
    story = extractors["de"].extract("Rotkäppchen nahm seinen Korb. " * 6)
    assert (story.characters[0].name, story.characters[0].gender) == ("Rotkäppchen", None)


@pytest.mark.parametrize(("noun", "gender"), [("sisters", "female"), ("children", None)])
def test_a_group_has_the_gender_of_its_noun(extractors, noun, gender):
    story = extractors["en"].extract(f"The {noun} sang. They danced. Then the {noun} slept.")
    assert [(one.name, one.gender) for one in story.characters] == [(noun, gender)]


def test_an_unnamed_regular_is_the_one_whose_name_he_answers_to(extractors):
    talk = '"Is it bad, Hobbs?" asked Ann.\n\n"Not very," said the doctor.\n\n' * 4
    story = extractors["en"].extract(talk)
    assert set(speakers(story)) == {"Ann", "Hobbs"}


def test_a_title_and_von_make_a_name_of_any_noun(extractors):
    story = extractors["de"].extract("Blanka las. Dann seufzte Fräulein von Schweinchen.")
    assert {"Fräulein von Schweinchen"} in cast_of(story)


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ('Tom rose.\n\n"It is late," put in Cynthia.', "Cynthia"),
        ('Tom rose.\n\n"It is late," said the voice of Mr. Haq.', "Mr. Haq"),
        ('Tom frowned, and Mrs. Archer put in hastily: "It is late."', "Mrs. Archer"),
        ('"It is odd," Miss Jackson opined; and Tom said nothing.', "Miss Jackson"),
    ],
)
def test_a_tag_in_other_words_names_its_speaker(extractors, text, speaker):
    assert speakers(extractors["en"].extract(text)) == [speaker]


def test_a_wrong_pronoun_fuses_no_two_characters(readers):
    scene = (
        "Mr. Darcy met Mr. Bingley. He smiled, and he told him that he was glad. Darcy left.\n\n"
    )
    story = readers["en"].extract(scene * 30)
    names = [mention for mention in story.mentions if mention.head in ("Darcy", "Bingley")]
    assert len({(m.head, m.entity) for m in names}) == len({m.entity for m in names}) == 2


def test_one_wrong_link_gives_a_name_to_nobody_who_all_along_seemed_another(
    extractors, monkeypatch
):
    def misleading(mentions, networks):
        """Each "mother" is the one before, or else Mrs. Lane. Kitty is taken for the last."""
        earlier = np.arange(len(mentions)) - 1
        chances = np.tile([0.94, 0.05], (len(mentions), 1))
        chances[:2], chances[-1] = 0, (1, 0)
        return Ranking(np.column_stack([earlier, 0 * earlier]), chances)

    monkeypatch.setattr("extraction.coref.builtin.rank", misleading)
    text = "Mrs. Lane spoke. " + "The mother sighed. " * 10 + "Then Miss Kitty laughed."
    story = extractors["en"].extract(text)
    assert name_at(story, "mother") == "mother"


def test_one_predicate_does_not_name_a_long_run_of_pronouns(extractors):
    story = extractors["de"].extract(
        "Wir sind Räuber. " + "Dann aßen wir, und wir schliefen. " * 40
    )
    assert name_at(story, "wir") == "wir"


TALK = 'Tom met Ben and Mary.\n\n"I am tired," said Mary.\n\n"I am not."\n\n"You never are."'


def test_a_pinned_speaker_holds_and_the_rest_follows(readers):
    for name in ("Tom", "Ben", "The stranger"):
        story = readers["en"].extract(TALK, Pins(speakers={TALK.index("I am not"): name}))
        assert speakers(story) == ["Mary", name, "Mary"]
        assert (name_at(story, "I", 1), name_at(story, "You")) == (name, name)
        assert story.quotes[1].confidence == 1


def test_a_pinned_pronoun_takes_the_next_ones_along(readers):
    text = "Tom Reed met Ben Ames. He laughed. Then he went home."
    for name, shown in (("Tom Reed", "Tom Reed"), ("ben ames", "ben ames")):
        story = readers["en"].extract(text, Pins(mentions={text.index("He"): name}))
        assert (name_at(story, "He"), name_at(story, "he")) == (shown, shown)
        assert len(story.characters) == 2
        assert [mention.confidence for mention in story.mentions if mention.head == "He"] == [1]


@pytest.mark.parametrize("pins", [Pins({3: "A"}), Pins({999: "A"}), Pins(speakers={0: "A"})])
def test_a_pin_that_points_at_nothing_is_refused(extractors, pins):
    with pytest.raises(InputError, match='"A" is pinned to the offset'):
        extractors["en"].extract(TALK, pins)


def test_a_name_is_surer_than_a_pronoun_between_two_men(readers):
    story = readers["en"].extract("Tom met Ben. Later he left.")
    confidence = {mention.head: mention.confidence for mention in story.mentions}
    assert 0 < confidence["he"] < confidence["Tom"] <= 1


def test_a_story_has_the_sections_of_its_headings(extractors):
    chapter = "Anna walked to the mill, and the miller gave her a sack of flour. " * 12
    story = extractors["en"].extract(f"CHAPTER I\n\n{chapter}\n\n\nCHAPTER II\n\n{chapter}")
    assert [section.title for section in story.sections] == ["CHAPTER I", "CHAPTER II"]
