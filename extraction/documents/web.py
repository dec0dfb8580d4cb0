"""Web pages and EPUB books."""

import codecs
import posixpath
import re
import zipfile
from collections.abc import Iterator
from urllib.parse import unquote

from lxml import etree

from extraction.documents.archives import read_member, read_package
from extraction.documents.paragraphs import Markup, join_paragraphs, parse_xml
from extraction.documents.records import Document, NoStory, ReadOptions
from extraction.documents.text import LARGEST_MARKUP_MB, MB, File, decode, open_bytes
from extraction.errors import InputError
from extraction.outputs import is_our_page

_NOT_THE_STORY = frozenset(
    "head title script style noscript template nav aside footer figcaption button select textarea "
    "svg iframe rt del".split()
)
# As classes, ARIA roles or EPUB types.
_APPARATUS = re.compile(
    r"(?:doc-)?(?:(?:foot|end|rear)notes?|noteref|footnote-ref|pagebreak|toc)|pagenum|page-?number"
    r"|navigation|banner|contentinfo|colophon|imprint|copyright-page|pg-boilerplate"
    r"|mw-editsection|titlepage",
    re.IGNORECASE,
)
_WORD_NOTE_ID = re.compile(r"(?:foot|end)note-(?:ref-)?\d+|(?:ftn|edn|sdfootnote)\d+")
_NOTE_MARK = re.compile(r"\s*\[?(?:\d+|[*†]+)\]?\s*")
_MENU_BLOCKS = ("div", "p", "li", "tr", "nav")
_LONGEST_MENU_ITEM = 80  # characters. A longer link may be a sentence of the story.
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none")
# XHTML may write these as <title/>, which HTML takes for a start tag.
_SELF_CLOSED = re.compile(r"<(title|script|style|a|span|div)\b([^<>]*)/>", re.IGNORECASE)
_CHARSET = re.compile(rb"""<meta[^>]+charset=["']?([\w-]+)""", re.IGNORECASE)
# Pages often claim one of these and are another, so the bytes decide.
_USUAL_CODECS = ("utf-8", "utf-16", "utf-16-le", "ascii", "iso8859-1", "cp1252")


class _Html(Markup):
    blocks = frozenset(
        "p div h1 h2 h3 h4 h5 h6 li dt dd blockquote pre hr section article header main table "
        "caption center address figure ul ol dl".split()
    )
    rows = frozenset({"tr"})
    characters = {"br": "\n"}  # noqa: RUF012

    def __init__(self) -> None:
        self._items_so_far: dict[etree._Element, int] = {}

    def is_story(self, element: etree._Element) -> bool:
        if element.tag == "body":
            return True
        if element.tag in _NOT_THE_STORY or "hidden" in element.attrib:
            return False
        if element.tag == "a" and "#" in element.get("href", ""):
            return not _NOTE_MARK.fullmatch("".join(element.itertext()))
        if _is_menu(element):
            return False
        labels = " ".join(element.get(key, "") for key in ("class", "role", "epub:type")).split()
        return not (
            element.get("title") in ("header", "footer")  # as LibreOffice exports them
            or any(_APPARATUS.fullmatch(label) for label in labels)
            or _WORD_NOTE_ID.fullmatch(element.get("id", ""))
            or _NOT_DISPLAYED.search(element.get("style", ""))
        )

    def opening(self, element: etree._Element) -> str:
        if element.tag != "li":
            return ""
        parent = element.getparent()
        self._items_so_far[parent] = self._items_so_far.get(parent, 0) + 1
        return f"{self._items_so_far[parent]}. " if parent.tag == "ol" else "• "

    def spaced(self, text: str | None, parent: etree._Element) -> str:
        keeps_lines = parent.tag == "pre" or next(parent.iterancestors("pre"), None) is not None
        return (text or "") if keeps_lines else super().spaced(text, parent)


def _is_menu(element: etree._Element) -> bool:
    """Whether it is a block of nothing but short links, or a site's banner with such a block."""
    if element.tag == "header" and not element.xpath("ancestor::article | ancestor::section"):
        return any(map(_is_menu, element.iterdescendants(*_MENU_BLOCKS)))
    if element.tag not in _MENU_BLOCKS:
        return False
    links = ["".join(link.itertext()) for link in element.iterfind(".//a[@href]")]
    if not links or max(map(len, links)) > _LONGEST_MENU_ITEM:
        return False
    unlinked = element.xpath(".//text()[not(ancestor::a[@href])]")
    return not any(character.isalpha() for text in unlinked for character in text)


def html_text(html: str) -> str:
    """Return a page's story: its <main> if it has one, without menus, notes and page numbers."""
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(_SELF_CLOSED.sub(r"<\1\2></\1>", html).encode(), parser)
    if root is None:
        return ""
    main = root.find(".//main")
    return _Html().text(root if main is None else main)


def read_html(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield the story of a web page."""
    html = decode(file, options.encoding or _unusual_charset(file), LARGEST_MARKUP_MB * MB)
    if is_our_page(html.encode()):
        raise NoStory("this is a page that narrative-chains wrote, not a story.")
    yield Document("", html_text(html), file=str(file))


def read_epub(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield a book as one document, with its chapters in reading order."""
    book = zipfile.ZipFile(read_package(file))
    names = _reading_order(book)
    if _encrypted(book).intersection(names):
        raise NoStory("this book is copy-protected (DRM). Give a copy that is not.")
    chapters = []
    for name in names:
        content = read_member(book, name)
        is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            chapters.append(html_text(content.decode("utf-16" if is_utf16 else "utf-8-sig")))
        except UnicodeError:
            raise InputError(f"its part {name} is not UTF-8. Convert the book again.") from None
    yield Document("", join_paragraphs(chapters), file=str(file))


def _unusual_charset(file: File) -> str | None:
    with open_bytes(file) as stream:
        declared = _CHARSET.search(stream.read(4096))
    try:
        codec = codecs.lookup(declared[1].decode()).name if declared else None
    except LookupError:
        return None
    return None if codec in _USUAL_CODECS else codec


def _reading_order(book: zipfile.ZipFile) -> list[str]:
    """The spine, without the table of contents and what is marked as outside the main text."""
    rootfile = parse_xml(read_member(book, "META-INF/container.xml")).find(".//{*}rootfile")
    if rootfile is None:
        raise InputError("this EPUB does not say where its text is. Export it again.")
    package_name = rootfile.get("full-path", "")
    package = parse_xml(read_member(book, package_name))
    items = {item.get("id"): item for item in package.iter("{*}item")}
    names = []
    for reference in package.iter("{*}itemref"):
        if (item := items.get(reference.get("idref"))) is None:
            raise InputError(f'this EPUB lacks its part "{reference.get("idref")}".')
        is_contents = "nav" in item.get("properties", "").split()
        is_text = "html" in item.get("media-type", "html")
        if is_text and not is_contents and reference.get("linear") != "no":
            name = posixpath.join(posixpath.dirname(package_name), unquote(item.get("href", "")))
            names.append(posixpath.normpath(name))
    return list(dict.fromkeys(names))


def _encrypted(book: zipfile.ZipFile) -> set[str]:
    """Free books list their fonts here too, so the list alone is no sign of copy protection."""
    if "META-INF/encryption.xml" not in book.namelist():
        return set()
    entries = parse_xml(read_member(book, "META-INF/encryption.xml"))
    return {unquote(entry.get("URI", "")) for entry in entries.iter("{*}CipherReference")}
