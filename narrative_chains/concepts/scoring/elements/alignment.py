"""Pair each element of a concept with the words that stand in its place."""

from collections.abc import Iterable
from itertools import combinations

from narrative_chains.concepts.english.speech_errors import likeness
from narrative_chains.concepts.english.terms import Being, Kind, Word
from narrative_chains.concepts.scoring.elements.expected import (
    ExpectedConcept,
    ExpectedElement,
    Role,
    Wording,
)
from narrative_chains.concepts.scoring.elements.hearing import Heard, Stretch
from narrative_chains.concepts.scoring.elements.meanings import (
    RELATED,
    SYNONYM,
    Meanings,
    is_same_word,
)
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot
from narrative_chains.concepts.scoring.elements.wordings import free_words, match_wording

# The nearness that stands for a cosine where a word has no meaning of its own.
_POINTED, _VAGUE = 0.7, 0.1
# What a word loses against its rivals for a place: for each word that parts it from the verb, and
# for being a pronoun that the extractor does not link to the element.
_COST_OF_A_WORD, _COST_OF_NO_LINK = 0.12, 0.35
# A non-word that is less like the element than this is no sound error, but a neologism.
_SOUNDS_ALIKE = 0.55
# A word is left to another element that it is nearer to by this much.
_CLEARLY_NEARER = 0.1


class Aligner:
    """Aligns concepts with stretches of one retelling.

    Args:
        heard: The retelling.
        meanings: Knows its words and the checklist's.
    """

    def __init__(self, heard: Heard, meanings: Meanings) -> None:
        self._heard, self._meanings = heard, meanings

    def align(self, concept: ExpectedConcept, stretch: Stretch) -> Alignment:
        """Find accepted wordings first, then what else stands in the open places."""
        slots = [Slot(element, element.wordings[0]) for element in concept.elements]
        alignment = Alignment(concept, stretch, slots)
        # The verb comes last, since its wordings may repeat a noun: "treated Anna badly".
        for slot in sorted(slots, key=lambda slot: slot.role == Role.VERB):
            match_wording(slot, alignment)
            if slot.match == Match.MISSING:
                self._match_target(slot, alignment)
        for role in Role:
            for slot in slots:
                if slot.role == role and slot.match == Match.MISSING:
                    self._fill(slot, alignment)
        _imply_copula(alignment)
        _check_negation(alignment)
        _check_roles(alignment)
        _check_complement_roles(alignment)
        return alignment

    def _match_target(self, slot: Slot, alignment: Alignment) -> None:
        """A word that the transcriber marked as the wrong one for this element is inaccurate."""
        forms = {form for head in slot.element.heads for form in head.forms}
        for word in free_words(slot, alignment):
            if forms & set((self._heard.meant_by(word) or "").split()):
                slot.take(Slot(slot.element, slot.wording, Match.WRONG, [word], 1.0, is_miss=True))

    def _fill(self, slot: Slot, alignment: Alignment) -> None:
        candidates = {
            Role.SUBJECT: _possible_subjects,
            Role.VERB: _possible_verbs,
            Role.COMPLEMENT: _possible_complements,
        }[slot.role](slot, alignment)
        options = [option for word in candidates if (option := self._option(slot, word, alignment))]
        # Whom a speaker did not name again, they did not name wrongly.
        understood = alignment.stretch.understood
        options = [one for one in options if one.is_settled or one.words[0] not in understood]
        if options:
            slot.take(max(options, key=lambda option: self._merit(option, alignment)))

    def _merit(self, option: Slot, alignment: Alignment) -> float:
        [word] = option.words
        if option.role != Role.COMPLEMENT:
            return option.nearness
        verb = _verb_position(alignment)
        between = sum(verb < other.start < word.start for other in alignment.stretch.words)
        is_unlinked = word.kind == Kind.PRONOUN and not any(
            is_same_word(referent, head)
            for referent in self._heard.referents(word)
            for head in option.element.heads
        )
        return option.nearness - _COST_OF_A_WORD * between - _COST_OF_NO_LINK * is_unlinked

    def _option(self, slot: Slot, word: Word, alignment: Alignment) -> Slot | None:
        """Return the slot as it would be with this word in it, or None if the word is unfit."""
        element = slot.element
        if word.kind in (Kind.VAGUE, Kind.SPEAKER):
            return Slot(element, slot.wording, Match.VAGUE, [word], _VAGUE)
        if self._heard.is_nonword(word) and not _may_be_misspoken(word, element):
            return Slot(element, slot.wording, Match.WRONG, [word], RELATED, is_miss=True)
        if _may_point(word, element):
            return self._pointing(slot, word)
        if not word.is_content:
            return None

        wording = self._nearest_wording(slot, word)
        nearness = self._nearness(word, wording)
        if slot.role == Role.COMPLEMENT and not self._fits(word, wording, alignment):
            return None
        if wording.head and self._meanings.differ_in_gender(word, wording.head):
            return Slot(element, wording, Match.WRONG, [word], max(nearness, RELATED))
        return Slot(element, wording, Match.OTHER, [word], nearness)

    def _pointing(self, slot: Slot, word: Word) -> Slot | None:
        """Only plain faults are judged here. Whom the word means is among the features."""
        heads = slot.element.heads
        if not any(is_same_word(word, head) for head in heads):
            if not word.beings & heads[0].beings:
                return None  # "he" is no word for a ball
            gendered = [head for head in heads if self._meanings.gender(head)]
            if gendered and all(self._meanings.differ_in_gender(word, one) for one in gendered):
                return Slot(slot.element, slot.wording, Match.WRONG, [word], RELATED)
        is_one_for_several = slot.wording.is_plural and heads[0].is_alive and not word.is_plural
        if word.kind == Kind.PRONOUN and (is_one_for_several or self._is_unheard_of(slot, word)):
            return Slot(slot.element, slot.wording, Match.VAGUE, [word], _VAGUE)
        return Slot(slot.element, slot.wording, Match.POINTED, [word], _POINTED)

    def _is_unheard_of(self, slot: Slot, pronoun: Word) -> bool:
        """Whether the element has not come up yet, and is a thing or else not who is meant."""
        heard, head = self._heard, slot.element.heads[0]
        if head.kind == Kind.PRONOUN:  # the checklist asks for no more
            return False
        nouns = [word for word in heard.nouns if word.start < pronoun.start]
        own = [word for wording in slot.element.wordings for word in wording.content]
        nearness = max((self._meanings.nearest(word, nouns) for word in own), default=1)
        if head.kind == Kind.NOUN and not head.is_alive:
            return slot.role != Role.SUBJECT and nearness < RELATED
        return nearness < SYNONYM and any(
            word.is_alive and heard.is_expected(word) for word in heard.referents(pronoun)
        )

    def _nearest_wording(self, slot: Slot, word: Word) -> Wording:
        """Alternatives stretch an element already, so only a close likeness to one counts."""
        own, *alternatives = slot.element.wordings
        alike = [
            wording
            for wording in alternatives
            if wording.head and self._meanings.are_synonyms(word, wording.head)
        ]
        return max([own, *alike], key=lambda wording: self._nearness(word, wording))

    def _fits(self, word: Word, wording: Wording, alignment: Alignment) -> bool:
        """Return whether a word stands in a complement's place, rightly or wrongly."""
        nearness = self._nearness(word, wording)
        if head := wording.head:
            # "Flying in the park" has no wrong kite in it, but none.
            has_same_form = bool(word.preposition) == bool(head.preposition)
            has_same_kind = word.kind == head.kind
            needed = all if nearness < RELATED else any
            if not needed((has_same_form, has_same_kind)):
                return False
        return not any(
            self._nearness(word, other.wording) > nearness + _CLEARLY_NEARER
            for other in alignment.complements
            if other.match == Match.MISSING
        )

    def _nearness(self, word: Word, wording: Wording) -> float:
        return self._meanings.similarity(word, wording.head) if wording.head else 0.0


