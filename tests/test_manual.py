"""The manual's links lead somewhere, its commands exist, and the README and the API's page run."""

import inspect
import re
import shlex
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest
import typer

import narrative_chains
from narrative_chains import concepts, corpus
from narrative_chains.cli import app

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
API = ROOT / "docs/python-api.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def command_lines(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


@each_page
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    readme = README.read_text(encoding="utf-8")
    assert not [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme]


@each_page
def test_commands_and_flags_exist(page):
    for program, *words in command_lines(page):
        if program != "narrative-chains" or words[0] in ("train", "evaluate"):
            continue
        command = typer.main.get_command(app)
        while hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        known = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        flags = {word.partition("=")[0] for word in words if word.startswith("--")}
        assert flags <= {*known, "--help"}, command.name


def test_the_readme_shows_the_chains_that_come_out(capsys):
    [program], [shown] = blocks(README, "python"), blocks(README, "text")
    exec(program, {})
    assert capsys.readouterr().out == shown


def test_the_readmes_pip_commands_are_those_of_make():
    """`make check-wheel` installs in this way. Here, installing would take too long."""
    lines = command_lines(README)
    targets = [words[1] for words in lines if words[0] == "make"]
    planned = subprocess.check_output(
        ["make", "-nB", "PYTHON=python", *targets], cwd=ROOT, text=True
    )
    planned = planned.replace(f"{ROOT}/", "").replace(" -q", "").replace('"', "")
    by_hand = [words for words in lines if words[0] in ("pip", "pytest", "python")]
    assert targets == ["run", "test"] and by_hand
    assert not [words for words in by_hand if " ".join(words) not in planned]


@pytest.mark.slow
def test_the_readmes_commands_run(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for program, *arguments in command_lines(README):
        if program == "narrative-chains":
            done = command(*arguments)
            assert done.stdout.strip() and "warning" not in done.stderr, arguments
            named = pairwise(arguments)
            assert all(Path(file).exists() for flag, file in named if flag in ("--out", "--html"))


@pytest.mark.slow
def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(API, "python")), {})
    printed = capsys.readouterr().out
    assert "(Anna, finden, Brief)" in printed and "'Lily'" in printed
    assert "[('full', 0." in printed  # the full retelling is the one most like its story


@pytest.mark.parametrize("package", [narrative_chains, corpus, concepts], ids=lambda p: p.__name__)
def test_help_explains_every_parameter_of_the_api(package):
    manual = API.read_text(encoding="utf-8")
    public = {name: getattr(package, name) for name in package.__all__ if name != "InputError"}
    methods = {
        f"{name}.{member}": method
        for name, value in public.items()
        for member, method in vars(value).items()
        if inspect.isfunction(method) and f".{member}(" in manual
    }
    assert not [
        (name, parameter)
        for name, value in (public | methods).items()
        for parameter in inspect.signature(value).parameters
        if parameter != "self" and parameter not in (value.__doc__ or "")
    ]
