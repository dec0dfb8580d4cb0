"""Describe mentions, and pairs of a mention and a possible antecedent, for the ranker.

No feature names a word, so what is learned in one language serves another. After a change here,
`make weights` fits the networks again.
"""

from collections.abc import Container, Iterable
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from extraction.coref.antecedents import NEAREST
from extraction.coref.groundwork import NONE
from extraction.coref.mentions import Mentions
from extraction.coref.networks import Column, bucket, first_of, one_hot
from extraction.languages.reference_terms import Agreement, Being, Form, Role, Sex
from extraction.weights import Bools, Floats, Ints

# Above this cosine, two different words merely share one of the md pipeline's vectors.
_SHARED_VECTOR = 0.99
# In mentions. How often a word comes is counted nearby, so a book looks like the passages in it.
_NEARBY = 400


def mention_features(mentions: Mentions) -> Floats:
    """Return [mentions, features]: each one's wording, clause and standing in the text."""
    text, language = mentions.text, mentions.text.language
    referring = language.referring
    heads, parents = mentions.head.tolist(), mentions.parent.tolist()
    governors, contrasts = mentions.governor.tolist(), referring.contrasts
    since_last, until_next = _distances_to_repetitions(mentions.identity)
    is_subject = mentions.role == Role.SUBJECT

    def nearby(values: Bools) -> Ints:
        places = mentions.identity * (len(mentions) + 2 * _NEARBY) + np.arange(len(mentions))
        counted = np.sort(places[values & mentions.is_noun])
        return np.searchsorted(counted, places + _NEARBY) - np.searchsorted(
            counted, places - _NEARBY
        )

    def lemma_is_among(tokens: list[int], lemmas: Container[str]) -> list[bool]:
        return [token != NONE and text.lemmas[token] in lemmas for token in tokens]

    classes = {
        "form": (mentions.form, len(Form)),
        "form with gender": ((mentions.form + 1) * referring.has_grammatical_gender, len(Form) + 1),
        "role": (mentions.role, len(Role)),
        "sex": (mentions.sex, len(Sex)),
        "being": (mentions.being, len(Being)),
        "words after the head": bucket(mentions.end - mentions.head, 2, 4, 8),
        "words before the head": bucket(mentions.head - mentions.start, 1, 2, 3),
        "since the last repetition": bucket(since_last, 1, 10, 50, 300),
        "until the next repetition": bucket(until_next, 1, 50),
        "repetitions": bucket(nearby(mentions.is_noun), 1, 2, 4, 10),
        "repetitions as subject": bucket(nearby(is_subject), 1, 2, 5),
        "place in the text": bucket(np.arange(len(mentions)), 3, 20),
    }
    numbers = {
        **{f"may be {one.name}": (mentions.agreement & one) > 0 for one in Agreement},
        "in the cast": mentions.member != NONE,
        "quoted": mentions.quote != NONE,
        "in a tagged quote": mentions.speaker != NONE,
        "speaks": mentions.speaks,
        "speaks nearby": nearby(mentions.speaks) > 0,
        "is a being": mentions.is_being,
        "femaleness": mentions.femaleness,
        "has a title": mentions.noun != NONE,
        "has a modifier": mentions.modifiers[:, -1] != NONE,
        "in a main clause": mentions.in_main_clause,
        "before its verb": mentions.head < mentions.verb,
        "opens a paragraph": np.diff(mentions.paragraph, prepend=0) > 0,
        "is contrasted": [not contrasts.isdisjoint(one.modifiers) for one in mentions.candidates],
        "is a contrast": [one.key in contrasts for one in mentions.candidates],
        "is reflexive": [language.is_reflexive(text, head) for head in heads],
        "with a verb of speaking": lemma_is_among(parents, language.speech.verbs),
        "with a verb of replying": lemma_is_among(parents, language.speech.reply_verbs),
        "with a copula": lemma_is_among(parents, referring.copulas),
        "in reported speech": lemma_is_among(governors, language.speech.verbs),
        "in a reported question": lemma_is_among(governors, referring.asking_verbs),
        "beside a clause": [bool(text.dependents(v, *referring.clause_labels)) for v in parents],
    }
    genre = np.tile(_genre(mentions), (len(mentions), 1))
    parts = [one_hot(classes), np.transpose(list(numbers.values())), mentions.kind, genre]
    return np.hstack(parts, dtype=np.float32)


