"""Which events really happen in a story.

Rules first rule out what is denied, asked, wished, ordered, conditional or future, and verbs of
state. A logistic regression on features that all languages share then tells what happens from
habits and general truths; the accurate reader adds its encoder's state at the verb.
scripts/fit_realis.py fits it on LitBank's events.
"""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from extraction.languages import Clause
from extraction.languages.modality import Link, Tense, VerbUse
from extraction.parse import Parse
from extraction.speech.quotes import Quote
from extraction.weights import FOLDER, Floats

# The feature of a main clause that the narrator tells in the story's tense.
_TOLD = "told"
# What a person is told to do gets the benefit of the doubt, in log odds: LitBank leaves out many
# deeds such as "she made tea".
_DEED, _DEED_BONUS = "told of a person", 1.0
_NEAR = 100  # tokens; so close to a quote, the narration is likely to be a scene
_DEEPEST = 6  # how many governing clauses a doubt is passed down through
_CLAUSE_ENDS = frozenset('.!?;:"')
_SURROUNDINGS = (4, 20)  # how many clauses on either side show whether a passage is a scene

Features = dict[str, float]


def find_real(features: Sequence[Features | None], states: Floats | None = None) -> list[bool]:
    """Return for each clause whether it happens in the story.

    Args:
        features: The clauses' `realis_features`.
        states: [clauses, width] the encoder's state at each verb, where there is one.
    """
    model = _model("fast" if states is None else "accurate")
    weights = model["features"]
    state_scores = [0.0] * len(features) if states is None else (states @ model["states"]).tolist()

    def is_real(values: Features, state_score: float) -> bool:
        score = sum(weights.get(name, 0) * value for name, value in values.items())
        return score + state_score + _DEED_BONUS * (_DEED in values) > 0

    return [
        values is not None and is_real(values, state_score)
        for values, state_score in zip(features, state_scores, strict=True)
    ]


def realis_features(
    parse: Parse, clauses: Sequence[Clause], quotes: Sequence[Quote], persons: Container[int]
) -> list[Features | None]:
    """Describe each clause for the regression.

    Args:
        parse: The text.
        clauses: Its events.
        quotes: Its direct speech.
        persons: The head tokens of the mentions of persons.

    Returns:
        For each clause its features by name, or None if the rules rule it out.
    """
    reader = _Reader(parse, clauses, quotes, persons)
    features = [
        reader.features(clause) if reader.may_happen(clause) else None for clause in clauses
    ]
    # A past tense in a scene tells what happened once, and in a description what used to be.
    is_scenic = [
        reader.is_quoted(clause.verb) or (values is not None and _TOLD in values)
        for clause, values in zip(clauses, features, strict=True)
    ]
    others_before = list(accumulate((not scenic for scenic in is_scenic), initial=0))
    for position, values in enumerate(features):
        if values is not None:
            for reach in _SURROUNDINGS:
                first, end = max(position - reach, 0), min(position + reach + 1, len(clauses))
                others = others_before[end] - others_before[first] - (not is_scenic[position])
                values[f"description within {reach}"] = others / (2 * reach)
    return features


@cache
def _model(quality: str) -> dict[str, Any]:
    model: dict[str, Any] = json.loads(
        (FOLDER / f"realis_{quality}.json").read_text(encoding="utf-8")
    )
    return model


