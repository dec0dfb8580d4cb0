"""Describe mentions, and pairs of a mention and a possible antecedent, for the ranker.

No feature names a word, so what is learned in one language serves another.
"""

from collections.abc import Container, Iterable
from functools import reduce

import numpy as np
from numpy.typing import ArrayLike, NDArray

from extraction.coref.antecedents import NEAREST
from extraction.coref.meaning import Floats
from extraction.coref.mentions import NONE, Ints, Mentions
from extraction.languages.reference_terms import Agreement, Being, Form, Role, Sex

Bools = NDArray[np.bool_]
# A feature's value for each row, and how many values there are.
Column = tuple[NDArray[np.integer] | Bools, int]

_GENDERS = (Agreement.MASCULINE, Agreement.FEMININE, Agreement.NEUTER, Agreement.PLURAL)
# Above this cosine, two different words merely share one of the md pipeline's vectors.
_SHARED_VECTOR = 0.99


def mention_features(mentions: Mentions) -> Floats:
    """Return [mentions, features]: each one's wording, clause and standing in the text."""
    parse, language = mentions.parse, mentions.parse.language
    referring = language.referring
    heads, parents = mentions.head.tolist(), mentions.parent.tolist()
    since_last, until_next = _distances_to_repetitions(mentions.key)
    repetitions = mentions.total_by_key(mentions.is_noun)
    as_subject = mentions.total_by_key(mentions.is_noun & (mentions.role == Role.SUBJECT))

    governors = mentions.governor.tolist()

    def lemma_is_among(tokens: list[int], lemmas: Container[str]) -> list[bool]:
        return [token != NONE and parse.lemmas[token] in lemmas for token in tokens]

    columns = [
        (mentions.form, len(Form)),
        ((mentions.form + 1) * referring.has_grammatical_gender, len(Form) + 1),
        (mentions.role, len(Role)),
        (mentions.sex, len(Sex)),
        (mentions.being, len(Being)),
        _bucket(mentions.end - mentions.head, 2, 4, 8),
        _bucket(mentions.head - mentions.start, 1, 2, 3),
        _bucket(since_last, 1, 10, 50, 300),
        _bucket(until_next, 1, 50),
        _bucket(repetitions, 1, 2, 4, 10),
        _bucket(as_subject, 1, 2, 5),
        _bucket(np.arange(len(mentions)), 3, 20),
    ]
    flags = [
        *((mentions.agreement & gender) > 0 for gender in _GENDERS),
        mentions.quote != NONE,
        mentions.speaker != NONE,
        mentions.speaks,
        mentions.is_noun & (mentions.total_by_key(mentions.speaks) > 0),
        mentions.is_being,
        mentions.noun != NONE,
        mentions.modifiers[:, -1] != NONE,
        mentions.in_main_clause,
        mentions.head < mentions.verb,
        np.diff(mentions.paragraph, prepend=0) > 0,
        [not referring.contrasts.isdisjoint(one.modifiers) for one in mentions.candidates],
        [one.key in referring.contrasts for one in mentions.candidates],
        [language.is_reflexive(parse, head) for head in heads],
        lemma_is_among(parents, language.speech.verbs),
        lemma_is_among(parents, language.speech.reply_verbs),
        lemma_is_among(parents, referring.copulas),
        lemma_is_among(governors, language.speech.verbs),
        lemma_is_among(governors, referring.asking_verbs),
        [bool(parse.dependents(verb, *referring.clause_labels)) for verb in parents],
    ]
    genre = np.tile(mentions.genre, (len(mentions), 1))
    parts = [_one_hot(columns), np.transpose(flags), mentions.kind, mentions.likely_sex, genre]
    return np.hstack(parts, dtype=np.float32)


def pair_features(mentions: Mentions, rows: Ints, antecedents: Ints) -> Bools:
    """Describe pairs.

    Args:
        mentions: The text's mentions.
        rows: [rows] positions among them.
        antecedents: [rows, antecedents] the earlier positions that each is paired with, nearest
            first.

    Returns:
        [rows, antecedents, features]
    """
    pairs = _Pairs(mentions, rows, antecedents)
    return _one_hot([*pairs.distance(), *pairs.wording(), *pairs.syntax(), *pairs.speech()])


