"""A cast table: a user's word on who is who, and on who speaks."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from extraction.cast.passages import Concordance, Passage, letters_of
from extraction.cast.pins import GENDERS, Pins, token_at
from extraction.documents.ids import normal_id
from extraction.documents.records import Document, Record
from extraction.documents.rows import Row, column_key
from extraction.documents.tables import read_table
from extraction.errors import InputError
from extraction.languages.reference_terms import Candidate, Form
from extraction.parse import Parse
from extraction.speech.quotes import Quote

log = logging.getLogger(__name__)

COLUMNS = ("doc_id", "kind", "before", "name", "after", "occurrence", "character", "gender")
KINDS = ("name", "word", "speech", "character", "gender")

_WORD = re.compile(r"\w+")
# In letters. The table's "alte Frau" is the text's "alten Frau", by the lemma "alt" and an ending.
_SHORTEST_STEM, _LONGEST_ENDING = 3, 2


@dataclass(frozen=True, slots=True)
class Correction:
    """One row of a cast table.

    Attributes:
        doc_id: The document that it is about. Empty for all documents.
        name: A name or noun in the text, such as "Stiefmutter" or "the old woman".
        character: The character that it means.
        place: The file and line, for messages.
        kind: "name" holds wherever the name stands. The next three are about the one passage in
            which it stands between `before` and `after`: "word" for that word, "speech" for the
            speaker of that quotation, and "character" for the whole character that the word
            means. "gender" gives only the character's gender.
        before: The words before the name.
        after: The words after it.
        occurrence: Which passage is meant, counted from 1, if the text repeats it.
        gender: The character's: "female", "male", or empty.
    """

    doc_id: str
    name: str
    character: str
    place: str = ""
    kind: str = "name"
    before: str = ""
    after: str = ""
    occurrence: int | None = None
    gender: str = ""

    @property
    def passage(self) -> Passage:
        """The name in its context."""
        return Passage(self.before, self.name, self.after, self.occurrence)


class CastTable:
    """Names with one `character` are one entity, and names with different ones are never one.

    Args:
        corrections: The rows. For one name, a document's own row outranks a row for all. Of
            two rows for one passage or gender, the later holds.

    Attributes:
        rows: The same rows.

    Raises:
        InputError: If two rows give one name to different characters.
    """

    def __init__(self, corrections: Iterable[Correction]) -> None:
        self._rows_of: dict[str, dict[tuple[str, ...], Correction]] = defaultdict(dict)
        self._passages_of: dict[str, list[Correction]] = defaultdict(list)
        self._genders_of: dict[str, dict[str, str]] = defaultdict(dict)
        self.rows = list(corrections)
        spellings: dict[str, str] = {}
        for row in self.rows:
            character = spellings.setdefault(normal_id(row.character), row.character)
            row = replace(row, character=character)
            if row.gender:
                self._genders_of[normal_id(row.doc_id)][character] = row.gender
            if row.kind not in ("name", "gender"):
                self._passages_of[normal_id(row.doc_id)].append(row)
            if row.kind != "name":
                continue
            earlier = self._rows_of[normal_id(row.doc_id)].setdefault(_words(row.name), row)
            if earlier.character != row.character:
                raise InputError(
                    f'{row.place}: "{row.name}" is {row.character} here, but {earlier.character} '
                    f"in {earlier.place}. Keep one row, or tell them apart by a further word."
                )

    @classmethod
    def read(cls, path: str | Path, encoding: str | None = None) -> "CastTable":
        """Read a table with the columns `name`, `character` and, if needed, others of `COLUMNS`.

        Args:
            path: A CSV file, a spreadsheet, or any other kind of table that we read.
            encoding: The file's encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.
        """
        corrections = list(map(_correction_in, read_table(path, "character", encoding)))
        if not corrections:
            raise InputError(f"{path} has no rows. Give each a name and its character.")
        return cls(corrections)

    def pins(
        self, doc_id: str, parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
    ) -> Pins:
        """Find a document's names and passages, and warn of its own rows that match nothing.

        Args:
            doc_id: The document's id. It is empty for a text that was given alone.
            parse: Its parse.
            candidates: Its mentions.
            quotes: Its direct speech.
        """
        key = normal_id(doc_id)
        genders = self._genders_of.get("", {}) | self._genders_of.get(key, {})
        passages = _pins_of_passages(self._passages_of.get(key, []), parse, quotes)
        return self._pins_of_names(key, parse, candidates) | passages | Pins(genders=genders)

    def _pins_of_names(self, key: str, parse: Parse, candidates: Sequence[Candidate]) -> Pins:
        own_rows = self._rows_of.get(key, {})
        rows = self._rows_of.get("", {}) | own_rows
        if not rows:
            return Pins()
        matcher = _NameMatcher(parse, candidates)
        pinned: dict[int, str] = {}
        # "Mrs. Bennet" comes after "Bennet", and so overrules it.
        for words in sorted(rows, key=lambda words: len(matcher.without_article(words))):
            heads = matcher.heads(words)
            pinned |= dict.fromkeys(heads, rows[words].character)
            if not heads and words in own_rows:
                _warn_unused(rows[words], f'the text has no "{rows[words].name}"')
        return Pins({parse.starts[head]: character for head, character in pinned.items()})

    def watch(self, records: Iterable[Record]) -> Iterator[Record]:
        """Yield a corpus's records, and then warn of the rows that concern none of them."""
        unseen_ids = {normal_id(row.doc_id): row for row in reversed(self.rows) if row.doc_id}
        unseen_rows = dict(self._rows_of.get("", {}))
        for record in records:
            if isinstance(record, Document):
                unseen_ids.pop(normal_id(record.id), None)
                text = normal_id(record.text) if unseen_rows else ""
                unseen_rows = {
                    name: row for name, row in unseen_rows.items() if name[-1] not in text
                }
            yield record
        for _, row in sorted(unseen_ids.items()):
            _warn_unused(row, f'no document has the id "{row.doc_id}"')
        for row in unseen_rows.values():
            _warn_unused(row, f'no document has "{row.name}"')


