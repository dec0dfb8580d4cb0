"""Word, OpenDocument and Rich Text files, as they read with all tracked changes accepted.

Comments, footnotes, headers and footers are no part of the story.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.parsers.expat import ExpatError

import mammoth
from lxml import etree
from striprtf.striprtf import rtf_to_text

from extraction.documents.archives import read_member, read_package
from extraction.documents.paragraphs import (
    CELL_END,
    Markup,
    join_paragraphs,
    name_of,
    parse_xml,
)
from extraction.documents.records import Document, NoStory, ReadOptions
from extraction.documents.sections import Heading, sections_under
from extraction.documents.text import LARGEST_MARKUP_MB, MB, File, read_bytes
from extraction.documents.web import html_story
from extraction.errors import InputError

_ONLY_PICTURES = (
    "this file has pictures but no text, as a scan does. Run text recognition (OCR) on it."
)
_PICTURE_NAME = re.compile(r"(?:word/media|Pictures)/.")
# The libraries do not check their input, and fail on a malformed file in any of these ways.
_MALFORMED = (LookupError, ValueError, TypeError, AttributeError, RecursionError)

# What to change in Rich Text, so that `striprtf` gives the text as it is on the page.
_RTF_CHANGES = [
    (r"(?:[0-9a-fA-F]{64,}\s*)+", ""),  # pictures, which are slow to pass over
    (r"HYPERLINK(?= )", "LINK"),  # or the address would be added to a link's text
    (r"(?<!\\)\\(?:listtext|pntext)(?![a-z]) ?", ""),  # keep the number of a list's item
    (r"(?<!\\)\\cell(?![a-z]) ?", CELL_END),
    (r"(?<!\\)\\(?:(?:par|row)(?![a-z]) ?|\r?\n)", r"\\par\\par "),
]
_RTF_TOKEN = re.compile(r"\\([a-z]+)(-?\d+)? ?|\\'..|\\.|[^\\{}]+|[{}]", re.DOTALL)

_WORD_BODY = re.compile(r"word/document\d*\.xml")
_WORD = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_HIDDEN_RUNS = "//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false' or @w:val='off')]]"
_DROP_CAPS = "//w:p[w:pPr/w:framePr/@w:dropCap != 'none']"
_OUTLINE_STYLES = """
    p[style-name='Title'] => h1:fresh
    p[style-name='List Bullet 2'] => ul|ol > li > ul > li:fresh
    p[style-name='List Number 2'] => ul|ol > li > ol > li:fresh
"""
# `mammoth` does not know these, and would drop the words in them.
_WRAPPERS = [f"{{*}}{name}" for name in ("fldSimple", "customXml", "moveTo", "dir", "bdo")]


class _OpenDocument(Markup):
    blocks = frozenset({"p", "h", "list-item"})
    row = "table-row"
    characters = {"s": " ", "tab": "\t", "line-break": "\n"}  # noqa: RUF012
    _apparatus = frozenset(
        "note annotation tracked-changes table-of-content title desc ruby-text binary-data".split()
    )

    def is_story(self, element: etree._Element) -> bool:
        return name_of(element) not in self._apparatus

    def level(self, block: etree._Element) -> int:
        written = block.xpath("string(@*[local-name()='outline-level'])")
        return 0 if name_of(block) != "h" else min(int(written), 9) if written.isdecimal() else 1

    def opening(self, block: etree._Element) -> str:
        return "• " if name_of(block) == "list-item" else ""


def _word_html(file: File, style_map: str) -> str:
    package, shown = zipfile.ZipFile(read_package(file)), io.BytesIO()
    try:
        with zipfile.ZipFile(shown, "w") as copy:
            for name in filter(lambda name: name.endswith((".xml", ".rels")), package.namelist()):
                part = package.read(name)
                copy.writestr(name, _as_word_shows(part) if _WORD_BODY.fullmatch(name) else part)
        page = mammoth.convert_to_html(
            shown, style_map=style_map, convert_image=lambda _: [], include_embedded_style_map=False
        )
    except (*_MALFORMED, OSError, ExpatError, InputError) as error:
        raise InputError(f"this is no Word file, or a damaged one ({error}).") from error
    return str(page.value)


def read_docx(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield the story of a Word file."""
    page = _word_html(file, _OUTLINE_STYLES if options.as_outline else "")
    page = page.replace("\t", CELL_END) if options.as_outline else page  # HTML has no tabs
    yield _document(*html_story(page, options.as_outline), file)