class _Pairs:
    """Each method returns columns of [rows, antecedents]."""

    def __init__(self, mentions: Mentions, rows: Ints, antecedents: Ints) -> None:
        self.mentions = mentions
        self.later, self.earlier = rows[:, None], antecedents
        self.agree = (mentions.agreement[self.later] & mentions.agreement[self.earlier]) > 0
        self.same_key = self.same(mentions.key)

    def same(self, of_later: Ints, of_earlier: Ints | None = None) -> Bools:
        """Whether a column of the later mention equals it, or another one, of the earlier."""
        values = of_later[self.later]
        others = (of_later if of_earlier is None else of_earlier)[self.earlier]
        equal: Bools = (values == others) & (values != NONE)
        return equal

    def distance(self) -> list[Column]:
        mentions, later, earlier = self.mentions, self.later, self.earlier
        fits = self.agree & (mentions.form[earlier] < Form.I)
        # The narration passes over quotes to find its antecedents.
        fits &= (mentions.quote[earlier] == NONE) | (mentions.quote[later] != NONE)
        is_subject = mentions.role[earlier] == Role.SUBJECT
        is_character = mentions.is_noun[earlier] & mentions.is_being[earlier]
        return [
            _bucket(later - earlier, 2, 3, 4, 6, 9, 14, NEAREST + 1, 60, 200),
            _bucket(mentions.sentence[later] - mentions.sentence[earlier], 0, 1, 2, 3, 5, 9),
            _bucket(fits.cumsum(1) * fits, 1, 2, 3, 4, 7),
            _bucket(self.same_key.cumsum(1) * self.same_key, 1, 2, 3),
            _bucket((fits & is_subject).cumsum(1), 1, 2, 3),
            _bucket((fits & is_character).cumsum(1), 1, 2, 3),
        ]

    def wording(self) -> list[Column]:
        mentions, later, earlier, same = self.mentions, self.later, self.earlier, self.same
        key, noun = mentions.key, mentions.noun
        rows, places = np.unique(mentions.vector_row[earlier], return_inverse=True)
        cosines = mentions.vectors[mentions.vector_row[later[:, 0]]] @ mentions.vectors[rows].T
        cosine = np.take_along_axis(cosines, places.reshape(earlier.shape), axis=1)
        cosine *= mentions.is_noun[later] & mentions.is_noun[earlier] & (cosine < _SHARED_VECTOR)
        same_kind = np.einsum("rk,rak->ra", mentions.kind[later[:, 0]], mentions.kind[earlier])
        return [
            _first_of(
                same(mentions.wording),
                self.same_key,
                same(key, noun) | same(noun, key) | same(noun),
                same(key, mentions.base),
                same(mentions.base, key),
                same(key, mentions.initials) | same(mentions.initials, key),
            ),
            self._overlap(mentions.names),
            self._overlap(mentions.modifiers),
            _first_of(same(mentions.agreement), self.agree),
            self._compare_known(mentions.sex),
            self._compare_known(mentions.titled_sex),
            self._compare_known(mentions.being),
            _bucket(cosine, 0.001, 0.3, 0.45, 0.6, 0.75),
            _bucket(same_kind, 0.0001, 0.1, 0.3, 0.6),
        ]

    def syntax(self) -> list[Column]:
        mentions, same = self.mentions, self.same
        return [
            _first_of(
                same(mentions.head),
                same(mentions.parent, mentions.head),
                self._contains(self.earlier, self.later),
                self._contains(self.later, self.earlier),
                same(mentions.parent),
                same(mentions.verb),
            ),
            _first_of(same(mentions.subject, mentions.head), same(mentions.subject)),
            _first_of(
                same(mentions.governor_subject, mentions.head),
                same(mentions.governor, mentions.verb),
                same(mentions.verb, mentions.governor),
            ),
            _first_of(same(mentions.role)),
            _first_of(same(mentions.verb_lemma)),
            _first_of(same(mentions.paragraph)),
        ]

    def speech(self) -> list[Column]:
        mentions, later, earlier, same = self.mentions, self.later, self.earlier, self.same
        head, key = mentions.head, mentions.key
        speaker_key, hearer_key = mentions.speaker_key, mentions.hearer_key
        later_is_quoted, earlier_is_quoted = (mentions.quote[at] != NONE for at in (later, earlier))
        both_are_quoted = later_is_quoted & earlier_is_quoted
        turns = mentions.turn[later] - mentions.turn[earlier]
        both_speak = mentions.speaks[later] & mentions.speaks[earlier]
        own_turn = mentions.own_turn[later]
        return [
            _first_of(
                *(both_speak & (own_turn - mentions.own_turn[earlier] == n) for n in range(3)),
                mentions.speaks[later]
                & earlier_is_quoted
                & (own_turn - mentions.turn[earlier] == 1),
            ),
            _first_of(
                same(mentions.quote),
                *(both_are_quoted & (turns == count) for count in range(4)),
                both_are_quoted,
                later_is_quoted,
                earlier_is_quoted,
            ),
            _first_of(
                same(mentions.speaker, head),
                same(head, mentions.speaker),
                same(speaker_key, key),
                same(speaker_key),
                (speaker_key[later] != NONE) & (speaker_key[earlier] != NONE),
            ),
            _first_of(same(mentions.likely_speaker, head)),
            _first_of(
                same(mentions.hearer, head), same(hearer_key, key), same(head, mentions.hearer)
            ),
            _first_of(same(hearer_key, speaker_key) | same(speaker_key, hearer_key)),
        ]

    def _contains(self, outer: Ints, inner: Ints) -> Bools:
        head = self.mentions.head[inner]
        return (self.mentions.start[outer] <= head) & (head < self.mentions.end[outer])

    def _compare_known(self, column: Ints) -> Column:
        """For a column in which 0 is unknown: equal, different or not both known."""
        both_are_known = (column[self.later] > 0) & (column[self.earlier] > 0)
        return _first_of(both_are_known & self.same(column), both_are_known)

    def _overlap(self, sets: Ints) -> Column:
        """Compare sets of words, each a row that is padded with NONE."""
        later_words = [column[self.later] for column in sets.T]
        earlier_words = [column[self.earlier] for column in sets.T]
        later_size = _count_true(word != NONE for word in later_words)
        earlier_size = _count_true(word != NONE for word in earlier_words)
        # Padding must not match padding, so the later mention's becomes a number that no word has.
        later_words = [np.where(word == NONE, NONE - 1, word) for word in later_words]
        shared = _count_true(one == other for one in later_words for other in earlier_words)
        return _first_of(
            later_size + earlier_size == 0,
            later_size == 0,
            earlier_size == 0,
            (shared >= later_size) & (shared >= earlier_size),
            shared >= later_size,
            shared >= earlier_size,
            shared > 0,
        )


