"""One patient's scores over time, and beside those of the conversation partner."""

import datetime
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from extraction.documents.writing import write_table
from extraction.errors import InputError
from narrative_chains.concepts.checklists.checklist import check_ending
from narrative_chains.concepts.scoring.raters import pair_concepts
from narrative_chains.concepts.scoring.results import RetellingScore
from narrative_chains.concepts.scoring.score_files import SUMMARY_FORMATS, all_measures
from narrative_chains.concepts.scoring.transcripts.turns import label_key

log = logging.getLogger(__name__)

_ISO_DATE = re.compile(r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)")
# The measures that are followed, with what a table calls them.
FOLLOWED = {
    "composite": "Composite",
    "AC": "Accurate and complete",
    "attempts": "Attempts",
    "concepts_per_minute": "Attempts a minute",
    "words": "Words",
    "words_per_minute": "Words a minute",
    "utterance_length": "Words an utterance",
    "mattr": "MATTR",
    "core_lexicon": "Core lexicon",
}


@dataclass(frozen=True, slots=True)
class Visit:
    """One assessment.

    Args:
        label: Its date, or else its transcript's name.
        date: The date, if it is known.
        patient: The patient's scores.
        partner: Those of the partner who retold what the patient had told, if there is one.
    """

    label: str
    date: datetime.date | None
    patient: RetellingScore
    partner: RetellingScore | None = None

    @property
    def transfer(self) -> dict[str, list[int]] | None:
        """The numbers of the concepts that both attempted, and that only one of the two did."""
        if not self.partner:
            return None
        pairs = list(enumerate(zip(self.patient.concepts, self.partner.concepts, strict=True), 1))
        kinds = {"both": (True, True), "patient_only": (True, False), "partner_only": (False, True)}
        return {
            kind: [number for number, (own, other) in pairs if (own.present, other.present) == told]
            for kind, told in kinds.items()
        }


@dataclass(frozen=True, slots=True)
class Progress:
    """One patient's assessments with one checklist.

    Args:
        visits: The assessments in order. All have their concepts in the first one's order.
    """

    visits: tuple[Visit, ...]

    @property
    def patient(self) -> str | None:
        """The patient's name, if the scores have it."""
        return next(filter(None, (visit.patient.patient for visit in self.visits)), None)

    @property
    def concepts(self) -> list[str]:
        """The concepts' statements."""
        by_concept = zip(*(score.concepts for _, score in self.columns), strict=True)
        return [max((one.text for one in scores), key=bool) for scores in by_concept]

    @property
    def columns(self) -> list[tuple[str, RetellingScore]]:
        """Every retelling with its heading. The partner's follows the patient's."""
        return [
            (visit.label + suffix, score)
            for visit in self.visits
            for suffix, score in (("", visit.patient), (" partner", visit.partner))
            if score
        ]

    @property
    def unconfirmed(self) -> int:
        """How many of the codes no clinician has confirmed."""
        return sum(not one.is_settled for _, score in self.columns for one in score.concepts)

    def concept_rows(self) -> list[list[Any]]:
        """Return for each concept its statement, its codes, and the change in its points."""
        rows = []
        for place, text in enumerate(self.concepts):
            codes = [score.concepts[place].code for _, score in self.columns]
            points = [visit.patient.concepts[place].points for visit in self.visits]
            rows.append([f"{place + 1}. {text}", *codes, _change(points)])
        return rows

    def measure_rows(self) -> list[list[Any]]:
        """Return for each measure that is known its name, its values and their change."""
        columns = [all_measures(score) for _, score in self.columns]
        own = [all_measures(visit.patient) for visit in self.visits]
        return [
            [title, *values, _change([measures[name] for measures in own])]
            for name, title in FOLLOWED.items()
            if set(values := [measures[name] for measures in columns]) != {None}
        ]

    def save(self, path: str | Path) -> None:
        """Write the table, with a column for each retelling.

        Args:
            path: A file that ends in .csv or .xlsx.
        """
        check_ending(Path(path), SUMMARY_FORMATS)
        headings = ["concept", *(heading for heading, _ in self.columns), "change"]
        write_table(path, headings, [*self.concept_rows(), *self.measure_rows()])

    def as_json(self) -> dict[str, Any]:
        """Return what `concepts progress --json` prints."""

        def described(score: RetellingScore) -> dict[str, Any]:
            codes = [concept.code for concept in score.concepts]
            return {"retelling": score.retelling.name, "codes": codes, **all_measures(score)}

        return {
            "patient": self.patient,
            "concepts": self.concepts,
            "maximum": self.visits[0].patient.maximum,
            "unconfirmed": self.unconfirmed,
            "visits": [
                {
                    "label": visit.label,
                    "date": visit.date and visit.date.isoformat(),
                    **described(visit.patient),
                    "partner": visit.partner and described(visit.partner),
                    "transfer": visit.transfer,
                }
                for visit in self.visits
            ],
        }


