"""Cut an English story into statements that stand alone."""

from typing import TYPE_CHECKING

from narrative_chains.concepts.english.drafting import merits
from narrative_chains.concepts.english.drafting.clauses import Clauses
from narrative_chains.concepts.english.drafting.statement import Statement
from narrative_chains.concepts.english.drafting.wording import Wording

if TYPE_CHECKING:
    from extraction.analysis import Analysis


def statements_of(analysis: "Analysis") -> list[Statement]:
    """Return what a story tells as so, in its order, without fragments and vague remarks."""
    parse = analysis.parse
    wording = Wording(analysis)
    statements = []
    for cut in Clauses(parse, wording.voices):
        if merits.is_fragment(parse, cut.verb, cut.tokens) or merits.is_vague(parse, cut):
            continue
        if worded := wording.of(cut):
            statement = Statement(
                text=worded.text,
                verb=cut.verb,
                mentions=tuple(token for token in cut.tokens if token in analysis.entity_of),
                antecedents=worded.antecedents,
                traits=merits.traits(parse, cut),
            )
            statements.append(statement)
    return statements
