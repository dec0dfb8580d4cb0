"""Typed transcripts: one speaker's plain text, or turns that each have their speaker's label."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from math import inf

from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.lines import Line, ends_sentence
from narrative_chains.concepts.scoring.texts import content_words
from narrative_chains.concepts.scoring.transcripts import labels, subtitles, tables
from narrative_chains.concepts.scoring.transcripts.labels import BULLET, Entry
from narrative_chains.concepts.scoring.transcripts.turns import Transcript, Turn, label_key
from narrative_chains.concepts.scoring.transcripts.utterances import BRACKETS

_BAR = re.compile(r" ?\| ?")  # parts columns, as a tab does
_REMARK = re.compile(BRACKETS)
_LONGEST_TITLE = 8  # words
_NARROWEST_PAGE = 30  # characters
_RAGGED = 0.7  # a wrapped line has at least this share of the longest line's characters
# Labels in forms that are not read. The first kind is surely no speech, and the second may be.
_NO_SPEECH = re.compile(
    rf"""[/%@=;]|"?{labels.ROLE}\b(?!['’])|.*[,;(\[–—-] ?"?{labels.ROLE}["\])]?(?:[,;]|$)"""
)
_OPENING_NAME = re.compile(
    r"""(?P<name>[A-Z][\w'’-]*)(?:\ \w+)?\ ?[,;:>)=/~\ ]\ +"?(?!I\b)[A-Z]  # Jo, Did she
      | (?:[A-Z][.)]|(?!OK)[A-Z][A-Z\d]+[.)]?)\ (?![A-Z]{2})               # Q. or JS
      | (?P<cell>\w+)[,;][^\W\d] | .*[,;]"?(?!I\b)[A-Z]                    # a row of CSV
    """,
    re.VERBOSE,
)
_NAME_AND_STOP = re.compile(rf"({labels.TITLE}?[A-Z][\w'’-]*(?: [A-Z][\w'’-]*)?)\. +(?=\S)")
_INTERJECTION = re.compile(rf"{english.FILLERS}|o+h+|ok(?:ay)?|ye(?:s|ah|p)|right", re.IGNORECASE)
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
    is_subtitles = subtitles.is_subtitles(lines)
    entries = subtitles.cue_entries(lines) if is_subtitles else list(_entries(lines))
    entries = _without_head(_with_sure_labels(entries, label_key(wanted or "")))
    turns = _turns(entries)
    if not any(turn.text for turn in turns):
        raise lines[-1].refusal("ends a file in which nobody speaks. Check that it is whole.")
    for place, (turn, following) in enumerate(pairwise(list(turns))):
        if turn.end is None:
            turns[place] = replace(turn, end=following.start)
    return Transcript(turns, {turn.speaker: () for turn in turns if turn.speaker})


def _entries(lines: list[Line]) -> Iterator[Entry]:
    """Take the lines apart. A time that stands alone goes to the next line."""
    columns, clock = None, None
    for written in lines:
        line = replace(written, text=_BAR.sub("\t", written.text.removeprefix("|")))
        if header := tables.columns_of(line):
            columns = header
        elif columns and "\t" in line.text:
            yield from tables.entries_in_row(line, columns)
        else:
            texts = [line.text] if "\t" in line.text else line.text.split("\n")  # a boxed text
            for entry in (one for t in texts for one in labels.entries_in(replace(line, text=t))):
                has_words = any(map(str.isalnum, entry.text))
                if has_words:
                    yield replace(entry, start=clock) if entry.start is None else entry
                clock = None if has_words else entry.start


def _with_sure_labels(entries: list[Entry], wanted: str) -> list[Entry]:
    """Keep the labels that are sure. "Anna - yes" has one only if a role is written so too."""
    roles = {one for one in entries if labels.is_role(one.label) or label_key(one.label) == wanted}
    forms = {labels.COLON, *(one.form for one in roles)} - {labels.ALONE}
    return [
        entry
        if entry.form in forms or entry in roles or labels.is_note(entry.label)
        else replace(entry, label="", words=entry.text)
        for entry in entries
    ]


def _without_head(entries: list[Entry]) -> list[Entry]:
    """Drop a head such as "Cinderella", "Patient: J. Doe", "Date: 3 May"."""

    def is_title(text: str) -> bool:
        is_short = 0 < len(text.split()) <= _LONGEST_TITLE
        return is_short and not text[0].islower() and not ends_sentence(text)

    def is_in_head(entry: Entry) -> bool:
        if label_key(entry.label) in english.BODIES:  # "Story:" may stand before the retelling
            return is_title(entry.words)
        if labels.is_fact(entry.label):
            return bool(entry.words)
        return labels.is_name(entry.words) and is_title(entry.words) and entry.start is None

    titles = list(takewhile(lambda one: not one.label and is_title(one.text), entries))
    head = list(takewhile(lambda one: one.label and is_in_head(one), entries[len(titles) :]))
    # "Cinderella" may be the patient's first word, and "Jo Ito" or "P07" is hardly that.
    while head and head[-1].has_speaker and (head[-1].words.isalpha() or len(titles + head) == 1):
        head.pop()
    has_head = head or any(entry.has_speaker for entry in entries)
    return entries[len(titles + head) :] if has_head else entries


