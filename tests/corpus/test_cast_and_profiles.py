import math

import networkx
import pytest

from narrative_chains.corpus import cast_of, database, profile_characters
from narrative_chains.corpus.profiles import log_odds


def test_a_cast_has_what_each_does_and_undergoes(tales, answer):
    cast = answer("characters", tales, "--doc", "HOOD")
    members = {member["name"]: member for member in cast["characters"]}
    assert list(members) == ["Anna", "Wolf", "Hunter", "Mother", "door"]
    assert members["Anna"]["does"] == {"open": 2, "meet": 1, "sing": 1}
    assert members["Anna"]["undergoes"] == {"warn": 1, "eat": 1, "devour": 1}
    assert [(event["verb"], event["sentence"]) for event in members["Hunter"]["events"]] == [
        ("shoot", "Hunter shoot him."),
        ("give", "he give cake to her."),
        ("sing", "they sing."),
    ]
    strongest = cast["relations"][0]
    assert (strongest["subject"], strongest["object"]) == ("Wolf", "Anna")
    assert [event["sentence"] for event in strongest["events"]] == [
        "I eat you.",
        "beast devour her.",
    ]


def test_real_leaves_out_wishes_and_denials(tales):
    assert cast_of(tales, "hood", real=True).characters[1].does == {"devour": 1}
    kid = cast_of(tales, "kids").characters[0]
    assert kid.does == {"not open": 1, "open": 1}
    assert kid.undergoes == {"warn": 1, "devour": 1, "help": 1}


def test_namesakes_are_told_apart_and_nobody_undergoes_his_own_deed(tales):
    members = {member.name: member for member in cast_of(tales, "kids").characters}
    assert members["Wolf (2)"].does == {"howl": 1}
    assert "wash" in members["Wolf"].does and not members["Wolf"].undergoes


def test_graphml_reads_back(tales, command, tmp_path):
    for _ in range(2):
        shown = command("characters", tales, "--doc", "hood", "--graphml", tmp_path / "a.graphml")
    assert "Wolf -> Anna: eat, devour" in shown.stdout
    graph = networkx.read_graphml(tmp_path / "a.graphml")
    graph = networkx.relabel_nodes(graph, dict(graph.nodes(data="label")))
    assert set(graph) == {"Anna", "Wolf", "Hunter", "Mother"}
    assert graph["Wolf"]["Anna"] == {"weight": 2, "label": "eat", "verbs": "eat, devour"}
    assert not graph.has_edge("Anna", "Mother")


def test_a_profile_counts_every_mention_of_a_name_with_its_sentences(tales, answer):
    [wolf] = answer("characters", tales, "--name", "wolf")
    assert (wolf["characters"], wolf["documents"], wolf["forms"]) == (4, 3, ["Wolf", "Wolves"])
    devour = wolf["does"][0]
    figures = [devour[key] for key in ("verb", "count", "documents", "other_count")]
    assert figures == ["devour", 3, 3, 0] and devour["log_odds"] > 0
    assert [event["sentence"] for event in devour["examples"]] == [
        "beast devour her.",
        "Wolf devour Kid.",
        "Wolves devour sheep.",
    ]
    assert {entry["verb"] for entry in wolf["undergoes"]} == {"meet", "shoot"}


def test_two_names_stand_side_by_side(tales, command):
    anna, tom = profile_characters(tales, ["Anna", "Tom"])
    assert {entry.verb: entry.by_name for entry in tom.does}["open"] == {"Anna": 2, "Tom": 1}
    assert (anna.totals["does"], tom.totals["does"]) == (6, 2)
    lines = command("characters", tales, "--name", "Anna", "--name", "Tom").stdout.splitlines()
    assert "Anna: 2 characters in 2 documents" in lines[0] and "Tom: 1 character in" in lines[0]


def test_the_size_of_a_block_changes_nothing(tales, monkeypatch):
    whole = profile_characters(tales, "wolf|king", examples=2)
    monkeypatch.setattr(database, "_EVENTS_IN_A_BLOCK", 1)
    assert profile_characters(tales, "wolf|king", examples=2) == whole


def test_log_odds_near_the_plain_ratio_when_counts_are_large():
    ratio, z = log_odds(20_000, 100_000, 10_000, 100_000)
    assert ratio == pytest.approx(math.log((2 / 8) / (1 / 9)), abs=0.01) and z > 50
    assert log_odds(1, 10, 10, 100)[0] == pytest.approx(0, abs=0.01)
    assert log_odds(1, 10, 0, 10_000)[1] < log_odds(10, 100, 10, 10_000)[1]


def test_without_a_question_the_commonest_names_are_listed(tales, answer):
    assert answer("characters", tales, "--top", 2) == [
        {"name": "Anna", "characters": 2, "documents": 2},
        {"name": "Wolf", "characters": 3, "documents": 2},
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--name", "Huntr"], 'is called "Huntr". Did you mean Hunter?'),
        (["--doc", "hoo"], "Ids like it are: hood"),
        (["--doc", "hood", "--name", "Wolf"], "Choose one"),
        (["--graphml", "a.graphml"], "Choose it with --doc"),
    ],
)
def test_a_bad_question_is_refused(tales, refusal, options, cause):
    assert cause in refusal("characters", tales, *options)


def test_a_document_without_persons_says_so(tales, command):
    assert "No person was found in blank" in command("characters", tales, "--doc", "blank").stdout


def test_the_cast_shows_gender_and_the_narrator(novel, command):
    shown = command("characters", novel, "--doc", "novel").stdout
    assert "Anna (also girl), female, narrator, mentions: 8" in shown
    assert "Wolf (also beast), male, mentions: 4" in shown
    assert "Tom, mentions: 80" in shown
