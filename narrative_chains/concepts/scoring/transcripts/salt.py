"""Transcripts in SALT's conventions, where a line begins with its speaker's initial."""

import re
from dataclasses import replace

from extraction.errors import InputError
from narrative_chains.concepts.english.transcripts import inflect
from narrative_chains.concepts.lines import Line
from narrative_chains.concepts.scoring.transcripts.turns import Transcript, Turn, clock_seconds

_SPEAKER_LINE = re.compile(r"\s*\$ *([^\W\d].*)")
# Without a $ line: the examiner, and the child, client or participant.
_USUAL_INITIALS = ("E", "C", "P")
_TIME_LINE = re.compile(r"-\s*(\d*(?::\d\d){1,2})")
_NOT_SPEECH = ("$", "+", "-", ":", ";", "=")
_UTTERANCE_END = re.compile(r"[.!?~^>][\"”]?(?:\s*[\[{][^\]}]*[\]}])*$")

_COMMENT = re.compile(r"\{[^}]*\}")
_MAZE = re.compile(r"\([^()]*\)")
_WORD_ERROR = re.compile(r"\[E[WO][:=]\s*([^\]]+)\]", re.IGNORECASE)


def is_salt(lines: list[Line]) -> bool:
    """Return whether a text has SALT's line of speakers, or mostly lines that begin E or C."""
    speech = [text for line in lines if not (text := line.text.strip()).startswith(_NOT_SPEECH)]
    initials = _speakers(lines) or _USUAL_INITIALS
    labelled = sum(_initial_of(line) in initials for line in speech)
    if _speakers(lines):
        return labelled > 0
    if any("\t" in line for line in speech):  # a table, whose further columns are no speech
        return False
    return labelled > 1 and 2 * labelled >= len(speech)


def read_salt(lines: list[Line]) -> Transcript:
    """Read a SALT transcript.

    Args:
        lines: The file's lines.

    Returns:
        A turn for each utterance, without mazes, comments, codes and omitted words. A time line
        is the end of the utterances above it, and the start of those below.
    """
    declared = _speakers(lines)
    turns: list[Turn] = []
    clock, is_open = None, False
    for source in lines:
        line = source.text.strip()
        if time := _TIME_LINE.fullmatch(line):
            clock = clock_seconds(time[1])
            turns = [turn if turn.end is not None else replace(turn, end=clock) for turn in turns]
        if line.startswith(_NOT_SPEECH):
            is_open = False
        elif _initial_of(line) in (declared or _USUAL_INITIALS):
            turns.append(Turn(line[0], line[2:], start=clock))
            is_open = True
        elif is_open and not _UTTERANCE_END.search(turns[-1].text) and ": " not in line:
            turns[-1] = replace(turns[-1], text=f"{turns[-1].text} {line}")
        else:
            raise source.refusal(
                'is not SALT. Begin it with the initial of a speaker on the $ line, or with "=" '
                "if it is a comment."
            )
    speakers = {str(turn.speaker): () for turn in turns} | declared
    spoken = [replace(turn, text=_spoken_words(turn.text)) for turn in turns]
    return Transcript(spoken, speakers, is_segmented=True)


def _speakers(lines: list[Line]) -> dict[str, tuple[str, ...]]:
    """Return each speaker's name by its initial, from the line "$ Child, Examiner"."""
    line = next(filter(None, (_SPEAKER_LINE.match(line.text) for line in lines)), None)
    names = [name.strip() for name in line[1].split(",")] if line else []
    speakers = {name[0].upper(): (name,) for name in names if name}
    if len(speakers) < sum(map(bool, names)):
        raise InputError(f"two of {', '.join(names)} have the same initial. Rename one.")
    return dict(speakers)


def _initial_of(line: str) -> str:
    return line[0] if re.match(r"\w\s+[^\s:–—-]", line) else ""


def _spoken_words(utterance: str) -> str:
    text = _COMMENT.sub(" ", utterance)
    while _MAZE.search(text):  # twice for a remark in double brackets
        text = _MAZE.sub(" ", text)
    # What a word should have been is shown, and is not credited: [:: ] marks a wrong word.
    text = _WORD_ERROR.sub(r" [:: \1]", text)
    text = re.sub(r"\[(?!::)[^\]]*\]|[<>^~]", "", text)
    pieces = re.findall(r"\[[^\]]*\]|\S+", text)
    words = (piece if piece.startswith("[") else _word(piece) for piece in pieces)
    return re.sub(r" (?=[.,!?])", "", " ".join(filter(None, words)))


def _word(written: str) -> str:
    """Spell one word as it was said. One that was omitted, cut off or not understood is none."""
    word = written.rstrip('.,!?"”')
    punctuation = written[len(word) :]
    if re.fullmatch(r"\*.*|.*\*|X+|\d*:\d*|%.*", word):
        return punctuation
    spoken, _, _root = word.partition("|")
    stem, *morphemes = spoken.split("/")
    for morpheme in morphemes:
        if not morpheme.startswith("*"):
            stem = inflect(stem, morpheme)
    return stem.replace("_", " ") + punctuation
