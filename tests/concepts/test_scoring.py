import csv
import json

import pytest

from extraction.errors import InputError
from narrative_chains.concepts import Checklist, Concept, Retelling, score
from narrative_chains.concepts.english import elements
from narrative_chains.concepts.english.speech_errors import intended_word
from narrative_chains.concepts.scoring.texts import essential_elements

pytestmark = pytest.mark.slow

SCARF = "The mother gave Marta a blue scarf."
STICK = Concept("The girl threw the stick.")
LADDER = Concept(
    "The neighbor brought a ladder from his garage.",
    elements=("The neighbor", "brought", "a ladder"),
    alternatives=(("he", "the man"), ("got", "put up"), ("it", "the steps")),
)


def suggestions(concepts, said, encoders):
    [found] = score(Checklist(tuple(concepts)), [Retelling.from_text(said)], encoders)
    return found.concepts


def suggestion(concept, said, encoders):
    return suggestions([concept], said, encoders)[0]


@pytest.mark.parametrize(
    ("said", "code", "points"),
    [
        ("Um, the the mother gave Marta a, uh, blue scarf.", "AC", 3),
        ("Marta got a blue scarf from the mom.", "AC", 3),
        ("The mother gave Marta something.", "AI", 2),
        ("The mother gave Marta a green bicycle.", "IC", 2),
        ("The mother did not give Marta a blue scarf.", "IC", 2),
        ("There was a big storm at night.", "AB", 0),
        ("[no response]", "AB", 0),
    ],
)
def test_codes(encoders, said, code, points):
    found = suggestion(Concept(SCARF), said, encoders)
    assert (found.code, found.points, found.present) == (code, points, code != "AB")
    assert found.evidence == (said if found.present else None)


@pytest.mark.parametrize(
    ("said", "marks"),
    [
        ("She threw the stick.", "+++"),
        ("girl throw stick", "+++"),
        ("The girl threw the shtick.", "+++"),
        ("The girl threw the tick [: stick].", "+++"),
        ("The girl threw the ball, no, the stick.", "+++"),
        ("I guess the girl, you know, threw the stick.", "+++"),
        ("The girl ran and threw the stick.", "+++"),
        ("The girl threw the thing.", "++."),
        ("The girl threw the what do you call it.", "++."),
        ("girl ... stick", "+.+"),
        ("He threw the stick.", "-++"),
        ("The girl threw the stick, I mean the ball.", "++-"),
        ("The stick threw the girl.", "-+-"),
        ("The girl never threw the stick.", "+-+"),
        ("The boy threw.", "-+."),
        ("Girl. Stick.", "..."),
        ("girl, dog, stick, park, tree, ball", "..."),
        ("you know", "..."),
    ],
)
def test_each_element_gets_its_mark(encoders, said, marks):
    signs = {"accurate": "+", "inaccurate": "-", "absent": "."}
    found = suggestion(STICK, said, encoders)
    assert "".join(signs[element.mark] for element in found.elements) == marks


def test_a_mark_shows_the_words_as_they_were_said(encoders):
    found = suggestion(STICK, "she throwed a shtick", encoders)
    shown = [(element.text, element.words) for element in found.elements]
    assert shown == [("The girl", "she"), ("threw", "throwed"), ("the stick", "shtick")]


def test_a_pronoun_that_may_be_someone_else_leaves_its_element_absent(encoders):
    concepts = [STICK, Concept("The mother sat on a bench.")]
    found, _ = suggestions(concepts, "The mother sat on a bench. She threw the stick.", encoders)
    assert (found.code, found.unmatched) == ("AI", ("The girl",))


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("the man got the steps", "AC"),
        ("he put up a ladder", "AC"),
        ("he brought a chair", "IC"),
        ("the man is looking at the sky", "AB"),
    ],
)
def test_alternatives_count_but_do_not_match_anything(encoders, said, code):
    assert suggestion(LADDER, said, encoders).code == code


def test_an_accepted_pronoun_without_its_noun_is_not_accurate(encoders):
    assert suggestion(LADDER, "he got it", encoders).code != "AC"


@pytest.mark.parametrize(
    "said",
    ["the man's got a ladder", "the neighbor's bringing a ladder", "he's gonna bring a ladder"],
)
def test_casual_speech_loses_nothing(encoders, said):
    assert suggestion(LADDER, said, encoders).code == "AC"


@pytest.mark.parametrize("said", ["gonna", "wanna", "lotta", "gimme"])
def test_a_casual_spelling_is_no_sound_error(said):
    assert intended_word(said, {"come", "wand", "ladder", "game"}) is None


def test_what_only_follows_from_another_concept_was_not_said(encoders):
    concepts = [
        Concept("The cat fell into the river.", elements=("The cat", "fell", "into the river")),
        Concept("The cat was wet.", elements=("The cat", "was", "wet")),
    ]
    found = suggestions(concepts, "the cat fell into the river", encoders)
    assert [one.code for one in found] == ["AC", "AB"]


