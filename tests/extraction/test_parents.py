"""An owned "mother" or "father" is the parent whom the surnames show."""

import pytest

from extraction.coref import Span
from extraction.coref.entities import entities_of
from extraction.coref.parents import with_parents

HOUSEHOLD = (
    "Mrs. Garth woke her daughter. Mrs. Garth dressed her daughter. Mrs. Garth fed her daughter."
    "\n\nMr. Hale scolded his sister. Mr. Hale teased his sister. Miss Hale sulked.\n\n"
)


def names_at(story, word):
    names = {character.entity: character.name for character in story.characters}
    return [names[mention.entity] for mention in story.mentions if mention.head == word]


def test_a_mother_is_her_childs_in_narration_and_in_speech(extractors):
    story = extractors["en"].extract(
        f"{HOUSEHOLD}Tom Garth came home. Lady Wray called. Tom Garth kissed his mother.\n\n"
        '"My mother is tired," said Tom Garth.\n\n"Sit down," said Tom\'s mother.'
    )
    assert names_at(story, "mother") == ["Mrs. Garth"] * 3
    [mother] = [one for one in story.characters if one.name == "Mrs. Garth"]
    assert story.quotes[-1].speaker == mother.entity


@pytest.mark.parametrize(
    ("who", "is_known"),
    [
        ("Tom Garth's mother", True),
        ("Tom Garth's father", False),
        ("Tom Garth's stepmother", False),
        ("Mrs. Garth's mother", False),
        ("Miss Hale's mother", False),
        ("Miss Hale's father", False),  # Mr. Hale has a sister, and no child
    ],
)
def test_nobody_else_is_taken_for_a_parent(extractors, who, is_known):
    household = HOUSEHOLD.replace(" her ", " Mrs. Garth's ").replace(" his ", " Mr. Hale's ")
    text = extractors["en"].analyse(f"{household}Tom Garth sang. Then {who} came.").parse
    unresolved = entities_of(text, [])
    assert (with_parents(unresolved).entity_at != unresolved.entity_at) == is_known


def test_a_mother_keeps_her_speech_when_a_later_one_shows_whose_she_is(extractors):
    garths = HOUSEHOLD.splitlines()[0].replace(" her ", " Mrs. Garth's ")
    talk = 'The mother came in. "Sit down," said the mother.\n\n"My mother is ill," said Tom Garth.'
    parse = extractors["en"].analyse(f"{garths}\n\n{'Mr. Hale sang. ' * 30}\n\n{talk}").parse
    mothers = [Span(at - 1, at + 1, at) for at, word in enumerate(parse.words) if word == "mother"]
    read = extractors["en"].analyse_parse(parse, clusters=[mothers])
    assert read.roles[0].speaker == read.entity_of[parse.words.index("Garth")]


def test_a_german_father(extractors):
    story = extractors["de"].extract(
        "Herr Lenz weckte seinen Sohn. Herr Lenz lobte seinen Sohn. Herr Lenz rief seine Tochter."
        "\n\nDoktor Falk kam. Fräulein Lenz trat ein. Fräulein Lenz umarmte ihren Vater."
    )
    assert names_at(story, "Vater") == ["Herr Lenz"]
