"""Time the app's pages and corrections: python benchmarks/app_speed.py NOVEL.txt TALE.txt

It starts the app on a new workspace with these two English texts, and with 200 patients who have
three assessments of 30 concepts each. It prints a line of JSON for each page and correction: the
seconds until the answer, and the CPU seconds of the server and its workers, which a busy machine
changes little. A correction counts until the page that was decided anew has come.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import httpx
import psutil

from narrative_chains.app.clinic import score_columns
from narrative_chains.app.workspace import Workspace, insert
from narrative_chains.concepts import Checklist, Concept, Retelling
from narrative_chains.concepts.scoring.results import ConceptScore, ElementScore, RetellingScore
from narrative_chains.concepts.scoring.retellings import Utterance

_PATIENTS, _DATES, _CONCEPTS = 200, ("2030-01-10", "2030-03-10", "2030-06-10"), 30
_SECONDS_BETWEEN_POLLS = 0.2


def add_patients(workspace: Workspace) -> None:
    """Fill in scores directly, since no page's time depends on what the codes are."""
    texts = [f"The girl carried {number} baskets to the market." for number in range(_CONCEPTS)]
    retelling = Retelling("typed.txt", tuple(Utterance(text, text) for text in texts))
    marks = [ElementScore(text, "accurate") for text in ("the girl", "carried", "baskets")]
    codes = (ConceptScore.from_marks(t, marks, retelling, [n], 1, 1) for n, t in enumerate(texts))
    values = score_columns(RetellingScore(retelling, tuple(codes)))
    content = json.dumps(Checklist(tuple(map(Concept, texts))).as_json())
    with workspace.opened(), workspace.transaction() as database:
        values["checklist"] = insert(database, "checklists", name="Market", content=content)
        values |= {"source": "typed", "file_name": retelling.name}
        for number in range(_PATIENTS):
            patient = insert(database, "patients", name=f"P{number}")
            for date in _DATES:
                insert(database, "assessments", patient=patient, date=date, **values)


class Session:
    """A client of the running app, which prints what it measures."""

    def __init__(self, address: str, server: psutil.Process, runs: int) -> None:
        self._client = httpx.Client(base_url=address.partition("?")[0], timeout=None)
        self._client.get(address)
        self._server, self._runs = server, runs

    def page(self, path: str) -> str:
        return self._client.get(path).raise_for_status().text

    def add(self, file: Path) -> str:
        """Extract a file, and return the path of its document."""
        fields, files = {"name": file.stem, "lang": "en"}, {"files": (file.name, file.read_bytes())}
        path = self._client.post("/corpora", data=fields, files=files).json()["go"]
        for job in re.findall(r'data-job="(\d+)"', self.page(path)):
            self._wait_for(job)
        return str(re.findall(r'href="([^"]+/documents/\d+)"', self.page(path))[0])

    def correct(self, document: str) -> None:
        """Give the least certain place to the main character."""
        [found] = re.findall(r'id="reading" type="application/json">(.*?)<', self.page(document))
        data = json.loads(found)
        doubt, entity = data["doubts"][0], data["characters"][0]["entity"]
        fields = {"revision": data["revision"], "place": doubt["at"], "entity": entity}
        answer = self._client.post(f"{document}/{doubt['kind']}", data=fields).raise_for_status()
        self._wait_for(answer.json()["job"])
        self.page(document)

    def measure(self, name: str, action: Callable[[str], object], path: str, runs: int = 0) -> None:
        seconds, cpu_seconds = [], []
        for _ in range(runs or self._runs):
            started, used = time.perf_counter(), self._cpu_seconds()
            action(path)
            cpu_seconds.append(self._cpu_seconds() - used)
            seconds.append(time.perf_counter() - started)
        figures = {
            "median_seconds": statistics.median(seconds),
            "most_seconds": max(seconds),
            "median_cpu_seconds": statistics.median(cpu_seconds),
            "most_cpu_seconds": max(cpu_seconds),
        }
        rounded = {key: round(figure, 3) for key, figure in figures.items()}
        print(json.dumps({"what": name, **rounded}), flush=True)

    def _cpu_seconds(self) -> float:
        processes = [self._server, *self._server.children()]
        return float(sum(sum(process.cpu_times()[:2]) for process in processes))

    def _wait_for(self, job: str) -> None:
        while (state := self._client.get(f"/jobs/{job}").json())["state"] != "done":
            if state["error"]:
                sys.exit(state["error"])
            time.sleep(_SECONDS_BETWEEN_POLLS)


def measure_all(session: Session, novel_file: Path, tale_file: Path) -> None:
    for name, path in {
        "all patients": "/patients",
        "one patient": "/patients/100",
        "scoring page": "/patients/100/assessments/299",
        "progress": "/patients/100/progress/1",
        "checklist": "/checklists/1",
    }.items():
        session.measure(name, session.page, path)
    novel, tale = session.add(novel_file), session.add(tale_file)
    session.page(novel)
    session.correct(tale)  # waits for the models, which load while a user reads
    middle = len(novel_file.read_bytes()) // 2
    session.measure("a chapter of the novel", session.page, f"{novel}?at={middle}")
    session.measure("correction in the tale", session.correct, tale)
    session.measure("correction in the novel", session.correct, novel, runs=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novel", type=Path)
    parser.add_argument("tale", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        add_patients(Workspace(Path(folder)))
        program = str(Path(sys.executable).with_name("narrative-chains"))
        command = [program, "app", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(iter(server.stdout or ())).strip()
                session = Session(address, psutil.Process(server.pid), options.runs)
                measure_all(session, options.novel, options.tale)
            finally:
                server.kill()


if __name__ == "__main__":
    main()
