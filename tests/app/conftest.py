import shutil
import subprocess
import sys
import time
import wave
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import numpy as np
import pytest

PATIENCE = 240  # seconds, for a machine that is busy with other tests
SENTENCES = [
    "Please tell me the story.",
    "The girl baked a cake for her brother.",
    "The goat ate the cake.",
]


class Server:
    """`narrative-chains app` in a process of its own, and a client that has its token."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def start(self):
        program = Path(sys.executable).with_name("narrative-chains")
        options = [
            "--no-browser",
            "--port",
            str(self.port),
            "--speech-model",
            "openai/whisper-tiny",
        ]
        self.process = subprocess.Popen(
            [program, "app", self.folder, *options], stdout=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port
        self.root = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.root, timeout=PATIENCE, trust_env=False)
        self.client.get(self.address).raise_for_status()
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def post(self, path, files=None, **fields):
        answer = self.client.post(path, data=fields, files=files)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def settled(self, path):
        """The page at a path, once it shows no running job."""
        deadline = time.monotonic() + PATIENCE
        while "data-job=" in (html := self.client.get(path).text):
            assert time.monotonic() < deadline, html
            time.sleep(0.5)
        return html


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("app") / "Meine Arbeit für Tests").start()
    yield running
    running.kill()


@pytest.fixture
def visit(server):
    """Open the app in a browser. No page may have a script error or ask another address."""
    from playwright.sync_api import expect

    expect.set_options(timeout=1000 * PATIENCE)
    contexts, faults = [], []

    def open_in(browser, **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(1000 * PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("dialog", lambda dialog: dialog.accept())
        ours = (f"{server.root}/", "data:", "blob:")
        context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        page = context.new_page()
        page.goto(server.address)
        return page

    yield open_in
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def speech(tmp_path_factory):
    """Three synthesised sentences in a faint hiss, with pauses of 1, 1.5 and 4 seconds before."""
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng on PATH")
    file, parts = tmp_path_factory.mktemp("sound") / "retelling.wav", []
    for pause, sentence in zip([1, 1.5, 4], SENTENCES, strict=True):
        subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", file, sentence], check=True)
        with wave.open(str(file)) as spoken:
            rate, samples = spoken.getframerate(), spoken.readframes(spoken.getnframes())
        parts += [np.zeros(int(pause * rate)), np.trim_zeros(np.frombuffer(samples, np.int16))]
    sound = np.concatenate([*parts, np.zeros(rate)])
    sound = 0.8 * sound + np.random.default_rng(0).normal(0, 30, len(sound))
    with wave.open(str(file), "wb") as joined:
        joined.setparams((1, 2, rate, 0, "NONE", ""))
        joined.writeframes(sound.astype(np.int16).tobytes())
    return file
