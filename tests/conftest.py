import io
import os
import random
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

os.environ["NARRATIVE_CHAINS_NO_DOWNLOAD"] = "1"
os.environ["WANDB_MODE"] = "offline"
os.environ["OMP_NUM_THREADS"] = "1"  # the tests run side by side

ROOT = Path(__file__).parent.parent


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("needs a CUDA GPU")


@pytest.fixture(scope="session")
def shared_data():
    """Third-party data for measurements, which is not part of the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the public data sets in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def cli():
    """Run `narrative-chains` as a user does, in a process of its own."""

    def run(*arguments, check=True, **options):
        command = [Path(sys.executable).with_name("narrative-chains"), *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert result.returncode == 0 or not check, result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def command():
    """Run `narrative-chains` like `cli`, but in this process, which saves the imports."""
    from narrative_chains.cli import main

    def run(*arguments, check=True):
        streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2)]
        with (
            redirect_stdout(streams[0]),
            redirect_stderr(streams[1]),
            pytest.raises(SystemExit) as ending,
        ):
            main([str(argument) for argument in arguments])
        stdout, stderr = (stream.buffer.getvalue().decode() for stream in streams)
        assert not (check and ending.value.code), stderr
        return subprocess.CompletedProcess(arguments, ending.value.code or 0, stdout, stderr)

    return run


@pytest.fixture(scope="session")
def write_store():
    """Write stories as a chain store."""
    from extraction import store
    from extraction.files import write_json

    def write(folder, stories, lang="en"):
        table = store.to_table(stories)
        store.write_shard(store.shard_path(folder, 0), table, None)
        manifest = {
            "format_version": store.FORMAT_VERSION,
            "lang": lang,
            "shards": 1,
            "counts": store.count(table),
        }
        write_json(folder / store.MANIFEST, manifest | {"input_hash": str(folder)})
        return folder

    return write


@pytest.fixture(scope="session")
def scripted_stories():
    """Sixty stories of two people, who go through one of three scripts, with stop verbs between."""
    from extraction.events import Chain, Event, Mention, Story

    scripts = [
        "steal flee hide chase catch arrest charge sentence imprison release".split(),
        "meet admire court kiss propose marry quarrel insult forgive embrace".split(),
        "board sail row fish drift sink swim rescue thank reward".split(),
    ]
    stops = "say be have do go see make take come know".split()
    generator, stories = random.Random(0), []
    for number in range(60):
        script, start = scripts[number % 3], generator.randrange(10)
        events = []
        for step in range(20):
            for verb in (script[(start + step) % 10], *generator.sample(stops, 2)):
                first, second = generator.sample(range(2), 2)
                offset = 10 * len(events)
                subjects = (Mention(first, ("Anna", "Ben")[first], offset, offset + 1),)
                objects = (Mention(second, ("Anna", "Ben")[second], offset + 5, offset + 6),)
                place = (
                    Mention(2 + step, "house", offset + 7, offset + 8) if step % 4 == 0 else None
                )
                events.append(
                    Event(verb, offset + 2, offset + 4, subjects, objects, place, place and "in")
                )
        chains = tuple(
            Chain(e, name, tuple(range(len(events)))) for e, name in enumerate(["Anna", "Ben"])
        )
        stories.append(Story(f"story-{number}", None, f"hash-{number}", 200, tuple(events), chains))
    return stories


@pytest.fixture(scope="session")
def scripted_store(tmp_path_factory, write_store, scripted_stories):
    return write_store(
        tmp_path_factory.mktemp("chains") / "Geschichten für Tests", scripted_stories
    )


@pytest.fixture(scope="session")
def small_settings(scripted_store):
    """Overrides under which the real experiment learns the scripts in a few seconds."""
    return [
        "experiment=english_bpemb",
        f"data.path={scripted_store}",
        "model.width=32",
        "model.feed_forward=64",
        "data.batch_size=64",
        "optimizer.learning_rate=0.01",
        "evaluator.max_questions=151",
        "trainer.accelerator=cpu",
    ]


@pytest.fixture(scope="session")
def small_run(tmp_path_factory, small_settings):
    from narrative_chains import train

    return train(*small_settings, f"run_dir={tmp_path_factory.mktemp('runs') / 'small'}")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
