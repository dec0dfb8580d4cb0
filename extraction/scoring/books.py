"""Score a story against a whole book's gold speakers, names and mentions.

A book is JSON with `text`, `characters` (`name`, `aliases`, `gender`), `quotes` (`spans`,
`speaker`, and maybe `addressees` and `kind`) and `mentions` (`span`, `character`).
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from extraction.events import Mention, Quote, Story
from extraction.scoring.attribution import b_cubed

Book = Mapping[str, Any]
_LONGEST_MENTION = 3  # words
_GENDERS = {"F": "female", "M": "male"}
_BINS = 10


class Verdict(NamedTuple):
    """Whether an answer is right, and the confidence that it was given with, if it was given."""

    is_right: bool
    confidence: float | None


_MISSED = Verdict(False, None)


def speaker_verdicts(book: Book, story: Story) -> list[Verdict]:
    """Judge the speaker of each gold quotation."""
    ours = _quotes_at(book, story)
    who = _speaker_matching(book, ours)
    return [
        Verdict(who.get(quote.speaker) == gold["speaker"], quote.confidence) if quote else _MISSED
        for gold, quote in zip(book["quotes"], ours, strict=True)
    ]


def mention_verdicts(book: Book, story: Story) -> list[Verdict]:
    """Judge each short gold mention of one character."""
    text = book["text"]
    short = [
        m for m in book["mentions"] if len(text[slice(*m["span"])].split()) <= _LONGEST_MENTION
    ]
    ours = _mentions_in([mention["span"] for mention in short], story)
    gold = [mention["character"] for mention in short]
    who = _matching(gold, [mention.entity if mention else None for mention in ours])
    return [
        Verdict(who.get(mention.entity) == name, mention.confidence) if mention else _MISSED
        for name, mention in zip(gold, ours, strict=True)
    ]


def book_scores(book: Book, story: Story) -> dict[str, float]:
    """Return the measures of docs/coreference.md that this book has gold data for, up to 100."""
    ours, speakers = _quotes_at(book, story), speaker_verdicts(book, story)
    who = _speaker_matching(book, ours)
    gender_of = {who.get(one.entity): one.gender for one in story.characters or ()}
    gold_gender = {one["name"]: _GENDERS.get(one.get("gender")) for one in book["characters"]}
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for gold, quote, (is_right, _) in zip(book["quotes"], ours, speakers, strict=True):
        outcomes["speakers"].append(is_right)
        if gold.get("kind") == "explicit":
            outcomes["named_speakers"].append(is_right)
        if gold.get("addressees"):
            first = quote.addressees[0] if quote and quote.addressees else None
            outcomes["addressees"].append(who.get(first) in gold["addressees"])
        if gender := gold_gender.get(gold["speaker"]):
            outcomes["gender"].append(gender_of.get(gold["speaker"]) == gender)
    outcomes["mentions"] = [verdict.is_right for verdict in mention_verdicts(book, story)]

    spans, bearers = zip(*_names(book), strict=True)
    found = zip(spans, _mentions_in(spans, story), strict=True)
    entities = [mention.entity if mention else span for span, mention in found]
    names = b_cubed([list(zip(bearers, entities, strict=True))], "name")
    del names["name_f1"]
    return {key: 100 * float(np.mean(values)) for key, values in outcomes.items() if values} | names


def calibration_error(verdicts: Sequence[Verdict]) -> float:
    """Return how many points confidence and accuracy are apart, over tenths of confidence."""
    is_right, confidence = np.array([one for one in verdicts if one.confidence is not None]).T
    bins = np.minimum(confidence * _BINS, _BINS - 1).astype(int)
    return 100 * float(np.abs(np.bincount(bins, is_right - confidence)).sum() / len(bins))


def _quotes_at(book: Book, story: Story) -> list[Quote | None]:
    """Return our quote around the middle of each gold one's first part."""
    quotes = story.quotes or ()
    starts = [quote.start for quote in quotes]
    middles = [sum(gold["spans"][0]) // 2 for gold in book["quotes"]]
    places = [bisect_right(starts, middle) - 1 for middle in middles]
    return [
        quotes[place] if place >= 0 and middle < quotes[place].end else None
        for middle, place in zip(middles, places, strict=True)
    ]


def _mentions_in(spans: Sequence[Sequence[int]], story: Story) -> list[Mention | None]:
    """Return our last mention that starts in each span."""
    mentions = story.mentions or ()
    starts = [mention.start for mention in mentions]
    places = [bisect_right(starts, end - 1) - 1 for _, end in spans]
    return [
        mentions[place] if place >= 0 and starts[place] >= start else None
        for (start, _), place in zip(spans, places, strict=True)
    ]


def _speaker_matching(book: Book, ours: Sequence[Quote | None]) -> dict[Hashable, str]:
    return _matching(
        [gold["speaker"] for gold in book["quotes"]],
        [quote.speaker if quote else None for quote in ours],
    )


def _matching(gold: Sequence[str], ours: Sequence[int | None]) -> dict[Hashable, str]:
    """Pair our entities one to one with the gold characters, so that the most answers are right."""
    names = sorted(set(gold))
    entities = sorted({entity for entity in ours if entity is not None})
    counts = np.zeros((len(names), len(entities)))
    for name, entity in zip(gold, ours, strict=True):
        if entity is not None:
            counts[bisect_right(names, name) - 1, bisect_right(entities, entity) - 1] += 1
    pairs = zip(*linear_sum_assignment(counts, maximize=True), strict=True)
    return {entities[column]: names[row] for row, column in pairs if counts[row, column]}


def _names(book: Book) -> Iterator[tuple[tuple[int, int], str]]:
    """Yield the places of the capitalised aliases that only one character has, with that one."""
    bearers = defaultdict(set)
    for character in book["characters"]:
        for alias in character["aliases"]:
            if alias[:1].isupper() and len(alias) > 2:
                bearers[alias].add(character["name"])
    longest_first = sorted(bearers, key=len, reverse=True)
    wordings = (r"\s+".join(map(re.escape, alias.split(" "))) for alias in longest_first)
    for match in re.finditer(rf"\b(?:{'|'.join(wordings)})\b", book["text"]):
        if len(names := bearers[" ".join(match[0].split())]) == 1:
            yield match.span(), next(iter(names))
