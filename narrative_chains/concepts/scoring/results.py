"""The scores of a retelling, in Nicholas and Brookshire's (1995) scheme."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from math import floor
from typing import TYPE_CHECKING, Any, Literal

from extraction.provenance import provenance
from narrative_chains.concepts.scoring.retellings import Retelling

if TYPE_CHECKING:
    from narrative_chains.concepts.scoring.norms import Norms

Mark = Literal["accurate", "inaccurate", "absent"]

POINTS = {"AC": 3, "AI": 2, "IC": 2, "II": 1, "AB": 0}
CODES = tuple(POINTS)  # AC first, and AB last
# Kong (2009) has one code for all that is inaccurate, whether complete or not.
KONG_POINTS = {"AC": 3, "AI": 2, "IC": 1, "II": 1, "AB": 0}
MEANINGS = {
    "AC": "accurate and complete",
    "AI": "accurate, incomplete",
    "IC": "inaccurate, complete",
    "II": "inaccurate and incomplete",
    "AB": "absent",
}
MEASURES = (
    *("composite", "kong_composite", *POINTS, "attempts"),
    *("concepts_per_minute", "ac_per_minute", "order"),
)
# A code of lower certainty is marked for review first. On the dev stories that is two in five,
# with nine of ten errors among them.
DOUBTFUL_BELOW = 0.93
CAUTION = (
    "These codes are suggestions for a clinician to confirm or correct. They have never been "
    "measured on real retellings: only on cases that a language model wrote and labelled, and "
    "as present or absent on news summaries that people labelled."
)


@dataclass(frozen=True, slots=True)
class ElementScore:
    """How one essential element was told.

    Args:
        text: The element, as the checklist words it.
        mark: "accurate", "inaccurate" or "absent", or None if a clinician has yet to mark it.
        words: The retelling's words that earned the mark, or None for an absent element.
    """

    text: str
    mark: Mark | None
    words: str | None = None


def code_for(marks: Iterable[Mark | None]) -> str:
    """Return the code that follows from the marks of a concept's essential elements."""
    marks = set(marks)
    if marks <= {"absent"}:
        return "AB"
    if "inaccurate" in marks:
        return "II" if "absent" in marks else "IC"
    return "AI" if "absent" in marks else "AC"


@dataclass(frozen=True, slots=True)
class ConceptScore:
    """How one concept was told. `from_marks` derives the fields that follow from others.

    Args:
        text: The concept.
        present: Whether it was attempted, which is any code but AB.
        code: AC, AI, IC, II or AB. None, like `present` and `points`, where a saved file has none.
        points: What the code adds to Richardson and Dalton's composite.
        evidence: The utterances that the code rests on, as they were said.
        utterance: The place of the chief one in `Retelling.utterances`, counted from 0.
        unmatched: The essential elements that are missing from an attempt, or wrong in it.
        probability: How likely it is that the concept was attempted.
        elements: The mark of each essential element.
        utterances: The places of all utterances of the evidence, in the order spoken.
        certainty: How likely it is that the code is right, from 0 to 1. Review the lowest first.
        status: "suggested", or after a clinician's review "confirmed" or "corrected".
        suggested: The scorer's own code, where a clinician has reviewed it.
        recheck: Whether the concept was reworded after it got its code.
    """

    text: str
    present: bool | None
    code: str | None
    points: int | None
    evidence: str | None
    utterance: int | None
    unmatched: tuple[str, ...]
    probability: float | None
    elements: tuple[ElementScore, ...] = ()
    utterances: tuple[int, ...] = ()
    certainty: float | None = None
    status: str = "suggested"
    suggested: str | None = None
    recheck: bool = False

    @property
    def is_settled(self) -> bool:
        """Whether a clinician has given or confirmed the code, for the concept as it stands."""
        return bool(self.code) and self.status != "suggested" and not self.recheck

    @property
    def is_doubtful(self) -> bool:
        """Whether the code is among those to review first."""
        is_uncertain = self.certainty is not None and self.certainty < DOUBTFUL_BELOW
        return self.recheck or (is_uncertain and not self.is_settled)

    @property
    def review_first(self) -> bool:
        """`is_doubtful`, by the name that it has in JSON."""
        return self.is_doubtful

    @classmethod
    def from_marks(
        cls,
        text: str,
        elements: Sequence[ElementScore],
        retelling: Retelling,
        utterances: Sequence[int],
        probability: float,
        certainty: float,
    ) -> "ConceptScore":
        """Score a concept by its elements.

        Args:
            text: The concept.
            elements: The mark of each essential element; all absent if it was not attempted.
            retelling: The retelling that was scored.
            utterances: The places of the utterances that attempt it, the chief one first.
            probability: How likely it is that the concept was attempted.
            certainty: How sure the scorer is of the code, from 0 to 1.

        Returns:
            The score, with the code, points and evidence that follow from the marks.
        """
        code = code_for(element.mark for element in elements)
        present = code != "AB"
        places = tuple(sorted(set(utterances))) if present else ()
        faulty = tuple(element.text for element in elements if element.mark != "accurate")
        return cls(
            text=text,
            present=present,
            code=code,
            points=POINTS[code],
            evidence=" ".join(retelling.utterances[place].written for place in places) or None,
            utterance=utterances[0] if places else None,
            unmatched=faulty if present else (),
            probability=round(float(probability), 3),
            elements=tuple(elements),
            utterances=places,
            certainty=round(float(certainty), 3),
        )


