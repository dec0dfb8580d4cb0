"""Models and evaluators from outside the package, and models from the hub."""

import hashlib
import json
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from narrative_chains import InputError, Predictor, TrainedModel, evaluate, train
from narrative_chains.training.folder import RunFolder

MANUAL = Path(__file__).parents[2] / "docs/extending.md"
CHAIN = "(A, steal, B) (A, _, B)"


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """The manual's files, in a folder of the user's."""
    blocks = re.findall(r"`(mine/\S+)`:\n\n```\w+\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(blocks) == 4
    for name, content in blocks:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path / "mine"


@pytest.fixture
def settings(scripted_store):
    return "lang=en", f"data.path={scripted_store}", "logger=csv"


@pytest.mark.slow
def test_the_manuals_model_and_evaluator_work_from_the_command_line(mine, settings, command, cli):
    also = "+evaluator@also.mine=surprise"
    command("train", "model=recency", *settings, also, "run_dir=run", "--config-dir", "mine")
    command("evaluate", "run=run", "evaluator=surprise", "out=out", "-cd", "mine")
    trained, evaluated = (RunFolder(Path(name)).metrics() for name in ("run", "out"))
    assert trained["mine/surprise"] == evaluated["surprise"] > 0
    command("train", "--config-path", "run", "run_dir=again", "--config-dir=mine")
    assert RunFolder(Path("again")).metrics()["mcnc/accuracy"] == trained["mcnc/accuracy"]
    # Only a new process has not imported the class.
    result = cli("predict", "run", CHAIN, "--config-dir", "mine", "--json")
    assert json.loads(result.stdout)[0]["verb"] == "steal"


def test_a_class_is_known_by_its_module_which_a_file_cannot_have_imported(mine, settings):
    source = (mine / "recency.py").read_text().replace("Recency", "Frequency")
    (mine / "namesake.py").write_text(source)
    (mine / "model/namesake.yaml").write_text("_target_: namesake.Frequency\nneeds_embeddings: no")
    run = train("model=namesake", *settings, "run_dir=run", "--config-dir=mine")
    assert type(TrainedModel.load(run).model).__module__ == "namesake"

    (mine / "unasked.py").write_text("raise RuntimeError('a stored model ran this')")
    config = run / "model/config.json"
    config.write_text(config.read_text().replace("namesake.", "unasked."))
    with pytest.raises(InputError, match=r"unasked\.Frequency.*--config-dir"):
        Predictor(run)

    (mine / "model/namesake.yaml").rename(mine / "model/frequency.yaml")
    with pytest.raises(InputError, match="name of one of our options"):
        train("model=frequency", *settings, "--config-dir=mine")


def test_entry_points_need_no_config(mine, settings, monkeypatch):
    (mine / "installed.py").write_text(
        "".join((mine / f"{name}.py").read_text() for name in ("recency", "surprise"))
    )
    (info := mine / "installed-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: installed\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[narrative_chains.models]\nlatest = installed:Recency\n"
        "[narrative_chains.evaluators]\nwonder = installed:Surprise\n"
    )
    monkeypatch.syspath_prepend(mine)
    run = train("model=latest", "model.bonus=9", *settings, "run_dir=run")
    assert Predictor(run).fill(CHAIN)[0].probability > 0.99
    assert evaluate(f"run={run}", "evaluator=wonder", "evaluator.events=5")["surprise"] > 5


@pytest.fixture
def hub(small_run, tmp_path, monkeypatch):
    """A hub on loopback, where lab/scripts is a run's model folder. Returns what it was asked."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            file = small_run / "model" / self.path.rpartition("/")[2]
            content = file.read_bytes() if self.path.startswith("/lab/scripts/") else b""
            self.send_response(200 if content else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("X-Error-Code", "" if content else "RepoNotFound")
            self.send_header("ETag", f'"{hashlib.sha1(content).hexdigest()}"')
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    template = address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", address)
    monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.chdir(tmp_path)
    yield asked
    server.shutdown()


def test_a_model_is_taken_from_the_hub_by_its_name(hub, small_run):
    Path("runs").mkdir()
    with pytest.raises(InputError, match="holds no trained model"):
        Predictor("runs/mistyped")
    assert not hub
    assert Predictor("lab/scripts").fill(CHAIN) == Predictor(small_run).fill(CHAIN)
    metrics = evaluate("run=lab/scripts@main")
    assert metrics["mcnc/accuracy"] == RunFolder(small_run).metrics()["mcnc/accuracy"]
    with pytest.raises(InputError, match="Asking the hub gave"):
        Predictor("lab/nothing")
