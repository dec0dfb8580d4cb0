"""What every page about a store says: what shaped it, what the store lacks, and what made it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from extraction.store import ChainStore
from narrative_chains.corpus.reading import event_label
from narrative_chains.corpus.stores import gaps_of
from narrative_chains.report.page import write_page
from narrative_chains.report.passages import event_remarks, marked_sentence
from narrative_chains.report.wording import shaping_options

_MAKERS: tuple[str, ...] = ("pipeline", "resolver", "extractor")


def write_corpus_page(
    path: Path,
    template: str,
    store: ChainStore,
    *,
    title: str,
    options: Mapping[str, bool | int | None] | None = None,
    needs: str = "",
    **values: Any,
) -> None:
    """Write a page about a store.

    Args:
        path: The file to write.
        template: A file in `templates/` that extends `corpus.html`.
        store: The store that the page is about.
        title: Its heading, which the options are added to.
        options: Those of the question, as for `shaping_options`.
        needs: What the page would use of format 3, as for `open_store`.
        **values: What the template shows.
    """
    shaping = shaping_options(store.where, options or {})
    write_page(
        path,
        template,
        models={name: store.manifest[name] for name in _MAKERS if name in store.manifest},
        title=f"{title}, with {' '.join(shaping)}" if shaping else title,
        shaping=shaping,
        extraction=_extraction_flags(store.manifest.get("settings", {})),
        lang=store.lang,
        gaps=gaps_of(store, needs),
        event_label=event_label,
        event_remarks=event_remarks,
        marked_sentence=marked_sentence,
        **values,
    )


def _extraction_flags(settings: Mapping[str, Any]) -> str:
    valued = [name for name in ("quality", "events", "min_length") if name in settings]
    flags = [f"--{name.replace('_', '-')} {settings[name]}" for name in valued]
    flags += [f"--{name}" for name in ("books", "adjectives", "cast") if settings.get(name)]
    return " ".join(flags)
