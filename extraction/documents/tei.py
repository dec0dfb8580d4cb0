"""TEI XML: the running text of each work, without header, notes and page furniture."""

import re
from collections.abc import Iterator

from lxml import etree

from extraction.documents.bibliography import tei_metadata
from extraction.documents.hyphens import LINE_END_HYPHEN, Hyphens
from extraction.documents.paragraphs import PARAGRAPH_BREAK, name_of, parse_xml, single_spaced
from extraction.documents.records import Document, NoStory, ReadOptions, Speech
from extraction.documents.sections import Heading, sections_under
from extraction.documents.tei_speakers import SPEECHES, XML_ID, Speakers
from extraction.documents.text import File, read_bytes
from extraction.languages import orthography_of
from extraction.languages.orthography import Orthography

_BLOCKS = frozenset(
    "p ab head lg sp u speaker stage item label row trailer div div1 div2 div3 div4 body opener "
    "closer salute signed dateline byline argument epigraph".split()
)
_NOT_THE_STORY = frozenset(
    "note fw del surplus figure desc index metamark am castList teiHeader spanGrp interpGrp "
    "linkGrp incident kinesic vocal".split()
)
_NOT_SPOKEN = ("stage", "speaker", "head")
_MILESTONES = ("lb", "pb", "cb", "gb", "milestone")
# Of the alternatives in <choice> and <app>, the editor's is read. Failing that, the first is.
_PREFERRED = ("corr", "reg", "expan", "lem")
_GAP = " […] "

# Until a paragraph is whole, these stand where no space may be: beside a <pc> or a quotation mark,
# at a break within a word, and at a page break, which seldom says whether it is within one.
_JOIN, _IN_WORD, _PAGE_BREAK = "\ufdd0", "\ufdd1", "\ufdd2"
_BREAKS = f"\n{_IN_WORD}{_PAGE_BREAK}"
_SPACING = [
    (re.compile(rf"([-¬⸗]) *[{_BREAKS}][ {_BREAKS}]*"), "\\1\n"),  # `Hyphens` decides on these
    (re.compile(rf"\u00ad *[{_BREAKS}]"), _JOIN),
    (re.compile(rf"(?<!\s)[\s{_PAGE_BREAK}]*+[{_JOIN}{_IN_WORD}][ {_JOIN}{_BREAKS}]*"), ""),
    (re.compile(rf"([.,;:!?][\"”“»«]?){_PAGE_BREAK}+(?=[\"„“»«]?\w)"), r"\1 "),
]
_AT_PAGE_BREAK = re.compile(rf"(?<!\w)(\w*+){_PAGE_BREAK}+(?=(\w*))")
_MARKS_SPEECH = "\"'„“”‚‘’»«›‹—–"

_CLOSES = re.compile(r"[.,;:!?…)\]”’'-]+$|['’]\w{1,2}$|n['’]t$")
_OPENS = frozenset("([„‚-")
_QUOTATION_MARKS = frozenset('"„“”»«')


