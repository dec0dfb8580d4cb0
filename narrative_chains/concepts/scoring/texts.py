"""The words and sentences of a text, in the language that main concepts are available for."""

import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, groupby

import simplemma

from extraction.documents.foreign import other_language
from extraction.errors import InputError
from extraction.languages import get_language, known_languages
from extraction.parse import Parse
from extraction.parsing.parser import Parser
from narrative_chains.concepts.checklists.checklist import Passage
from narrative_chains.concepts.english import LANG, elements
from narrative_chains.concepts.english.spoken_clauses import SpokenClauses
from narrative_chains.concepts.english.terms import SpokenClause


def require_language(lang: str) -> None:
    """Raise an InputError unless main concepts are available for the language with this code."""
    if lang != LANG:
        raise InputError(_refusal(f"{get_language(lang).name} ({lang})"))


def refuse_other_language(text: str, name: str) -> None:
    """Raise an InputError, which calls the text by `name`, if it is in another language of ours.

    Any further language deserves only a warning, since jargon in aphasia can pass for one.
    """
    language = other_language(text, LANG)
    if language and language in {known.name for known in known_languages()}:
        raise InputError(f"{name} is in {language}, and {_refusal(language)}")


def _refusal(language: str) -> str:
    available = get_language(LANG)
    return (
        f"main concepts are not available for {language}: the judge's models and thresholds are "
        f"for {available.name} ({available.code}) only."
    )


def as_sentence(text: str) -> str:
    """Return the text on one line, with a full stop unless it has an ending already."""
    text = " ".join(text.split())
    return text if text.endswith(tuple('.!?"”')) else f"{text}."


@lru_cache(maxsize=50_000)
def content_words(text: str) -> frozenset[str]:
    """Return the lemmas of the text's words, without the commonest ones."""
    from spacy.lang.en.stop_words import STOP_WORDS

    return frozenset(
        simplemma.lemmatize(word, lang=LANG).lower()
        for word in re.findall(r"\w+", text.lower())
        if len(word) > 1 and word not in STOP_WORDS
    )


@cache
def _parser() -> Parser:
    return Parser(LANG)


@lru_cache(maxsize=2048)
def parse_text(text: str) -> Parse:
    """Parse a text. Callers share the result."""
    return _parser().parse(text)


def sentences(text: str, parse: Parse | None = None) -> list[Passage]:
    """Return a passage for each sentence of the text. Give `parse` if it is parsed already."""
    parse = parse or parse_text(text)
    passages = []
    for _, group in groupby(range(len(parse)), key=parse.sentences.__getitem__):
        tokens = list(group)
        start, end = parse.starts[tokens[0]], parse.ends[tokens[-1]]
        passages.append(Passage(text[start:end], start, end))
    return passages


def essential_elements(statement: str) -> tuple[str, ...]:
    """Return a statement's subject, its verb, and what completes the verb, in order."""
    sentence = as_sentence(statement)
    return elements.essential_elements(parse_text(sentence), sentence)


@dataclass(frozen=True)
class Lines:
    """Short texts that were parsed in one go. Offsets count the characters of `text`.

    Attributes:
        text: All of them, each as a sentence in a paragraph of its own.
        starts: Where each of them starts.
        clauses: The clauses of each.
    """

    text: str
    starts: list[int]
    clauses: list[list[SpokenClause]]

    @classmethod
    def read(cls, lines: Sequence[str], verbs: Collection[str] = ()) -> "Lines":
        """Parse short texts. `verbs` are the lemmas that are expected as verbs in them."""
        paragraphs = [f"{as_sentence(line)}\n\n" for line in lines]
        text = "".join(paragraphs)
        starts = list(accumulate(map(len, paragraphs), initial=0))[:-1]
        clauses: list[list[SpokenClause]] = [[] for _ in lines]
        for clause in SpokenClauses(parse_text(text), verbs) if lines else ():
            clauses[bisect_right(starts, clause.span[0]) - 1].append(clause)
        return cls(text, starts, clauses)
