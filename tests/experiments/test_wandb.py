import json
import shutil
import struct

import pytest
from wandb.proto.wandb_internal_pb2 import Record

from narrative_chains.training.folder import RunFolder, best_epoch
from narrative_chains.training.tracking import VARIANT, Wandb
from narrative_chains.training.workspace import sweep_workspace


def records(path):
    """A .wandb file is a LevelDB log of protocol buffers, in blocks of 32 KiB after a header."""
    content, position, pending = path.read_bytes(), 7, b""
    while position + 7 <= len(content):
        if (room := -position % 32768) and room < 7:
            position += room
        _, length, kind = struct.unpack_from("<IHB", content, position)
        pending += content[position + 7 : position + 7 + length]
        position += 7 + length
        if kind in (1, 4):  # whole, or the last part
            yield Record.FromString(pending)
            pending = b""


def values(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def test_the_offline_run_holds_what_is_needed_to_compare(small_run):
    folder = RunFolder(small_run)
    (path,) = small_run.glob("wandb/offline-run-*/*.wandb")
    logged = list(records(path))
    run = next(record.run for record in logged if record.HasField("run"))
    name = folder.config()["name"]
    assert run.display_name == f"{name[:85]}...{name[-40:]}"  # too long for W&B
    assert values(run.config.update)["name"] == name
    assert values(run.config.update)["model"] == folder.config()["model"]

    rows = [values(record.history.item) for record in logged if record.HasField("history")]
    losses = [row["train/loss"] for row in rows if "train/loss" in row]
    assert losses == [row["train/loss"] for row in folder.history()]
    assert {key.partition(".")[0] for key in rows[-1]} >= {"examples", "curves"}

    summary = {}
    for record in logged:
        summary |= values(record.summary.update)
    assert summary["mcnc/accuracy"] == folder.metrics()["mcnc/accuracy"]
    assert summary["epoch"] == best_epoch(folder.history())["epoch"]
    assert [record.exit.exit_code for record in logged if record.HasField("exit")] == [0]


@pytest.mark.parametrize("is_asked", [False, True])
def test_the_model_is_sent_only_on_request(small_run, tmp_path, monkeypatch, is_asked):
    monkeypatch.setenv("WANDB_DATA_DIR", str(tmp_path / "staged"))
    monkeypatch.setattr("wandb.Run.offline", False)
    shutil.copytree(small_run / "model", tmp_path / "model")
    logger = Wandb("offline", upload_model=True) if is_asked else Wandb("offline")
    with logger.track(RunFolder(tmp_path), {"name": "run", "group": None}) as tracker:
        tracker.results({}, [], None)
    (path,) = tmp_path.glob("wandb/offline-run-*/*.wandb")
    assert any(record.artifact.type == "model" for record in records(path)) == is_asked


def test_the_project_is_the_environments_and_names_fit_wandbs_limits(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("WANDB_PROJECT", "tales")
    name = "english_best_" + "width-64_" * 20 + "seed-2"
    with Wandb("offline", tags=(name,)).track(RunFolder(tmp_path), {"name": name, "group": name}):
        pass
    (path,) = tmp_path.glob("wandb/offline-run-*/*.wandb")
    run = next(record.run for record in records(path) if record.HasField("run"))
    assert run.project == "tales" and "resume" not in capfd.readouterr().err
    for text, limit in ((run.display_name, 128), (run.run_group, 128), (run.tags[0], 64)):
        assert len(text) == limit and text.startswith("english_best") and text.endswith("seed-2")


def test_the_workspace_shows_only_what_runs_log(small_run):
    folder = RunFolder(small_run)
    workspace = sweep_workspace("team", "tales", "losses_1a2b3c")
    bars, curves = (section.panels for section in workspace.sections)
    summary = folder.metrics() | folder.history()[-1]
    assert all(key in summary for panel in bars for key in panel.metrics)
    assert all(key in folder.history()[0] for panel in curves for key in (panel.x, *panel.y))
    sent = workspace._to_model().model_dump_json()
    assert "losses_1a2b3c" in sent and VARIANT in sent


def test_the_workspace_needs_a_login(command, tmp_path, monkeypatch):
    monkeypatch.delenv("WANDB_API_KEY", raising=False)
    monkeypatch.setenv("NETRC", str(tmp_path / "none"))
    result = command("wandb-workspace", check=False)
    assert result.returncode == 1 and "wandb login" in result.stderr