def pair_features(mentions: Mentions, rows: Ints, antecedents: Ints) -> Floats:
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
    return one_hot(pairs.distance() | pairs.wording() | pairs.syntax() | pairs.speech())


class _Pairs:
    """Each method returns columns of [rows, antecedents] by their names."""

    def __init__(self, mentions: Mentions, rows: Ints, antecedents: Ints) -> None:
        self.mentions = mentions
        self.later, self.earlier = rows[:, None], antecedents
        self.agree = (mentions.agreement[self.later] & mentions.agreement[self.earlier]) > 0
        self.repeats = self.same(mentions.identity)

    def same(self, of_later: Ints, of_earlier: Ints | None = None) -> Bools:
        """Whether a column of the later mention equals it, or another one, of the earlier."""
        values = of_later[self.later]
        others = (of_later if of_earlier is None else of_earlier)[self.earlier]
        equal: Bools = (values == others) & (values != NONE)
        return equal

    def distance(self) -> dict[str, Column]:
        mentions, later, earlier = self.mentions, self.later, self.earlier
        fits = self.agree & (mentions.form[earlier] < Form.I)
        # The narration passes over quotes to find its antecedents.
        fits &= (mentions.quote[earlier] == NONE) | (mentions.quote[later] != NONE)
        is_subject = mentions.role[earlier] == Role.SUBJECT
        is_character = mentions.is_noun[earlier] & mentions.is_being[earlier]
        sentences = mentions.sentence[later] - mentions.sentence[earlier]
        return {
            "mentions apart": bucket(later - earlier, 2, 3, 4, 6, 9, 14, NEAREST + 1, 60, 200),
            "sentences apart": bucket(sentences, 0, 1, 2, 3, 5, 9),
            "rank among those that fit": bucket(fits.cumsum(1) * fits, 1, 2, 3, 4, 7),
            "rank among repetitions": bucket(self.repeats.cumsum(1) * self.repeats, 1, 2, 3),
            "subjects between": bucket((fits & is_subject).cumsum(1), 1, 2, 3),
            "characters between": bucket((fits & is_character).cumsum(1), 1, 2, 3),
        }

    def wording(self) -> dict[str, Column]:
        mentions, later, earlier, same = self.mentions, self.later, self.earlier, self.same
        key, noun = mentions.key, mentions.noun
        rows, places = np.unique(mentions.vector_row[earlier], return_inverse=True)
        cosines = mentions.vectors[mentions.vector_row[later[:, 0]]] @ mentions.vectors[rows].T
        cosine = np.take_along_axis(cosines, places.reshape(earlier.shape), axis=1)
        cosine *= mentions.is_noun[later] & mentions.is_noun[earlier] & (cosine < _SHARED_VECTOR)
        same_kind = np.einsum("rk,rak->ra", mentions.kind[later[:, 0]], mentions.kind[earlier])
        return {
            "shared words": first_of(
                same(mentions.wording),
                same(key),
                same(key, noun) | same(noun, key) | same(noun),
                same(key, mentions.base),
                same(mentions.base, key),
                same(key, mentions.initials) | same(mentions.initials, key),
            ),
            "character": self._compare_known(mentions.member - NONE),
            "names": self._overlap(mentions.names),
            "modifiers": self._overlap(mentions.modifiers),
            "agreement": first_of(same(mentions.agreement), self.agree),
            "sex": self._compare_known(mentions.sex),
            "being": self._compare_known(mentions.being),
            "cosine": bucket(cosine, 0.001, 0.3, 0.45, 0.6, 0.75),
            "same kind": bucket(same_kind, 0.0001, 0.1, 0.3, 0.6),
        }

    def syntax(self) -> dict[str, Column]:
        mentions, same = self.mentions, self.same
        return {
            "in the tree": first_of(
                same(mentions.head),
                same(mentions.parent, mentions.head),
                self._contains(self.earlier, self.later),
                self._contains(self.later, self.earlier),
                same(mentions.parent),
                same(mentions.verb),
            ),
            "subject": first_of(same(mentions.subject, mentions.head), same(mentions.subject)),
            "governor": first_of(
                same(mentions.governor_subject, mentions.head),
                same(mentions.governor, mentions.verb),
                same(mentions.verb, mentions.governor),
            ),
            "same role": first_of(same(mentions.role)),
            "same verb": first_of(same(mentions.verb_lemma)),
            "same paragraph": first_of(same(mentions.paragraph)),
        }

    def speech(self) -> dict[str, Column]:
        mentions, later, earlier, same = self.mentions, self.later, self.earlier, self.same
        head, identity = mentions.head, mentions.identity
        speaker, hearer = mentions.speaker_identity, mentions.hearer_identity
        later_is_quoted, earlier_is_quoted = (mentions.quote[at] != NONE for at in (later, earlier))
        both_are_quoted = later_is_quoted & earlier_is_quoted
        turns = mentions.turn[later] - mentions.turn[earlier]
        both_speak = mentions.speaks[later] & mentions.speaks[earlier]
        own_turn = mentions.own_turn[later]
        was_just_said = earlier_is_quoted & (own_turn - mentions.turn[earlier] == 1)
        return {
            "turns between two speakers": first_of(
                *(both_speak & (own_turn - mentions.own_turn[earlier] == n) for n in range(3)),
                mentions.speaks[later] & was_just_said,
            ),
            "turns between two quoted words": first_of(
                same(mentions.quote),
                *(both_are_quoted & (turns == count) for count in range(4)),
                both_are_quoted,
                later_is_quoted,
                earlier_is_quoted,
            ),
            "speaker": first_of(
                same(mentions.speaker, head),
                same(head, mentions.speaker),
                same(speaker, identity),
                same(speaker),
                (speaker[later] != NONE) & (speaker[earlier] != NONE),
            ),
            "likely speaker": first_of(same(mentions.likely_speaker, head)),
            "hearer": first_of(
                same(mentions.hearer, head), same(hearer, identity), same(head, mentions.hearer)
            ),
            "partners": first_of(same(hearer, speaker) | same(speaker, hearer)),
        }

    def _contains(self, outer: Ints, inner: Ints) -> Bools:
        head = self.mentions.head[inner]
        return (self.mentions.start[outer] <= head) & (head < self.mentions.end[outer])

    def _compare_known(self, column: Ints) -> Column:
        """For a column in which 0 is unknown: equal, different or not both known."""
        both_are_known = (column[self.later] > 0) & (column[self.earlier] > 0)
        return first_of(both_are_known & self.same(column), both_are_known)

    def _overlap(self, sets: Ints) -> Column:
        """Compare sets of words, each a row that is padded with NONE."""
        later_words = [column[self.later] for column in sets.T]
        earlier_words = [column[self.earlier] for column in sets.T]
        later_size = _count_true(word != NONE for word in later_words)
        earlier_size = _count_true(word != NONE for word in earlier_words)
        # Padding must not match padding, so the later mention's becomes a number that no word has.
        later_words = [np.where(word == NONE, NONE - 1, word) for word in later_words]
        shared = _count_true(one == other for one in later_words for other in earlier_words)
        return first_of(
            later_size + earlier_size == 0,
            later_size == 0,
            earlier_size == 0,
            (shared >= later_size) & (shared >= earlier_size),
            shared >= later_size,
            shared >= earlier_size,
            shared > 0,
        )


def _genre(mentions: Mentions) -> list[float]:
    """Figures that tell stories from factual prose, which repeats nouns for other reasons."""
    form = mentions.form
    is_unnamed_being = mentions.is_noun & mentions.is_being & (form != Form.NAME)
    shares = (
        np.isin(form, (Form.HE, Form.SHE)),
        is_unnamed_being,
        form == Form.NAME,
        form == Form.BARE,
    )
    return [2 * float(np.sqrt(share.mean())) for share in shares]


def _distances_to_repetitions(keys: Ints) -> tuple[Ints, Ints]:
    """Return how many mentions ago each key last came and in how many it comes again, or 0."""
    order = np.argsort(keys, kind="stable")
    since_last, until_next = np.zeros((2, len(keys)), dtype=np.int64)
    since_last[order[1:]] = until_next[order[:-1]] = np.diff(order) * (np.diff(keys[order]) == 0)
    return since_last, until_next


def _count_true(conditions: Iterable[Bools]) -> NDArray[np.int8]:
    """Count how many conditions hold at each place."""
    return reduce(np.add, (condition.view(np.int8) for condition in conditions))
