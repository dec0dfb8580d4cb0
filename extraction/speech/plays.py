"""The speeches of a play or screenplay, whose file says who speaks them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from extraction.documents.records import Speech
from extraction.parse import Parse
from extraction.speech.quotes import Gap, Quote, find_quotes
from extraction.speech.vocatives import find_vocatives


def spoken_parts(parse: Parse, speeches: Sequence[Speech]) -> list[Quote]:
    """Return the speeches as quotes, and the quotes outside them.

    Each is a turn of its own, unless the same speaker goes on after a stage direction.
    """
    marked = find_quotes(parse)
    marked_starts = [quote.start for quote in marked]
    quotes: list[Quote] = []
    spoken: set[int] = set()
    speakers = None
    for speech in speeches:
        if tokens := parse.tokens_between(speech.start, speech.end):
            goes_on = bool(speech.speakers) and speech.speakers == speakers and not speech.label
            speakers = speech.speakers
            first, last = (bisect_left(marked_starts, edge) for edge in (tokens.start, tokens.stop))
            quote = Quote(
                tokens.start,
                tokens.stop,
                turn=quotes[-1].turn if goes_on else -1 - len(quotes),
                starts_paragraph=True,
                ends_paragraph=True,
                gap=Gap.REPLY if quotes else Gap.PAUSE,
                vocatives=find_vocatives(parse, tokens),
                inner=[inner.tokens for inner in marked[first:last]],
            )
            quotes.append(quote)
            spoken.update(tokens)
    quotes += [quote for quote in marked if spoken.isdisjoint(quote.tokens)]
    turns = groupby(sorted(quotes, key=attrgetter("start")), key=attrgetter("turn"))
    return [replace(quote, turn=turn) for turn, (_, parts) in enumerate(turns) for quote in parts]


def label_tokens(parse: Parse, speeches: Sequence[Speech]) -> set[int]:
    """Return the tokens of the speakers' printed names."""
    labels = (speech.label for speech in speeches if speech.label)
    return {token for label in labels for token in parse.tokens_between(*label)}
