"""`narrative-chains runs`, on copies of one real run whose settings and figures are changed."""

import base64
import json
import shutil
import statistics

import pytest

from narrative_chains import InputError, compare_runs, evaluate, train
from narrative_chains.evaluation.predictions import write_predictions
from narrative_chains.training.folder import MONITOR, RunFolder, as_yaml


@pytest.fixture
def add_run(small_run, tmp_path):
    def add(name, dev, seed=0, **sections):
        ignored = shutil.ignore_patterns("checkpoints", "model", "wandb")
        folder = RunFolder(shutil.copytree(small_run, tmp_path / name, ignore=ignored))
        config = folder.config() | {"seed": seed}
        for section, changes in sections.items():
            config[section] |= changes
        (folder.path / "config.yaml").write_text(as_yaml(config), encoding="utf-8")
        folder.finish(folder.metrics() | {MONITOR: dev, "mcnc/accuracy": 100 - dev})
        for file, accuracy in (("dev_predictions.jsonl", dev), ("predictions.jsonl", 100 - dev)):
            question = {"protocol": "mcnc", "group": "", "document": "", "scores": [1, 0]}
            lines = (question | {"id": n, "answer": int(n >= accuracy)} for n in range(100))
            write_predictions(folder.path / file, lines)

    return add


@pytest.fixture
def rows(command, tmp_path):
    return lambda: json.loads(command("runs", tmp_path, "--json").stdout)


def test_seeds_are_pooled_and_the_best_on_dev_leads(add_run, rows):
    add_run("narrow 0", 50.0)
    add_run("narrow 0 again", 50.0)
    add_run("narrow 1", 54.0, seed=1)
    add_run("wide", 60.0, model={"width": 64})
    wide, narrow = rows()
    assert [(row["label"], row["best"]) for row in (wide, narrow)] == [
        ("model.width=64", True),
        ("model.width=32", False),
    ]
    assert (narrow["finished"], len(narrow["repeats"])) == (2, 1)
    assert narrow[MONITOR] == {"mean": 52, "std": statistics.stdev([50, 54])}
    assert (narrow["dev_difference"]["mean"], narrow["difference"]["mean"]) == (-8, 8)
    assert narrow["dev_difference"]["low"] < -8 < narrow["dev_difference"]["high"] < 0


@pytest.mark.parametrize("lead", [0, 1])
def test_no_run_is_best_within_noise(add_run, rows, command, tmp_path, lead):
    add_run("narrow", 50.0)
    add_run("wide", 50.0 + lead, model={"width": 64})
    assert [(row["best"], row["tied"]) for row in rows()] == [(False, not lead)] * 2
    table = command("runs", tmp_path).stdout
    for text in (table, (tmp_path / "runs.html").read_text(encoding="utf-8")):
        assert "None is best" in text and "asked for BPEmb" in text
        assert ("exact tie" in text) == (not lead)


def test_a_copy_of_the_chains_shares_their_table(add_run, small_run, tmp_path):
    content = RunFolder(small_run).config()["data"]["fingerprint"].partition("-")[2]
    add_run("here", 50.0)
    add_run("there", 54.0, seed=1, data={"path": "/copy", "fingerprint": f"elsewhere-{content}"})
    [group] = compare_runs(tmp_path)
    assert len(group.runs) == 2


def test_runs_that_cannot_be_compared_are_set_apart(add_run, tmp_path):
    published = {"embeddings": "bpemb"}
    add_run("usual", 60.0, choices=published)
    add_run("other questions", 70.0, choices=published, evaluator={"min_chain_length": 5})
    add_run("other chains", 80.0, choices=published, data={"fingerprint": "0123456789"})
    add_run("substituted", 50.0)
    groups = compare_runs(tmp_path)
    assert len({group.section for group in groups}) == 4
    assert not any(group.is_best for group in groups)
    assert "evaluator.min_chain_length=5" in groups[1].section
    assert "bpemb_novels in place of BPEmb" in groups[3].section


def test_evaluations_are_listed_too(add_run, small_run, rows, tmp_path):
    add_run("run", 50.0)
    metrics = evaluate(f"run={small_run}", "evaluator.max_questions=20", f"out={tmp_path}/out")
    run, evaluation = rows()
    assert (run["section"], evaluation["section"]) == ("Runs", "Evaluations")
    assert evaluation["mcnc/accuracy"]["mean"] == metrics["mcnc/accuracy"]


def test_an_evaluation_that_was_changed_is_replaced_only_with_force(small_run, tmp_path):
    settings = f"run={small_run}", "evaluator.max_questions=20", f"out={tmp_path}/out"
    assert evaluate(*settings) == (metrics := evaluate(*settings))
    (tmp_path / "out/metrics.json").write_text("mine")
    with pytest.raises(InputError, match="force=true"):
        evaluate(*settings)
    assert evaluate(*settings, "force=true") == metrics


def test_a_run_without_an_experiment_is_known_by_its_model(small_run, scripted_store, tmp_path):
    settings = "model=pmi", "lang=en", "logger=csv", "debug=quick"
    plain = train(*settings, f"data.path={scripted_store}", f"run_dir={tmp_path}")
    labels = {group.label for group in compare_runs([small_run, plain])}
    assert labels == {"experiment=english_bpemb", "model=pmi"}


def test_no_file_of_a_run_is_overwritten(add_run, command, tmp_path):
    add_run("run", 50.0)
    for file in (tmp_path / "run/metrics.json", tmp_path / "run/report.html"):
        before = file.read_bytes()
        result = command("runs", tmp_path, "--html", file, check=False)
        assert "would be overwritten" in result.stderr and file.read_bytes() == before
    with pytest.raises(InputError, match="no run under"):
        compare_runs(tmp_path / "nowhere")


@pytest.mark.slow
def test_the_page_leads_to_each_report(add_run, command, browser, small_run, tmp_path):
    add_run("narrow #1", 50.0)
    add_run("wide", 60.0, model={"width": 64})
    command("runs", tmp_path)
    page = browser.new_page()
    page.goto((tmp_path / "runs.html").as_uri())
    assert "model.width=64" in page.inner_text("tr.best")
    curves = base64.b64decode(page.get_attribute("img", "src").partition(",")[2]).decode()
    assert "model.width=64, seed 0" in curves and "model.width=32, seed 0" in curves
    page.click("tr:not(.best) a")
    assert page.inner_text("h1") == RunFolder(small_run).config()["name"]
