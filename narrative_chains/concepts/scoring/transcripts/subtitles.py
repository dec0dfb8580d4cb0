"""Subtitles in WebVTT or SRT."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

import webvtt

from narrative_chains.concepts.lines import Line
from narrative_chains.concepts.scoring.transcripts.labels import Entry, entries_in

_ARROW = "-->"
_NO_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)\b")
_VOICE = re.compile(r"<v(?:\.[^\s>]+)?\s+([^>]+)>")
_TAG = re.compile(r"<[^<>]*>|\{\\[^{}]*\}")
# A subtitle rolls on from the last one if it follows within so many seconds, and repeats whole
# lines of it or so many words.
_LONGEST_GAP, _FEWEST_REPEATED = 1.0, 3


def is_subtitles(lines: list[Line]) -> bool:
    """Return whether a file begins as WebVTT or SRT does."""
    is_srt = lines[0].text.strip().isdigit() and any(_ARROW in line.text for line in lines[1:2])
    return is_srt or lines[0].text.strip().startswith("WEBVTT")


def cue_entries(lines: list[Line]) -> list[Entry]:
    """Return the subtitles' lines. What a rolling subtitle shows again is there once."""
    entries: list[Entry] = []
    shown: list[list[str]] = []  # the words on each line of the last subtitle
    for place, cue in _cues(lines):
        start, end = (time.in_milliseconds() / 1000 for time in (cue.start_time, cue.end_time))
        text = html.unescape(_TAG.sub("", _VOICE.sub(r"\n\1: ", cue.raw_text)))
        words = [line.split() for line in text.splitlines() if line.strip()]
        follows = bool(entries) and start - (entries[-1].end or 0) <= _LONGEST_GAP
        repeated = _repeated_words(shown, words) if follows else 0
        opens_paragraph, shown = not repeated, words or shown
        for line in words:
            new, is_begun, repeated = line[repeated:], repeated > 0, max(repeated - len(line), 0)
            if is_begun:
                last, added = entries[-1], "".join(f" {word}" for word in new)
                entries[-1] = replace(
                    last, text=last.text + added, words=last.words + added, end=end
                )
                continue
            source = Line(" ".join(new), place.number, opens_paragraph)
            entries += (replace(one, start=start, end=end) for one in entries_in(source))
            opens_paragraph = False
    return entries


def _cues(lines: list[Line]) -> Iterator[tuple[Line, webvtt.Caption]]:
    """Yield each cue with the line of its times. `webvtt` would pass over a broken one."""
    blocks = [[lines[0]]]
    for above, line in pairwise(lines):
        is_cue_text = _ARROW in above.text and not (_ARROW in line.text or line.text.isdigit())
        if line.opens_paragraph and not (is_cue_text and not _NO_CUE.match(line.text)):
            blocks.append([])
        blocks[-1].append(line)
    for block in blocks:
        times = [line for line in block if _ARROW in line.text]
        if _NO_CUE.match(block[0].text.strip()) and not times:
            continue
        texts = [line.text.strip() for line in block]
        try:
            if lines[0].text.strip().isdigit():
                cues = webvtt.from_buffer(texts, format="srt").captions
            else:
                cues = webvtt.from_buffer(["WEBVTT", "", *texts]).captions
        except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError):
            cues = []
        if len(times) == 1 and times[0] is block[-1]:
            continue  # it shows nothing
        if not cues or len(cues) != len(times):
            raise block[0].refusal("begins no valid subtitle. Correct its times, or remove it.")
        yield from zip(times, cues, strict=True)


def _repeated_words(before: list[list[str]], after: list[list[str]]) -> int:
    """Return how many words at the end of one subtitle begin the next."""
    earlier, later = ([word for line in lines for word in line] for lines in (before, after))
    whole_lines = set(accumulate(map(len, reversed(before))))
    for length in range(min(len(earlier), len(later)), 0, -1):
        if earlier[-length:] == later[:length] and (
            length in whole_lines or length >= _FEWEST_REPEATED
        ):
            return length
    return 0
