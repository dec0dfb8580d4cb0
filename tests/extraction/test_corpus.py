import errno
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from extraction.errors import InputError
from extraction.extractor import Extractor
from extraction.files import write_json
from extraction.store import ChainStore
from extraction.store.corpus import extract_corpus
from extraction.store.folder import StoreFolder
from extraction.store.pools import open_pool

PROGRAMS = Path(sys.executable).parent


@contextmanager
def running(program, *arguments):
    process = subprocess.Popen([PROGRAMS / program, *map(str, arguments)])
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def await_first_shard(store, process):
    while not (store / "chains-00000.parquet").exists():
        assert process.poll() is None
        time.sleep(0.02)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, write_corpus):
    """Two shards."""
    return write_corpus(tmp_path_factory.mktemp("corpus") / "tales.jsonl", 700)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory, corpus):
    return extract_corpus(corpus, tmp_path_factory.mktemp("stores") / "whole", "en")


@pytest.mark.slow
def test_a_killed_run_with_workers_ends_as_an_undisturbed_one(corpus, undisturbed, tmp_path, cli):
    store = tmp_path / "store"
    command = "extract", corpus, "--lang", "en", "--out", store, "--workers", 2
    with running("narrative-chains", *command) as process:
        await_first_shard(store, process)
    with pytest.raises(InputError, match="extract"):
        ChainStore(store)
    finished = (store / "chains-00000.parquet").stat().st_mtime_ns

    assert "Going on after 1 finished" in cli(*command).stderr
    assert (store / "chains-00000.parquet").stat().st_mtime_ns == finished
    assert ChainStore(store).manifest == undisturbed.manifest
    assert list(ChainStore(store)) == list(undisturbed)