def _may_be_misspoken(word: Word, element: ExpectedElement) -> bool:
    said = word.text.lower()
    return any(likeness(said, head.text.lower()) >= _SOUNDS_ALIKE for head in element.heads)


def _may_point(word: Word, element: ExpectedElement) -> bool:
    """Whether the word could only point to the element, and not rename it."""
    head = element.head
    if head is None or head.kind not in (Kind.NOUN, Kind.PRONOUN):
        return False
    if Kind.PRONOUN in (word.kind, head.kind):
        return word.kind in (Kind.NOUN, Kind.PRONOUN)
    if word.kind != Kind.NOUN or Being.PERSON not in word.beings & head.beings:
        return False
    # "The lady" for Dolores, or "Johnny" for the boy.
    is_description = word.is_general and not head.is_general
    is_given_name = word.is_name and head.is_general
    return word.is_plural == head.is_plural and (is_description or is_given_name)


def _heads_of_phrases(words: Iterable[Word]) -> list[Word]:
    words = list(words)
    return [
        word
        for word in words
        if not any(other.phrase[0] <= word.start < other.start for other in words)
    ]


def _verb_position(alignment: Alignment) -> int:
    """Return where the verb is, or else where the first complement is, or else -1."""
    verb = alignment.slot(Role.VERB)
    for words in (
        verb.words if verb else [],
        [word for word in alignment.stretch.words if word.is_verb],
        [word for slot in alignment.complements for word in slot.words],
    ):
        if words:
            return min(word.start for word in words)
    return -1