class _Reader:
    def __init__(
        self,
        parse: Parse,
        clauses: Sequence[Clause],
        quotes: Sequence[Quote],
        persons: Container[int],
    ) -> None:
        self._parse = parse
        self._persons = persons
        self._tag_verbs = {quote.verb for quote in quotes}
        self._modality = parse.language.modality
        self._clause_at = {clause.verb: clause for clause in clauses}
        self._uses = {verb: self._modality.use(parse, verb) for verb in self._clause_at}
        self._quote_at = {token: quote.start for quote in quotes for token in quote.tokens}
        self._quote_starts = [quote.start for quote in quotes]
        self._ends = [token for token, word in enumerate(parse.words) if word in _CLAUSE_ENDS]
        narrated = Counter(
            use.tense for verb, use in self._uses.items() if verb not in self._quote_at
        )
        self._is_told_in_present = narrated[Tense.PRESENT] >= narrated[Tense.PAST]

    def is_quoted(self, verb: int) -> bool:
        return verb in self._quote_at

    def may_happen(self, clause: Clause) -> bool:
        is_adjective = self._parse.language.is_adjective(self._parse, clause.verb)
        is_state = is_adjective or clause.lemma in self._modality.state_verbs
        return not is_state and self._is_asserted(clause.verb)

    def _is_asserted(self, verb: int, depth: int = _DEEPEST) -> bool:
        use = self._use(verb)
        clause = self._clause_at.get(verb)
        if verb in self._tag_verbs and use.tense is Tense.PAST:
            return clause is None or not clause.negated
        if use.is_supposed or (clause is not None and clause.negated):
            return False
        governor = self._governor(verb)
        if governor is None or not depth:
            return use.tense is not Tense.INFINITIVE and not self._is_asked(verb)
        lemma = self._lemma(governor)
        if use.tense is Tense.INFINITIVE:
            is_implied = use.link is Link.COMPLEMENT and lemma in self._modality.implying_verbs
            return is_implied and self._is_asserted(governor, depth - 1)
        if use.link is Link.COMPLEMENT:
            if lemma in self._modality.doubting_verbs or self._is_asked(verb):
                return False
        elif use.link is Link.RELATIVE:
            return True
        # "He did not know that she had left" asserts the leaving, "come when you hear me" nothing.
        if use.tense in (Tense.PAST, Tense.PERFECT) or not self._is_verb(governor):
            return True
        return self._is_asserted(governor, depth - 1)

    def features(self, clause: Clause) -> Features:
        parse, language = self._parse, self._parse.language
        states = self._modality.state_verbs
        verb, use = clause.verb, self._uses[clause.verb]
        governor = self._governor(verb)
        link = Link.MAIN if governor is None else use.link
        finite = verb  # the verb that gives an infinitive or a participle its time
        is_dependent = use.tense in (Tense.INFINITIVE, Tense.PARTICIPLE)
        if is_dependent and governor is not None and self._is_verb(governor):
            finite = governor
        place = "quote" if self.is_quoted(verb) else "narration"
        is_habit = use.is_habit or self._use(finite).is_habit
        is_told = place == "narration" and link is Link.MAIN and self._time(verb) == Tense.PAST.name
        person_acts = any(token in self._persons for token in clause.subjects)
        flags = {
            "bias": True,
            f"{place} {self._time(finite)}": True,
            f"{link.name} {self._time(verb)}": True,
            f"{parse.lang} verb {clause.lemma}": True,
            _TOLD: is_told,
            _DEED: is_told and person_acts,
            "near a quote": self._is_near_quote(verb),
            "under a state": finite != verb and self._lemma(finite) in states,
            "habit": is_habit,
            "speech": clause.lemma in language.speech.verbs,
            "tag": verb in self._tag_verbs,
            "person acts": person_acts,
            "dative": clause.iobject is not None and clause.preposition is None,
            "pronoun object": any(language.is_pronoun(parse, token) for token in clause.objects),
        }
        return {name: 1.0 for name, holds in flags.items() if holds}

    def _use(self, verb: int) -> VerbUse:
        if verb not in self._uses:
            self._uses[verb] = self._modality.use(self._parse, verb)
        return self._uses[verb]

    def _governor(self, verb: int) -> int | None:
        """A quote is a text of its own, though parsers hang it on its tag, and the reverse."""
        governor = self._use(verb).governor
        if governor is None or self._quote_at.get(governor) != self._quote_at.get(verb):
            return None
        first, last = sorted((verb, governor))
        following = bisect_left(self._quote_starts, first + 1)
        has_quote_between = following < bisect_left(self._quote_starts, last)
        return None if has_quote_between else governor

    def _time(self, verb: int) -> str:
        """In a story that is told in the present, the present does what else the past does."""
        tense = self._use(verb).tense
        if tense is Tense.PRESENT and self._is_told_in_present and verb not in self._quote_at:
            return Tense.PAST.name
        return tense.name

    def _lemma(self, verb: int) -> str:
        clause = self._clause_at.get(verb)
        return clause.lemma if clause else self._parse.lemmas[verb].lower()

    def _is_verb(self, token: int) -> bool:
        return self._parse.language.is_verb(self._parse, token)

    def _is_near_quote(self, verb: int) -> bool:
        starts = self._quote_starts
        return bisect_left(starts, verb - _NEAR) < bisect_left(starts, verb + _NEAR)

    def _is_asked(self, verb: int) -> bool:
        place = bisect_left(self._ends, verb)
        return place < len(self._ends) and self._parse.words[self._ends[place]] == "?"
