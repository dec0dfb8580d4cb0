import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from narrative_chains import InputError, __version__, evaluate, train
from narrative_chains.data.source import ChainSource
from narrative_chains.evaluation.held_out import held_out
from narrative_chains.experiments.overrides import compose
from narrative_chains.experiments.plan import CONF, slug
from narrative_chains.models.trained import TrainedModel
from narrative_chains.training.folder import RunFolder, essential

EXPERIMENTS = sorted(
    path.relative_to(CONF / "experiment").with_suffix("").as_posix()
    for path in (CONF / "experiment").rglob("*.yaml")
)


def contents(folder):
    return {
        path: path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and "wandb" not in path.parts
    }


def test_a_run_learns_and_records_itself(small_run):
    folder = RunFolder(small_run)
    metrics, config = folder.metrics(), folder.config()
    assert metrics["mcnc/accuracy"] > 80 > 40 > metrics["mcnc/frame_baseline"]
    assert [row["epoch"] for row in folder.history()] == list(
        range(1, config["trainer"]["max_epochs"] + 1)
    )
    assert metrics["embeddings"] == config["choices"]["embeddings"] == "bpemb_novels"
    assert "bpemb_novels" in config["name"] and config["embeddings"]["_target_"].endswith("novels")
    page = folder.report.read_text(encoding="utf-8")
    model = json.loads((small_run / "model/config.json").read_text(encoding="utf-8"))
    assert config["provenance"] == model["provenance"] == {"narrative-chains": __version__}
    assert f"narrative-chains {__version__}." in page
    assert f"{metrics['mcnc/accuracy']:.1f}" in page and 'src="data:image/svg' in page
    assert "The answer stands in the context" in page and "story-" in page
    card = (small_run / "model/README.md").read_text(encoding="utf-8")
    assert f"| {metrics['mcnc/accuracy']:.1f} (" in card and str(small_run.parents[1]) not in card
    assert not re.search(r'(src|href)="(?!data:)', page)


def test_a_moved_run_evaluates_to_its_own_figures(small_run, tmp_path):
    moved = shutil.copytree(small_run / "model", tmp_path / "Läufe (alt)" / "model").parent
    metrics = evaluate(f"run={moved}", "evaluator.max_questions=151", f"out={tmp_path / 'out'}")
    assert metrics.items() <= RunFolder(small_run).metrics().items()
    settings = "data.split=all", "evaluator.protocols=[]", "evaluator.open_vocabulary_questions=0"
    whole = evaluate(f"run={moved}", *settings, f"out={tmp_path / 'all'}")
    assert (whole["mcnc/questions"], whole["data/left_out_as_trained_on"]) == (12 * 14, 48)


def test_the_headline_model_has_no_classification_layer(small_run):
    model = TrainedModel.load(small_run).model
    trainable = {name.partition(".")[0] for name, _ in model.named_parameters()}
    assert "cosine_output" in trainable and not trainable & {"bias", "verb_out", "offsets"}
    weights = RunFolder(small_run).config()["loss"]
    assert [term for term, weight in weights.items() if weight] == ["cosine_margin", "margin"]


@pytest.mark.parametrize("format_version", [1, 2])
def test_training_texts_are_left_out_under_any_name(
    command, small_run, write_store, scripted_stories, tmp_path, format_version
):
    model = shutil.copytree(small_run / "model", tmp_path / "model")
    if format_version == 1:
        (model / "training_texts.parquet").unlink()
        config = json.loads((model / "config.json").read_bytes())
        (model / "config.json").write_text(json.dumps(config | {"format_version": 1}))
    renamed = [replace(story, doc_id=f"copy of {story.doc_id}") for story in scripted_stories]
    settings = f"data.path={write_store(tmp_path / 'copies', renamed)}", "data.split=all"
    result = command("evaluate", f"run={model}", *settings, f"out={tmp_path / 'out'}")
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "48 document(s) are left out" in result.stderr and "48 document(s) are left" in page
    assert RunFolder(tmp_path / "out").metrics()["mcnc/groups"] == 12


@pytest.mark.parametrize("lang", ["de", "en"])
def test_a_starter_model_knows_its_training_texts(lang):
    trained = TrainedModel.load(lang, with_baselines=False)
    source = ChainSource.open(None, lang)
    assert source.is_known_as(trained.data_fingerprint) and len(trained.training_texts) > 500
    assert held_out(trained, source, "test").left_out == 0
    with pytest.raises(InputError, match="trained on all"):
        held_out(trained, source, "train")