@dataclass(frozen=True, slots=True)
class RetellingScore:
    """The scores of one retelling.

    Args:
        retelling: What was scored.
        concepts: A score for each concept, in the checklist's order.
        provenance: The versions of this package and of the models that suggested the codes.
        patient: The patient's name or number, as entered in the page.
        date: The date of the assessment, likewise.
        rater: Who reviewed the codes, likewise.
    """

    retelling: Retelling
    concepts: tuple[ConceptScore, ...]
    provenance: dict[str, str] | None = None
    patient: str | None = None
    date: str | None = None
    rater: str | None = None

    @property
    def composite(self) -> int | None:
        """Richardson and Dalton's (2016) composite: the sum of the points, once all have a code."""
        if not all(concept.code for concept in self.concepts):
            return None
        return sum(concept.points or 0 for concept in self.concepts)

    @property
    def maximum(self) -> int:
        """The composite of a retelling in which every concept is accurate and complete."""
        return POINTS["AC"] * len(self.concepts)

    @property
    def counts(self) -> dict[str, int]:
        """How many concepts have each code."""
        codes = [concept.code for concept in self.concepts]
        return {code: codes.count(code) for code in POINTS}

    @property
    def order(self) -> float | None:
        """The share of pairs of attempted concepts that were told in the checklist's order.

        Two concepts that begin in one utterance are no pair. Without any pair it is None.
        """
        places = [min(score.utterances) for score in self.concepts if score.utterances]
        in_order = [first < second for first, second in combinations(places, 2) if first != second]
        return _ratio(sum(in_order), len(in_order), decimals=3)

    @property
    def measures(self) -> dict[str, float | None]:
        """Every figure of the retelling, by the names in `MEASURES`; None where it is unknown."""
        if self.composite is None:
            return dict.fromkeys(MEASURES) | self.counts
        attempts = len(self.concepts) - self.counts["AB"]
        seconds = self.retelling.duration
        return {
            "composite": self.composite,
            "kong_composite": sum(KONG_POINTS[code] * count for code, count in self.counts.items()),
            **self.counts,
            "attempts": attempts,
            "concepts_per_minute": _ratio(60 * attempts, seconds, decimals=2),
            "ac_per_minute": _ratio(60 * self.counts["AC"], seconds, decimals=2),
            "order": self.order,
        }

    def percentiles(self, norms: "Norms | None") -> dict[str, float | None]:
        """Return the percentile of each measure of the norms, which must fit this checklist."""
        if norms is None:
            return {}
        norms.check_fits(len(self.concepts))
        return norms.percentiles(self.measures)

    def as_json(self, norms: "Norms | None" = None) -> dict[str, Any]:
        """Return what `concepts score --json` prints for this retelling.

        Args:
            norms: A reference table, to give percentiles.
        """
        measures = self.measures
        return {
            "retelling": self.retelling.name,
            "speaker": self.retelling.speaker,
            "patient": self.patient,
            "date": self.date,
            "rater": self.rater,
            "duration": self.retelling.duration,
            "maximum": self.maximum,
            **{name: value for name, value in measures.items() if name not in POINTS},
            "counts": self.counts,
            "percentiles": self.percentiles(norms),
            "concepts": [
                asdict(concept)
                | {"suggested": concept.suggested or _if_suggested(concept)}
                | {"review_first": concept.review_first}
                for concept in self.concepts
            ],
            "utterances": [utterance.written for utterance in self.retelling.utterances],
            "warnings": list(self.retelling.warnings),
            "caution": CAUTION,
            "provenance": self.provenance or provenance(),
        }


def _if_suggested(concept: ConceptScore) -> str | None:
    return concept.code if concept.status == "suggested" else None


def _ratio(part: float, whole: float | None, decimals: int) -> float | None:
    """Divide, and round a half upwards as the page's JavaScript does and `round` does not."""
    if not whole:
        return None
    scale = 10.0**decimals
    return floor(part / whole * scale + 0.5) / scale
