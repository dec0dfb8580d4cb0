import gzip
import json
import random
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction import store
from extraction.errors import InputError
from extraction.events import Section
from extraction.store.released import export_story, read_released, read_released_pairs
from extraction.stories import text_hash
from narrative_chains.data.catalogue import has_any, make_catalogue
from narrative_chains.data.prepare import Preparation, prepare
from narrative_chains.data.source import ChainSource
from narrative_chains.data.splits import SPLITS, UNUSED, assign_splits
from narrative_chains.data.windows import Context


def splits_of(stories):
    splits = assign_splits([store.to_table(stories)], 0.1, 0.1)
    return dict(zip((story.doc_id for story in stories), splits.tolist(), strict=True))


def chain_verbs(data, vocabulary):
    verbs = [vocabulary.verbs[v] for v in data.verbs[data.members].tolist()]
    spans = zip(data.chain_starts.tolist(), data.chain_lengths.tolist(), strict=True)
    return [verbs[start : start + length] for start, length in spans]


def test_splits_follow_the_ids_and_not_their_order(scripted_stories):
    splits = splits_of(scripted_stories)
    assert splits == splits_of(random.Random(0).sample(scripted_stories, 60))
    assert [list(splits.values()).count(split) for split in SPLITS.values()] == [48, 6, 6]


def test_in_a_large_corpus_a_split_depends_on_nothing_but_the_text(scripted_stories):
    def splits(numbers, prefix):
        story = scripted_stories[0]
        stories = [replace(story, doc_id=f"{prefix}:{n}", text_hash=str(n)) for n in numbers]
        return assign_splits([store.to_table(stories)], 0.1, 0.1, fixed_from=100).tolist()

    whole = splits(range(300), "a.csv")
    assert splits(range(100, 220), "b.csv") == whole[100:220]
    assert [whole.count(split) / 300 for split in range(3)] == pytest.approx(
        [0.8, 0.1, 0.1], abs=0.05
    )


def test_a_store_may_list_its_own_split(tmp_path, write_store, scripted_stories):
    before = ChainSource.open(write_store(tmp_path, scripted_stories), "en").content

    def prepared(**listed):
        (tmp_path / "splits.json").write_text(json.dumps(listed))
        return prepare(ChainSource.open(tmp_path, "en"), Preparation())[0]

    data = prepared(dev=["story-1"], test=["story-0", "story-2"])
    assert data.catalogue["split"].to_pylist() == [2, 1, 2, *[0] * 57]
    assert ChainSource.open(tmp_path, "en").content != before
    with pytest.raises(InputError, match='lists "story-99"'):
        prepared(dev=["story-1"], test=["story-99"])
    with pytest.raises(InputError, match="none in both"):
        prepared(dev=["story-1"], test=["story-1"])


def test_a_chapter_is_recognised_inside_its_book(scripted_stories):
    chapter, story = "It was a dark and stormy night. " * 99, scripted_stories[0]
    sections = Section("I", 0, 9), Section("II", 9, 9 + len(chapter))
    books = [replace(story, text=f"The end. {each}", sections=sections) for each in (chapter, "")]
    catalogue = make_catalogue([store.to_table(books)], np.zeros(2, np.int8))
    trained_on = pa.array([text_hash(chapter.upper()), text_hash("The end.")])
    assert has_any(catalogue, trained_on).tolist() == [True, False]


def test_a_copy_of_a_released_file_is_the_same_data(tmp_path):
    for name, content in (("a", "[]"), ("copy", "[]"), ("other", "[] ")):
        (tmp_path / f"{name}.jsonl").write_text(content)
    first, copy, other = (ChainSource.open(file, "en") for file in sorted(tmp_path.iterdir()))
    assert copy.is_known_as(first.fingerprint) and not other.is_known_as(first.fingerprint)


def test_a_group_stays_in_one_split(scripted_stories):
    stories = [replace(s, group=f"novel {n % 12}") for n, s in enumerate(scripted_stories)]
    splits = splits_of(stories)
    assert len({(story.group, splits[story.doc_id]) for story in stories}) == 12
    assert set(splits.values()) == set(SPLITS.values())


def test_copies_of_a_text_are_kept_out_of_dev_and_test(scripted_stories):
    copies = [replace(story, doc_id=f"copy of {story.doc_id}") for story in scripted_stories[:30]]
    splits = splits_of(scripted_stories + copies)
    copied = {splits[story.doc_id] for story in scripted_stories[:30] + copies}
    assert copied == {SPLITS["train"], UNUSED}


def test_the_vocabulary_knows_only_the_training_split(tmp_path, write_store, scripted_stories):
    splits = splits_of(scripted_stories)
    stories = [
        replace(s, events=tuple(replace(e, verb="unseen") for e in s.events))
        if splits[s.doc_id]
        else s
        for s in scripted_stories
    ]
    _, vocabulary = prepare(ChainSource.open(write_store(tmp_path, stories), "en"), Preparation())
    assert set(vocabulary.stop_verbs) == set("say be have do go see make take come know".split())
    assert len(vocabulary.verbs) == 30 and "unseen" not in vocabulary.verbs


def test_chains_keep_their_order_without_stop_verbs(data, vocabulary, scripted_stories):
    assert chain_verbs(data, vocabulary) == [
        [event.verb for event in story.events_of(chain) if event.verb not in vocabulary.stop_verbs]
        for story in scripted_stories
        for chain in story.chains
    ]


