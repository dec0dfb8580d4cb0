"""A retelling as a listener understands it, and the stretches of it that may attempt a concept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from extraction.extractor import Extractor
from narrative_chains.concepts.english import LANG
from narrative_chains.concepts.english.speech_errors import (
    intended_word,
    is_nonword,
    without_corrections,
)
from narrative_chains.concepts.english.terms import Kind, SpokenClause, Word
from narrative_chains.concepts.scoring.elements.expected import ExpectedConcept
from narrative_chains.concepts.scoring.retellings import Retelling, Utterance
from narrative_chains.concepts.scoring.texts import Lines, as_sentence, parse_text

# More nouns than this with no verb among them are a list, and tell nothing.
_MOST_NOUNS_WITHOUT_VERB = 4
# A sentence of written prose has about ten such words, and a spoken utterance two to five.
_TELLING_WORDS_IN_PROSE = 6
_WORD = re.compile(r"(?<!['’])\b[^\W\d]+\b(?!['’]t)")  # but neither part of "didn't"


@dataclass(frozen=True, eq=False)
class Stretch:
    """A clause, alone or with those beside it.

    Attributes:
        clauses: The clauses, in the order spoken.
        place: The place of the chief one among all clauses.
        utterances: The places of their utterances in the retelling, the chief one first.
        understood: The subject that the clause takes over from the one before, if it does.
    """

    clauses: tuple[SpokenClause, ...]
    place: int
    utterances: tuple[int, ...]
    understood: tuple[Word, ...] = ()

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """All words that carry meaning, with the understood subject first."""
        return (*self.understood, *(word for clause in self.clauses for word in clause.words))

    @cached_property
    def particles(self) -> tuple[Word, ...]:
        """All particles and prepositions."""
        return tuple(word for clause in self.clauses for word in clause.particles)

    @cached_property
    def has_verb(self) -> bool:
        """Whether there is a full verb or a copula."""
        return any(clause.has_verb for clause in self.clauses)


class Heard:
    """A retelling without what was taken back, and with its sound errors set right.

    Args:
        retelling: What was said.
        concepts: The checklist, whose words a listener expects.

    Attributes:
        text: The utterances, into which the offsets of words and clauses point.
        sentences: Each of them as it was understood, with a full stop.
        clauses: All clauses, in the order spoken.
        nouns: Their nouns.
        is_prose: Whether it is in long sentences, like a written summary and unlike most speech.
    """

    def __init__(self, retelling: Retelling, concepts: Sequence[ExpectedConcept]) -> None:
        self.retelling, self._utterances = retelling, retelling.utterances
        expected = [word for concept in concepts for word in concept.words if word.is_content]
        self._vocabulary = {form for word in expected for form in (word.lemma, word.text)}
        self._intended: dict[str, str | None] = {}
        verbs = {word.lemma for word in expected if word.kind == Kind.VERB}
        verbs -= {word.lemma for word in expected if word.kind == Kind.NOUN}
        texts = [self._understand(utterance) for utterance in retelling.utterances]
        lines = Lines.read(texts, verbs)
        self.text, self.sentences = lines.text, list(map(as_sentence, texts))
        self._clauses_of = lines.clauses
        self.clauses = [clause for clauses in lines.clauses for clause in clauses]
        content = [word for clause in self.clauses for word in clause.words if word.is_content]
        self.nouns = [word for word in content if word.kind == Kind.NOUN]
        telling = [word for word in content if not word.is_general]
        self.is_prose = len(telling) >= _TELLING_WORDS_IN_PROSE * max(len(texts), 1)
        self._utterance_of = {
            clause: place for place, clauses in enumerate(lines.clauses) for clause in clauses
        }
        self._clause_of = {
            word: place
            for place, clause in enumerate(self.clauses)
            for word in (*clause.words, *clause.particles)
        }

    def _understand(self, utterance: Utterance) -> str:
        wrong_words = {target.said for target in utterance.targets if not target.credited}
        spoken = set(_WORD.findall(utterance.text))

        def intended(match: re.Match[str]) -> str:
            said = match[0]
            if said not in self._intended:
                self._intended[said] = intended_word(said, self._vocabulary)
            meant = self._intended[said]
            # A word that came out right beside it is not what this one was meant to be.
            return meant if meant and meant not in spoken and said not in wrong_words else said

        return _WORD.sub(intended, without_corrections(utterance.text))

    def as_said(self, words: Sequence[Word]) -> str:
        """Return these words as the speaker said them, with any sound errors."""
        said = []
        for word in sorted(set(words), key=lambda word: word.start):
            spoken = re.findall(r"\w+", self._utterances[self.utterance_of(word)].text)
            errors = [error for error in spoken if self._intended.get(error) == word.text]
            said.append(errors[0] if errors and word.text not in spoken else word.text)
        return " ".join(said)

    def meant_by(self, word: Word) -> str | None:
        """Return the transcriber's target for a word that was the wrong one, in lower case."""
        for target in self._utterances[self.utterance_of(word)].targets:
            if not target.credited and word.text in target.said.split():
                return target.meant.lower()
        return None

    def is_expected(self, word: Word) -> bool:
        """Return whether a noun, verb or modifier is a word of the checklist."""
        return word.is_content and not word.forms.isdisjoint(self._vocabulary)

    def is_nonword(self, word: Word) -> bool:
        """Return whether a word is in no dictionary, and no name or word of the checklist."""
        is_known = word.is_name or self.is_expected(word)
        return word.is_content and not is_known and is_nonword(word.text)

    def clause_of(self, word: Word) -> int:
        """Return the place of the word's clause in `clauses`."""
        return self._clause_of[word]

    def utterance_of(self, word: Word) -> int:
        """Return the place in the retelling of the word's utterance."""
        return self._utterance_of[self.clauses[self._clause_of[word]]]

    def clauses_of(self, utterance: int) -> list[SpokenClause]:
        """Return the clauses of the utterance at this place."""
        return self._clauses_of[utterance]

    def referents(self, pronoun: Word) -> list[Word]:
        """Return the earlier nouns for what the extractor takes a pronoun for, the last first."""
        entities = self._entities.get(pronoun, frozenset())
        return [
            word
            for word, others in reversed(self._entities.items())
            if word.kind == Kind.NOUN and word.start < pronoun.start and entities & others
        ]

    @cached_property
    def _entities(self) -> dict[Word, frozenset[int]]:
        analysis = _extractor().analyse_parse(parse_text(self.text))
        head_at = {analysis.parse.starts[head]: head for head in analysis.entity_of}
        return {
            word: frozenset(analysis.referents(head_at[word.start]))
            for clause in self.clauses
            for word in clause.words
            if word.start in head_at
        }

    def stretches_around(self, place: int) -> Iterator[Stretch]:
        """Yield the clause at this place alone, then with the clauses that may complete it."""
        if self._is_in_list(place):
            return
        clause = self.clauses[place]
        firsts = [place, place - 1] if self._may_complete(place - 1, place) else [place]
        lasts = [place, place + 1] if self._may_complete(place + 1, place) else [place]
        for first, last in product(firsts, lasts):
            clauses = self.clauses[first : last + 1]
            utterances = (self._utterance_of[one] for one in (clause, *clauses))
            understood = self._understood_subject(first)
            yield Stretch(tuple(clauses), place, tuple(dict.fromkeys(utterances)), understood)

    def _is_in_list(self, place: int) -> bool:
        """Whether a clause is many nouns and no verb, or one noun with only such beside it."""
        clause, around = self.clauses[place], self.clauses[max(place - 1, 0) : place + 2]
        nouns = sum(word.kind == Kind.NOUN for word in clause.words)
        kinds = ([word.kind for word in (*one.words, *one.particles)] for one in around)
        is_in_row = all(of_one == [Kind.NOUN] for of_one in kinds)
        return is_in_row or (not clause.has_verb and nouns > _MOST_NOUNS_WITHOUT_VERB)

    def _may_complete(self, neighbour: int, place: int) -> bool:
        """Whether a neighbouring clause is a fragment, or in the same utterance."""
        if not 0 <= neighbour < len(self.clauses):
            return False
        other, clause = self.clauses[neighbour], self.clauses[place]
        if self._utterance_of[other] == self._utterance_of[clause]:
            return True
        # A row of bare nouns never adds up.
        return not other.has_verb and not all(word.is_nominal for word in clause.words)

    def _understood_subject(self, place: int) -> tuple[Word, ...]:
        while place > 0 and self.clauses[place].shares_subject:
            place -= 1
            clause = self.clauses[place]
            if agents := tuple(word for word in clause.words if word.is_agent):
                return agents
            beings = [word for word in clause.words if word.is_alive and not word.preposition]
            introduces = not clause.shares_subject or clause.words[0].is_light_verb
            if beings and introduces:
                return (beings[-1],)  # "here comes the dog and barks"
        return ()


@cache
def _extractor() -> Extractor:
    return Extractor(LANG, quality="fast")
