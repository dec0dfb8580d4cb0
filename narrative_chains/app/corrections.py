"""From what a user does in the text to rows of a cast table, one step that can be undone each."""

import json
import re
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from extraction.cast.passages import Concordance, letters_of
from extraction.cast.table import Correction
from extraction.documents.ids import normal_id
from extraction.errors import InputError
from extraction.events import Mention, Quote, Story
from extraction.languages import get_language
from extraction.languages.reference_terms import Form
from narrative_chains.app.workspace import Conflict, Workspace, insert
from narrative_chains.corpus.reading import Reading, position_at

Scope = Literal["word", "name", "onwards"]

PINNED = 1.0  # the confidence of what was given. The reader's own is always lower.
_WORD = re.compile(r"\w[\w\u0300-\u036f]*")
_FIRST_WORDS = re.compile(r"\W*(\w\S*(?:\s+\S+){0,4})")
_LONGEST_WORD = 100


class Step(NamedTuple):
    """What was done in words, the rows that it adds, and new names for earlier rows' characters."""

    description: str
    rows: Sequence[Correction]
    renamed: dict[str, str]


def add_step(database: sqlite3.Connection, document: int, step: Step) -> None:
    """Store a step, which leaves its document to be read anew."""
    rows = json.dumps([asdict(replace(row, place="")) for row in step.rows])
    values = {"description": step.description, "rows": rows, "renamed": json.dumps(step.renamed)}
    insert(database, "steps", document=document, **values)
    database.execute("UPDATE documents SET revision = revision + 1 WHERE id = ?", [document])


def rows_of(workspace: Workspace, document: int) -> list[Correction]:
    """Return the cast table that a document's steps add up to."""
    rows: dict[object, Correction] = {}
    query = "SELECT rows, renamed FROM steps WHERE document = ? ORDER BY id"
    for added, renamed in workspace.rows(query, document):
        if new_name := json.loads(renamed):
            rows = {_subject_of(row): row for row in _with_names(rows.values(), new_name)}
        for row in (Correction(**cells) for cells in json.loads(added)):
            rows.pop(_subject_of(row), None)
            rows[_subject_of(row)] = row
    return list(rows.values())


def _with_names(rows: Iterable[Correction], renamed: dict[str, str]) -> list[Correction]:
    return [replace(row, character=renamed.get(row.character, row.character)) for row in rows]


def _subject_of(row: Correction) -> object:
    """A later row about the same thing takes the earlier one's place."""
    if row.kind == "gender":
        return row.kind, row.character
    return row.kind, *map(letters_of, row.passage[:3]), row.occurrence


