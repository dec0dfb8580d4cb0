"""Cut an English story into statements that stand alone."""

from typing import TYPE_CHECKING

from extraction.languages.drafting import Drafting, Statement
from extraction.languages.en.drafting import merits
from extraction.languages.en.drafting.clauses import Clauses
from extraction.languages.en.drafting.gist import gist
from extraction.languages.en.drafting.wording import Wording
from extraction.parse import Parse

if TYPE_CHECKING:
    from extraction.analysis import Analysis


class EnglishDrafting(Drafting):
    """Reads Penn Treebank tags and ClearNLP trees. `Drafting` describes the methods."""

    def statements(self, analysis: "Analysis") -> list[Statement]:
        parse = analysis.parse
        wording = Wording(analysis)
        statements = []
        for cut in Clauses(parse, wording.voices):
            if merits.is_fragment(parse, cut.verb, cut.tokens) or merits.is_vague(parse, cut):
                continue
            if worded := wording.of(cut):
                statement = Statement(
                    readings=worded.readings,
                    is_contested=worded.is_contested,
                    verb=cut.verb,
                    mentions=tuple(token for token in cut.tokens if token in analysis.entity_of),
                    antecedents=worded.antecedents,
                    traits=merits.traits(parse, cut),
                )
                statements.append(statement)
        return statements

    def premises(self, analysis: "Analysis") -> list[str]:
        return Wording(analysis).premises()

    def gist(self, parse: Parse) -> str:
        return gist(parse)

    def fitness(self, parse: Parse) -> float:
        return merits.fitness(parse)