def _correction_in(row: Row) -> Correction:
    cell = {name: str("" if row.get(name) is None else row.get(name)).strip() for name in COLUMNS}
    name, occurrence, gender = row.text("name").strip(), cell["occurrence"], cell["gender"].lower()
    has_context = bool(cell["before"] or cell["after"] or occurrence)
    usual_kind = "word" if has_context else "gender" if gender and not name else "name"
    kind = cell["kind"].lower() or usual_kind
    if not cell["character"] or not (letters_of(name) or (kind == "gender" and gender)):
        raise InputError(f"{row.place}: a row needs both a name and a character.")
    _refuse_other_id_column(row)
    problem = None
    if kind not in KINDS:
        problem = f'the kind is "{cell["kind"]}". Give one of {", ".join(KINDS)}.'
    elif gender and gender not in GENDERS:
        problem = f'the gender is "{cell["gender"]}". Give female or male, or leave it empty.'
    elif occurrence and not (occurrence.isdecimal() and int(occurrence)):
        problem = f'the occurrence is "{occurrence}". Give a whole number from 1.'
    elif kind == "name" and has_context:
        problem = 'the kind "name" holds wherever it stands. For this one passage, write "word".'
    elif kind not in ("name", "gender") and not cell["doc_id"]:
        problem = "a row for one passage needs its document's doc_id."
    if problem:
        raise InputError(f"{row.place}: {problem}")
    context = cell["before"], cell["after"], int(occurrence) if occurrence else None
    return Correction(cell["doc_id"], name, cell["character"], row.place, kind, *context, gender)


