import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction import store
from extraction.errors import InputError
from extraction.events import Chain, Character, Event, Mention, Quote, Section, Sentence, Story
from extraction.files import write_json
from extraction.store import ChainStore
from extraction.store.released import export_story, letter, read_released

numbers = st.integers(0, 2**31 - 1)
words = st.text(min_size=1, max_size=8)
confidences = st.none() | st.floats(0, 1)
mentions = st.builds(Mention, st.integers(0, 40), words, numbers, numbers, confidences)
roles = st.lists(mentions, max_size=3).map(tuple)
indirect = st.none() | mentions, st.none() | words
unknown_or_number = st.none() | numbers
marks = st.booleans(), st.none() | st.booleans(), unknown_or_number, unknown_or_number
events = st.builds(Event, words, numbers, numbers, roles, roles, *indirect, *marks)


def some(items):
    return st.lists(items, max_size=3).map(tuple)


addressees = st.none() | some(numbers)
quotes = st.builds(Quote, numbers, numbers, unknown_or_number, addressees, confidences)
traits = st.sampled_from([None, "female", "male"]), st.none() | st.booleans()
characters = st.builds(Character, numbers, words, some(words), st.booleans(), numbers, *traits)
stories = st.builds(
    Story,
    words,
    st.none() | words,
    words,
    numbers,
    some(events),
    some(st.builds(Chain, numbers, words, some(numbers))),
    st.none() | st.text(),
    st.none() | some(st.builds(Sentence, numbers, numbers)),
    st.none() | some(quotes),
    st.none() | some(characters),
    st.none() | some(mentions),
    st.none() | some(st.builds(Section, words, numbers, numbers)),
)
TESTS = Path(__file__).parent.parent
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)
STORY = Story(
    "a",
    "novel",
    "hash",
    9,
    (
        Event("kill", 4, 8, (Mention(7, "Cain", 0, 4),), (Mention(2, "Abel", 9, 13),)),
        Event(
            "flee", 20, 24, (Mention(7, "he", 15, 17),), (), Mention(3, "Nod", 28, 31), "to", True
        ),
        Event("mark", 40, 44, (), (Mention(7, "he", 33, 35),)),
    ),
    (Chain(7, "Cain", (0, 1, 2)),),
)


def write_store(folder, shards, **changes):
    for number, shard in enumerate(shards):
        store.write_shard(store.shard_path(folder, number), store.to_table(shard), {})
    counts = {"documents": sum(map(len, shards))}
    manifest = {"format_version": 3, "lang": "en", "shards": len(shards), "counts": counts}
    write_json(folder / store.MANIFEST, manifest | changes)
    return folder


@seeded
@given(st.lists(st.lists(stories, max_size=3), max_size=3))
def test_a_store_gives_back_what_was_written(tmp_path_factory, shards):
    read = ChainStore(write_store(tmp_path_factory.mktemp("store"), shards))
    assert list(read) == [story for shard in shards for story in shard]
    assert len(read) == sum(map(len, shards))


@seeded
@given(st.lists(stories, min_size=1, max_size=4))
def test_counts_fit_the_stories(written):
    assert store.count(store.to_table(written)) == {
        "documents": len(written),
        "documents_with_chains": sum(bool(story.chains) for story in written),
        "words": sum(story.words for story in written),
        "events": sum(len(story.events) for story in written),
        "chains": sum(len(story.chains) for story in written),
    }


def test_a_newer_format_is_refused(tmp_path):
    write_store(tmp_path, [[STORY]], format_version=store.FORMAT_VERSION + 1)
    with pytest.raises(InputError, match=r"format version 4.*Upgrade"):
        ChainStore(tmp_path)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:100], lambda data: data.replace(b"Abel", b"Adam")]
)
def test_a_damaged_shard_is_named(tmp_path, damage):
    shard = store.shard_path(write_store(tmp_path, [[STORY]]), 0)
    shard.write_bytes(damage(shard.read_bytes()))
    with pytest.raises(InputError, match=r"chains-00000\.parquet is missing or damaged"):
        list(ChainStore(tmp_path))


