"""Who said what in a transcript, and which speaker is the one to score."""

import re
from dataclasses import dataclass, field

from extraction.errors import InputError
from narrative_chains.concepts.english import transcripts as english

_CHAT_PARTICIPANT = "PAR"
_SECONDS_IN_A_MINUTE = 60


@dataclass(frozen=True, slots=True)
class Turn:
    """What one speaker said in one go.

    Args:
        speaker: The speaker's label, or None in a text without labels.
        text: The words, with a transcriber's targets in brackets.
        start: When it began, in seconds from the start of the recording, if that is known.
        end: When it ended, likewise.
        stretch: The turns of one stretch follow each other without another task between them.
    """

    speaker: str | None
    text: str
    start: float | None = None
    end: float | None = None
    stretch: int = 0


@dataclass(frozen=True, slots=True)
class Transcript:
    """A transcript, whatever its layout was.

    Args:
        turns: Everybody's turns, in order.
        speakers: The speakers' labels, each with the further names that the transcript gives it.
        is_segmented: Whether each turn is one utterance already, as in CHAT and SALT.
        warnings: What a user should know about how it was read.
    """

    turns: list[Turn]
    speakers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    is_segmented: bool = False
    warnings: tuple[str, ...] = ()

    def choose_speaker(self, wanted: str | None) -> str | None:
        """Return the label of the speaker to score, or None if the text has no labels.

        Args:
            wanted: A label or name in any letter case. Without it the patient is chosen, but only
                where the labels leave no doubt who that is.

        Raises:
            InputError: If nobody matches `wanted`, or the choice is in doubt.
        """
        if wanted:
            return self._speaker_called(wanted)
        if not self.speakers:
            return None
        if _CHAT_PARTICIPANT in self.speakers:
            return _CHAT_PARTICIPANT
        examiners = self._speakers_among(english.EXAMINERS)
        patients = [one for one in self._speakers_among(english.PATIENTS) if one not in examiners]
        candidates = patients or [label for label in self.speakers if label not in examiners]
        if len(candidates) == 1:
            return candidates[0]
        choices = ", ".join(self.speakers)
        if not candidates:
            raise InputError(
                "only an examiner's turns are labelled. Label the patient's too, or choose with "
                f"--speaker: {choices}."
            )
        raise InputError(f"it has several speakers. Choose one with --speaker: {choices}.")

    def strangers(self, speaker: str | None) -> list[str]:
        """Return the other speakers, apart from those whose label is that of an examiner."""
        known = [speaker, *self._speakers_among(english.EXAMINERS)]
        return [label for label in self.speakers if label not in known]

    def duration_of(self, speaker: str | None) -> float | None:
        """Return the seconds from a speaker's first word to the last, or None if one is untimed."""
        stretches: dict[int, list[Turn]] = {}
        for turn in self.turns:
            if turn.speaker == speaker:
                stretches.setdefault(turn.stretch, []).append(turn)
        seconds = 0.0
        for turns in stretches.values():
            start, end = turns[0].start, turns[-1].end
            if start is None or end is None or end < start:
                return None
            seconds += end - start
        return round(seconds, 3) or None

    def _speaker_called(self, wanted: str) -> str:
        if not self.speakers:
            raise InputError(
                f'it has no speaker "{wanted}", nor any other label such as "Patient:". '
                "Leave out --speaker to score the whole text."
            )
        by_label = [label for label in self.speakers if label_key(label) == label_key(wanted)]
        by_name = [
            label
            for label, names in self.speakers.items()
            if label_key(wanted) in map(label_key, names)
        ]
        if len(matches := by_label or by_name) != 1:
            problem = "several speakers" if matches else "no speaker"
            raise InputError(
                f'it has {problem} "{wanted}". Choose one with --speaker: '
                f"{', '.join(self.speakers)}."
            )
        return matches[0]

    def _speakers_among(self, roles: frozenset[str]) -> list[str]:
        return [
            label
            for label, names in self.speakers.items()
            if any(names_role(name, roles) for name in (label, *names))
        ]


def label_key(label: str) -> str:
    """Return what two spellings of a label share: "*PAR:" is "par", "Speaker_2" is "speaker2"."""
    return re.sub(r"[\W_]", "", label).casefold()


def label_words(label: str) -> list[str]:
    """Return a label's words in lower case, without numbers and punctuation."""
    return re.findall(r"[^\W\d_]+", label.casefold().replace("'s ", "s ").replace("’s ", "s "))


def names_role(label: str, roles: frozenset[str]) -> bool:
    """Return whether a label holds one of the roles. A single letter must be the whole label."""
    words = label_words(label)
    return any(word in roles for word in words if len(word) > 1 or len(words) == 1)


def clock_seconds(clock: str) -> float:
    """Return the seconds in a time such as "95", "1:35" or "00:01:35,200"."""
    seconds = 0.0
    for part in clock.replace(",", ".").split(":"):
        seconds = seconds * _SECONDS_IN_A_MINUTE + float(part or 0)
    return seconds
