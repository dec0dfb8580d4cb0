"""The sentences and events of a story as vectors in their context, for matching with another."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from extraction.events import Event
from extraction.parse import Parse
from extraction.pretrained import SentenceEncoder
from narrative_chains.embeddings import Matrix
from narrative_chains.stories.passages import split_passages
from narrative_chains.stories.reading import Reading
from narrative_chains.stories.recipes import unit

log = logging.getLogger(__name__)

# An alignment takes time and memory in proportion to the product of the two stories' counts.
MOST_EVENTS = 5000
_MOST_SENTENCES = 5000
_FEWEST_SENTENCE_TOKENS = 12  # "Yes," said he. would match in any two stories
_PARTICIPANTS_WEIGHT = 0.7  # beside the verb's 1


@dataclass(frozen=True)
class Parts:
    """A story cut up for matching.

    Attributes:
        reading: The story.
        spans: [sentences, 2] where each starts and ends. Short ones are joined to the next.
        sentence_vectors: [sentences, width] unit vectors.
        events: The events that say something of a plot, in text order.
        event_vectors: [events, width] unit vectors of each verb with its participants.
    """

    reading: Reading
    spans: NDArray[np.int64]
    sentence_vectors: Matrix
    events: list[Event]
    event_vectors: Matrix

    def sentences_at(self, characters: Sequence[int]) -> NDArray[np.intp]:
        """Return the sentence that each of these characters of the text stands in."""
        return np.searchsorted(self.spans[:, 0], characters, side="right") - 1


def cut_up(readings: Sequence[Reading], encoder: SentenceEncoder) -> list[Parts]:
    """Return the parts of stories that have words. The encoder reads them with names masked."""
    passages_of = [split_passages(reading.masked.text, encoder) for reading in readings]
    texts = [passage.text for passages in passages_of for passage in passages]
    states_of = dict(zip(texts, encoder.token_states(texts), strict=True))
    stories = []
    for reading, passages in zip(readings, passages_of, strict=True):
        word_states = np.zeros((len(reading.parse), encoder.width), dtype=np.float32)
        for passage in passages:
            pieces = states_of[passage.text]
            words = reading.masked.tokens_at(passage.start + pieces.ends)
            np.add.at(word_states, words, pieces.states)
        stories.append(parts_from(reading, word_states))
    return stories


def parts_from(reading: Reading, word_states: Matrix) -> Parts:
    """Return a story's parts, given [tokens of its parse, width] an encoder's states."""
    parse = reading.parse
    starts, ends = np.array(parse.starts), np.array(parse.ends)
    first_tokens = _first_tokens(parse)
    last_tokens = np.append(first_tokens[1:], len(parse)) - 1
    spans = np.column_stack([starts[first_tokens], ends[last_tokens]])
    sentence_vectors = unit(np.add.reduceat(word_states, first_tokens))

    events = _telling_events(reading)
    event_vectors = np.zeros((len(events), word_states.shape[1]), dtype=np.float32)
    for row, event in enumerate(events):
        places = [event.start, *(mention.start for mention in event.mentions)]
        states = unit(word_states[np.searchsorted(starts, places)])
        event_vectors[row] = unit(states[0] + _PARTICIPANTS_WEIGHT * unit(states[1:].sum(axis=0)))
    return Parts(reading, spans, sentence_vectors, events, event_vectors)


def _first_tokens(parse: Parse) -> NDArray[np.int64]:
    fewest_tokens = max(_FEWEST_SENTENCE_TOKENS, len(parse) // _MOST_SENTENCES)
    first_tokens = [0]
    for token in np.flatnonzero(np.diff(parse.sentences)) + 1:
        leaves_enough = len(parse) - token >= fewest_tokens / 2
        if token - first_tokens[-1] >= fewest_tokens and leaves_enough:
            first_tokens.append(int(token))
    return np.array(first_tokens)


def _telling_events(reading: Reading) -> list[Event]:
    """Those with a participant and a verb that means something; of too many, the main cast's."""
    story, stop_verbs = reading.story, reading.language.stop_verbs
    events = [event for event in story.events if event.mentions and event.verb not in stop_verbs]
    if len(events) <= MOST_EVENTS:
        return events
    message = "warning: of %d events, the %d of the main characters are aligned."
    log.warning(message + " The scores cover the whole text.", len(events), MOST_EVENTS)
    chain_length = {chain.protagonist: len(chain.events) for chain in story.chains}

    def prominence(event: Event) -> int:
        return max(chain_length.get(mention.entity, 0) for mention in event.mentions)

    kept = sorted(events, key=prominence, reverse=True)[:MOST_EVENTS]
    return sorted(kept, key=lambda event: event.start)
