"""Event chains, narrative-cloze models and main concepts for German and English stories.

`narrative_chains.corpus` has the questions to a chain store, and `narrative_chains.concepts` the
checklists and their scoring. docs/python-api.md shows all of it in use.
"""

from importlib import import_module
from typing import Any

from extraction.provenance import VERSION

__version__ = VERSION

# Each name is imported when it is first used, so that `--help` does not wait for torch or spaCy.
_HOMES = {
    "InputError": "extraction.errors",
    "read_story": "extraction.documents.reader",
    "write_examples": "narrative_chains.examples",
    "Language": "extraction.languages",
    "add_language": "extraction.languages",
    "Extractor": "extraction.extractor",
    "Story": "extraction.events",
    "Event": "extraction.events",
    "Mention": "extraction.events",
    "Chain": "extraction.events",
    "Character": "extraction.events",
    "Quote": "extraction.events",
    "Section": "extraction.events",
    "Pins": "extraction.cast.pins",
    "ChainStore": "extraction.store",
    "extract_corpus": "extraction.store.corpus",
    "train": "narrative_chains.experiments.train",
    "evaluate": "narrative_chains.experiments.evaluate",
    "compare_runs": "narrative_chains.training.comparison",
    "Predictor": "narrative_chains.prediction.predictor",
    "export_questions": "narrative_chains.evaluation.benchmark.export",
    "score_predictions": "narrative_chains.evaluation.benchmark.scoring",
    "ClozeModel": "narrative_chains.models.base",
    "VectorModel": "narrative_chains.models.base",
    "TrainedModel": "narrative_chains.models.trained",
    "ChainData": "narrative_chains.data.windows",
    "Context": "narrative_chains.data.windows",
    "Windows": "narrative_chains.data.windows",
    "Vocabulary": "narrative_chains.data.vocabulary",
    "StoryVectors": "narrative_chains.stories.vectors",
    "compare": "narrative_chains.stories.comparison",
    "StoryIndex": "narrative_chains.stories.index",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    """Let `help()` and a notebook's completion see the names that are not imported yet."""
    return sorted({*globals(), *_HOMES})
