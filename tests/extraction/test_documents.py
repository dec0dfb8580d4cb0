import bz2
import csv
import gzip
import io
import json
import lzma
import zipfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from extraction.documents.folders import list_files
from extraction.documents.reader import read_all, read_documents, read_story
from extraction.documents.records import LONGEST_DOCUMENT, BadRecord, ReadOptions
from extraction.errors import InputError

STORIES = Path(__file__).with_name("files") / "stories"
ROWS = [
    {"id": "007", "text": 'Jörg rief: "Komm; schnell, bitte!"\n\nSie kam.', "group": "a"},
    {"id": "b", "text": "Es war's wert | oder nicht, sagte er.", "group": "b"},
]
JSON_LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def read(path, **options):
    return list(read_documents(list_files(path), ReadOptions("de", **options)))


def rows(path, **options):
    return [{"id": d.id, "text": d.text, "group": d.group} for d in read(path, **options)]


def table(header=("id", "text", "group"), **dialect):
    csv.writer(stream := io.StringIO(), **dialect).writerows([header, *(r.values() for r in ROWS)])
    return stream.getvalue()


def parquet():
    pq.write_table(pa.Table.from_pylist(ROWS), stream := io.BytesIO())
    return stream.getvalue()


def zipped(name, content):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
        archive.writestr("__MACOSX/._junk.txt", "junk")
    return stream.getvalue()


FILES = {
    "plain.jsonl": JSON_LINES,
    "windows.jsonl": "\ufeff" + JSON_LINES.replace("\n", "\r\n\r\n"),
    "list.json": json.dumps(ROWS, indent=2),
    "wrapped.json": json.dumps({"version": 1, "data": ROWS}),
    "lines.json": JSON_LINES,
    "comma.csv": table(),
    "semicolon.csv": "\ufeff" + table(delimiter=";"),
    "pipe.csv": table(delimiter="|"),
    "apostrophes.csv": table(delimiter=";", quotechar="'"),
    "tabs.tsv": table(delimiter="\t"),
    "Meine Märchen.CSV": "Märchen 2024;;\r\n;;\r\n"
    + table((" ID", "Text ", "GROUP"), delimiter=";")
    + ";;\r\n",
    "table.parquet": parquet(),
    "table.parquet.gz": gzip.compress(parquet()),
    "a.jsonl.gz": gzip.compress(JSON_LINES.encode()),
    "a.jsonl.xz": lzma.compress(JSON_LINES.encode()),
    "a.jsonl.zst": pa.compress(JSON_LINES.encode(), "zstd", asbytes=True),
    "a.csv.bz2": bz2.compress(table().encode()),
    "a.zip": zipped("inner/a.csv", table()),
}


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_documents(tmp_path, name):
    assert rows(write(tmp_path / name, FILES[name])) == ROWS


@pytest.mark.parametrize("name", ["plain.jsonl", "comma.csv", "lines.json"])
def test_the_usual_encodings_need_no_option_and_others_are_named(tmp_path, name):
    for encoding in ("utf-8", "cp1252", "utf-16"):
        write(tmp_path / "mixed" / f"{encoding}-{name}", FILES[name].encode(encoding))
    assert rows(tmp_path / "mixed") == ROWS * 3
    file = write(tmp_path / name, FILES[name].encode("utf-16-le"))
    assert "--encoding" in read(file)[0].cause
    assert rows(file, encoding="utf-16-le") == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_encoding_shows_late_in_a_long_file(tmp_path, encoding):
    text = "Er ging.\n" * 300_000 + "„Grüß Gott“"
    assert read_story(write(tmp_path / "a.txt", text.encode(encoding))).text == text


@pytest.mark.parametrize("text", ["the baker ‡ burned ↑ it ⌈ ⌉ \x15", "é", "Ã©", "groß“ rief „er"])
def test_valid_utf_8_is_never_read_as_anything_else(tmp_path, text):
    assert read_story(write(tmp_path / "a.txt", text)).text == text


def test_windows_1252_is_read_though_part_of_it_is_valid_utf_8(tmp_path):
    text = "groß“ Ã© rief „er"
    assert read_story(write(tmp_path / "a.txt", text.encode("cp1252"))).text == text
    assert "König" in read_story(STORIES / "macroman.txt", encoding="mac-roman").text


def test_columns_can_be_chosen(tmp_path):
    file = write(tmp_path / "a.csv", table(("Nr", "Inhalt", "Buch")))
    assert "It has: Nr, Inhalt, Buch. Choose one with --text-column" in read(file)[0].cause
    assert rows(file, text_column="inhalt", id_column="Nr", group_column="Buch") == ROWS
    assert "--id-column" in read(file, text_column="Inhalt", id_column="Nummer")[0].cause


def test_a_table_without_a_header_is_read_by_number(tmp_path):
    file = write(tmp_path / "a.csv", "Sport;'Er lief; sie auch.'\nWeb;Sie schrieb, er las.\n")
    found = [(d.id, d.text) for d in read(file, text_column="2")]
    assert found == [("a:1", "Er lief; sie auch."), ("a:2", "Sie schrieb, er las.")]


def test_every_file_of_a_folder_is_read_or_listed_with_its_cause(tmp_path):
    stories = ["b.txt", "Teil 2/ä.txt", "a.md", "b.md", "...and they lived.txt"]
    litter = ["Thumbs.db", ".DS_Store", "._b.txt", "~$b.docx", "store/chains-00000.parquet"]
    for name in (*stories, *litter, ".notes.txt", "talk.wav", "old.doc", "x.bin"):
        write(tmp_path / name, "Text")
    (tmp_path / "loop").symlink_to(tmp_path)
    ids = [document.id for document in read_all(tmp_path, ReadOptions("de"))]
    assert ids == ["...and they lived", "Teil 2/ä", "a", "b.md", "b"]
    causes = [record.cause for record in read(tmp_path) if isinstance(record, BadRecord)]
    for cause, word in zip(causes, ["hidden", "old Word", "sound", "not read"], strict=True):
        assert word in cause


