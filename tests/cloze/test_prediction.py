import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrative_chains import InputError, Predictor
from narrative_chains.prediction.notation import parse_chain

WORDS = st.text("abcäöüß", min_size=1, max_size=6)
PEOPLE = st.lists(st.sampled_from("ABCD"), max_size=2)


@pytest.fixture(scope="module")
def english():
    return Predictor("en", quality="fast")


@settings(derandomize=True)
@given(
    st.lists(st.tuples(PEOPLE, WORDS, PEOPLE), max_size=6), st.sampled_from([" ", ", ", "", "\n"])
)
def test_a_written_chain_is_read_back(events, separator):
    events = [*events, (["A"], "_", [])]
    story = parse_chain(
        separator.join(f"({'+'.join(s) or '_'}, {v},{'+'.join(o)})" for s, v, o in events)
    )
    letters = list(dict.fromkeys(letter for s, _, o in events for letter in s + o))
    assert events == [
        ([letters[m.entity] for m in e.subjects], e.verb, [letters[m.entity] for m in e.objects])
        for e in story.events
    ]


@settings(derandomize=True)
@given(st.text("(),_+: AB\n"))
def test_any_text_is_a_chain_with_one_gap_or_gets_a_message(text):
    try:
        assert [event.verb for event in parse_chain(text).events].count("_") == 1
    except InputError as error:
        assert "(subject, verb, object)" in str(error)


def test_the_whole_notation():
    story = parse_chain("(B: thief, not Give up, C, to A: king), (A, , _, B)")
    first, gap = story.events
    assert (first.verb, first.negated, first.preposition) == ("give_up", True, "to")
    assert (first.subjects[0].head, first.iobject.head) == ("thief", "king")
    assert (gap.verb, gap.objects, gap.preposition) == ("_", (), None)
    assert gap.iobject.entity == first.subjects[0].entity == story.chains[0].protagonist


def test_a_trained_model_fills_the_gap_of_a_script(small_run):
    # As in the stories that it learned from, two stop verbs follow each step of the script.
    script = "steal flee hide chase _ arrest charge sentence imprison release".split()
    chain = " ".join(f"(A, {verb}, B) (B, say, A) (A, go, B)" for verb in script)
    ranked = Predictor(small_run).fill(chain, ["kiss", "catch", "sail"])
    assert ranked[0].verb == "catch" and ranked[0].probability > 0.6
    assert sum(row.probability for row in ranked) == pytest.approx(1)


@pytest.mark.parametrize(
    "chain",
    [
        "(A, _, B)",
        "(A, kill, B), (C, catch, A), (D, _, A)",
        "(A, kill, B), (C, catch, A), (D, _, A), (D, sentence, A)",
        "(A, hug, B), (A, insult, B), (A, _, B)",
    ],
)
def test_the_papers_examples(english, chain):
    probabilities = [row.probability for row in english.fill(chain)]
    assert len(probabilities) == 10 and probabilities == sorted(probabilities, reverse=True)
    assert 0 < sum(probabilities) < 1


def test_order_matters(english):
    first = english.fill("(A, hug, B) (A, insult, B) (A, _, B)", ["kiss", "hit"])
    assert first != english.fill("(A, insult, B) (A, hug, B) (A, _, B)", ["kiss", "hit"])


def test_unknown_and_stop_verbs_are_explained(english):
    with pytest.raises(InputError, match="Did you mean marry"):
        english.fill("(A, _, B)", ["marrry"])
    with pytest.raises(InputError, match="stop verbs"):
        english.fill("(A, _, B)", ["say"])


def test_what_comes_next_in_a_text(english):
    text = "Anna poured the wine. She cooked the soup and tasted it. Then Tom saddled his horse."
    assert {row.verb for row in english.next_in(text, ["eat", "ride"])} == {"eat", "ride"}
    assert english.next_in(text, protagonist="tom") != english.next_in(text)
    with pytest.raises(InputError, match="It has: Anna"):
        english.next_in(text, protagonist="Eve")


def test_inflected_verbs_are_read_as_their_lemmas(english):
    inflected = english.fill("(A, forbade, B) (B, opened, C) (B, gave up) (A, _, B)", ["punished"])
    assert inflected[0].verb == "punish"
    assert english.fill("(A, forbade, B) (B, opened, C) (A, _, B)") == english.fill(
        "(A, forbid, B) (B, open, C) (A, _, B)"
    )


def test_a_chain_with_no_known_verb_is_refused(english):
    with pytest.raises(InputError, match=r'no event is left.*"blorf"'):
        english.fill("(A, blorf, B) (A, _, B)")


def test_the_command(command):
    chain = "(A, umarmte, B) (A, machte auf, C) (A, _, B)"
    result = command("predict", "de", chain, "--top", 3, "--json")
    assert [list(row) for row in json.loads(result.stdout)] == [["verb", "probability"]] * 3
    assert 'Reading "machte auf" as "aufmachen"' in result.stderr


def test_the_command_takes_a_sentence_or_a_file(command, tmp_path):
    text = "The king forbade the dance, and he locked the door."
    (tmp_path / "story.html").write_text(f"<p>{text}</p>")
    typed, read = (
        command("predict", "en", source, "--quality", "fast")
        for source in (text, tmp_path / "story.html")
    )
    assert typed.stdout == read.stdout and "forbid, lock" in typed.stderr
    missing = command("predict", "en", "stroy.txt", check=False)
    assert missing.returncode == 1 and "neither an event nor an existing file" in missing.stderr
