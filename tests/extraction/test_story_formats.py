"""The files in files/ were written by LibreOffice, pandoc and Chromium from files/story.txt.

They have running heads, page numbers, a footnote, a link, a comment and tracked changes, and the
PDFs have words that are split at the ends of lines and pages.
"""

import csv
import io
import json
import textwrap
import zipfile
import zlib
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image

from extraction.documents.cleaning import clean
from extraction.documents.reader import read_all, read_story
from extraction.documents.records import ReadOptions
from extraction.errors import InputError
from narrative_chains.report.page import write_page

FILES = Path(__file__).with_name("files")
STORY = (FILES / "story.txt").read_text(encoding="utf-8")
PARAGRAPHS = STORY.strip().split("\n\n")
WRAPPED = "\n\n".join(textwrap.fill(paragraph, 40) for paragraph in PARAGRAPHS)
HYPHENATED = WRAPPED.replace(" ver", " ver-\n").replace("über", "über-\n").replace("-\n ", " ")


def as_csv(text):
    csv.writer(stream := io.StringIO(), delimiter=";").writerows([["id", "text"], [1, text]])
    return stream.getvalue()


def as_tei(text):
    paragraphs = (paragraph.replace("\n", "<lb/>\n") for paragraph in text.split("\n\n"))
    return f"<TEI><text><body><p>{'</p><p>'.join(paragraphs)}</p></body></text></TEI>"


GUTENBERG = (
    "The Project Gutenberg eBook of Die Fährfrau\n\nYou may copy it or give it away.\n\n"
    "*** START OF THIS PROJECT GUTENBERG EBOOK DIE\nFÄHRFRAU ***\n\nProduced by volunteers\n\n"
    + HYPHENATED.replace("Marthe öffnete", "_Marthe_ öffnete")
    + "\n\nEnd of Project Gutenberg's Die Fährfrau\n\n*** END OF THIS PROJECT GUTENBERG EBOOK ***\n"
    "You agree to these terms. You may ask for a refund."
)
WRITTEN = {
    "windows.txt": STORY.replace("\n", "\r\n").encode("cp1252"),
    "notepad.txt": STORY.encode("utf-16"),
    "story.md": ("# " + STORY.replace("Müller", "*Müller*")).encode(),
    "gutenberg.txt": GUTENBERG.replace("\n", "\r\n").encode(),
    "gutenberg.jsonl": json.dumps({"text": GUTENBERG}).encode(),
    "excel.csv": as_csv(HYPHENATED).encode("cp1252"),
    "fraktur.xml": as_tei(HYPHENATED.replace("ö", "o\u0364").replace("-", "¬")).encode(),
}
SAVED = [
    *("writer.docx", "writer.odt", "writer.rtf", "writer.pdf", "chromium.pdf"),
    *("pandoc.epub", "pandoc.html", "calc.xlsx", "calc.ods"),
]
FAR_CELL = '<row><c r="A1"><v>1</v></c><c t="n" r="XFD1048576"><v>2</v></c></row>'
REPEATED_CELL = (
    '<t:table xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0">'
    '<t:table-row t:number-rows-repeated="20000"><t:table-cell t:number-columns-repeated="1000">'
    "<p>x</p></t:table-cell></t:table-row></t:table>"
)


