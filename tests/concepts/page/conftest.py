"""The review page, opened from disk in a real browser that is offline."""

import json

import pytest

from narrative_chains.concepts import (
    read_norms,
)
from narrative_chains.report.concepts import write_review

from ..constructed import CHECKLIST
from .helpers import SCORES


@pytest.fixture
def norms(saved):
    return read_norms(saved("norms.csv", "composite,order\n1,0.5\n5,1\n5,1\n9,1"))


@pytest.fixture
def open_page(browser, tmp_path, norms):
    contexts, problems = [], []

    def open_it(checklist=CHECKLIST, scores=SCORES, **options):
        write_review(path := tmp_path / "review.html", "ferry", checklist, scores, norms)
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda one: one.url.startswith("file:") or problems.append(one.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path.as_uri())
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def export(page, tmp_path):
    def download(button):
        with page.expect_download() as started:
            page.click(button)
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        return path

    return download


@pytest.fixture
def exported(export):
    """The values under a key in the exported scores, as one string for each retelling."""

    def values(key):
        scores = json.loads(export("#scores-json").read_text(encoding="utf-8"))
        return [" ".join(str(concept[key]) for concept in one["concepts"]) for one in scores]

    return values
