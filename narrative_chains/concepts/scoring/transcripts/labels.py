"""The grammar of one typed line: [number or bullet] [time] [label] [time] words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.english.vocabulary import DETERMINERS
from narrative_chains.concepts.lines import Line
from narrative_chains.concepts.scoring.transcripts.turns import clock_seconds, label_words

CLOCK = r"\d{1,2}(?::\d{1,2}){1,2}(?:[.,]\d{1,3})?"
_TIME = rf"[\[(]?(?P<start>{CLOCK})(?: ?(?:[-–]|-->) ?(?P<end>{CLOCK}))?[\])]?"
_LEADING_TIME = re.compile(rf"{_TIME}(?:\s*[-–]\s|\s+|$|(?<=[\])]))")
_NUMBER = re.compile(r"\d{1,4}(?:[.)]\s+|\t|\s+(?=\w+:\s))")
BULLET = re.compile(r"[•·◦▪‣\uf0b7]\s*|[-–—]\s*(?=\D)|(?:\*|>+)\s+")

_TITLE = r"(?:(?:Dr|Mrs?|Ms|Prof|[A-Z])\. ?)"
_WORD = r"[\w'’#&/-]+"
_LABEL = rf"(?P<label>(?=[^\W\d]){_TITLE}{{0,3}}{_WORD}(?:,? {_WORD}){{0,7}}?\.?(?: \(\D[^()]*\))?)"
_SHORT_LABEL = rf"{_TITLE}?[A-Z][\w'’-]*(?: [A-Z\d][\w'’-]*)?"
_SURE_ROLE = rf"(?i:{'|'.join(sorted(english.ROLES - english.ALSO_SPEECH))})(?: \d+)?"
_ANY_ROLE = rf"(?:{_SURE_ROLE}|(?=[A-Z])(?i:{'|'.join(sorted(english.ALSO_SPEECH))}))"
# Another turn on the same line, outside brackets.
_NEXT_TURN = re.compile(
    rf"(?:(?<=[.?!…\n])\s*(?=(?:\[{CLOCK}\] )?{_SHORT_LABEL}:\s)|\s(?={_ANY_ROLE}:\s)"
    rf"|(?<=[.?!…])\s+(?={_SURE_ROLE} [-–—] ))"
    r"(?![^\[(]{0,300}[\])](?<!\d\]))"
)


class Form(Enum):
    """How a label is set off from the words."""

    COLON = auto()  # also a tab or a time, which speech has as little
    DASH = auto()
    BRACKETS = auto()
    ALONE = auto()
    SPACE = auto()


_FORMS = [
    (Form.COLON, rf"{_LABEL}\s+{_TIME}(?:\s*[:\t]|(?<=[\])])|$)"),
    (Form.COLON, rf"\[?{_LABEL}\]? *(?:[:：](?!\d\d)|\t(?:{_TIME}\t)?)"),
    (Form.COLON, r"(?P<label>\d\d?):\s"),
    (Form.BRACKETS, rf"[\[(<]{_LABEL}[\])>]"),
    (Form.DASH, rf"{_LABEL}(?: *(?:[–—]|--) *| +- *|- +)"),
    (Form.ALONE, rf"{_LABEL}(?<!\.)$"),
    (Form.SPACE, r"(?P<label>[A-Z][A-Za-z]+(?: ?\d+)?)(?:[.,;>)=]+ +| +(?=[A-Z])| {2,})"),
    (Form.SPACE, rf"(?P<label>[A-Z](?=[.)])|{_SURE_ROLE})[.)]? "),
]


@dataclass(frozen=True, slots=True)
class Entry:
    """A line, a table's row or a subtitle, taken apart.

    Args:
        line: Where it stands.
        text: All of it but its number and its leading time.
        words: What follows the label, or else the text.
        label: What stands where a speaker's name would. It may yet prove to be speech.
        form: How that is set off.
        start: When it began, in seconds.
        end: When it ended.
    """

    line: Line
    text: str
    words: str
    label: str | None = None
    form: Form | None = None
    start: float | None = None
    end: float | None = None

    def as_speech(self) -> "Entry":
        """Return the entry with its label as a part of its words."""
        return replace(self, words=self.text, label=None, form=None)


def has_time(line: Line) -> bool:
    """Return whether a line has a time where a recorder would put one."""
    text = line.text.replace("**", "").strip()
    return bool(_LEADING_TIME.match(text) or re.match(_FORMS[0][1], text))


def entries_in(line: Line, is_timed: bool) -> Iterator[Entry]:
    """Yield an entry for each turn on a line.

    Args:
        line: The line.
        is_timed: Whether the transcript has times. If not, "12:00" and "Clock 12:00" are speech.
    """
    rest = line.text.replace("**", "").strip()
    if re.fullmatch(r"[-_=*–— ]{3,}", line.text.strip()):  # a rule ends a turn, as a heading does
        rest = "Title: ---"
    if rest.startswith("# "):  # a heading is a label, or else it is like "Title: ..."
        heading = rest[2:].strip(" :")
        is_label = is_role(heading) or is_note(heading) or heading.lower() in english.BODIES
        rest = f"{heading}:" if is_label else f"Title: {heading.replace(':', '')}"
    rest = rest[number.end() :] if (number := _NUMBER.match(rest)) else rest
    return turns_in(_entry(line, rest, is_timed), is_timed)


def turns_in(entry: Entry, is_timed: bool) -> Iterator[Entry]:
    """Yield an entry up to the next label in its words, and then the turns that follow."""
    while True:
        words, *others = _NEXT_TURN.split(entry.words, maxsplit=1)
        yield replace(entry, text=entry.text.removesuffix(entry.words) + words, words=words)
        if not others:
            return
        entry = _entry(entry.line, others[0], is_timed)


def _entry(line: Line, text: str, is_timed: bool) -> Entry:
    times: dict[str, str | None] = {}
    bullet = mark[0] if (mark := BULLET.match(text)) else ""
    text = text.removeprefix(bullet)
    if (time := _LEADING_TIME.match(text)) and (is_timed or not text[0].isdigit()):
        times, text = time.groupdict(), text[time.end() :].strip()
    entry = Entry(line, bullet + text, bullet + text)
    for form, pattern in _FORMS[0 if is_timed else 1 :]:
        if (match := re.match(pattern, text)) and _may_be_label(match["label"], form):
            times = match.groupdict() if match.groupdict().get("start") else times
            entry = Entry(line, entry.text, text[match.end() :].strip(), match["label"], form)
            break
    start, end = (clock_seconds(at) if (at := times.get(key)) else None for key in ("start", "end"))
    return replace(entry, start=start, end=end)


def _may_be_label(label: str, form: Form) -> bool:
    if form == Form.SPACE:
        return is_role(label) or (label.isupper() and len(label) <= len("INV") and label != "OK")
    if form == Form.BRACKETS and re.match(english.SOUNDS, label, re.IGNORECASE):
        return False
    return form == Form.COLON or is_name(label) or is_role(label) or is_note(label)


def is_name(text: str) -> bool:
    """Return whether a text is a few words with capitals, apart from a remark in brackets."""
    words = text.partition(" (")[0].split()
    return 0 < len(words) <= 4 and not any(word[0].islower() for word in words)


def is_role(label: str) -> bool:
    """Return whether a label is such as "Speech therapist" or "Speaker 2", and so is no speech."""
    words = label_words(label.partition(" (")[0])
    is_short = 0 < len(words) <= 2 and words[0] not in DETERMINERS
    return is_short and words[-1] in english.ROLES - english.ALSO_SPEECH


def is_note(label: str) -> bool:
    """Return whether a label is such as "Notes", "Examiner's comments" or "Notes on the task"."""
    words = label_words(label) or [""]
    is_short = len(words) <= 3 and words[0] not in DETERMINERS and label[:1].isupper()
    return words[0] in english.NOTES or (is_short and words[-1] in english.NOTES)
