"""The stages of reading a parse, in their order. Each takes values and returns a new one."""

from collections.abc import Sequence
from itertools import count

from extraction.analysis import Analysis
from extraction.cast.casting import find_cast
from extraction.cast.members import Cast
from extraction.cast.pins import Pins, pins_of_play, with_pins
from extraction.cast.table import CastTable
from extraction.coref import Span
from extraction.coref.entities import Entities, entities_of
from extraction.coref.groundwork import Groundwork
from extraction.coref.networks import Weights
from extraction.coref.parents import with_parents
from extraction.coref.speakers import after_merging, among_mentioned, find_roles, follow_roles
from extraction.documents.records import Document
from extraction.languages import Clause
from extraction.parse import Parse
from extraction.parsing.meaning import Meaning
from extraction.parsing.mentions import find_candidates
from extraction.speech.address import as_spoken, with_whole_names
from extraction.speech.plays import spoken_parts
from extraction.speech.quotes import find_quotes


def lay_groundwork(
    parse: Parse,
    meaning: Meaning,
    document: Document | None = None,
    table: CastTable | None = None,
    pins: Pins | None = None,
) -> Groundwork:
    """Find a text's clauses, quotes, mentions and cast.

    Args:
        parse: The text.
        meaning: The word vectors of its pipeline.
        document: What its file says of it. One that brings its own coreference gets no cast.
        table: The user's cast table.
        pins: The user's word on single places, which outranks the table.
    """
    document = document or Document("", parse.text)
    quotes = spoken_parts(parse, document.speeches) if document.speeches else find_quotes(parse)
    candidates = as_spoken(parse, find_candidates(parse, meaning), quotes)
    quotes = with_whole_names(quotes, candidates)
    cast = Cast() if document.has_coreference else find_cast(parse, candidates, quotes)
    known = pins_of_play(parse, document.speeches, candidates)
    known |= table.pins(document.id, parse, candidates, quotes) if table else Pins()
    cast = with_pins(cast, known | (pins or Pins()), parse, candidates, quotes)
    return Groundwork.on(parse, parse.language.clauses(parse), quotes, candidates, cast)


def conclude(
    text: Groundwork,
    clusters: list[list[Span]],
    clauses: Sequence[Clause],
    speaker_networks: Sequence[Weights],
    keeps_clusters: bool = False,
) -> Analysis:
    """Decide the speakers of a text whose nouns and pronouns are resolved, and "I" and "you".

    Args:
        text: The text.
        clusters: What a resolver made of it.
        clauses: Its events, all of whose participants get an entity.
        speaker_networks: The networks that choose speakers.
        keeps_clusters: Whether the clusters hold, whoever speaks.
    """
    entities = entities_of(text, clusters)
    if not keeps_clusters:
        entities = with_parents(entities)
    roles = find_roles(entities, speaker_networks)
    if not keeps_clusters:
        spoken = follow_roles(entities, roles)
        entities = with_parents(spoken)  # now for "my mother"
        roles = after_merging(roles, spoken, entities)
        roles = among_mentioned(roles, entities)  # before a number that is free is given anew
    entities = _with_participants(entities, clauses)
    return Analysis(clauses, entities, among_mentioned(roles, entities))


def _with_participants(entities: Entities, clauses: Sequence[Clause]) -> Entities:
    """A participant that is no mention is its subject, as "sich" is, a name's, or on its own."""
    text = entities.text
    numbers = count(entities.first_unused)
    known = {h: (e, entities.span_at[h].confidence) for h, e in entities.entity_at.items()}
    moves = {}
    for clause in clauses:
        for head in clause.participants:
            is_alone = len(entities.heads.get(entities.entity_at.get(head, -1), ())) < 2
            is_reflexive = is_alone and text.language.is_reflexive(text, head)
            if is_reflexive and clause.subjects and clause.subjects[0] != head:
                known[head] = moves[head] = known[clause.subjects[0]]
            elif head not in known:
                twin = text.name_head_at.get(head)
                known[head] = moves[head] = (next(numbers), 1.0) if twin is None else known[twin]
    return entities.moved(moves)