def _possible_subjects(slot: Slot, alignment: Alignment) -> list[Word]:
    nominals = [word for word in alignment.unused if word.is_nominal]
    position = _verb_position(alignment)
    before_verb = [word for word in nominals if word.start < position]
    agents = [word for word in nominals if word.is_agent]
    if any(word.start > position for word in agents):  # a passive
        candidates = _heads_of_phrases(agents)
    else:
        last_being = [word for word in before_verb if word.is_alive][-1:]
        candidates = _heads_of_phrases(
            word for word in before_verb if not word.preposition or word in last_being
        )
    candidates = candidates[-2:]

    # In "the fox he ran", the pronoun only repeats the noun.
    if [word.kind for word in candidates] == [Kind.NOUN, Kind.PRONOUN]:
        noun, pronoun = candidates
        if noun.beings & pronoun.beings:
            return [noun]
    # In "he rolled it down the hill", "it" is the barrel that rolled down the hill.
    if slot.element.head and not slot.element.head.is_alive:
        candidates += [word for word in nominals if word.kind == Kind.PRONOUN]
    return candidates


def _possible_verbs(slot: Slot, alignment: Alignment) -> list[Word]:
    unused = alignment.unused
    verbs = [word for word in unused if word.kind == Kind.VERB]
    subject = alignment.slot(Role.SUBJECT)
    subject_position = subject.words[0].start if subject and subject.words else -1
    rest = [word for word in unused if word.is_content and word.start > subject_position]
    head = slot.element.head
    if head and not head.is_verb:  # the element is a predicate, such as "was a nurse"
        return verbs + _heads_of_phrases(word for word in rest if not word.is_verb)
    if verbs:
        return verbs
    if alignment.stretch.has_verb:  # "was upset" for "cried"
        return [word for word in rest if word.kind == Kind.MODIFIER]
    # What stands between the subject and a complement may be a verb that was tagged as a noun.
    complement_position = _verb_position(alignment)
    return [word for word in rest if subject_position >= 0 and word.start < complement_position]


def _possible_complements(slot: Slot, alignment: Alignment) -> list[Word]:
    verb = alignment.slot(Role.VERB)
    position = verb.words[0].start if verb and verb.words else -1
    takes_verb = slot.element.head is not None and slot.element.head.is_verb
    return _heads_of_phrases(
        word
        for word in alignment.unused
        if (takes_verb or not word.is_verb)
        and word not in alignment.stretch.understood
        and (word.start > position or not word.is_agent)
    )


def _imply_copula(alignment: Alignment) -> None:
    """Grammar is not scored, and "lady angry" or "bird on roof" lack nothing else."""
    subject, verb = alignment.slot(Role.SUBJECT), alignment.slot(Role.VERB)
    if not (subject and subject.words and verb and verb.match == Match.MISSING):
        return
    is_copula = verb.element.head is not None and verb.element.head.kind == Kind.COPULA
    has_predicate = any(
        slot.words[0].preposition or (slot.wording.head and not slot.wording.head.is_nominal)
        for slot in alignment.complements
        if slot.words
    )
    if is_copula and has_predicate:
        verb.match, verb.nearness = Match.IMPLIED, _POINTED


def _check_negation(alignment: Alignment) -> None:
    """Mark the verb where the speaker denies what the concept states, or the reverse."""
    verb = alignment.slot(Role.VERB)
    if not (verb and verb.is_settled) or any(one.match == Match.PART for one in alignment.slots):
        return
    wordings = [slot.wording for slot in alignment.slots if slot.words]
    is_expected = any(word.is_negated for wording in wordings for word in wording.words)
    said = [word for slot in alignment.slots for word in slot.words]
    # "Never wanted to leave" denies through its first verb.
    position = _verb_position(alignment)
    said += [word for word in alignment.unused if word.is_light_verb and word.start < position]
    if is_expected != any(word.is_negated for word in said):
        verb.match = Match.WRONG


def _check_roles(alignment: Alignment) -> None:
    """Mark a subject and a complement that have changed places."""
    subject, verb = alignment.slot(Role.SUBJECT), alignment.slot(Role.VERB)
    if not (subject and verb and subject.match == verb.match == Match.SAME):
        return
    expected_subject, said_subject = subject.wording.head, subject.words[0]
    if not expected_subject or expected_subject.is_agent == said_subject.is_agent:
        return
    if verb.words[0].is_mutual:
        return
    for slot in alignment.complements:
        if slot.match == Match.SAME and slot.wording.head:
            said = slot.words[0]
            has_other_role = said.is_agent != slot.wording.head.is_agent
            # Nobody misunderstands "apple eat boy", as they would "the apple ate the boy".
            is_telegraphic = said.phrase[0] == said.start and not said.is_alive
            if has_other_role and said.is_agent != said_subject.is_agent and not is_telegraphic:
                subject.match = slot.match = Match.WRONG


def _check_complement_roles(alignment: Alignment) -> None:
    """Mark two complements that have changed places: "turned the coach into a pumpkin"."""
    verb = alignment.slot(Role.VERB)
    if not (verb and verb.match == Match.SAME and verb.has_own_wording):
        return  # another verb may order them otherwise, as "put" and "fill" do
    roles = {
        slot: (slot.wording.head.role, slot.words[0].role)
        for slot in alignment.complements
        if slot.match == Match.SAME and slot.wording.head
    }
    for first, second in combinations(roles, 2):
        if roles[first] == roles[second][::-1] != roles[second]:
            first.match = second.match = Match.WRONG
