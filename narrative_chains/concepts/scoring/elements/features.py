"""What the words show of an attempt and of its elements, as named numbers from about -1 to 1.

No feature describes the speaker or the retelling at large, so a diagnosis does not sway a code.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from narrative_chains.concepts.english import vocabulary
from narrative_chains.concepts.english.speech_errors import likeness, rarity
from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.scoring.elements.attempts import Attempt, Search
from narrative_chains.concepts.scoring.elements.expected import ExpectedElement, Role
from narrative_chains.concepts.scoring.elements.meanings import is_same_word
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot

Values = dict[str, float]

MISS = "is a miss"  # the one feature that decides by itself: see `Slot.is_miss`


@dataclass(frozen=True)
class Features:
    """The values for one attempt. A name that is left out has the value 0.

    Attributes:
        stretch: Those of the attempt as a whole.
        slots: Those of each element.
    """

    stretch: Values
    slots: Sequence[Values]

    def __or__(self, other: "Features") -> "Features":
        slots = [ours | theirs for ours, theirs in zip(self.slots, other.slots, strict=True)]
        return Features(self.stretch | other.stretch, slots)


def amount(count: float) -> float:
    """Return a count on a scale from 0 to 1, on which the first few matter most."""
    return count / (count + 2)


class WordFeatures:
    """Describes the attempts of one retelling.

    Args:
        search: The retelling and the checklist.
    """

    def __init__(self, search: Search) -> None:
        self._search, self._heard, self._meanings = search, search.heard, search.meanings
        self._concepts_with = Counter(
            form
            for concept in search.concepts
            for form in {form for word in concept.words for form in word.forms}
        )
        self._subjects = [
            element.head
            for concept in search.concepts
            for element in concept.elements
            if element.role == Role.SUBJECT and element.head and element.head.kind == Kind.NOUN
        ]
        self._pointing = cache(self._of_pointing)

    def __call__(self, attempt: Attempt) -> Features:
        """Return the features of an attempt."""
        alignment = attempt.alignment
        slots = [
            self._of_element(slot, alignment) | self._of_words(slot, alignment)
            for slot in alignment.slots
        ]
        return Features(self._of_likeness(attempt) | self._of_stretch(alignment), slots)

    def _of_likeness(self, attempt: Attempt) -> Values:
        values = {}
        for name, table in self._search.likeness.items():
            own = table[attempt.number, attempt.place]
            values[f"likeness of {name}"] = own
            values[f"{name} behind the best clause"] = table[attempt.number].max() - own
            values[f"{name} behind the best concept"] = table[:, attempt.place].max() - own
        return values

    def _of_stretch(self, alignment: Alignment) -> Values:
        heard, stretch, slots = self._heard, alignment.stretch, alignment.slots
        clause = heard.clauses[stretch.place]
        plain = heard.text[slice(*clause.span)].lower().replace(",", " ,").rstrip(".!?").split()
        following = zip(plain, [*plain[1:], ","], strict=True)
        unused = Counter(word.kind for word in alignment.unused if word not in stretch.understood)
        others = alignment.other_content
        said = [word for word in stretch.words if word not in stretch.understood]
        filled = [slot for slot in slots if slot.match not in (Match.MISSING, Match.VAGUE)]
        verb = alignment.slot(Role.VERB)
        particles = verb.wording.text.lower().split()[1:] if verb else []
        has_particle = any(word.text.lower() in particles for word in stretch.particles)
        is_long_list = not stretch.has_verb and len(stretch.words) > len(slots) + 1
        return {
            "elements": amount(len(slots) - 1),
            "words": amount(len(stretch.words) / 2),
            "clauses": amount(len(stretch.clauses) - 1),
            "utterances": amount(len(stretch.utterances) - 1),
            "other clauses in the utterance": amount(
                len(heard.clauses_of(stretch.utterances[0])) - 1
            ),
            "has a verb": stretch.has_verb,
            "is a list": is_long_list,
            "is one word": len(said) == 1 and not has_particle,
            "is one noun": [(slot.role, slot.said_as(Kind.NOUN)) for slot in filled]
            == [(Role.COMPLEMENT, True)]
            and not (others or has_particle),
            "has the verb's particle": has_particle,
            "is two elements without a verb": len(filled) + has_particle > 1
            and not stretch.has_verb,
            "has no word for an element": not others and len(filled) < len(slots),
            "has no word for the subject": not others
            and any(slot.role == Role.SUBJECT for slot in slots if slot not in filled),
            "has a wrong element": any(slot.match == Match.WRONG for slot in slots),
            "has a wrong noun": any(
                slot.match == Match.OTHER and slot.said_as(Kind.NOUN) for slot in slots
            ),
            "has an article": not vocabulary.DETERMINERS.isdisjoint(plain),
            "opens with a link": not vocabulary.LINKS.isdisjoint(plain[:1]),
            "breaks off": any(
                word in vocabulary.DETERMINERS and after == "," for word, after in following
            ),
            "is negated": any(word.is_negated for word in stretch.words),
            "other words of the checklist": amount(sum(map(heard.is_expected, others))),
            "other words": amount(sum(not heard.is_expected(word) for word in others)),
            "other non-words": any(map(heard.is_nonword, others)),
            "telling words": amount(
                sum(slot.is_specific and slot.match == Match.SAME for slot in slots)
            ),
            **{f"unused {kind.name}": amount(count) for kind, count in unused.items()},
            **{f"has {slot.role.name} {slot.match.name}": 1 for slot in slots},
            **{f"nearness of {slot.role.name}": slot.nearness for slot in reversed(slots)},
        }

    def _of_element(self, slot: Slot, alignment: Alignment) -> Values:
        heard, stretch, element = self._heard, alignment.stretch, slot.element
        around = heard.clauses[max(stretch.place - 1, 0) : stretch.place + 2]
        utterance = heard.clauses_of(stretch.utterances[0])
        scopes = {
            "stretch": stretch.words,
            "unused words": alignment.unused,
            "utterance": [word for clause in utterance for word in clause.words],
            "neighbours": [word for clause in around for word in clause.words],
        }
        values: Values = {
            slot.role.name: 1,
            slot.match.name: 1,
            "nearness": slot.nearness,
            "has alternatives": len(element.wordings) > 1,
            "is an alternative": not slot.has_own_wording,
            "expected words": amount(len(slot.wording.content)),
            **{f"in {name}": self._search.coverage(element, one) for name, one in scopes.items()},
        }
        if head := slot.wording.head:
            particles = [word for word in (slot.wording.particle, head) if word]
            values |= {
                f"expected {head.kind.name}": 1,
                "expected is general": head.is_general,
                "expected is alive": head.is_alive,
                "expected is a name": head.is_name,
                "expected has a preposition": bool(head.preposition),
                "expected has a particle": bool(slot.wording.particle),
                "expected is negated": any(word.is_negated for word in slot.wording.words),
                "particle is said": any(
                    is_same_word(one, said) for one in particles for said in stretch.particles
                ),
                "concepts with the head": amount(self._concepts_with[head.lemma] - 1),
            }
        return values

    def _of_words(self, slot: Slot, alignment: Alignment) -> Values:
        head, stretch = slot.wording.head, alignment.stretch
        if not (slot.words and head):
            return {}
        heard, word = self._heard, slot.words[0]
        lacking = [one for one in slot.wording.content if not _is_among(one, stretch.words)]
        describing = [
            one
            for one in stretch.words
            if one.is_content and one.is_in_phrase_of(word) and one not in slot.words
        ]
        is_other, said = slot.match == Match.OTHER, heard.as_said([word]).lower()
        values: Values = {
            f"said {word.kind.name}": 1,
            "said is general": word.is_general,
            MISS: slot.is_miss,
            "said is a non-word": heard.is_nonword(word),
            "said with a sound error": 3 * (1 - likeness(said, word.text.lower())),
            "said is 'one'": word.lemma == "one",
            "said is a name": word.is_name,
            "said is an agent": word.is_agent,
            "said is negated": word.is_negated,
            "said is mutual": word.is_mutual,
            "said is plural": word.is_plural,
            "said is understood": word in stretch.understood,
            "said in another clause": heard.clause_of(word) != stretch.place,
            "said in another utterance": heard.utterance_of(word) != stretch.utterances[0],
            "said belongs to another concept": not _is_among(word, alignment.concept.words)
            and heard.is_expected(word),
            "said is described otherwise": bool(describing and lacking),
            "said is described as another": bool(lacking)
            and any(map(heard.is_expected, describing)),
            "same kind of being": bool(word.beings & head.beings),
            "same number": word.is_plural == slot.wording.is_plural,
            "same preposition": word.preposition == head.preposition,
            "lacking words": amount(len(lacking)),
            "lacks the head": head in lacking,
            "lacks a number": any(one.is_number for one in lacking),
            "said is rare": is_other and rarity(word.text),
            "sounds alike": is_other and likeness(word.text.lower(), head.text.lower()),
            "element is named elsewhere": is_other and _is_among(head, heard.nouns),
        }
        if slot.match == Match.POINTED or word.kind == Kind.PRONOUN:
            values |= self._pointing(word, slot.element)
        return values

    def _of_pointing(self, word: Word, element: ExpectedElement) -> Values:
        """Whom the extractor takes the word for, and who else of the story it would fit."""
        heard, meanings = self._heard, self._meanings
        own = [one for wording in element.wordings for one in wording.content]
        referents = heard.referents(word)
        mentions = [one for one in heard.nouns if one.start < word.start and _is_among(one, own)]
        distance = heard.clause_of(word) - heard.clause_of(mentions[-1]) if mentions else np.inf
        fitting = [
            one
            for one in self._subjects
            if one.beings & word.beings
            and one.is_plural == word.is_plural
            and not meanings.differ_in_gender(one, word)
        ]
        others = [one for one in fitting if not _is_among(one, own)]
        is_linked = any(_is_among(one, own) for one in referents)
        return {
            "has a referent": bool(referents),
            "referent is the element": is_linked,
            "referent is another's": not is_linked and any(map(heard.is_expected, referents)),
            "referent is a stranger": bool(referents) and not heard.is_expected(referents[0]),
            "nearness of the referent": max(
                (meanings.nearest(one, referents) for one in element.heads), default=0
            ),
            "element was just named": 2 / (2 + distance),
            "pronoun is accepted": _is_among(word, element.heads),
            "others fit the pronoun": amount(len({one.lemma for one in others})),
            "share of those who fit": 1 - len(others) / max(len(fitting), 1),
        }


def _is_among(word: Word, others: Sequence[Word]) -> bool:
    return any(is_same_word(word, other) for other in others)
