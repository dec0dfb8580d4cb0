"""A cast table: a user's word on which names are one character, and which are not."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from extraction.cast.pins import Pins
from extraction.documents.ids import normal_id
from extraction.documents.records import Document, Record
from extraction.documents.rows import Row, column_key
from extraction.documents.tables import read_table
from extraction.errors import InputError
from extraction.languages.reference_terms import Candidate, Form
from extraction.parse import Parse

log = logging.getLogger(__name__)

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
    """

    doc_id: str
    name: str
    character: str
    place: str = ""


class CastTable:
    """Names with one `character` are one entity, and names with different ones are never one.

    Args:
        corrections: The rows. For one name, a document's own row outranks a row for all.

    Raises:
        InputError: If two rows give one name to different characters.
    """

    def __init__(self, corrections: Iterable[Correction]) -> None:
        self._rows_of: dict[str, dict[tuple[str, ...], Correction]] = defaultdict(dict)
        spellings: dict[str, str] = {}
        for row in corrections:
            character = spellings.setdefault(normal_id(row.character), row.character)
            row = Correction(row.doc_id, row.name, character, row.place)
            earlier = self._rows_of[normal_id(row.doc_id)].setdefault(_words(row.name), row)
            if earlier.character != row.character:
                raise InputError(
                    f'{row.place}: "{row.name}" is {row.character} here, but {earlier.character} '
                    f"in {earlier.place}. Keep one row, or tell them apart by a further word."
                )

    @classmethod
    def read(cls, path: str | Path, encoding: str | None = None) -> "CastTable":
        """Read a table with the columns `name`, `character` and, if needed, `doc_id`.

        Args:
            path: A CSV file, a spreadsheet, or any other kind of table that we read.
            encoding: The file's encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.
        """
        corrections = []
        for row in read_table(path, "character", encoding):
            name, character = row.text("name").strip(), str(row.get("character") or "").strip()
            if not _words(name) or not character:
                raise InputError(f"{row.place}: a row needs both a name and a character.")
            _refuse_other_id_column(row)
            doc_id = "" if row.get("doc_id") is None else row.text("doc_id").strip()
            corrections.append(Correction(doc_id, name, character, row.place))
        if not corrections:
            raise InputError(f"{path} has no rows. Give each a name and its character.")
        return cls(corrections)

    def pins(self, doc_id: str, parse: Parse, candidates: Sequence[Candidate]) -> Pins:
        """Find a document's names, and warn of its own rows that match nothing.

        Args:
            doc_id: The document's id. It is empty for a text that was given alone.
            parse: Its parse.
            candidates: Its mentions.
        """
        own_rows = self._rows_of.get(normal_id(doc_id), {})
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
        unseen_ids = set(self._rows_of) - {""}
        unseen_rows = dict(self._rows_of.get("", {}))
        for record in records:
            if isinstance(record, Document):
                unseen_ids.discard(normal_id(record.id))
                text = normal_id(record.text) if unseen_rows else ""
                unseen_rows = {
                    name: row for name, row in unseen_rows.items() if name[-1] not in text
                }
            yield record
        for doc_id in sorted(unseen_ids):
            row = next(iter(self._rows_of[doc_id].values()))
            _warn_unused(row, f'no document has the id "{row.doc_id}"')
        for row in unseen_rows.values():
            _warn_unused(row, f'no document has "{row.name}"')


def _refuse_other_id_column(row: Row) -> None:
    """A row that is meant for one document must never hold for all."""
    others = [name for name in row.cells if column_key(name) not in ("name", "character", "")]
    if others and row.get("doc_id") is None:
        raise InputError(
            f'{row.file} has the column "{others[0]}", but none called "doc_id". If it names the '
            'documents, call it "doc_id". Otherwise add an empty column of that name.'
        )


def _warn_unused(row: Correction, cause: str) -> None:
    log.warning("%s is not used: %s. Check its spelling.", row.place or "A correction", cause)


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