def write(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def changed(path, original, parts):
    """Copy a zipped document with other contents for some parts. None leaves a part out."""
    with zipfile.ZipFile(FILES / original) as source:
        contents = {name: source.read(name) for name in source.namelist()} | parts
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name, content in contents.items():
            if content is not None:
                copy.writestr(name, content)
    return path


def chains(story):
    def described(event):
        return event.verb, [(mention.entity, mention.head) for mention in event.mentions]

    return [(chain.name, list(map(described, story.events_of(chain)))) for chain in story.chains]


@pytest.mark.parametrize("name", [*SAVED, *WRITTEN])
def test_the_same_story_in_every_format_gives_the_same_chains(extractors, tmp_path, name):
    path = write(tmp_path / name, WRITTEN[name]) if name in WRITTEN else FILES / name
    [document] = read_all(path, ReadOptions("de"))
    assert read_story(path, "de") == document
    assert clean(document.text, "de").text.strip() == "\n".join(
        clean(paragraph, "de").text for paragraph in PARAGRAPHS
    )
    story, expected = extractors["de"].extract(document), extractors["de"].extract(STORY)
    assert chains(story) == chains(expected) != []
    for event, clean_event in zip(story.events, expected.events, strict=True):
        verb = clean(story.text[event.start : event.end], "de").text
        assert verb == STORY[clean_event.start : clean_event.end]


def test_a_web_page_gives_its_story_alone(tmp_path):
    page = """<meta charset=macintosh><title/><script>go("<p>")</script><nav>Home</nav>
    <h1>Jörg</h1><p class=a>He <b>r</b>an&nbsp;far,<span class=pagenum>[7]</span>
    then<br>fell.<a href="#n1">[1]</a><!-- c --><p hidden>No.<p>He stood<p>up again.
    <ol><li><p>One<li>Two</ol><table><tr><td><p>PAR:</td><td>Three</td></table>
    <pre>Four\n\nFive</pre><footer>Imprint</footer>"""
    assert read_story(write(tmp_path / "a.htm", page.encode("mac-roman"))).text == (
        "Jörg\n\nHe ran\xa0far, then\nfell.\n\nHe stood\nup again.\n\n1. One\n\n2. Two\n\n"
        "PAR:\tThree\n\nFour\n\nFive"
    )


def test_a_page_without_main_loses_its_menus_but_no_link_in_the_story(tmp_path):
    page = """<header><h1>Tales</h1><ul><li><a href="/">Home</a></ul></header>
    <div><a href="/a">All tales</a> | <a href="/b">Next</a></div>
    <article><header><h1>Jörg</h1></header><p>He met <a href="/c">the king</a>.</article>"""
    assert read_story(write(tmp_path / "a.html", page)).text == "Jörg\n\nHe met the king."


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("a.html", "<table><tr><td>1<td>threw<td><tr><td><td>tossed</table>"),
        ("a.rtf", r"{\rtf1 1\cell threw\cell\cell\row\intbl\cell tossed\cell\row}"),
    ],
)
def test_a_row_keeps_its_empty_first_cell(tmp_path, name, table):
    assert read_story(write(tmp_path / name, table)).text == "1\tthrew\n\n\ttossed"


def test_rich_text_as_textedit_and_word_write_it(tmp_path):
    source = (
        "{\\rtf1\\ansi\\ansicpg1252{\\fonttbl\\f0\\fswiss Helvetica;}\\pard J\\'f6rg ran.\\\n"
        "{\\listtext 1.\\tab}He {\\deleted never }fell \\u-10179?\\u-8704?.\\par}"
    )
    assert read_story(write(tmp_path / "a.rtf", source)).text == "Jörg ran.\n\n1.\tHe fell 😀."


def test_scanned_pages_are_named(tmp_path, caplog):
    Image.new("L", (80, 80)).save(tmp_path / "scan.pdf")
    with pytest.raises(InputError, match="is a scan: it has no text layer"):
        read_story(tmp_path / "scan.pdf")
    mixed = pdfium.PdfDocument(FILES / "chromium.pdf")
    mixed.import_pages(pdfium.PdfDocument(tmp_path / "scan.pdf"), index=1)
    mixed.save(tmp_path / "mixed.pdf")
    assert "holte den Ring" in read_story(tmp_path / "mixed.pdf").text
    assert "pages (2) are pictures or scans" in caplog.text


@pytest.mark.parametrize("name", SAVED)
def test_a_damaged_file_is_named(tmp_path, name):
    for content in (b"", b"\xd0\xcf\x11\xe0\0\0\0\0", (FILES / name).read_bytes()[:300]):
        try:
            text = read_story(write(tmp_path / name, content)).text
        except InputError as error:
            assert name in str(error) and "--encoding" not in str(error)
        else:
            assert name.endswith(".html") and not text


@pytest.mark.parametrize(
    ("original", "parts", "cause"),
    [
        ("writer.docx", {"word/document.xml": "<w:"}, "damaged"),
        ("writer.docx", {"word/document.xml": None}, "damaged"),
        ("writer.odt", {"content.xml": None}, "no part content.xml"),
        ("writer.odt", {"META-INF/manifest.xml": "<encryption-data/>"}, "password"),
        ("pandoc.epub", {"EPUB/text/ch001.xhtml": None}, "no part EPUB/text/ch001"),
        (
            "pandoc.epub",
            {"META-INF/encryption.xml": '<CipherReference URI="EPUB/text/ch001.xhtml"/>'},
            "copy-protected",
        ),
        ("writer.docx", {"word/document.xml": 51}, "unpacks to 51 MB, over the limit of 50"),
        ("calc.ods", {"content.xml": 51}, "over the limit of 50 MB"),
        ("calc.ods", {"content.xml": REPEATED_CELL}, "row 20,000 and column 1,000"),
        ("calc.xlsx", {"xl/worksheets/sheet1.xml": FAR_CELL}, "row 1,048,576 and column 16,384"),
    ],
)
def test_what_is_wrong_inside_a_zipped_document_is_named(tmp_path, original, parts, cause):
    parts = {name: bytes(x * 10**6) if isinstance(x, int) else x for name, x in parts.items()}
    with pytest.raises(InputError, match=cause):
        read_story(changed(tmp_path / original, original, parts))


