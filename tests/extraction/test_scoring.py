import json
import random
from dataclasses import replace

import pytest
from scorch import scores as scorch

from extraction.coref import Span
from extraction.documents.conll import AnnotatedText, read_annotated
from extraction.documents.reader import read_documents
from extraction.documents.records import ReadOptions
from extraction.errors import InputError
from extraction.events import Character, Event, Mention, Quote, Story
from extraction.scoring.attribution import b_cubed, participant_labels
from extraction.scoring.books import book_scores, calibration_error, speaker_verdicts
from extraction.scoring.coref import align, conll_scores
from extraction.scoring.corpora import score_files
from extraction.scoring.events import gold_triples
from extraction.scoring.running_text import running_text

# Word, lemma, part of speech, head, relation, entity.
SENTENCES = [
    """Mary Mary PROPN 2 nsubj (1-person)
    gave give VERB 0 root _
    up up ADP 2 compound:prt _
    her her PRON 5 nmod:poss (2-abstract(1-person)
    job job NOUN 2 obj 2)
    and and CCONJ 7 cc _
    left leave VERB 2 conj _
    . . PUNCT 2 punct _""",
    """She she PRON 3 nsubj:pass (1-person)
    was be AUX 3 aux:pass _
    praised praise VERB 0 root _
    by by ADP 5 case _
    Tom Tom PROPN 3 obl:agent (3-person)
    . . PUNCT 3 punct _""",
]


def conll_u(sentences=SENTENCES):
    lines = ["# newdoc id = mary"]
    for sentence in sentences:
        for number, line in enumerate(sentence.split("\n"), 1):
            word, lemma, pos, head, dep, entity = line.split()
            misc = "_" if entity == "_" else f"Entity={entity}"
            lines.append("\t".join([str(number), word, lemma, pos, "_", "_", head, dep, "_", misc]))
        lines.append("")
    return "\n".join(lines) + "\n"


def conll_2012(row):
    marks = "(1) _ _ (2|(1) 2) _ _ _ (1) _ _ _ (3) _".split()
    lines = ["#begin document (mary); part 0"]
    for sentence in SENTENCES:
        words = [line.split()[0] for line in sentence.split("\n")]
        lines += [row.format(n=n, word=w, mark=marks.pop(0)) for n, w in enumerate(words)] + [""]
    return "\n".join([*lines, "#end document\n"])


FILES = {
    "gum.conllu": conll_u(),
    "windows.conllu": "\ufeff" + conll_u().replace("\n", "\r\n"),
    "tabs.conll": conll_2012("mary\t0\t{n}\t{word}\t_\t_\t{mark}"),
    "spaces.conll": conll_2012("mary  0  {n}  {word}  -  -  {mark}"),
    "pcc.conll": conll_2012("{n}\t{word}\t_\t_\t_\t{mark}"),
}


@pytest.mark.parametrize("name", FILES)
def test_every_dialect_is_scored(extractors, tmp_path, name):
    (file := tmp_path / name).write_bytes(FILES[name].encode())
    [text] = read_annotated(file, "en")
    assert sorted(text.clusters) == [[(0, 1), (3, 4), (8, 9)], [(3, 5)], [(12, 13)]]
    scores = score_files([file], extractors["en"])
    assert (scores["conll_f1"], scores["words"]) == (100, 14)
    assert scores.get("event_f1") == (100 if name.endswith("u") else None)


def test_gold_events(tmp_path):
    (file := tmp_path / "a.conllu").write_text(conll_u())
    assert gold_triples(read_annotated(file, "en")[0], "en") == {
        (1, "give_up", "subject", 0),
        (1, "give_up", "object", 4),
        (6, "leave", "subject", 0),
        (10, "praise", "object", 8),
        (10, "praise", "subject", 12),
    }


def test_given_coreference_is_used_by_extract_and_hidden_from_the_scored(extractors, tmp_path):
    she_is_tom = [SENTENCES[0], SENTENCES[1].replace("(1-person)", "(3-person)")]
    (file := tmp_path / "a.conllu").write_text(conll_u(she_is_tom))
    [document] = read_documents([(file, file.name)], ReadOptions("en"))
    story = extractors["en"].extract(document)
    praise = story.events[-1]
    assert story.doc_id == "mary"
    assert praise.subjects[0].entity == praise.objects[0].entity
    assert score_files([file], extractors["en"])["muc_recall"] == 50


def random_clusters(chance, mentions):
    labels = {mention: chance.randrange(6) for mention in mentions}
    clusters = [{m for m in labels if labels[m] == label} for label in range(6)]
    return [cluster for cluster in clusters if len(cluster) > 1]


