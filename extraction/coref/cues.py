"""The mentions of persons around each turn of speech, which tell who may speak or hear it."""

from collections.abc import Iterator, Set
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from extraction.coref.entities import Entities
from extraction.coref.groundwork import NONE
from extraction.coref.networks import Column, bucket
from extraction.languages.reference_terms import Candidate, Form, Role
from extraction.weights import Ints

_NEAREST_BEFORE, _NEAREST_AFTER = 4, 2  # persons on stage
_MOST_CUES = 60  # that are searched for them on either side
_SCENE, _CHAPTER = 300, 3000  # tokens on either side, in which cues are counted
_STATE_REACH = 200  # tokens; a choice with no cue that near has no encoder state
_FAR = 10**9  # beyond every token


class Cue(IntEnum):
    """What a mention of a person is to a conversation."""

    SPEAKS = 0  # the subject of a tag
    ACTS = auto()  # another subject in the narration
    APPEARS = auto()  # any other mention in the narration
    IS_CALLED = auto()  # a name as a form of address
    IS_SPOKEN_OF = auto()  # any other mention in speech


class Places(NamedTuple):
    """For each turn its first token, the token after its last, and its tag's subject or NONE."""

    start: Ints
    end: Ints
    tag: Ints


class Cues:
    """All cues of a text.

    Args:
        entities: The text's entities.
        turns: Where its turns are.
        hidden: The heads of mentions that are to be passed over.
    """

    def __init__(self, entities: Entities, turns: Places, hidden: Set[int]) -> None:
        self._turns = turns
        self._sentences = np.array(entities.text.sentences)
        self._paragraphs = np.array(entities.text.paragraphs)
        cues = list(_find_cues(entities, set(turns.tag.tolist()) - {NONE}, hidden))
        self._token, self._kind, self._entity = np.array(cues, dtype=np.int64).reshape(-1, 3).T
        # In the order of entity, kind and place, bisection finds a choice's nearest cues.
        keys = _origin(self._entity, self._kind) + self._token
        self._keys = np.sort(np.append(keys, [-_FAR, np.iinfo(np.int64).max // 2]))

    def on_stage(self) -> Iterator[list[int]]:
        """Yield for each turn the entities around it, those that most likely take part first."""
        is_present = self._kind != Cue.IS_SPOKEN_OF
        talks = np.isin(self._kind, (Cue.SPEAKS, Cue.IS_CALLED))
        present, talking = self._entity[is_present].tolist(), self._entity[talks].tolist()
        places = np.searchsorted(self._token[is_present], self._turns.start).tolist()
        places_in_talk = np.searchsorted(self._token[talks], self._turns.start).tolist()
        for place, in_talk in zip(places, places_in_talk, strict=True):
            before, talked = _latest_first(present, place), _latest_first(talking, in_talk)
            after = list(dict.fromkeys(present[place : place + _MOST_CUES]))
            partners = talked[:2] + talking[in_talk : in_talk + 1]
            yield partners + before[:_NEAREST_BEFORE] + after[:_NEAREST_AFTER] + talked + before

    def describe(self, turns: Ints, choices: Ints) -> tuple[dict[str, Column], Ints]:
        """Say where the cues of some turns' choices stand.

        Returns:
            Features of [turns, choices], and the token of each choice's nearest cue, or NONE.
        """
        start, end, tag = (column[turns, None] for column in self._turns)
        # A turn's own tag is evidence, and no cue.
        with_tag = np.where(tag == NONE, start, np.minimum(tag, start)), np.maximum(tag + 1, end)

        def away(token: Ints) -> Ints:
            """A mention before the turn says more than one as far after it."""
            return np.where(token < start, start - token, 2 * np.abs(token - end))

        features: dict[str, Column] = {}
        nearest = np.full(choices.shape, -_FAR)
        for cue in Cue:
            edges = with_tag if cue == Cue.SPEAKS else (start, end)
            neighbours, columns = self._around(cue, choices, *edges)
            features |= {f"{cue.name} {name}": column for name, column in columns.items()}
            if cue != Cue.IS_SPOKEN_OF:
                for token in neighbours:
                    nearest = np.where(away(token) < away(nearest), token, nearest)
        return features, np.where(away(nearest) < _STATE_REACH, nearest, NONE)

    def _around(
        self, cue: Cue, choices: Ints, start: Ints, end: Ints
    ) -> tuple[tuple[Ints, Ints], dict[str, Column]]:
        """Return each choice's last cue of this kind before the turn and its next, and features."""
        origin = _origin(choices, cue)

        def place(token: Ints) -> Ints:
            return np.searchsorted(self._keys, origin + token.clip(0)).clip(1, len(self._keys) - 1)

        first, last = place(start), place(end)
        before, after = self._keys[first - 1] - origin, self._keys[last] - origin
        before = np.where((before >= 0) & (before < _FAR), before, -_FAR)
        after = np.where((after >= 0) & (after < _FAR), after, _FAR)

        def count_within(reach: int) -> Ints:
            return place(end + reach) - last + first - place(start - reach)

        columns = {
            "in the scene": bucket(count_within(_SCENE), 1, 2, 4, 8),
            "in the chapter": bucket(count_within(_CHAPTER), 1, 4, 16),
        }
        if cue == Cue.IS_SPOKEN_OF:
            columns["in the turn"] = bucket(last - first, 1, 2)
        columns |= self._distances("before", before, start) | self._distances(
            "after", after, end - 1
        )
        return (before, after), columns

    def _distances(self, side: str, token: Ints, edge: Ints) -> dict[str, Column]:
        tokens, in_text = np.abs(token - edge), token.clip(0, len(self._sentences) - 1)
        begun = np.searchsorted(self._turns.start, np.maximum(token, edge) - 1)
        ended = np.searchsorted(self._turns.end, np.minimum(token, edge) + 2)
        turns = np.where(tokens < _CHAPTER, begun - ended, _FAR)
        is_far = tokens >= _SCENE
        paragraphs = np.abs(self._paragraphs[in_text] - self._paragraphs[edge])
        sentences = np.abs(self._sentences[in_text] - self._sentences[edge])
        nearer_choices = (tokens[:, None, :] < tokens[:, :, None]).sum(2)
        return {
            f"tokens {side}": bucket(tokens, 8, 20, 50, 120, 300, 1000),
            f"turns {side}": bucket(turns, 1, 2, 3, 4, 5, 8),
            f"paragraphs {side}": bucket(np.where(is_far, _FAR, paragraphs), 1, 2, 3),
            f"sentences {side}": bucket(np.where(is_far, _FAR, sentences), 2, 3),
            f"rank {side}": bucket(np.where(is_far, _FAR, nearer_choices), 1, 2, 3),
        }


def _find_cues(
    entities: Entities, tags: Set[int], hidden: Set[int]
) -> Iterator[tuple[int, Cue, int]]:
    """Yield the token, kind and entity of each, in text order."""
    text = entities.text
    persons = {entities.entity_at[head] for head in tags}
    persons.update(filter(entities.is_person, entities.heads))
    for head in sorted(entities.entity_at):
        entity, one = entities.entity_at[head], text.candidate_at.get(head)
        if entity not in persons or head in hidden or head in text.participants_of_talk:
            continue
        role = one.role if one else Role.OTHER
        if head in tags:
            yield head, Cue.SPEAKS, entity
        elif one and _is_no_single_person(one, text.lower[head]):
            continue
        elif head not in text.turn_at:
            yield head, Cue.ACTS if role == Role.SUBJECT else Cue.APPEARS, entity
        elif role != Role.ADDRESS:
            yield head, Cue.IS_SPOKEN_OF, entity
        elif head in text.cast.member_at:
            yield head, Cue.IS_CALLED, entity


def _is_no_single_person(one: Candidate, word: str) -> bool:
    """Taggers only guess the number of a noun without an ending, such as "den Müller"."""
    return (one.is_plural and word != one.key) or one.form in (Form.WE, Form.YOU)


def _origin(entity: Ints, kind: Ints | Cue) -> Ints:
    """Return the key of a cue at token 0."""
    return (entity * len(Cue) + kind) * _FAR


def _latest_first(entities: list[int], place: int) -> list[int]:
    return list(dict.fromkeys(reversed(entities[max(place - _MOST_CUES, 0) : place])))
