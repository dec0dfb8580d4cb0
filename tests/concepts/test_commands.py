"""Mistakes that the commands catch before they load a model."""

import subprocess
import sys

import pytest

from extraction.errors import InputError


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--lang", "de"], "German"),
        (["--server", "http://127.0.0.1/v1"], "needs the name of a model"),
        (["--prompt", "five_ws"], "need --model or --replay"),
        (["--model", "small", "--replay", "kept.jsonl"], "Leave out one"),
        (["--out", "list.docx"], "must end in"),
    ],
)
def test_generate_names_the_mistake(concepts, files, options, cause):
    with pytest.raises(InputError, match=cause):
        concepts("generate", files / "ferry.txt", *options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n", "no words"), ("Der Junge ist krank und sie hat ein Boot.", "German")],
)
def test_a_story_must_be_english_words(concepts, saved, text, cause):
    with pytest.raises(InputError, match=cause):
        concepts("generate", saved("story.txt", text))


def test_a_clinicians_page_is_replaced_only_with_force(concepts, saved, tmp_path):
    checklist, page = saved("list.txt", "Tom left."), tmp_path / "page.html"
    concepts("edit", checklist, "--html", page)
    page.write_bytes(page.read_bytes() + b"<!-- saved again -->")
    saved("list.txt", "Tom stayed.")
    with pytest.raises(InputError, match="--force"):
        concepts("edit", checklist, "--html", page)
    assert "Tom left." in page.read_text(encoding="utf-8")
    concepts("edit", checklist, "--html", page, "--force")
    assert "Tom stayed." in page.read_text(encoding="utf-8")


def test_not_even_force_lets_a_draft_replace_its_story(concepts, saved):
    story = out = saved("story.txt", "Tom left.")
    with pytest.raises(InputError, match="is an input"):
        concepts("generate", story, "--out", out, "--force")
    assert out.read_text(encoding="utf-8") == "Tom left."


def test_a_mistake_ends_without_a_traceback(command, tmp_path):
    result = command("concepts", "generate", tmp_path / "missing.txt", check=False)
    assert result.returncode and not result.stdout
    assert result.stderr == f"error: {tmp_path / 'missing.txt'} is not a file. Check the path.\n"


def test_importing_loads_neither_torch_nor_spacy():
    code = "import sys, narrative_chains.cli.concepts, narrative_chains.concepts\n"
    code += "print(*{'torch', 'spacy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
