"""A chain store as a page: its counts, a list of its documents, and a reader for them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from extraction.events import Story
from extraction.progress import progress
from extraction.store import ChainStore, conform, to_stories
from extraction.store.columns import Column
from narrative_chains.corpus.reading import Reading
from narrative_chains.report.corpus_page import write_corpus_page
from narrative_chains.report.document import DocumentView, document_view
from narrative_chains.report.page import image_source

# A page takes some 40 bytes a word, and a browser opens one of 15 MB in a few seconds.
MOST_WORDS_ON_A_PAGE = 350_000
MOST_DOCUMENTS_LISTED = 5_000
_NAMES_LISTED = 4
_SKIPPED_SHOWN = 100
_LONGEST_BAR = 30
_TICK_STEP = 5


@dataclass(frozen=True)
class ListedDocument:
    """A line in the list of documents.

    Attributes:
        doc_id: Its id.
        words: Its length.
        chain_count: The number of its chains.
        names: Its main persons.
        all_names: Every name of every character, for the filter.
        cells: Its values of the store's own columns.
        view: Its text, or None if the page has no room for that.
    """

    doc_id: str
    words: int
    chain_count: int
    names: list[str]
    all_names: list[str]
    cells: list[str | None]
    view: DocumentView | None


def write_store_page(
    path: Path, store: ChainStore, summary: dict[str, Any], story: Story | None = None
) -> None:
    """Write the page on which a store's documents can be read.

    Args:
        path: The file to write.
        store: The store.
        summary: What `narrative_chains.corpus.summarise` says of it.
        story: The one document to show. Without it, the page lists all, and holds as many as
            `MOST_WORDS_ON_A_PAGE` allows.
    """
    lengths = summary["chain_lengths"]
    columns = [
        column for name, column in store.columns.items() if name != "doc_id" and any(column.values)
    ]
    write_corpus_page(
        path,
        "store.html",
        store,
        title=story.doc_id if story else f"Chains in {store.path.resolve().name}",
        summary=summary,
        skipped=store.manifest.get("skipped", [])[:_SKIPPED_SHOWN],
        plot=image_source(length_plot(lengths)) if lengths else None,
        chosen=document_view(story) if story else None,
        headings=[column.name for column in columns],
        listed=[] if story else list(islice(_listed(store, columns), MOST_DOCUMENTS_LISTED)),
    )


def length_plot(lengths: dict[int, int]) -> Figure:
    """Plot the share of chains of each length, as Figure 1 of Hatzel and Biemann (2023) does."""
    bars: Counter[int] = Counter()
    for length, chains in lengths.items():
        bars[min(length, _LONGEST_BAR)] += chains
    figure = Figure(figsize=(7, 3.2))
    axes = figure.subplots()
    axes.bar(list(bars), [100 * chains / bars.total() for chains in bars.values()], color="#3b6ea5")
    shortest, longest = min(bars), max(bars)
    ticks = [
        shortest,
        *(tick for tick in range(shortest + 1, longest + 1) if tick % _TICK_STEP == 0),
    ]
    axes.set_xticks(ticks, [f"{tick}+" if tick == _LONGEST_BAR else str(tick) for tick in ticks])
    axes.set(xlabel="Events in the chain", ylabel="Share of chains (%)")
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def _listed(store: ChainStore, columns: list[Column]) -> Iterator[ListedDocument]:
    room, positions = MOST_WORDS_ON_A_PAGE, count()
    for shard in progress(
        range(store.shard_count), "Marking", unit=" shards", delay=2, leave=False
    ):
        outlines = store.table(shard, ["doc_id", "words", "chains", "characters"])
        whole = None
        for row, outline in enumerate(to_stories(conform(outlines))):
            view = None
            if outline.words <= room or len(store) == 1:
                room -= outline.words
                whole = store.table(shard) if whole is None else whole
                view = document_view(next(to_stories(whole.slice(row, 1))))
            reading = Reading(outline, number_namesakes=True)
            names = [reading.names[entity] for entity in reading.persons[:_NAMES_LISTED]]
            other_names = (name for each in outline.characters or () for name in each.other_names)
            all_names = list(dict.fromkeys([*reading.names.values(), *other_names]))
            position = next(positions)
            cells = [column.values[position] for column in columns]
            sizes = outline.words, len(outline.chains)
            yield ListedDocument(outline.doc_id, *sizes, names, all_names, cells, view)
