"""Web pages and Markdown. Only what a page itself marks as apparatus is left out."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from lxml import etree
from markdown_it import MarkdownIt

from extraction.documents.paragraphs import Markup
from extraction.documents.records import Document, NoStory, ReadOptions
from extraction.documents.sections import Heading, sections_under
from extraction.documents.text import LARGEST_MARKUP_MB, File, decode, read_bytes
from extraction.errors import InputError
from extraction.outputs import is_our_page

_NOT_THE_STORY = frozenset(
    "head title script style noscript template nav aside footer figcaption button select textarea "
    "svg iframe rt del".split()
)
# ARIA roles and EPUB types, whose meaning is standard.
_ROLES = re.compile(
    r"(?:doc-)?(?:(?:foot|end|rear)notes?|noteref|toc|navigation|banner|contentinfo|colophon"
    r"|imprint|copyright-page|titlepage)"
)
# Any other class may be mere layout.
_CLASSES = frozenset("footnote footnotes pg-boilerplate mw-editsection".split())
_PAGE_LABEL = re.compile(r"(?:doc-)?page-?(?:break|num|number)", re.IGNORECASE)
_WORD_NOTE_ID = re.compile(r"(?:foot|end)note-(?:ref-)?\d+|(?:ftn|edn|sdfootnote)\d+")
_NOTE_MARK = re.compile(r"\s*\[?(?:\d+|[*†]+)\]?\s*")
_PAGE_NUMBER = re.compile(r"\W*(?:(?:p|pg|page|s|seite)\W*)?(?:\d+|[ivxlc]+)\W*", re.IGNORECASE)
_SENTENCE = re.compile(r"\S \S+ \S.*[.!?][\"'”’“«»]?\s*$|.{80}")
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# In a work from the Archive of Our Own: the chapters' texts and headings, but no notes or tags.
_FAN_FICTION = "//div[contains(@class, 'userstuff')][not(.//div[contains(@class, 'userstuff')])]"
_FAN_FICTION_HEADINGS = "//h2[@class='heading'] | //*[@id='chapters']//h3[@class='title']"
# XHTML may write these as <title/>, which HTML takes for a start tag.
_SELF_CLOSED = re.compile(r"<(title|script|style|a|span|div)\b([^<>]*)/>", re.IGNORECASE)
# Old pages never close <font>, and so are nested more deeply than the parser allows. And unlike a
# browser, it reads nothing after </html>.
_IGNORED = re.compile(r"<(?:/?font|/body|/html)\b[^<>]*>", re.IGNORECASE)
# Any other is UTF-8, UTF-16 or Windows-1252, whichever the page claims.
_UNUSUAL_CHARSET = re.compile(
    rb"""<meta[^>]+charset=["']?(macintosh|iso-8859-(?!1\b)\d+|windows-125[0-8](?<!2))""", re.I
)
_WIDEST_SPAN = 100  # cells
_DROP_CAP = re.compile(r"[\"'“‘„»]?[A-ZÄÖÜ]")
# Settings between two rules at a file's start, and comments.
_NOT_SHOWN_IN_MARKDOWN = re.compile(
    r"\A--- *\n(?:\w[\w-]*:.*\n(?:[ \t#-].*\n|\n)*?)+?--- *\n|(?s:<!--.{0,5000}?-->)"
)


class _Html(Markup):
    blocks = frozenset(
        "p div h1 h2 h3 h4 h5 h6 li dt dd blockquote pre hr section article header main table "
        "caption center address figure ul ol dl".split()
    )
    row = "tr"
    characters = {"br": "\n"}  # noqa: RUF012

    def __init__(self, as_outline: bool) -> None:
        super().__init__(as_outline)
        self._items_so_far: Counter[object] = Counter()

    def is_story(self, element: etree._Element) -> bool:
        if element.tag in ("html", "body"):
            return True
        roles = f"{element.get('role', '')} {element.get('epub:type', '')}".split()
        classes = element.get("class", "").split()
        is_page_break = any(map(_PAGE_LABEL.fullmatch, roles + classes))
        return not (
            element.tag in _NOT_THE_STORY
            or "hidden" in element.attrib
            or element.get("title") in ("header", "footer")  # as LibreOffice exports them
            or any(map(_ROLES.fullmatch, roles))
            or _CLASSES.intersection(classes)
            or _WORD_NOTE_ID.fullmatch(element.get("id", ""))
            or _NOT_DISPLAYED.search(element.get("style", ""))
            or (is_page_break and _reads_as(_PAGE_NUMBER, element))
            or (element.tag == "h3" and "landmark" in classes)  # for screen readers
            or _is_note_mark(element)
            or _is_menu(element)
        )

    def level(self, block: etree._Element) -> int:
        return int(block.tag[1]) if block.tag in _HEADINGS else 0

    def opening(self, block: etree._Element) -> str:
        if block.tag != "li":
            return ""
        items = block.getparent()
        if items.tag != "ol":
            return "• "
        # In a Word file, a list that a heading interrupts comes as two. An outline counts on.
        count = block.xpath("count(ancestor::li)") if self.as_outline else items
        self._items_so_far[count] += 1
        first = int(start) if (start := items.get("start", "")).isdecimal() else 1
        return f"{first + self._items_so_far[count] - 1}. "


