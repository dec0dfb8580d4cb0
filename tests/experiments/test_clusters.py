"""SLURM and GPUs. There are none in CI, so variables and a script stand in for them."""

import os
import shutil
import sys

import hydra
import pytest
from lightning.pytorch.plugins.environments import LightningEnvironment, SLURMEnvironment

from narrative_chains import InputError, train
from narrative_chains.experiments import launch
from narrative_chains.experiments.gpus import idle_gpus
from narrative_chains.experiments.plan import CONF
from narrative_chains.experiments.plugins import with_plugin_defaults
from narrative_chains.training.folder import RunFolder
from narrative_chains.training.trainer import make_trainer

MEMORY = "0, GPU-a1, 70000\n1, GPU-b2, 3\n2, GPU-c3, 3\n3, GPU-d4, [N/A]\n"
LISTING = """GPU 0: NVIDIA A100 (UUID: GPU-a1)
GPU 1: NVIDIA A100 (UUID: GPU-b2)
GPU 2: NVIDIA A100 (UUID: GPU-c3)
GPU 3: NVIDIA A100 (UUID: GPU-d4)
  MIG 3g.20gb     Device  0: (UUID: MIG-e5)
  MIG 3g.20gb     Device  1: (UUID: MIG-f6)
"""


@pytest.fixture
def nvidia_smi(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the stand-in for nvidia-smi is a shell script")
    script = tmp_path / "nvidia-smi"
    script.write_text(f"#!/bin/sh\n[ $1 = -L ] && printf '{LISTING}' || printf '{MEMORY}'\n")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture
def srun(monkeypatch):
    """Set what SLURM sets for the first of so many tasks."""
    monkeypatch.setattr(os, "environ", dict(os.environ))

    def start(tasks, nodes=1):
        os.environ.update(SLURM_NTASKS=str(tasks), SLURM_NNODES=str(nodes), SLURM_JOB_NAME="job")
        os.environ.update(SLURM_PROCID="0", SLURM_LOCALID="0", SLURM_NODEID="0")

    return start


@pytest.mark.parametrize(
    ("visible", "expected"),
    [
        ("0,1", {"GPU-a1": False, "GPU-b2": True}),
        ("GPU-c3, GPU-a", {"GPU-c3": True, "GPU-a1": False}),
        ("MIG-f6", {"MIG-f6": True}),
        ("3", {"MIG-e5": True, "MIG-f6": True}),
        ("1,-1,2", {"GPU-b2": True}),
        ("", {}),
    ],
)
def test_visible_devices_are_read_as_cuda_reads_them(nvidia_smi, monkeypatch, visible, expected):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert idle_gpus() == expected


def test_jobs_go_to_free_gpus_only(nvidia_smi, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0,1,2")
    monkeypatch.setattr(launch, "_COMMAND", ["sh", "-c", "echo $CUDA_VISIBLE_DEVICES; sleep 2"])
    jobs = [{"name": n, "run_dir": str(tmp_path / n), "trainer": {"devices": 1}} for n in "xyz"]
    assert launch.run_jobs(jobs, "gpus") == []
    assert [(tmp_path / n / "job.log").read_text() for n in "xy"] == ["GPU-b2\n", "GPU-c3\n"]
    with pytest.raises(InputError, match="3 GPU"):
        launch.run_jobs([jobs[0] | {"trainer": {"devices": 4}}], "gpus")


@pytest.mark.parametrize(("tasks", "devices", "nodes"), [(2, 1, 1), (3, 2, 1), (2, 1, 2)])
def test_slurm_tasks_must_match_the_devices(srun, tasks, devices, nodes):
    srun(tasks)
    with pytest.raises(InputError, match=f"--nodes={nodes} --ntasks-per-node={devices}"):
        make_trainer(None, accelerator="cpu", devices=devices, num_nodes=nodes)


@pytest.mark.parametrize(("tasks", "starter"), [(1, LightningEnvironment), (2, SLURMEnvironment)])
def test_a_lone_slurm_task_starts_the_other_ranks_itself(srun, tasks, starter):
    srun(tasks)
    trainer = make_trainer(None, accelerator="cpu", devices=2)
    assert type(trainer.strategy.cluster_environment) is starter and trainer.world_size == 2


def test_no_run_resumes_from_a_checkpoint_in_the_working_folder(
    srun, small_run, small_settings, tmp_path, monkeypatch
):
    shutil.copy(small_run / "checkpoints/last.ckpt", tmp_path / "hpc_ckpt_1.ckpt")
    monkeypatch.chdir(tmp_path)
    srun(1)
    run = RunFolder(train(*small_settings, "debug=quick", "logger=csv", "seed=1"))
    assert [row["epoch"] for row in run.history()] == [1, 2]
    assert run.history()[0]["train/loss"] != RunFolder(small_run).history()[0]["train/loss"]


@pytest.mark.parametrize(
    ("settings", "tasks", "gpus"),
    [
        ([], 1, 1),
        (["trainer=ddp", "trainer.devices=4"], 4, 4),
        (["trainer=ddp_cpu"], 2, None),
        (["hydra.launcher.gres=gpu:a100:1"], 1, None),
    ],
)
def test_submitit_asks_for_a_task_and_a_gpu_for_each_device(settings, tasks, gpus):
    overrides = with_plugin_defaults(["hydra/launcher=submitit_slurm", *settings])
    with hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        launcher = hydra.compose("train", overrides, return_hydra_config=True).hydra.launcher
    assert (launcher.tasks_per_node, launcher.gpus_per_node) == (tasks, gpus)
    assert launcher.timeout_min * launcher.max_num_timeout > 3 * 24 * 60