def read_odt(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield the story of an OpenDocument text."""
    package = zipfile.ZipFile(read_package(file))
    if "encrypted-package" in package.namelist() or b"encryption-data" in _manifest(package):
        raise InputError("the file has a password. Save it without one.")
    body = parse_xml(read_member(package, "content.xml")).find("{*}body/{*}text")
    if body is None:
        raise InputError("this OpenDocument file is no text. Give it its proper ending.")
    yield _document(*_OpenDocument(options.as_outline).read([body]), file)


def read_rtf(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield the story of a Rich Text file."""
    source = read_bytes(file).decode("cp1252", errors="replace")  # most are plain ASCII
    if not source.lstrip("ï»¿ \r\n").startswith("{\\rtf"):
        raise InputError("this is not Rich Text. Give it its proper ending, such as .txt.")
    source = source[source.index("{") :]
    for pattern, replacement in _RTF_CHANGES:
        source = re.sub(pattern, replacement, source)
    unescaped = re.sub(r"\\[\\{}]", "", source)
    if unescaped.count("{") > unescaped.count("}") and "\\bin" not in source:
        raise InputError("the file breaks off before its end. Save or copy it again.")
    if len(source) > LARGEST_MARKUP_MB * MB:
        raise InputError(f"its markup is over the limit of {LARGEST_MARKUP_MB} MB. Split it.")
    try:
        text = rtf_to_text("".join(_shown_in_rtf(source)))
    except _MALFORMED as error:
        raise InputError(f"the Rich Text is damaged ({error}). Save it as .docx.") from error
    # Rich Text writes a character outside the basic plane as its two UTF-16 halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    yield Document("", join_paragraphs(text.split("\n\n")), file=str(file))


def _manifest(package: zipfile.ZipFile) -> bytes:
    name = "META-INF/manifest.xml"
    return package.read(name) if name in package.namelist() else b""


def _document(text: str, headings: list[Heading], file: File) -> Document:
    if not text and any(map(_PICTURE_NAME.match, zipfile.ZipFile(read_package(file)).namelist())):
        raise NoStory(_ONLY_PICTURES)
    return Document("", text, file=str(file), sections=sections_under(headings, text))


def _as_word_shows(body: bytes) -> bytes:
    root = parse_xml(body)
    etree.strip_tags(root, *_WRAPPERS)
    for run in root.xpath(_HIDDEN_RUNS, namespaces=_WORD):
        run.getparent().remove(run)
    for line_end in root.xpath("//w:cr | //w:br", namespaces=_WORD):  # also a page's or column's
        line_end.clear()
        line_end.tag = f"{{{_WORD['w']}}}br"
    for drop_cap in root.xpath(_DROP_CAPS, namespaces=_WORD):
        for paragraph in drop_cap.xpath("following-sibling::w:p[1]", namespaces=_WORD):
            paragraph[:0] = drop_cap.findall("{*}r")
    return etree.tostring(root)


def _shown_in_rtf(source: str) -> Iterator[str]:
    """Leave out deleted and hidden text. A switch holds until it is undone or its group ends."""
    groups: list[set[str]] = [set()]  # for each that is open, the switches that hide its text
    for token in _RTF_TOKEN.finditer(source):
        if token[0] == "{":
            groups.append(set(groups[-1]))
        elif token[0] == "}":
            del groups[max(len(groups) - 1, 1) :]
        elif token[1] == "plain":
            groups[-1].clear()
        elif token[1] in ("deleted", "v"):
            (groups[-1].discard if token[2] == "0" else groups[-1].add)(token[1])
        elif groups[-1]:
            continue
        yield token[0]