def test_a_pdf_that_unpacks_past_the_limit_is_refused(tmp_path):
    page = b"%PDF-1.4\n1 0 obj <<>> stream\n" + zlib.compress(bytes(51 * 10**6), 1) + b"endstream"
    with pytest.raises(InputError, match="50 MB for one page"):
        read_story(write(tmp_path / "a.pdf", page))


def test_our_own_page_among_the_stories_is_no_story(tmp_path, caplog):
    write(tmp_path / "a.txt", STORY)
    write_page(tmp_path / "results.html", "base.html", title="Results")
    assert [document.id for document in read_all(tmp_path, ReadOptions("de"))] == ["a"]
    assert "a page that narrative-chains wrote" in caplog.text


LETTER = "Anna found a letter."
PIGS = [
    f"The wolf knocked at the door. The {n} pig hid. He was {n} afraid. He {n} wept."
    for n in ("first", "second", "third")
]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rtf2.rtf", f"{LETTER} Tom burned it."),
        ("pagebreak_class.html", f"{LETTER} Tom burned it."),
        ("wp_class.html", f"{LETTER} Copyright us."),
        ("sdt.docx", f"{LETTER} Tom burned the letter."),
        ("rule.md", f"{LETTER} She read it. Tom burned it."),
        ("twomain.html", LETTER),
        ("refrain.pdf", " ".join(PIGS)),
        ("cr.docx", "Anna found a letter Tom burned it She wept\u2011x"),
        ("dropcap.docx", LETTER),
        ("hidden.docx", LETTER),
        pytest.param(
            "fonts.html", " ".join(f"Anna found letter {n}." for n in range(400)), id="fonts"
        ),
        ("drop-cap-1.html", "Walter dug a well. Then Walter planted a vine."),
        ("drop-cap-2.html", "Harriet mended the sail. Then Harriet pushed the boat out."),
        (
            "fan-fiction-notes-1.html",
            "Chapter 1 I untied the ferry and rowed across. I found a coin on the bank.",
        ),
    ],
)
def test_a_storys_text_is_all_there(name, text):
    assert read_story(FILES / "stories" / name, "en").text.split() == text.split()


@pytest.mark.parametrize(
    ("name", "source", "text"),
    [
        ("a.rtf", r"{\rtf1 A\b\v x{\i y}\v0 b {\v c\plain d}\deleted e\v\v0 f\par}", "Ab d"),
        (
            "a.html",
            "<p>He said <q>Go <i>on</i></q>.<p><a href=b>She went on.</a>",
            "He said “Go on”.\n\nShe went on.",
        ),
        (
            "a.html",
            "<p><img alt=I> was<p><img alt=W>Walter<p><img alt=T>HE",
            "I was\n\nWalter\n\nTHE",
        ),
        ("a.html", "<h2><a href=#c>1</a></h2><p class=landmark>Go.<a href=#n>2</a>", "1\n\nGo."),
        ("a.html", "<body><p>One.</body></html><p>Two.", "One.\n\nTwo."),
        ("a.html", "<main>One.</main><main>Two.</main>", "One.\n\nTwo."),
        ("a.html", "<main></main><p epub:type=pagebreak>One.<b class=pagenum>7</b>", "One."),
        ("a.md", "--- \ntitle: X\ntags:\n  - a\n---\n    2 * 3 <a girl>\0", "2 * 3 <a girl>"),
        ("a.md", "[Anna]: Go.\n\n[Tom][1] went.\n\n[1]: b.html", "[Anna]: Go.\n\nTom went."),
        ("a.md", "> [**Anna**](a.html) ran.<!-- x -->\n\n7. May\\_day", "Anna ran.\n\n7. May_day"),
    ],
)
def test_markup_gives_what_a_reader_sees(tmp_path, name, source, text):
    assert read_story(write(tmp_path / name, source)).text == text


