"""The label, time and words of each line of a typed transcript."""

import re
from dataclasses import dataclass

from narrative_chains.concepts.english.transcripts import Transcripts
from narrative_chains.concepts.scoring.transcripts.turns import clock_seconds, names_role

_CLOCK = r"\d{1,2}(?::\d{1,2}){1,2}(?:[.,]\d{1,3})?"
_TIME = rf"[\[(]?(?P<time>{_CLOCK})(?: ?[-–] ?{_CLOCK})?[\])]?"
_LABEL = r"(?P<label>[^\W\d_][\w.'’-]*(?: [\w.'’#-]+){0,3}?(?: \([^\W\d][^()]{0,30}\))?)"

_LEADING_TIME = re.compile(rf"{_TIME}(?:\s*[-–]\s|\s+|$|(?<=[\])]))")
_CUE = re.compile(rf"\[?(?P<start>{_CLOCK}) *--> *(?P<end>{_CLOCK})\]?(?: +\w+:\S+)*")
_VOICE = re.compile(r"<v(?:\.\S+)? (?P<label>[^>]+)>(?P<text>.*)")
_LINE_NUMBER = re.compile(r"^\d{1,4}[.)]?\s+(?=[^\W\d][\w .]{0,30}:\s)")
_EMPHASIS = re.compile(r"\*\*|</?[vbi]>")
# "Anna: words", "Anna (0:05): words", "[Anna]: words".
_BEFORE_COLON = re.compile(rf"\[?{_LABEL}\]?(?:\s+{_TIME})?\s*:(?!\d\d)\s*(?P<text>.*)")
# "Anna  0:05" above her words, as recorders write it, or "Anna [0:05] words".
_BEFORE_TIME = re.compile(rf"{_LABEL}\s+{_TIME}(?:(?<=[\])])\s+(?P<text>.*))?")
# "Patient - words", "[Patient] words", a table's row, or "Patient" above her words.
_WITHOUT_COLON = re.compile(rf"\[?{_LABEL}(?:\]\s*|\s*\t\s*|\s+[-–—]\s+|$)(?P<text>.*)")
_AFTER_SENTENCE = re.compile(rf"(?<=[.?!…]) +(?=(?:{_TIME} )?{_LABEL}: )")


@dataclass(frozen=True, slots=True)
class Line:
    """One line, taken apart. Whether its label names a speaker is decided later.

    Args:
        number: Its place in the file, counted from 1.
        text: What follows the label, or the whole line. A blank line has "".
        label: What stands where a speaker's name would.
        start: The time on the line or just above it, in seconds.
        end: The end of its subtitle, in seconds.
    """

    number: int
    text: str
    label: str | None = None
    start: float | None = None
    end: float | None = None


def read_lines(content: str, vocabulary: Transcripts) -> list[Line]:
    """Take a typed transcript's lines apart. A time that stands alone goes to the next line."""
    roles = vocabulary.patient_labels | vocabulary.examiner_labels | vocabulary.neutral_labels
    physical_lines = _physical_lines(content, roles)
    # "Doctor" alone on a line may be an utterance. It is a label if another role is written so too.
    bare_labels = {
        _match_bare_label(_LEADING_TIME.sub("", text, 1), roles) for _, text in physical_lines
    }
    has_bare_labels = len({match["label"] for match in bare_labels if match}) > 1

    # Likewise "Clock 12:00". Times count if the first line has one, or several lines have.
    timed = [
        bool(_LEADING_TIME.match(text) or _BEFORE_TIME.match(text))
        for _, text in physical_lines
        if text
    ]
    has_times = any(timed[:1]) or sum(timed) > 1

    lines = []
    start = end = None
    for number, text in physical_lines:
        if cue := _CUE.match(text):
            start, end = clock_seconds(cue["start"]), clock_seconds(cue["end"])
            text = text[cue.end() :].strip()
        elif (time := _LEADING_TIME.match(text)) and (has_times or not text[0].isdigit()):
            start, end = clock_seconds(time["time"]), None
            text = text[time.end() :].strip()
        if not text:
            if start is None:
                lines.append(Line(number, ""))
            continue
        bare_label = _match_bare_label(text, roles) if has_bare_labels else None
        if labelled := _match_label(text, has_times) or bare_label:
            if clock := labelled.groupdict().get("time"):
                start = clock_seconds(clock)
            words = (labelled["text"] or "").strip()
            lines.append(Line(number, words, labelled["label"], start, end))
        else:
            lines.append(Line(number, text, None, start, end))
        start = end = None
    return lines


def _physical_lines(content: str, roles: frozenset[str]) -> list[tuple[int, str]]:
    """Number the lines, drop subtitles' own headings, and part turns that share a line."""
    texts = [_EMPHASIS.sub("", text).strip() for text in content.splitlines()]
    lines = []
    for number, (text, following) in enumerate(zip(texts, [*texts[1:], ""], strict=True), 1):
        is_cue_name = _CUE.match(following) and re.fullmatch(r"[\da-f/-]+", text)
        if is_cue_name or text.startswith("WEBVTT"):
            continue
        text, start = _LINE_NUMBER.sub("", text), 0
        for gap in _AFTER_SENTENCE.finditer(text):
            if gap["label"][0].isupper() and _is_only_role(gap["label"], roles):
                lines.append((number, text[start : gap.start()]))
                start = gap.end()
        lines.append((number, text[start:]))
    return lines


def _match_label(text: str, has_times: bool) -> re.Match[str] | None:
    timed = _BEFORE_TIME.fullmatch(text)
    if has_times and timed and _is_name(timed["label"]):
        return timed
    return _VOICE.fullmatch(text) or _BEFORE_COLON.fullmatch(text)


def _match_bare_label(text: str, roles: frozenset[str]) -> re.Match[str] | None:
    match = _WITHOUT_COLON.fullmatch(text)
    if match and _is_name(match["label"]) and _is_only_role(match["label"], roles):
        return None if match["label"].endswith(".") else match
    return None


def _is_name(label: str) -> bool:
    return not any(word[0].islower() for word in label.split())


def _is_only_role(label: str, roles: frozenset[str]) -> bool:
    """Whether a label is a role with at most a number, as "Speaker 2" is."""
    return len(re.findall(r"[^\W\d_]{2,}", label)) == 1 and names_role(label, roles)
