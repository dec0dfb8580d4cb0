from itertools import pairwise, product

import numpy as np
import pytest

from extraction.coref.conversation import STEPS, role_chances
from extraction.coref.speakers import Roles
from extraction.documents.records import Document, Speech


def speakers(story):
    name_of = {character.entity: character.name for character in story.characters}
    return [name_of.get(quote.speaker) for quote in story.quotes]


def subjects(story):
    name_of = {character.entity: character.name for character in story.characters}
    return {e.verb: [name_of.get(m.entity) for m in e.subjects] for e in story.events}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "en",
            'Tom met Mary.\n\n"Hello," said Tom.\n\n"Go away."\n\n"Why?"\n\n"It is late."',
            "Tom Mary Tom Mary",
        ),
        (
            "en",
            '"Is it far?"\n\n"Two miles," said Mary.\n\n"Then we walk," said Tom.',
            "Tom Mary Tom",
        ),
        (
            "en",
            'Tom and Mary sat by the fire.\n\n"Are you cold, Tom?"\n\n"No, Mary, not at all."',
            "Mary Tom",
        ),
        (
            "en",
            '"It rains," said Tom.\n\nMary shut the window. "It will stop." She sat down. "Soon."',
            "Tom Mary Mary",
        ),
        (
            "de",
            "Der Wolf traf Gretel.\n»Guten Tag,« sprach der Wolf.\n»Schönen Dank, Wolf.«\n"
            "»Wohin so früh?«\n»In den Wald.«",
            "Wolf Gretel Wolf Gretel",
        ),
        (
            "de",
            "– Wer klopft? fragte Anna.\n\n– Der Wind, sagte Paul.\n\n– Das glaube ich nicht.",
            "Anna Paul Anna",
        ),
        (
            "en",
            'Then Phil asks, "Where is the key?" and Abby answers, "You know, I lost it."',
            "Phil Abby",
        ),
    ],
)
def test_untagged_turns_get_their_speaker(extractors, lang, text, expected):
    assert speakers(extractors[lang].extract(text)) == expected.split()


def test_nobody_is_made_up_for_a_lone_quote(extractors):
    assert speakers(extractors["en"].extract('The rain fell. "What a night!"')) == [None]


def test_i_and_you_follow_the_turns(extractors):
    story = extractors["de"].extract(
        "Anna traf den Müller.\n\n»Ich suche Arbeit«, sagte Anna.\n\n"
        "»Ich brauche eine Magd, und du bekommst einen Taler.«\n\n»Dann bleibe ich.«"
    )
    who = subjects(story)
    verbs = ["suchen", "brauchen", "bekommen", "bleiben"]
    assert [who[verb] for verb in verbs] == [["Anna"], ["Müller"], ["Anna"], ["Anna"]]
    anna = story.events[0].subjects[0].entity
    speaker_of = {event.verb: event.speaker for event in story.events}
    assert (speaker_of["suchen"], speaker_of["sagen"]) == (anna, None)


def test_a_play_has_the_speakers_that_its_file_names(extractors):
    lines = [
        ("Magd", "Ich zerbrach den Krug."),
        ("Wirt", "Ich rufe den Richter, und du bezahlst den Schaden."),
        ("Magd", "Ich weine."),
    ]
    text, speeches = "", []
    for name, line in lines:
        label = (len(text), len(text) + len(name))
        text += f"{name}\n\n{line}\n\n"
        speeches.append(Speech(label[1] + 2, len(text) - 2, (name,), label))
    story = extractors["de"].extract(Document("play", text, speeches=tuple(speeches)))
    assert speakers(story) == ["Magd", "Wirt", "Magd"]
    assert list(subjects(story).values()) == [["Magd"], ["Wirt"], ["Magd"], ["Magd"]]


def test_a_speaker_whose_only_word_turns_out_to_be_someone_elses_is_that_one(extractors):
    story = extractors["de"].extract('Rosa stand auf. "Ja, setz dich!" und lachte sich krank.')
    [rosa] = story.characters
    assert (rosa.name, [quote.speaker for quote in story.quotes]) == ("Rosa", [rosa.entity])


def test_a_turn_is_spoken_to_the_partner_or_to_whom_it_calls(readers):
    story = readers["en"].extract(
        'Tom, Mary and Ben sat down.\n\n"Where is it, Mary?" asked Tom.\n\n'
        '"In the barn," said Mary.\n\n"Fetch it," said Tom to Ben.\n\n"How he nags," thought Ben.'
    )
    name_of = {character.entity: character.name for character in story.characters}
    addressees = [[name_of[one] for one in quote.addressees[:1]] for quote in story.quotes]
    assert addressees == [["Mary"], ["Tom"], ["Ben"], []]


def test_marks_and_dashes_without_spaces_part_a_quote_from_its_tag(extractors):
    story = extractors["en"].extract('Tom rose. "I was wrong," he said—"go home."')
    assert [story.text[q.start : q.end] for q in story.quotes] == ["I was wrong,", "go home."]
    assert speakers(story) == ["Tom", "Tom"]


def test_the_chances_of_a_conversation_are_those_of_all_its_paths():
    chance = np.random.default_rng(0)
    pairs, steps = chance.random((3, 2, 2)), chance.random((3, len(STEPS)))
    same = np.array([np.eye(2), [[0, 1], [0, 0]], [[0, 1], [1, 0]]])
    expected = np.zeros_like(pairs)
    for path in product(product(range(2), repeat=2), repeat=3):
        weight = pairs[0][path[0]]
        for turn, ((spoke, heard), (speaks, hears)) in enumerate(pairwise(path), 1):
            goes_on, turns = same[turn, spoke, speaks], same[turn, heard, speaks]
            is_answered, hears_on = same[turn, spoke, hears], same[turn, heard, hears]
            ways = goes_on * hears_on, turns * is_answered, goes_on, turns, is_answered, hears_on, 1
            weight *= pairs[turn, speaks, hears] * (steps[turn] @ ways)
        for turn, state in enumerate(path):
            expected[turn][state] += weight
    assert role_chances(pairs, steps, same, np) == pytest.approx(expected / expected[0].sum())


def test_nobody_speaks_whose_only_mention_went_to_another(extractors, monkeypatch):
    def crossed(entities, networks):
        """The tag's "a man" is taken for Tom, while he also gets the next turn as himself."""
        tom, man = (entities.entity_at[entities.text.words.index(word)] for word in ("Lee", "man"))
        return [Roles(tom, 0.5, (man,), 0.5), Roles(man, 0.5, (tom,), 0.5)]

    monkeypatch.setattr("extraction.reading.find_roles", crossed)
    story = extractors["en"].extract('Mr. Tom Lee sat.\n\n"Go," said a man.\n\n"No."')
    assert speakers(story) == ["Mr. Tom Lee", None]
    assert story.quotes[0].addressees == ()
