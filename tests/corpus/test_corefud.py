from dataclasses import replace

import conllu
import pytest

from extraction.documents.conll import read_annotated
from extraction.store.corpus import extract_corpus

from .scripts import scripted, store_of

TEXTS = {
    "letter (1)": "Mrs. Smith-Jones found an old letter. Mrs. Smith-Jones read it and burned it.",
    "walk": "Paul and Greta went home.\n\nThey sang. Paul didn't sleep, and he called Greta.",
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory, command):
    folder = tmp_path_factory.mktemp("corefud")
    for name, text in TEXTS.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    store = extract_corpus(sorted(folder.iterdir()), folder / "store", "en")
    command("export", store.path, "--conllu", "--out", folder / "all.conllu")
    return store, folder / "all.conllu"


def clusters(story):
    words = {}
    for mention in story.mentions:
        words.setdefault(mention.entity, []).append(mention.head)
    return sorted(words.values())


def test_our_reader_gets_the_words_and_whole_mentions(exported):
    letter, walk = read_annotated(exported[1], "en")
    assert {text.id: text.running_text for text in (letter, walk)} == {
        name: " ".join(text.split()) for name, text in TEXTS.items()
    }
    words = [word for sentence in letter.sentences for word in sentence]
    mentions = [[" ".join(words[start:end]) for start, end in spans] for spans in letter.clusters]
    assert ["an old letter", "it", "it"] in mentions
    assert ["Mrs. Smith - Jones"] * 2 in mentions


def test_extracting_the_export_gives_the_same_characters(exported, tmp_path):
    store, file = exported
    again = extract_corpus([file], tmp_path / "again", "en")
    assert clusters(again.story("letter (1)")) == clusters(store.story("letter (1)"))
    assert [story.doc_id for story in again] == list(TEXTS)


def test_a_plural_pronoun_has_split_antecedents(exported):
    tokens = [token for each in conllu.parse(exported[1].read_text("utf-8")) for token in each]
    marks = {token["form"]: token["misc"] for token in reversed(tokens) if token["misc"]}
    own_id = {
        form: marks[form]["Entity"].split("(")[-1].split("-")[0]
        for form in ("Paul", "Greta", "They")
    }
    parts = set(marks["They"]["SplitAnte"].split(","))
    assert parts == {f"{own_id[name]}<{own_id['They']}" for name in ("Paul", "Greta")}


def test_coref_score_takes_it(exported, answer):
    scores = answer("coref-score", exported[1], "--lang", "en")
    assert scores["conll_f1"] > 70 and scores["documents"] == 2 and "event_f1" not in scores


def test_without_a_file_it_is_printed(exported, command):
    store, file = exported
    assert command("export", store.path, "--conllu").stdout == file.read_text("utf-8")


def test_what_cannot_be_written_is_refused(exported, refusal, tmp_path):
    export = "export", exported[0].path, "--conllu"
    assert "must end in .conllu" in refusal(*export, "--out", tmp_path / "all.csv")
    assert "Choose one" in refusal(*export, "--table", "events")
    bare = store_of(tmp_path / "bare", [replace(scripted("tale", "Anna go _"), text=None)])
    assert "needs the texts" in refusal("export", bare, "--conllu")
