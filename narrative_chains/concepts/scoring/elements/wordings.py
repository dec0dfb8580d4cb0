"""Find an element's accepted wordings among the words of a stretch of speech."""

from itertools import pairwise

from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.scoring.elements.expected import Role, Wording
from narrative_chains.concepts.scoring.elements.meanings import is_same_word
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot

# However long a wording is, who says its head has said this much of it.
_SHARE_OF_THE_HEAD = 0.5


def match_wording(slot: Slot, alignment: Alignment) -> None:
    """Fill a slot with the words of the accepted wording that was said most fully, if any was."""
    free = free_words(slot, alignment)
    for wording in slot.element.wordings:
        option = _as_wording(slot, wording, free, alignment)
        if option and (option.nearness, len(option.words)) > (slot.nearness, len(slot.words)):
            slot.take(option)


def free_words(slot: Slot, alignment: Alignment) -> list[Word]:
    """Return the words that no slot has taken, those that suit this slot's role first."""
    taken = {word for other in alignment.slots for word in other.words}
    words = alignment.stretch.words
    # The "is" of "is looking" says nothing by itself, unless "looking" tells another element.
    auxiliaries = {
        word
        for word, following in pairwise(words)
        if word.kind == Kind.COPULA and following.kind == Kind.VERB and following not in taken
    }
    free = [word for word in words if word not in taken | auxiliaries]
    return sorted(free, key=lambda word: word.is_agent != (slot.role == Role.SUBJECT))


def _as_wording(
    slot: Slot, wording: Wording, free: list[Word], alignment: Alignment
) -> Slot | None:
    """Return the slot as it would be with this wording, or None if too little of it was said."""
    head = wording.head
    if head is None or head.kind == Kind.PRONOUN:
        return None
    if head.kind == Kind.PARTICLE:
        particle = _lone_particle(head, alignment)
        return Slot(slot.element, wording, Match.SAME, [particle], 1.0) if particle else None

    said = {}  # by the wording's word, the speaker's
    for wanted in wording.content:
        same = [word for word in free if is_same_word(wanted, word)]
        same = [word for word in same if wanted != head or not word.is_possessor]
        if same:
            said[wanted] = same[0]
    match = _degree_of_match(wording, head, said, free)
    if match is None:
        return None
    words = sorted(set(said.values()), key=lambda word: (word != said.get(head), word.start))

    # "Put away" is not "put".
    if wording.particle and head.is_light_verb:
        nearby = (*alignment.stretch.particles, *free)
        particles = [word for word in nearby if is_same_word(wording.particle, word)]
        if not particles:
            return None
        words.append(particles[0])
    share = max(len(said) / len(wording.content), _SHARE_OF_THE_HEAD if head in said else 0)
    return Slot(slot.element, wording, match, words, 1.0 if match == Match.SAME else share)


def _lone_particle(wanted: Word, alignment: Alignment) -> Word | None:
    """Find the "in" of "she fell in", but not that of "she fell in the snow"."""
    prepositions = {word.preposition for word in alignment.stretch.words}
    for particle in alignment.stretch.particles:
        if is_same_word(wanted, particle) and particle.text.lower() not in prepositions:
            return particle
    return None


def _degree_of_match(
    wording: Wording, head: Word, said: dict[Word, Word], free: list[Word]
) -> Match | None:
    # "Dolores" is Dolores Vega, and "the fairy" is the fairy godmother.
    titles = [word for word in wording.content if word.is_in_phrase_of(head) and word.is_alive]
    called = [said[word] for word in titles if word in said]
    if called and head.is_alive:
        said = dict.fromkeys(titles, called[0]) | said

    if head not in said:
        is_telling = any(not word.is_general and word.kind != Kind.MODIFIER for word in said)
        return Match.PART if is_telling else None

    lacking = [word for word in wording.content if word not in said]
    describing = [
        word
        for word in lacking
        if word.is_in_phrase_of(head) or (word.kind == Kind.MODIFIER and word.start < head.start)
    ]
    needed = [
        word for word in lacking if word.is_number or not (word in describing or word.is_light_verb)
    ]
    # "A red scarf" for "a blue scarf" may be wrong, while "a scarf" is enough.
    is_described_otherwise = describing and any(
        word.is_in_phrase_of(said[head]) and word not in said.values()
        for word in free
        if word.is_content and not word.is_possessor
    )
    return Match.PART if needed or is_described_otherwise else Match.SAME