def _distances_to_repetitions(keys: Ints) -> tuple[Ints, Ints]:
    """Return how many mentions ago each key last came and in how many it comes again, or 0."""
    order = np.argsort(keys, kind="stable")
    since_last, until_next = np.zeros((2, len(keys)), dtype=np.int64)
    since_last[order[1:]] = until_next[order[:-1]] = np.diff(order) * (np.diff(keys[order]) == 0)
    return since_last, until_next


def _bucket(values: ArrayLike, *edges: float) -> Column:
    """Number each value by how many edges it reaches."""
    return np.searchsorted(edges, values, side="right"), len(edges) + 1


def _count_true(conditions: Iterable[Bools]) -> NDArray[np.int8]:
    """Count how many conditions hold at each place."""
    return reduce(np.add, (condition.view(np.int8) for condition in conditions))


def _first_of(*conditions: Bools) -> Column:
    """Number each place by the first condition that holds there, from 1, or 0 if none does."""
    shape = np.broadcast_shapes(*(condition.shape for condition in conditions))
    numbers = np.zeros(shape, dtype=np.int8)
    for number, condition in reversed(list(enumerate(conditions, 1))):
        np.copyto(numbers, number, where=condition)
    return numbers, len(conditions) + 1


def _one_hot(columns: list[Column]) -> Bools:
    shape = np.broadcast_shapes(*(values.shape for values, _ in columns))
    width = sum(size for _, size in columns)
    features = np.zeros((*shape, width), dtype=bool)
    column_start = np.arange(0, features.size, width).reshape(shape)  # in the flattened array
    for values, size in columns:
        features.reshape(-1)[column_start + values] = True
        column_start += size
    return features
