import json
import os
import socket
import statistics

import pytest

from narrative_chains import InputError, compare_runs, evaluate
from narrative_chains.experiments.launch import idle_gpus
from narrative_chains.training.folder import RunFolder

pytestmark = pytest.mark.slow


def runs_in(folder):
    return [
        RunFolder(path)
        for path in sorted(folder.iterdir())
        if path.is_dir() and path.name[0] != "."
    ]


def assert_equals_one_process(folder, out):
    alone = evaluate(
        f"run={folder.path}", "data.split=dev", "evaluator.max_questions=151", f"out={out}"
    )
    best = folder.history()[folder.metrics()["best_epoch"] - 1]
    assert best["dev/mcnc/questions"] == 151
    for key in ("mcnc/accuracy", "mcnc/raw_accuracy", "silhouette"):
        assert best[f"dev/{key}"] == pytest.approx(alone[key], abs=1e-6)


def test_a_sweep_of_jobs_on_two_ranks(run, small_settings, tmp_path):
    arguments = "-m", *small_settings, "trainer=ddp_cpu", "trainer.max_epochs=2", "seed=0,1"
    assert run(*arguments).count("Epoch 1 of 2") == 2
    first, second = runs_in(tmp_path / "runs")
    assert first.config()["name"] != second.config()["name"]
    assert_equals_one_process(first, tmp_path / "out")
    assert first.config()["group"] == second.config()["group"] is not None
    assert first.metrics() != second.metrics()
    assert [len(list(r.path.glob("wandb/offline-run-*"))) for r in (first, second)] == [1, 1]
    again = run(*arguments)
    assert again.count("already finished") == 2 and "Epoch" not in again


def test_torchrun(run, small_settings, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = "--master-addr=127.0.0.1", f"--master-port={probe.getsockname()[1]}"
    launcher = "-m", "torch.distributed.run", "--nproc-per-node=2", *address
    run(*small_settings, "trainer=ddp_cpu", "trainer.max_epochs=2", "logger=csv", launcher=launcher)
    (folder,) = runs_in(tmp_path / "runs")
    assert_equals_one_process(folder, tmp_path / "out")


@pytest.mark.parametrize("parallel", [1, 2])
def test_a_failed_job_is_marked_and_the_others_go_on(run, small_settings, tmp_path, parallel):
    output = run(
        "-m",
        *small_settings,
        "debug=quick",
        "logger=csv",
        "model.heads=3,4",
        f"parallel={parallel}",
        status=1,
    )
    failed, finished = sorted(runs_in(tmp_path / "runs"), key=lambda folder: folder.status)
    assert (failed.status, finished.status) == ("failed", "finished") and str(failed.path) in output
    assert "multiple of model.heads" in (failed.path / "failed.txt").read_text()
    name = finished.config()["name"]
    assert "heads-4" in name and len(name) > len(finished.path.name)


def test_submitit_launches_the_jobs(run, scripted_store, tmp_path):
    run(
        "-m",
        "lang=en",
        f"data.path={scripted_store}",
        "model=bigram",
        "logger=csv",
        "hydra/launcher=submitit_local",
    )
    assert runs_in(tmp_path / "runs")[0].metrics()["mcnc/accuracy"] == 100


def test_jobs_go_to_free_gpus_only(tmp_path, monkeypatch):
    """There is no GPU in CI, so a script stands in for nvidia-smi, and another for the job."""
    from narrative_chains.experiments import launch

    table = "0, GPU-a, 70000\n1, GPU-b, 3\n2, GPU-c, 3\n3, GPU-d, 3\n"
    (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\nprintf '{table}'\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0,1,2")
    assert idle_gpus() == {"GPU-a": False, "GPU-b": True, "GPU-c": True}
    monkeypatch.setattr(launch, "_COMMAND", ["sh", "-c", "echo $CUDA_VISIBLE_DEVICES; sleep 0.5"])
    jobs = [{"name": n, "run_dir": str(tmp_path / n), "trainer": {"devices": 1}} for n in "xyz"]
    assert launch.run_jobs(jobs, "gpus") == []
    assert [(tmp_path / n / "job.log").read_text() for n in "xy"] == ["GPU-b\n", "GPU-c\n"]
    with pytest.raises(InputError, match="3 GPU"):
        launch.run_jobs([jobs[0] | {"trainer": {"devices": 4}}], "gpus")


def test_runs_gives_mean_and_spread_over_seeds(cli, small_settings, tmp_path, monkeypatch):
    from narrative_chains import train

    monkeypatch.chdir(tmp_path)
    common = *small_settings, "debug=quick", "logger=csv"
    folders = [
        train(*common, f"loss={loss}", f"seed={seed}")
        for loss in ("cosine", "sum")
        for seed in (0, 1)
    ]
    rows = json.loads(cli("runs", "runs", "--json").stdout)
    assert [(row["label"], row["finished"]) for row in rows] == [
        ("loss=cosine", 2),
        ("loss=sum", 2),
    ]
    values = [RunFolder(folder).metrics()["mcnc/accuracy"] for folder in folders[:2]]
    assert rows[0]["mcnc/accuracy"] == {
        "mean": statistics.fmean(values),
        "std": statistics.stdev(values),
    }
    assert "loss=sum" in (tmp_path / "runs/runs.html").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="no run under"):
        compare_runs(tmp_path / "nowhere")


def test_a_run_without_an_experiment_is_known_by_its_model(small_run, scripted_store, tmp_path):
    from narrative_chains import train

    settings = "model=pmi", "lang=en", "logger=csv", "debug=quick"
    plain = train(*settings, f"data.path={scripted_store}", f"run_dir={tmp_path}")
    labels = {group.label for group in compare_runs([small_run, plain])}
    assert labels == {"experiment=english_bpemb", "model=pmi"}
