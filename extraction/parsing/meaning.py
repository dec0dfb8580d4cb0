"""Who is a person, and of which sex, as far as a mention's own words say.

A language's lists of titles, first names and nouns for beings decide. Word vectors fill the gaps.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from extraction.languages.reference_terms import Agreement, Being, Candidate, Form, Kind, Sex
from extraction.parse import Parse
from extraction.parsing.parser import Parser
from extraction.weights import Floats, load_weights

SEXES = ("male", "female")
VECTOR_WIDTH = 300
ANIMALS = (Being.ANIMAL, Being.BEAST)
FEMALENESS = {Sex.MALE: -1.0, Sex.UNKNOWN: 0.0, Sex.FEMALE: 1.0}
_CLASSES = {"kind": Kind._fields, "sex": SEXES}
_PERSON = Kind(person=1)
# From these values on, what word vectors suggest is taken as known.
_SURE_OF_SEX, _SURE_OF_THING, _SURE_OF_FIRST_NAME = 0.5, 0.85, 0.7


class Meaning:
    """Looks common words up in a table, and applies linear probes to the vectors of the others.

    The table is there because the md pipelines share each vector among many words: to them,
    "Mary" is "James" and "house" is "money". scripts/fit_meaning.py makes both.

    Args:
        parser: Its pipeline's word vectors are read.
        weights: Tables and probes, in place of those that come with the package.
    """

    def __init__(self, parser: Parser, weights: Mapping[str, Floats] | None = None) -> None:
        self._parser, self._lang = parser, parser.lang
        self._weights = load_weights("meaning") if weights is None else weights
        self._vector = lru_cache(maxsize=20_000)(self._unit_vector)

    def describe(self, parse: Parse, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Return the candidates with their kind, and with the sex and agreement that follow."""
        telling = [telling_words(one, parse.words[one.head]) for one in candidates]
        words = list({word for pair in telling for word in pair})
        vectors = self.vectors(words)
        kinds = map(Kind._make, self.probabilities("kind", words, vectors).tolist())
        kind_of = dict(zip(words, kinds, strict=True))
        male, female = self.probabilities("sex", words, vectors).T
        femaleness_of = dict(zip(words, (female - male).tolist(), strict=True))
        return [
            _described(parse, one, kind_of[noun], kind_of[first], femaleness_of[first])
            for one, (noun, first) in zip(candidates, telling, strict=True)
        ]

    def vectors(self, words: Sequence[str]) -> Floats:
        """Return [words, VECTOR_WIDTH] of length 1, or of zeros for an unknown word."""
        return np.array([self._vector(word) for word in words]).reshape(-1, VECTOR_WIDTH)

    def probabilities(self, probe: str, words: Sequence[str], vectors: Floats) -> Floats:
        """Return [words, classes] for "kind" or "sex". An unknown word gets zeros."""
        if f"{probe}.{self._lang}" not in self._weights:
            return np.zeros((len(words), len(_CLASSES[probe])), dtype=np.float32)
        shares = apply_probe(self._weights[f"{probe}.{self._lang}"], vectors)
        table_keys, keys = self._weights[f"words.{self._lang}"], word_keys(words)
        rows = np.searchsorted(table_keys, keys).clip(max=len(table_keys) - 1)
        in_table = table_keys[rows] == keys
        shares[in_table] = self._weights[f"words.{self._lang}.{probe}"][rows[in_table]] / 255
        return shares

    @cached_property
    def _has_vectors(self) -> bool:
        nlp = self._parser.nlp
        return (
            nlp.meta["name"].endswith(("_md", "_lg")) and nlp.vocab.vectors_length == VECTOR_WIDTH
        )

    def _unit_vector(self, word: str) -> Floats:
        nlp = self._parser.nlp
        if self._has_vectors and nlp.vocab.has_vector(word):
            vector = np.asarray(nlp.vocab.get_vector(word), dtype=np.float32)
            return vector / np.float32(np.linalg.norm(vector) + 1e-9)
        return np.zeros(VECTOR_WIDTH, dtype=np.float32)


def _described(
    parse: Parse, one: Candidate, kind: Kind, kind_of_first_name: Kind, femaleness: float
) -> Candidate:
    referring = parse.language.referring
    if one.form > Form.GROUP:
        is_he_or_she = one.form in (Form.HE, Form.SHE) and not referring.has_grammatical_gender
        return replace(one, kind=_PERSON) if one.form >= Form.I or is_he_or_she else one
    sex = one.sex
    if one.name and one.names[0] in referring.first_names:
        kind_of_first_name, femaleness = _PERSON, FEMALENESS[referring.first_names[one.names[0]]]
    elif one.name and one.names[0].endswith(referring.neuter_endings):
        femaleness = 0  # "Rotkäppchen" is neither
    # "Elizabeth Gray" is no colour, but "Victoria Station" is a place.
    may_be_surname = kind.organization + kind.place < 0.4 or len(one.names) == 1
    if may_be_surname and kind_of_first_name.person > max(kind.person, _SURE_OF_FIRST_NAME):
        kind = kind_of_first_name
    if (one.being and one.being not in ANIMALS) or (one.name and one.sex):
        kind = _PERSON
    agreement = one.agreement
    if agreement == Agreement.SINGULAR and not one.name:  # the cast tells the sex of a name
        if not one.being and kind.person > 0.5 and abs(femaleness) > _SURE_OF_SEX:
            sex = Sex.FEMALE if femaleness > 0 else Sex.MALE
        is_thing = sum(kind) - kind.person > _SURE_OF_THING and one.being not in ANIMALS
        agreement = Agreement.NEUTER if is_thing else agreement_of_sex(sex)
    return replace(one, kind=kind, femaleness=femaleness, sex=sex, agreement=agreement)


def agreement_of_sex(sex: Sex) -> Agreement:
    """Return the pronouns that one person of this sex gets."""
    by_sex = {Sex.MALE: Agreement.MASCULINE, Sex.FEMALE: Agreement.FEMININE}
    return by_sex.get(sex, Agreement.SINGULAR)


def telling_words(candidate: Candidate, written: str) -> tuple[str, str]:
    """Return the word that shows a mention's kind and the one that shows its sex.

    Args:
        candidate: The mention.
        written: Its head word.
    """
    if not candidate.names:
        return written, written
    return (candidate.noun or candidate.key).capitalize(), candidate.names[0].capitalize()


def word_keys(words: Sequence[str]) -> NDArray[np.uint32]:
    """Return the numbers under which the table holds these words."""
    return np.array([zlib.crc32(word.encode(errors="replace")) for word in words], dtype=np.uint32)


def apply_probe(weights: Floats, vectors: Floats) -> Floats:
    """Return [vectors, classes] by a logistic regression whose last row is its bias."""
    odds = np.exp(vectors @ weights[:-1] + weights[-1])
    shares: Floats = odds / odds.sum(1, keepdims=True) * vectors.any(1, keepdims=True)
    return shares
