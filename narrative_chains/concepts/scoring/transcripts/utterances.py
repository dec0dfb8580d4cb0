"""From a speaker's turns to utterances: what was said, and what of it is scored."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil

from extraction.documents.cleaning import clean
from extraction.languages import Language
from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.scoring.texts import sentences

# In words. Speech that was typed without punctuation is cut into pieces no longer than this.
_LONGEST_UTTERANCE = 40

# Nobody speaks in brackets. What stands in them is the transcriber's.
BRACKETS = r"(?:\[[^\[\]]{0,300}\]|(?<!\w)\([^()]{0,300}\)(?!\w)|\{[^{}]{0,300}\})"
_WORD_WITH_NOTES = re.compile(rf"(?:{BRACKETS}|\S)+(?:\s*{BRACKETS}[^\s\[]*)*")
_TARGET = re.compile(
    r"(?P<said><[^<>]*>|\w[\w'’@:-]*)(?P<punctuation>[.,!?]*)(?P<before>\s*\[\*[^\]]*\])?\s*"
    r"\[(?P<colons>::?)\s*(?P<meant>[^\]]*?)\s*\](?P<after>(?:\s*\[\*[^\]]*\])*)"
)
_KIND_OF_ERROR = re.compile(r"\[\*\s*([a-z])")
_SEMANTIC, _NEOLOGISM, _PHONOLOGICAL = "s", "n", "p"  # the first letters of CHAT's error codes
_UNKNOWN_TARGET = re.compile(r"x+(?:@n)?|\?*")
_FORM_MARKER = re.compile(r"(?<=\w)@[a-z]{1,3}\b")
# CHAT's marks as people type them in plain text: retracings, fillers, gestures and pauses.
_RETRACED = re.compile(rf"(?:<[^<>]*>|[\w'’]+)(?:\s*{BRACKETS})*?\s*\[/[/-]*\]")
_NOT_WORDS = re.compile(rf"{BRACKETS}|(?<!\S)&[-+=~*]?\w\S*|\b[xX]{{3}}\b[,.]*")
_FILLER = re.compile(
    rf"(?<![\w'’-])(?!(?:{english.NOT_FILLERS})\b)(?i:{english.FILLERS})(?![\w'’-])[,.…]*"
)
_BROKEN_OFF = re.compile(r"(?<![\w-])[^\W\d]{1,4}-(?=\s)")
_TRAILING_OFF = re.compile(r"\s*\+?(?:\.{2,}|…)\s*")
_REPETITION = re.compile(r"\b((?:[\w'’]+ ){0,3}?[\w'’]+)(?:,? \1\b(?!['’]))+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Target:
    """A word that went wrong, with what the transcriber took it to mean: `said [: meant]`.

    Args:
        said: What the speaker said.
        meant: The transcriber's target.
        credited: Whether the target is scored in the word's place. That holds for a sound error,
            but not for a wrong word (a semantic paraphasia) or a neologism.
    """

    said: str
    meant: str
    credited: bool


@dataclass(frozen=True, slots=True)
class Utterance:
    """One sentence or CHAT line of a retelling.

    Args:
        written: What the speaker said, for people to read. A transcriber's target stands in
            brackets after the word, as in "slippy [: slipper]".
        text: What is scored: no fillers or repetitions, and credited targets in their words' place.
        targets: The words that have a transcriber's target.
        start: When its turn began, in seconds from the start of the recording, if that is known.
        end: When its turn ended, likewise.
    """

    written: str
    text: str
    targets: tuple[Target, ...] = ()
    start: float | None = None
    end: float | None = None


def make_utterance(written: str, language: Language) -> Utterance | None:
    """Work out what is scored of one written utterance, or return None if it has no words."""
    targets = []

    def scored_word(match: re.Match[str]) -> str:
        said = _FORM_MARKER.sub("", match["said"]).strip("<>")
        if _UNKNOWN_TARGET.fullmatch(match["meant"]):
            return said + match["punctuation"]
        target = Target(said, _FORM_MARKER.sub("", match["meant"]), _is_credited(match))
        targets.append(target)
        return (target.meant if target.credited else said) + match["punctuation"]

    text = _TARGET.sub(scored_word, _RETRACED.sub(" ", written))
    text = clean(_NOT_WORDS.sub(" ", _FORM_MARKER.sub("", text)), language.code).text
    text = _TRAILING_OFF.sub(" ", _FILLER.sub(" ", _BROKEN_OFF.sub(" ", text)))
    text = re.sub(r" (?=[.,!?])", "", " ".join(text.split()))
    text = _REPETITION.sub(r"\1", text).strip(" ,")
    return Utterance(written, text, tuple(targets)) if any(map(str.isalnum, text)) else None


def _is_credited(target: re.Match[str]) -> bool:
    """Whether a listener would have understood the word, as far as the transcript tells."""
    kinds = set(_KIND_OF_ERROR.findall((target["before"] or "") + target["after"]))
    if kinds & {_SEMANTIC, _NEOLOGISM} or target["said"].endswith("@n"):
        return False
    # Two colons say that another real word came out, which is wrong unless a sound slipped.
    return target["colons"] == ":" or _PHONOLOGICAL in kinds


def split_turn(text: str) -> Iterator[str]:
    """Yield a turn's sentences. Line ends part utterances, unless the lines are wrapped prose."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    sentence_ends = len(re.findall(r"[\w\]][.!?](?:\s|$|[\"”])", text))
    is_punctuated = sentence_ends * _LONGEST_UTTERANCE >= len(text.split())
    is_wrapped = is_punctuated and any(line[0].islower() for line in lines)
    for block in re.split(r"\n\s*\n", text) if is_wrapped else lines:
        for words in _sentences(_WORD_WITH_NOTES.findall(" ".join(block.split()))):
            pieces = ceil(len(words) / _LONGEST_UTTERANCE)
            cuts = [len(words) * piece // pieces for piece in range(pieces + 1)]
            yield from (" ".join(words[start:end]) for start, end in pairwise(cuts))


def _sentences(words: list[str]) -> list[list[str]]:
    """Group words into sentences. The parser sees no brackets, and so never cuts inside one."""
    if not words:
        return []
    bare_words = [re.sub(rf"\s*{BRACKETS}", "", word) or "," for word in words]
    word_ends = list(accumulate(len(word) + 1 for word in bare_words))
    starts = {
        bisect_right(word_ends, sentence.start) for sentence in sentences(" ".join(bare_words))
    }
    return [words[start:end] for start, end in pairwise(sorted({0, *starts, len(words)}))]
