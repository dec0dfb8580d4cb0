"""What both built-in resolvers make of short texts."""

from itertools import permutations

import pytest

from extraction.languages import get_language
from extraction.languages.reference_terms import Being, Sex


def numbered(extractor, marked):
    """Return the entities of the words that are marked as word_1, numbered as they appear."""
    text, positions = "", []
    for number, part in enumerate(marked.split("_")):
        if number:
            positions.append(len(text))
        text += part[1:] if number else part
    analysis = extractor.analyse(text)
    found = [analysis.entity_of.get(analysis.parse.ends.index(end), -end) for end in positions]
    return [list(dict.fromkeys(found)).index(entity) + 1 for entity in found]


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Mary_1 met John_2. She_1 liked him_2, and he_2 liked her_1."),
        ("en", "Mr. Bennet_1 laughed. Mrs. Bennet_2 wept. Then Mr. Bennet_1 left."),
        ("en", "Elizabeth Gray_1 arrived. Tom_2 waved. Elizabeth_1 waved back."),
        ("en", "A doctor_1 entered the room. The doctor_1 washed his_1 hands."),
        ("en", 'Tom_1 met Mary_2.\n\n"I_1 love you_2," said Tom_1.'),
        ("en", "The soldiers_1 saw the girl_2. They_1 greeted her_2."),
        ("de", "Der König_1 rief die Magd_2. Sie_2 brachte ihm_1 Wein, und er_1 trank."),
        ("de", "Herr_1 Briest lachte. Frau_2 Briest weinte. Dann ging Herr_1 Briest."),
        ("de", "Die Kinder_1 sahen die Frau_2. Sie_2 gab ihnen_1 Brot."),
        ("de", "Die Frau_1 kam nach Hause. Sie_1 gab ihnen_2 Brot."),
        ("de", 'Anna_1 trat ein. "Ich_1 habe Hunger", sagte sie_1.'),
        ("de", "Der Königssohn_1 sah das Mädchen_2. Er_1 tanzte mit ihm_2."),
        ("de", "Der Jäger_1 sah den Wolf_2. Da biss ihn_1 der Wolf_2."),
        ("de", "Der Müller_1 hatte zwei Kinder. Das Bübchen_2 hieß Hans_2."),
        ("de", "Mutter_1 kam nach Hause. Dann kochte Mutter_1 die Suppe."),
        ("de", "Der König_1 hieß den Knecht_2 gehen."),
        ("de", "Die Frau_1 ging heim. Da kam eine alte Frau_2 aus dem Wald."),
        ("en", "The queen_1 had a cook_2, whose name was Mary_2."),
        ("en", "The old king_1 had a dog_2. He called the dog_2 Rex_2."),
        ("en", "The woman_1 went home. Then an old woman_2 came out of the wood."),
        ("de", "Ein Mann_1 klopfte. Die Wirtin_2 gab dem Manne_1 Brot."),
        ("de", "Ein Bauer_1 hatte drei Töchter. Die älteste_2 ging fort. Sie_2 weinte."),
        ("en", "The girl_1 called her_1 mother_2. The mother_2 kissed her_1."),
        ("en", "Ben_1 visited his_1 grandfather_2. He_2 showed Ben_1 a boat."),
        ("en", "The baker_1 lit the oven. He_1 hummed. The postman_2 rang the bell. He_2 waited."),
        ("de", "Ein Bauer_1 pflügte. Er_1 säte Gerste. Ein Soldat_2 kam. Er_2 trug ein Gewehr."),
        ("en", "The queen_1 saw herself_1 in the mirror."),
        ("de", "Die Ministerin_1 Anna Berger kam. Berger_1 sprach lange."),
    ],
)
def test_who_is_who(readers, lang, marked):
    assert numbered(readers[lang], marked) == [int(part[0]) for part in marked.split("_")[1:]]


def test_she_is_rather_a_woman_than_someone_of_unknown_sex(readers):
    marked = "Martha_1 hated the captain_2. She_1 burned his_2 letters."
    assert numbered(readers["en"], marked) == [1, 2, 1, 2]


