"""Give the tutorial's figures again: python benchmarks/tutorial_figures.py GRIMM [--write]

GRIMM is a folder with the tales in the order of the book, whose ids start with their numbers. This
runs the tutorial's commands on it, and prints what the tutorial shows of their output. With
--write, that replaces what the tutorial has.
"""

import argparse
import csv
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions

TUTORIAL = Path(__file__).parent.parent / "docs" / "tutorial.md"
_STEP = re.compile(r"(```sh\n([^`]*)```\n)(\n```text\n([^`]*)```\n)?")
_FIRST_OF_VOLUME_2 = 87


def write_volumes(folder: Path) -> None:
    """Write the tutorial's table. The legends at the end of volume 2 count from 1 again."""
    highest = 0
    with (folder / "volumes.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["id", "volume"])
        for tale in read_all([folder / "grimm"], ReadOptions("de")):
            highest = max(highest, int(tale.id.split()[0]))
            table.writerow([tale.id, 1 if highest < _FIRST_OF_VOLUME_2 else 2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grimm", type=Path)
    parser.add_argument("--store", type=Path, help="The tales' store, which spares the extraction.")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(options.grimm, folder / "grimm")
        if options.store:
            shutil.copytree(options.store, folder / "tales")
        write_volumes(folder)

        def run(step: re.Match[str]) -> str:
            printed = ""
            for program, *arguments in map(shlex.split, step[2].splitlines()):
                if step[3] or arguments[0] == "extract":
                    command = [str(Path(sys.executable).with_name(program)), *arguments]
                    printed = subprocess.check_output(command, cwd=folder, encoding="utf-8")
            if not step[3]:
                return step[0]
            shown = "".join(printed.splitlines(keepends=True)[: step[4].count("\n")])
            print(step[2], shown, sep="\n")
            return f"{step[1]}\n```text\n{shown}```\n"

        text = _STEP.sub(run, TUTORIAL.read_text(encoding="utf-8"))
    if options.write:
        TUTORIAL.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
