import zipfile

import pytest

from extraction.documents.reader import read_all, read_story
from extraction.documents.records import ReadOptions
from extraction.errors import InputError


def kept(path, content, *columns):
    path.write_text(content, encoding="utf-8")
    return [story.metadata for story in read_all(path, ReadOptions("en", keep_columns=columns))]


def test_only_the_named_columns_are_kept_under_the_names_given(tmp_path):
    table = "Text;YEAR;patient\nShe ran.; 1812 ;Ann\nHe sat.;;Bo\n"
    assert kept(tmp_path / "a.csv", table, "year") == [{"year": "1812"}, {"year": ""}]
    assert kept(tmp_path / "a.csv", table) == [{}, {}]


def test_a_json_record_may_lack_a_key(tmp_path):
    lines = '{"text": "She ran."}\n{"text": "He sat.", "year": 1812}\n'
    assert kept(tmp_path / "a.jsonl", lines, "year") == [{"year": ""}, {"year": "1812"}]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,year\nShe ran.,1812\n", 'no column "genre". It has: text, year'),
        ("a.jsonl", '{"text": "She ran."}\n', 'no column "genre"'),
        ("a.txt", "She ran.", "none of these files is one"),
    ],
)
def test_an_unknown_column_is_refused(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        kept(tmp_path / name, content, "genre")


def test_tei_dates_the_work_and_not_the_file(tmp_path):
    work = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>
      <title type="sub">Ein Spiel</title><title type="main">Der
        Brunnen</title>
      <author><persName><surname>Arnim</surname><nameLink>von</nameLink><forename>Ida</forename>
        </persName><idno>Q1</idno></author><author>Lenz, Jo <idno>Q2</idno></author></titleStmt>
      <publicationStmt><date when="2020"/></publicationStmt>
      <sourceDesc><bibl><date>1901</date></bibl>
        <bibl type="firstEdition"><date when="1843">MDCCCXLIII</date></bibl></sourceDesc>
      </fileDesc></teiHeader><text><body><p>Sie ging.</p></body></text></TEI>"""
    assert kept(tmp_path / "a.xml", work) == [
        {"title": "Der Brunnen", "author": "Ida von Arnim; Lenz, Jo", "date": "1843"}
    ]


def test_epub_gives_its_authors_without_the_illustrator(tmp_path):
    package = """<package xmlns="http://www.idpf.org/2007/opf"
      xmlns:opf="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <metadata><dc:title>The Well</dc:title><dc:creator>Ida Arne</dc:creator>
      <dc:creator opf:role="ill">Jo Lent</dc:creator>
      <dc:date opf:event="conversion">2020-01-01</dc:date><dc:date>1865-11-26T00:00:00Z</dc:date>
      </metadata><manifest><item id="a" href="a.html"/></manifest>
      <spine><itemref idref="a"/></spine></package>"""
    with zipfile.ZipFile(tmp_path / "a.epub", "w") as book:
        book.writestr("META-INF/container.xml", '<c><rootfile full-path="p.opf"/></c>')
        book.writestr("p.opf", package)
        book.writestr("a.html", "<p>She ran.</p>")
    expected = {"title": "The Well", "author": "Ida Arne", "date": "1865-11-26"}
    assert read_story(tmp_path / "a.epub").metadata == expected
