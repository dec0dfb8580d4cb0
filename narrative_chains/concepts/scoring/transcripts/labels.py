"""The grammar of one typed line: [number or bullet] [time] [label] [time] words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.english.vocabulary import DETERMINERS
from narrative_chains.concepts.lines import Line
from narrative_chains.concepts.scoring.transcripts.turns import clock_seconds, label_words

CLOCK = r"\d{1,2}(?::\d{1,2}){1,2}(?:[.,]\d{1,3})?"
_TIME = rf"[\[(]?(?P<start>{CLOCK})(?: ?(?:[-–]|-->) ?(?P<end>{CLOCK}))?[\])]?"
_LEADING_TIME = re.compile(rf"{_TIME}(?:\s*[-–]\s|\s+|$|(?<=[\])]))")
_ON_THE_HOUR = re.compile(r"[1-9]\d?:00(?: |$)")  # without a label after it, it was said
_NUMBER = re.compile(r"\d{1,4}(?:[.)]\s+|\t|\s+(?=\w+:\s))")
BULLET = re.compile(r"[•·◦▪‣\uf0b7]\s*|[-–—]\s*(?=\D)|(?:\*|>+)\s+")
_RULE = re.compile(r"[-_=*–— ]{3,}")

TITLE = r"(?:(?:Dr|Mrs?|Ms|Prof|[A-Z])\. ?)"
_WORD = r"[\w'’#&/-]+"
_LABEL = rf"(?P<label>(?=[^\W\d]){TITLE}{{0,3}}{_WORD}(?:,? {_WORD}){{0,7}}?\.?(?: \(\D[^()]*\))?)"
ROLE = rf"(?i:{'|'.join(sorted(english.ROLES - english.ALSO_SPEECH))})(?: ?\d+)?"
# Another turn on the same line, outside brackets.
_NEXT_TURN = re.compile(
    rf"(?:(?<=[.?!…\n])\s*(?=(?:\[{CLOCK}\] )?{TITLE}?[A-Z][\w'’-]*(?: [A-Z\d][\w'’-]*)?:\s)"
    rf"|\s(?={ROLE}:\s|(?=[A-Z])(?i:{'|'.join(sorted(english.ALSO_SPEECH))}):\s)"
    rf"|(?<=[.?!…])\s+(?={ROLE} [-–—] ))"
    r"(?![^\[(]{0,300}[\])](?<!\d\]))"
)

# The forms in which a label is set off. Speech may take any of them but the colon's.
COLON, ALONE = "colon", "alone"
_FORMS = [
    (COLON, rf"{_LABEL}\s+{_TIME}\s*[:\t](?!\d)"),
    ("time", rf"{_LABEL}\s+{_TIME}(?:(?<=[\])])|$)"),
    (COLON, rf"\[?{_LABEL}\]? *(?:[:：](?!\d\d)|\t(?:{_TIME}\t)?)"),
    (COLON, r"(?P<label>\d\d?):\s"),
    ("brackets", rf"[\[(<](?!(?i:{english.SOUNDS})){_LABEL}[\])>]"),
    ("dash", rf"{_LABEL}(?: *(?:[–—]|--) *| +- *|- +)"),
    (ALONE, rf"{_LABEL}(?<!\.)$"),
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
    label: str = ""
    form: str = ""
    start: float | None = None
    end: float | None = None

    @property
    def has_speaker(self) -> bool:
        """Whether it has a label, and that is neither a note's nor a fact's."""
        return bool(self.label) and not is_note(self.label) and not is_fact(self.label)


def entries_in(line: Line) -> Iterator[Entry]:
    """Yield an entry for each turn on a line. A heading or a rule that is no label is a title."""
    text = line.text.replace("**", "").strip()
    if _RULE.fullmatch(line.text.strip()) or text.startswith("# "):
        heading = text[2:].strip(" :")
        is_label = is_role(heading) or is_note(heading) or heading.lower() in english.BODIES
        text = f"{heading}:" if is_label else "Title: Heading"
    return turns_in(_entry(line, text[number.end() :] if (number := _NUMBER.match(text)) else text))


def turns_in(entry: Entry) -> Iterator[Entry]:
    """Yield an entry up to the next label in its words, and then the turns that follow."""
    while following := _NEXT_TURN.search(entry.words):
        rest = entry.words[following.start() :]
        yield replace(entry, text=entry.text.removesuffix(rest), words=entry.words[: -len(rest)])
        entry = _entry(entry.line, rest.lstrip())
        if entry.has_speaker and english.ROLES.isdisjoint(label_words(entry.label)):
            raise entry.line.refusal(
                f'has "{entry.label}:", who may be a speaker or be quoted. Give each turn a line '
                "and a label, and write a quotation without a colon."
            )
    yield entry


def _entry(line: Line, written: str) -> Entry:
    bullet = mark[0] if (mark := BULLET.match(written)) else ""
    time = _LEADING_TIME.match(written, len(bullet))
    text = written[time.end() if time else len(bullet) :].strip()
    for form, pattern in _FORMS:
        if (match := re.match(pattern, text)) and _may_be_label(match["label"], form):
            words = text[match.end() :].strip()
            times = _times(match if match.groupdict().get("start") else time)
            return Entry(line, bullet + text, words, match["label"], form, *times)
    if _ON_THE_HOUR.match(written):
        return Entry(line, written, written)
    return Entry(line, bullet + text, bullet + text, "", "", *_times(time))


def _times(match: re.Match[str] | None) -> tuple[float | None, float | None]:
    start, end = match.group("start", "end") if match else (None, None)
    return clock_seconds(start) if start else None, clock_seconds(end) if end else None


def _may_be_label(label: str, form: str) -> bool:
    if is_name(label) or is_role(label) or is_note(label):
        return True
    words = label_words(label) or [""]
    return form == COLON and (len(words) == 1 or words[-1] in english.ROLES or is_fact(label))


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


def is_fact(label: str) -> bool:
    """Return whether a label is "Date of birth" or "Patient ID", unlike "Once upon a time"."""
    words, facts = label_words(label) or [""], english.FACTS | english.BODIES
    if words[-1] in facts:
        return words[0] in facts | english.ROLES
    # "Transcribed by", but neither "Time to go" nor "Test Patient"
    return words[0] in facts and len(words) == 2 and words[-1] not in english.ROLES
