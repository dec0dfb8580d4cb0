"""The concepts of a retelling are decided together, by networks that a script fits."""

import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file

from extraction.pretrained.devices import choose_device
from extraction.pretrained.loading import load_classifier, load_encoder
from narrative_chains.concepts import Checklist, Concept, Retelling, score
from narrative_chains.concepts.evaluation.coded_retellings import (
    Label,
    read_coded_retellings,
)
from narrative_chains.concepts.scoring.elements import coder, network
from narrative_chains.concepts.scoring.elements.candidates import Candidate
from narrative_chains.concepts.scoring.elements.features import MISS, Features
from narrative_chains.concepts.scoring.results import code_for

pytestmark = pytest.mark.slow

STORY = """
concepts:
  - The girl | threw | the stick
  - The dog | fetched | the stick
retellings:
  healthy: |
    The girl threw the stick. | 1 AC
    The dog fetched the stick. | 2 AC
  wernicke: |
    The girl threw the spoon. | 1 ++-
    It was a fine day for a dog.
"""


@pytest.fixture
def scores(encoders):
    def of(said, *lines):
        concepts = [
            Concept(f"{line.replace(' | ', ' ')}.", elements=tuple(line.split(" | ")))
            for line in lines
        ]
        [result] = score(Checklist(tuple(concepts)), [Retelling.from_text(said)], encoders)
        return result

    return of


@pytest.fixture
def codes(scores):
    return lambda *arguments: " ".join(one.code for one in scores(*arguments).concepts)


def test_one_clause_does_not_tell_two_rival_concepts(codes):
    houses = (f"The wolf | blew down | the {kind} house" for kind in ("straw", "stick"))
    first, second = codes("Wolf blow house down.", *houses).split()
    assert first != "AB" == second


def test_an_event_that_recurs_goes_by_the_order_of_the_story(scores):
    concepts = (
        "Rosa | baked | a cake | for her brother",
        "The goat | ate | the cake",
        "Rosa | came | home",
        "Rosa and her brother | baked | a new cake",
    )
    said = "A girl, Rosa. She baked a, a cake. The goat ate it. She came home."
    first, *_, last = scores(said, *concepts).concepts
    assert first.evidence.endswith("She baked a, a cake.") and last.code == "AB"


def test_one_sentence_may_tell_two_concepts(codes):
    concepts = "The girl | washed | the cups", "The girl | washed | the plates"
    assert codes("The girl washed the cups and the plates.", *concepts) == "AC AC"


@pytest.mark.parametrize(
    ("said", "concepts", "expected"),
    [
        (
            "Sheep run, uh, barn. Farmer shut.",
            ["The sheep | ran | into the barn", "The farmer | shut | the barn"],
            "AC AI",
        ),
        (
            "The woman is sleeping. A bird sings. Two men carry the woman out of the boat.",
            ["The woman | is sleeping | in the boat"],
            "AI",
        ),
    ],
)
def test_an_element_is_not_borrowed_from_something_else(codes, said, concepts, expected):
    assert codes(said, *concepts) == expected


@pytest.mark.parametrize(
    ("said", "concept", "expected"),
    [
        ("The thief took the spoon.", "The thief | took | the necklace", "IC"),
        ("The thief ran. The guard came and got him.", "The guard | caught | the thief", "AC AI"),
        ("Boots on.", "Paula | put on | her boots", "AI"),
        ("The police blicked the burglar.", "The police | arrested | the burglar", "IC"),
        ("Ann lost her shoe [:: slipper].", "Ann | lost | her slipper", "IC"),
    ],
)
def test_a_faulty_attempt_is_neither_absent_nor_credited(codes, said, concept, expected):
    assert codes(said, concept) in expected.split()


def test_a_loose_paraphrase_is_reviewed_before_the_very_words(scores):
    concepts = "The girl | threw | the stick", "The dog | fetched | the stick"
    plain, loose = scores("The girl threw the stick. The dog had something.", *concepts).as_json()[
        "concepts"
    ]
    assert (plain["review_first"], loose["review_first"]) == (False, True)


