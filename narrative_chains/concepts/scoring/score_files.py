"""Write scores as JSON or tables, and read them again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from extraction.documents.json_files import read_json
from extraction.documents.rows import Row
from extraction.documents.tables import read_table
from extraction.documents.text import file_type
from extraction.documents.writing import write_table
from extraction.errors import InputError
from extraction.files import write_json
from extraction.languages import get_language
from narrative_chains.concepts.checklists.checklist import (
    ELEMENT_SEPARATOR,
    Checklist,
    Concept,
    check_ending,
)
from narrative_chains.concepts.english import LANG
from narrative_chains.concepts.scoring.discourse import core_words, discourse_measures
from narrative_chains.concepts.scoring.norms import Norms
from narrative_chains.concepts.scoring.results import (
    CODES,
    POINTS,
    ConceptScore,
    ElementScore,
    Mark,
    RetellingScore,
    code_for,
)
from narrative_chains.concepts.scoring.retellings import Retelling, Utterance
from narrative_chains.concepts.scoring.study import NAME_COLUMNS, TRANSCRIPT_TYPES, seconds_in_cell
from narrative_chains.concepts.scoring.transcripts.utterances import make_utterance

SUMMARY_FORMATS = (".csv", ".xlsx")
SCORE_FORMATS = (".json", *SUMMARY_FORMATS)
_UNMARKED = "unmarked"


def save_scores(
    path: str | Path, scores: Sequence[RetellingScore], norms: Norms | None = None
) -> None:
    """Write every code with its evidence.

    Args:
        path: A .json file, which holds the transcripts too and can be opened in the page again, or
            a .csv or .xlsx file with a row for each retelling and concept.
        scores: The scores.
        norms: A reference table, for the percentiles in JSON.
    """
    path = Path(path)
    if check_ending(path, SCORE_FORMATS) == ".json":
        write_json(path, [score_as_json(score, norms) for score in scores])
        return
    rows = [_concept_row(score, place) for score in scores for place in range(len(score.concepts))]
    _write_rows(path, rows)


def save_summary(
    path: str | Path,
    scores: Sequence[RetellingScore],
    norms: Norms | None = None,
    left_out: Mapping[str, str] | None = None,
) -> None:
    """Write a table with one row for each retelling.

    Args:
        path: A .csv or .xlsx file.
        scores: The scores.
        norms: A reference table. Each of its measures gets a column of percentiles.
        left_out: Files that were not scored. Each gets a row with the cause under `notes`.
    """
    check_ending(Path(path), SUMMARY_FORMATS)
    rows = [summary_row(score, norms) for score in scores]
    rows += ({"retelling": name, "notes": cause} for name, cause in (left_out or {}).items())
    _write_rows(Path(path), rows)


def all_measures(score: RetellingScore) -> dict[str, float | None]:
    """Return the measures that follow from the codes, and those of the transcript alone."""
    return score.measures | discourse_measures(score.retelling)


def all_percentiles(score: RetellingScore, norms: Norms | None) -> dict[str, float | None]:
    """Return the percentile of each of `all_measures` that the norms have."""
    if norms is None:
        return {}
    norms.check_fits(len(score.concepts))
    return norms.percentiles(all_measures(score))


def score_as_json(score: RetellingScore, norms: Norms | None = None) -> dict[str, Any]:
    """Return a retelling's entry in a file of scores: its codes, and its discourse measures."""
    return {
        **score.as_json(),
        **discourse_measures(score.retelling),
        "core_words": core_words(score.retelling),
        "percentiles": all_percentiles(score, norms),
    }


def summary_row(score: RetellingScore, norms: Norms | None = None) -> dict[str, Any]:
    """Return a retelling's row of the summary, by column."""
    percentiles = all_percentiles(score, norms)
    return {
        "retelling": score.retelling.name,
        "speaker": score.retelling.speaker,
        "patient": score.patient,
        "date": score.date,
        "rater": score.rater,
        "duration": score.retelling.duration,
        "maximum": score.maximum,
        **all_measures(score),
        **{f"{measure}_percentile": rank for measure, rank in percentiles.items()},
        "unconfirmed": sum(not concept.is_settled for concept in score.concepts),
        "notes": " ".join(score.retelling.warnings),
    }