def _pins_of_passages(rows: Sequence[Correction], parse: Parse, quotes: Sequence[Quote]) -> Pins:
    if not rows:
        return Pins()
    concordance = Concordance(parse.text)
    spoken = {token for quote in quotes for token in quote.tokens}
    pinned: dict[str, dict[int, str]] = {"word": {}, "speech": {}, "character": {}}
    for row in rows:
        places, number = concordance.places(row.passage), row.occurrence or 1
        shown = f'"{" ".join(filter(None, row.passage[:3]))}"'
        if len(places) < number or (token := token_at(parse, places[number - 1])) is None:
            _warn_unused(row, f"the text has no {shown}")
        elif len(places) > 1 and not row.occurrence:
            _warn_unused(row, f"the text has {shown} {len(places)} times", "Give its occurrence.")
        elif row.kind == "speech" and token not in spoken:
            _warn_unused(row, f"no quotation was found at {shown}", "Check its quotation marks.")
        else:
            # The later row must come last, since several places may lie in one turn.
            pinned[row.kind].pop(places[number - 1], None)
            pinned[row.kind][places[number - 1]] = row.character
    return Pins(pinned["word"], pinned["speech"], pinned["character"])


def _refuse_other_id_column(row: Row) -> None:
    """A row that is meant for one document must never hold for all."""
    others = [name for name in row.cells if column_key(name) not in (*COLUMNS, "")]
    if others and row.get("doc_id") is None:
        raise InputError(
            f'{row.file} has the column "{others[0]}", but none called "doc_id". If it names the '
            'documents, call it "doc_id". Otherwise add an empty column of that name.'
        )


def _warn_unused(row: Correction, cause: str, remedy: str = "Check its spelling.") -> None:
    log.warning("%s is not used: %s. %s", row.place or "A correction", cause, remedy)


def _words(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(normal_id(name)))


class _NameMatcher:
    """Finds a name in a text, in any letter case, inflection and spelling of the text's own."""

    def __init__(self, parse: Parse, candidates: Sequence[Candidate]) -> None:
        self._parse = parse
        self._candidate_at = {one.head: one for one in candidates if one.is_noun}
        self._candidate_at |= {
            token: one for one in candidates if one.name for token in one.name.tokens
        }
        # A token such as "Drossel-Bart" has several words, and a full stop has none.
        self._words: list[tuple[int, set[str]]] = []
        self._places: dict[str, list[int]] = defaultdict(list)
        for token in range(len(parse)):
            for forms in self._forms(token):
                for form in forms:
                    self._places[form].append(len(self._words))
                self._words.append((token, forms))

    def without_article(self, name: Sequence[str]) -> Sequence[str]:
        articles = (Form.DEFINITE, Form.INDEFINITE)
        determiners = self._parse.language.referring.determiners
        has_article = len(name) > 1 and determiners.get(name[0]) in articles
        return name[1:] if has_article else name

    def heads(self, name: Sequence[str]) -> list[int]:
        *earlier, last = self.without_article(name)
        heads = []
        for place in self._places.get(last, []):
            before = self._words[max(place - len(earlier), 0) : place]
            if len(before) == len(earlier) and all(map(self._matches, earlier, before)):
                heads += self._head(self._words[place][0])
        return heads

    def _forms(self, token: int) -> list[set[str]]:
        parse = self._parse
        words = _words(parse.words[token])
        if len(words) != 1:
            return [{word} for word in words]
        written = parse.text[parse.starts[token] : parse.ends[token]]
        forms = {words[0], "".join(_words(written))}
        candidate = self._candidate_at.get(token)
        if candidate is None or not candidate.is_plural:  # "sisters" are not "the sister"
            forms.add(normal_id(parse.lemmas[token]))
        if candidate is not None and candidate.name and candidate.name.last == token:
            forms.add(normal_id(candidate.key))
        return [forms]

    @staticmethod
    def _matches(word: str, text_word: tuple[int, set[str]]) -> bool:
        _, forms = text_word
        stems = [form for form in forms if len(form) >= _SHORTEST_STEM]
        return word in forms or any(
            word.startswith(stem) and len(word) - len(stem) <= _LONGEST_ENDING for stem in stems
        )

    def _head(self, token: int) -> list[int]:
        """Return the head of the mention that this word names, if it names one."""
        parse = self._parse
        if one := self._candidate_at.get(token):
            is_title = one.name is not None and parse.lower[token].rstrip(".") in one.name.titles
            return [] if is_title and token != one.head else [one.head]
        # Taggers take a name that they have not seen for an adjective or adverb.
        is_missed_name = parse.words[token].istitle() and not parse.language.is_noun(parse, token)
        return [token] if is_missed_name else []