def progress(scores: Sequence[RetellingScore], partner: Sequence[RetellingScore] = ()) -> Progress:
    """Set one patient's assessments side by side.

    Args:
        scores: The patient's scores against one checklist. They are put in the order of their
            dates, if each has a `date` or has one such as 2026-03-01 in its transcript's path.
        partner: The scores of the conversation partner's retellings. They are matched with the
            patient's by date, or else in order.

    Raises:
        InputError: If the scores name several patients, have different concepts, or a partner's
            retelling belongs to no one visit.
    """
    patients = {label_key(score.patient): score.patient for score in scores if score.patient}
    if not scores:
        raise InputError("there are no scores of the patient.")
    if len(patients) > 1:
        raise InputError(
            f"these are the scores of several patients. Choose one with --patient: "
            f"{', '.join(patients.values())}."
        )
    dates = list(map(date_of, scores))
    if any(dates) and not all(dates):
        undated = scores[dates.index(None)].retelling.name
        log.warning("warning: %s has no date, so the order is that of the files.", undated)
    if len({frozenset(one.retelling.lexicon) for one in (*scores, *partner)} - {frozenset()}) > 1:
        raise InputError(
            "these scores have different lists of core words. Give them one, with "
            "`concepts review --lexicon FILE --out ...`."
        )
    partners = _partners(dates, partner)
    visits = [
        Visit(label, date, _aligned(score, scores[0]), other and _aligned(other, scores[0]))
        for label, date, score, other in zip(
            _labels(scores, dates), dates, scores, partners, strict=True
        )
    ]
    return Progress(tuple(sorted(visits, key=lambda one: str(one.date)) if all(dates) else visits))


def is_of(score: RetellingScore, person: str) -> bool:
    """Return whether a name is that of the scores' patient or speaker, or stands in their path."""
    path = " ".join(re.findall(r"[^\W_]+", score.retelling.name.casefold()))
    words = " ".join(re.findall(r"[^\W_]+", person.casefold()))
    names = filter(None, (score.patient, score.retelling.speaker))
    return label_key(person) in map(label_key, names) or f" {words} " in f" {path} "


def date_of(score: RetellingScore) -> datetime.date | None:
    """Return the date of an assessment. Only the year's coming first tells day from month."""
    written = score.date or [None, *_ISO_DATE.findall(score.retelling.name)][-1]
    try:
        return datetime.datetime.fromisoformat(written).date() if written else None
    except ValueError:
        raise InputError(
            f'the date of {score.retelling.name} is "{written}". Write it as 2026-03-01.'
        ) from None


def _labels(scores: Sequence[RetellingScore], dates: list[datetime.date | None]) -> list[str]:
    """Label each by the first of these that tells all apart: date, file, both, path, number."""
    paths = [PureWindowsPath(score.retelling.name) for score in scores]
    dated = [str(date or path.stem) for date, path in zip(dates, paths, strict=True)]
    both = [f"{date or ''} {path.stem}".strip() for date, path in zip(dates, paths, strict=True)]
    in_folders = [f"{path.parent.name}/{path.stem}" for path in paths]
    numbered = [f"{label} ({number})" for number, label in enumerate(dated, 1)]
    return next(one for one in (dated, both, in_folders, numbered) if len(set(one)) == len(scores))


def _partners(
    dates: list[datetime.date | None], partner: Sequence[RetellingScore]
) -> list[RetellingScore | None]:
    by_date = {date_of(score): score for score in partner}
    if len(by_date) == len(partner) and all(one and dates.count(one) == 1 for one in by_date):
        return [by_date.get(date) for date in dates]
    is_in_order = len(partner) == len(dates) and all(
        not date or date_of(score) in (None, date)
        for score, date in zip(partner, dates, strict=True)
    )
    if not is_in_order:
        raise InputError(
            "it is not known which visit each of the partner's retellings belongs to. Give each "
            "the date of the patient's, or give one for each visit, in the same order."
        )
    return list(partner)


def _aligned(score: RetellingScore, first: RetellingScore) -> RetellingScore:
    return replace(score, concepts=tuple(own for _, own in pair_concepts(first, score)))


def _change(values: Sequence[float | None]) -> float | None:
    """Return the last value less the first."""
    if len(values) < 2 or values[0] is None or values[-1] is None:
        return None
    return round(values[-1] - values[0], 3)
