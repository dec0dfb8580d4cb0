"""Does a list of statements support a claim? One judge runs locally, the other asks an LLM."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Protocol

import numpy as np

from extraction.errors import InputError
from extraction.pretrained.entailment import CONTRADICTION, ENTAILMENT, NEUTRAL
from narrative_chains.concepts.checklists.checklist import count_words
from narrative_chains.concepts.drafting.asking import Asker, Question
from narrative_chains.concepts.drafting.language_models import BadReply
from narrative_chains.concepts.drafting.prompts import instruction
from narrative_chains.concepts.scoring.distortions import Distortions
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.texts import as_sentence, content_words

CALIBRATION = Path(__file__).with_name("judge.json")
# The entailment model reads the nearest statements together, up to these limits.
_MOST_STATEMENTS = 12
_ENOUGH_WORDS = 100
_STATEMENTS_TO_CONSIDER = 20
# However many of its words are there, a claim is refused beyond this probability.
_MOST_CONTRADICTION = 0.5
# Where all statements have this much more of a claim's words than any one has, the words are
# scattered. They support the claim only if it surely follows.
_SCATTERED = 0.3
_SURELY_ENTAILED = 0.9


@dataclass(frozen=True, slots=True)
class Case:
    """A list of statements, and the claims to look for in it."""

    statements: Sequence[str]
    claims: Sequence[str]


class Judge(Protocol):
    """Decides whether lists of statements support claims."""

    @property
    def name(self) -> str:
        """What to call the judge in a report."""

    def supported(self, cases: Sequence[Case]) -> list[list[bool]]:
        """Return a verdict for each claim of each case."""


@dataclass(frozen=True, slots=True)
class _Lead:
    """The statements that may support a claim. See `Finding`."""

    nearest: tuple[int, ...]
    cosine: float
    word_overlap: float
    best_overlap: float

    def with_scores(self, scores: np.ndarray) -> "Finding":
        return Finding(self.nearest, self.cosine, self.word_overlap, self.best_overlap, scores)


@dataclass(frozen=True, slots=True)
class Finding:
    """What the local judge saw for one claim.

    Attributes:
        nearest: The places of the statements that it read, the nearest first.
        cosine: The highest cosine of one of them with the claim.
        word_overlap: How well the whole list has the claim's words, from 0 to 1.
        best_overlap: The same for the one statement that has most of them.
        log_probabilities: The entailment model's, for those statements and the claim.
    """

    nearest: tuple[int, ...]
    cosine: float
    word_overlap: float
    best_overlap: float
    log_probabilities: np.ndarray

    @property
    def entailment(self) -> float:
        """The probability that the claim follows from the statements."""
        return float(np.exp(self.log_probabilities[ENTAILMENT]))

    @property
    def contradiction(self) -> float:
        """The probability that they contradict it."""
        return float(np.exp(self.log_probabilities[CONTRADICTION]))

    @property
    def is_refuted(self) -> bool:
        """Whether the entailment model rules the claim out, whatever the other features say."""
        is_scattered = self.word_overlap - self.best_overlap > _SCATTERED
        is_unproven = is_scattered and self.entailment < _SURELY_ENTAILED
        return is_unproven or self.contradiction > _MOST_CONTRADICTION

    @property
    def features(self) -> list[float]:
        """What the judge's weights apply to."""
        logs = self.log_probabilities
        entailed = logs[ENTAILMENT] - logs[NEUTRAL]
        return [entailed, logs[CONTRADICTION], self.word_overlap]


