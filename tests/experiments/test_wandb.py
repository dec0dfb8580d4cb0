import json
import struct

from wandb.proto.wandb_internal_pb2 import Record

from narrative_chains.training.folder import RunFolder, best_epoch
from narrative_chains.training.tracking import Wandb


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
    found = list(records(path))
    run = next(record.run for record in found if record.HasField("run"))
    name = folder.config()["name"]
    assert run.display_name == f"{name[:85]}...{name[-40:]}"  # too long for W&B
    assert values(run.config.update)["name"] == name
    assert values(run.config.update)["model"] == folder.config()["model"]

    rows = [values(record.history.item) for record in found if record.HasField("history")]
    losses = [row["train/loss"] for row in rows if "train/loss" in row]
    assert losses == [row["train/loss"] for row in folder.history()]
    assert {key.partition(".")[0] for key in rows[-1]} >= {"examples", "curves"}

    summary = {}
    for record in found:
        summary |= values(record.summary.update)
    assert summary["mcnc/accuracy"] == folder.metrics()["mcnc/accuracy"]
    assert summary["epoch"] == best_epoch(folder.history())["epoch"]
    assert [record.exit.exit_code for record in found if record.HasField("exit")] == [0]


def test_a_long_name_is_cut_to_wandbs_limit_and_keeps_its_seed(tmp_path):
    name = "english_best_" + "width-64_" * 20 + "seed-2"
    with Wandb("offline").track(RunFolder(tmp_path), {"name": name, "group": None}):
        pass
    (path,) = tmp_path.glob("wandb/offline-run-*/*.wandb")
    shown = next(record.run for record in records(path) if record.HasField("run")).display_name
    assert len(shown) == 128 and shown.startswith("english_best") and shown.endswith("seed-2")
