"""Whether a pronoun, or a word such as "the man", stands for an element."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from narrative_chains.concepts.english.terms import Being, Kind, Word
from narrative_chains.concepts.scoring.elements.expected import (
    ExpectedConcept,
    ExpectedElement,
    Role,
)
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.meanings import Meanings, is_same_word

# For how many clauses a listener keeps somebody or something in mind.
_CLAUSES_IN_MIND = 3
# The cosines from which a noun counts as a mention of the element. Words for people are all near.
_SAME_BEING, _SAME_THING = 0.65, 0.5


class Reference(Enum):
    """What a listener makes of a word that only points."""

    CLEAR = auto()  # it is the element
    UNCLEAR = auto()  # it may as well be someone or something else
    WRONG = auto()  # it has the other gender
    UNFIT = auto()  # it is no word for such a being, as "he" is none for a ball


class References:
    """Judges the pointing words of one retelling.

    Args:
        heard: The retelling.
        concepts: The checklist, whose subjects are who else could be meant.
        meanings: Knows the words of both.
    """

    def __init__(
        self, heard: Heard, concepts: Sequence[ExpectedConcept], meanings: Meanings
    ) -> None:
        self._heard, self._meanings = heard, meanings
        words = (word for concept in concepts for word in concept.words)
        self._things = {word.lemma for word in words if word.kind == Kind.NOUN}
        self._cast = [
            element.head
            for concept in concepts
            for element in concept.elements
            if element.role == Role.SUBJECT and element.head and element.head.kind == Kind.NOUN
        ]

    def points_to(self, word: Word, element: ExpectedElement) -> bool:
        """Return whether the word could only point to the element, and not rename it."""
        head = element.head
        if head is None or head.kind not in (Kind.NOUN, Kind.PRONOUN):
            return False
        if word.kind == Kind.PRONOUN or head.kind == Kind.PRONOUN:
            return word.kind in (Kind.NOUN, Kind.PRONOUN)
        if word.kind != Kind.NOUN or Being.PERSON not in word.beings & head.beings:
            return False
        # "The lady" for Dolores, or "Johnny" for the boy.
        is_description = word.is_general and not head.is_general
        is_given_name = word.is_name and head.is_general
        return word.is_plural == head.is_plural and (is_description or is_given_name)

    def judge(self, word: Word, element: ExpectedElement) -> Reference:
        """Return what a listener makes of a word for which `points_to` holds."""
        head = element.head
        assert head
        is_accepted = any(is_same_word(word, other) for other in element.heads)
        if not is_accepted:
            if not word.beings & head.beings:
                return Reference.UNFIT
            gendered = [other for other in element.heads if self._meanings.gender(other)]
            if gendered and all(self._meanings.differ_in_gender(word, one) for one in gendered):
                return Reference.WRONG
        if head.kind == Kind.PRONOUN:
            return Reference.CLEAR
        if word.kind == Kind.NOUN:
            is_another = self._is_in_cast(word) and not is_accepted
            return Reference.WRONG if is_another else Reference.CLEAR
        if word.is_plural != element.wordings[0].is_plural and not is_accepted:
            return Reference.UNCLEAR
        is_clear = self._is_only_candidate(word, element, is_accepted)
        return Reference.CLEAR if is_clear else Reference.UNCLEAR

    def is_in_mind(self, element: ExpectedElement, pronoun: Word) -> bool:
        """Return whether the element was mentioned shortly before a pronoun."""
        recent = (word for back, word in self._earlier_nouns(pronoun) if back <= _CLAUSES_IN_MIND)
        return element.head is not None and any(self._mentions(word, element) for word in recent)

    def _is_only_candidate(self, pronoun: Word, element: ExpectedElement, accepted: bool) -> bool:
        if self.is_in_mind(element, pronoun):
            return True
        earlier = self._earlier_nouns(pronoun)
        distances = [distance for distance, word in earlier if self._mentions(word, element)]
        rivals = [
            distance
            for distance, word in earlier
            if self._is_rival(word, pronoun, element) and (word.is_agent or not distances)
        ]
        if rivals and rivals[0] <= _CLAUSES_IN_MIND:
            is_protagonist = bool(distances) and self._is_protagonist(element)
            return is_protagonist or len(distances) > len(rivals)
        is_someone = element.head is not None and element.head.is_alive
        # Even where a checklist accepts "it", "he got it" has to follow a mention of the thing.
        if distances or (accepted and (is_someone or element.role == Role.SUBJECT)):
            return True
        return is_someone and not any(self._is_rival(one, pronoun, element) for one in self._cast)

    def _earlier_nouns(self, pronoun: Word) -> list[tuple[int, Word]]:
        """Return each with its distance in clauses. A run of one pronoun keeps its noun in mind."""
        nouns, last_pronoun = [], 0
        for distance, word in self._heard.before(pronoun):
            is_in_mind = distance - last_pronoun <= _CLAUSES_IN_MIND
            if word.kind == Kind.NOUN:
                nouns.append((distance - last_pronoun, word))
            elif is_in_mind and is_same_word(word, pronoun):
                last_pronoun = distance
        return nouns

    def _mentions(self, word: Word, element: ExpectedElement) -> bool:
        words = (one for wording in element.wordings for one in wording.content)
        if any(is_same_word(word, one) for one in words if one.kind == Kind.NOUN):
            return True
        head = element.head
        assert head
        if self.points_to(word, element):
            return self.judge(word, element) == Reference.CLEAR
        similarity = self._meanings.similarity(word, head)
        if not word.is_alive:
            return similarity >= _SAME_THING and word.lemma not in self._things
        is_shortened = head.lemma.endswith(word.lemma)  # "sister" for "stepsister"
        return (is_shortened or similarity >= _SAME_BEING) and not self._is_in_cast(word)

    def _is_protagonist(self, element: ExpectedElement) -> bool:
        """Whether more concepts are about the element than about anyone else."""
        counts = Counter(member.lemma for member in self._cast)
        count = counts.pop(element.head.lemma, 0) if element.head else 0
        return count > max(counts.values(), default=0)

    def _is_in_cast(self, word: Word) -> bool:
        return any(is_same_word(word, member) for member in self._cast)

    def _is_rival(self, word: Word, pronoun: Word, element: ExpectedElement) -> bool:
        head = element.head
        assert head
        return (
            bool(word.beings & pronoun.beings & head.beings)
            and word.is_plural == pronoun.is_plural
            and not self._meanings.differ_in_gender(word, pronoun)
            and not any(is_same_word(word, other) for other in element.heads)
            and not (word not in self._cast and self._mentions(word, element))
        )