def test_the_chances_of_the_codes_are_those_of_their_marks():
    torch.manual_seed(0)
    model = network.Network({"stretch": ["a"], "slots": [MISS, "b"]}).requires_grad_(False)
    features = [Features({"a": 1}, [{"b": 3}, {"b": -2}, {MISS: miss}]) for miss in (0, 1)]
    beliefs = model(model.batch(features, [0, 0]))
    expected = dict.fromkeys(["AB", *network.ATTEMPT_CODES], 0.0)
    for columns in product(range(3), repeat=3):
        chance = beliefs.marks[range(3), columns].prod() * beliefs.faulty[0]
        expected[code_for(network.MARKS[column] for column in columns)] += float(chance)
    faulty = [expected[code] for code in network.ATTEMPT_CODES[1:]]
    assert beliefs.codes[0, 1:].tolist() == pytest.approx(faulty, abs=1e-5)
    assert beliefs.codes.sum(1).tolist() == pytest.approx([1, 1])
    assert beliefs.codes[1, 0] < 1e-5 and beliefs.attempts.sum() < 1


@pytest.mark.parametrize("code", network.ATTEMPT_CODES)
@pytest.mark.parametrize("likeliest", range(3))
def test_the_marks_never_contradict_the_code(code, likeliest):
    marks = np.full((3, 3), 0.1)
    marks[:, likeliest] = 0.8
    assert code_for(Candidate(None, None, marks=marks).marks_for(code)) == code


def test_the_script_fits_networks_and_a_coder_that_can_be_used(saved, tmp_path):
    for split in ("train", "dev"):
        cases = read_coded_retellings(saved(f"cases/{split}/stick.yaml", STORY).parent)
    assert cases[1].labels == (Label("IC", ("accurate", "accurate", "inaccurate"), (0,)), Label())
    script = Path(__file__).parents[2] / "scripts" / "fit_scorer.py"
    options = "--trial", "--cases", tmp_path / "cases", "--out", tmp_path
    done = subprocess.run([sys.executable, script, *options], check=True, stdout=subprocess.PIPE)

    figures = json.loads(done.stdout[done.stdout.index(b"{") :])  # transformers may print first
    assert (figures["exact"]["all"], figures["composite_mean_error"]) == (100, 0)
    tuned, shipped = load_file(tmp_path / coder.WEIGHTS.name), load_file(coder.WEIGHTS)
    assert all(tuned[name].shape == shipped[name].shape and tuned[name].any() for name in shipped)


def test_the_coder_marks_each_element_whatever_is_asked_beside_it(encoders):
    elements = "The girl", "threw (or tossed)", "the stick"
    wrong, short = (
        coder.Question(f"[ {said} ]", elements) for said in ("The girl threw the spoon.", "Throw.")
    )
    endless = coder.Question("[ The dog ran on and on. ]" * 200, ("The dog", "ran " * 300, "home"))
    [alone], (first, second, third) = (
        encoders.coder([wrong]),
        encoders.coder([wrong, short, endless]),
    )
    marks = [[network.MARKS[one] for one in answer.marks.argmax(1)] for answer in (first, second)]
    assert marks == [["accurate", "accurate", "inaccurate"], ["absent", "accurate", "absent"]]
    assert first.codes == pytest.approx(alone.codes, abs=1e-4)
    assert third.marks.sum(1) == pytest.approx([1, 1, 1])


def test_the_coder_leaves_the_entailment_model_as_it_is(encoders):
    model = load_classifier(encoders.entailment.name, choose_device(None))
    encoders.coder([coder.Question("[ The dog ran. ]", ("The dog", "ran"))])
    untouched = load_encoder(encoders.entailment.name).encoder.layer[-1].output.dense.weight
    assert torch.equal(model.base_model.encoder.layer[-1].output.dense.weight, untouched)
