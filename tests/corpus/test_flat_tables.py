import csv
import json
from dataclasses import replace

import pyarrow.parquet as pq
import pytest

from extraction.documents.tables import read_table
from extraction.errors import InputError
from extraction.store import ChainStore
from narrative_chains.corpus import export_table, table_rows

from .scripts import scripted, store_of


def rows_of(store, table, doc_id="hood"):
    return [row for row in table_rows(store, table) if row["doc_id"] == doc_id]


def test_events_have_names_where_the_text_has_pronouns(tales):
    events = rows_of(tales, "events")
    wish = events[3]
    columns = "sentence", "subject", "verb", "object", "speaker", "real", "subject_text"
    assert [wish[column] for column in columns] == [
        "I eat you.",
        "Wolf",
        "eat",
        "Anna",
        "Wolf",
        False,
        "I",
    ]
    assert (events[7]["object"], events[7]["preposition"], events[7]["iobject"]) == (
        "cake",
        "to",
        "Anna",
    )
    assert (events[8]["subject"], events[8]["subject_text"]) == ("Anna + Hunter", "they")


def test_offsets_point_into_the_text(tales):
    texts = {story.doc_id: story.text for story in ChainStore(tales)}
    for row in table_rows(tales):
        text = texts[row["doc_id"]]
        assert text[row["start"] : row["end"]] == row["verb_text"]
        assert text[row["subject_start"] : row["subject_end"]] == row["subject_text"]
        assert text[row["sentence_start"] : row["sentence_end"]] == row["sentence"]


def test_a_novels_tables_have_sections_genders_and_addressees(novel, tmp_path):
    def columns(table, *names):
        export_table(novel, table, tmp_path / f"{table}.parquet")
        rows = pq.read_table(tmp_path / f"{table}.parquet").to_pylist()
        return [tuple(row[name] for name in names) for row in rows]

    events = columns("events", "subject", "subject_gender", "section")
    assert events[79:81] == [("Tom", None, None), ("Mother", "female", "I")]
    assert events[-2:] == [("Hunter", "male", "I (2)"), ("Anna + Hunter", None, "I (2)")]
    characters = columns("characters", "name", "gender", "is_narrator", "words_spoken", "section")
    assert ("Anna", "female", True, 0, "I") in characters
    assert ("Wolf", "male", False, 3, "I (2)") in characters
    assert columns("quotes", "speaker", "addressee", "confidence", "section") == [
        ("Mother", None, None, "I"),
        ("Wolf", "Anna + Tom", 0.75, "I (2)"),
    ]
    assert columns("relations", "verb", "section")[0] == ("warn", "I")


def test_the_tables_join_on_entities(tales):
    characters = {row["entity"]: row for row in rows_of(tales, "characters")}
    quotes = [
        (characters[row["speaker_entity"]]["name"], row["quote"])
        for row in rows_of(tales, "quotes")
    ]
    assert quotes == [("Mother", "you open door."), ("Wolf", "I eat you.")]
    events = rows_of(tales, "events")
    wolf = characters[events[5]["subject_entity"]]
    counts = [wolf[f"{what}_count"] for what in ("mention", "subject", "object", "quote")]
    assert (wolf["name"], wolf["other_names"], counts) == ("Wolf", "beast", [4, 2, 2, 1])
    relations = rows_of(tales, "relations")
    assert [(r["verb"], r["object"], r["role"]) for r in relations if r["subject"] == "Hunter"] == [
        ("shoot", "Wolf", "object"),
        ("give", "Anna", "iobject"),
    ]
    assert all(events[row["event"]]["verb"] == row["verb"] for row in relations)


@pytest.mark.parametrize("table", ["events", "characters", "quotes", "relations"])
@pytest.mark.parametrize("ending", ["csv", "xlsx", "parquet"])
def test_every_table_is_written_in_every_format_and_again(tales, answer, tmp_path, table, ending):
    out = tmp_path / f"table.{ending}"
    expected = [row["doc_id"] for row in table_rows(tales, table)]
    for _ in range(2):
        assert answer("export", tales, "--table", table, "--out", out)["rows"] == len(expected)
    assert [row.text("doc_id") for row in read_table(out, "doc_id")] == expected


def test_no_text_becomes_a_formula(tmp_path):
    formula = '=HYPERLINK("x")'
    store = store_of(tmp_path / "store", [scripted(formula, "@Anna see -1+2")])
    export_table(store, "events", tmp_path / "events.csv")
    with (tmp_path / "events.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["doc_id"], row["sentence"]) == (f"'{formula}", "'@Anna see -1+2.")
    export_table(store, "events", tmp_path / "events.parquet")
    assert pq.read_table(tmp_path / "events.parquet")["doc_id"].to_pylist() == [formula]


def test_nothing_else_is_overwritten(tales, refusal, tmp_path):
    (mine := tmp_path / "mine.csv").write_text("id,text\n1,Once.\n")
    export = "export", tales, "--table", "events", "--out"
    assert "--force" in refusal(*export, mine)
    assert "part of the input" in refusal(*export, tales / "chains-00000.parquet")
    assert "must end in" in refusal(*export, tmp_path / "events.txt")
    assert "--table" in refusal("export", tales, "--out", tmp_path / "events.csv")
    assert mine.read_text() == "id,text\n1,Once.\n"
    with pytest.raises(InputError, match="Choose one of: events, characters"):
        table_rows(tales, "verbs")


def test_plain_export_prints_chains(tales, command, answer):
    lines = [json.loads(line) for line in command("export", tales).stdout.splitlines()]
    assert (lines[0]["doc_id"], lines[0]["chain"][0]["verb_lemma"]) == ("hood", "warn")
    assert answer("export", tales) == lines


def test_a_store_without_texts_gives_no_sentences_and_says_so(tmp_path, command):
    story = replace(scripted("tale", "Anna see Tom; Anna: I=Anna go _"), text=None)
    store = store_of(tmp_path / "store", [story])
    result = command("export", store, "--table", "events", "--json")
    assert [(row["subject"], row["sentence"]) for row in json.loads(result.stdout)] == [
        ("Anna", None),
        ("Anna", None),
    ]
    assert "--no-text" in result.stderr


def test_a_table_with_the_users_own_coding_is_replaced_only_with_force(
    tales, command, refusal, tmp_path
):
    export = "export", tales, "--table", "events", "--out", (out := tmp_path / "events.csv")
    command(*export)
    command(*export)
    ours = out.read_bytes()
    out.write_bytes(coded := ours.replace(b"\r\n", b",mine\r\n"))
    assert "--force" in refusal(*export) and out.read_bytes() == coded
    command(*export, "--force")
    assert out.read_bytes() == ours
