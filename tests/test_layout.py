"""Imports run one way: cli, then the folders of narrative_chains, then extraction."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "allowed_in", "forbidden"),
    [
        ("extraction", None, ("narrative_chains", "lightning", "hydra")),
        ("narrative_chains", "cli", ("narrative_chains.cli", "typer")),
        ("narrative_chains", "experiments", ("hydra", "omegaconf")),
    ],
)
def test_import_directions(folder, allowed_in, forbidden):
    files = [path for path in (ROOT / folder).rglob("*.py") if path.parent.name != allowed_in]
    assert not [
        (path.name, name) for path in files for name in imports(path) if name.startswith(forbidden)
    ]


@pytest.mark.parametrize(
    "program",
    [ROOT / "train.py", ROOT / "evaluate.py", Path(sys.executable).with_name("narrative-chains")],
)
def test_help_imports_no_heavy_library(program):
    command = [sys.executable, "-X", "importtime", program, "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = set(done.stderr.split())
    assert "Usage:" in done.stdout and "typer" in loaded
    assert not {"torch", "spacy", "numpy", "pyarrow", "hydra"} & loaded


@pytest.mark.parametrize("script", ["train.py", "evaluate.py"])
def test_hydras_help_names_the_program_and_its_options(script):
    command = [sys.executable, ROOT / script, "-h"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert shown.startswith("narrative-chains ") and "semeval2022" in shown
