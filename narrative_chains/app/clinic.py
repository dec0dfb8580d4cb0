"""Checklists and assessments as they are stored, and the tasks that draft, read and score them."""

import io
import json
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from extraction.documents.reader import read_story
from narrative_chains import concepts
from narrative_chains.app.worker import Run
from narrative_chains.app.workspace import Workspace
from narrative_chains.concepts import Checklist, Retelling
from narrative_chains.concepts.recordings import drafts
from narrative_chains.concepts.recordings.sound import read_sound
from narrative_chains.concepts.scoring.norms import Norms
from narrative_chains.concepts.scoring.results import RetellingScore
from narrative_chains.concepts.scoring.score_files import score_as_json

CHECKLIST, NORMS = TypeAdapter(Checklist), TypeAdapter(Norms)
DRAFT = TypeAdapter(list[drafts.DraftLine])


def checklist_in(row: sqlite3.Row) -> tuple[Checklist, Norms | None]:
    """Return the checklist in a row of `checklists`, and its norms if they still hold for it."""
    checklist = CHECKLIST.validate_json(row["content"])
    norms = json.loads(row["norms"] or "null")
    still_hold = norms and norms["concepts"] == sorted(checklist.texts)
    return checklist, NORMS.validate_python(norms["table"]) if still_hold else None


def norms_column(norms: Norms, checklist: Checklist) -> str:
    """Return norms as they are stored: with the concepts that they were collected with."""
    return json.dumps({"concepts": sorted(checklist.texts), "table": asdict(norms)})


def scores_of(workspace: Workspace, **ids: int) -> list[RetellingScore]:
    """Return the scores of the assessments with this `id`, `patient` or `checklist`, by date."""
    conditions = " AND ".join(f"assessments.{column} = ?" for column in ids)
    rows = workspace.rows(
        "SELECT scores, name, date FROM assessments JOIN patients ON patients.id = patient "
        f"WHERE {conditions} AND scores NOT NULL ORDER BY date, assessments.id",
        *ids.values(),
    )
    scores = scores_in(workspace, [row["scores"] for row in rows])
    return [
        replace(score, patient=row["name"], date=row["date"])
        for score, row in zip(scores, rows, strict=True)
    ]


def scores_in(workspace: Workspace, stored: Sequence[str]) -> list[RetellingScore]:
    """Read retellings' scores, each in JSON, as `concepts review` would from a file."""
    with workspace.scratch() as folder:
        (file := folder / "scores.json").write_text(f"[{','.join(stored)}]", encoding="utf-8")
        return concepts.read_scores(file) if stored else []


def score_columns(score: RetellingScore) -> dict[str, Any]:
    """Return what a row of `assessments` holds of a retelling's scores."""
    return {
        "scores": json.dumps(score_as_json(score)),
        "composite": score.composite,
        "maximum": score.maximum,
        "unconfirmed": sum(not concept.is_settled for concept in score.concepts),
    }


def as_given(workspace: Workspace, assessment: int) -> bytes:
    """Return an assessment's transcript or recording, as it was typed, uploaded or recorded."""
    query = "SELECT content FROM parts WHERE assessment = ? ORDER BY number"
    return b"".join(content for [content] in workspace.rows(query, assessment))


def draft_checklist(run: Run, checklist: int, story: str, max_words: int) -> None:
    """Draft a checklist from a story's own clauses."""
    text = read_story(run.folder / story).text
    drafted = concepts.generate(text, max_words, device=run.workspace.device)
    statement = "UPDATE checklists SET content = ? WHERE id = ? AND content IS NULL"
    run.workspace.change(statement, json.dumps(drafted.as_json()), checklist)


def derive_checklist(
    run: Run, checklist: int, share: float, speaker: str | None, gem: str | None
) -> None:
    """Derive a checklist and its norms from the healthy speakers' transcripts that came along."""
    retellings, _ = concepts.read_retellings(run.folder, speaker, gem)
    retellings = [replace(one, name=Path(one.name).name) for one in retellings]
    derivation = concepts.derive(retellings, share, device=run.workspace.device)
    concepts.save_summary(
        table := run.folder / "healthy speakers.csv", derivation.left_out_scores()
    )
    run.workspace.change(
        "UPDATE checklists SET content = ?, norms = ? WHERE id = ? AND content IS NULL",
        json.dumps(derivation.checklist.as_json()),
        norms_column(concepts.read_norms(table), derivation.checklist),
        checklist,
    )


def read_transcript(run: Run, assessment: int) -> None:
    """Note whose words would be scored, for the clinician to check."""
    row = _assessment(run, assessment)
    retelling = _retelling(run, row)
    heard = {
        "speaker": retelling.speaker,
        "duration": retelling.duration,
        "utterances": [utterance.written for utterance in retelling.utterances],
        "warnings": retelling.warnings,
    }
    statement = "UPDATE assessments SET heard = ? WHERE id = ? AND revision = ?"
    run.workspace.change(statement, json.dumps(heard), assessment, row["revision"])


def transcribe(run: Run, assessment: int) -> None:
    """Decode a recording, and draft its transcript."""
    workspace, name = run.workspace, _assessment(run, assessment)["file_name"]
    sound = read_sound(io.BytesIO(as_given(workspace, assessment)), name)
    model = workspace.speech_model or drafts.SPEECH_MODEL
    draft = DRAFT.dump_json(drafts.draft_of(sound, name, model, workspace.device)).decode()
    with workspace.transaction() as database:
        database.execute("REPLACE INTO sounds VALUES (?, ?)", [assessment, sound.tobytes()])
        statement = "UPDATE assessments SET draft = ? WHERE id = ? AND draft IS NULL"
        database.execute(statement, [draft, assessment])


def score_assessment(run: Run, assessment: int, revision: int) -> None:
    """Suggest codes, unless the transcript has changed since the clinician asked for them."""
    row = _assessment(run, assessment)
    stored = run.workspace.one("SELECT * FROM checklists WHERE id = ?", row["checklist"])
    checklist, _ = checklist_in(stored)
    retellings = concepts.with_lexicon([_retelling(run, row)], checklist.lexicon)
    [score] = concepts.score(checklist, retellings, device=run.workspace.device)
    # Names must differ, since a study's files are joined on them.
    named = replace(score.retelling, name=f"{assessment}-{score.retelling.name}")
    score = replace(score, retelling=named)
    run.workspace.change(
        "UPDATE assessments SET scores = ?, composite = ?, maximum = ?, unconfirmed = ?, "
        "revision = revision + 1, writer = NULL WHERE id = ? AND revision = ?",
        *score_columns(score).values(),
        assessment,
        revision,
    )


def _assessment(run: Run, assessment: int) -> sqlite3.Row:
    return run.workspace.one("SELECT * FROM assessments WHERE id = ?", assessment)


def _retelling(run: Run, row: sqlite3.Row) -> Retelling:
    file = run.folder / row["file_name"]
    if row["source"] == "recording":
        file = file.with_suffix(".cha")
        drafts.save_draft(file, DRAFT.validate_json(row["draft"]), row["file_name"])
    else:
        file.write_bytes(as_given(run.workspace, row["id"]))
    retelling = concepts.read_retelling(file, row["speaker"], row["gem"])
    return replace(retelling, name=file.name)