@pytest.mark.parametrize(
    ("concept", "code"),
    [("The farmer / shut / the barn", "AI"), ("The farmer / man shut.", "AC")],
)
def test_slashes_part_elements_or_alternatives(encoders, concept, code):
    assert suggestion(Concept(concept), "Farmer shut.", encoders).code == code


def test_a_missing_copula_is_only_grammar(encoders):
    concept = Concept("The baker was angry.", elements=("The baker", "was", "angry / mad"))
    assert suggestion(concept, "baker um mad", encoders).code == "AC"


def test_each_concept_rests_on_its_own_utterance(encoders):
    concepts = [STICK, Concept("The dog fetched the stick."), Concept("The girl hugged the dog.")]
    said = "A girl had a dog and a stick.\nShe threw the stick.\nThe dog fetched it."
    found = [(one.code, one.evidence) for one in suggestions(concepts, said, encoders)]
    assert found == [("AC", "She threw the stick."), ("AC", "The dog fetched it."), ("AB", None)]


@pytest.mark.parametrize(
    ("concept", "code", "evidence"),
    [
        ("Marta Lind was a nurse on a small island.", "AI", "Marta was a nurse."),
        ("Marta was a nurse because she liked to help.", "AC", "Marta was a nurse."),
        ("Marta lived with her brother.", "AB", None),
        ("Marta held the boy.", "AB", None),
    ],
)
def test_a_true_part_counts_and_scattered_words_do_not(encoders, concept, code, evidence):
    said = "Marta was a nurse. It rained and the boy got sick. Her brother took them in his car."
    found = suggestion(Concept(concept), said, encoders)
    assert (found.code, found.evidence) == (code, evidence)


def test_in_prose_a_concept_may_be_spread_over_sentences(encoders):
    said = (
        "A crowded ferry carrying ninety tourists sank near the rocky island early on Monday. "
        "Terrified passengers jumped into the cold sea after the old diesel engine exploded."
    )
    texts = "The ferry's engine exploded.", "The passengers stayed on board."
    found = suggestions(map(Concept, texts), said, encoders)
    assert [one.code == "AC" for one in found] == [True, False]


def test_in_prose_a_concept_may_be_told_in_other_words(encoders):
    said = (
        "A sleepy man gets locked out in his striped pyjamas while fetching the morning milk. "
        "He has the bright idea of climbing in by the narrow bathroom window, and jams at the hips."
    )
    texts = "Colm Farrier got stuck.", "Colm Farrier rang his sister."
    found = suggestions(map(Concept, texts), said, encoders)
    assert [one.code for one in found] == ["AC", "AB"]


def test_a_clinicians_own_elements_decide_what_is_complete(encoders):
    concept = Concept(SCARF, elements=("mother / parent", "scarf", "in spring"))
    found = suggestion(concept, SCARF, encoders)
    assert (found.code, found.unmatched) == ("AI", ("in spring",))


@pytest.mark.parametrize(
    ("statement", "elements"),
    [
        ("Anna ran home because it was late.", ("Anna", "ran", "home")),
        ("Years later, Tom sold his boat to Anna.", ("Tom", "sold", "his boat", "to Anna")),
        ("The sisters were cruel to Anna.", ("The sisters", "were cruel", "to Anna")),
        ("A storm.", ("A storm",)),
    ],
)
def test_reasons_and_circumstances_are_not_essential(statement, elements):
    assert essential_elements(statement) == elements


def test_a_checklists_shorthand_is_spelled_out():
    wordings = elements.wordings("a/the (red) kite*")
    assert wordings == ["a kite", "the kite"]


def test_the_command_scores_one_speaker_and_keeps_nothing(concepts, files, saved, own_cache):
    checklist = saved("list.txt", f"Marta was a nurse.\nThe boy had a fever.\n{SCARF}")
    typed = saved("typed.txt", f"Patient: ={SCARF}")
    table = typed.with_name("scores.csv")
    arguments = "--checklist", checklist, files / "ferry.cha", typed
    chat, plain = json.loads(concepts("score", *arguments, "--json", "--out", table).stdout)
    assert [concept["code"] for concept in chat["concepts"]] == ["AC", "AC", "AB"]
    assert chat["concepts"][1]["evidence"] == "the boy had a high fever"
    assert (chat["speaker"], chat["composite"], chat["maximum"]) == ("PAR", 6, 9)
    assert [concept["present"] for concept in plain["concepts"]] == [False, False, True]
    assert "suggestions for a clinician to confirm" in chat["caution"]
    with table.open(encoding="utf-8-sig", newline="") as rows:
        assert list(csv.DictReader(rows))[-1]["evidence"] == f"'={SCARF}"
    assert not own_cache.exists()


def test_a_concept_is_not_scored_on_the_elements_of_another_wording(encoders):
    concept = Concept("A woman sold her car.", elements=("the girl", "threw", "the stick"))
    with pytest.raises(InputError, match=r"concept 1 .* do not fit its wording"):
        score(Checklist((concept,)), [Retelling.from_text(concept.text)], encoders)
