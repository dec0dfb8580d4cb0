"""A store's coreference as CorefUD, which is CoNLL-U with `Entity=` on the words.

A store keeps only the head of each mention, so the texts are parsed again for their words, their
trees and the mentions' extents. Who is who is taken from the store.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from extraction.errors import InputError
from extraction.events import Story
from extraction.parse import Parse
from extraction.parsing.meaning import Meaning
from extraction.parsing.mentions import find_candidates
from extraction.parsing.parser import Parser
from extraction.progress import progress
from extraction.store.chain_store import ChainStore

_FIELDS = "eid-etype-head-other-identity"
_ESCAPES = str.maketrans({mark: quote(mark, safe="") for mark in "%()|=,<[] "} | {"-": "%2D"})

Referents = tuple[int, ...]
"""The store's entities that one word stands for: several for "they" after "Paul and Greta"."""


class _Mention(NamedTuple):
    start: int
    end: int
    head: int
    referents: Referents


def conllu_documents(store: ChainStore, parse_cache: str | Path | None = None) -> Iterator[str]:
    """Yield each of a store's documents that has words as CorefUD.

    Args:
        store: The store.
        parse_cache: The folder that kept the parses of the extraction, which spares parsing again.

    Raises:
        InputError: If the store holds no texts.
    """
    if store.table(0, ["text"])["text"].null_count:
        raise InputError(f"CoNLL-U needs the texts, and {store.path} has none. Extract with them.")
    pipeline = store.manifest.get("settings", {}).get("pipeline")
    parser = Parser(store.lang, pipeline, Path(parse_cache) if parse_cache else None)
    meaning = Meaning(parser)
    numbers = count(1)  # an entity's id must be unique in the whole file
    for place, story in enumerate(progress(store, "Parsing", unit=" documents", delay=2), 1):
        if len(parse := parser.parse(story.text or "")):
            marks = _marks(story, _mentions(story, parse, meaning), numbers)
            header = [f"# newdoc id = {_one_line(story.doc_id)}", f"# global.Entity = {_FIELDS}"]
            for name, column in store.columns.items():
                if name != "doc_id" and (value := column.values[place - 1]):
                    header.append(f"# meta::{_one_line(name)} = {_one_line(value)}")
            yield "\n".join([*header, *_sentences(parse, marks, f"d{place}"), ""])


def _mentions(story: Story, parse: Parse, meaning: Meaning) -> list[_Mention]:
    """Return the mentions of the characters, and of whatever else takes part in several events."""
    participants = [mention for event in story.events for mention in event.mentions]
    entities_at: dict[int, set[int]] = {}
    for stored in (participants, story.mentions or ()):  # "to them" has its members in the latter
        own: dict[int, set[int]] = defaultdict(set)
        for word in stored:
            own[max(bisect_right(parse.starts, word.start) - 1, 0)].add(word.entity)
        entities_at |= own
    phrase_at = {candidate.word: candidate for candidate in find_candidates(parse, meaning)}
    by_referents = defaultdict(list)
    for token, entities in sorted(entities_at.items()):
        mention = _Mention(token, token + 1, token, tuple(sorted(entities)))
        phrase = phrase_at.get(token)
        if phrase and parse.sentences[phrase.start] == parse.sentences[phrase.end - 1]:
            mention = mention._replace(start=phrase.start, end=phrase.end, head=phrase.head)
        by_referents[mention.referents].append(mention)
    needed = {character.entity for character in story.characters or ()}
    needed.update(entity for referents in by_referents if referents[1:] for entity in referents)
    return [
        mention
        for referents, mentions in by_referents.items()
        if len(mentions) > 1 or referents[0] in needed
        for mention in mentions
    ]


def _marks(story: Story, mentions: list[_Mention], numbers: Iterator[int]) -> dict[int, list[str]]:
    """Return each token's `Entity=` and `SplitAnte=`."""
    characters = {character.entity: character for character in story.characters or ()}
    ids: dict[Referents, str] = {}
    for mention in mentions:
        if mention.referents not in ids:
            ids[mention.referents] = f"e{next(numbers)}"
    opening: dict[int, str] = defaultdict(str)
    single, closing = opening.copy(), opening.copy()
    antecedents, seen = {}, set()
    for start, end, head, referents in sorted(mentions, key=lambda each: (each.start, -each.end)):
        own_id, members = ids[referents], [characters.get(entity) for entity in referents]
        character = members[0] if len(members) == 1 else None
        kind = "person" if all(member and member.is_person for member in members) else ""
        name = f"--{_one_line(character.name).translate(_ESCAPES)}" if character else ""
        label = f"({own_id}-{kind}-{head - start + 1}{name}"
        if end - start == 1:
            single[start] += f"{label})"
        else:
            opening[start] += label
            closing[end - 1] = f"{own_id}){closing[end - 1]}"
        parts = [ids[entity,] for entity in referents if (entity,) in ids]
        if len(parts) > 1 and referents not in seen:
            antecedents[start] = ",".join(f"{part}<{own_id}" for part in parts)
        seen.add(referents)
    marks = {}
    for token in {*opening, *single, *closing}:
        ordered = (closing, opening, single) if token in opening else (single, closing)
        marks[token] = [f"Entity={''.join(brackets.get(token, '') for brackets in ordered)}"]
        if token in antecedents:
            marks[token].append(f"SplitAnte={antecedents[token]}")
    return marks


def _sentences(parse: Parse, marks: dict[int, list[str]], prefix: str) -> Iterator[str]:
    """Yield the lines of all sentences."""
    by_sentence = groupby(range(len(parse)), parse.sentences.__getitem__)
    for number, (_, group) in enumerate(by_sentence, 1):
        tokens = list(group)
        first, text, lines = tokens[0], "", []
        for token in tokens:
            is_joined = token + 1 < len(parse) and parse.ends[token] >= parse.starts[token + 1]
            form = _form(parse, token)
            text += form if is_joined else f"{form} "
            misc = sorted([*marks.get(token, ()), *["SpaceAfter=No"] * is_joined])
            is_root = parse.heads[token] == token or not 0 <= parse.heads[token] - first < len(
                tokens
            )
            cells = [
                *(token - first + 1, form, _one_line(parse.lemmas[token]), "", parse.tags[token]),
                parse.morphs[token],
                *((0, "root") if is_root else (parse.heads[token] - first + 1, parse.deps[token])),
                *("", "|".join(misc)),
            ]
            lines.append("\t".join(str(cell) or "_" for cell in cells))
        if not first or parse.paragraphs[first] != parse.paragraphs[first - 1]:
            yield "# newpar"
        yield from (f"# sent_id = {prefix}-s{number}", f"# text = {text.strip()}", *lines, "")


def _form(parse: Parse, token: int) -> str:
    """Return the word as it is written, unless the end of a line parts it."""
    written = parse.text[parse.starts[token] : parse.ends[token]].split()
    return written[0] if len(written) == 1 else "".join(parse.words[token].split()) or "_"


def _one_line(text: str) -> str:
    return " ".join(text.split())
