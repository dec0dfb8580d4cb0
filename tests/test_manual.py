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
NUMBER = r"\d+(?:[.,]\d+)*"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return set(map(anchor_of, headings))


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def section(page, anchor):
    """The text from a heading to the next of its rank, or without an anchor the whole page."""
    text = page.read_text(encoding="utf-8")
    for heading in re.finditer(r"^(#+) (.*)", text, re.MULTILINE):
        if anchor_of(heading[2]) == anchor:
            return re.split(rf"\n#{{1,{len(heading[1])}}} ", text[heading.end() :])[0]
    return text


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


def test_the_readmes_figures_are_those_of_their_pages():
    """A row without a link has that of the row above. Its figures are its cells' first numbers."""
    link, figures = None, []
    for line in README.read_text(encoding="utf-8").splitlines():
        if not line.startswith("|"):
            link = None
        elif link := re.search(r"\]\((docs/[^)#]+)#?([^)]*)\)", line) or link:
            numbers = re.findall(NUMBER, " ".join(re.findall(r"\| (\d[\d.,%/ ]*)", line)))
            figures += [(number, *link.groups()) for number in numbers]
    assert len(figures) > 10
    assert not [
        (number, page)
        for number, page, anchor in figures
        if number not in re.findall(NUMBER, section(ROOT / page, anchor))
    ]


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
