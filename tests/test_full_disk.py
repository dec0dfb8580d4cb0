"""A limit on the size of files stands in for a full disk: writes fail in the same places."""

import json

import numpy as np
import pytest

from extraction.cache import Cache
from extraction.parsing.pipelines import load_pipeline
from narrative_chains import ChainStore, InputError, StoryIndex, StoryVectors

resource = pytest.importorskip("resource", reason="Windows has no limit on the size of files")

pytestmark = pytest.mark.slow

STORY = "Anna found a letter. She opened it, read it twice and burned it. Then she left the house. "


@pytest.fixture
def fails_then_works(cli, tmp_path):
    def run(*command, room):
        def fill():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
        failed = cli(*command, cwd=tmp_path, preexec_fn=fill, check=False)
        assert failed.returncode == 1 and "Traceback" not in failed.stderr, failed.stderr
        assert "no room" in failed.stderr
        assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before
        assert not list(tmp_path.rglob(".partial-*"))
        return cli(*command, cwd=tmp_path)

    (tmp_path / "story.txt").write_text(STORY)
    return run


def test_extract(fails_then_works, tmp_path):
    load_pipeline("en_core_web_md")  # fetched while there is room
    fails_then_works("extract", "story.txt", "--lang", "en", "--out", "chains", room=2000)
    assert ChainStore(tmp_path / "chains").story("story").chains[0].name == "Anna"


def test_train(fails_then_works, small_settings, small_run, tmp_path):
    fails_then_works("train", *small_settings, "logger=csv", "run_dir=run", room=50_000)
    metrics, undisturbed = (
        json.loads((run / "metrics.json").read_text()) for run in (tmp_path / "run", small_run)
    )
    assert metrics["mcnc/accuracy"] == undisturbed["mcnc/accuracy"]


def test_embed_keeps_the_old_file(fails_then_works, tmp_path):
    expected = StoryVectors("en", cache=True).embed([STORY], "plot")
    np.save(tmp_path / "v.npy", np.ones(3))
    options = "--lang", "en", "--aspect", "plot", "--out", "v.npy", "--force"
    fails_then_works("embed", "story.txt", *options, room=2000)
    assert np.allclose(np.load(tmp_path / "v.npy"), expected, atol=1e-3)


def test_search_keeps_what_was_indexed(fails_then_works, tmp_path):
    StoryIndex(tmp_path / "index", "en").update(tmp_path / "story.txt")
    (tmp_path / "storm.txt").write_text("A storm wrecked the ship, and the crew swam to the shore.")
    options = "--in", "story.txt", "--in", "storm.txt", "--index", "index", "--lang", "en"
    result = fails_then_works("search", "story.txt", *options, room=2000)
    assert "2 stories, 1 newly indexed" in result.stderr


def test_the_cache_keeps_its_results(tmp_path):
    cache = Cache(tmp_path / "results.sqlite")
    cache.put([("first", b"paid for")])
    cache._table.execute("PRAGMA max_page_count = 4")
    with pytest.raises(InputError, match="no room"):
        cache.put([("second", bytes(100_000))])
    assert Cache(tmp_path / "results.sqlite").get("first") == b"paid for"
