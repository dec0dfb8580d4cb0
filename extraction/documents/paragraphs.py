"""The running text of a tree of elements, such as a web page or an OpenDocument text."""

import re
from collections.abc import Iterable

from lxml import etree

from extraction.documents.sections import Heading
from extraction.errors import InputError

PARAGRAPH_BREAK = "\n\n"
# Unicode leaves these code points to programs' internal use. While paragraphs are trimmed, they
# stand for white space that has a meaning, and around a heading's level and text.
CELL_END, LINE_IN_CELL, _INDENT, _HEADING_START, _HEADING_END = map(chr, range(0xFDD0, 0xFDD5))
_HEADING = re.compile(f"{_HEADING_START}(\\d)([^{_HEADING_START}]*?){_HEADING_END}")
_SPACES = re.compile(r"[ \t\r\n]+")


def parse_xml(content: bytes) -> etree._Element:
    """Return the root of an XML file. Nothing outside the file is loaded."""
    try:
        return etree.fromstring(content, etree.XMLParser(resolve_entities="internal"))
    except etree.XMLSyntaxError as error:
        raise InputError(f"not well-formed XML ({error.msg})") from error


def name_of(element: etree._Element) -> str:
    """Return an element's name without its namespace. That of a comment is empty."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def single_spaced(text: str | None) -> str:
    """Return the text with one space for each run of white space, as markup languages read it."""
    return _SPACES.sub(" ", text or "")


def join_paragraphs(paragraphs: Iterable[str]) -> str:
    """Put a blank line between paragraphs, but only a line feed where a sentence goes on.

    Text that was pasted into a word processor often has a paragraph for each printed line.
    """
    pieces: list[str] = []
    for paragraph in filter(None, (paragraph.strip() for paragraph in paragraphs)):
        if pieces:
            is_open = pieces[-1][-1].isalnum() or pieces[-1][-1] in ",;-\u00ad"
            pieces.append("\n" if is_open and paragraph[0].islower() else PARAGRAPH_BREAK)
        pieces.append(paragraph)
    joined = "".join(pieces)
    return re.sub(f"{CELL_END}+$", "", joined, flags=re.MULTILINE).replace(CELL_END, "\t")


class Markup:
    """Reads the text of one markup language. A subclass names the elements that matter.

    Args:
        as_outline: Whether a heading begins with "# ", what is nested in a list is indented, and a
            row stays one line, with `LINE_IN_CELL` between the lines of a cell.

    Attributes:
        blocks: The elements that are paragraphs, or hold some.
        row: A table's row. Its cells go on one line, with tabs between.
        characters: The empty ones that stand for a character, such as a line break.
    """

    blocks: frozenset[str]
    row: str
    characters: dict[str, str]

    def __init__(self, as_outline: bool = False) -> None:
        self.as_outline = as_outline

    def is_story(self, element: etree._Element) -> bool:
        """Return False for a note, a menu or anything else that a reader would not read out."""
        raise NotImplementedError

    def level(self, block: etree._Element) -> int:
        """Return a heading's level, from 1 to 9, and 0 for any other block."""
        raise NotImplementedError

    def opening(self, block: etree._Element) -> str:
        """Return what is printed before the block's text, such as a list item's number."""
        raise NotImplementedError

    def read(self, roots: Iterable[etree._Element]) -> tuple[str, list[Heading]]:
        """Return the story in `roots`, with a blank line between paragraphs, and its headings."""
        rough = PARAGRAPH_BREAK.join(map(self._text, roots))
        tidy = re.sub(r" ?([\n\t]) ?", r"\1", re.sub(" {2,}", " ", rough))
        joined = join_paragraphs(re.split(r"\n\s*\n", tidy)).replace(_INDENT, "    ")
        text, *marked = _HEADING.split(joined)
        headings = []
        for level, title, below in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
            headings.append(Heading(len(text), len(text) + len(title), int(level)))
            text += title + below
        return text, headings

    def _text(self, root: etree._Element) -> str:
        """Pages that never close their tags are nested too deeply for recursion."""
        etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
        open_elements: list[list[str]] = [[]]  # for each, the pieces of its text so far
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "start" and self.is_story(element):
                character = self.characters.get(name_of(element), "")
                open_elements.append([character + single_spaced(element.text)])
            elif event == "start":
                open_elements.append([""])
                walk.skip_subtree()
            else:
                content = self._closed(element, open_elements.pop())
                open_elements[-1] += content, single_spaced(element.tail)
        return open_elements[0][0]

    def _closed(self, element: etree._Element, pieces: list[str]) -> str:
        if name_of(element) == self.row:
            cells = [cell.strip() for cell in pieces[1::2]]
            if self.as_outline:
                cells = [re.sub(r"\s*\n\s*", LINE_IN_CELL, cell) for cell in cells]
                cells = [re.sub(f"[\t{CELL_END}]", " ", cell) for cell in cells]
            content = CELL_END.join(cells)
            return PARAGRAPH_BREAK + content.rstrip(CELL_END) + PARAGRAPH_BREAK
        content = "".join(pieces)
        if name_of(element) not in self.blocks:
            return content
        if content := content.strip():
            level, opening = self.level(element), self.opening(element)
            if self.as_outline:
                opening, indent = ("# ", "# ") if level else (opening, _INDENT * bool(opening))
                content = re.sub(r"\n *(?=\S)", f"\n{indent}", content)
            elif level and _HEADING_START not in content:
                content = f"{_HEADING_START}{level}{content}{_HEADING_END}"
            content = opening + content
        return PARAGRAPH_BREAK + content + PARAGRAPH_BREAK
