"""Check concepts against their story by entailment."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from extraction.analysis import Analysis
from extraction.extractor import Extractor
from extraction.pretrained.entailment import ENTAILMENT
from narrative_chains.concepts.checklists.checklist import Passage
from narrative_chains.concepts.english import LANG
from narrative_chains.concepts.english.drafting.statement import Statement
from narrative_chains.concepts.english.drafting.wording import Wording
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.texts import content_words, sentences

# The entailment model is nearly always sure of a statement in the story's own words, so those
# must be entailed. A language model's paraphrase needs only to be plausible.
_ENTAILED, _PLAUSIBLE = 0.8, 0.4
# The sentences before a pronoun that the model reads, so that it sees who else could be meant.
_CONTEXT = 2
# The sentences nearest in meaning that a paraphrase is checked against.
_NEAREST = 3


class Grounding:
    """A story, read for drafting its checklist.

    Args:
        story: Its text.
        encoders: The models that compare statements.
        quality: How the extractor works out who is who, "fast" or "accurate".
        device: Where the accurate extractor runs. None takes the best there is.

    Attributes:
        analysis: Its parse and characters.
        passages: Its sentences.
    """

    def __init__(
        self, story: str, encoders: Encoders, quality: str = "accurate", device: str | None = None
    ) -> None:
        self._encoders = encoders
        self.analysis = _analysis(story, quality, device)
        self.passages = sentences(story, self.analysis.parse)

    def are_true(self, statements: Sequence[Statement]) -> list[bool]:
        """Return for each statement whether it follows from the story."""
        pairs = ((self._premise(self._context_of(one)), one.text) for one in statements)
        return [chance >= _ENTAILED for chance in self._chances(pairs)]

    def sources(self, claims: Sequence[str]) -> list[Passage | None]:
        """Return the sentence that each claim in other words rests on, or None if it is untrue."""
        nearest = [self._nearest(claim) for claim in claims]
        # The sentence before the nearest one names whom its pronouns stand for.
        premises = [self._premise([*places, max(places[0] - 1, 0)]) for places in nearest]
        chances = self._chances(zip(premises, claims, strict=True))
        return [
            self.passages[places[0]] if chance >= _PLAUSIBLE else None
            for places, chance in zip(nearest, chances, strict=True)
        ]

    @cached_property
    def _sentences(self) -> list[str]:
        return Wording(self.analysis).premises()

    def _context_of(self, statement: Statement) -> list[int]:
        """Return the sentences that it takes to see whether a statement is true."""
        sentence_of = self.analysis.parse.sentences
        own = sentence_of[statement.verb]
        first = max(own - _CONTEXT, 0) if statement.antecedents else own
        return [*range(first, own + 1), *(sentence_of[token] for token in statement.antecedents)]

    def _nearest(self, claim: str) -> list[int]:
        """Return the sentences that are most like a claim in meaning and words, the best first."""
        embed = self._encoders.sentences
        cosines = embed(self._sentences) @ embed([claim])[0]
        wanted = content_words(claim)
        shared = [len(wanted & content_words(sentence)) for sentence in self._sentences]
        likeness = cosines + np.array(shared) / max(len(wanted), 1)
        return [int(place) for place in np.argsort(-likeness, kind="stable")[:_NEAREST]]

    def _premise(self, places: Iterable[int]) -> str:
        return " ".join(self._sentences[place] for place in sorted(set(places)))

    def _chances(self, pairs: Iterable[tuple[str, str]]) -> list[float]:
        """Return the probability that each claim follows from its premise."""
        return [float(one) for one in np.exp(self._encoders.entailment(list(pairs))[:, ENTAILMENT])]


@lru_cache(maxsize=32)
def _analysis(story: str, quality: str, device: str | None) -> Analysis:
    """A story is read once for all lengths and generators that are tried on it."""
    return _extractor(quality, device).analyse(story)


@lru_cache(maxsize=2)
def _extractor(quality: str, device: str | None) -> Extractor:
    return Extractor(LANG, quality=quality, adjectives=True, device=device)
