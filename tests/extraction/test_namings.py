import pytest

from extraction.parsing.mentions import find_candidates
from extraction.parsing.namings import find_namings


@pytest.mark.parametrize(
    ("lang", "text", "bearers"),
    [
        ("de", "Das Bübchen hieß Hans.", {"Hans": "Bübchen"}),
        ("de", "Darum nannten die Leute ihn Faulpelz.", {"Faulpelz": "ihn"}),
        ("de", "Er hatte einen Sohn, der Peter hieß.", {"Peter": "Sohn"}),
        ("de", "Der König hieß den Knecht gehen.", {}),
        ("de", "Der Wirt nannte dem Gast den Preis.", {}),
        ("en", "She had a daughter called Anna.", {"Anna": "daughter"}),
        ("en", "They called the dog Rex.", {"Rex": "dog"}),
        ("en", "Her name was Mary.", {"Mary": "Her"}),
        ("en", "The queen had a cook, whose name was Mary.", {"Mary": "cook"}),
        ("en", "She called Tom on the phone.", {}),
    ],
)
def test_a_clause_gives_a_name(extractors, lang, text, bearers):
    parse = extractors[lang].parser.parse(text)
    namings = find_namings(parse, find_candidates(parse, extractors[lang].meaning))
    assert {parse.words[name]: parse.words[bearer] for name, bearer in namings.items()} == bearers