def test_what_is_not_a_store_is_named(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        ChainStore(tmp_path / "none")
    with pytest.raises(InputError, match="is not a chain store"):
        ChainStore(tmp_path)
    (tmp_path / store.UNFINISHED).write_text("{}")
    with pytest.raises(InputError, match="unfinished"):
        ChainStore(tmp_path)
    (tmp_path / store.MANIFEST).write_text("{")
    with pytest.raises(InputError, match="damaged"):
        ChainStore(tmp_path)


def test_a_story_is_found_by_its_id(tmp_path):
    other = replace(STORY, doc_id="b", words=1)
    read = ChainStore(write_store(tmp_path, [[STORY], [other]]))
    assert read.story("b") == other
    with pytest.raises(InputError, match=r'no document "c"\. Its first ids are: a'):
        read.story("c")


def test_an_id_matches_in_any_case_and_form_unless_another_is_exact(tmp_path):
    ids = ["026 Rotkäppchen", "Bär", "bär"]
    read = ChainStore(write_store(tmp_path, [[replace(STORY, doc_id=name)] for name in ids]))
    assert read.story("026 ROTKA\u0308PPCHEN").doc_id == "026 Rotkäppchen"
    assert [read.story(name).doc_id for name in ids] == ids
    with pytest.raises(InputError, match="Ids like it are: 026 Rotkäppchen"):
        read.story("rotkäppchen")


def test_single_fields_are_read(tmp_path):
    columns = ["events.subjects.head", "doc_id", "events.verb", "events.iobject.entity"]
    [row] = ChainStore(write_store(tmp_path, [[STORY]])).table(0, columns).to_pylist()
    assert row["doc_id"] == "a"
    assert row["events"][:2] == [
        {"verb": "kill", "subjects": [{"head": "Cain"}], "iobject": None},
        {"verb": "flee", "subjects": [{"head": "he"}], "iobject": {"entity": 3}},
    ]


def test_format_1_has_the_new_fields_unknown():
    old = ChainStore(TESTS / "format_1" / "chains")
    fox = old.story("fox")
    assert (fox.sentences, fox.quotes, fox.characters, fox.mentions) == (None,) * 4
    assert {(event.real, event.speaker, event.sentence) for event in fox.events} == {(None,) * 3}
    assert old.table(0).schema == store.SCHEMA
    assert old.table(0, ["quotes"]).to_pylist() == [{"quotes": None}] * 2
    row, _ = old.table(0, ["events.verb", "events.real"]).to_pylist()
    assert row["events"][0] == {"verb": "find", "real": None}


def test_format_2_opens_whole():
    """Never rewrite tests/format_2/chains: it is what the release stored."""
    stored = ChainStore(TESTS / "format_2" / "chains")
    story = stored.story("letter")
    assert stored.manifest["format_version"] == 2
    assert store.count(store.to_table(stored)) | {"skipped": 0} == stored.manifest["counts"]
    anna = next(character for character in story.characters if character.name == "Anna")
    [quote] = story.quotes
    assert story.text[quote.start : quote.end].startswith("I know this hand")
    assert quote.speaker == anna.entity
    find = story.events[0]
    assert (find.real, find.speaker) == (True, None)
    assert story.sentence_of(find).strip() == "Anna found a letter in the garden."
    assert {"Anna", "She"} <= {m.head for m in story.mentions if m.entity == anna.entity}
    assert (story.sections, quote.addressees, quote.confidence) == (None, None, None)
    assert (anna.gender, anna.is_narrator, story.mentions[0].confidence) == (None, None, None)


def test_export_has_the_released_layout():
    [line] = export_story(STORY)
    assert (line["doc_id"], line["group"]) == ("a", "novel")
    assert line["chain"][0] == {
        "verb_lemma": "kill",
        "subjects": ["A"],
        "objects": ["B"],
        "subject_names": ["Cain"],
        "object_names": ["Abel"],
        "iobject": None,
    }
    assert line["chain"][1]["iobject"] == {"preposition": "to", "name": "Nod", "entity": "C"}
    assert (line["chain"][2]["subjects"], line["chain"][2]["objects"]) == (["_"], ["A"])
    assert [letter(n) for n in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]


def test_a_line_without_an_id_keeps_the_one_that_decides_its_split(tmp_path):
    give = {"verb_lemma": "give", "subjects": ["A", "B"], "objects": ["C"]}
    give |= {"subject_names": ["Anna", "Tom"], "object_names": ["it"]}
    give["iobject"] = {"preposition": "to", "name": "Ben"}
    go = {"verb_lemma": "go", "subjects": ["A"], "objects": ["_"]}
    (file := tmp_path / "chains.jsonl").write_text(json.dumps([give, go]))
    assert [story.doc_id for story in read_released(file)] == ["e56d4f2c9ac551f9"]


def test_an_export_reads_back(tmp_path):
    lines = list(export_story(STORY, details=True))
    (file := tmp_path / "chains.jsonl").write_text(json.dumps(lines[0]) + "\n")
    [story] = read_released(file)
    assert list(export_story(story, details=True)) == lines


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"text": "Anna ran."}', "not a chain"),
        (b"[{", "not valid JSON"),
    ],
)
def test_a_bad_released_line_is_named(tmp_path, content, cause):
    (file := tmp_path / "chains.jsonl").write_bytes(b"\n" + content)
    with pytest.raises(InputError, match=f"line 2: {cause}"):
        list(read_released(file))
