"""Audits: drawing a sample, judging it item by item, and its result."""

import json
import sqlite3
from dataclasses import asdict, fields
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response
from fastapi.responses import HTMLResponse

from extraction.documents.writing import write_table
from extraction.errors import InputError
from narrative_chains.app.pages import page
from narrative_chains.app.questions import SAMPLE
from narrative_chains.app.routes.corpora import TheCorpus, tabs_of, trail_to
from narrative_chains.app.routes.inputs import Answer, Name, Text, TheJobs, TheWorkspace, download
from narrative_chains.app.workspace import Conflict, Gone, Workspace, insert
from narrative_chains.corpus.audit import NOUNS, Item, Kind, Sample, count_audit

router = APIRouter(prefix="/corpora/{corpus}/audits")

LARGEST_SAMPLE = 1000


class _Audit:
    """A row of `audits`. `verdicts` has for each rater the verdict on each item, by its place."""

    def __init__(self, workspace: TheWorkspace, corpus: TheCorpus, audit: int) -> None:
        row = workspace.one("SELECT * FROM audits WHERE id = ? AND corpus = ?", audit, corpus.id)
        self.id, self.title, self.path = audit, row["title"], f"{corpus.path}/audits/{audit}"
        self.raters: list[str] = json.loads(row["raters"])
        self.sample: Sample | None = row["sample"] and SAMPLE.validate_json(row["sample"])
        self.items = self.sample.items if self.sample else ()
        self.verdicts = _verdicts(workspace, audit, len(self.raters))

    @property
    def is_finished(self) -> bool:
        return bool(self.items) and all(len(one) == len(self.items) for one in self.verdicts)

    def require(self, rater: int, item: int) -> None:
        if not (0 <= rater < len(self.raters) and 0 <= item < len(self.items)):
            raise Gone("this audit has no such rater or item.")


TheAudit = Annotated[_Audit, Depends()]


@router.get("")
def audits(workspace: TheWorkspace, corpus: TheCorpus) -> HTMLResponse:
    listed = workspace.rows("SELECT id, title FROM audits WHERE corpus = ?", corpus.id)
    values = {"corpus": corpus, "audits": listed, "largest": LARGEST_SAMPLE}
    above = tabs_of(corpus, "/audits")
    return page("audits.html", "Audits", trail_to(corpus), above=above, **values)


@router.post("")
def draw(
    workspace: TheWorkspace,
    jobs: TheJobs,
    corpus: TheCorpus,
    kind: Annotated[Kind, Form()],
    size: Annotated[int, Form(ge=1, le=LARGEST_SAMPLE)],
    seed: Annotated[int, Form(ge=0, lt=2**32)],
    first_rater: Name,
    second_rater: Text = "",
) -> Answer:
    raters = list(filter(None, [first_rater, second_rater.strip()]))
    if len(set(raters)) < len(raters):
        raise InputError("the two raters need different names.")
    title = f"{NOUNS[kind].capitalize()}s: up to {size}, seed {seed}, by {' and '.join(raters)}"
    with workspace.transaction() as database:
        audit = insert(database, "audits", corpus=corpus.id, title=title, raters=json.dumps(raters))
        path = f"{corpus.path}/audits/{audit}"
        jobs.add(
            database, "draw", path, corpus=corpus.id, audit=audit, kind=kind, size=size, seed=seed
        )
    return {"go": path}


@router.get("/{audit}")
def result(jobs: TheJobs, corpus: TheCorpus, audit: TheAudit) -> HTMLResponse:
    """No figure is shown before the last verdict, or raters could stop when they like it."""
    counted = None
    if audit.sample and audit.is_finished:
        rows = ([one[item] for item in sorted(one)] for one in audit.verdicts)
        counted = count_audit(audit.sample, dict(zip(audit.raters, rows, strict=True)))
    values = {"audit": audit, "result": counted, "job": jobs.latest(audit.path)}
    above = tabs_of(corpus, "/audits")
    return page("audit.html", audit.title, trail_to(corpus), above=above, **values)


@router.get("/{audit}/verdicts.csv")
def verdicts_table(workspace: TheWorkspace, audit: TheAudit) -> Response:
    if not audit.is_finished:
        raise InputError("the verdicts are shown once every rater has finished.")
    columns = [*(field.name for field in fields(Item)), *(f"right ({r})" for r in audit.raters)]
    rows = (
        [*asdict(item).values(), *(one[place] for one in audit.verdicts)]
        for place, item in enumerate(audit.items)
    )
    with workspace.scratch() as folder:
        write_table(folder / "audit.csv", columns, rows)
        return download((folder / "audit.csv").read_bytes(), f"audit-{audit.id}.csv")


@router.get("/{audit}/raters/{rater}")
def item_to_judge(
    corpus: TheCorpus, audit: TheAudit, rater: int, item: int | None = None
) -> HTMLResponse:
    audit.require(rater, item or 0)
    own = audit.verdicts[rater]
    if item is None:
        item = next((place for place in range(len(audit.items)) if place not in own), 0)
    return page(
        "judging.html",
        f"{audit.raters[rater]}: {item + 1} of {len(audit.items)}",
        {**trail_to(corpus), audit.path: "Audit"},
        audit=audit,
        rater=rater,
        place=item,
        verdict=own.get(item),
        lang=corpus.store().lang,
    )


@router.post("/{audit}/raters/{rater}/{item}")
def judge(
    workspace: TheWorkspace,
    audit: TheAudit,
    rater: int,
    item: int,
    is_right: Annotated[bool, Form()],
    earlier: Annotated[bool | None, Form()] = None,
) -> Answer:
    audit.require(rater, item)
    if audit.is_finished:
        raise InputError("this audit is counted, and its verdicts stay as they are.")
    with workspace.transaction() as database:
        key = [audit.id, rater, item]
        query = "SELECT is_right FROM verdicts WHERE audit = ? AND rater = ? AND item = ?"
        stored: sqlite3.Row | None = database.execute(query, key).fetchone()
        if stored and stored["is_right"] not in (earlier, is_right):
            raise Conflict
        database.execute("REPLACE INTO verdicts VALUES (?, ?, ?, ?)", [*key, is_right])
    has_all = len({item, *audit.verdicts[rater]}) == len(audit.items)
    return {"go": audit.path if has_all else f"{audit.path}/raters/{rater}"}


def _verdicts(workspace: Workspace, audit: int, raters: int) -> list[dict[int, bool]]:
    verdicts: list[dict[int, bool]] = [{} for _ in range(raters)]
    query = "SELECT rater, item, is_right FROM verdicts WHERE audit = ?"
    for rater, item, is_right in workspace.rows(query, audit):
        verdicts[rater][item] = bool(is_right)
    return verdicts
