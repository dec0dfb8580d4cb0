"""The manual's links lead somewhere, and its Python examples run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.slow
def test_the_python_examples_run(tmp_path):
    (tmp_path / "tales").mkdir()
    for name in ("Anna", "Grete"):
        tale = f"{name} fand einen Ring. Sie nahm ihn mit. Sie lief heim und versteckte ihn."
        (tmp_path / "tales" / f"{name}.txt").write_text(tale, encoding="utf-8")
    manual = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    program = "\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert "(Anna, finden, Brief)" in done.stdout
    (score,) = re.findall(r"\('Anna', 'Grete', ([\d.]+)\)", done.stdout)
    assert 0.999 < float(score) <= 1  # the tales differ in a name alone