def test_a_run_is_repeated_from_its_saved_config(command, small_settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    more = "debug=quick", "logger=csv", "loss=sum", "+trainer.gradient_clip_val=1", "seed=3"
    first = RunFolder(train(*small_settings, *more, "run_dir=first"))
    command("train", "--config-path", "first", "--config-name", "config")
    [again] = map(RunFolder, (tmp_path / "runs").iterdir())
    assert essential(again.config()) == essential(first.config())
    assert again.config()["logger"]["mode"] == "disabled"
    assert again.metrics() == first.metrics()

    command("train", f"--config-path={first.path}", "seed=4", "loss=cosine", "run_dir=other")
    other = RunFolder(tmp_path / "other").config()
    assert (other["seed"], other["choices"]["loss"], other["model"]["width"]) == (4, "cosine", 32)


def test_a_run_of_format_1_is_repeated_too(command):
    stored = Path(__file__).parents[1] / "format_1/run"
    shown = yaml.safe_load(command("train", "--config-path", stored, "--cfg", "job").stdout)
    assert shown["model"]["width"] == RunFolder(stored).config()["model"]["width"]


def test_a_finished_run_is_never_overwritten(small_run, small_settings):
    before = contents(small_run)
    assert train(*small_settings, f"run_dir={small_run}") == small_run
    with pytest.raises(InputError, match="seed was 0, now 1"):
        train(*small_settings, f"run_dir={small_run}", "seed=1")
    with pytest.raises(InputError, match="gradient_clip_val was not set, now 1"):
        train(*small_settings, f"run_dir={small_run}", "+trainer.gradient_clip_val=1")
    with pytest.raises(InputError, match="never overwritten"):
        evaluate(f"run={small_run}", f"out={small_run}")
    with pytest.raises(InputError, match="is not a run"):
        train(*small_settings, f"run_dir={small_run / 'model'}")
    assert contents(small_run) == before


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("data.path=nowhere", "nowhere does not exist"),
        ("lang=fr", 'unknown language "fr"'),
        ("lang=de", 'holds "en" chains'),
        ("trainer.max_epoch=3", "Did you mean trainer.max_epochs"),
        ("loss=cosinus", "Choose from: contrastive, cosine, cosine_margin, cross_entropy"),
        ("experiment=german", "paper/table2_bpemb"),
        ("+model.widht=3", "model.widht is not a setting"),
        ("model.dropout=high", "model.dropout is 'high'"),
        ("model.dropout=2", "from 0 to 1"),
        ("model.window=6", "odd number"),
        ("model.heads=5", "multiple of model.heads"),
        ("trainer.max_epochs=0", "from 1 up"),
        ("trainer.precision=half", "trainer settings"),
        ("trainer.max_epochs=2.5", "whole number"),
        ("data.min_count=-1", "from 0 up"),
        ("parallel=many", "'gpus'"),
        ("seed=first", "whole number"),
        ("logger.mode=of", "logger.mode is 'of'"),
        ("data.min_chain_length=50", "no training chain has 50"),
        ("evaluator.min_chain_length=50", "no chain in the dev split"),
        ("embeddings.path=nowhere", "Check embeddings.path"),
        ("experiment=paper/table3_bpemb", "Download https://bpemb"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(small_settings, tmp_path, mistake, message):
    settings = [s for s in small_settings if s.partition("=")[0] != mistake.partition("=")[0]]
    with pytest.raises(InputError, match=message):
        train(*settings, mistake, f"run_dir={tmp_path / 'run'}")
    assert not list(tmp_path.iterdir())


def test_a_loss_that_is_no_number_fails_the_run(small_settings, tmp_path):
    with pytest.raises(InputError, match=r"NaN.*Lower optimizer\.learning_rate"):
        train(*small_settings, "optimizer.learning_rate=1e30", "logger=csv", f"run_dir={tmp_path}")
    assert RunFolder(tmp_path).status == "failed"


def test_early_stopping_waits_for_the_peak_rate(small_settings, tmp_path):
    stalled = (
        "optimizer.learning_rate=0",
        "optimizer.patience=2",
        "optimizer.warmup=0.3",
        "debug=quick",
    )
    folder = train(
        *small_settings, *stalled, "trainer.max_epochs=10", "logger=csv", f"run_dir={tmp_path}"
    )
    assert len(RunFolder(folder).history()) == 5


def test_a_long_epoch_shows_plain_lines_in_a_log(small_settings, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("extraction.progress._SECONDS_BEFORE_FIRST_LINE", 1e-6)
    train(*small_settings, "debug=quick", "logger=csv", f"run_dir={tmp_path}")
    printed = capsys.readouterr().err
    assert "Training epoch 1: 25% after" in printed and "\r" not in printed


def test_gradients_can_be_clipped_under_bfloat16(small_settings, tmp_path):
    settings = "+trainer.gradient_clip_val=1", "trainer.precision=bf16-mixed", "logger=csv"
    folder = train(*small_settings, *settings, "debug=quick", f"run_dir={tmp_path}")
    assert RunFolder(folder).status == "finished"


@pytest.mark.parametrize("typed", ["data.path=a${x}", "data.path='a${x}'"])
def test_a_path_that_looks_like_an_interpolation_is_a_path(typed):
    assert compose("train", [typed])[0].data.path == "a${x}"
    assert compose("train", ["data.path=chains/${lang}"])[0].data.path == "chains/de"


def test_windows_allows_every_name():
    assert slug(['a:b*c?"d"', "<e>|f\\g/h"]) == "a-b-c-d-_-e-f-g-h"
    assert slug(["nul.txt"]) == "nul-txt"


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_experiment_composes_and_debug_only_shrinks_it(name):
    whole, quick = (
        compose("train", [f"experiment={name}", *more])[0] for more in ([], ["debug=quick"])
    )
    changed = {key for key in whole if whole[key] != quick[key]}
    assert {"trainer"} <= changed <= {"data", "trainer", "evaluator"}
    assert bool(whole.published) == name.startswith("paper/") != whole.substitute_embeddings


@pytest.mark.slow
@pytest.mark.parametrize(
    "choice",
    [
        "experiment=english_best",
        "experiment=english_t5",
        "experiment=paper/table3_full",
        "experiment=paper/table4_t5_surface_forms",
        "experiment=paper/table4_event_composition",
        "experiment=paper/min_length_3",
        "model=pmi",
    ],
)
def test_every_kind_of_model_trains_with_the_same_keys(choice, scripted_store, small_run, tmp_path):
    common = (
        "lang=en",
        f"data.path={scripted_store}",
        "embeddings=bpemb_novels",
        "debug=quick",
        "logger=csv",
        "evaluator.max_questions=20",
    )
    if "paper" in choice and "composition" not in choice:
        common += ("model.layers=1", "model.width=16", "model.feed_forward=16")
    metrics = RunFolder(train(choice, *common, f"run_dir={tmp_path}")).metrics()
    assert list(metrics) == list(RunFolder(small_run).metrics())
    assert (metrics["mcnc_event/accuracy"] is not None) == ("t5" in choice)
    assert sys.float_info.min / 2 > 0  # the caller's arithmetic is as it was


@pytest.mark.slow
def test_a_killed_run_goes_on_to_the_same_result(start, small_settings, tmp_path):
    short = "trainer.max_epochs=8", "trainer.limit_train_batches=20", "optimizer.patience=9"
    settings = [*small_settings, *short, "logger=csv"]
    killed = RunFolder(tmp_path / "killed")
    for epoch, stop in ((2, subprocess.Popen.terminate), (5, subprocess.Popen.kill)):
        process = start(*settings, "run_dir=killed")
        next(line for line in process.stdout if line.startswith(f"Epoch {epoch} of"))
        stop(process)
        assert process.wait() != 0
        assert killed.status == "unfinished"

    with pytest.raises(InputError, match=r"trainer\.max_epochs was 8, now 9"):
        train(*settings, "trainer.max_epochs=9", f"run_dir={killed.path}")
    last = killed.checkpoints / "last.ckpt"
    whole = last.read_bytes()
    last.write_bytes(whole[:20_000] + bytes(100) + whole[20_100:])
    with pytest.raises(InputError, match=r"last\.ckpt is damaged"):
        train(*settings, f"run_dir={killed.path}")
    last.write_bytes(whole)

    first_seconds = killed.history()[0]["train/seconds"]
    train(*settings, f"run_dir={killed.path}")
    assert killed.history()[0]["train/seconds"] == first_seconds
    unbroken = RunFolder(train(*settings, f"run_dir={tmp_path / 'unbroken'}"))
    assert killed.metrics() == unbroken.metrics()
    assert [row["train/loss"] for row in killed.history()] == [
        row["train/loss"] for row in unbroken.history()
    ]


@pytest.mark.slow
def test_the_default_experiment_needs_no_data_no_login_and_no_spacy(run, tmp_path):
    (tmp_path / "spacy.py").write_text("raise RuntimeError('training must not import spaCy')")
    environment = {k: v for k, v in os.environ.items() if not k.startswith("WANDB")}
    environment |= {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]),
        "NETRC": str(tmp_path / "none"),
        "WANDB_CONFIG_DIR": str(tmp_path),
    }
    output = run("experiment=german_bpemb", "debug=quick", env=environment)
    (folder,) = (tmp_path / "runs").iterdir()
    assert "this run uses embeddings=bpemb_novels" in output and f"Report: {folder}" in output
    assert len(list(folder.glob("wandb/offline-run-*"))) == 1
    assert yaml.safe_load((folder / "config.yaml").read_text())["data"]["path"] is None

    run(
        "run=de",
        "evaluator=mcnc",
        "evaluator.max_questions=500",
        "evaluator.protocols=[mcnc]",
        "out=out",
        script="evaluate.py",
        env=environment,
    )
    metrics = json.loads((tmp_path / "out/metrics.json").read_text())
    assert metrics["mcnc/accuracy"] > metrics["mcnc/strongest_baseline"] + 4


def test_the_command_ends_a_mistake_with_a_short_message(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = command("train", "experiment=german_bpemb", "data.path=Märchen (neu)", check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("error: Märchen (neu) does not exist")
    assert not list(tmp_path.iterdir())