def html_story(html: str, as_outline: bool = False) -> tuple[str, list[Heading]]:
    """Return a page's story and its headings: its <main> if it has one, without the apparatus."""
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    root = etree.fromstring(
        _SELF_CLOSED.sub(r"<\1\2></\1>", _IGNORED.sub("", html)).encode(), parser
    )
    if any("depth" in error.message for error in parser.error_log.filter_from_fatals()):
        raise InputError("the markup is nested too deeply. Save it as plain text.")
    if root is None:
        return "", []
    _write_out_what_is_shown(root)
    if as_outline:
        _write_out_structure(root)
    fan_fiction = f"{_FAN_FICTION} | {_FAN_FICTION_HEADINGS}"
    story = root.xpath(fan_fiction if root.xpath(_FAN_FICTION) else "//main[not(ancestor::main)]")
    text, headings = _Html(as_outline).read(story)
    return (text, headings) if text else _Html(as_outline).read([root])


def read_html(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield the story of a web page."""
    content = read_bytes(file, LARGEST_MARKUP_MB)
    if is_our_page(content):
        raise NoStory("this is a page that narrative-chains wrote, not a story.")
    declared = _UNUSUAL_CHARSET.search(content, 0, 4096)
    encoding = options.encoding or (declared[1].decode() if declared else None)
    text, headings = html_story(decode(file, encoding, len(content)), options.as_outline)
    yield Document("", text, file=str(file), sections=sections_under(headings, text))


def read_markdown(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield the story of a Markdown file. An indented line is prose, and so is "<a whisper>"."""
    settings = {"html": options.as_outline, "breaks": True, "maxNesting": 100}
    markdown = MarkdownIt("commonmark", settings).enable("table").disable("code")
    markdown.validateLink = _is_address  # type: ignore[method-assign]
    source = _NOT_SHOWN_IN_MARKDOWN.sub("", decode(file, options.encoding).replace("\0", " "))
    text, headings = html_story(markdown.render(source), options.as_outline)
    yield Document("", text, file=str(file), sections=sections_under(headings, text))


def _is_address(url: str) -> bool:
    """Markdown would take the line "[Anna]: Go." for the target of a link, and hide it."""
    return bool(re.search(r"[/#]|[.:]\w", url))


def _text_of(element: etree._Element) -> str:
    return element.xpath("normalize-space()")


def _reads_as(pattern: re.Pattern[str], element: etree._Element) -> bool:
    return bool(pattern.fullmatch(_text_of(element)))


def _is_note_mark(element: etree._Element) -> bool:
    """A chapter's number may be a link too, back to the contents."""
    if (
        element.tag != "a"
        or "#" not in element.get("href", "")
        or not _reads_as(_NOTE_MARK, element)
    ):
        return False
    return not (element.getparent().tag in _HEADINGS and _reads_as(_NOTE_MARK, element.getparent()))


def _is_menu(element: etree._Element) -> bool:
    """Whether it is a paragraph of nothing but links, none of them a sentence, or a site's head."""
    if element.tag == "header" and not element.xpath("ancestor::article | ancestor::section"):
        return bool(element.xpath("not(ancestor::main) and (.//nav or .//li/a)"))
    if element.tag not in ("div", "p", "li", "td"):
        return False
    links = element.findall("a[@href]")
    if not links or len(links) + len(element.findall("br")) < len(element):
        return False
    if any(character.isalpha() for text in element.xpath("text()") for character in text):
        return False
    return not any(_SENTENCE.search(_text_of(link)) for link in links)


def _write_out_what_is_shown(root: etree._Element) -> None:
    """Put in the marks of <q>, the line ends of <pre>, and the letters that are pictures."""
    for quotation in root.iter("q"):
        quotation.text, quotation.tail = f"“{quotation.text or ''}", f"”{quotation.tail or ''}"
    for block in root.xpath("//pre[not(ancestor::pre)]"):
        first, *others = "".join(block.itertext()).split("\n")
        block[:], block.text = [], first
        for line in others:
            etree.SubElement(block, "br").tail = line
    for picture in root.xpath("//img[string-length(@alt) <= 2][@alt]"):
        if _DROP_CAP.fullmatch(letter := picture.get("alt")):
            for rest in picture.xpath("following::text()[normalize-space()][1]"):
                _restore_drop_cap(letter, rest)


def _write_out_structure(root: etree._Element) -> None:
    """Put in rules, and give each row all its cells. One that is merged downwards is repeated."""
    for rule in root.iter("hr"):
        rule.text = "---"
    for cell in root.xpath("//tr/*[@colspan]"):
        for _ in range(_span(cell.get("colspan")) - 1):
            cell.addnext(etree.Element("td", rowspan=cell.get("rowspan", "")))
    for row in root.xpath("//tr"):
        for place, cell in enumerate(row):
            if (rows := _span(cell.get("rowspan", ""))) > 1 and row.getnext() is not None:
                cell.set("rowspan", str(rows - 1))
                row.getnext().insert(place, deepcopy(cell))


def _span(written: str) -> int:
    return min(int(written), _WIDEST_SPAN) if written.isdecimal() else 1


def _restore_drop_cap(letter: str, rest: etree._ElementUnicodeResult) -> None:
    """The letter goes before "alter" or "ALTER", but not before a word that has it already."""
    words = rest.lstrip()
    if words[:1].islower() or (words[:2].isupper() and words[0] != letter[-1]):
        is_own_word = letter[-1] in "AIO" and rest.startswith(" ") and rest.is_tail
        written = letter + (rest if is_own_word else words)
        setattr(rest.getparent(), "tail" if rest.is_tail else "text", written)
