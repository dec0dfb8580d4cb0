"""The speeches of a play, whose file says who speaks them."""

from bisect import bisect_left
from collections.abc import Sequence

from extraction.coref.entities import Entities
from extraction.coref.speakers import Roles
from extraction.documents.records import Speech
from extraction.parse import Parse
from extraction.speech.quotes import Quote, find_quotes


def label_tokens(parse: Parse, speeches: Sequence[Speech]) -> set[int]:
    """Return the tokens of the speakers' printed names."""
    labels = (speech.label for speech in speeches if speech.label)
    return {token for label in labels for token in _tokens(parse, *label)}


def pinned_labels(parse: Parse, speeches: Sequence[Speech]) -> dict[int, str]:
    """Return the name of the character that each printed label stands for, by its head token."""
    pinned = {}
    for speech in speeches:
        if speech.label and (label := _tokens(parse, *speech.label)):
            pinned[parse.span_head(label.start, label.stop)] = _name(speech)
    return pinned


def spoken_parts(speeches: Sequence[Speech], entities: Entities) -> tuple[list[Quote], list[Roles]]:
    """Return the speeches as quotes. Each is spoken to the last other speaker, or else the next."""
    parse = entities.parse
    marked = [quote.tokens for quote in find_quotes(parse)]
    marked_starts = [stretch.start for stretch in marked]
    quotes, speakers = [], []
    for speech in speeches:
        if tokens := _tokens(parse, speech.start, speech.end):
            first, last = (bisect_left(marked_starts, edge) for edge in (tokens.start, tokens.stop))
            quotes.append(Quote(tokens.start, tokens.stop, inner=marked[first:last]))
            speakers.append(entities.named(_name(speech)))
    hearer = next((speaker for speaker in speakers if speaker != speakers[0]), None)
    roles = []
    for previous, speaker in zip(speakers[:1] + speakers, speakers, strict=False):
        if previous != speaker:
            hearer = previous
        roles.append(Roles(speaker, hearer))
    return quotes, roles


def _name(speech: Speech) -> str:
    return " + ".join(speech.speakers)


def _tokens(parse: Parse, start: int, end: int) -> range:
    return range(bisect_left(parse.starts, start), bisect_left(parse.starts, end))