@pytest.mark.slow
def test_a_dask_cluster_that_loses_a_worker_gives_the_same_store(corpus, undisturbed, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, store = f"tcp://127.0.0.1:{port}", tmp_path / "store"
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    with ExitStack() as stack:
        stack.enter_context(running("dask", "scheduler", "--port", port, *local))
        worker = "worker", address, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path
        workers = [stack.enter_context(running("dask", *worker, *local)) for _ in range(2)]
        command = "extract", corpus, "--lang", "en", "--out", store, "--scheduler", address
        process = stack.enter_context(running("narrative-chains", *command))
        await_first_shard(store, process)
        workers[0].kill()
        assert process.wait(300) == 0
    assert list(ChainStore(store)) == list(undisturbed)


def test_bad_records_are_listed_and_every_document_is_accounted_for(stories, tmp_path):
    lines = [json.dumps({"id": "good", "text": stories["en"]}), "{broken", '{"text": null}']
    lines.append(json.dumps({"id": "quiet", "text": "Rain."}))
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    store = extract_corpus(tmp_path / "in.jsonl", tmp_path / "store", "en")
    assert [story.doc_id for story in store] == ["good", "quiet"]
    assert [(Path(s["file"]).name, s["line"]) for s in store.manifest["skipped"]] == [
        ("in.jsonl", 2),
        ("in.jsonl", 3),
    ]
    counts = store.manifest["counts"]
    assert (counts["documents"], counts["documents_with_chains"], counts["skipped"]) == (2, 1, 2)


def test_every_file_left_out_is_listed_but_not_system_litter(stories, tmp_path):
    (tales := tmp_path / "tales").mkdir()
    (tales / "...and they lived.txt").write_bytes(
        stories["en"].replace("Tom", "René").encode("cp1252")
    )
    for name in ("interview.wav", "Thumbs.db", ".DS_Store"):
        (tales / name).write_bytes(b"RIFF\0\0")
    store = extract_corpus(tales, tmp_path / "store", "en")
    assert "René" in store.story("...and they lived").text
    [skipped] = store.manifest["skipped"]
    assert Path(skipped["file"]).name == "interview.wav" and skipped["cause"]
    assert store.manifest["counts"]["skipped"] == 1


def test_other_input_never_overwrites_a_store_or_a_folder(write_corpus, tmp_path):
    first = list(extract_corpus(write_corpus(tmp_path / "a.jsonl", 1), tmp_path / "store", "en"))
    other = write_corpus(tmp_path / "b.jsonl", 2)
    with pytest.raises(InputError, match="differs in: input"):
        extract_corpus(other, tmp_path / "store", "en")
    with pytest.raises(InputError, match="is not a chain store"):
        extract_corpus(other, tmp_path, "en")
    assert list(ChainStore(tmp_path / "store")) == first


def test_a_second_run_is_refused_while_the_first_writes(write_corpus, tmp_path, monkeypatch):
    first, other = write_corpus(tmp_path / "a.jsonl", 1), write_corpus(tmp_path / "b.jsonl", 2)
    refusals = []

    def finish_after_rivals(*arguments):
        for corpus in (first, other):
            command = [PROGRAMS / "narrative-chains", "extract", corpus, "--lang", "en"]
            command += ["--out", tmp_path / "store"]
            refusals.append(subprocess.run(command, capture_output=True, text=True))
        finish(*arguments)

    finish = StoreFolder.finish
    monkeypatch.setattr(StoreFolder, "finish", finish_after_rivals)
    store = extract_corpus(first, tmp_path / "store", "en")
    assert [refusal.returncode for refusal in refusals] == [1, 1]
    assert all("another extract command is writing" in refusal.stderr for refusal in refusals)
    assert [story.doc_id for story in store] == ["d0"]
    assert {path.name for path in store.path.iterdir()} == {"manifest.json", "chains-00000.parquet"}


def test_no_two_documents_share_an_id(tmp_path, caplog):
    rows = [json.dumps({"id": name, "text": "Rain."}) for name in ("a", "a#2", "a", "a")]
    (tmp_path / "in.jsonl").write_text("\n".join(rows))
    for folder in ("first", "second"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "tale.txt").write_text(f"The {folder} rain.")
    paths = [tmp_path / name for name in ("in.jsonl", "first", "second")]
    store = extract_corpus(paths, tmp_path / "store", "en")
    assert [story.doc_id for story in store] == ["a", "a#2", "a#3", "a#4", "tale", "tale#2"]
    assert store.story("tale#2").text == "The second rain."
    assert "3 of the ids were taken" in caplog.text


@pytest.mark.parametrize("is_finished", [True, False])
def test_lost_and_damaged_shards_are_made_again(write_corpus, tmp_path, monkeypatch, is_finished):
    monkeypatch.setattr("extraction.store.corpus.BATCH_CHARACTERS", 1)
    monkeypatch.setattr("extraction.store.corpus.BATCHES_IN_A_SHARD", 2)
    corpus, folder = write_corpus(tmp_path / "a.jsonl", 7), tmp_path / "store"
    extract_corpus(corpus, folder, "en")
    whole = {path: path.read_bytes() for path in folder.iterdir()}
    lost, kept, damaged, last = sorted(folder.glob("*.parquet"))
    written_at = kept.stat().st_mtime_ns
    lost.unlink()
    last.unlink()
    damaged.write_bytes(whole[damaged][:500])
    if not is_finished:
        (folder / "manifest.json").rename(folder / ".unfinished.json")
    extract_corpus(corpus, folder, "en")
    assert {path: path.read_bytes() for path in folder.iterdir()} == whole
    assert kept.stat().st_mtime_ns == written_at


def test_a_run_that_another_overtakes_is_refused(write_corpus, tmp_path, monkeypatch):
    """Both find the folder empty, and one is done before the other has loaded its models."""

    def overtaken(*arguments):
        monkeypatch.undo()
        extract_corpus(write_corpus(tmp_path / "b.jsonl", 2), tmp_path / "store", "en")
        return StoreFolder.writing(*arguments)

    monkeypatch.setattr(StoreFolder, "writing", overtaken)
    with pytest.raises(InputError, match="differs in: input"):
        extract_corpus(write_corpus(tmp_path / "a.jsonl", 1), tmp_path / "store", "en")
    assert len(ChainStore(tmp_path / "store")) == 2


def fail_in_second_document(monkeypatch, error):
    def extract(self, document):
        if getattr(document, "id", None) == "d1":
            raise error
        return sound_extract(self, document)

    sound_extract = Extractor.extract
    monkeypatch.setattr(Extractor, "extract", extract)


def test_bad_input_is_skipped_with_its_cause(write_corpus, tmp_path, monkeypatch):
    fail_in_second_document(monkeypatch, InputError("it is too long."))
    store = extract_corpus(write_corpus(tmp_path / "a.jsonl", 3), tmp_path / "store", "en")
    assert [story.doc_id for story in store] == ["d0", "d2"]
    [skipped] = store.manifest["skipped"]
    assert (skipped["line"], skipped["cause"]) == (2, '"d1": it is too long.')


@pytest.mark.parametrize("error", [KeyError("bug"), ValueError("bug"), InputError("no room")])
def test_a_bug_or_a_full_disk_skips_nothing(write_corpus, tmp_path, monkeypatch, error):
    if isinstance(error, InputError):
        error.__cause__ = OSError(errno.ENOSPC, "No space left on device")
    fail_in_second_document(monkeypatch, error)
    with pytest.raises(type(error), match='happened in "d1"'):
        extract_corpus(write_corpus(tmp_path / "a.jsonl", 3), tmp_path / "store", "en")
    with pytest.raises(InputError, match="unfinished"):
        ChainStore(tmp_path / "store")


def test_the_manifest_has_settings_and_provenance(write_corpus, tmp_path, command):
    extract = "extract", write_corpus(tmp_path / "a.jsonl", 1), "--lang", "en"
    extract += "--out", tmp_path / "store"
    manifest = json.loads(command(*extract, "--events", "real", "--json").stdout)
    assert (manifest["settings"]["events"], manifest["settings"]["quality"]) == ("real", "fast")
    assert manifest["provenance"]["narrative-chains"] == command("--version").stdout.split()[1]
    assert "en_core_web_md" in str(manifest["provenance"])
    story = ChainStore(tmp_path / "store").story("d0")
    assert {event.real for event in story.events} == {True, False}
    assert all(event.real for chain in story.chains for event in story.events_of(chain))
    assert "differs in: settings (events)" in command(*extract, check=False).stderr


@pytest.fixture
def old_store(write_corpus, tmp_path):
    """A store of format 1, whose manifest names the input a.jsonl."""
    new = extract_corpus(write_corpus(tmp_path / "a.jsonl", 1), tmp_path / "new", "en")
    old = shutil.copytree(Path(__file__).parent.parent / "format_1" / "chains", tmp_path / "old")
    manifest = ChainStore(old).manifest | {"input_hash": new.manifest["input_hash"]}
    write_json(old / "manifest.json", manifest)
    return old


def test_a_finished_store_of_format_1_is_left_as_it_is(old_store, tmp_path, caplog):
    before = {path: path.read_bytes() for path in old_store.iterdir()}
    assert len(extract_corpus(tmp_path / "a.jsonl", old_store, "en", min_length=2)) == 2
    assert "earlier release" in caplog.text
    with pytest.raises(InputError, match=r"differs in: settings \(events\)"):
        extract_corpus(tmp_path / "a.jsonl", old_store, "en", min_length=2, events="real")
    assert {path: path.read_bytes() for path in old_store.iterdir()} == before


def test_a_store_of_an_earlier_format_is_never_added_to(old_store, write_corpus, tmp_path):
    with pytest.raises(InputError, match=r"input\. An earlier release.*another --out"):
        extract_corpus(write_corpus(tmp_path / "b.jsonl", 2), old_store, "en", min_length=2)
    (old_store / "chains-00000.parquet").unlink()
    with pytest.raises(InputError, match=r"damaged\. An earlier release.*another --out"):
        extract_corpus(tmp_path / "a.jsonl", old_store, "en", min_length=2)


def test_an_unfinished_store_of_format_1_is_begun_again(old_store, tmp_path, caplog):
    (old_store / "manifest.json").rename(old_store / ".unfinished.json")
    store = extract_corpus(tmp_path / "a.jsonl", old_store, "en", min_length=2)
    assert "Starting again" in caplog.text
    assert store.manifest["format_version"] == 3
    assert [(story.doc_id, bool(story.characters)) for story in store] == [("d0", True)]


def test_output_is_utf8_whatever_the_code_page(tmp_path, cli):
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Żółć ſ" in cli("export", tmp_path / "Żółć ſ", env=windows, check=False).stderr


def test_workers_need_not_see_the_cast_file(tmp_path, monkeypatch):
    def open_pool_elsewhere(*arguments):
        cast.unlink()
        return open_pool(*arguments)

    (tmp_path / "tale.txt").write_text("The miller slept. He snored.")
    (cast := tmp_path / "cast.csv").write_text("name,character\nmiller,Hans")
    monkeypatch.setattr("extraction.store.corpus.open_pool", open_pool_elsewhere)
    [story] = extract_corpus(tmp_path / "tale.txt", tmp_path / "store", "en", cast=cast, workers=2)
    assert [character.name for character in story.characters] == ["Hans"]


def test_a_cast_table_corrects_a_store(tmp_path, command):
    text = "The miller slept. He snored. The baker sang. Then the stranger came. He wept."
    (tmp_path / "tale.txt").write_text(text)
    rows = ["doc_id,name,character", "tale,miller,Hans", "tale,stranger,Hans", ",baker,Otto"]
    (cast := tmp_path / "cast.csv").write_text("\n".join([*rows, "tael,miller,Otto"]))
    extract = "extract", tmp_path / "tale.txt", "--lang", "en", "--out", tmp_path / "store"
    [warning] = [
        line for line in command(*extract, "--cast", cast).stderr.splitlines() if "not used" in line
    ]
    assert 'no document has the id "tael"' in warning
    events = json.loads(command("export", tmp_path / "store", "--table", "events", "--json").stdout)
    assert [event["subject"] for event in events] == ["Hans", "Hans", "Otto", "Hans", "Hans"]

    cast.write_text("\n".join(rows[:-1]))
    assert "differs in: settings (cast)" in command(*extract, "--cast", cast, check=False).stderr
    assert "is not a file" in command(*extract, "--cast", tmp_path / "none", check=False).stderr
