"""How much a speaker said, how fast and in which words. docs/assessment.md has the sources."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import floor
from pathlib import Path

import simplemma

from extraction.documents.rows import column_key
from extraction.documents.text import naming
from extraction.errors import InputError
from extraction.languages.en.lemmas import IRREGULAR_PASTS
from narrative_chains.concepts.english import LANG
from narrative_chains.concepts.lines import read_lines
from narrative_chains.concepts.scoring.retellings import Retelling

DISCOURSE_MEASURES = ("words", "words_per_minute", "utterance_length", "mattr", "core_lexicon")
# In words. A larger window would leave most speakers with severe aphasia without a value.
MATTR_WINDOW = 20
_SHARE_FOR_CORE_WORD = 0.5
_WORD = re.compile(r"\w+(?:['-]\w+|[.,:/]\d+)*")
_CONTRACTION = re.compile(r"(.+?)(n't|'s|'re|'m|'ll|'ve|'d)")
# The dictionary would make "he" of "him", which lists of core words keep apart.
_OWN_LEMMAS = frozenset("me him us them these those".split())
_SHORT_FORMS = {"n't": "not", "'re": "be", "'m": "be", "'ll": "will", "'ve": "have"}
_WORD_COLUMNS = {"word", "words", "lemma", "lemmas", "item", "core lexicon"}


def words_of(retelling: Retelling) -> list[str]:
    """Return the words that are scored, in lower case: no fillers, repetitions or retracings."""
    return _WORD.findall(" ".join(one.text for one in retelling.utterances).lower())


def discourse_measures(retelling: Retelling) -> dict[str, float | None]:
    """Measure a retelling without regard to any checklist.

    Args:
        retelling: What was said. It needs a `duration` for the rate, and a `lexicon` for the core
            lexicon.

    Returns:
        A value for each of `DISCOURSE_MEASURES`, or None where it is not defined.
    """
    if not retelling.has_transcript:
        return dict.fromkeys(DISCOURSE_MEASURES)
    words, said = words_of(retelling), core_words(retelling)
    return {
        "words": len(words),
        "words_per_minute": _rounded(60 * len(words), retelling.duration, decimals=2),
        "utterance_length": _rounded(len(words), len(retelling.utterances), decimals=2),
        "mattr": mattr(words),
        "core_lexicon": _rounded(sum(said.values()), len(said), decimals=3),
    }


def mattr(words: Sequence[str], window: int = MATTR_WINDOW) -> float | None:
    """Return the mean type-token ratio of all runs of `window` words, or None for fewer words."""
    types = [len(set(words[start : start + window])) for start in range(len(words) - window + 1)]
    return _rounded(sum(types), window * len(types), decimals=3)


def core_words(retelling: Retelling) -> dict[str, bool]:
    """Return for each word of a retelling's lexicon whether it was said, in any inflection."""
    lemmas = _lemmas_in(retelling)
    return {
        entry: any(_lemma(variant) in lemmas for variant in entry.split("/"))
        for entry in retelling.lexicon
    }


def core_lexicon(retellings: Sequence[Retelling]) -> tuple[str, ...]:
    """Return the lemmas that at least half of the speakers use, in alphabetical order."""
    users = Counter(lemma for retelling in retellings for lemma in _lemmas_in(retelling))
    fewest = _SHARE_FOR_CORE_WORD * len(retellings)
    return tuple(sorted(lemma for lemma, count in users.items() if count >= fewest))


def with_lexicon(retellings: Sequence[Retelling], lexicon: Iterable[str]) -> list[Retelling]:
    """Say which list of words the core lexicon is measured against.

    Args:
        retellings: The retellings.
        lexicon: The words, as `read_lexicon` gives them or a derived checklist's `lexicon` has.
    """
    entries = tuple(dict.fromkeys(entry.lower() for entry in lexicon))
    return [replace(retelling, lexicon=entries) for retelling in retellings]


def read_lexicon(path: str | Path, encoding: str | None = None) -> tuple[str, ...]:
    """Read a list of core words. Variants that count as one word are written "mom/mother".

    Args:
        path: A text, document or table with a word in each line or cell, or with commas between
            them. If a column is headed `word` or `lemma`, only that is read.
        encoding: The encoding of a text file. None tells UTF-8, UTF-16 and Windows-1252 apart.
    """
    lines = [line for line in read_lines(Path(path), encoding) if not line.text.startswith("# ")]
    rows = [re.split(r"[\t,;\n]", line.text) for line in lines]
    for top, header in enumerate(rows):
        columns = [place for place, cell in enumerate(header) if column_key(cell) in _WORD_COLUMNS]
        if columns and top <= 1:  # a title may stand above it
            lines = lines[top + 1 :]
            rows = [row[columns[0] : columns[0] + 1] for row in rows[top + 1 :]]
            break
    entries = []
    with naming(Path(path)):
        for line, row in zip(lines, rows, strict=True):
            for cell in row:
                entry = re.sub(r"^(?:\d+[.)]?|[•*-])(?: +|$)| (?=/)|(?<=/) ", "", cell.strip())
                entry = entry.lower().replace("’", "'")
                if not re.fullmatch(r"[\w'/-]*", entry):
                    raise line.refusal("is no single word. Start it with # to leave it out.")
                entries.append(entry)
        if not any(entries):
            raise InputError("it lists no words.")
    return tuple(dict.fromkeys(filter(None, entries)))


def _lemmas_in(retelling: Retelling) -> set[str]:
    """A contraction has two: "didn't" has "do" and "not"."""
    lemmas: set[str] = set()
    for word in words_of(retelling):
        parts = _CONTRACTION.fullmatch(word)
        lemmas.update(map(_lemma, parts.groups() if parts else [word]))
    return lemmas


def _lemma(word: str) -> str:
    if word in _OWN_LEMMAS or word in ("'s", "'d"):
        return word
    known = _SHORT_FORMS.get(word) or IRREGULAR_PASTS.get(word)
    return known or simplemma.lemmatize(word or " ", lang=LANG).lower()


def _rounded(part: float, whole: float | None, decimals: int) -> float | None:
    """Divide, and round a half upwards as the page's JavaScript does."""
    return floor(part / whole * 10**decimals + 0.5) / 10**decimals if whole else None
