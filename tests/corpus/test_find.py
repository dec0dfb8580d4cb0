from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrative_chains.corpus import database, find_events, vocabulary

from .scripts import scripted, store_of


@pytest.fixture(autouse=True)
def small_vectors(monkeypatch):
    """Spares the tests a download of 500 MB."""
    monkeypatch.setattr(vocabulary, "_PIPELINE_SIZE", "md")


def places(store, pattern, **options):
    hits = find_events(store, pattern, **options).hits
    return [(hit.doc_id, *(event["event"] for event in hit.events)) for hit in hits]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        # Tom opens the door too early, and Ben is not the one who was warned.
        ("(A, warn, B) (B, open, door)", {"hood", "kids"}),
        ("(A, warn, B) (C, open, door)", {"miller"}),
        ("(_, warn, _) (_, open, _)", {"hood", "kids", "miller"}),
        ("(A, open, _) (_, warn, A)", {"miller"}),
        ("(A, warn, B) (A, open, _)", set()),
        ("(A, warn, B) (B, open, _) (C, devour, B) (D, shoot, C)", {"hood"}),
        ("(beast, _, _) (_, shoot, wolf)", {"hood"}),
        ("(A: wolf, howl, _) (A, devour, _)", {"tower"}),
        ("(A, unlock|shoot, _)", {"hood", "tower"}),
        ("(A, not open, door)", {"kids"}),
        ("(A, give, cake, to B) (A + B, sing, _)", {"hood"}),
        ("(A, give, cake, from B)", set()),
        ("(A, help, kid)", {"kids"}),
        ("(A, wash, A)", {"kids"}),
        ("(A, wash, B)", set()),
        ("(A, forbade, _)", {"tower"}),
        ("(WOLVES, Howled)", {"kids", "tower"}),
    ],
)
def test_a_pattern_finds_its_documents(tales, pattern, expected):
    assert {place[0] for place in places(tales, pattern)} == expected


def test_what_happens_is_preferred_to_what_is_wished_or_denied(tales):
    assert places(tales, "(A, open, door)")[-2:] == [("hood", 1), ("kids", 1)]
    assert places(tales, "(A, warn, B) (B, open, door)", real=True) == [
        ("hood", 0, 4),
        ("kids", 0, 4),
    ]


def test_within_counts_events(tales):
    pattern = "(A, warn, B) (C, devour, B)"
    assert places(tales, pattern, within=4) == []
    assert places(tales, pattern, within=5) == [("hood", 0, 5), ("kids", 0, 5)]


def test_similar_takes_synonyms_at_a_lower_score_but_no_opposites(tales):
    pattern = "(A, prohibit, B) (B, open, _)"
    assert places(tales, pattern) == []
    search = find_events(tales, pattern, similar=True)
    [hit] = search.hits
    assert [event["verb"] for event in hit.events] == ["forbid", "unlock"]
    assert 0 < hit.score < 0.9
    assert "close" not in search.words["open"]


def test_similar_finds_nouns_and_unlisted_verbs_by_their_vectors(tmp_path):
    script = "Anna shout _; Anna paint cow; Tom yell _; Tom paint kitten; Tom paint cat"
    store = store_of(tmp_path / "store", [scripted("tale", script)])
    assert places(store, "(A, yell, _)", similar=True) == [("tale", 2), ("tale", 0)]
    assert places(store, "(A, paint, cats)", similar=True) == [("tale", 4), ("tale", 3)]


def test_a_name_matches_at_either_end_of_a_longer_one(tmp_path):
    story = scripted("news", "Ann speak _")
    characters = (replace(story.characters[0], name="Chief Judge Ann Lee"),)
    store = store_of(tmp_path / "store", [replace(story, characters=characters)])
    names = ["lee", "Ann Lee", "Chief Judge", "Judge", "Le"]
    assert [name for name in names if places(store, f"({name}, speak)")] == names[:3]


def test_german_nouns_match_in_every_form(tmp_path):
    script = "Wolf fressen Äpfel; Wölfe fressen Apfel; Wolke fressen Apfel; Wolf fressen Abfall"
    script += "; Wolf teilen Tür"
    store = store_of(tmp_path / "store", [scripted("Märchen", script)], "de")
    assert places(store, "(Wolf, fraß, apfel)") == [("Märchen", 0), ("Märchen", 1)]
    assert places(store, "(A, theilte, Thür)") == [("Märchen", 4)]


def test_json_has_the_hits_with_their_sentences(tales, answer):
    first, *others = answer("find", tales, "(A, meet, wolf) (wolf, devour, A)")
    assert not others and first["doc_id"] == "hood" and 0.9 < first["score"] < 1
    assert [(event["subject"], event["sentence"]) for event in first["events"]] == [
        ("Anna", "she meet Wolf."),
        ("Wolf", "beast devour her."),
    ]


def test_the_screen_says_how_many_hits_it_leaves_out(tales, command):
    shown = command("find", tales, "(A, sing, _)", "--top", 1).stdout
    assert "(Anna + Hunter, sing, _)" in shown and "they sing." in shown
    assert "4 hits in 3 documents. These are the best 1" in shown


def test_an_unknown_word_is_named(tales, command):
    result = command("find", tales, "(A, devuor, _)", "--json")
    assert result.stdout.strip() == "[]"
    assert 'has "devuor". Did you mean devour?' in result.stderr
    assert 'has "Huntr". Did you mean Hunter?' in command("find", tales, "(Huntr, _)").stderr


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("", "from 1 to 10 events"),
        ("(A, go) " * 11, "from 1 to 10 events"),
        ("(A, _, B)", "fits any event"),
        ("(A, open, door", "is not an event"),
        ("(open)", "1 part"),
        ("(|, open)", "is no word"),
    ],
)
def test_a_bad_pattern_is_refused(tales, refusal, pattern, cause):
    assert cause in refusal("find", tales, pattern)


def test_the_size_of_a_block_changes_nothing(tales, monkeypatch):
    whole = find_events(tales, "(A, _, door) (_, _, A)")
    monkeypatch.setattr(database, "_EVENTS_IN_A_BLOCK", 1)
    assert whole.hits and find_events(tales, "(A, _, door) (_, _, A)") == whole


def triples(participants, **sizes):
    participant = st.sampled_from(participants)
    return st.lists(st.tuples(participant, st.sampled_from(["see", "hit"]), participant), **sizes)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(triples(["Al", "Bo", "Cy"], min_size=6, max_size=10), triples("ABC", min_size=1, max_size=3))
def test_the_best_hit_is_the_closest_of_all_that_fit(tmp_path_factory, events, steps):
    fitting = [
        positions
        for names in permutations(["Al", "Bo", "Cy"])
        for name_of in [dict(zip("ABC", names, strict=True))]
        for positions in combinations(range(len(events)), len(steps))
        if [events[at] for at in positions] == [(name_of[s], v, name_of[o]) for s, v, o in steps]
    ]
    story = scripted("tale", ";".join(map(" ".join, events)))
    store = store_of(tmp_path_factory.mktemp("store"), [story])
    hits = [hit[1:] for hit in places(store, " ".join(f"({', '.join(s)})" for s in steps))]
    assert set(hits) <= set(fitting) and bool(hits) == bool(fitting)
    if hits:
        assert hits[0][-1] - hits[0][0] == min(each[-1] - each[0] for each in fitting)
