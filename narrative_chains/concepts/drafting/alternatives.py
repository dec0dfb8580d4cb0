"""Offer other wordings for a draft's elements: a character's other names, and everyday synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from extraction.analysis import Analysis
from extraction.pretrained import Entailment
from extraction.pretrained.entailment import ENTAILMENT
from narrative_chains.concepts.checklists.checklist import Concept
from narrative_chains.concepts.english.drafting.words import synonyms
from narrative_chains.concepts.scoring.texts import as_sentence

_FITS = 0.9  # the chance that a statement with a synonym follows from the concept
_LONGEST_REWORDED = 5  # words. A longer element would be repeated for the sake of one of them.
_SURE_LINK = 0.7  # the extractor's confidence that a noun means a character
_ARTICLE = r"(?:(?:the|an?|his|her|their) )?"


def with_alternatives(
    concepts: Sequence[Concept], story: Analysis, entailment: Entailment
) -> list[Concept]:
    """Return the concepts with alternatives for their elements, which a clinician may prune."""
    namesakes = _namesakes(story)
    return [
        replace(
            concept,
            alternatives=tuple(
                _by_other_names(element, namesakes)
                or _by_synonyms(concept.elements, place, entailment)
                for place, element in enumerate(concept.elements)
            ),
        )
        for concept in concepts
    ]


def _namesakes(story: Analysis) -> dict[str, list[str]]:
    """Return for a word that means one named character all that the story calls them.

    Two nouns alone are left out: "the king" and "the prince" are too often one by mistake.
    """
    parse = story.parse
    called: dict[int, dict[str, str]] = defaultdict(dict)
    bearers: dict[str, set[int]] = defaultdict(set)
    named = {story.entity_of[head] for head, one in parse.candidate_at.items() if one.name}
    for head, one in parse.candidate_at.items():
        entity = story.entity_of[head]
        if one.is_plural or entity not in story.persons or not (one.name or one.being):
            continue
        word = one.names[0] if one.name else one.key
        bearers[word].add(entity)
        is_sure = story.entities.span_at[head].confidence >= _SURE_LINK
        if is_sure and entity in named and head not in parse.turn_at:
            wording = parse.wording(one.name.tokens) if one.name else f"the {word}"
            called[entity].setdefault(word, wording)
    return {
        word: [wording for other, wording in wordings.items() if len(bearers[other]) == 1]
        for wordings in called.values()
        for word in wordings
        if len(bearers[word]) == 1
    }


def _by_other_names(element: str, namesakes: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
    """Reword an element such as "Rosa" or "to her brother"."""
    match = re.fullmatch(rf"(?i:((?:to|for|with|at|from) )?{_ARTICLE})(\w+)", element)
    if match is None:
        return ()
    preposition, word = match[1] or "", match[2].lower()
    others = (one for one in namesakes.get(word, ()) if word not in one.lower().split())
    return tuple(preposition + one for one in others)


def _by_synonyms(elements: Sequence[str], place: int, entailment: Entailment) -> tuple[str, ...]:
    """Reword one element. The model rules out another sense, as "phoned" is for "called her Jo"."""

    def statement(wording: str) -> str:
        return as_sentence(" ".join([*elements[:place], wording, *elements[place + 1 :]]))

    wordings = list(_rewordings(elements[place]))
    pairs = [(statement(elements[place]), statement(wording)) for wording in wordings]
    return tuple(compress(wordings, np.exp(entailment(pairs)[:, ENTAILMENT]) >= _FITS))


def _rewordings(element: str) -> Iterator[str]:
    """Yield an element with each synonym of its last word."""
    *before, last = element.split()
    if len(before) < _LONGEST_REWORDED:
        for other in synonyms(last):
            if before[-1:] in (["a"], ["an"]):
                before[-1] = "an" if other[0] in "aeiou" else "a"
            yield " ".join([*before, other])
