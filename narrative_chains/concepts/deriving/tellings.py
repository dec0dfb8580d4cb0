"""What each speaker says, and which speakers say the same."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, permutations

import numpy as np

from extraction.pretrained.entailment import ENTAILMENT
from extraction.progress import progress
from narrative_chains.concepts.drafting.grounding import Grounding
from narrative_chains.concepts.drafting.salience import salient_concepts
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.retellings import Retelling
from narrative_chains.concepts.scoring.texts import (
    as_sentence,
    content_words,
    essential_elements,
    sentences,
)

# Cosines. Below the first, two statements are not worth asking about. Above the second, one that
# too few speakers say speaks for the other.
_RELATED, _NEARLY_THE_SAME = 0.45, 0.9
_ENTAILED = 0.8
_LONGEST_CONCEPT, _LONGEST_SUBJECT = 14, 6  # words


@dataclass(frozen=True, slots=True)
class Telling:
    """One statement of one speaker.

    Args:
        speaker: The place of the speaker's retelling among all.
        text: The statement, with names for its pronouns. Where a sentence gives no such statement,
            it is the sentence.
        elements: The statement's essential elements, the subject first.
        sentence: The sentence that it was taken from.
        position: How far into the retelling that stands, from 0 to 1.
    """

    speaker: int
    text: str
    elements: tuple[str, ...]
    sentence: str
    position: float

    @property
    def subject(self) -> frozenset[str]:
        """The words that name who acts. A pronoun has none."""
        return content_words(self.elements[0])

    def with_subject_of(self, other: "Telling") -> str:
        """Return the statement with the other's words for who acts."""
        return self.text.replace(self.elements[0], other.elements[0], 1)

    def swaps_roles_with(self, other: "Telling") -> bool:
        """Return whether one's subject is elsewhere in the other, as with "gave" and "got"."""
        return any(
            one.subject & content_words(" ".join(two.elements[1:])) - two.subject
            for one, two in ((self, other), (other, self))
        )


def tellings_of(
    retelling: Retelling, speaker: int, encoders: Encoders, quality: str, device: str | None
) -> list[Telling]:
    """Cut a retelling into statements, as a story is for a draft."""
    text = " ".join(as_sentence(utterance.text) for utterance in retelling.utterances)
    tellings = [
        Telling(speaker, one.text, one.elements, one.source.text, one.source.start / len(text))
        for one in salient_concepts(Grounding(text, encoders, quality, device), sys.maxsize)
        if one.source
    ]
    used = {telling.sentence for telling in tellings}
    return tellings + [
        Telling(speaker, one.text, essential_elements(one.text), one.text, one.start / len(text))
        for one in sentences(text)
        if one.text not in used
    ]


def shared_tellings(
    tellings: Sequence[Telling], fewest: int, encoders: Encoders
) -> list[list[Telling]]:
    """Find the statements that follow from what several speakers say.

    The statement that is most like the other speakers' is tried first, and those with a pronoun
    last. Each speaker is asked with their nearest statement, which serves one group only.

    Args:
        tellings: Everybody's statements.
        fewest: How many speakers a group needs.
        encoders: The models that compare statements.

    Returns:
        The groups. Each has a telling of each of its speakers, and the first follows from all.
    """
    vectors = encoders.small([telling.text for telling in tellings])
    cosines = vectors @ vectors.T
    speakers = np.array([telling.speaker for telling in tellings])
    places_by_speaker = [np.flatnonzero(speakers == speaker) for speaker in np.unique(speakers)]
    typicality = sum(cosines[:, places].max(axis=1) for places in places_by_speaker)
    is_free = np.ones(len(tellings), bool)
    is_ruled_out = np.array([not _can_be_concept(telling) for telling in tellings])
    has_pronoun = [not telling.subject for telling in tellings]
    groups: list[list[int]] = []
    for seed in progress(np.lexsort((-typicality, has_pronoun)), "Comparing", delay=2, leave=False):
        if not is_free[seed] or is_ruled_out[seed]:
            continue
        likeness = np.where(is_free & (speakers != speakers[seed]), cosines[seed], 0)
        nearest = (places[likeness[places].argmax()] for places in places_by_speaker)
        others = sorted((p for p in nearest if likeness[p] >= _RELATED), key=lambda p: -likeness[p])
        if len(others) + 1 < fewest:
            continue
        pairs = [(_premise(p, seed, tellings, cosines), tellings[seed].text) for p in others]
        members = [seed, *compress(others, follows(pairs, encoders))]
        if len(members) >= fewest:
            groups.append(members)
            is_free[members] = False
        else:
            is_ruled_out |= cosines[seed] >= _NEARLY_THE_SAME
    return [[tellings[p] for p in group] for group in _merged(groups, tellings, cosines, encoders)]


def follows(pairs: Sequence[tuple[str, str]], encoders: Encoders) -> list[bool]:
    """Return for each premise and claim whether the claim follows."""
    return list(np.exp(encoders.entailment(pairs)[:, ENTAILMENT]) >= _ENTAILED)


def _merged(
    groups: list[list[int]], tellings: Sequence[Telling], cosines: np.ndarray, encoders: Encoders
) -> list[list[int]]:
    """Join a group to one that follows from it, unless some speaker says both."""
    for detailed, general in permutations(groups, 2):
        speakers = [tellings[place].speaker for place in (*detailed, *general)]
        if not (detailed and general) or len(set(speakers)) < len(speakers):
            continue
        pair = _premise(detailed[0], general[0], tellings, cosines), tellings[general[0]].text
        if cosines[np.ix_(detailed, general)].max() >= _RELATED and follows([pair], encoders)[0]:
            general += detailed
            detailed.clear()
    return list(filter(None, groups))


def _can_be_concept(telling: Telling) -> bool:
    has_subject = len(telling.elements) > 1 and len(telling.elements[0].split()) <= _LONGEST_SUBJECT
    return has_subject and len(telling.text.split()) <= _LONGEST_CONCEPT


def _premise(place: int, seed: int, tellings: Sequence[Telling], cosines: np.ndarray) -> str:
    """Word a telling with the seed's name for its subject: one's "Jo" is another's "the girl".

    Two subjects are one character if most of what is said of the first is nearest to what the
    seed's speaker says of the second, and its speaker does not use both.
    """
    telling, claim = tellings[place], tellings[seed]
    renamed = telling.with_subject_of(claim)
    if len(telling.elements) < 2 or telling.swaps_roles_with(claim):
        return telling.text
    if not (telling.subject and claim.subject):
        return renamed
    own = [p for p, one in enumerate(tellings) if one.speaker == telling.speaker]
    theirs = [p for p, one in enumerate(tellings) if one.speaker == claim.speaker and one.subject]
    if claim.subject in (tellings[p].subject for p in own):
        return telling.text
    counterparts = Counter(
        tellings[theirs[cosines[p, theirs].argmax()]].subject
        for p in own
        if tellings[p].subject == telling.subject
    )
    return renamed if counterparts[claim.subject] == max(counterparts.values()) else telling.text