@pytest.mark.parametrize(
    ("lang", "frame", "nouns"),
    [
        ("de", "Die {}_1 schlief. Die {}_2 lachte.", "Mutter Stiefmutter Königin Hexe Tochter"),
        ("de", "Der {}_1 schlief. Der {}_2 lachte.", "Jäger Wolf Notar"),
        ("en", "The {}_1 slept. The {}_2 laughed.", "grandmother witch girl"),
    ],
)
def test_different_nouns_are_different_characters(readers, lang, frame, nouns):
    for pair in permutations(nouns.split(), 2):
        assert numbered(readers[lang], frame.format(*pair)) == [1, 2], pair


@pytest.mark.parametrize(
    "marked",
    [
        "Der Wolf_1 kam. Er fraß, er trank, er gähnte und er schlief. Der Jäger_2 lachte.",
        "Die Mutter_1 kam. Sie aß, sie trank, sie weinte und sie starb. Die Stiefmutter_2 lachte.",
        "Das Mädchen_1 kam. Es aß, es trank, es gähnte und es schlief. Der Mann_2 lachte.",
    ],
)
def test_an_established_character_takes_no_noun_that_contradicts_it(readers, marked):
    assert numbered(readers["de"], marked) == [1, 2]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("de", "Der König kam. Er sah ihn. Er sprach mit ihm. Er rief ihn und gab ihm Brot."),
        ("de", "Die Brüder kamen. Sie halfen ihnen."),
        ("en", "The king came. He saw him. He gave him bread. He tried to wake him."),
    ],
)
def test_a_plain_pronoun_is_not_its_own_subject(readers, lang, text):
    events = [event for event in readers[lang].extract(text).events if len(event.mentions) > 1]
    assert events
    for event in events:
        subject, *others = (mention.entity for mention in event.mentions)
        assert subject not in others, event


@pytest.mark.parametrize(
    ("noun", "being", "sex"),
    [
        ("königstochter", Being.OFFSPRING, Sex.FEMALE),
        ("töchterlein", Being.OFFSPRING, Sex.FEMALE),
        ("köchin", Being.TRADE, Sex.FEMALE),
        ("großmutter", Being.ELDER, Sex.FEMALE),
        ("kätzchen", Being.ANIMAL, Sex.UNKNOWN),
        ("kuchen", Being.UNLISTED, Sex.UNKNOWN),
        ("kirchen", Being.UNLISTED, Sex.UNKNOWN),
    ],
)
def test_german_compounds_and_diminutives_have_the_class_of_their_noun(noun, being, sex):
    assert get_language("de").referring.being(noun) == (being, sex)


@pytest.mark.parametrize("name", ["Mary", "Elizabeth", "Alice", "Sarah"])
def test_names_that_share_a_mans_vector_are_women(readers, name):
    assert numbered(readers["en"], f"John_1 met {name}_2. She_2 smiled.") == [1, 2, 2]


def test_a_character_outlasts_a_long_absence(readers):
    filler = "The wind shook the trees. A farmer mended his fence. The cows ate grass.\n\n" * 30
    marked = f"Jane Eyre_1 left the house.\n\n{filler}At last Jane Eyre_1 returned, and she_1 sang."
    assert numbered(readers["en"], marked) == [1, 1, 1]


def test_a_pair_is_not_its_first_member(readers):
    marked = "Tom_1 and Mary_2 went home. They_3 ate. Tom_1 slept."
    assert numbered(readers["en"], marked) == [1, 2, 3, 1]


@pytest.mark.parametrize("lang", ["de", "en"])
def test_dots_that_are_tagged_as_a_name_are_no_part_of_it(readers, lang):
    reader = readers[lang]
    parse = reader.parser.parse_words([["Anna", "..", "lacht" if lang == "de" else "laughs", "."]])
    parse.tags[1], parse.lemmas[1] = parse.tags[0], ".."
    parse.attach(1, 0, reader.parser.language.referring.name_labels[0])
    [anna] = reader.analyse_parse(parse).parse.candidates
    assert (anna.key, anna.names) == ("anna", ("anna",))
    assert 0 in reader.analyse_parse(parse).entity_of


def test_an_outcry_is_no_character(readers):
    story = readers["de"].extract("Hans ging in den Wald. „Heda, Hans“, rief die Frau. „Hu!“")
    assert {character.name for character in story.characters} == {"Hans", "Frau"}


def test_a_german_noun_that_speaks_of_a_kind_is_a_new_one(extractors):
    marked = "Im Dorf fehlten Lehrer_1. In der Stadt suchte man ebenfalls Lehrer_2."
    assert numbered(extractors["de"], marked) == [1, 2]
