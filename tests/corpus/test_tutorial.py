import re
import shlex
from pathlib import Path

import pytest

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


@pytest.mark.slow
def test_the_tutorial_runs_as_written_on_the_example_tales(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command("examples", "examples")
    grimm = Path("examples/de").rename("grimm")
    (grimm / "turm.txt").rename(grimm / "026 Rotkäppchen.txt")
    rows = [f"{file.name},{1 + n % 2}" for n, file in enumerate(sorted(grimm.iterdir()))]
    Path("volumes.csv").write_text("\n".join(["id,volume", *rows]), encoding="utf-8")
    text = TUTORIAL.read_text(encoding="utf-8")
    lines = re.findall(r"^narrative-chains (.*)", text, re.M)
    printed = "".join(command(*shlex.split(line)).stdout for line in lines)
    shown = re.findall(r"^(\S.*?)  +\d+\.\d \(", text, re.M)
    assert len(shown) == 6 and all(label in printed for label in shown)
    assert re.search(r"^Share of words spoken \(%\) +[\d.]+ \([\d.]+ to [\d.]+\)", printed, re.M)
    assert "Uhrmacher -> Lene" in printed
    assert all(map(Path.exists, map(Path, re.findall(r"--(?:html|plot|out) (\S+)", text))))
