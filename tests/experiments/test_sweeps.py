import shlex
import signal
import socket
import time

import psutil
import pytest
import yaml

from narrative_chains import evaluate
from narrative_chains.training.folder import RunFolder

pytestmark = pytest.mark.slow

SHORT = "trainer.max_epochs=2", "trainer.limit_train_batches=10"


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
    assert best["dev/mcnc/questions"] == 6 * 14
    for key in ("mcnc/accuracy", "mcnc/raw_accuracy", "silhouette"):
        assert best[f"dev/{key}"] == pytest.approx(alone[key], abs=1e-6)


def test_a_sweep_on_two_ranks_in_which_a_job_fails(run, command, small_settings, tmp_path):
    arguments = "-m", *small_settings, *SHORT, "trainer=ddp_cpu"
    output = run(*arguments, "model.heads=3,4", status=1)
    failed, finished = sorted(runs_in(tmp_path / "runs"), key=lambda folder: folder.status)
    assert (failed.status, finished.status) == ("failed", "finished") and str(failed.path) in output
    assert output.count("Epoch 1 of 2") == 1
    assert_equals_one_process(finished, tmp_path / "out")
    assert failed.config()["group"] == finished.config()["group"] is not None
    assert len(list(finished.path.glob("wandb/offline-run-*"))) == 1
    again = run(*arguments, "model.heads=4")
    assert "already finished" in again and "Epoch" not in again

    table = command("runs", tmp_path / "runs").stdout.splitlines()
    assert "model.heads=4" in table[2] and "0, 1 failed" in table[3]
    page = (tmp_path / "runs/runs.html").read_text(encoding="utf-8")
    assert "model.heads=3 failed in" in page and "multiple of model.heads" in page
    assert page.count("<a href") == 1


def test_torchrun(run, small_settings, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = "--master-addr=127.0.0.1", f"--master-port={probe.getsockname()[1]}"
    launcher = "-m", "torch.distributed.run", "--nproc-per-node=2", *address
    run(*small_settings, *SHORT, "trainer=ddp_cpu", "logger=csv", launcher=launcher)
    (folder,) = runs_in(tmp_path / "runs")
    assert_equals_one_process(folder, tmp_path / "out")


def test_jobs_side_by_side_have_a_log_each(run, small_settings, tmp_path):
    sweep = "model.heads=3,4", "parallel=2"
    run("-m", *small_settings, "debug=quick", "logger=csv", *sweep, status=1)
    failed, finished = sorted(runs_in(tmp_path / "runs"), key=lambda folder: folder.status)
    assert "multiple of model.heads" in failed.failure()
    assert "Epoch 2 of 2" in (finished.path / "job.log").read_text(encoding="utf-8")
    name = finished.config()["name"]
    assert "heads-4" in name and len(name) > len(finished.path.name)


def test_submitit_launches_jobs_whose_commands_work_alone(run, command, scripted_store, tmp_path):
    run(
        "-m",
        "lang=en",
        f"data.path={scripted_store}",
        "model=bigram",
        "logger=csv",
        "hydra/launcher=submitit_local",
        f"run_dir={tmp_path / 'runs'}",
    )
    [folder] = runs_in(tmp_path / "runs")
    assert folder.metrics()["mcnc/accuracy"] == 100
    assert (
        "already finished" in command("train", *shlex.split(folder.config()["command"])[2:]).stderr
    )


def test_a_job_that_submitit_queues_again_goes_on(start, small_settings, tmp_path):
    settings = *small_settings, "trainer.max_epochs=30", "optimizer.patience=30", "logger=csv"
    sweep = start("-m", *settings, "trainer.limit_train_batches=5", "hydra/launcher=submitit_local")
    while not any(tmp_path.glob("runs/*/checkpoints/last.ckpt")):
        assert sweep.poll() is None
        time.sleep(0.05)
    _, *task_and_job = psutil.Process(sweep.pid).children(recursive=True)  # the first is "SLURM"
    for process in task_and_job:
        process.send_signal(signal.SIGUSR2)
    output = sweep.communicate(timeout=400)[0]
    assert sweep.returncode == 0, output
    assert "Going on from" in next(tmp_path.glob("runs/.submitit/*/*_0_log.err")).read_text()
    assert len(runs_in(tmp_path / "runs")[0].history()) == 30


def test_optuna_maximises_and_outlives_a_failed_job(run, scripted_store, tmp_path):
    search = "hydra/sweeper=optuna", "hydra/sweeper/sampler=grid", "model.window=3,4"
    search += ("hydra.sweeper.storage=sqlite:///trials.db",)
    output = run("-m", "lang=en", f"data.path={scripted_store}", "model=pmi", "logger=csv", *search)
    assert "Best parameters: {'model.window': 3}" in output and (tmp_path / "trials.db").exists()
    results = yaml.safe_load((tmp_path / "runs/optimization_results.yaml").read_text())
    assert results["best_params"] == {"model.window": 3} and results["best_value"] > 80
