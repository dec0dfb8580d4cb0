import json
import socket

import pytest

from extraction.errors import InputError
from narrative_chains.concepts import generate, read_checklist, replay
from narrative_chains.concepts.checklists.checklist import count_words
from narrative_chains.concepts.drafting.grounding import Grounding
from narrative_chains.concepts.drafting.samples import Sample, write_samples
from narrative_chains.concepts.english.drafting.statement import Statement
from narrative_chains.concepts.scoring.encoders import Encoders

pytestmark = pytest.mark.slow

INVENTED = "A dragon burned down the castle."
COMMON = ("Oskar recovered.", "Marta was a nurse.", INVENTED, "Here are the main concepts.")
RARE = ("The weather had been mild.", "Tom offered his boat.", "Marta worked as a nurse.")
LOST_RING = (
    "The wide market square was crowded with noisy traders. Nora looked at the painted stalls. "
    "Suddenly Nora lost her ring. Grey pigeons were sitting on the fountain. "
    "Nora and the baker were married."
)


@pytest.fixture(autouse=True)
def shared_scores(monkeypatch, encoders):
    """The tests draft from the same sentences, and each would pay for their entailment again."""
    monkeypatch.setattr(Encoders, "on_disk", lambda device=None: encoders)


@pytest.fixture
def recorded(tmp_path):
    samples = [Sample("ferry", "p", n, (*COMMON, rare)) for n, rare in enumerate(RARE)]
    write_samples(tmp_path / "ferry.jsonl", samples)
    return tmp_path / "ferry.jsonl"


def clauses(story):
    return generate(story, 500, quality="fast").texts


@pytest.mark.parametrize("budget", [12, 60])
def test_clauses_fit_the_budget_in_story_order_with_their_sources(story, budget, monkeypatch):
    generate(story, quality="fast")  # may fetch the pipeline
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("used the network"))
    checklist = generate(story, budget, quality="fast")
    assert budget - 6 <= count_words(checklist.texts) <= budget
    assert "no language model" in checklist.generator
    starts = [concept.source.start for concept in checklist.concepts]
    assert starts == sorted(starts)
    for concept in checklist.concepts:
        assert story[concept.source.start : concept.source.end] == concept.source.text
        assert 0 < concept.support <= 1 and concept.elements


def test_a_verb_keeps_its_particle_and_an_idle_move_is_no_concept():
    story = "The plumber came at noon. He turned round. The plumber took the pipe apart."
    concepts = generate(story, quality="fast").concepts
    assert concepts[-1].elements == ("The plumber", "took apart", "the pipe")
    assert not any("turned" in concept.text for concept in concepts)


def test_a_draft_offers_other_names_and_synonyms():
    story = "A baker named Nora bought a goat. Nora found a ring in the straw. She sold the ring."
    concepts = generate(story, quality="fast").concepts
    [found] = (concept for concept in concepts if "found" in concept.elements)
    assert found.alternatives[:2] == (("the baker",), ("discovered", "came across"))


def test_clauses_name_people_and_keep_feelings_and_wishes(story):
    texts = clauses(story)
    assert {"Marta was afraid of the sea.", "Marta loves the sea."} <= set(texts)
    assert any(text.startswith("Marta wanted to take") for text in texts)


def test_what_is_denied_supposed_or_asked_is_not_told_as_a_fact():
    texts = clauses(
        "Anna did not sell the farm. If the river floods, Anna will leave. Did Ben steal the cow?"
    )
    assert texts == ["Anna did not sell the farm."]


def test_a_wrong_link_is_refused_by_entailment(encoders):
    story = "Anna sat and cried. Her godmother appeared. She turned a pumpkin into a coach."
    grounding = Grounding(story, encoders, "fast")
    turned = grounding.analysis.parse.words.index("turned")
    wrong, right = (f"{who} turned a pumpkin into a coach." for who in ("Anna", "The godmother"))

    statements = [Statement(text, turned, (), (0,), frozenset()) for text in (wrong, right)]
    assert grounding.are_true(statements) == [False, True]


def test_a_short_draft_has_the_turning_point_and_the_ending():
    texts = generate(LOST_RING, 16, quality="fast").texts
    assert "Nora lost her ring." in texts and texts[-1] == "Nora and the baker were married."


def test_an_event_in_words_that_were_all_used_before_is_still_told():
    story = "The girl met a wolf. The wolf swallowed the goat. The wolf swallowed the girl."
    assert " ".join(clauses(story)) == story


def test_a_draft_has_elements_and_names_what_made_it(story):
    checklist = generate(story, 60)
    [nurse] = [concept for concept in checklist.concepts if "nurse" in concept.text]
    assert nurse.elements[0] == "Marta Lind" and len(nurse.elements) > 1
    assert checklist.settings == {"max_words": 60, "quality": "accurate"}
    assert any("mnli" in model for model in checklist.provenance)


def test_a_narrators_name_may_stand_for_i_and_roles_may_not_be_swapped(encoders):
    story = "My name is Nora. I pulled the baker out of the river. The baker thanked me."
    claims = ["Nora pulled the baker out of the river.", "The baker pulled Nora out of the river."]
    true, swapped = Grounding(story, encoders, "fast").sources(claims)
    assert true.text == "I pulled the baker out of the river." and swapped is None


def test_ranked_selection_drops_inventions_repeats_and_preambles(story, recorded):
    checklist = replay(story, recorded, quality="fast")
    first, *others = checklist.texts
    assert "nurse" in first and others == [*RARE[:2], "Oskar recovered."]
    assert [concept.support for concept in checklist.concepts] == [1, 0.333, 0.333, 1]
    assert "the boy recovered" in checklist.concepts[-1].source.text
    assert any(INVENTED in warning for warning in checklist.warnings)
    assert replay(story, recorded, max_words=6, quality="fast").texts == [
        "Marta was a nurse.",
        "Oskar recovered.",
    ]


def test_the_papers_selection_keeps_a_statement_of_every_cluster(story, recorded):
    assert set(replay(story, recorded, selection="paper").texts) == {*COMMON, *RARE[:2]}


def test_the_command_records_what_it_replays(concepts, files, server, tmp_path):
    story, kept = files / "ferry.txt", tmp_path / "kept.jsonl"
    model = "--server", server.url, "--model", "small", "--record", kept
    concepts("generate", story, *model, "--out", tmp_path / "list.json")
    live = read_checklist(tmp_path / "list.json")
    assert live.texts == ["Marta was a nurse.", "Tom offered his boat."]
    assert live.generator == f"prompt ensemble, small at {server.url}"
    assert live.settings["samples"] == 15
    again = json.loads(concepts("generate", story, "--replay", kept, "--json").stdout)
    assert [concept["text"] for concept in again["concepts"]] == live.texts
    assert "replayed from kept.jsonl" in again["generator"]


@pytest.mark.parametrize(("options", "quality"), [([], "accurate"), (["--quality=fast"], "fast")])
def test_the_command_needs_no_configuration(command, story, word_file, options, quality):
    path = word_file("ferry.docx", story)
    result = command("concepts", "generate", path, "--max-words", 40, "--json", *options)
    draft = json.loads(result.stdout)
    assert draft["settings"]["quality"] == quality
    texts = [concept["text"] for concept in draft["concepts"]]
    assert texts == generate(story, 40, quality=quality).texts


def test_a_budget_that_nothing_fits_is_an_error(story):
    with pytest.raises(InputError, match="Raise --max-words"):
        generate(story, 1, quality="fast")
