"""Transcripts in SALT's conventions, where a line begins with its speaker's initial."""

import re
from collections.abc import Collection
from dataclasses import replace

from extraction.errors import InputError
from narrative_chains.concepts.english.transcripts import Transcripts
from narrative_chains.concepts.scoring.transcripts.turns import Transcript, Turn, clock_seconds

_SPEAKER_LINE = re.compile(r"^\s*\$ *([^\W\d][^\n]*)", re.MULTILINE)
# Without a $ line: the examiner, and the child, client or participant.
_USUAL_INITIALS = ("E", "C", "P")
_TIME_LINE = re.compile(r"-\s*(\d*(?::\d\d){1,2})")
_NOT_SPEECH = ("$", "+", "-", ":", ";", "=")
_UTTERANCE_ENDS = tuple(".!?~^>")

_COMMENT = re.compile(r"\{[^}]*\}")
_MAZE = re.compile(r"\([^()]*\)")
_WORD_ERROR = re.compile(r"\[E[WO][:=]\s*([^\]]+)\]", re.IGNORECASE)


def is_salt(content: str) -> bool:
    """Return whether a text has SALT's line of speakers, or mostly lines that begin E or C."""
    lines = [line.strip() for line in content.splitlines() if line.strip()]
    speech = [line for line in lines if not line.startswith(_NOT_SPEECH)]
    initials = _speakers(content) or _USUAL_INITIALS
    labelled = sum(_initial_of(line) in initials for line in speech)
    if _speakers(content):
        return labelled > 0
    return labelled > 1 and 2 * labelled >= len(speech)


def read_salt(content: str, vocabulary: Transcripts) -> Transcript:
    """Read a SALT transcript.

    Args:
        content: The file's text.
        vocabulary: The language's rules for spelling a stem with its bound morpheme.

    Returns:
        A turn for each utterance, without mazes, comments, codes and omitted words. A time line
        is the end of the utterances above it, and the start of those below.
    """
    declared = _speakers(content)
    turns: list[Turn] = []
    clock, is_open = None, False
    for line in filter(None, map(str.strip, content.splitlines())):
        if time := _TIME_LINE.fullmatch(line):
            clock = clock_seconds(time[1])
            turns = [turn if turn.end is not None else replace(turn, end=clock) for turn in turns]
        if line.startswith(_NOT_SPEECH):
            is_open = False
        elif _begins_utterance(line, declared, turns[-1].text if is_open else ""):
            turns.append(Turn(line[0], line[2:], start=clock))
            is_open = True
        elif is_open:
            turns[-1] = replace(turns[-1], text=f"{turns[-1].text} {line}")
    speakers = {str(turn.speaker): () for turn in turns} | declared
    spoken = [replace(turn, text=_spoken_words(turn.text, vocabulary)) for turn in turns]
    return Transcript(spoken, speakers, is_segmented=True)


def _speakers(content: str) -> dict[str, tuple[str, ...]]:
    """Return each speaker's name by its initial, from the line "$ Child, Examiner"."""
    line = _SPEAKER_LINE.search(content)
    names = [name.strip() for name in line[1].split(",")] if line else []
    speakers = {name[0].upper(): (name,) for name in names if name}
    if len(speakers) < sum(map(bool, names)):
        raise InputError(f"two of {', '.join(names)} have the same initial. Rename one.")
    return dict(speakers)


def _begins_utterance(line: str, declared: Collection[str], previous: str) -> bool:
    """Whether a line has a speaker's initial, even that of one whom the $ line forgot."""
    initial = _initial_of(line)
    is_stranger = initial.isupper() and previous.endswith(_UTTERANCE_ENDS)
    return initial in (declared or _USUAL_INITIALS) or (bool(declared) and is_stranger)


def _initial_of(line: str) -> str:
    return line[0] if line[1:2].isspace() else ""


def _spoken_words(utterance: str, vocabulary: Transcripts) -> str:
    text = _COMMENT.sub(" ", utterance)
    while _MAZE.search(text):  # twice for a remark in double brackets
        text = _MAZE.sub(" ", text)
    # What a word should have been is shown, and is not credited: [:: ] marks a wrong word.
    text = _WORD_ERROR.sub(r" [:: \1]", text)
    text = re.sub(r"\[(?!::)[^\]]*\]|[<>^~]", "", text)
    pieces = re.findall(r"\[[^\]]*\]|\S+", text)
    words = (piece if piece.startswith("[") else _word(piece, vocabulary) for piece in pieces)
    return re.sub(r" (?=[.,!?])", "", " ".join(filter(None, words)))


def _word(written: str, vocabulary: Transcripts) -> str:
    """Spell one word as it was said. One that was omitted, cut off or not understood is none."""
    word = written.rstrip('.,!?"”')
    punctuation = written[len(word) :]
    if re.fullmatch(r"\*.*|.*\*|X+|\d*:\d*|%.*", word):
        return punctuation
    spoken, _, _root = word.partition("|")
    stem, *morphemes = spoken.split("/")
    for morpheme in morphemes:
        if not morpheme.startswith("*"):
            stem = vocabulary.inflect(stem, morpheme)
    return stem.replace("_", " ") + punctuation
