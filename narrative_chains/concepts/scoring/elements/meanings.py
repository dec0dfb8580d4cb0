"""How near the words of a checklist and of a retelling are in meaning."""

from collections.abc import Iterable

from extraction.pretrained import SentenceEncoder
from narrative_chains.concepts.english import people
from narrative_chains.concepts.english.terms import Kind, Word

# The cosine from which two words have something to do with each other, as "cat" and "dog" have.
RELATED = 0.4
# The cosine from which they mostly mean the same, or the opposite.
SYNONYM = 0.6
# How much nearer a name must be to one gender's word than to the other's, as a cosine.
_CLEAR_GENDER = 0.06
# The vector of a name is nearer to one of these.
_GENDER_WORDS = {"male": "he", "female": "she"}


class Meanings:
    """Vectors for a set of words.

    Args:
        words: All words that will be asked about.
        encoder: Gives a word its vector.
    """

    def __init__(self, words: Iterable[Word], encoder: SentenceEncoder) -> None:
        lemmas = sorted({word.sense for word in words} | set(_GENDER_WORDS.values()))
        self._vectors = dict(zip(lemmas, encoder(lemmas), strict=True))
        self._similarities: dict[tuple[Word, Word], float] = {}

    def similarity(self, first: Word, second: Word) -> float:
        """Return 1 for forms of one word, and otherwise the cosine of two content words."""
        if (first, second) not in self._similarities:
            self._similarities[first, second] = self._similarity(first, second)
        return self._similarities[first, second]

    def _similarity(self, first: Word, second: Word) -> float:
        if is_same_word(first, second):
            return 1.0
        if not (first.is_content and second.is_content):
            return 0.0
        return float(self._vectors[first.sense] @ self._vectors[second.sense])

    def nearest(self, wanted: Word, words: Iterable[Word]) -> float:
        """Return the highest similarity of a word with any of some others, and 0 for none."""
        return max((self.similarity(wanted, word) for word in words), default=0.0)

    def are_synonyms(self, first: Word, second: Word) -> bool:
        """Return whether two words are very near. A verb such as "get" is near all, and is none."""
        is_light = first.is_light_verb or second.is_light_verb
        return not is_light and self.similarity(first, second) >= SYNONYM

    def gender(self, word: Word) -> str | None:
        """Return the gender that a word states, or that a name clearly suggests."""
        if word.gender or not word.is_name:
            return word.gender
        if sex := people.sex_of_first_name(word.text.lower()):
            return sex.name.lower()
        (low, _), (high, gender) = sorted(
            (float(self._vectors[word.sense] @ self._vectors[example]), gender)
            for gender, example in _GENDER_WORDS.items()
        )
        return gender if high - low >= _CLEAR_GENDER else None

    def differ_in_gender(self, first: Word, second: Word) -> bool:
        """Return whether one word is known to be male and the other female."""
        genders = {self.gender(first), self.gender(second)}
        return len(genders - {None}) == 2


def is_same_word(first: Word, second: Word) -> bool:
    """Return whether two words may be forms of one."""
    if Kind.COPULA in (first.kind, second.kind):
        return first.kind == second.kind
    return not first.forms.isdisjoint(second.forms)
