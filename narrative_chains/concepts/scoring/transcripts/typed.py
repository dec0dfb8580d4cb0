"""Typed transcripts: plain text, or turns with labels such as "Patient:" or "Speaker 2  0:05"."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from narrative_chains.concepts.english.transcripts import Transcripts
from narrative_chains.concepts.scoring.transcripts.lines import Line, read_lines
from narrative_chains.concepts.scoring.transcripts.turns import (
    Transcript,
    Turn,
    label_key,
    label_words,
    names_role,
)

# In words. What is longer than a title or a header's value is somebody's speech.
_LONGEST_TITLE = 8


def read_typed(content: str, wanted: str | None, vocabulary: Transcripts) -> Transcript:
    """Read a typed transcript.

    A label may name a speaker ("Patient:"), a fact about the recording ("Date:"), or a character
    whom the patient quotes ("Crow:"). Where that had to be guessed, a warning says so.

    Args:
        content: The file's text.
        wanted: The speaker whom the user named, if any.
        vocabulary: The language's words for speakers and headers.

    Returns:
        The turns. A text without speakers is one turn.
    """
    reader = _Reader(vocabulary, wanted)
    lines = reader.without_headers(read_lines(content, vocabulary))
    speakers = reader.find_speakers([line for line in lines if line.label or line.text])
    turns = reader.turns(lines, speakers)
    labels: dict[str, tuple[str, ...]] = dict.fromkeys(speakers.values(), ())
    return Transcript(turns, labels, warnings=tuple(reader.warnings))


class _Reader:
    def __init__(self, vocabulary: Transcripts, wanted: str | None) -> None:
        self.vocabulary = vocabulary
        self.wanted = label_key(wanted or "")
        self.roles = (
            vocabulary.patient_labels | vocabulary.examiner_labels | vocabulary.neutral_labels
        )
        self.warnings: list[str] = []

    def without_headers(self, lines: list[Line]) -> list[Line]:
        """Drop the lines that describe the recording, above the speech or within it."""
        kept: list[Line] = []
        has_speech = False
        for line in lines[self._head_length(lines) :]:
            if self._labels_the_body(line):
                kept.append(replace(line, label=None))
            elif not self._is_header(line):
                kept.append(line)
                has_speech = has_speech or bool(line.text)
            elif has_speech:
                self.warnings.append(
                    f'line {line.number}: "{line.label}:" was read as a note, and is not scored.'
                )
        return kept

    def _head_length(self, lines: list[Line]) -> int:
        """Count the lines of a head such as "Cinderella", "Patient: J. Doe", "Date: 3 May"."""
        head: list[Line] = []
        for line in lines:
            if line.label or line.text:
                is_title = not head and not line.label and _is_title(line.text)
                if not (is_title or self._is_header(line) or self._gives_a_name(line, head)):
                    break
                head.append(line)
        if any(map(self._is_header, head)) or sum(bool(line.label) for line in head) > 1:
            return lines.index(head[-1]) + 1
        return 0

    def _is_header(self, line: Line) -> bool:
        if not line.label or label_key(line.label) == self.wanted or self._labels_the_body(line):
            return False
        words = label_words(line.label)
        headers = self.vocabulary.header_labels | self.vocabulary.body_labels
        if words[-1] in headers:  # "Date of birth" and "Patient ID", but not "Once upon a time"
            is_label = words[0] in headers | self.roles
        else:  # "Transcribed by", but neither "Time to go" nor "Test Patient"
            is_label = words[0] in headers and len(words) == 2 and words[-1] not in self.roles
        return is_label and line.label[0].isupper() and line.start is None

    def _labels_the_body(self, line: Line) -> bool:
        is_body = label_key(line.label or "") in self.vocabulary.body_labels
        return is_body and not _is_title(line.text)

    def _gives_a_name(self, line: Line, head: list[Line]) -> bool:
        """Whether a line is like "Clinician: Jane Doe", which introduces her and is no turn."""
        is_new = line.label not in (None, *(earlier.label for earlier in head))
        is_name = not any(word[0].islower() for word in line.text.split())
        return is_new and line.start is None and is_name and _is_title(line.text)

    def find_speakers(self, lines: list[Line]) -> dict[str, str]:
        """Return the labels that name speakers, by their keys, in the order of the file."""
        labelled = [line for line in lines if line.label and self._may_be_speaker(line.label)]
        labels = [str(line.label) for line in labelled]
        keys = [label_key(label) for label in labels]
        speakers = {
            key
            for key, label, line in zip(keys, labels, labelled, strict=True)
            if line.start is not None or key == self.wanted or names_role(label, self.roles)
        }
        if labelled and (labelled[0] is lines[0] or 2 * len(labelled) > len(lines)):
            speakers.add(keys[0])
        if speakers:
            speakers |= self._further_speakers(labels, speakers)
        spellings: dict[str, str] = {}
        for key, label in zip(keys, labels, strict=True):
            if key in speakers:
                spellings.setdefault(key, label)
        return spellings

    def _may_be_speaker(self, label: str) -> bool:
        """Whether a label is a name or a role, unlike the speech in "The doctor said:"."""
        first, *rest = label.split()
        if not any(word[0].islower() for word in (first, *rest)) or label_key(label) == self.wanted:
            return True
        last_word = label_words(label)[-1]
        return last_word in self.roles and sum(word.isalpha() for word in (first, *rest)) <= 2

    def _further_speakers(self, labels: list[str], speakers: set[str]) -> set[str]:
        """Tell speakers who have only a name from characters whom a speaker quotes.

        After another speaker, the one who was speaking is labelled again. After a quotation the
        turn just goes on.
        """
        keys = [label_key(label) for label in labels]
        hands_back = Counter(
            key
            for key, following in pairwise(keys)
            if following in speakers and key not in speakers
        )
        further = {key for key, count in hands_back.items() if count > 1}
        if len(speakers) > 1 or further:
            return further
        # A dialogue has two parties. Only a patient's label may well stand alone.
        is_patient = any(names_role(label, self.vocabulary.patient_labels) for label in labels)
        others = hands_back if is_patient else Counter(key for key in keys if key not in speakers)
        return {key for key, _ in others.most_common(1)}

    def turns(self, lines: list[Line], speakers: dict[str, str]) -> list[Turn]:
        """Gather the lines into turns. A timed turn lasts until the next one starts."""
        turns = [Turn(None, "")]
        for line in lines:
            if speaker := speakers.get(label_key(line.label or "")):
                turns.append(Turn(speaker, line.text, line.start, line.end))
                continue
            turn = turns[-1]
            text = f"{line.label}: {line.text}" if line.label else line.text
            start = turn.start if turn.text.strip() or line.start is None else line.start
            turns[-1] = Turn(turn.speaker, f"{turn.text}\n{text}", start, line.end or turn.end)
            if turn.speaker and line.label and self._may_be_speaker(line.label):
                self.warnings.append(
                    f'line {line.number}: "{line.label}:" was read as a quotation in the turn of '
                    f"{turn.speaker}. If somebody else spoke, label that line as the examiner's."
                )
        self._note_guesses(turns[0], speakers)
        for place, (turn, following) in enumerate(pairwise(list(turns))):
            if turn.end is None:
                turns[place] = replace(turn, end=following.start)
        return turns

    def _note_guesses(self, opening: Turn, speakers: dict[str, str]) -> None:
        if speakers and len(opening.text.split()) > _LONGEST_TITLE:
            self.warnings.append("the text above the first speaker's label is not scored.")
        if len(speakers) > 2:
            self.warnings.append(
                f"{', '.join(speakers.values())} were read as {len(speakers)} speakers. If one is "
                "a character whom the patient quotes, remove that label's colon."
            )


def _is_title(text: str) -> bool:
    is_short = 0 < len(text.split()) <= _LONGEST_TITLE
    return is_short and not text[0].islower() and not text.endswith((".", "?", "!", "…"))
