"""Statements that have a claim's words, but not its meaning.

Sentence vectors and entailment models pay little heed to the order of words. To them, "the stick
threw the girl" and "the threw girl stick the" are much like "the girl threw the stick".
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.english.word_order import is_out_of_order
from narrative_chains.concepts.scoring.elements.meanings import is_same_word
from narrative_chains.concepts.scoring.texts import Lines

# From this share of words in common, a statement is the claim's own words in some order.
_SAME_WORDS = 0.85
# To move a phrase to the front makes one break in the order of the words, and a passive two.
_MOST_BREAKS = 2


class Distortions:
    """Compares statements with claims.

    Args:
        texts: All statements and claims that will be asked about.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        distinct = list(dict.fromkeys(texts))
        self._words = {
            text: [word for clause in clauses for word in clause.words]
            for text, clauses in zip(distinct, Lines.read(distinct).clauses, strict=True)
        }

    def distorts(self, statement: str, claim: str) -> bool:
        """Return whether a statement has the claim's words in other roles, or in no order."""
        said, claimed = self._words[statement], self._words[claim]
        return _swaps_roles(said, claimed) or _is_scrambled(statement, claim, said, claimed)


def _swaps_roles(said: Sequence[Word], claimed: Sequence[Word]) -> bool:
    """Whether two participants of one verb have each the other's role."""
    verbs = [verb for verb in claimed if verb.is_verb and _namesakes(verb, said)]
    if not verbs:
        return False
    roles = {
        word: {other.role for other in _namesakes(word, said)}
        for word in claimed
        if word.is_nominal
    }
    for first, second in combinations(roles, 2):
        is_exchanged = roles[first] == {second.role} != roles[second] == {first.role}
        if is_exchanged and not any(verb.is_symmetric_in(first, second) for verb in verbs):
            return True
    return False


def _namesakes(word: Word, others: Sequence[Word]) -> list[Word]:
    """Return the other forms of a word. Those of "he" are "he" and "him"."""
    if word.kind == Kind.PRONOUN:
        pronouns = (other for other in others if other.kind == Kind.PRONOUN)
        return [one for one in pronouns if (one.gender, one.beings) == (word.gender, word.beings)]
    return [other for other in others if is_same_word(word, other)]


def _is_scrambled(
    statement: str, claim: str, said: Sequence[Word], claimed: Sequence[Word]
) -> bool:
    words, claim_words = _plain_words(statement), _plain_words(claim)
    places = _places(words, claim_words)
    if places == sorted(places):
        return False
    breaks = sum(second != first + 1 for first, second in pairwise(places))
    has_subject = any(word.is_agent for word in said)
    is_broken = is_out_of_order(words) or not has_subject
    if len(places) < _SAME_WORDS * len(words):
        # A paraphrase may have any order, and a slip of grammar alone is no distortion.
        return is_broken and 2 * breaks >= len(places)
    if is_broken or breaks > _MOST_BREAKS:
        return True
    # Whole phrases have moved, which is harmless if the participants have kept their roles.
    return any(
        word.role not in {other.role for other in namesakes}
        for word in claimed
        if word.is_nominal and (namesakes := _namesakes(word, said))
    ) and not any(word.is_mutual for word in claimed)


def _plain_words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’]\w+)?", text.lower())


def _places(words: Sequence[str], claim_words: Sequence[str]) -> list[int]:
    """Return where the claim has each of the words, for those that it has.

    Of two places for a word such as "the", the one with the same neighbour is taken.
    """
    places: list[int] = []
    for word, following in pairwise([*words, ""]):
        free = [
            place
            for place, other in enumerate(claim_words)
            if other == word and place not in places
        ]
        continuing = [place for place in free if [*claim_words, ""][place + 1] == following]
        places += (continuing or free)[:1]
    return places