def test_a_page_is_read_whole_or_refused_however_deep_it_is(tmp_path):
    assert read_story(write(tmp_path / "a.html", "<div>Go." * 1500)).text.count("Go.") == 1500
    with pytest.raises(InputError, match="nested too deeply"):
        read_story(write(tmp_path / "a.html", "<div>Go." * 3000))


OUTLINE = [
    *[(1, "Tales"), (0, "by Nobody"), (2, "Part One"), (3, "The Well"), (0, "Anna dug.")],
    *[(3, "The Vine"), (0, "Tom planted."), (2, "Part Two"), (3, "The Wine"), (0, "All drank.")],
]


def outlined(heading, paragraph, outline=OUTLINE):
    return "".join((heading if n else paragraph).format(n=n, t=t, h="#" * n) for n, t in outline)


def page(outline):
    return outlined("<h{n}>{t}</h{n}>", "<p>{t}</p>", outline)


def epub(path, chapters, contents=""):
    items = "".join(f'<item id="{n}" href="{n}.html"/><itemref idref="{n}"/>' for n in chapters)
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("META-INF/container.xml", '<c><rootfile full-path="a/p.opf"/></c>')
        book.writestr("a/p.opf", f'<p><item href="toc" media-type="x-dtbncx"/>{items}</p>')
        book.writestr("a/toc", contents)
        for name, content in chapters.items():
            book.writestr(f"a/{name}.html", content)
    return path


def sections_of(path):
    story = read_story(path)
    return [(s.title, " ".join(story.text[s.start : s.end].split())) for s in story.sections]


@pytest.mark.parametrize("ending", ["html", "md", "epub", "docx", "odt"])
def test_headings_give_the_sections(tmp_path, ending):
    path = tmp_path / f"a.{ending}"
    if ending == "docx":
        run = "<r><t>{t}</t></r></p>"
        heading = '<p><pPr><pStyle w:val="Heading{n}"/></pPr>' + run
        word = '"http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
        body = f"<document xmlns={word} xmlns:w={word}><body>{outlined(heading, '<p>' + run)}"
        changed(path, "writer.docx", {"word/document.xml": body + "</body></document>"})
    elif ending == "odt":
        body = outlined('<h outline-level="{n}">{t}</h>', "<p>{t}</p>")
        changed(path, "writer.odt", {"content.xml": f"<d><body><text>{body}</text></body></d>"})
    elif ending == "epub":
        epub(path, {"one": page(OUTLINE[:5]), "two": page(OUTLINE[5:])})
    else:
        write(path, page(OUTLINE) if ending == "html" else outlined("{h} {t}\n\n", "{t}\n\n"))
    assert sections_of(path) == [
        ("The Well", "The Well Anna dug."),
        ("The Vine", "The Vine Tom planted."),
        ("Part Two The Wine", "Part Two The Wine All drank."),
    ]


@pytest.mark.parametrize(
    "entry",
    [
        '<navPoint><navLabel><text>{1}</text></navLabel><content src="{0}.html#x"/></navPoint>',
        '<li><a href="{0}.html">{1}</a></li>',
    ],
)
def test_an_epub_without_headings_has_the_sections_of_its_contents(tmp_path, entry):
    contents = f"<nav>{entry.format('a', 'Über')}{entry.format('c', 'Unter')}</nav>"
    book = epub(tmp_path / "a.epub", {"a": "One.", "b": "Two.", "c": "Three."}, contents)
    assert sections_of(book) == [("Über", "One. Two."), ("Unter", "Three.")]


def test_a_merged_cell_holds_for_all_its_rows(tmp_path):
    with zipfile.ZipFile(FILES / "calc.ods") as original:
        start, _, rest = original.read("content.xml").decode().partition("<table:table-row")
    cell = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    rows = [
        cell.format("", "group") + cell.format("", "text"),
        cell.format(' table:number-rows-spanned="2"', "A") + cell.format("", "Anna ran."),
        "<table:covered-table-cell/>" + cell.format("", "Tom sat."),
        cell.format("", "B") + cell.format("", "Eve wept."),
    ]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    content = start + table + rest.rpartition("</table:table-row>")[2]
    ods = changed(tmp_path / "a.ods", "calc.ods", {"content.xml": content})
    for path in (FILES / "stories/merged.xlsx", ods):
        found = [(document.group, document.text) for document in read_all(path, ReadOptions("en"))]
        assert found[:3] == [("A", "Anna ran."), ("A", "Tom sat."), ("B", "Eve wept.")]
