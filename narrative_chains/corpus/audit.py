"""An audit: a random sample of a store's events or quotations, and how many a rater finds right."""

import random
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

import pyarrow.compute as pc
from scipy.stats import binomtest

from extraction.errors import InputError
from extraction.progress import progress
from extraction.store import ChainStore, to_stories
from narrative_chains.concepts.evaluation.agreement import kappa
from narrative_chains.corpus.reading import Reading, event_label
from narrative_chains.corpus.stores import StoreLike, open_store, require_characters
from narrative_chains.report.wording import counted

Kind = Literal["events", "quotes"]

NOUNS = {"events": "event", "quotes": "quotation"}
CRITERIA = {
    "events": "the verb and all its participants were right",
    "quotes": "the speaker was right",
}
_CHARACTERS_BEFORE, _CHARACTERS_AFTER = 1500, 400


@dataclass(frozen=True, slots=True)
class Item:
    """What the extraction claims of one place, with the text around it.

    Attributes:
        doc_id: The document.
        start: Where the verb or the quotation starts.
        claim: The event in the notation of `find`, or the speaker's name.
        before: The text before it.
        words: The verb or the quotation.
        after: The text after it.
    """

    doc_id: str
    start: int
    claim: str
    before: str
    words: str
    after: str


@dataclass(frozen=True, slots=True)
class Sample:
    """Items in random order. They are copies, so no later correction reaches them.

    Attributes:
        kind: "events" or "quotes".
        seed: The same seed draws the same items from the same store.
        population: How many there were to draw from.
        documents: The number of the store's documents.
        made_with: The release and settings of the extraction, in words.
        items: What was drawn.
    """

    kind: Kind
    seed: int
    population: int
    documents: int
    made_with: str
    items: tuple[Item, ...]


class Accuracy(NamedTuple):
    """How many items a rater found right, that as a percentage, and its 95% Wilson interval."""

    right: int
    percent: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Audit:
    """A sample's result.

    Attributes:
        accuracies: That of each rater.
        kappa: Cohen's κ of two raters. None for one, and where all verdicts are the same.
        sentence: All of it, for a methods section.
    """

    accuracies: dict[str, Accuracy]
    kappa: float | None
    sentence: str


def draw_sample(store: StoreLike, kind: Kind, size: int = 100, seed: int = 0) -> Sample:
    """Draw events or quotations without replacement, each with the same chance.

    Args:
        store: A chain store or its folder. It must hold its texts.
        kind: "events" or "quotes".
        size: How many to draw. A smaller store gives all that it has.
        seed: Any whole number.
    """
    store = open_store(store)
    require_characters(store, "an audit")
    counts = [
        pc.list_value_length(table[kind]).to_pylist() for table in store.tables([f"{kind}.start"])
    ]
    rows = [(shard, row) for shard, lengths in enumerate(counts) for row in range(len(lengths))]
    firsts = list(accumulate((length for lengths in counts for length in lengths), initial=0))
    if not (population := firsts[-1]):
        raise InputError(f"the corpus has no {NOUNS[kind]}s to audit.")
    drawn = random.Random(seed).sample(range(population), min(size, population))
    item_of: dict[int, Item] = {}
    by_document = groupby(
        progress(sorted(drawn), "Drawing", delay=2, leave=False),
        lambda number: bisect_right(firsts, number) - 1,
    )
    for document, numbers in by_document:
        shard, row = rows[document]
        reading = Reading(next(to_stories(store.table(shard).slice(row, 1))))
        item_of |= {number: _item(reading, kind, number - firsts[document]) for number in numbers}
    items = tuple(item_of[number] for number in drawn)
    return Sample(kind, seed, population, len(rows), _made_with(store), items)


def count_audit(sample: Sample, verdicts: Mapping[str, Sequence[bool]]) -> Audit:
    """Count the verdicts on a sample.

    Args:
        sample: What `draw_sample` returned.
        verdicts: For one rater or two, whether each item is right, in the sample's order.

    Raises:
        InputError: If a rater has not judged the whole sample.
    """
    size = len(sample.items)
    if len(verdicts) not in (1, 2) or any(len(row) != size for row in verdicts.values()):
        raise InputError(f"an audit needs one rater or two, each with all {size} verdicts.")
    accuracies = {rater: _accuracy(sum(row), size) for rater, row in verdicts.items()}
    vary = len({verdict for row in verdicts.values() for verdict in row}) > 1
    agreement = kappa(*verdicts.values()) if len(verdicts) == 2 and vary else None
    figures = [
        f"{one.percent:.0f}% (95% Wilson interval {one.low:.0f}–{one.high:.0f}%)"
        for one in accuracies.values()
    ]
    result = f"One rater judged each in its context, and {CRITERIA[sample.kind]} in {figures[0]}."
    if len(figures) == 2:
        result = (
            f"Two raters judged each in its context, and {CRITERIA[sample.kind]} in {figures[0]} "
            f"by the first and {figures[1]} by the second; "
            + ("they always agreed." if agreement is None else f"Cohen's κ was {agreement:.2f}.")
        )
    sentence = (
        f"We drew {size:,} of the {counted(sample.population, NOUNS[sample.kind])} in "
        f"{counted(sample.documents, 'document')} at random (seed {sample.seed}), as extracted by "
        f"{sample.made_with}. {result}"
    )
    return Audit(accuracies, agreement, sentence)


def _accuracy(right: int, size: int) -> Accuracy:
    """Unlike the bootstrap's, Wilson's interval holds for a small sample with few errors too."""
    low, high = binomtest(right, size).proportion_ci(method="wilson")
    return Accuracy(right, 100 * right / size, 100 * float(low), 100 * float(high))


def _item(reading: Reading, kind: Kind, position: int) -> Item:
    story = reading.story
    if story.text is None:
        raise InputError("an audit needs the texts. Extract them without --no-text.")
    if kind == "events":
        event = story.events[position]
        start, end, claim = event.start, event.end, event_label(reading.event_row(event, position))
    else:
        quote = (story.quotes or ())[position]
        speaker = None if quote.speaker is None else reading.names.get(quote.speaker)
        start, end, claim = quote.start, quote.end, speaker or "someone unknown"
    before = story.text[max(start - _CHARACTERS_BEFORE, 0) : start]
    after = story.text[end : end + _CHARACTERS_AFTER]
    return Item(story.doc_id, start, claim, before, story.text[start:end], after)


def _made_with(store: ChainStore) -> str:
    settings = store.manifest.get("settings", {})
    corrected = "with a table of corrections" if settings.get("cast") else "before any correction"
    release = f"narrative-chains {store.manifest.get('extractor', '')}".strip()
    return f"{release} (quality {settings.get('quality', 'fast')}) {corrected}"
