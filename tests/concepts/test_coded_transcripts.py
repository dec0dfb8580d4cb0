"""CHAT and SALT, and the codes for errors that plain text borrows from CHAT."""

import pytest

from extraction.errors import InputError
from narrative_chains.concepts import Retelling, read_retelling
from narrative_chains.concepts.scoring.transcripts.utterances import Target

SAID = ["Marta was a nurse", "and the storm broke the ferry's engine", "the boy had a high fever"]


def said(*arguments, **options):
    return [utterance.text for utterance in read_retelling(*arguments, **options).utterances]


@pytest.fixture
def chat(files):
    return (files / "ferry.cha").read_text(encoding="utf-8")


def test_chat_gives_the_participants_words_without_codes(files):
    assert said(files / "ferry.cha") == SAID
    assert said(files / "ferry.cha", speaker="inv") == ["did the mother give Marta a scarf"]


def test_chat_may_come_from_windows_with_spaces_for_tabs_and_another_ending(saved, chat):
    assert said(saved("a.txt", "\ufeff" + chat.replace("\t", "  ").replace("\n", "\r\n"))) == SAID


def test_a_slip_of_sound_is_mended_and_a_wrong_word_is_not(saved):
    path = saved("a.cha", "*PAR:\tthe nurf [: nurse] [* p:n] took a car [: boat] [* s:r] .\n")
    assert said(path) == ["the nurse took a car"]


def test_several_tasks_need_a_choice(saved, chat):
    path = saved("a.cha", chat.replace("@End", "@G:\tWindow\n*PAR:\tthe ball flew .\n@End"))
    with pytest.raises(InputError, match="--gem: Ferry, Window"):
        read_retelling(path)
    assert said(path, gem="ferry") == SAID


def test_an_unknown_speaker_gets_the_choices(files):
    with pytest.raises(InputError, match="--speaker: INV, PAR"):
        read_retelling(files / "ferry.cha", speaker="CHI")


def test_german_is_refused_by_name(saved, chat):
    with pytest.raises(InputError, match="German"):
        read_retelling(saved("a.txt", "Der Junge ist krank und sie hat ein Boot."))
    with pytest.raises(InputError, match="deu"):
        read_retelling(saved("a.cha", chat.replace("\teng\n", "\tdeu\n")))


def test_salt_gives_the_words_as_they_were_said(saved):
    lines = [
        "$ Participant, Examiner",
        "- 1:00",
        "P (The um) the crow/z cheese drop/ed {laughs} :03 and\nshe cry/ed.",
        "P The fox *is <take/ing> it X and go/3s|go b* home[EW:away] [EU].",
        "P He walk/*ed ((I think))>",
        "E He ran.",
        "- 2:30",
    ]
    retelling = read_retelling(saved("a.slt", "\n".join(lines)), "participant")
    assert [utterance.text for utterance in retelling.utterances] == [
        "the crow's cheese dropped and she cried.",
        "The fox taking it and goes home.",
        "He walk",
    ]
    assert (retelling.speaker, retelling.duration) == ("P", 90)


@pytest.mark.parametrize("prefix", ["", "*PAR:\t"])
@pytest.mark.parametrize(
    ("written", "scored", "credited"),
    [
        ("slippy [: slipper]", "slipper", True),
        ("slippy [: slipper] [* p:n]", "slipper", True),
        ("sipper [:: slipper] [* p:w]", "slipper", True),
        ("boot [: slipper] [* s:r]", "boot", False),
        ("boot [* s:r] [: slipper]", "boot", False),
        ("boot [:: slipper]", "boot", False),
        ("blick@u [: slipper] [* n:k]", "blick", False),
        ("blick@n [: slipper]", "blick", False),
        ("blick@u [: x@n] [* n:uk]", "blick", None),
    ],
)
def test_a_target_counts_only_for_a_sound_error(saved, prefix, written, scored, credited):
    [utterance] = read_retelling(saved("a.txt", f"{prefix}she lost her {written}")).utterances
    word = written.split()[0].partition("@")[0]
    assert utterance.text == f"she lost her {scored}"
    assert utterance.written.startswith(f"she lost her {word}")
    assert utterance.targets == (() if credited is None else (Target(word, "slipper", credited),))


def test_a_target_stays_with_its_word_when_sentences_are_split():
    first, second = Retelling.from_text("She lost a sipper [: slipper]. He found it.").utterances
    assert (first.text, second.text) == ("She lost a slipper.", "He found it.")


@pytest.mark.parametrize(
    "tier",
    [
        "∆the girl∆ ◉lost◉ ☺her☺ ⁎slipper⁎↘",
        "the ↫g-g↫girl ↑lo:st ⌈her⌉ [>] sli^pper +...",
        "+< the girl &*INV:yes lost 0det her (1.5) xxx slipper [= shoe] [?] .",
        "<the goy [: boy] [* p:n]> [//] the girl °&-um° lost her boot [/-] slipper . [+ gram]",
        "the girl lost oh_dear [e] her slip(per) [% points] . •100_2500•",
    ],
)
def test_chats_marks_neither_add_nor_lose_a_word(saved, files, tier):
    assert said(saved("a.cha", f"*PAR:\t{tier}\n")) == said(files / "voice_marks.cha")
    assert said(files / "voice_marks.cha") == ["the girl lost her slipper"]


GEMS = """@Participants:\tJOI Jo Participant, INV Investigator
*JOI:\thello .
@Bg:\tCinderella
*JOI:\tone . \x151000_4000\x15
@Bg:\tBall
*JOI:\ttwo . \x154000_9000\x15
@Eg:\tBall
*JOI:\tthree . \x159000_31000\x15
@Eg:\tCinderella
*JOI:\tbetween .
@G:\tWindow
*INV:\tthe ball broke the window .
"""


def test_a_gem_holds_the_gems_inside_it(saved):
    path = saved("a.cha", GEMS)
    assert said(path, gem="cinderella") == ["one", "two", "three"]
    assert said(path, "jo", gem="Ball") == ["two"]
    assert read_retelling(path, gem="Cinderella").duration == 30
    assert said(saved("b.cha", GEMS.partition("@G:")[0])) == ["one", "two", "three"]


def test_an_examiner_who_speaks_alone_in_a_gem_is_not_scored(saved):
    retelling = read_retelling(saved("a.cha", GEMS), gem="Window")
    assert (retelling.speaker, retelling.utterances) == ("JOI", ())
    assert "says no words" in retelling.warnings[0]
