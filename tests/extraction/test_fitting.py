"""Each script behind `make weights` runs at toy size, and writes what the package has."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from safetensors.numpy import load_file

from extraction.weights import load_weights
from narrative_chains.concepts.scoring.judges import CALIBRATION
from narrative_chains.starter import STARTER
from narrative_chains.stories.centring import FITTED

SCRIPTS = Path(__file__).parents[2] / "scripts"
pytestmark = pytest.mark.slow


def run(script, *arguments, **options):
    command = [sys.executable, SCRIPTS / script, *arguments]
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode()


def shapes(weights):
    return {name: values.shape for name, values in weights.items()}


def files_in(folder):
    return {file.relative_to(folder) for file in folder.rglob("*")}


def write_lines(folder, records, name="texts.jsonl"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text("\n".join(map(json.dumps, records)), encoding="utf-8")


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


def test_the_word_lists(tmp_path):
    texts = {
        "en": "Then Anna saw the rose. The rose pleased Anna.",
        "de": "Da sah Anna die Rose. Sie will leben, und Anna will leben und lachen.",
    }
    for lang, text in texts.items():
        write_lines(tmp_path / f"{lang}_novels", [{"group": name, "text": text} for name in "abc"])
    run("fit_word_lists.py", tmp_path, "--out", tmp_path)
    english, german, small = (
        (tmp_path / name).read_text(encoding="utf-8").split()
        for name in ("en/common_words.txt", "de/common_words.txt", "de/small_words.txt")
    )
    assert english == ["pleased", "rose", "saw", "the"]
    assert (german, small) == (["rose"], ["leben", "will"])


@pytest.fixture
def corpora(tmp_path, stories):
    for lang in ("en", "de"):
        sentences = [{"text": sentence} for sentence in stories[lang].split(". ")[:3]]
        for kind in ("novels", "news"):
            write_lines(tmp_path / f"{lang}_{kind}", sentences)
    return tmp_path


def test_what_story_vectors_share(corpora):
    run("fit_centring.py", corpora, "--out", corpora)
    assert shapes(load_file(corpora / FITTED.name)) == shapes(load_file(FITTED))


def test_a_released_centring_is_never_replaced(corpora):
    shutil.copy(FITTED, corpora)
    with pytest.raises(AssertionError, match="needs a new recipe"):
        run("fit_centring.py", corpora, "--out", corpora)
    assert (corpora / FITTED.name).read_bytes() == FITTED.read_bytes()


def test_the_judge(tmp_path):
    told, stories, samples, verdicts = "The fox took the cheese.", [], [], []
    for name in ("a", "b"):
        stories.append({"id": name, "text": told, "gold": [told, "The fox took the cheese home."]})
        key = {"story": name, "prompt": "five_ws", "sample": 0}
        samples.append(key | {"response": told, "statements": [told]})
        verdicts.append(key | {"supported": {"1": 1, "2": 0}})
    for name, rows in {"stories": stories, "generations": samples, "verdicts": verdicts}.items():
        write_lines(tmp_path, rows, f"{name}.jsonl")
    run("fit_judge.py", tmp_path, "--out", tmp_path)
    fitted = json.loads((tmp_path / CALIBRATION.name).read_bytes())
    assert fitted.keys() == json.loads(CALIBRATION.read_bytes()).keys()
    assert (fitted["verdicts"], fitted["accuracy"]) == (4, 1)


def test_the_starter_data(tmp_path):
    """The script writes into the package that it imports, which here is a copy."""
    package = tmp_path / "narrative_chains"
    shutil.copytree(STARTER.parent, package, ignore=shutil.ignore_patterns(STARTER.name))
    (tmp_path / "conf").symlink_to(SCRIPTS.with_name("conf"))
    verbs = """opened closed painted washed found carried dropped lifted sold bought cleaned broke
        mended watched pushed pulled hid touched counted moved""".split()
    chance = random.Random(0)
    chapters = [
        {
            "group": f"novel_by{author}",
            "text": "Anna came home. "
            + " ".join(f"She {verb} the box." for verb in chance.sample(verbs, len(verbs))),
        }
        for author in range(24)
    ]
    write_lines(tmp_path / "en_novels", chapters)
    copy_first = os.environ | {"PYTHONPATH": str(tmp_path)}
    run("build_starter.py", tmp_path, "--lang", "en", cwd=tmp_path, env=copy_first)
    built = package / STARTER.name / "en"
    assert files_in(built) == files_in(STARTER / "en")
    splits = json.loads((built / "chains" / "splits.json").read_bytes())
    assert (len(splits["dev"]), len(splits["test"])) == (5, 10)
