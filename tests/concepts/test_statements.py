"""How a story is cut into statements, before any of them is checked by entailment."""

import pytest

from extraction.coref import Span
from extraction.extractor import Extractor
from narrative_chains.concepts.english.drafting import statements_of
from narrative_chains.concepts.english.drafting.gist import gist as gist_of
from narrative_chains.concepts.english.drafting.merits import fitness

LONG_ANSWER = (
    "I sold my farm in the winter, and I moved to a small town by the sea with two dogs and a cat. "
    "I worked in a shop there for eleven long years, from early in the morning until late at "
    "night, and I saved every coin for the journey home to the hills. You found me at the station. "
    "You need patience."
)


@pytest.fixture(scope="module")
def extractor():
    return Extractor("en", adjectives=True)


@pytest.fixture
def statements(extractor):
    """The statements of a text. Each of `links` names words that the resolver is to join."""

    def cut(text, *links):
        parse = extractor.parser.parse(text)
        clusters = [
            [
                Span(token, token + 1, token)
                for token, word in enumerate(parse.words)
                if word in words
            ]
            for words in map(str.split, links)
        ]
        return statements_of(extractor.analyse_parse(parse, clusters or None))

    return cut


@pytest.fixture
def texts(statements):
    return lambda *arguments: [one.text for one in statements(*arguments)]


@pytest.mark.parametrize(
    "text",
    [
        "The sisters went.",
        "The old man moved on.",
        "Anna took a photo of that.",
        "Anna cooked a lot of stuff.",
        "We opened the shop.",
        "The latter sold the farm.",
        "This story starts in a village.",
        "He sold the farm.",
        "Did Ben steal the cow?",
    ],
)
def test_fragments_remarks_and_questions_give_nothing(texts, text):
    assert texts(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Suddenly the castle vanished.", ["The castle vanished."]),
        ("In 1995, Anna sold the farm.", ["Anna sold the farm in 1995."]),
        ("Anna sat by the fire and cried.", ["Anna sat by the fire and cried."]),
        ("Anna sold the farm and bought a boat.", ["Anna sold the farm.", "Anna bought a boat."]),
        (
            "Anna will leave when the clock strikes one.",
            ["Anna will leave when the clock strikes one."],
        ),
        ("The boots were too big.", ["The boots were too big."]),
        ("Anna moved to the US.", ["Anna moved to the US."]),
        ("My name is Nora. I hope Tom lets me go.", ["Nora hopes Tom lets her go."]),
        ("I live by the sea.", ["The narrator lives by the sea."]),
        ("My name is Nora. I carry my own bag.", ["Nora carries her own bag."]),
    ],
)
def test_a_clause_keeps_the_words_that_it_needs(texts, text, expected):
    assert texts(text) == expected


def test_a_pronoun_gets_the_name_that_the_extractor_found(texts):
    assert texts("Tom met a baker. Then he sold the boat.", "Tom he")[-1] == "Tom sold the boat."


@pytest.mark.parametrize(
    ("first", "second", "link"),
    [
        ("Anna met a fairy.", "She gave Anna a gown.", "Anna She"),
        ("Anna came home.", "The queen punished her.", "queen her"),
        ("The king met the queen.", "She sold the boat.", "king She"),
    ],
)
def test_a_link_that_grammar_rules_out_gives_no_statement(texts, first, second, link):
    assert texts(f"{first} {second}", link) == [first]


def test_what_a_character_says_is_only_reported(texts):
    assert texts('"The bridge is safe," said the wolf.') == [
        "The wolf said that the bridge is safe."
    ]


def test_what_a_witness_tells_is_told_but_not_of_anybody(texts):
    told = texts(f'Tom asks, "What happened?" Nora answers, "{LONG_ANSWER}"')
    assert {"Nora sold her farm in the winter.", "Tom found Nora at the station."} <= set(told)
    assert not any("patience" in text for text in told)


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("They went.", 0, 0),
        ("Firefighters", 0, 0),
        ("The baker thanked him.", 0.1, 0.5),
        ("She sold the farm.", 0.1, 0.5),
        ("The story highlights courage.", 0, 0.1),
        ("Oskar recovered.", 1, 1),
    ],
)
def test_a_language_models_statement_must_stand_alone(extractor, text, least, most):
    assert least <= fitness(extractor.parser.parse(text)) <= most


@pytest.mark.parametrize(
    ("text", "gist"),
    [
        ("The slipper fitted perfectly.", "The slipper fitted."),
        ("Ben mended the hole with tape on Saturday.", "Ben mended the hole."),
        ("Anna put her hand on Tom's chest.", "Anna put her hand on Tom's chest."),
        ("The prince danced with Anna all evening.", "The prince danced with Anna."),
    ],
)
def test_times_manners_and_means_are_not_essential(extractor, text, gist):
    assert gist_of(extractor.parser.parse(text)) == gist


def test_a_relative_whose_kin_is_in_doubt_gets_an_article(texts):
    story = "The parents had a quarrel. Their father sent their mother to the town."
    assert texts(story, "parents Their their")[-1] == "The father sent the mother to the town."
