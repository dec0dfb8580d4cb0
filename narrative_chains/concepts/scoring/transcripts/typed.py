"""Typed transcripts: one speaker's plain text, or turns that each have their speaker's label."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.lines import Line, ends_sentence
from narrative_chains.concepts.scoring.transcripts.labels import (
    BULLET,
    Entry,
    Form,
    entries_in,
    has_time,
    is_name,
    is_note,
    is_role,
)
from narrative_chains.concepts.scoring.transcripts.subtitles import (
    entries_in_subtitles,
    is_subtitles,
)
from narrative_chains.concepts.scoring.transcripts.tables import columns_of, entries_in_row
from narrative_chains.concepts.scoring.transcripts.turns import (
    Transcript,
    Turn,
    label_key,
    label_words,
)

_BAR = re.compile(r" ?\| ?")  # parts columns, as a tab does
_LONGEST_TITLE = 8  # words
_WHOSE = (
    'may be anybody\'s. Begin it with a label and a colon, such as "Patient:", "Examiner:" or '
    '"Note:".'
)


def read_typed(lines: list[Line], wanted: str | None) -> Transcript:
    """Read a typed transcript or subtitles; docs/scoring-retellings.md has the layouts.

    Args:
        lines: The file's lines.
        wanted: The speaker whom the user named, if any.

    Returns:
        The turns. A text without speakers is one turn.

    Raises:
        InputError: With the first line whose speaker is in doubt.
    """
    entries = entries_in_subtitles(lines) if is_subtitles(lines) else list(_entries(lines))
    entries = _without_head(_with_sure_labels(entries, label_key(wanted or "")))
    _refuse_quotations(entries, label_key(wanted or ""))
    _refuse_interruptions(entries)
    turns = _turns(entries)
    for place, (turn, following) in enumerate(pairwise(list(turns))):
        if turn.end is None:
            turns[place] = replace(turn, end=following.start)
    return Transcript(turns, {turn.speaker: () for turn in turns if turn.speaker})


def _entries(lines: list[Line]) -> Iterator[Entry]:
    """Take the lines apart. A time that stands alone goes to the next line."""
    is_timed = has_time(lines[0]) or sum(map(has_time, lines)) > 1
    columns, clock = None, None
    for written in lines:
        line = replace(written, text=_BAR.sub("\t", written.text.removeprefix("|")))
        if header := columns_of(line):
            columns = header
        elif columns and "\t" in line.text:
            yield from entries_in_row(line, columns)
        else:
            for entry in entries_in(line, is_timed):
                if any(map(str.isalnum, entry.text)):
                    yield replace(entry, start=clock) if entry.start is None else entry
                    clock = None
                else:
                    clock = entry.start


def _with_sure_labels(entries: list[Entry], wanted: str) -> list[Entry]:
    """Keep the labels that are sure. "Anna - yes" has one only if others are written so too."""

    def is_sure(entry: Entry) -> bool:
        label = entry.label or ""
        if not label or entry.form == Form.SPACE:
            return False
        if entry.form == Form.COLON:
            words = label_words(label) or [""]
            is_known = words[-1] in english.ROLES or _is_about_recording(entry)
            if is_name(label) or len(words) == 1 or is_known:
                return True
        return label_key(label) == wanted or is_role(label) or is_note(label)

    speakers = [one for one in entries if is_sure(one) and not _is_about_recording(one)]
    forms = {entry.form for entry in speakers} - {Form.COLON}
    uses = Counter(entry.label for entry in entries)
    settled, doubtful = [], []
    for above, entry, below in zip([None, *entries], entries, [*entries[1:], None], strict=False):
        is_alone = entry.form == Form.ALONE
        # A word or two on a line is speech, unless it stands between two speakers' sentences.
        is_speech = (is_alone and not _may_head_turn(above, below)) or (
            entry.form == Form.BRACKETS and not entry.words
        )
        is_usual = entry.form in forms and not (is_alone and uses[entry.label] == 1)
        if not entry.label or is_sure(entry) or (is_usual and not is_speech):
            settled.append(entry)
            continue
        settled.append(entry.as_speech())
        if not is_speech and (speakers or entry.form != Form.COLON):
            doubtful.append(entry)
    for entry in doubtful:
        if speakers or len(doubtful) > 1 or is_role(str(entry.label)) or "?" in entry.words:
            raise entry.line.refusal(_WHOSE)
    return settled


def _may_head_turn(above: Entry | None, below: Entry | None) -> bool:
    follows_label = above is not None and bool(above.label) and not above.words
    return not follows_label and below is not None and ends_sentence(below.text)


def _is_about_recording(entry: Entry) -> bool:
    """Whether a label is "Date of birth" or "Patient ID", unlike "Once upon a time"."""
    words = label_words(entry.label or "") or [""]
    if is_note(entry.label or ""):
        return True
    headers = english.FACTS | english.BODIES
    if words[-1] in headers:
        return words[0] in headers | english.ROLES
    # "Transcribed by", but neither "Time to go" nor "Test Patient"
    return words[0] in headers and len(words) == 2 and words[-1] not in english.ROLES


def _is_title(text: str) -> bool:
    is_short = 0 < len(text.split()) <= _LONGEST_TITLE
    return is_short and not text[0].islower() and not ends_sentence(text)


def _without_head(entries: list[Entry]) -> list[Entry]:
    """Drop a head such as "Cinderella", "Patient: J. Doe", "Date: 3 May"."""
    head: list[Entry] = []
    length = 0  # up to the last line that is surely no speech
    for entry in entries:
        is_new = all(entry.label != earlier.label for earlier in head)
        is_fact = _is_about_recording(entry) and not is_note(str(entry.label)) and _has_value(entry)
        if entry.label and not is_fact:
            words = entry.words
            if not (is_new and entry.start is None and is_name(words) and _is_title(words)):
                break
        elif not entry.label and (any(one.label for one in head) or not _is_title(entry.text)):
            break
        head.append(entry)
        # "Cinderella" may be the patient's first word, and "Jo Ito" or "P07" is hardly that.
        if is_fact or (entry.label and not entry.words.isalpha() and len(head) > 1):
            length = len(head)
    titles = next((place for place, entry in enumerate(entries) if entry.label), 0)
    if titles <= len(head) and any(one.label and not _is_about_recording(one) for one in entries):
        length = max(length, titles)
    return entries[length:]


def _has_value(fact: Entry) -> bool:
    """Whether a line is "Story: Cinderella", and not "Story:" before the retelling."""
    is_body = label_key(str(fact.label)) in english.BODIES
    return _is_title(fact.words) if is_body else bool(fact.words)


def _turns(entries: list[Entry]) -> list[Turn]:
    """Gather the entries under their labels, and leave out the notes."""
    is_dialogue = any(entry.label and not _is_about_recording(entry) for entry in entries)
    spellings: dict[str, str] = {}
    turns: list[Turn] = []
    opening: Entry | None = None  # the last entry with a label
    for above, entry in zip([None, *entries], entries, strict=False):
        if label_key(entry.label or "") in english.BODIES:
            entry, opening = replace(entry, label=None), None
            if not entry.words:
                continue
        if entry.label:
            opening = entry
        elif is_dialogue if opening is None else not _goes_on(opening, above or opening, entry):
            raise entry.line.refusal(_WHOSE)
        if opening and _is_about_recording(opening):
            continue
        if "\t" in entry.words:
            raise entry.line.refusal('has columns. Head them "Speaker", "Words" and "Notes".')
        # A dash or bullet may mark a change of speaker, except in a list below a label.
        if not entry.label and BULLET.match(entry.words) and (not opening or opening.words):
            raise entry.line.refusal(_WHOSE)
        if entry.label or not turns:
            speaker = entry.label and spellings.setdefault(label_key(entry.label), entry.label)
            turns.append(Turn(speaker, entry.words, entry.start, entry.end))
        else:
            turns[-1] = _continued(turns[-1], entry)
    if entries and not turns:
        raise entries[-1].line.refusal(_WHOSE)
    return turns


def _continued(turn: Turn, entry: Entry) -> Turn:
    is_new_paragraph = entry.line.opens_paragraph and not entry.text[0].islower()
    gap = "\n\n" if is_new_paragraph and entry.end is None else "\n"
    words = entry.words[mark.end() :] if (mark := BULLET.match(entry.words)) else entry.words
    start = entry.start if turn.start is None and not turn.text else turn.start
    return Turn(turn.speaker, turn.text + gap + words, start, entry.end)


def _goes_on(opening: Entry, above: Entry, entry: Entry) -> bool:
    """Whether an entry without a label surely belongs to the label of `opening`."""
    if above is opening and not opening.words:
        return True
    if _is_about_recording(opening):
        return is_note(str(opening.label)) and not entry.line.opens_paragraph
    is_mid_sentence = entry.text[0].islower() and not ends_sentence(above.text)
    return not opening.words or not entry.line.opens_paragraph or is_mid_sentence


def _refuse_quotations(entries: list[Entry], wanted: str) -> None:
    """Refuse "Fox: Sing." within the patient's turn: what follows it may be either's."""
    words = [set(label_words(entry.label or "")) for entry in entries]
    if all(english.PATIENTS.isdisjoint(label) for label in words):
        return
    uses = Counter(entry.label for entry in entries)
    for place, entry in enumerate(entries[1:], 1):
        is_known = words[place] & english.ROLES or _is_about_recording(entry)
        if entry.label and not is_known and label_key(entry.label) != wanted:
            is_inside = entry.line is entries[place - 1].line
            is_followed = any(not below.label for below in entries[place + 1 : place + 2])
            if is_inside or (is_followed and ends_sentence(entry.words) and uses[entry.label] == 1):
                raise entry.line.refusal(
                    f'has "{entry.label}:", who may be a speaker or be quoted. Give each turn a '
                    "line and a label, and write a quotation without a colon."
                )


def _refuse_interruptions(entries: list[Entry]) -> None:
    """Refuse a line below a finished sentence if it asks, or if its speaker is named again next."""
    for above, entry, below in zip(entries, entries[1:], [*entries[2:], None], strict=False):
        is_new = ends_sentence(above.words) and not entry.label and entry.end is None
        if is_new and above.label and not _is_about_recording(above):
            is_examiner = not english.EXAMINERS.isdisjoint(label_words(above.label))
            is_question = entry.text.endswith("?") and not is_examiner
            if is_question or (below and below.label == above.label):
                raise entry.line.refusal(_WHOSE)