def _concept_row(score: RetellingScore, place: int) -> dict[str, Any]:
    concept = score.concepts[place]
    marked = {
        mark or _UNMARKED: ELEMENT_SEPARATOR.join(
            one.text for one in concept.elements if one.mark == mark
        )
        for mark in (*get_args(Mark), None)
    }
    return {
        "retelling": score.retelling.name,
        "number": place + 1,
        "concept": concept.text,
        "code": concept.code,
        "points": concept.points,
        "evidence": concept.evidence,
        "status": concept.status,
        "composite": score.composite,
        **marked,
        "utterances": " ".join(str(utterance + 1) for utterance in concept.utterances),
        "certainty": concept.certainty,
        "recheck": "yes" if concept.recheck else None,
        "patient": score.patient,
        "date": score.date,
        "rater": score.rater,
        "duration": score.retelling.duration,
    }


def _write_rows(path: Path, rows: list[dict[str, Any]]) -> None:
    columns = list(rows[0]) if rows else ["retelling"]
    write_table(path, columns, ([row.get(column) for column in columns] for row in rows))


def read_scores(path: str | Path, encoding: str | None = None) -> list[RetellingScore]:
    """Read scores that `concepts score` or the page saved, or that a rater typed into a table.

    Args:
        path: JSON, or a table with the columns `retelling`, `code`, and `concept` or `number`.
            A table of one retelling needs no `retelling` column.
        encoding: The file's encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.

    Returns:
        The scores. Only JSON holds whole transcripts; from a table come the codes, marks and
        evidence. A concept without a code has None, and so has its retelling's composite.

    Raises:
        InputError: If a code is unknown, or the file holds no scores.
    """
    path = Path(path)
    if file_type(path) == ".json":
        saved = read_json(path, encoding)
    elif file_type(path) in TRANSCRIPT_TYPES:
        raise InputError(f"{path} holds no scores. Score a transcript with `concepts score --out`.")
    else:
        saved = _table_as_json(read_table(path, "code", encoding), path.stem)
    if not isinstance(saved, list) or not saved or not all(map(_is_saved_retelling, saved)):
        raise InputError(f"{path} holds no scores. Give a file from `concepts score` or its page.")
    return [_retelling_score(entry, path) for entry in saved]


def checklist_of(scores: Sequence[RetellingScore], checklist: Checklist | None = None) -> Checklist:
    """Return the checklist that saved scores were given against.

    Args:
        scores: The scores.
        checklist: That checklist, if it is at hand. Without it, one is made of the scores' own
            concepts and elements, which lacks alternatives and sources. Where elements were edited
            since, those of the scores hold.

    Raises:
        InputError: If a retelling has other concepts than the checklist.
    """
    checklist = checklist or Checklist(
        tuple(
            Concept(concept.text, elements=tuple(element.text for element in concept.elements))
            for concept in scores[0].concepts
        )
    )
    for score in scores:
        texts = [concept.text.split() for concept in score.concepts]
        if len(texts) != len(checklist.concepts) or any(
            words and words != text.split()
            for words, text in zip(texts, checklist.texts, strict=True)
        ):
            raise InputError(
                f"{score.retelling.name} was scored against other concepts than the checklist or "
                "the first retelling has. Leave out --checklist, or keep one story's scores a file."
            )
    concepts = map(_with_scored_elements, checklist.concepts, scores[0].concepts)
    return replace(checklist, concepts=tuple(concepts))


def _with_scored_elements(concept: Concept, score: ConceptScore) -> Concept:
    elements = tuple(element.text for element in score.elements)
    if not elements or sorted(elements) == sorted(concept.elements):
        return concept
    known = {element.text: element.alternatives for element in concept.essentials}
    alternatives = tuple(known.get(element, ()) for element in elements)
    return replace(concept, elements=elements, alternatives=alternatives)


