import os
from pathlib import Path

import pytest

from extraction import files
from extraction.errors import InputError
from extraction.outputs import check_new_folder, check_output, check_outputs
from narrative_chains.report.page import write_page


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NARRATIVE_CHAINS_CACHE", str(tmp_path / "cache"))
    for name in ("query.txt", "story.html", "tales/a.txt", "run/metrics.json"):
        files.write_text(Path(name), '{"text": "<p>Once.</p>"}')
    for name in ("ours.html", "run/report.html", "run/runs.html"):
        write_page(Path(name), "base.html", title="Ours")
    Path("link.html").symlink_to("query.txt")
    Path("shortcut").symlink_to("tales")
    os.link("ours.html", "twin.html")


@pytest.mark.parametrize(
    ("path", "inputs", "cause"),
    [
        ("query.txt", ["query.txt"], "is an input"),
        ("tales/../query.txt", [None, "query.txt"], "is an input"),
        ("link.html", ["query.txt"], "is an input"),
        ("twin.html", ["ours.html"], "is an input"),
        ("shortcut/a.txt", ["tales"], "part of the input tales"),
        ("run/metrics.json", ["."], "part of the input"),
        ("run/report.html", ["run"], "part of the input run"),
        ("tales", [], "is a folder"),
        ("query.txt/page.html", [], "query.txt is a file"),
    ],
)
def test_what_not_even_force_replaces(path, inputs, cause):
    with pytest.raises(InputError, match=cause):
        check_output(path, inputs, force=True)


@pytest.mark.parametrize("name", ["story.html", "ours.html", "run/runs.html"])
def test_what_we_did_not_write_as_an_output_is_replaced_only_with_force(name):
    with pytest.raises(InputError, match="--force"):
        check_output(name, ["run"])
    check_output(name, ["run"], force=True)
    files.write_text(Path(name), "new")
    assert files.is_as_last_written(Path(name))


def test_only_the_bytes_last_written_are_replaced():
    out = Path("tales/new/a.csv")
    for content in ("first", "second", "second"):
        check_outputs([None, out], ["tales"])
        files.write_text(out, content)
    out.write_text("first")
    with pytest.raises(InputError, match="not as narrative-chains last wrote it"):
        check_output(out)
    with pytest.raises(InputError, match="named twice"):
        check_outputs(["new", "./new"])


def test_a_file_is_written_even_where_the_cache_cannot_be(monkeypatch):
    monkeypatch.setenv("NARRATIVE_CHAINS_CACHE", "query.txt")
    check_output("a.csv")
    files.write_text(Path("a.csv"), "new")
    assert Path("a.csv").read_text() == "new" and not files.is_as_last_written(Path("a.csv"))


@pytest.mark.parametrize(("path", "cause"), [("tales", "not empty"), ("query.txt", "is a file")])
def test_a_new_folder_takes_the_place_of_nothing(path, cause):
    with pytest.raises(InputError, match=cause):
        check_new_folder(Path(path))


def test_writing_follows_a_link_and_fills_an_empty_folder():
    files.write_text(Path("link.html"), "new")
    assert Path("link.html").is_symlink() and Path("query.txt").read_text() == "new"
    Path("empty").mkdir()
    with files.atomic(Path("empty")) as scratch:
        files.write_text(scratch / ("long" * 62), "new")
    assert len(list(Path("empty").iterdir())) == 1


def test_a_file_that_another_program_holds_is_kept(monkeypatch):
    def held(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    with pytest.raises(InputError, match="Close it in other programs"):
        files.write_text(Path("query.txt"), "new")
    assert "Once" in Path("query.txt").read_text() and not list(Path().glob(".partial-*"))
