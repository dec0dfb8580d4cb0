"""What imports what: one way among our folders, and outside them only what is declared."""

import ast
import re
import subprocess
import sys
import tomllib
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = "extraction", "narrative_chains"
OUTSIDE_THE_PACKAGES = "benchmarks", "scripts", "tests"
# Parts of spaCy, Dask and pydantic, which decide on their versions.
COME_WITH_ANOTHER = {"thinc", "distributed", "pydantic-core"}


@cache
def nodes(path):
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.py")]


def imports(path):
    for node in nodes(path):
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
        ("narrative_chains/training", None, ("narrative_chains.report",)),
    ],
)
def test_import_directions(folder, allowed_in, forbidden):
    files = [path for path in sources(folder) if path.parent.name != allowed_in]
    assert files
    assert not [
        (path.name, name) for path in files for name in imports(path) if name.startswith(forbidden)
    ]


STAGES = "languages parsing speech cast coref reading extractor store".split()


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_reads_only_the_stages_above_it(stage):
    later = tuple(f"extraction.{name}." for name in STAGES[STAGES.index(stage) + 1 :])
    files = sources(f"extraction/{stage}") or [ROOT / f"extraction/{stage}.py"]
    assert not [(p.name, name) for p in files for name in imports(p) if name.startswith(later)]


def test_no_import_of_the_extraction_runs_in_a_circle():
    """Imports inside functions count too. Those only for type annotations do not."""
    path_of = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sources("extraction")
    }

    def needed(path):
        blocks = (n for n in nodes(path) if isinstance(n, ast.If))
        typing = (n for n in blocks if getattr(n.test, "id", "") == "TYPE_CHECKING")
        for_types = {inner for block in typing for inner in ast.walk(block)}
        froms = (n for n in nodes(path) if isinstance(n, ast.ImportFrom) and n not in for_types)
        named = [(f"{n.module}.{alias.name}", n.module) for n in froms for alias in n.names]
        return {whole if whole in path_of else module for whole, module in named} & set(path_of)

    graph = {module: needed(path) for module, path in path_of.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(path_of)


def distribution(requirement):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def test_what_is_imported_is_declared_and_what_is_declared_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    required = set(map(distribution, project["dependencies"]))
    optional = {distribution(name) for extra in extras if extra != "dev" for name in extras[extra]}
    for_development = set(map(distribution, extras["dev"]))
    providers = packages_distributions()

    def imported(*folders):
        modules = {name.partition(".")[0] for path in sources(*folders) for name in imports(path)}
        beside = [*ROOT.iterdir(), *(ROOT / "scripts").iterdir(), *sources(*OUTSIDE_THE_PACKAGES)]
        ours = {path.stem for path in beside}
        foreign = modules - ours - sys.stdlib_module_names
        return {distribution(providers.get(module, [module])[0]) for module in foreign}

    assert imported(*PACKAGES) - required - optional - COME_WITH_ANOTHER == set()
    everything = required | optional | for_development
    assert imported(*OUTSIDE_THE_PACKAGES) - everything - COME_WITH_ANOTHER == set()
    assert required - imported(*PACKAGES) == {"python-multipart"}  # FastAPI's forms
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert everything - set(map(distribution, pins)) == {"narrative-chains"}


def test_no_code_calls_what_windows_lacks():
    lacking = re.compile(
        r"fcntl|resource|os\.(exec[lv]\w*|fork|killpg|setsid|getuid|sched_getaffinity)"
        r"|signal\.(SIG(HUP|KILL|PIPE|ALRM|USR\d)|alarm)"
    )
    used = []
    for path in sources(*PACKAGES):
        attributes = [
            f"{node.value.id}.{node.attr}"
            for node in nodes(path)
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
        ]
        used += [(path.name, name) for name in (*imports(path), *attributes)]
    assert not [(file, name) for file, name in used if lacking.fullmatch(name)]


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
