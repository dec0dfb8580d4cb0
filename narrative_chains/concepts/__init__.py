"""Main concepts: from a story to a clinician's checklist, and from retellings to scores."""

from narrative_chains.concepts.checklists.checklist import Checklist, Concept
from narrative_chains.concepts.checklists.files import read_checklist
from narrative_chains.concepts.deriving.derivation import derive
from narrative_chains.concepts.drafting.generation import generate, generate_with_model, replay
from narrative_chains.concepts.drafting.language_models import LocalModel, ServerModel
from narrative_chains.concepts.scoring.codes import score
from narrative_chains.concepts.scoring.discourse import (
    discourse_measures,
    read_lexicon,
    with_lexicon,
)
from narrative_chains.concepts.scoring.norms import read_norms
from narrative_chains.concepts.scoring.progress import progress
from narrative_chains.concepts.scoring.raters import agree
from narrative_chains.concepts.scoring.retellings import Retelling, read_retelling
from narrative_chains.concepts.scoring.score_files import read_scores, save_scores, save_summary
from narrative_chains.concepts.scoring.study import read_retellings, with_durations

__all__ = [
    "Checklist",
    "Concept",
    "LocalModel",
    "Retelling",
    "ServerModel",
    "agree",
    "derive",
    "discourse_measures",
    "generate",
    "generate_with_model",
    "progress",
    "read_checklist",
    "read_lexicon",
    "read_norms",
    "read_retelling",
    "read_retellings",
    "read_scores",
    "replay",
    "save_scores",
    "save_summary",
    "score",
    "with_durations",
    "with_lexicon",
]