def _table_as_json(rows: list[Row], default_name: str) -> list[dict[str, Any]]:
    def cell(row: Row, *columns: str) -> str:
        return str(row.get(*columns) or "").strip()

    retellings: dict[str, dict[str, Any]] = {}
    name, has_names = default_name, any(cell(row, *NAME_COLUMNS) for row in rows)
    is_numbered = all(cell(row, "number").isdecimal() for row in rows)
    for row in rows:
        if has_names and not retellings and not cell(row, *NAME_COLUMNS):
            raise InputError(f"{row.place} names no retelling. Fill it in or remove the row.")
        name = cell(row, *NAME_COLUMNS) or name  # a name may be typed once
        if name not in retellings:
            details = {key: cell(row, key) or None for key in ("patient", "date", "rater")}
            details["patient"] = details["patient"] if row.get("retelling") else None
            written = cell(row, "duration")
            duration = seconds_in_cell(written, row.place) if written else None
            retellings[name] = {"retelling": name, "duration": duration, "concepts": [], **details}
        concepts = retellings[name]["concepts"]
        text = cell(row, "concept", "main concept", "text")
        elements = [
            {"text": element.strip(), "mark": mark}
            for mark in (*get_args(Mark), _UNMARKED)
            for element in filter(None, cell(row, mark).split(ELEMENT_SEPARATOR))
        ]
        numeral = cell(row, "number") if is_numbered else text
        concept = {
            "number": int(numeral) if numeral.isdecimal() else len(concepts) + 1,
            "text": "" if text.isdecimal() else text,
            "code": cell(row, "code").upper(),
            "evidence": row.get("evidence") or None,
            "elements": sorted(elements, key=lambda one: text.lower().find(one["text"].lower())),
            "status": row.get("status") or "confirmed",
            "recheck": bool(row.get("recheck")),
        }
        concepts.append(concept)
    for name, retelling in retellings.items():
        retelling["concepts"].sort(key=lambda concept: concept["number"])
        for number, concept in enumerate(retelling["concepts"], 1):
            if concept["number"] != number and not concept["text"]:
                raise InputError(f"{rows[0].file}: {name} needs one row for concept {number}.")
    return list(retellings.values())


def _is_saved_retelling(saved: Any) -> bool:
    def is_list_of(kind: type, value: Any) -> bool:
        return isinstance(value, list) and all(isinstance(member, kind) for member in value)

    def is_score(score: dict[str, Any]) -> bool:
        places, elements = score.get("utterances", []), score.get("elements", [])
        return (
            isinstance(score.get("text"), str)
            and is_list_of(int, places)
            and all(0 <= place < len(saved.get("utterances", [])) for place in places)
            and is_list_of(dict, elements)
            and all("text" in element for element in elements)
        )

    return (
        isinstance(saved, dict)
        and isinstance(saved.get("retelling"), str)
        and isinstance(saved.get("duration") or 0, int | float)
        and isinstance(saved.get("core_words") or {}, dict)
        and is_list_of(str, saved.get("utterances", []))
        and is_list_of(dict, saved.get("concepts") or None)
        and all(map(is_score, saved["concepts"]))
    )


def _retelling_score(saved: dict[str, Any], path: Path) -> RetellingScore:
    for number, concept in enumerate(saved["concepts"], 1):
        if concept.get("code") and concept["code"] not in CODES:
            code = f'the code "{concept["code"]}"'
            raise InputError(
                f"{path}: concept {number} of {saved['retelling']} has {code}. "
                f"Give it one of {', '.join(POINTS)}."
            )
    retelling = Retelling(
        name=saved["retelling"],
        utterances=tuple(map(_utterance, saved.get("utterances", ()))),
        speaker=saved.get("speaker"),
        duration=saved.get("duration"),
        warnings=tuple(saved.get("warnings", ())),
        lexicon=tuple(saved.get("core_words") or ()),
        has_transcript=bool(saved.get("utterances")) or saved.get("words") == 0,
    )
    concepts = tuple(map(_concept_score, saved["concepts"]))
    details = {key: saved.get(key) for key in ("provenance", "patient", "date", "rater")}
    return RetellingScore(retelling, concepts, **details)


def _utterance(written: str) -> Utterance:
    return make_utterance(written, get_language(LANG)) or Utterance(written, "")


def _concept_score(saved: dict[str, Any]) -> ConceptScore:
    code, elements = saved.get("code") or None, saved.get("elements", [])
    marks = [one.get("mark") if one.get("mark") in get_args(Mark) else None for one in elements]
    if code and all(marks) and code_for(marks) != code and not saved.get("recheck"):
        marks = [None] * len(marks)  # the code was changed in a spreadsheet or an editor
    return ConceptScore(
        text=saved["text"],
        present=code != "AB" if code else None,
        code=code,
        points=POINTS[code] if code else None,
        evidence=saved.get("evidence"),
        utterance=saved.get("utterance"),
        unmatched=tuple(saved.get("unmatched", ())),
        probability=saved.get("probability", float(code != "AB") if code else None),
        elements=tuple(
            ElementScore(element["text"], mark, element.get("words"))
            for element, mark in zip(elements, marks, strict=True)
        ),
        utterances=tuple(saved.get("utterances", ())),
        certainty=saved.get("certainty"),
        status=saved.get("status", "suggested") if code else "not scored",
        suggested=saved.get("suggested"),
        recheck=bool(saved.get("recheck")),
    )