def test_one_story_is_read_from_any_file_that_holds_one(tmp_path):
    files = {"a": "Er kam.", "a.jsonl": '"Er kam."', "a.zip": zipped("a.txt", "Er kam.")}
    for name, content in files.items():
        assert read_story(write(tmp_path / name, content)).text == "Er kam."
    for name, content, cause in [
        ("two.jsonl", JSON_LINES, "holds 2 stories"),
        ("talk.wav", b"RIFF", "sound recording"),
        ("talk.txt", b"RIFF\0\0\0\0WAVEfmt ", "sound recording"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_story(write(tmp_path / name, content))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("German", "Anna fand einen Brief im Garten. Sie öffnete ihn und las ihn zweimal."),
        ("German", "DER MÜLLER NAHM DEN BRIEF, VERBRANNTE DAS PAPIER, VERLIESS DAS HAUS."),
        ("English", "Anna found a letter in the garden. She opened it and read it twice."),
        ("English", "girl um shoe ball prince um dance midnight lost shoe yeah"),
        ("French", "Marie a trouvé une lettre dans le jardin. Elle l'a ouverte et l'a lue."),
        ("Dutch", "Er was eens een molenaar die in de stad woonde. Hij had een mooie dochter."),
        ("Russian", "Жил-был старик со старухой у самого синего моря. Он ловил рыбу."),
    ],
)
def test_any_other_language_gets_a_warning(tmp_path, caplog, language, text):
    for lang, name in {"de": "German", "en": "English"}.items():
        caplog.clear()
        read_story(write(tmp_path / "a.txt", text), lang)
        if language == name:
            assert not caplog.text
        elif " um " not in text:
            assert f"does not look like {name}, but {language}" in caplog.text


def outline(records):
    return [r.line if isinstance(r, BadRecord) else r.text for r in records]


def test_bad_lines_are_listed_and_the_rest_goes_on(tmp_path):
    lines = [b'"\xc3\x84"', b'{"text": ', b'{"text": null}', b"[1]", b'{"text": "\xe4"}', b'"B"']
    assert outline(read(write(tmp_path / "a.jsonl", b"\n".join(lines)))) == ["Ä", 2, 3, 4, "ä", "B"]


def test_an_open_quote_costs_one_row(tmp_path):
    good = "".join(f'{n},"A,\n{n}"\n' for n in range(3))
    file = write(tmp_path / "a.csv", f'id,text\n{good}x,"open\ny,B\nz,C,D\nw,E\n')
    assert outline(read(file)) == ["A,\n0", "A,\n1", "A,\n2", 8, "B", 10, "E"]


def test_quotation_marks_in_a_table_that_quotes_no_cell_are_text(tmp_path):
    texts = outline(read(STORIES / "openq.tsv"))
    assert len(texts) == 32 and texts[-3:] == ['"Go home, said Anna.', "Tom ran.", 'She said go"']
    texts = ['"Go," he said.', "'Tis late", "the boys'"]
    for separator in "\t;":
        content = "".join(f"id{separator}{text}\n" for text in ["text", *texts])
        assert outline(read(write(tmp_path / "a.csv", content))) == texts


def test_a_broken_file_does_not_stop_the_next(tmp_path):
    write(tmp_path / "a.jsonl.gz", FILES["a.jsonl.gz"][:40])
    write(tmp_path / "b.parquet", "not parquet")
    write(tmp_path / "c.xml", "<TEI>")
    write(tmp_path / "d.txt.zst", "not packed")
    write(tmp_path / "e.txt", "Text")
    assert outline(read(tmp_path)) == [None, None, None, None, "Text"]


def test_an_overlong_text_is_refused(tmp_path):
    [record] = read(write(tmp_path / "a.txt", "a " * (LONGEST_DOCUMENT // 2 + 1)))
    assert "limit of 20,000,000 characters" in record.cause


def test_unreadable_paths_are_named(tmp_path):
    with pytest.raises(InputError, match="folder is empty"):
        read(tmp_path)
    with pytest.raises(InputError, match="does not exist"):
        read(tmp_path / "none.txt")
    with pytest.raises(InputError, match=r"a\.bin: .* Give files of these types"):
        read_all(write(tmp_path / "a.bin", "Text"), ReadOptions("de"))
    with pytest.raises(InputError, match="unknown --encoding"):
        read(write(tmp_path / "a.txt", "Text"), encoding="ansi-2")


def test_tei_gives_the_running_text(tmp_path):
    content = """<?xml version="1.0" encoding="ISO-8859-1"?>
    <TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>Titel</title></teiHeader>
    <text><body><div><head>Eins</head><p>Er <hi>öff</hi>nete<note>Fußnote</note> die Haus<lb
    break="no"/>tür <!-- c --><choice><sic>udn</sic><corr>und</corr></choice><pb/>
    ging.</p><p>Ende.</p></div></body></text></TEI>"""
    [document] = read(write(tmp_path / "a.xml", content.encode("latin-1")))
    assert document.text == "Eins\n\nEr öffnete die Haustür und ging.\n\nEnde."


def test_real_files(shared_data):
    [novel] = read(next((shared_data / "formats").glob("*.xml*")))
    assert len(novel.text.split()) > 10_000
    assert "<" not in novel.text
    articles = read(next((shared_data / "formats").glob("*.csv*")), text_column="2")
    assert len(articles) > 10
    assert not [article for article in articles if isinstance(article, BadRecord)]
