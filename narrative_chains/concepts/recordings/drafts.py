"""A recording's draft transcript, and that draft as CHAT."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from extraction.documents.text import existing_file
from extraction.errors import InputError
from extraction.files import write_text
from extraction.pretrained.whisper import SAMPLES_A_SECOND, recognise
from extraction.progress import progress
from narrative_chains.concepts.recordings.sound import FULL_SCALE, Sound, read_sound, stretches_of
from narrative_chains.concepts.scoring.transcripts.chat import DRAFT_MARK

# The smaller ones garble far more, and the larger ones are slow without a GPU.
SPEECH_MODEL = "openai/whisper-small.en@e8727524f962ee844a7319d92be39ac1bd25655a"
DRAFT_CAUTION = (
    "Whisper tidies speech, mends wrong words and can make some up. It has not been tried on "
    "aphasic speech. Hear each utterance, write what was really said, and say who speaks."
)
_ROLES = {"PAR": "Participant", "INV": "Investigator", "UNK": "Unidentified"}
_NOT_WORDS = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*|[\[\]<>♪]")  # such as "[MUSIC]"


@dataclass(frozen=True, slots=True)
class DraftLine:
    """A stretch of a recording between two pauses.

    Args:
        start: Where it starts, in seconds.
        end: Where it ends.
        text: Its words. Empty where none were recognised.
        speaker: "PAR" for the patient, "INV" for anyone else, "noise" if it is no speech, and
            "UNK" until someone has heard it.
    """

    start: float
    end: float
    text: str
    speaker: Literal["PAR", "INV", "noise", "UNK"] = "UNK"


def transcribe(
    path: str | Path, model: str = SPEECH_MODEL, device: str | None = None
) -> list[DraftLine]:
    """Draft the transcript of an English recording, on this machine.

    Args:
        path: An audio or video file of up to an hour.
        model: A Whisper model's hub name or folder.
        device: Where it runs, such as "cpu" or "cuda". None takes the best there is.

    Returns:
        A line for each stretch of sound, with no speakers yet.

    Raises:
        InputError: If the file is damaged or silent.
    """
    with existing_file(path).open("rb") as file:
        return draft_of(read_sound(file, str(path)), str(path), model, device)


def draft_of(sound: Sound, name: str, model: str, device: str | None = None) -> list[DraftLine]:
    """Do what `transcribe` does, with decoded sound. Whisper never hears the pauses."""
    if not (stretches := stretches_of(sound)):
        raise InputError(f"{name} is silent, or holds only steady noise. Check the microphone.")
    lines = []
    for start, end in progress(stretches, "Transcribing", unit=" utterances", leave=False):
        clip = sound[round(start * SAMPLES_A_SECOND) : round(end * SAMPLES_A_SECOND)]
        words = recognise((clip / FULL_SCALE).astype(np.float32), model, device)
        lines.append(DraftLine(start, end, " ".join(_NOT_WORDS.sub(" ", words).split())))
    return lines


def as_chat(lines: Sequence[DraftLine], recording: str) -> str:
    """Return a draft as a CHAT transcript, with time marks that point into the `recording`."""
    speech = [line for line in lines if line.speaker != "noise"]
    speakers = dict.fromkeys(["PAR", "INV", *(line.speaker for line in speech)])
    header = [
        "@UTF8",
        "@Begin",
        "@Languages:\teng",
        "@Participants:\t" + ", ".join(f"{code} {_ROLES[code]}" for code in speakers),
        *(f"@ID:\teng|recording|{code}|||||{_ROLES[code]}|||" for code in speakers),
        f"@Media:\t{' '.join(Path(recording).stem.split())}, audio",
    ]
    if "UNK" in speakers:
        header.append(f"@Comment:\t{DRAFT_MARK} {DRAFT_CAUTION} Change UNK to PAR or INV.")
    return "\n".join([*header, *map(_tier, speech), "@End", ""])


def save_draft(path: str | Path, lines: Sequence[DraftLine], recording: str | Path) -> None:
    """Write a draft as CHAT.

    Args:
        path: The file to write.
        lines: What `transcribe` returned.
        recording: The recording's file, which CLAN looks for beside the transcript.
    """
    write_text(Path(path), as_chat(lines, str(recording)))


def _tier(line: DraftLine) -> str:
    """CHAT has one terminator, at the end, and writes xxx for what was not understood."""
    text = " ".join(line.text.split())
    terminator = text[-1] if text.endswith(("?", "!")) else "."
    words = re.sub(r"[.!?…]+(?=\s|$)(?![^\[]*\])", "", re.sub('["“”]', "", text)).strip(" ,")
    marks = f"\x15{round(1000 * line.start)}_{round(1000 * line.end)}\x15"
    return f"*{line.speaker}:\t{words or 'xxx'} {terminator} {marks}"