@settings(derandomize=True, deadline=None)
@given(position=st.integers(0, 2399), radius=st.integers(0, 25))
def test_a_window_is_a_padded_slice_of_its_chain(data, vocabulary, position, radius):
    chain, place = divmod(position, 20)
    padded = [None] * radius + chain_verbs(data, vocabulary)[chain] + [None] * radius
    window = data.windows(torch.tensor([position]), Context(radius))
    shown = zip(window.verbs[0].tolist(), window.present[0].tolist(), strict=True)
    assert [vocabulary.verbs[v] if there else None for v, there in shown] == padded[place:][
        : 2 * radius + 1
    ]


@settings(derandomize=True, deadline=None)
@given(position=st.integers(0, 2399), radius=st.integers(1, 70))
def test_a_whole_document_window_stays_in_its_document(data, position, radius):
    window = data.windows(torch.tensor([position]), Context(radius, whole_document=True))
    middle = int(data.members[position])
    expected = [e for e in range(middle - radius, middle + radius + 1) if e // 60 == middle // 60]
    assert window.places[window.present].tolist() == expected


def test_entities_are_relabelled_for_each_window(data):
    windows = data.windows(torch.arange(100), Context(3))
    shift = {"entities": torch.where(windows.entities < 0, -1, 500 - windows.entities)}
    renamed = replace(windows, **shift, protagonists=500 - windows.protagonists)
    assert torch.equal(windows.labels(), renamed.labels())
    assert torch.equal(windows.labels() == 0, windows.entities == windows.protagonists[..., None])


@pytest.mark.parametrize("layout", ["objects", "lists", "windows", "gzip"])
def test_released_lines_give_the_stores_chains(
    tmp_path, scripted_stories, data, vocabulary, layout
):
    lines = [line for story in scripted_stories for line in export_story(story)]
    text = "".join(
        json.dumps(line["chain"] if layout == "lists" else line) + "\n" for line in lines
    )
    path = tmp_path / ("chains.jsonl.gz" if layout == "gzip" else "chains.jsonl")
    content = (
        text.replace("\n", "\r\n").encode("utf-8-sig") if layout == "windows" else text.encode()
    )
    path.write_bytes(gzip.compress(content) if layout == "gzip" else content)
    released = prepare(ChainSource.open(path, "en"), Preparation())
    assert chain_verbs(*released) == chain_verbs(data, vocabulary)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "is empty"), ('{"text": "A story."}', "line 1: not a chain"), ("[{", "not valid JSON")],
)
def test_bad_released_lines_name_their_cause(tmp_path, content, cause):
    (tmp_path / "chains.jsonl").write_text(content)
    with pytest.raises(InputError, match=cause):
        prepare(ChainSource.open(tmp_path / "chains.jsonl", "en"), Preparation())


def test_too_few_documents_are_refused(tmp_path, write_store, scripted_stories):
    with pytest.raises(InputError, match="2 document"):
        prepare(ChainSource.open(write_store(tmp_path, scripted_stories[:2]), "en"), Preparation())


def test_the_fingerprint_covers_the_chains(tmp_path, write_store, scripted_stories):
    before = ChainSource.open(write_store(tmp_path, scripted_stories), "en").fingerprint
    manifest = (tmp_path / store.MANIFEST).read_bytes()
    write_store(tmp_path, scripted_stories[::-1])
    assert (tmp_path / store.MANIFEST).read_bytes() == manifest
    assert ChainSource.open(tmp_path, "en").fingerprint != before


def test_a_folder_of_released_files_keeps_their_split(tmp_path, scripted_stories):
    parts = {"train": scripted_stories[:30], "dev": scripted_stories[30:50]}
    for split, stories in (parts | {"test": scripted_stories[50:]}).items():
        lines = (json.dumps(line["chain"]) for story in stories for line in export_story(story))
        (tmp_path / f"{split}_news.jsonlines").write_text("\n".join(lines))
    data, _ = prepare(ChainSource.open(tmp_path, "en"), Preparation())
    assert data.chain_splits.tolist() == [0] * 60 + [1] * 40 + [2] * 20
    (tmp_path / "dev_news.jsonlines").unlink()
    with pytest.raises(InputError, match='"dev" in its name, and has none'):
        ChainSource.open(tmp_path, "en")


def test_the_authors_particles_and_odd_names_are_read(tmp_path):
    event = {
        "verb_lemma": "auf#machen",
        "subjects": ["A", "B", "C"],
        "subject_names": ["Anna", 1914, None],
        "objects": ["_"],
        "object_names": [["die", "Tür"]],
    }
    pair = {"chains_1": [[event]], "chains_2": [], "similarities": {"NAR": 2}}
    (tmp_path / "chains.jsonlines").write_text(json.dumps([event]))
    (tmp_path / "pairs.jsonlines").write_text(json.dumps(pair))
    (story,) = read_released(tmp_path / "chains.jsonlines")
    ((first, second, ratings),) = read_released_pairs(tmp_path / "pairs.jsonlines")
    (opening,) = story.events
    assert (opening.verb, opening.objects) == ("aufmachen", ())
    assert [mention.head for mention in opening.subjects] == ["Anna", "", ""]
    assert (first.events, second.events, ratings) == (story.events, (), {"NAR": 2})
