import json
from dataclasses import replace
from pathlib import Path

import pytest

from extraction.events import Section

from .scripts import TALES, TRIAL, VOYAGE, corpus_of, scripted, store_of


@pytest.fixture(scope="session")
def tales(tmp_path_factory):
    stories = [scripted(doc_id, script) for doc_id, script in TALES.items()]
    return store_of(tmp_path_factory.mktemp("stores") / "tales", stories)


@pytest.fixture(scope="session")
def novel(tmp_path_factory):
    """Anna tells the tale "hood". It has two chapters of one title, far down the page."""
    story = scripted("novel", "Tom walk _;" * 80 + TALES["hood"])
    entity = {character.name: character.entity for character in story.characters}
    genders = {"Anna": "female", "Mother": "female", "Wolf": "male", "Hunter": "male"}
    cast = [
        replace(each, gender=genders.get(each.name), is_narrator=each.name == "Anna")
        for each in story.characters
    ]
    warning, threat = story.quotes
    quotes = (
        replace(warning, addressees=()),
        replace(threat, addressees=(entity["Anna"], entity["Tom"]), confidence=0.75),
    )
    first, second = story.sentences[80].start, story.sentences[82].start
    sections = Section("I", first, second), Section("I", second, len(story.text))
    story = replace(story, characters=tuple(cast), quotes=quotes, sections=sections)
    return store_of(tmp_path_factory.mktemp("novel"), [story])


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    return corpus_of(tmp_path_factory.mktemp("planted"), [TRIAL, VOYAGE, ";;;", ";;;;"])


@pytest.fixture(scope="session")
def format_1():
    return Path(__file__).parent.parent / "format_1" / "chains"


@pytest.fixture(scope="session")
def answer(command):
    """Run a command with --json, and return what it prints."""
    return lambda *arguments: json.loads(command(*arguments, "--json").stdout)


@pytest.fixture(scope="session")
def refusal(command):
    """Run a command that must fail, and return its message."""

    def run(*arguments):
        result = command(*arguments, check=False)
        assert result.returncode and not result.stdout
        return result.stderr

    return run
