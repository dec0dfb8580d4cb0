"""The page in which a clinician edits a checklist and confirms the scores of retellings."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from narrative_chains.concepts.checklists.checklist import Checklist
from narrative_chains.concepts.scoring.norms import Norms
from narrative_chains.concepts.scoring.results import (
    CAUTION,
    DOUBTFUL_BELOW,
    KONG_POINTS,
    MEANINGS,
    POINTS,
    RetellingScore,
)
from narrative_chains.concepts.scoring.score_files import score_as_json
from narrative_chains.report.page import write_page


def write_review(
    path: str | Path,
    name: str,
    checklist: Checklist,
    scores: Sequence[RetellingScore] = (),
    norms: Norms | None = None,
    left_out: Iterable[str] = (),
) -> None:
    """Write one HTML file that needs no network. It holds the story and the transcripts.

    Args:
        path: The file to write.
        name: What the page and the files that it exports are called.
        checklist: The checklist to edit.
        scores: The scores to review, against that checklist.
        norms: A reference table, to show percentiles.
        left_out: A message for each file that could not be scored.
    """
    data: dict[str, Any] = {
        "name": name,
        "checklist": checklist.as_json(),
        "scores": [score_as_json(score) for score in scores],
        "norms": asdict(norms) if norms else None,
        "caution": CAUTION,
        "doubtful_below": DOUBTFUL_BELOW,
        "codes": [
            {
                "code": code,
                "points": points,
                "kong_points": KONG_POINTS[code],
                "meaning": MEANINGS[code],
            }
            for code, points in POINTS.items()
        ],
    }
    # The browser keeps the work under this id, so that it never reaches a page with other data.
    data["id"] = hashlib.sha256(json.dumps(data).encode()).hexdigest()
    models = dict(checklist.provenance or {})
    for score in scores:
        models |= score.provenance or {}
    write_page(
        Path(path),
        "concepts.html",
        models=models,
        title=f"Main concepts: {name}",
        data=data,
        left_out=list(left_out),
    )
