"""What release 0.3 stored opens in every later one. Never rewrite the files in format_3."""

import shutil
from pathlib import Path

import pytest

from extraction.store.metadata import read_metadata
from narrative_chains import ChainStore, Predictor, compare_runs
from narrative_chains.app.clinic import scores_of
from narrative_chains.app.workspace import Workspace


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).with_name("format_3"), tmp_path / "stored")


def test_a_book_opens_whole(stored):
    story = ChainStore(stored / "chains").story("letter")
    cast = {character.name: character for character in story.characters}
    [quote] = story.quotes
    assert (quote.speaker, quote.addressees) == (cast["Anna"].entity, (cast["Tom"].entity,))
    assert (quote.turn, quote.words) == (0, 5)
    assert 0.5 < quote.confidence <= 1
    assert all(0 < mention.confidence <= 1 for mention in story.mentions)
    assert [(one.gender, one.is_narrator) for one in (cast["Anna"], cast["Tom"])] == [
        ("female", False),
        ("male", False),
    ]
    assert [story.text[one.start : one.end].split()[0] for one in story.sections] == ["Anna", "Tom"]
    assert read_metadata(stored / "chains")["year"] == {"letter": "1850"}


def test_a_run_is_listed_and_predicts(stored):
    assert len(compare_runs(stored)) == 1
    gap = "(A, steal, B) (A, flee, B) (A, hide, B) (A, _, B) (A, catch, B) (A, arrest, B)"
    assert Predictor(stored / "run").fill(gap, choices=["kiss", "chase", "swim"])[0].verb == "chase"


def test_a_workspace_has_its_patients_scores(stored):
    workspace = Workspace(stored / "workspace")
    with workspace.opened():
        [score] = scores_of(workspace, patient=1)
    assert (score.patient, score.date) == ("P01", "2026-03-01")
    assert [concept.code for concept in score.concepts] == ["AC", "AB"]
