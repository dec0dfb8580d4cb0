"""A checklist from healthy speakers, with the real models."""

import json

import pytest

from extraction.documents.tables import read_table
from extraction.errors import InputError
from narrative_chains.concepts import Retelling, derive, read_checklist, read_norms

TOLD = {
    "ann": "The girl threw a stick. The dog jumped into the pond. The farmer sold a cow.",
    "bo": "The girl tossed a stick. The dog jumped into the pond.",
    "cy": "The girl threw a stick. The dog did not jump into the pond.",
    "di": "A baker opened his shop. The girl threw a stick.",
}
RETELLINGS = [Retelling.from_text(text, name) for name, text in TOLD.items()]


@pytest.mark.slow
def test_what_enough_speakers_say_is_a_concept_and_their_scores_are_norms(
    concepts, saved, tmp_path
):
    for name, text in TOLD.items():
        saved(f"controls/{name}.txt", text)
    out, norms = tmp_path / "list.json", tmp_path / "norms.csv"
    options = "--quality", "fast", "--out", out, "--norms", norms, "--json"
    shown = json.loads(concepts("derive", tmp_path / "controls", *options).stdout)
    checklist = read_checklist(out)
    assert shown == json.loads(json.dumps(checklist.as_json()))
    threw, jumped = checklist.concepts
    assert (threw.text, threw.support) == ("The girl threw a stick.", 1)
    assert threw.essentials[1].wordings == ("threw", "tossed")
    assert {source.retelling for source in jumped.sources} == {"ann.txt", "bo.txt"}
    assert {"throw", "pond"} <= set(checklist.lexicon) and "cow" not in checklist.lexicon
    composites = [row.number("composite") for row in read_table(norms, "composite")]
    assert (composites[0], composites[3]) == (6, 3)
    assert {"composite", "words", "core_lexicon"} <= set(read_norms(norms).scales)

    derivation = derive(RETELLINGS, share=0.75, quality="fast")
    assert derivation.checklist.texts == [threw.text]
    assert derivation.checklist_without(0).concepts[0].alternatives
    assert not derivation.checklist_without(1).concepts[0].alternatives


@pytest.mark.parametrize(
    ("retellings", "share", "cause"),
    [
        (RETELLINGS[:2], 0.5, "at least 3"),
        (RETELLINGS, 33, "between 0 and 1"),
        ([*RETELLINGS, RETELLINGS[0]], 0.5, "a copy of ann"),
        ([*RETELLINGS, Retelling("ed", ())], 0.5, "ed has no words"),
    ],
)
def test_what_gives_no_checklist_is_refused_at_once(retellings, share, cause):
    with pytest.raises(InputError, match=cause):
        derive(retellings, share)
