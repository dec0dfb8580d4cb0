"""Build a checklist as clinicians do: keep what a third of healthy speakers say."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from math import ceil
from pathlib import PureWindowsPath
from statistics import median

from extraction.coref.builtin import QUALITIES
from extraction.errors import InputError
from extraction.pretrained import revisions
from extraction.progress import progress
from extraction.provenance import provenance
from narrative_chains.concepts.checklists.checklist import Checklist, Concept, Saying
from narrative_chains.concepts.checklists.files import MOST_CONCEPTS
from narrative_chains.concepts.deriving.tellings import (
    Telling,
    follows,
    shared_tellings,
    tellings_of,
)
from narrative_chains.concepts.scoring.codes import score
from narrative_chains.concepts.scoring.discourse import core_lexicon, with_lexicon, words_of
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.results import ConceptScore, RetellingScore
from narrative_chains.concepts.scoring.retellings import Retelling
from narrative_chains.concepts.scoring.texts import content_words

log = logging.getLogger(__name__)

FEWEST_SPEAKERS = 3
MOST_WORDS = 60_000  # of all retellings, whose statements are compared each with each
_ENOUGH_SPEAKERS = 20
_MOST_ALTERNATIVES = 6  # of an element


@dataclass(frozen=True)
class Derivation:
    """A derived checklist, with what it takes to score its own speakers.

    Args:
        checklist: The concepts, each with its share as `support`, and the core `lexicon`.
        retellings: The speakers' retellings.
        groups: For each concept, the statements that tell it.
        encoders: The models that compared them.
    """

    checklist: Checklist
    retellings: Sequence[Retelling]
    groups: Sequence[Sequence[Telling]] = field(repr=False)
    encoders: Encoders = field(repr=False)

    def checklist_without(self, speaker: int) -> Checklist:
        """Return the same concepts with no wording or core word of one speaker's.

        Args:
            speaker: The place of that speaker's retelling.
        """
        others = [one for place, one in enumerate(self.retellings) if place != speaker]
        groups = ([one for one in group if one.speaker != speaker] for group in self.groups)
        concepts = tuple(_concept(group, self.encoders) for group in groups)
        return Checklist(concepts, lexicon=core_lexicon(others))

    def left_out_scores(self) -> list[RetellingScore]:
        """Score each speaker on `checklist_without` them. The summary of these is the norms."""
        scores = []
        for speaker, retelling in enumerate(progress(self.retellings, "Norms", leave=False)):
            checklist = self.checklist_without(speaker)
            scores += score(checklist, with_lexicon([retelling], checklist.lexicon), self.encoders)
        return scores


def derive(
    retellings: Sequence[Retelling],
    share: float = 1 / 3,
    *,
    quality: str = "accurate",
    device: str | None = None,
) -> Derivation:
    """Derive a checklist from what healthy speakers say when they retell one story.

    Args:
        retellings: One retelling of each speaker.
        share: The share of the speakers who must say a concept. Two must in any case.
        quality: How the extractor works out who is who, "fast" or "accurate".
        device: Where the pretrained models run. None takes the best there is.

    Returns:
        The `checklist`, in the order in which most speakers tell it. `left_out_scores()` gives the
        same speakers' scores.

    Raises:
        InputError: If there are too few retellings, or they have nothing in common.
    """
    _check(retellings, share, quality)
    encoders = Encoders(device=device)  # which leave nothing of the retellings on disk
    tellings = [
        telling
        for speaker, retelling in enumerate(progress(retellings, "Reading", delay=2, leave=False))
        for telling in tellings_of(retelling, speaker, encoders, quality, device)
    ]
    fewest = max(ceil(round(share * len(retellings), 6)), 2)
    # The scorer finds further speakers, so a candidate needs only half as many.
    candidates = shared_tellings(tellings, max(fewest // 2, 2), encoders)[:MOST_CONCEPTS]
    candidates.sort(key=lambda group: median(telling.position for telling in group))
    drafts = tuple(_concept(group, encoders) for group in candidates)
    scores = score(Checklist(drafts), retellings, encoders) if drafts else []
    names = _short_names(retellings)
    groups, concepts = [], []
    for place, (group, draft) in enumerate(zip(candidates, drafts, strict=True)):
        if (
            len(sources := _sources(group, [one.concepts[place] for one in scores], names))
            >= fewest
        ):
            groups.append(group)
            concepts.append(
                replace(draft, support=round(len(sources) / len(names), 3), sources=sources)
            )
    if not concepts:
        raise InputError(
            f"no statement is made by {fewest} of the {len(retellings)} speakers. Lower --share, "
            "or check that they all retell the same story."
        )
    checklist = Checklist(
        tuple(concepts),
        generator=f"derived from {len(retellings)} speakers",
        settings={"share": round(share, 3), "speakers": len(retellings), "quality": quality},
        warnings=_warnings(names, concepts),
        provenance=provenance(revisions(encoders.small.name, encoders.entailment.name)),
        lexicon=core_lexicon(retellings),
    )
    for warning in checklist.warnings:
        log.warning("warning: %s", warning)
    return Derivation(checklist, retellings, groups, encoders)


def _check(retellings: Sequence[Retelling], share: float, quality: str) -> None:
    if not 0 < share <= 1:
        raise InputError(f"--share is {share:g}. Give it between 0 and 1, as 0.33 for a third.")
    if quality not in QUALITIES:
        raise InputError(f'unknown --quality "{quality}". Choose fast or accurate.')
    if len(retellings) < FEWEST_SPEAKERS:
        raise InputError(f"a checklist is derived from at least {FEWEST_SPEAKERS} retellings.")
    name_of_words: dict[tuple[str, ...], str] = {}
    for retelling in retellings:
        if not (words := tuple(words_of(retelling))):
            raise InputError(f"{retelling.name} has no words. Leave it out.")
        if words in name_of_words:
            raise InputError(f"{retelling.name} is a copy of {name_of_words[words]}. Keep one.")
        name_of_words[words] = retelling.name
    if sum(map(len, name_of_words)) > MOST_WORDS:
        raise InputError(f"the retellings have over {MOST_WORDS:,} words in all. Give fewer.")


def _short_names(retellings: Sequence[Retelling]) -> list[str]:
    """A checklist is passed on, so it names no more of a path than it must."""
    names = [PureWindowsPath(retelling.name).name for retelling in retellings]
    return names if len(set(names)) == len(names) else [one.name for one in retellings]


def _sources(
    group: Sequence[Telling], scores: Sequence[ConceptScore], names: list[str]
) -> tuple[Saying, ...]:
    """A speaker says a concept if it follows from a statement of theirs, or the scorer gives AC."""
    said = {speaker: one.evidence for speaker, one in enumerate(scores) if one.code == "AC"}
    said |= {telling.speaker: telling.sentence for telling in group}
    return tuple(Saying(names[speaker], said[speaker] or "") for speaker in sorted(said))


def _warnings(names: list[str], concepts: Sequence[Concept]) -> tuple[str, ...]:
    heard = {source.retelling for concept in concepts for source in concept.sources}
    warnings = [
        f"{name} has none of the concepts. Check that it retells this story."
        for name in names
        if name not in heard
    ]
    if len(names) < _ENOUGH_SPEAKERS:
        warnings.append(f"with {len(names)} speakers, the shares and norms are rough.")
    return tuple(warnings)


def _concept(group: Sequence[Telling], encoders: Encoders) -> Concept:
    """Word a concept as its first statement does, with the others' wordings as alternatives."""
    first, *others = group
    parallel = [
        other
        for other in others
        if len(other.elements) == len(first.elements) and not first.swaps_roles_with(other)
    ]
    # One that says more than the concept is no other wording of it, but names the same subject.
    pairs = [(first.text, other.with_subject_of(first)) for other in parallel]
    alike = list(compress(parallel, follows(pairs, encoders)))
    wordings = [
        Counter(one.elements[place] for one in (alike if place else parallel))
        for place in range(len(first.elements))
    ]
    alternatives = [_alternatives(first, *entry, encoders) for entry in enumerate(wordings)]
    return Concept(first.text, elements=first.elements, alternatives=tuple(alternatives))


def _alternatives(
    first: Telling, place: int, counts: Counter[str], encoders: Encoders
) -> tuple[str, ...]:
    """Keep the commonest wordings that can take an element's place. A pronoun could be anybody."""
    known = (frozenset[str](), content_words(first.elements[place]))
    wordings = [text for text, _ in counts.most_common() if content_words(text) not in known]
    wordings = wordings[:_MOST_ALTERNATIVES]
    if not place:  # that two subjects are one character is settled
        return tuple(wordings)
    claim, before, after = first.elements, first.elements[:place], first.elements[place + 1 :]
    pairs = [(" ".join([*before, text, *after]), " ".join(claim)) for text in wordings]
    return tuple(compress(wordings, follows(pairs, encoders)))
