"""Each script behind `make weights` runs at toy size, and writes what the package has."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from extraction.weights import load_weights

SCRIPTS = Path(__file__).parents[2] / "scripts"
pytestmark = pytest.mark.slow


def run(script, *arguments):
    done = subprocess.run([sys.executable, SCRIPTS / script, *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def shapes(weights):
    return {name: values.shape for name, values in weights.items()}


def write_lines(folder, records):
    folder.mkdir(parents=True)
    (folder / "texts.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")


def test_the_readers(tmp_path):
    for corpus in ("litbank", "gum", "gerdracor"):
        (tmp_path / "coref" / corpus / "train").mkdir(parents=True)
    talk = '"Is it far, Mary?" asked Tom.\n\n"Two miles," said Mary.\n\n"Then we walk."\n\n' * 12
    for name in ("de_tales", "de_novels", "en_novels"):
        write_lines(tmp_path / "corpora" / name, [{"id": name, "group": name, "text": talk}])
    run("train_coref.py", tmp_path, "--out", tmp_path, "--share", "0.02")
    for quality in ("fast", "accurate"):
        assert shapes(load_weights(quality, tmp_path)) == shapes(load_weights(quality))
    changes = load_weights("accurate", tmp_path)
    assert all(values.any() for name, values in changes.items() if name.endswith(".up"))


def test_real_events(tmp_path, stories):
    lines = [
        f"{word}\t{'EVENT' if word.endswith('ed') else 'O'}" + "\n" * (word == ".")
        for word in re.findall(r"\w+|\S", stories["en"])
    ]
    (tmp_path / "a.tsv").write_text("\n".join(lines), encoding="utf-8")
    run("fit_realis.py", tmp_path, "--out", tmp_path)
    assert "told" in json.loads((tmp_path / "realis_fast.json").read_bytes())["features"]


def test_the_meaning_of_nouns(tmp_path, shared_data):
    for corpus, pattern in (("gum", "GUM_news_*"), ("litbank", "*")):
        (folder := tmp_path / corpus / "train").mkdir(parents=True)
        for file in sorted((shared_data / "coref" / corpus / "train").glob(pattern))[:2]:
            (folder / file.name).write_bytes(file.read_bytes())
    run("fit_meaning.py", tmp_path, "--out", tmp_path, "--size", "md")
    assert load_weights("meaning", tmp_path).keys() == load_weights("meaning").keys()
