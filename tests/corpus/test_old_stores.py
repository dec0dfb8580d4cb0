"""An older store answers what its fields allow, and says what needs a new extraction."""

import json
import shutil

import pytest

from extraction.store import ChainStore

from .scripts import with_columns


@pytest.fixture
def ask(format_1, command):
    def run(name, *options):
        result = command(name, format_1, *options, "--json")
        assert result.stderr.count("Extract the texts again") == 1
        return json.loads(result.stdout)

    return run


def test_events_have_the_protagonists_names_and_a_sentence(ask):
    events = ask("export", "--table", "events")
    assert (events[0]["subject"], events[0]["verb"], events[0]["real"]) == ("Martha", "find", None)
    assert events[1]["sentence"] == "Robert wanted it and praised her beautiful voice."
    assert [events[3][key] for key in ("object", "object_text")] == ["Robert", "him"]


def test_the_protagonists_stand_in_for_the_characters(ask):
    cast = ask("characters", "--doc", "fox")
    assert {"Martha", "Robert"} <= {member["name"] for member in cast["characters"]}
    assert "Martha" in [row["name"] for row in ask("export", "--table", "characters")]
    assert "Martha" in [row["name"] for row in ask("characters")]
    [martha] = ask("characters", "--name", "martha")
    assert "find" in [entry["verb"] for entry in martha["does"]]


def test_events_are_found_and_schemas_looked_for(ask):
    assert ask("find", "(Martha, find, _)")[0]["doc_id"] == "fox"
    assert ask("schemas") == []


def test_inspect_has_the_keys_that_it_always_had(ask, tmp_path):
    summary = ask("inspect", "--out", tmp_path / "page.html")
    assert {"lang", "counts", "verbs", "chain_lengths", "page"} <= set(summary)
    assert sum(summary["chain_lengths"].values()) == summary["counts"]["chains"]


@pytest.mark.parametrize(
    "question",
    [
        ["export", "--table", "quotes"],
        ["find", "(A, find, _)", "--real"],
        ["characters", "--doc", "fox", "--real"],
        ["characters", "--name", "Martha", "--real"],
        ["schemas", "--real"],
        ["contrast", "--by", "gender"],
        ["dialogue", "--doc", "fox"],
        ["timeline", "--doc", "fox"],
    ],
)
def test_what_it_does_not_record_is_refused(format_1, refusal, question):
    assert "needs a new extraction" in refusal(question[0], format_1, *question[1:])


@pytest.mark.parametrize(("release", "has_speech"), [("format_1", False), ("format_2", True)])
def test_it_gains_columns_and_is_contrasted_by_them(
    format_1, answer, tmp_path, release, has_speech
):
    store = shutil.copytree(format_1.parents[1] / release / "chains", tmp_path / "store")
    stories = list(ChainStore(store))
    with_columns(store, shelf=["a"] + ["b"] * (len(stories) - 1))
    contrast = answer("contrast", store, "--by", "shelf", "--html", tmp_path / "page.html")
    assert "agency" in contrast["measures"] and "female_mentions" not in contrast["measures"]
    spoken = [story.text[q.start : q.end].split() for story in stories for q in story.quotes or ()]
    assert sum(side["counts"]["words_spoken"] for side in contrast["sides"]) == sum(
        map(len, spoken)
    )
    assert bool(spoken) == has_speech


def test_format_2_has_speakers_but_no_turns_sections_or_genders(
    format_1, command, refusal, tmp_path
):
    store = format_1.parents[1] / "format_2" / "chains"
    story = next(story for story in ChainStore(store) if story.quotes)
    one = store, "--doc", story.doc_id, "--json", "--html", tmp_path / "page.html"
    result = command("dialogue", *one)
    speaker = json.loads(result.stdout)["speakers"][0]
    assert speaker["words"] and speaker["turns"] is None
    assert "does not record turns and addressees" in result.stderr
    assert "does not record sections" in command("timeline", *one).stderr
    assert "needs a new extraction" in refusal("contrast", store, "--by", "gender")
