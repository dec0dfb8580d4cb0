"""Write a document's headings, lists and tables as lines of plain text. See `lines`."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

import lxml.html
from lxml.etree import _Element as Element
from markdown_it import MarkdownIt

from extraction.documents.archives import read_member, read_package
from extraction.documents.office import word_html
from extraction.documents.paragraphs import name_of, parse_xml
from extraction.documents.text import decode, file_type

STRUCTURED_TYPES = (".docx", ".odt", ".md", ".html", ".htm")

# The names of elements, in HTML and in OpenDocument.
_LISTS = ("ol", "ul", "list")
_HEADINGS = ("h", "h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (*_LISTS, *_HEADINGS, "p", "div", "pre", "table", "section", "blockquote")
_CHARACTERS = {"br": "\n", "line-break": "\n", "tab": "\t", "s": " ", "hr": "\n---\n"}
_NOT_SHOWN = ("", "head", "script", "style", "note", "annotation", "tracked-changes")
_WORD_STYLES = """
    p[style-name='Title'] => h1:fresh
    p[style-name='List Bullet 2'] => ul|ol > li > ul > li:fresh
    p[style-name='List Number 2'] => ul|ol > li > ol > li:fresh
"""
_WIDEST_SPAN = 100


def outline(path: Path, encoding: str | None) -> list[str]:
    """Return the lines of a file of one of `STRUCTURED_TYPES`, and "" between its paragraphs."""
    if file_type(path) == ".odt":
        content = parse_xml(read_member(zipfile.ZipFile(read_package(path)), "content.xml"))
        return list(_lines(content.findall("{*}body")[0], count(1)))
    if file_type(path) == ".docx":
        page = word_html(path, _WORD_STYLES)
    elif file_type(path) == ".md":
        page = MarkdownIt().enable("table").disable("reference").render(decode(path, encoding))
    else:
        page = decode(path, encoding)
        page = page if "<pre" in page.lower() else " ".join(page.split())
    root = lxml.html.document_fromstring(f"<meta charset='utf-8'>{page}".encode())
    return list(_lines(root, count(1)))


def row(cells: Iterable[str]) -> str:
    """Return a table's row as one line."""
    return "\t".join(cell.replace("\t", " ").strip(" ") for cell in cells)


def _lines(parent: Element, numbers: Iterator[int]) -> Iterator[str]:
    """Yield the lines of an element's running text, and those of the blocks in it."""
    running = parent.text or ""
    for child in parent:
        name = name_of(child)
        is_word_note = re.match("(foot|end)note-", child.get("id", ""))
        if name in _NOT_SHOWN or is_word_note:
            pass
        elif name in _BLOCKS or any(name_of(one) in _BLOCKS for one in child.iter()):
            yield from (*running.splitlines(), "", *_block(child, numbers), "")
            running = ""
        else:
            running += _CHARACTERS.get(name) or "\n".join(_lines(child, numbers))
        running += child.tail or ""
    yield from running.split("\n")


def _block(block: Element, numbers: Iterator[int]) -> Iterator[str]:
    if name_of(block) == "table":
        yield from _rows(block)
    elif name_of(block) in _HEADINGS:
        yield from (f"# {line}" for line in _filled_lines(block))
    elif name_of(block) not in _LISTS:
        yield from _lines(block, numbers)
    else:
        for item in block:
            if lines := _filled_lines(item):
                mark = f"{next(numbers)}." if _is_numbered(block) else "•"
                yield from ("", f"{mark} {lines[0].strip()}")
                yield from (f"    {line}" for line in lines[1:])


def _filled_lines(element: Element) -> list[str]:
    if name_of(element) in _NOT_SHOWN or re.match("(foot|end)note-", element.get("id", "")):
        return []
    return [line for line in _lines(element, count(1)) if line.strip()]


def _is_numbered(items: Element) -> bool:
    in_open_document = items.xpath(
        "//*[@*[local-name()='name']=$style]/*[1][@*[local-name()='num-format']='1']",
        style=_attribute(items, "style-name"),
    )
    return name_of(items) == "ol" or bool(in_open_document)


def _rows(table: Element) -> Iterator[str]:
    """Yield a table's rows. A cell that is merged downwards stands in each of its rows."""
    merged: dict[tuple[int, int], str] = {}  # by row and column
    rows = table.xpath("(*|*/*)[local-name()='tr' or local-name()='table-row']")
    for place, cells in enumerate(rows):
        texts: list[str] = []
        for cell in (cell for cell in cells if name_of(cell)):
            while (place, len(texts)) in merged and name_of(cell) != "covered-table-cell":
                texts.append(merged[place, len(texts)])
            text = merged.get((place, len(texts))) or "\n".join(_filled_lines(cell))
            for below in range(1, _span(cell, "rowspan", "number-rows-spanned")):
                merged[place + below, len(texts)] = text
            texts += [text] * _span(cell, "number-columns-repeated")
            texts += [""] * (_span(cell, "colspan") - 1)
        yield row(texts)


def _attribute(element: Element, *names: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] in names), "")


def _span(cell: Element, *names: str) -> int:
    written = _attribute(cell, *names)
    return min(int(written), _WIDEST_SPAN) if written.isdecimal() else 1