class Corrector:
    """Makes the steps for one document.

    The table knows a character only by a name. So a step also ties each character that it touches
    to a word of the text, with a row of the kind "character".

    Args:
        story: The document as the user sees it. Its events are not needed.
        lang: The code of its language.
        rows: Its table so far.
    """

    def __init__(self, story: Story, lang: str, rows: Sequence[Correction]) -> None:
        self._story, self._text = story, story.text or ""
        self._pronouns = get_language(lang).referring.pronouns
        self._reading = Reading(story, number_namesakes=True)
        # What a play or an earlier cast table pinned must outlast the new reading.
        self.inherited = [] if rows else list(self._pinned_rows())
        self._given = {row.character for row in (*rows, *self.inherited)}

    def move(self, place: int, target: int | str, scope: Scope) -> Step:
        """Give a word to a character, which is an entity or else a name.

        Args:
            place: An offset within the word.
            target: Whom it means.
            scope: "word" for this one, "name" wherever the word stands, and "onwards" also for the
                later names and nouns of its present character, which splits that in two.
        """
        mentions = [one for one in self._story.mentions or () if one.start <= place < one.end]
        start, end = (mentions[0].start, mentions[0].end) if mentions else self._word_at(place)
        word, spans = self._text[start:end], [(start, end)]
        if scope == "name" and word.lower() in self._pronouns:
            raise InputError(f"“{word}” is a pronoun, which cannot mean one character everywhere.")
        sources = [mention.entity for mention in mentions]
        if scope == "onwards":
            later = (one for entity in sources for one in self._nouns(entity) if one.start > start)
            spans += [(one.start, one.end) for one in later]
        moved = {start for start, _ in spans}
        if scope == "name":
            moved |= {one.start for one in self._story.mentions or () if one.head == word}
        name, ties = self._tied(target)
        for entity in sources:  # or the reader may take the whole character along with its word
            if entity != self._entity(target):
                ties += self._tie(entity, self._name(entity), avoiding=moved)
        if scope == "name":
            rows = [Correction(self._story.doc_id, word, name)]
            return self._step(f"Every “{word}” is {name}", ties + rows)
        rows = [self._row("word", start, end, name) for start, end in spans]
        quote = self._quote_at(start)
        if quote and quote.speaker in sources and self._pronouns.get(word.lower()) == Form.I:
            rows += self._speech(quote, name)  # whoever says "I" is the speaker
        return self._step(f"“{word}” is {name}{' from here on' * (scope != 'word')}", ties + rows)

    def set_speaker(self, place: int, target: int | str) -> Step:
        """Give the quotation around an offset to a character."""
        if (quote := self._quote_at(place)) is None:
            raise InputError("no quotation was found here.")
        name, ties = self._tied(target)
        if not (rows := self._speech(quote, name)):
            raise InputError("this quotation has no words.")
        return self._step(f"{name} says “{rows[0].name}”", ties + rows)

    def rename(self, entity: int, name: str) -> Step:
        """Give a character a name that no other has."""
        if self._entity(name) not in (None, entity):
            raise InputError(f"another character is called {name}. Merge the two, if they are one.")
        old = self._name(entity)
        return self._step(f"{old} is called {name}", self._tie(entity, old), {old: name})

    def merge(self, entity: int, target: int) -> Step:
        """Make a character part of another, whose name stays."""
        if entity == target:
            raise InputError("choose two different characters.")
        old, (name, ties) = self._name(entity), self._tied(target)
        return self._step(f"{old} is {name}", ties + self._tie(entity, old), {old: name})

    def set_gender(self, entity: int, gender: str) -> Step:
        """Make a character "female" or "male"."""
        name, ties = self._tied(entity)
        row = Correction(self._story.doc_id, "", name, kind="gender", gender=gender)
        return self._step(f"{name} is {gender}", [*ties, row])

    def _step(
        self, description: str, rows: list[Correction], renamed: dict[str, str] | None = None
    ) -> Step:
        renamed = renamed or {}
        return Step(description, _with_names(self.inherited + rows, renamed), renamed)

    def _entity(self, target: int | str) -> int | None:
        if isinstance(target, int):
            return target
        names = self._reading.names.items()
        return next((one for one, name in names if normal_id(name) == normal_id(target)), None)

    def _name(self, entity: int) -> str:
        """The name on the page, unless the table has that for somebody else."""
        if entity not in self._reading.characters:
            raise Conflict("This character is no longer in the cast")
        name = self._reading.characters[entity].name
        if name in self._given and entity in self._pinned_entities:
            return name
        name = self._reading.names[entity]
        while normal_id(name) in map(normal_id, self._given):
            name += "′"
        return name

    def _tied(self, target: int | str) -> tuple[str, list[Correction]]:
        if (entity := self._entity(target)) is None:
            return str(target), []
        return self._name(entity), self._tie(entity, self._name(entity))

    def _tie(self, entity: int, name: str, avoiding: Collection[int] = ()) -> list[Correction]:
        """Tie a character to the first word that bears its name, or else to its surest."""
        mentions = self._nouns(entity) or self._mentions(entity)
        mentions = [one for one in mentions if one.start not in avoiding]
        if not mentions or any(one.confidence == PINNED for one in mentions):
            return []
        words = list(map(letters_of, self._reading.characters[entity].name.split()))
        named = [one for one in mentions if letters_of(one.head) in words]
        if not named or named[0].head.lower() in self._pronouns:
            surest = max(mentions, key=lambda one: (not self._quote_at(one.start), one.confidence))
            return [self._row("character", surest.start, surest.end, name)]
        if len(words) > 1:
            return [self._row("character", named[0].start, named[0].end, name)]
        return self._tie_noun(named, name, avoiding)

    def _tie_noun(
        self, mentions: list[Mention], name: str, avoiding: Collection[int] = ()
    ) -> list[Correction]:
        """One row holds for a noun throughout, unless it changes between two kings or the like."""
        word, entity = letters_of(mentions[0].head), mentions[0].entity
        characters = self._reading.characters.values()
        namesakes = {entity, *(one.entity for one in characters if letters_of(one.name) == word)}
        bearers = (
            one
            for one in self._single_mentions
            if letters_of(one.head) == word and one.confidence != PINNED
            if one.entity in namesakes and one.start not in avoiding
        )
        runs = [list(run) for _, run in groupby(bearers, lambda one: one.entity)]
        edges = dict.fromkeys(one for run in runs for one in (run[0], run[-1]))
        return [
            self._row(
                "character",
                *(one.start, one.end),
                name if one.entity == entity else self._name(one.entity),
            )
            for one in (edges if len(runs) > 1 else mentions[:1])
        ]

    def _mentions(self, entity: int) -> list[Mention]:
        return [one for one in self._single_mentions if one.entity == entity]

    def _nouns(self, entity: int) -> list[Mention]:
        return [one for one in self._mentions(entity) if one.head.lower() not in self._pronouns]

    def _quote_at(self, place: int) -> Quote | None:
        quotes = self._story.quotes or ()
        return None if (position := position_at(quotes, place)) is None else quotes[position]

    @cached_property
    def _single_mentions(self) -> list[Mention]:
        """All but a "they" that stands for several characters."""
        mention_at: dict[int, Mention | None] = {}
        for mention in self._story.mentions or ():
            mention_at[mention.start] = None if mention.start in mention_at else mention
        return [one for one in mention_at.values() if one and letters_of(one.head)]

    @cached_property
    def _pinned_entities(self) -> set[int | None]:
        mentions, quotes = self._story.mentions or (), self._story.quotes or ()
        speakers = {quote.speaker for quote in quotes if quote.confidence == PINNED}
        return speakers | {one.entity for one in mentions if one.confidence == PINNED}

    def _pinned_rows(self) -> Iterable[Correction]:
        characters = self._reading.characters
        for one in self._single_mentions:
            if one.confidence == PINNED:
                yield self._row("word", one.start, one.end, characters[one.entity].name)
        for quote in self._story.quotes or ():
            if quote.confidence == PINNED and quote.speaker is not None:
                yield from self._speech(quote, characters[quote.speaker].name)

    def _speech(self, quote: Quote, name: str) -> list[Correction]:
        words = _FIRST_WORDS.match(self._text, quote.start, quote.end)
        return [self._row("speech", *words.span(1), name)] if words else []

    def _word_at(self, place: int) -> tuple[int, int]:
        near = _WORD.finditer(self._text, max(place - _LONGEST_WORD, 0), place + _LONGEST_WORD)
        for word in near:
            if word.start() <= place < word.end():
                return word.span()
        raise InputError("no word stands here.")

    def _row(self, kind: str, start: int, end: int, name: str) -> Correction:
        before, words, after, occurrence = self._concordance.passage_at(start, end)
        return Correction(self._story.doc_id, words, name, "", kind, before, after, occurrence)

    @cached_property
    def _concordance(self) -> Concordance:
        return Concordance(self._text)
