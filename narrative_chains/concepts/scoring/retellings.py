"""A retelling: one speaker's utterances, read from a transcript in any of its layouts."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path

from extraction.documents.foreign import other_language
from extraction.documents.text import file_type, naming
from extraction.errors import InputError
from extraction.languages import Language, get_language
from narrative_chains.concepts.lines import read_lines
from narrative_chains.concepts.scoring.texts import refuse_other_language
from narrative_chains.concepts.scoring.transcripts.chat import is_chat, read_chat
from narrative_chains.concepts.scoring.transcripts.salt import is_salt, read_salt
from narrative_chains.concepts.scoring.transcripts.turns import Transcript, Turn
from narrative_chains.concepts.scoring.transcripts.typed import read_typed
from narrative_chains.concepts.scoring.transcripts.utterances import (
    Utterance,
    make_utterance,
    split_turn,
)

__all__ = ["Retelling", "Utterance", "read_retelling"]

log = logging.getLogger(__name__)

MOST_WORDS_IN_RETELLING = 10_000
_MOST_CHARACTERS_IN_RETELLING = 200_000
# A session's transcript holds other tasks and speakers, and tiers of annotation.
_MOST_CHARACTERS_IN_TRANSCRIPT = 2_000_000


@dataclass(frozen=True, slots=True)
class Retelling:
    """What one speaker said when asked to tell a story.

    Args:
        name: What to call it in results, usually the transcript's path.
        utterances: The speaker's utterances, and nobody else's.
        speaker: The speaker's label in the transcript, if it has labels.
        duration: How long the retelling took in seconds, if that is known.
        warnings: What a user should know about how the transcript was read.
        lexicon: The list of words against which its core lexicon is measured, if there is one.
        has_transcript: False if only its codes are known, as from a rater's table.
    """

    name: str
    utterances: tuple[Utterance, ...]
    speaker: str | None = None
    duration: float | None = None
    warnings: tuple[str, ...] = ()
    lexicon: tuple[str, ...] = ()
    has_transcript: bool = True

    @classmethod
    def from_text(cls, text: str, name: str = "retelling", lang: str = "en") -> "Retelling":
        """Take all of a plain text as one speaker's.

        Args:
            text: What was said. A word may be followed by its target: "slippy [: slipper]".
            name: What to call the retelling in results.
            lang: The code of its language.
        """
        return _retelling(name, Transcript([Turn(None, text)]), None, get_language(lang))


def read_retelling(
    path: str | Path,
    speaker: str | None = None,
    gem: str | None = None,
    encoding: str | None = None,
    lang: str = "en",
) -> Retelling:
    """Read one speaker's retelling from a transcript.

    Args:
        path: CHAT, SALT, subtitles, or a text or document with or without speakers' labels.
        speaker: Whose words count. By default the patient's, where the labels show who that is.
        gem: The task to score, in a CHAT transcript that marks several with @G or @Bg.
        encoding: The encoding of a text file. None tells UTF-8, UTF-16 and Windows-1252 apart.
        lang: The code of the language that it should be in.

    Returns:
        The retelling. Its `warnings` are logged too.

    Raises:
        InputError: With the file and the cause, as when a line's speaker is in doubt.
    """
    language = get_language(lang)
    transcript = _read_transcript(Path(path), speaker, gem, encoding, language)
    with naming(Path(path)):
        speaker = transcript.choose_speaker(speaker)
    retelling = _retelling(str(path), transcript, speaker, language)
    for warning in retelling.warnings:
        log.warning("warning: %s: %s", path, warning)
    return retelling


def _read_transcript(
    path: Path, speaker: str | None, gem: str | None, encoding: str | None, language: Language
) -> Transcript:
    """Read everybody's turns, in the layout that the text shows. See `read_retelling`."""
    if not (lines := read_lines(path, encoding)):
        raise InputError(f"{path} is empty. For a speaker who said nothing, write [no response].")
    with naming(path):
        if sum(len(line.text) for line in lines) > _MOST_CHARACTERS_IN_TRANSCRIPT:
            raise InputError(
                f"it is longer than {_MOST_CHARACTERS_IN_TRANSCRIPT:,} characters. Keep the one "
                "retelling only."
            )
        if file_type(path) == ".cha" or is_chat(lines):
            return read_chat(lines, gem, language)
        if gem:
            raise InputError("it is not a CHAT transcript, so it has no --gem.")
        if is_salt(lines):
            return read_salt(lines)
        return read_typed(lines, speaker)


def _retelling(
    name: str, transcript: Transcript, speaker: str | None, language: Language
) -> Retelling:
    turns = [turn for turn in transcript.turns if turn.speaker == speaker]
    speech = " ".join(turn.text for turn in turns)
    if len(speech.split()) > MOST_WORDS_IN_RETELLING or len(speech) > _MOST_CHARACTERS_IN_RETELLING:
        raise InputError(
            f"{name} is longer than {MOST_WORDS_IN_RETELLING:,} words. Keep the one retelling only."
        )
    refuse_other_language(speech, name)

    utterances = []
    for turn in turns:
        for written in [turn.text] if transcript.is_segmented else split_turn(turn.text):
            if utterance := make_utterance(written, language):
                utterances.append(replace(utterance, start=turn.start, end=turn.end))

    warnings = list(transcript.warnings)
    if not transcript.is_segmented and (others := transcript.strangers(speaker)):
        warnings.append(f"{speaker} is scored, and not {', '.join(others)}.")
    if not utterances:
        warnings.append(f"{speaker or 'the speaker'} says no words, so every concept is absent.")
    if other := other_language(" ".join(one.text for one in utterances), language.code):
        warnings.append(f"it looks like {other}, and codes hold for {language.name} only.")
    duration = transcript.duration_of(speaker)
    return Retelling(name, tuple(utterances), speaker, duration, tuple(warnings))
