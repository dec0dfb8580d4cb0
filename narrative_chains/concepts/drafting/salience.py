"""Main concepts without a language model: the story's most salient clauses."""

import math
from collections import Counter
from itertools import compress

from extraction.analysis import Analysis
from narrative_chains.concepts.checklists.checklist import Concept, count_words
from narrative_chains.concepts.drafting.grounding import Grounding
from narrative_chains.concepts.drafting.language import drafted_concept
from narrative_chains.concepts.drafting.packing import Candidate, pack
from narrative_chains.concepts.english.drafting import statements_of
from narrative_chains.concepts.english.drafting.statement import Statement, Trait
from narrative_chains.concepts.scoring.texts import content_words

# In words. A longer statement is several concepts, which cannot be scored as one.
_LONGEST_STATEMENT = 18
# What each trait multiplies a clause's salience by. These were set by reading drafts.
_FACTORS = {
    Trait.CHANGE: 1.6,
    Trait.TURN: 1.2,
    Trait.INNER_LIFE: 1.3,
    Trait.IDENTITY: 1.3,
    Trait.BACKGROUND: 0.7,
    Trait.GESTURE: 0.6,
    Trait.REPORTED: 0.9,
    Trait.SHORTENED: 0.9,
}
# What the protagonist's taking part adds, and a place at the very start or end of the story.
_PROTAGONIST, _OPENING, _ENDING = 0.4, 0.5, 0.5
# The share of a story that is its opening, and its ending.
_EDGE = 0.12
# In words. Without a discount for being shorter than this, the budget would go on scraps.
_SHORT = 2
# A plain clause about the protagonist has about 1. Below this it is scenery, even if there is room.
_LEAST_SALIENCE = 0.7
# What happens counts for more than how many new words tell it.
_SALIENCE_EXPONENT = 2
# The slipper that is lost must still be worth something when it fits.
_REUSED = 0.5


def salient_concepts(grounding: Grounding, max_words: int) -> list[Concept]:
    """Choose the clauses that carry a story, and check each against it by entailment.

    Args:
        grounding: The story.
        max_words: How many words the concepts may have in all.

    Returns:
        The concepts in story order. Their support is their salience, with the highest at 1.
    """
    analysis = grounding.analysis
    unchecked = _candidates(analysis)
    confirmed: list[Candidate] = []
    # A word that the story comes back to is worth more, but a name must not drown the rest.
    counts = Counter(word for passage in grounding.passages for word in content_words(passage.text))
    worth = {word: math.sqrt(count) for word, count in counts.items()}

    # Entailment is slow, so only what is chosen is checked, until all that is chosen has passed.
    while True:
        candidates = sorted([*confirmed, *unchecked], key=lambda one: (one.group, one.text))
        ending = _ending(candidates, len(analysis.parse), max_words)
        chosen = pack(candidates, worth, max_words, reused=_REUSED, first=ending)
        if not (to_check := [candidate for candidate in chosen if candidate in unchecked]):
            break
        verdicts = grounding.are_true([unchecked.pop(candidate) for candidate in to_check])
        confirmed += compress(to_check, verdicts)

    highest = max((candidate.merit for candidate in chosen), default=1)
    return [
        drafted_concept(
            candidate.text,
            (candidate.merit / highest) ** (1 / _SALIENCE_EXPONENT),
            grounding.passages[analysis.parse.sentences[candidate.group]],
        )
        for candidate in sorted(chosen, key=lambda candidate: candidate.group)
    ]


def _candidates(analysis: Analysis) -> dict[Candidate, Statement]:
    """Return the story's statements, by their candidates. A candidate's group is its verb."""
    cast = analysis.characters()
    prominence = {one.entity: math.sqrt(one.mention_count / cast[0].mention_count) for one in cast}
    candidates = {}
    for statement in statements_of(analysis):
        text = statement.text
        salience = _salience(statement, analysis, prominence)
        if count_words([text]) <= _LONGEST_STATEMENT and salience >= _LEAST_SALIENCE:
            candidates[Candidate(text, statement.verb, salience**_SALIENCE_EXPONENT)] = statement
    return candidates


def _salience(statement: Statement, analysis: Analysis, prominence: dict[int, float]) -> float:
    """`prominence` is 1 for the protagonist, and less for a character who is mentioned less."""
    entities = {entity for token in statement.mentions for entity in analysis.referents(token)}
    cast_on_stage = sum(prominence.get(entity, 0) for entity in entities)
    place = statement.verb / len(analysis.parse)
    length = count_words([statement.text])
    return (
        math.prod(factor for trait, factor in _FACTORS.items() if trait in statement.traits)
        * (1 + _PROTAGONIST * cast_on_stage)
        * (1 + _OPENING * math.exp(-place / _EDGE) + _ENDING * math.exp((place - 1) / _EDGE))
        * (length / (length + _SHORT))
    )


def _ending(candidates: list[Candidate], tokens: int, max_words: int) -> Candidate | None:
    """Return the most salient statement of the ending, if it leaves half the words to the rest."""
    late = [
        candidate
        for candidate in candidates
        if candidate.group >= (1 - _EDGE) * tokens
        and 2 * count_words([candidate.text]) <= max_words
    ]
    return max(late, key=lambda candidate: candidate.merit, default=None)
