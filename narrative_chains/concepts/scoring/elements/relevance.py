"""Tell a faulty version of a concept from another statement that shares some of its words.

The first is scored as incomplete or inaccurate, and the second leaves the concept absent.
"""

from narrative_chains.concepts.english.terms import Kind
from narrative_chains.concepts.scoring.elements.expected import Role
from narrative_chains.concepts.scoring.elements.meanings import RELATED
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot
from narrative_chains.concepts.scoring.results import Mark

_TELLING_PART = 1 / 4  # of a wording's words


def may_be_attempt(alignment: Alignment) -> bool:
    """Return whether more than the subject is near the concept, before any model is asked."""
    verb = alignment.slot(Role.VERB)
    if verb and verb.match == Match.OTHER and not alignment.complements:
        return True  # all depends on what that verb means
    predicate = [slot for slot in alignment.slots if slot.role != Role.SUBJECT]
    return any(slot.nearness >= RELATED or _is_partly_told(slot) for slot in predicate)


def is_attempt(alignment: Alignment, marks: dict[Slot, Mark]) -> bool:
    """Return whether a stretch whose slots have these marks attempts the concept."""
    return _Evidence(alignment, marks).is_attempt()


class _Evidence:
    """The less the verb says about which concept is meant, the more the rest has to."""

    def __init__(self, alignment: Alignment, marks: dict[Slot, Mark]) -> None:
        self._alignment, self._marks = alignment, marks
        self._subject, self._verb = alignment.slot(Role.SUBJECT), alignment.slot(Role.VERB)
        self._participants = [slot for slot in alignment.slots if slot is not self._verb]
        self._told = [slot for slot in self._participants if self._is_told(slot)]
        wrong = [slot for slot in self._participants if marks[slot] == "inaccurate"]
        self._near_misses = [slot for slot in wrong if _is_near_miss(slot)]
        self._far_misses = [slot for slot in wrong if not _is_near_miss(slot)]
        self._has_subject = self._subject is None or self._subject in self._told
        self._has_wrong_subject = self._subject in wrong
        self._named = [
            one for one in alignment.complements if one in self._told and one.is_specific
        ]
        self._says_more = bool(alignment.other_content)

    def is_attempt(self) -> bool:
        subject, verb = self._subject, self._verb
        if subject and subject.match == Match.VAGUE and subject.said_as(Kind.SPEAKER):
            return False  # the speaker talks about their own life
        if verb and (self._is_told(verb) or verb.match == Match.WRONG):
            return (
                self._with_telling_verb(verb) if verb.is_specific else self._with_light_verb(verb)
            )
        if verb and self._marks[verb] == "inaccurate":
            return self._with_wrong_verb(verb)
        return self._without_verb()

    def _is_told(self, slot: Slot) -> bool:
        return self._marks[slot] == "accurate" or _is_partly_told(slot)

    def _with_telling_verb(self, verb: Slot) -> bool:
        if self._told:
            return True
        if verb.said_as(Kind.NOUN) and not (verb.wording.head and verb.wording.head.is_verb):
            return False  # a noun alone, such as "car" for "is in the car"
        if self._has_wrong_subject and self._alignment.complements and not verb.has_own_wording:
            return False
        is_alone = not (self._far_misses or self._says_more)
        return verb.match == Match.SAME or is_alone or bool(self._near_misses)

    def _with_light_verb(self, verb: Slot) -> bool:
        is_copula = not verb.said_as(Kind.VERB)
        if self._named:
            if self._has_wrong_subject:
                is_exact = any(slot.match == Match.SAME for slot in self._named)
                return is_exact and self._subject in self._near_misses
            if not self._has_subject and all(slot.words[0].is_agent for slot in self._named):
                return False  # "the boy got sick" is no part of "Anna held the boy"
            is_described = any(not slot.words[0].is_nominal for slot in self._named)
            return self._has_subject or is_described or not is_copula
        if not self._has_subject or self._says_more:
            return False

        complements = self._alignment.complements
        if any(slot in self._near_misses for slot in complements):
            return True  # "the girl has a balloon", for a kite
        if is_copula or self._subject is None:
            return False
        if self._far_misses:  # "Anna went to the store", for the ball
            is_named = self._subject.match == Match.SAME
            return is_named and any(slot.words[0].preposition for slot in self._far_misses)
        # "Anna went to the ..." or "she got the thing"
        breaks_off = all(word.kind == Kind.COPULA for word in self._alignment.unused)
        return verb.has_own_wording and verb.is_settled and breaks_off

    def _with_wrong_verb(self, verb: Slot) -> bool:
        if self._says_more or len(self._told) < len(self._participants):
            return False
        is_subject_said = not self._alignment.stretch.understood
        return bool(self._named) or (_is_near_miss(verb) and is_subject_said)

    def _without_verb(self) -> bool:
        """Nothing stands for the verb, or only a word such as "do"."""
        if self._verb is None:  # the checklist asks for none
            return len(self._named) >= 2 or (bool(self._named) and self._alignment.is_compact)
        stretch = self._alignment.stretch
        most_other_words = 0 if stretch.has_verb else 1
        if len(self._alignment.other_content) > most_other_words:
            return False
        if any(slot.said_as(Kind.MODIFIER) for slot in self._named):
            return True  # an adjective says something by itself: "angry"
        # To name two of a story's people tells nothing of what they do.
        has_thing = any(not slot.words[0].is_alive for slot in self._named)
        specific = [slot for slot in self._told if slot.is_specific]
        return has_thing and len(specific) + len(self._near_misses) >= 2


def _is_partly_told(slot: Slot) -> bool:
    return slot.match == Match.PART and slot.nearness >= _TELLING_PART


def _is_near_miss(slot: Slot) -> bool:
    """Whether a wrong word is one that a speaker might say while aiming at the element."""
    head = slot.wording.head
    are_both_alive = head and head.is_alive and slot.words and slot.words[0].is_alive
    return slot.nearness >= RELATED or bool(are_both_alive)
