"""A store's own columns: how they get in, where they come out, and how they narrow a question."""

import csv
import json
import shutil

import pyarrow.parquet as pq
import pytest

from extraction.errors import InputError
from extraction.store import ChainStore
from extraction.store.columns import Column
from narrative_chains.corpus import table_rows

from .scripts import with_columns

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>
<title>The Letter</title><author>Ann Lee</author></titleStmt></fileDesc></teiHeader>
<text><body><p>Anna found a letter. She read it and burned it.</p></body></text></TEI>"""


@pytest.fixture
def bare(tales, tmp_path):
    return shutil.copytree(tales, tmp_path / "store")


@pytest.fixture(scope="module")
def dated(tales, tmp_path_factory):
    """The documents are hood, kids, blank, miller and tower."""
    return with_columns(
        shutil.copytree(tales, tmp_path_factory.mktemp("dated") / "tales"),
        year=[1812, 1850, "NA", 1857, 900],
        genre=["Tale", "fable", "", "legend", "tale"],
        date=["1812-12-20", "1850", "", "1850-06-01T12:00", "1851-01"],
        gender=["f", "m", "", "m", "ca. 1"],
    )


def ids(store, *where):
    return " ".join(story.doc_id for story in ChainStore(store, where))


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        (["year<1850"], "hood tower"),
        (["Year >= 1850"], "kids miller"),
        (["year>1000", "genre=TALE"], "hood"),
        (["genre=fable|legend"], "kids miller"),
        (["genre!=tale"], "kids miller"),
        (["year="], "blank"),
        (["year==1850.0"], "kids"),
        (["date<=1850"], "hood kids miller"),
        (["date>1850-02"], "miller tower"),
        (["doc_id='tower'"], "tower"),
    ],
)
def test_a_condition_chooses_its_documents(dated, where, expected):
    assert ids(dated, *where) == expected


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        (["year"], "not one condition"),
        (["year>1800 and year<1850"], "once for each"),
        (["jahr<1850"], 'no column "jahr". It has: doc_id, group, year'),
        (["year<soon"], '"soon" is no number'),
        (["genre<tale"], "needs numbers"),
        (["genre=saga"], 'no document has genre=saga. "genre" has: Tale, fable'),
        (["year<1000", "genre=fable"], "no document meets all"),
    ],
)
def test_a_bad_condition_is_refused(dated, where, cause):
    with pytest.raises(InputError, match=cause):
        ChainStore(dated, where)


def test_a_column_is_numbers_only_if_none_is_in_doubt():
    assert Column.of("x", ["1,5", "−2", "n/a", "1E+03"]).numbers() == [1.5, -2, None, 1000]
    assert Column.of("x", ["20.12.1812", "1850"]).values == ["1812-12-20", "1850"]
    assert '"01/03/1850"' in Column.of("x", ["01/03/1850", "02/03/1850"]).why_text()
    assert {Column.of("x", ["1", odd]).kind for odd in ("007", "1,850", "ca. 1850")} == {"text"}
    assert '"ca. 1850"' in Column.of("x", ["1812", "1815", "ca. 1850"]).why_text()


def test_every_command_is_narrowed(dated, answer, refusal, tmp_path):
    def ask(name, *options):
        return answer(name, dated, *options, "--where", "year>1820")

    assert {hit["doc_id"] for hit in ask("find", "(_, open, door)")} == {"kids", "miller"}
    assert ask("find", "(Ben, open, _)")[0]["events"][0]["sentence"] == "Ben open door."
    assert ask("characters", "--name", "Wolf")[0]["documents"] == 1
    assert "Anna" not in [row["name"] for row in ask("characters")]
    assert {line["doc_id"] for line in ask("export")} == {"kids", "miller"}
    assert {row["year"] for row in ask("export", "--table", "events")} == {1850, 1857}
    assert ask("inspect", "--out", tmp_path / "page.html")["counts"]["events"] == 13
    assert ask("schemas") == []
    assert "with year>1820" in refusal("dialogue", dated, "--doc", "hood", "--where", "year>1820")


@pytest.mark.parametrize("table", ["events", "characters", "quotes", "relations"])
def test_every_table_ends_in_the_documents_columns(dated, command, tmp_path, table):
    command("export", dated, "--table", table, "--out", tmp_path / "table.parquet")
    row = pq.read_table(tmp_path / "table.parquet").to_pylist()[0]
    own = {"group": None, "year": 1812, "genre": "Tale", "date": "1812-12-20", "doc_gender": "f"}
    assert dict(list(row.items())[-5:]) == own and row == next(table_rows(dated, table))


def test_a_table_is_joined_to_a_store_that_exists(bare, command, tmp_path):
    shards = {file: file.read_bytes() for file in bare.iterdir()}
    table = tmp_path / "about.csv"
    table.write_text("ID;Year;text\nHOOD.txt;1812;Once\nkids;1850;Twice\nnobody;1;\n", "utf-8")
    result = command("extract", "--out", bare, "--metadata", table)
    assert "no row for 3 of the 5" in result.stderr and '"nobody"' in result.stderr
    table.write_text("doc_id,year,genre\nkids,1851,fable\n", "utf-8")
    columns = ChainStore(bare).add_metadata(table).columns
    assert list(columns) == ["doc_id", "group", "Year", "genre"]
    assert columns["Year"].values == ["1812", "1851", None, None, None]
    assert all(file.read_bytes() == content for file, content in shards.items())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,year\nhood,1812\n", "--id-column"),
        ("id,year\nhood,1812\nhood,1813\n", 'line 3: line 2 has "hood" too'),
        ("id,year\nfox,1812\n", 'such as "hood"'),
        ("id\nhood\n", "no column beside the ids"),
    ],
)
def test_a_bad_table_is_refused_and_changes_nothing(bare, refusal, tmp_path, content, cause):
    (tmp_path / "about.csv").write_text(content, "utf-8")
    assert cause in refusal("extract", "--out", bare, "--metadata", tmp_path / "about.csv")
    assert not ChainStore(bare).metadata


def test_extract_keeps_the_named_columns_of_rows_and_of_books(command, tmp_path):
    rows = [
        ["id", "group", "year", "page", "patient", "text"],
        ["1", "letter", "1812", "1", "Smith", "Anna found a letter."],
        ["2", "letter", "", "9", "Smith", "She read it and burned it."],
    ]
    with (tmp_path / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    (tmp_path / "books.csv").write_text("id,genre\nletter,tale\n", "utf-8")
    extract = "extract", tmp_path / "rows.csv", "--lang", "en", "--out"
    command(*extract, tmp_path / "rows", "--keep-columns", "year")
    command(
        *extract, tmp_path / "rows", "--keep-columns", "page", "--metadata", tmp_path / "books.csv"
    )
    assert ChainStore(tmp_path / "rows").metadata == {
        "year": {"1": "1812", "2": ""},
        "page": {"1": "1", "2": "9"},
        "genre": {"1": "tale", "2": "tale"},
    }
    command(*extract, tmp_path / "book", "--books", "--keep-columns", "year, page")
    assert ChainStore(tmp_path / "book").metadata == {
        "year": {"letter": "1812"},
        "page": {"letter": ""},
    }


def test_a_header_gives_columns_and_does_not_undo_a_correction(command, tmp_path):
    (tmp_path / "letter.xml").write_text(TEI, "utf-8")
    (tmp_path / "about.json").write_text(
        json.dumps([{"id": "letter", "author": "A. Lee"}]), "utf-8"
    )
    extract = "extract", tmp_path / "letter.xml", "--lang", "en", "--out", tmp_path / "store"
    command(*extract, "--metadata", tmp_path / "about.json")
    command(*extract)
    row = next(table_rows(tmp_path / "store"))
    assert (row["title"], row["author"]) == ("The Letter", "A. Lee")


def test_extract_says_what_it_lacks(refusal, tmp_path):
    assert "give the files" in refusal("extract", "--lang", "en", "--out", tmp_path / "store")
    assert "--lang" in refusal("extract", tmp_path, "--out", tmp_path / "store")
