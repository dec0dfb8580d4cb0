"""Turn an analysis, which counts tokens, into a story, which counts characters."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from extraction.analysis import Analysis
from extraction.documents.records import Document
from extraction.documents.sections import find_sections
from extraction.events import Chain, Character, Event, Mention, Quote, Sentence, Story
from extraction.parse import Parse
from extraction.realis import find_real

# The networks cannot see mistakes in the cast, so on whole books this share of their chances holds.
_RELIABILITY = 0.94


def story_of(document: Document, analysis: Analysis, min_length: int, only_real: bool) -> Story:
    """Return a document's story.

    Args:
        document: The document.
        analysis: What was read in it.
        min_length: The fewest events that a chain has.
        only_real: Whether chains hold only the events that happen in the story.
    """
    events = _events(analysis, find_real(analysis.realis_features, analysis.verb_states))
    chains = _chains(events, min_length, only_real)
    cast = analysis.characters(protagonists=chains)
    name_of = {character.entity: character.name for character in cast}
    return Story(
        doc_id=document.id,
        group=document.group,
        text_hash=text_hash(document.text),
        words=len(document.text.split()),
        events=events,
        chains=tuple(Chain(entity, name_of[entity], chains[entity]) for entity in chains),
        text=document.text,
        sentences=_sentences(analysis.parse),
        quotes=_quotes(analysis),
        characters=tuple(cast),
        mentions=_mentions_of_cast(analysis, cast),
        sections=document.sections or find_sections(document.text, analysis.parse.lang),
    )


def text_hash(text: str) -> str:
    """Return a hash that is equal for copies that differ only in case, spacing or punctuation."""
    letters = re.sub(r"\W+", "", unicodedata.normalize("NFKC", text).casefold())
    return hashlib.sha256(letters.encode()).hexdigest()[:16]


def _chains(
    events: Sequence[Event], min_length: int, only_real: bool
) -> dict[int, tuple[int, ...]]:
    """Return the positions of each protagonist's events."""
    positions_of = defaultdict(list)
    for position, event in enumerate(events):
        if event.real or not only_real:
            for entity in dict.fromkeys(mention.entity for mention in event.mentions):
                positions_of[entity].append(position)
    return {
        entity: tuple(positions)
        for entity, positions in positions_of.items()
        if len(positions) >= min_length
    }


def _confidence(chance: float, is_pinned: bool) -> float:
    return 1.0 if is_pinned else round(_RELIABILITY * chance, 2)


def _quotes(analysis: Analysis) -> tuple[Quote, ...]:
    parse, quotes = analysis.parse, []
    for quote in analysis.quotes:
        roles = analysis.roles[quote.turn]
        is_pinned = quote.turn in parse.cast.speaker_of
        confidence = None if roles.speaker is None else _confidence(roles.speaker_chance, is_pinned)
        start, end = parse.starts[quote.start], parse.ends[quote.end - 1]
        words = len(parse.text[start:end].split())
        quotes.append(
            Quote(start, end, roles.speaker, roles.addressees, confidence, quote.turn, words)
        )
    return tuple(quotes)


def _mention(
    analysis: Analysis, head: int, entity: int, confidence: float | None = None
) -> Mention:
    parse = analysis.parse
    word = parse.candidate_at[head].word if head in parse.candidate_at else head
    return Mention(entity, parse.words[word], parse.starts[word], parse.ends[word], confidence)


def _participants(analysis: Analysis, heads: Iterable[int]) -> tuple[Mention, ...]:
    return tuple(
        _mention(analysis, head, entity) for head in heads for entity in analysis.referents(head)
    )


def _mentions_of_cast(analysis: Analysis, cast: Iterable[Character]) -> tuple[Mention, ...]:
    in_cast = {character.entity for character in cast}
    mentions = (
        _mention(
            analysis, head, entity, _confidence(span.confidence, head in analysis.parse.cast.pinned)
        )
        for head, span in analysis.entities.span_at.items()
        for entity in analysis.referents(head)
        if entity in in_cast
    )
    return tuple(sorted(mentions, key=lambda mention: mention.start))


def _events(analysis: Analysis, real: Sequence[bool]) -> tuple[Event, ...]:
    parse = analysis.parse
    events = []
    for clause, is_real in zip(analysis.clauses, real, strict=True):
        turn, iobject = parse.turn_at.get(clause.verb), clause.iobject
        event = Event(
            verb=clause.lemma,
            start=parse.starts[clause.verb],
            end=parse.ends[clause.verb],
            subjects=_participants(analysis, clause.subjects),
            objects=_participants(analysis, clause.objects),
            # An event has only one, so "to them" is a mention of the group and not of its members.
            iobject=None
            if iobject is None
            else _mention(analysis, iobject, analysis.entity_of[iobject]),
            preposition=clause.preposition,
            negated=clause.negated,
            real=is_real,
            speaker=None if turn is None else analysis.roles[turn].speaker,
            sentence=parse.sentences[clause.verb],
        )
        events.append(event)
    return tuple(events)


def _sentences(parse: Parse) -> tuple[Sentence, ...]:
    start_of: dict[int, int] = {}
    for sentence, start in zip(parse.sentences, parse.starts, strict=True):
        start_of.setdefault(sentence, start)
    end_of = dict(zip(parse.sentences, parse.ends, strict=True))
    return tuple(Sentence(start, end_of[sentence]) for sentence, start in start_of.items())