@pytest.mark.parametrize("seed", range(20))
def test_scores_equal_those_of_scorch(seed):
    chance = random.Random(seed)
    documents = [
        [random_clusters(chance, [(doc, m) for m in chance.sample(range(40), 30)]) for _ in "gf"]
        for doc in range(1 + seed % 3)
    ]
    gold, found = ([c for document in documents for c in document[side]] for side in (0, 1))
    ours = conll_scores(documents)
    for name, metric in {"muc": scorch.muc, "b3": scorch.b_cubed, "ceaf_e": scorch.ceaf_e}.items():
        shares = [ours[f"{name}_{part}"] / 100 for part in ("recall", "precision", "f1")]
        assert shares == pytest.approx(metric(gold, found))
    assert ours["conll_f1"] / 100 == pytest.approx(scorch.conll2012(gold, found))


def test_nothing_found_scores_zero():
    assert conll_scores([([{1, 2}], [])])["conll_f1"] == 0


def test_mentions_match_by_head_and_only_once():
    noun, pair = Span(0, 2, 1), Span(0, 5, 1)
    found = [Span(1, 2, 1), Span(0, 4, 1), Span(0, 9, 1), Span(0, 2, 0)]
    assert align([noun, pair], found) == {found[0]: noun, found[1]: pair}


def test_a_file_without_annotation_is_refused(extractors, tmp_path):
    (file := tmp_path / "a.conll").write_text("Just some words.\n")
    with pytest.raises(InputError, match=r"a\.conll: .*CoNLL"):
        score_files([file], extractors["en"])


def test_coref_score_prints_json(command, tmp_path):
    (tmp_path / "a.conllu").write_text(conll_u())
    scores = json.loads(command("coref-score", tmp_path, "--lang", "en", "--json").stdout)
    assert scores["attribution_participants"] == 0
    assert (scores["conll_f1"], scores["documents"]) == (100, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "lang", "score", "floor"),
    [
        ("coref/pcc/dev", "de", "conll_f1", 48),
        ("coref/gum/dev", "en", "conll_f1", 59),
        ("syntax", "de", "event_f1", 80),
    ],
)
def test_quality_holds(extractors, shared_data, folder, lang, score, floor):
    scores = score_files([shared_data / folder], extractors[lang])
    assert scores[score] >= floor


def test_running_text_has_the_usual_spacing():
    sentences = ["`` I ca n't , '' said Tom .".split(), "' Go ( now ) ! '".split()]
    text, starts = running_text(sentences)
    assert text == "“I can't,” said Tom. 'Go (now)!'"
    assert [text[start] for start in starts[1:4]] == ["I", "c", "n"]


def test_b_cubed_is_a_mean_over_all_items():
    merged, split = [("a", 1), ("b", 1)], [("a", 1), ("a", 1), ("a", 1), ("a", 2)]
    scores = b_cubed([merged, split], "x")
    assert scores["x_precision"] == pytest.approx(100 * (0.5 + 0.5 + 4) / 6)
    assert scores["x_recall"] == pytest.approx(100 * (2 + 3 * 0.75 + 0.25) / 6)


def test_attribution_counts_the_innermost_mention_of_main_characters():
    gold = AnnotatedText("", [["Her", "dog", "bit", "Tom", "."]] * 8)
    for first in range(0, 40, 5):
        gold.spans["she"].append((first, first + 1))
        gold.spans["dog"].append((first, first + 2))
    gold.spans["tom"] = [(3, 4), (8, 9)]
    her, dog, tom = Mention(5, "Her", 0, 3), Mention(6, "dog", 4, 7), Mention(7, "Tom", 12, 15)
    story = Story("", None, "", 0, (Event("bite", 8, 11, (her, dog), (tom,)),), ())
    assert participant_labels(gold, story) == [(0, 5), (1, 6)]


def test_a_book_is_scored_after_matching_our_characters_one_to_one():
    text = "Ann Bob Ann Bob"
    people = [{"name": name, "aliases": [name], "gender": "F"} for name in ("Ann", "Bob")]
    spans = [[start, start + 3] for start in range(0, 16, 4)]
    gold = [{"spans": [span], "speaker": text[slice(*span)]} for span in spans]
    book = {"text": text, "characters": people, "quotes": gold, "mentions": []}
    entities = [0, 1, 0, 2]  # Bob is in two pieces
    placed = list(zip(spans, entities, strict=True))
    story = replace(
        Story("", None, "", 4, (), ()),
        quotes=[Quote(*span, entity, (), 1.0) for span, entity in placed],
        characters=[Character(0, "Ann", (), True, 2, "female")],
        mentions=[Mention(entity, "", *span) for span, entity in placed],
    )
    expected = {"speakers": 75, "gender": 50, "name_precision": 100, "name_recall": 75}
    assert book_scores(book, story) == expected
    assert calibration_error(speaker_verdicts(book, story)) == 25