def _turns(entries: list[Entry]) -> list[Turn]:
    """Gather the entries under their labels, and leave out the notes."""
    is_dialogue = any(entry.has_speaker for entry in entries)
    doubtful, margin = _doubtful(entries, is_dialogue), _margin(entries)
    spellings: dict[str, str] = {}
    turns: list[Turn] = []
    opening: Entry | None = None  # the last entry with a label
    for above, entry in pairwise([*entries[:1], *entries]):
        if label_key(entry.label) in english.BODIES:
            entry, opening = replace(entry, label=""), None
        if entry.label:
            opening = entry
        elif not any(map(str.isalnum, _REMARK.sub("", entry.words))):
            if not opening and (is_dialogue or not entry.words):
                continue
        elif not (_goes_on(opening, above, entry, margin) if opening else not is_dialogue):
            raise entry.line.refusal(_WHOSE)
        if opening and not opening.has_speaker:
            continue
        if "\t" in entry.words:
            raise entry.line.refusal('has columns. Head them "Speaker", "Words" and "Notes".')
        # A dash or bullet may mark a change of speaker, except in a list below a label.
        is_item = not entry.label and BULLET.match(entry.words) and (not opening or opening.words)
        if is_item or entry in doubtful:
            raise entry.line.refusal(_WHOSE)
        if entry.label or not turns:
            speaker = spellings.setdefault(label_key(entry.label), entry.label) or None
            turns.append(Turn(speaker, entry.words, entry.start, entry.end))
        else:
            turns[-1] = _continued(turns[-1], entry)
    return turns


def _doubtful(entries: list[Entry], is_dialogue: bool) -> set[Entry]:
    """Find labels in other forms. In a text without speakers, a single name is let pass."""
    names, sure = set(), set()
    for above, entry, below in zip([None, *entries], entries, [*entries[1:], None], strict=False):
        if entry.label or (above and _is_mid_sentence(above, entry) and is_dialogue):
            continue
        if _NO_SPEECH.match(entry.words):
            sure.add(entry)
        elif entry.form == labels.ALONE:  # a word or two is speech, unless it may head a turn
            is_first_of_turn = above and above.label
            if below and ends_sentence(below.text) and not is_first_of_turn and entry.end is None:
                names.add(entry)
        elif entry.form or _may_open_with_name(entry.words):
            names.add(entry)
    names = {entry for entry in names if _REMARK.sub("", entry.words).strip()}
    is_let_pass = len(names) == 1 and not is_dialogue and "?" not in next(iter(names)).words
    return sure | _after_full_stops(entries) | (set() if is_let_pass else names)


def _after_full_stops(entries: list[Entry]) -> set[Entry]:
    """Find turns such as "Jane. Did she?". Halting speech has that form too: "Dog. Run."

    So a name must ask more than once, or else every line must have one, and they must take turns.
    """
    spoken = [one for one in entries if not one.label and _REMARK.sub("", one.words).strip()]
    matches = {entry: _NAME_AND_STOP.match(entry.words) for entry in spoken}
    names = {
        entry: match[1] for entry, match in matches.items() if match and _may_be_name(match[1])
    }
    asking = Counter(name for entry, name in names.items() if "?" in entry.words)
    speakers = len(set(names.values()))
    take_turns = 1 < speakers < len(names) or (speakers == 2 and bool(asking))
    if take_turns and len(names) == len(spoken):
        return set(names)
    return {entry for entry, name in names.items() if asking[name] > 1}


def _may_open_with_name(text: str) -> bool:
    if not (match := _OPENING_NAME.match(text)):
        return False
    word = match["name"] or match["cell"]
    return not word or _may_be_name(word)


def _may_be_name(word: str) -> bool:
    """Words such as "Well" and "Um" are none."""
    return bool(content_words(word)) and not _INTERJECTION.fullmatch(word)


def _goes_on(opening: Entry, above: Entry, entry: Entry, margin: float) -> bool:
    """Whether an entry without a label surely belongs to the label of `opening`."""
    is_below = not entry.line.opens_paragraph
    if labels.is_note(opening.label):
        return is_below or not opening.words
    if not opening.words:  # it heads one paragraph, or a list
        return above is opening or is_below or bool(BULLET.match(entry.words))
    if entry.end is not None:  # a subtitle
        return entry.line.number == above.line.number or _is_mid_sentence(above, entry)
    is_full = len(above.line.text) + len(entry.text.split()[0]) >= margin
    is_one_sentence = opening.words[0].isupper() and ends_sentence(entry.text)
    is_wrapped = is_full or (is_one_sentence and _is_mid_sentence(above, entry))
    return opening.has_speaker and is_below and is_wrapped


def _is_mid_sentence(above: Entry, entry: Entry) -> bool:
    return not entry.label and entry.text[0].islower() and not ends_sentence(above.text)


def _margin(entries: list[Entry]) -> float:
    """Return the length at which the text's lines are wrapped, if any breaks off mid-sentence."""
    longest = max((len(entry.line.text) for entry in entries), default=0)
    narrowest = max(_RAGGED * longest, _NARROWEST_PAGE)
    broken = (
        len(one.line.text) for one, below in pairwise(entries) if _is_mid_sentence(one, below)
    )
    return min((length for length in broken if length >= narrowest), default=inf)


def _continued(turn: Turn, entry: Entry) -> Turn:
    is_new_paragraph = entry.line.opens_paragraph and not entry.text[0].islower()
    gap = "\n\n" if is_new_paragraph and entry.end is None else "\n"
    words = entry.words[mark.end() :] if (mark := BULLET.match(entry.words)) else entry.words
    start = entry.start if turn.start is None and not turn.text else turn.start
    return Turn(turn.speaker, turn.text + gap + words, start, entry.end)