def read_tei(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield one document for each <TEI> element that has a text. XML states its own encoding."""
    root = parse_xml(read_bytes(file))
    works = [work for work in root.iter("{*}TEI", "{*}TEI.2") if work.find("{*}text") is not None]
    if not works:
        raise NoStory("this XML has no <TEI> element with a <text>. Convert it to TEI or to text.")
    for work in works:
        reading = _Reading(work.find("{*}text"), orthography_of(options.lang))
        text = PARAGRAPH_BREAK.join(reading.paragraphs)
        is_one_of_many = len(works) > 1
        yield Document(
            id=work.get(XML_ID, "") if is_one_of_many else "",
            text=text,
            file=str(file),
            line=work.sourceline if is_one_of_many else None,
            speeches=tuple(reading.speeches),
            sections=sections_under(reading.headings, text),
            metadata=tei_metadata(work),
        )


class _Reading:
    """The paragraphs, headings and speeches of one <text>."""

    def __init__(self, text: etree._Element, orthography: Orthography) -> None:
        self.paragraphs: list[str] = []
        self.headings: list[Heading] = []
        self.speeches: list[Speech] = []
        # With spaces, or "ver-<lb/>kaufte" would itself be evidence that the word has a hyphen.
        self._hyphens = Hyphens(" ".join(text.itertext()), orthography)
        self._speakers = Speakers(text)
        self._marks_joins = bool(text.xpath("boolean(.//*[@join])"))
        self._pieces: list[str] = []  # of the paragraph that is being read
        self._is_quoting = False
        self._next_start = 0
        self._speaking: tuple[str, ...] = ()
        self._label: tuple[int, int] | None = None
        self._speech_goes_on = False
        for body in text.iter("{*}body"):
            if next(body.iterancestors("{*}body"), None) is None:
                self._read(body)

    def _read(self, element: etree._Element) -> None:
        name = name_of(element)
        if not name or name in _NOT_THE_STORY:
            return
        if name in _BLOCKS:
            self._read_block(element, name)
        elif name in _MILESTONES:
            usual = "\n" if name == "lb" else _PAGE_BREAK
            self._pieces.append({"no": _IN_WORD, "yes": "\n"}.get(element.get("break"), usual))
        elif name in ("choice", "app"):
            self._read_alternative(element)
        elif name in ("w", "pc") and element.find(".//{*}w") is None:
            self._read_token(element)
        elif name in ("said", "q") and element.get("direct") != "false":
            self._read_quotation(element)
        elif name == "gap":
            self._pieces.append(_GAP if self._last_character() else "")
        elif name in ("l", "s", "cell", "space", "pause"):
            self._pieces.append("\n")
            self._read_content(element)
            self._pieces.append(" " if name != "s" else "")
        else:
            self._read_content(element)

    def _read_content(self, element: etree._Element) -> None:
        self._pieces.append(single_spaced(element.text))
        for child in element:
            self._read(child)
            self._pieces.append(single_spaced(child.tail))

    def _read_alternative(self, choice: etree._Element) -> None:
        alternatives = [child for child in choice if name_of(child)]
        preferred = [child for child in alternatives if name_of(child) in _PREFERRED]
        for chosen in (preferred or alternatives)[:1]:
            self._read(chosen)

    def _read_quotation(self, quotation: etree._Element) -> None:
        """The element often takes the place of the quotation marks."""
        words, before = "".join(quotation.itertext()).strip(), self._last_character()
        after = (quotation.tail or "").lstrip(" ,.!?")[:1]
        is_enclosed = before and after and before in _MARKS_SPEECH and after in _MARKS_SPEECH
        if words[:1] in _MARKS_SPEECH or is_enclosed:
            self._read_content(quotation)
            return
        is_inner = next(quotation.iterancestors("{*}said", "{*}q"), None) is not None
        opening, closing = "‘’" if is_inner else "“”"
        self._pieces.append(f" {opening}{_JOIN}")
        self._read_content(quotation)
        self._pieces.append(f"{_JOIN}{closing}")

    def _read_token(self, token: etree._Element) -> None:
        """Space a <w> or <pc> as its `join` says or, in a text without those, as print would."""
        written, join = "".join(token.itertext()).strip(), token.get("join")
        joins_left, joins_right = join in ("left", "both"), join in ("right", "both")
        if not self._marks_joins and written in _QUOTATION_MARKS:
            self._is_quoting = written == "„" or (written != "”" and not self._is_quoting)
            joins_left, joins_right = not self._is_quoting, self._is_quoting
        elif not self._marks_joins:
            joins_left, joins_right = bool(_CLOSES.match(written)), written in _OPENS
        self._pieces.append(_JOIN if joins_left else " ")
        self._read_content(token)
        self._pieces.append(_JOIN if joins_right else "")

    def _last_character(self) -> str:
        """Return the last that is printed, or "" at the paragraph's start."""
        printed = (piece.rstrip(f" {_JOIN}{_BREAKS}") for piece in reversed(self._pieces))
        return next(filter(None, printed), "")[-1:]

    def _read_block(self, block: etree._Element, name: str) -> None:
        self._end_paragraph()
        speaking_outside = self._speaking
        if name in SPEECHES:
            self._speaking, self._label = self._speakers.of(block), None
            self._speech_goes_on = False
        elif name in _NOT_SPOKEN:
            self._speaking = ()
        depth = sum(name_of(outer).startswith("div") for outer in block.iterancestors())
        if name == "div" and block.get("type") == "chapter" and block.find("{*}head") is None:
            title = block.get("n") or str(len(self.headings) + 1)
            self.headings.append(Heading(self._next_start, self._next_start, depth + 1, title))
        self._read_content(block)
        span = self._end_paragraph()
        if name == "speaker":
            self._label = span
        elif span and name == "head" and name_of(block.getparent()).startswith(("div", "body")):
            is_subtitle = next(block.itersiblings("{*}head", preceding=True), None) is not None
            if is_subtitle and self.headings:
                self.headings[-1] = self.headings[-1]._replace(end=span[1])
            else:
                self.headings.append(Heading(*span, depth))
        elif span and name == "stage":
            self._join_to_label(span[0])
        self._speaking = speaking_outside

    def _join_to_label(self, stage_start: int) -> None:
        """A direction that goes on from the speaker's name has that name as its subject."""
        is_after_label = self._label and self._label[1] + len(PARAGRAPH_BREAK) == stage_start
        if self._label and is_after_label and self.paragraphs[-1].lstrip("(")[:1].islower():
            direction, name = self.paragraphs.pop(), self.paragraphs.pop().rstrip(".:,")
            self.paragraphs.append(f"{name} {direction}")
            self._label = self._label[0], self._label[0] + len(name)
            self._next_start = self._label[0] + len(self.paragraphs[-1] + PARAGRAPH_BREAK)

    def _at_page_break(self, words: re.Match[str]) -> str:
        are_two = words[1] and words[2] and not self._hyphens.is_one_word(words[1], words[2])
        return words[1] + " " if are_two else words[1]

    def _end_paragraph(self) -> tuple[int, int] | None:
        """Store the paragraph that was being read, and return where it starts and ends."""
        printed = "".join(self._pieces)
        self._pieces, self._is_quoting = [], False
        for pattern, replacement in _SPACING:
            printed = pattern.sub(replacement, printed)
        printed = _AT_PAGE_BREAK.sub(self._at_page_break, printed)
        joined = LINE_END_HYPHEN.sub(self._hyphens.replacement, printed).replace("\u00ad", "")
        paragraph = " ".join(joined.split())
        if not any(character.isalnum() for character in paragraph):
            return None  # such as the full stop after a <speaker>
        start, end = self._next_start, self._next_start + len(paragraph)
        self.paragraphs.append(paragraph)
        self._next_start = end + len(PARAGRAPH_BREAK)
        if self._speaking and self._speech_goes_on:
            self.speeches[-1] = self.speeches[-1]._replace(end=end)
        elif self._speaking:
            self.speeches.append(Speech(start, end, self._speaking, self._label))
            self._label = None
        self._speech_goes_on = bool(self._speaking)
        return start, end
