"""Describe each turn of speech, and those who may speak or hear it, for the network."""

from collections.abc import Set
from itertools import groupby
from operator import attrgetter

import numpy as np

from extraction.coref.cues import Cues, Places
from extraction.coref.entities import Entities
from extraction.coref.groundwork import NONE, Groundwork
from extraction.coref.networks import Block, bucket, first_of, one_hot
from extraction.languages.reference_terms import Role
from extraction.speech.quotes import Gap, Quote
from extraction.weights import Floats, Ints

# A turn's choices: someone unknown, those whom its own words name, and the nearest on either side.
CHOICES = 9


def anchor_of(quote: Quote) -> int:
    """Return the token whose encoder state stands for the turn that starts with this quote."""
    return max(quote.start - 1, 0)


class Turns:
    """The turns of a text, each with its choices.

    Args:
        entities: The text's entities. It has at least one quote.
        hidden: The heads of mentions that are to be passed over. Hiding a tag makes a
            training case.

    Attributes:
        quotes: The quotes of each turn.
        tag: The subject of each turn's tag, or NONE.
        called: The word for each turn's addressee, or NONE.
        choices: [turns, CHOICES] entities, or NONE. The first stands for someone unknown.
        features: [turns, features]
    """

    def __init__(self, entities: Entities, hidden: Set[int] = frozenset()) -> None:
        self._entities, self._text = entities, entities.text
        text = entities.text
        self.quotes = [list(quotes) for _, quotes in groupby(text.quotes, attrgetter("turn"))]
        self.tag = [self._first([q.speaker for q in quotes], hidden) for quotes in self.quotes]
        self.called = [self._called(quotes, hidden) for quotes in self.quotes]
        start = np.array([quotes[0].start for quotes in self.quotes])
        end = np.array([quotes[-1].end for quotes in self.quotes])
        self._cues = Cues(entities, Places(start, end, np.array(self.tag)), hidden)
        self.choices = self._choose()
        self.features = _turn_features(text, self.quotes)

    def __len__(self) -> int:
        return len(self.quotes)

    def block(self, turns: Ints) -> Block:
        """Return the network's input for some turns."""
        choices = self.choices[turns]
        columns, nearest = self._cues.describe(turns, choices)
        members = self._text.cast.members
        narrators = [number for number, member in enumerate(members) if member.is_narrator]
        columns["who"] = first_of(
            choices == NONE, np.isin(choices, narrators), choices < len(members)
        )

        # Choices have no features of their own, only a state.
        items = np.vstack([self.features[turns], np.zeros((choices.size, self.features.shape[1]))])
        anchors = [anchor_of(self.quotes[turn][0]) for turn in turns.tolist()]
        places = len(turns) + np.arange(choices.size).reshape(choices.shape)
        tokens = np.concatenate([anchors, nearest.ravel()])
        return Block(
            items.astype(np.float32), tokens, np.arange(len(turns)), places, one_hot(columns)
        )

    def same(self) -> Floats:
        """Return [turns, choices before, choices]: 1 where two turns' choices are one entity."""
        before, choices = np.roll(self.choices, 1, axis=0)[:, :, None], self.choices[:, None, :]
        same = (before == choices) & (choices != NONE)
        same[:, 0, 0] = True
        return same.astype(np.float32)

    def step_features(self) -> Floats:
        """Return [turns, features] for the step from the turn before."""
        is_tagged = [[quotes[0].speaker is not None] for quotes in self.quotes]
        own = np.hstack([self.features, is_tagged], dtype=np.float32)
        return np.hstack([own, np.roll(own, 1, axis=0)])

    def _first(self, heads: list[int | None], hidden: Set[int]) -> int:
        known = (head for head in heads if head in self._entities.entity_at and head not in hidden)
        head = next(known, None)
        return NONE if head is None else head

    def _called(self, quotes: list[Quote], hidden: Set[int]) -> int:
        """The tag's "to her" tells most, then a name that is called, then "sir"."""
        text = self._text
        tokens = (token for quote in quotes for token in quote.tokens if token in text.candidate_at)
        calls = [token for token in tokens if text.candidate_at[token].role == Role.ADDRESS]
        told = [quote.addressee for quote in quotes if quote.addressee not in text.turn_at]
        names = [head for head in calls if head in text.cast.member_at]
        return self._first([*told, *names, *calls], hidden)

    def _choose(self) -> Ints:
        entity_at, pinned = self._entities.entity_at, self._text.cast.speaker_of
        choices = np.full((len(self), CHOICES), NONE)
        for turn, on_stage in enumerate(self._cues.on_stage()):
            named = entity_at.get(self.tag[turn]), entity_at.get(self.called[turn])
            in_order = (
                pinned.get(turn),
                *named,
                pinned.get(turn - 1),
                pinned.get(turn + 1),
                *on_stage,
            )
            chosen = [one for one in dict.fromkeys(in_order) if one is not None][: CHOICES - 1]
            choices[turn, 1 : 1 + len(chosen)] = chosen
        return choices


def _turn_features(text: Groundwork, turns: list[list[Quote]]) -> Floats:
    first, last = [quotes[0] for quotes in turns], [quotes[-1] for quotes in turns]
    start, end = np.array([quote.start for quote in first]), np.array([quote.end for quote in last])
    speech = text.language.speech
    verbs = [next((q.verb for q in quotes if q.verb is not None), None) for quotes in turns]
    lemmas = [None if verb is None else speech.verb_lemma(text, verb) for verb in verbs]
    paragraphs = np.array(text.paragraphs)
    classes = {
        "gap": (np.array([quote.gap.value - 1 for quote in first]), len(Gap)),
        "narration before": bucket(start - np.append(0, end[:-1]), 4, 10, 20, 40, 100, 300),
        "paragraphs before": bucket(
            paragraphs[start] - paragraphs[np.append(0, end[:-1] - 1)], 1, 2, 3
        ),
        "length": bucket(end - start, 4, 10, 25, 60, 150),
    }
    flags = {
        "the text has paragraphs": [text.paragraphs[-1] > 0] * len(turns),
        "starts a paragraph": [quote.starts_paragraph for quote in first],
        "ends a paragraph": [quote.ends_paragraph for quote in last],
        "asks": [text.words[quote.end - 1] == "?" for quote in last],
        "breaks off": [text.words[quote.end - 1] in ("--", "—", "–", "...") for quote in last],
        "is thought": [quote.is_thought for quote in first],
        "replies": [lemma in speech.reply_verbs for lemma in lemmas],
        "goes on": [lemma in speech.resuming_verbs for lemma in lemmas],
    }
    return np.hstack([one_hot(classes), np.transpose(list(flags.values()))], dtype=np.float32)
