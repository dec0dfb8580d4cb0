"""EPUB books."""

import posixpath
import zipfile
from collections.abc import Iterator
from urllib.parse import unquote, urldefrag

from lxml import etree

from extraction.documents.archives import read_member, read_package
from extraction.documents.bibliography import epub_metadata
from extraction.documents.paragraphs import PARAGRAPH_BREAK, parse_xml
from extraction.documents.records import Document, NoStory, ReadOptions
from extraction.documents.sections import Heading, sections_under
from extraction.documents.text import LARGEST_MARKUP_MB, MB, File, decode
from extraction.documents.web import html_story
from extraction.errors import InputError


def read_epub(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield a book as one document. If it marks no headings, its contents give the sections."""
    book = zipfile.ZipFile(read_package(file))
    rootfile = parse_xml(read_member(book, "META-INF/container.xml")).find(".//{*}rootfile")
    if rootfile is None:
        raise InputError("this EPUB does not say where its text is. Export it again.")
    package_name = rootfile.get("full-path", "")
    package = parse_xml(read_member(book, package_name))
    names = [_linked(package_name, link) for link in _reading_order(package)]
    if _encrypted(book).intersection(names):
        raise NoStory("this book is copy-protected (DRM). Give a copy that is not.")
    text, headings, starts = "", [], {}
    for name in dict.fromkeys(names):
        read_member(book, name)  # which names a part that is missing
        chapter, marked = html_story(decode(zipfile.Path(book, name), None, LARGEST_MARKUP_MB * MB))
        if chapter:
            text += PARAGRAPH_BREAK if text else ""
            start = starts[name] = len(text)
            headings += [Heading(start + one.start, start + one.end, one.level) for one in marked]
            text += chapter
    if not (sections := sections_under(headings, text)):
        titles = dict(reversed(list(_contents(book, package_name, package))))
        listed = [Heading(at, at, 1, titles[name]) for name, at in starts.items() if name in titles]
        sections = sections_under(listed, text)
    yield Document("", text, file=str(file), sections=sections, metadata=epub_metadata(package))


def _linked(source: str, link: str) -> str:
    """Return the name of the part that a link in the part `source` leads to."""
    folder = posixpath.dirname(source)
    return posixpath.normpath(posixpath.join(folder, unquote(urldefrag(link).url)))


def _reading_order(package: etree._Element) -> Iterator[str]:
    """The spine, without the table of contents and what is marked as outside the main text."""
    items = {item.get("id"): item for item in package.iter("{*}item")}
    for reference in package.iter("{*}itemref"):
        if (item := items.get(reference.get("idref"))) is None:
            raise InputError(f'this EPUB lacks its part "{reference.get("idref")}".')
        is_text = "html" in item.get("media-type", "html") and not _is_contents(item)
        if is_text and reference.get("linear") != "no":
            yield item.get("href", "")


def _is_contents(item: etree._Element) -> bool:
    return "nav" in item.get("properties", "").split() or "ncx" in item.get("media-type", "")


def _contents(
    book: zipfile.ZipFile, package_name: str, package: etree._Element
) -> Iterator[tuple[str, str]]:
    """Yield each entry's part and title. The HTML parser takes both EPUB 2's and EPUB 3's form."""
    for item in filter(_is_contents, package.iter("{*}item")):
        name = _linked(package_name, item.get("href", ""))
        if name in book.namelist() and (content := book.read(name).strip()):
            contents = etree.fromstring(content, etree.HTMLParser(encoding="utf-8"))
            for entry in contents.xpath("(//nav)[1]//a | //navpoint"):
                link = entry.get("href") or entry.xpath("string(content/@src)")
                title = entry.xpath("normalize-space((self::a | navlabel)[1])")
                yield _linked(name, link), title


def _encrypted(book: zipfile.ZipFile) -> set[str]:
    """Free books list their fonts here too, so the list alone is no sign of copy protection."""
    if "META-INF/encryption.xml" not in book.namelist():
        return set()
    entries = parse_xml(read_member(book, "META-INF/encryption.xml"))
    return {unquote(entry.get("URI", "")) for entry in entries.iter("{*}CipherReference")}
