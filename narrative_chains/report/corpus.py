"""The pages that answer questions to a corpus: contrasts, casts, profiles, hits and schemas."""

from pathlib import Path
from typing import Any

from extraction.store import ChainStore
from narrative_chains.corpus.contrast import Contrast
from narrative_chains.corpus.profiles import Profile
from narrative_chains.corpus.schemas import Schema
from narrative_chains.corpus.search import Search
from narrative_chains.report import contrast_wording
from narrative_chains.report.book import write_cast_page as write_cast_page
from narrative_chains.report.corpus_page import write_corpus_page
from narrative_chains.report.page import image_source

COVERAGE_ROWS = {
    "schemas": "Schemas",
    "schemas_of_shuffled_chains": "Schemas from shuffled chains",
    "schemas_in_shuffled_documents": "Schemas, in shuffled documents",
}


def write_contrast_page(path: Path, store: ChainStore, contrast: Contrast) -> None:
    """Write the page for the result of `contrast_by` on this store."""
    from narrative_chains.report.plots import contrast_plot

    write_corpus_page(
        path,
        "contrast.html",
        store,
        title=f"{store.path.resolve().name} by {contrast.by}",
        options={"real": contrast.real},
        needs="genders",
        contrast=contrast,
        plot=image_source(contrast_plot(contrast)),
        wording=contrast_wording,
    )


def write_profiles_page(path: Path, store: ChainStore, profiles: list[Profile]) -> None:
    """Write the page for some names side by side, from `profile_characters` on this store."""
    title = " and ".join(profile.name for profile in profiles)
    options = {"real": any(profile.real for profile in profiles)}
    write_corpus_page(path, "profiles.html", store, title=title, options=options, profiles=profiles)


def write_names_page(path: Path, store: ChainStore, names: list[dict[str, Any]]) -> None:
    """Write the page for the result of `commonest_names` on this store."""
    write_corpus_page(path, "names.html", store, title="The commonest names", names=names)


def write_hits_page(path: Path, store: ChainStore, search: Search) -> None:
    """Write the page for the result of `find_events` on this store."""
    write_corpus_page(
        path, "hits.html", store, title=search.pattern, options=search.options, search=search
    )


def write_schemas_page(
    path: Path,
    store: ChainStore,
    schemas: list[Schema],
    coverage: dict[str, Any] | None = None,
    real: bool = False,
) -> None:
    """Write the page for the results of `find_schemas` and `measure_schemas`, with their `real`."""
    write_corpus_page(
        path,
        "schemas.html",
        store,
        title=f"Narrative schemas in {store.path.resolve().name}",
        options={"real": real},
        schemas=schemas,
        coverage=coverage,
        coverage_rows=COVERAGE_ROWS,
    )
