"""A statement's worth and form as a concept."""

from narrative_chains.concepts.checklists.checklist import Concept, Passage
from narrative_chains.concepts.english.drafting import merits
from narrative_chains.concepts.english.drafting.gist import gist
from narrative_chains.concepts.scoring.texts import essential_elements, parse_text

_SUPPORT_DECIMALS = 3


def fitness(statement: str) -> float:
    """Return how well a statement would serve as a concept, from 0 to 1."""
    return merits.fitness(parse_text(statement))


def drafted_concept(statement: str, support: float, source: Passage) -> Concept:
    """Return a statement as a concept, whose elements are those of its gist."""
    elements = essential_elements(gist(parse_text(statement)))
    return Concept(statement, round(support, _SUPPORT_DECIMALS), source, elements)