class LocalJudge:
    """A logistic regression over entailment, contradiction and the overlap of words.

    Shared words alone never support a claim. A statement that has them in other roles or in no
    order is not read (see distortions.py), and the entailment model can overrule the rest.

    Args:
        encoders: The models, with their cache.
        thorough: Ask the entailment model even about a claim that nothing comes near. By default
            such a claim is refused at once, to save time.
    """

    name = "local entailment judge"

    def __init__(self, encoders: Encoders, thorough: bool = False) -> None:
        self.encoders = encoders
        self.thorough = thorough
        self.calibration = json.loads(CALIBRATION.read_text(encoding="utf-8"))

    def supported(self, cases: Sequence[Case]) -> list[list[bool]]:
        """Return a verdict for each claim of each case."""
        return [[self.probability(one) >= 0.5 for one in case] for case in self.examine(cases)]

    def probability(self, finding: Finding | None) -> float:
        """Return how likely it is that a claim with this finding is supported."""
        if finding is None or finding.is_refuted:
            return 0.0
        odds = np.dot(self.calibration["weights"], finding.features) + self.calibration["bias"]
        return float(1 / (1 + np.exp(-odds)))

    def examine(self, cases: Sequence[Case]) -> list[list[Finding | None]]:
        """Return a finding for each claim of each case, or None where nothing comes near it."""
        texts = [text for case in cases for text in (*case.statements, *case.claims)]
        self.encoders.sentences(texts)  # in full batches; the calls below read the cache
        self.encoders.small(sorted({word for text in texts for word in content_words(text)}))
        distortions = Distortions(texts)
        leads = [self._leads(case, distortions) for case in cases]
        pairs = [
            (" ".join(as_sentence(case.statements[place]) for place in sorted(lead.nearest)), claim)
            for case, case_leads in zip(cases, leads, strict=True)
            for claim, lead in zip(case.claims, case_leads, strict=True)
            if lead
        ]
        scores = iter(self.encoders.entailment(pairs))
        return [
            [lead.with_scores(next(scores)) if lead else None for lead in case_leads]
            for case_leads in leads
        ]

    def _leads(self, case: Case, distortions: Distortions) -> list[_Lead | None]:
        statements = list(dict.fromkeys(case.statements))
        if not statements or not case.claims:
            return [None] * len(case.claims)
        embed = self.encoders.sentences
        cosines = embed(case.claims) @ embed(statements).T  # [claims, statements]
        leads = []
        for claim, row in zip(case.claims, cosines, strict=True):
            faithful = {
                statements[place]: float(row[place])
                for place in np.argsort(-row, kind="stable")
                if not distortions.distorts(statements[place], claim)
            }
            leads.append(self._lead(claim, faithful, case) if faithful else None)
        return leads

    def _lead(self, claim: str, cosines: dict[str, float], case: Case) -> _Lead | None:
        """`cosines` has the statements that may be read, the nearest first."""
        wanted = content_words(claim)
        matches = {
            text: self.encoders.word_matches(wanted, content_words(text))
            for text in islice(cosines, _STATEMENTS_TO_CONSIDER)
        }
        chosen = _choose_statements(cosines, matches)
        cosine = max(cosines[text] for text in chosen)
        places = tuple(map(case.statements.index, chosen))
        if not wanted:  # such as "He did it", which has just its cosine to go by
            return _Lead(places, cosine, cosine, cosine)

        overlap_of_chosen = np.max([matches[text] for text in chosen], axis=0).mean()
        if not self.thorough and cosine + overlap_of_chosen < self.calibration["floor"]:
            return None
        said = frozenset().union(*map(content_words, cosines))
        overlap = float(self.encoders.word_matches(wanted, said).mean())
        return _Lead(places, cosine, overlap, max(float(row.mean()) for row in matches.values()))


def _choose_statements(cosines: dict[str, float], matches: dict[str, np.ndarray]) -> list[str]:
    """Take statements one by one: each time the nearest, counting the words that it adds."""
    chosen: list[str] = []
    covered = np.zeros(1)
    while len(chosen) < min(len(matches), _MOST_STATEMENTS) and count_words(chosen) < _ENOUGH_WORDS:
        merits = {
            text: cosines[text] + np.maximum(covered, row).mean()
            for text, row in matches.items()
            if text not in chosen
        }
        chosen.append(max(merits, key=merits.__getitem__))
        covered = np.maximum(covered, matches[chosen[-1]])
    return chosen


@dataclass
class LanguageModelJudge:
    """The paper's judge, given a few claims and a page of statements at a time.

    A claim is supported if any page supports it. Pages overlap, so that two neighbouring
    statements are always read together.

    Args:
        asker: Puts the questions to the model, and keeps its replies.
        claims_at_once: How many claims a prompt holds.
        statements_at_once: How many statements a page holds.
    """

    asker: Asker
    claims_at_once: int = 10
    statements_at_once: int = 60

    @property
    def name(self) -> str:
        """The model's name."""
        return self.asker.model.name

    def supported(self, cases: Sequence[Case]) -> list[list[bool]]:
        """Return a verdict for each claim of each case."""
        questions, places = [], []
        for number, case in enumerate(cases):
            for page in self._pages(list(dict.fromkeys(case.statements))):
                for start in range(0, len(case.claims), self.claims_at_once):
                    claims = case.claims[start : start + self.claims_at_once]
                    prompt = instruction(
                        "judge",
                        statements="\n".join(page),
                        claims="\n".join(f"{n}. {claim}" for n, claim in enumerate(claims, 1)),
                    )
                    questions.append(Question(prompt, partial(read_verdicts, count=len(claims))))
                    places.append((number, start))
        verdicts = [[False] * len(case.claims) for case in cases]
        answers = self.asker.ask(questions, "Judging")
        for (number, start), answer in zip(places, answers, strict=True):
            if isinstance(answer, BadReply):
                raise InputError(
                    f"{self.name} could not judge: {answer}. Verdicts so far are kept. "
                    "Run again, or choose a stronger model."
                )
            for place, verdict in enumerate(answer, start):
                verdicts[number][place] |= verdict
        return verdicts

    def _pages(self, statements: list[str]) -> list[list[str]]:
        size = self.statements_at_once
        overlap = size // 10
        starts = range(0, max(len(statements) - overlap, 1), size - overlap)
        return [statements[start : start + size] for start in starts] if statements else []


def read_verdicts(reply: str, count: int) -> list[bool]:
    """Read the verdicts from JSON objects, in a list or not, with or without text around them."""
    meanings = {"true": True, "yes": True, "false": False, "no": False}
    verdicts = []
    for opening in re.finditer(r"\{", reply):
        try:
            entry, _ = json.JSONDecoder().raw_decode(reply, opening.start())
            verdicts.append((int(entry["claim"]), meanings[str(entry["supported"]).lower()]))
        except (ValueError, KeyError, TypeError):
            continue
    if sorted(number for number, _ in verdicts) != list(range(1, count + 1)):
        raise BadReply(f"the reply did not hold one verdict for each of {count} claims")
    return [verdict for _, verdict in sorted(verdicts)]
