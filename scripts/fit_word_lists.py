"""Count in novels which words are no names, and which German ones are written small.

    python scripts/fit_word_lists.py CORPORA [--check GERMAN_TEXTS]

CORPORA holds the folders de_novels and en_novels. The shipped lists come from ELTeC, whose texts
are in the public domain.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from extraction import languages
from extraction.documents.cleaning import clean
from extraction.documents.reader import read_all
from extraction.documents.records import Document, ReadOptions
from extraction.files import write_text
from extraction.languages.de.capitals import dictionary_form, is_only_small_in_dictionary
from extraction.languages.de.spelling import OLD_GERMAN, modern_german

_TOKEN = re.compile(r"[^\W\d_]+|[^\w\s]")
_INSIDE_A_SENTENCE = re.compile(r"(?<=[\w,] )[^\W\d_]+")
_GERMAN_DETERMINER = re.compile(
    r"(?i:der|die|das|dem|den|des|am|ans|beim|im|ins|vom|zum|zur|aufs"
    r"|(k?ein|dies|jen|jed|viel|manch|einig|solch|welch)(e[mnrs]?)?)"
    r"|(mein|dein|sein|ihr|unser)(e[mnrs]?)?"
)
_FEWEST_NOVELS = 3
_FEWEST_OCCURRENCES = 5

# The words of a text in lower case, each with whether it is used as no name would be.
Uses = list[tuple[str, bool]]


def english_uses(text: str) -> Uses:
    """A name has a capital."""
    return [(word.lower(), word.islower()) for _, word in _word_pairs(text)]


def german_uses(text: str) -> Uses:
    """A name seldom follows a determiner."""
    text = OLD_GERMAN.sub(lambda match: modern_german(match.group()), text)
    nouns = [(before, word) for before, word in _word_pairs(text) if word[0].isupper()]
    return [(word.lower(), bool(_GERMAN_DETERMINER.fullmatch(before))) for before, word in nouns]


def _word_pairs(text: str) -> list[tuple[str, str]]:
    pairs = pairwise(_TOKEN.findall(text))
    return [(before, word) for before, word in pairs if before.isalpha() and word.isalpha()]


def common_words(
    chapters: list[Document], uses: Callable[[str], Uses], least_share: float
) -> list[str]:
    """Return the words that are used as no name in several novels, and in this share of uses."""
    seen, common, in_novels = Counter[str](), Counter[str](), set()
    for chapter in chapters:
        for word, is_common in uses(chapter.text):
            seen[word] += 1
            if is_common:
                common[word] += 1
                in_novels.add((word, chapter.group))
    novels = Counter(word for word, _ in in_novels)
    widespread = (word for word in common if novels[word] >= _FEWEST_NOVELS)
    return sorted(word for word in widespread if common[word] > least_share * seen[word])


def small_words(chapters: list[Document]) -> list[str]:
    """Return the German words that are mostly written small, though a dictionary has a noun."""
    written = Counter(word for one in chapters for word in _INSIDE_A_SENTENCE.findall(one.text))
    small, capitalised = Counter[str](), Counter[str]()
    for word, count in written.items():
        (small if word[0].islower() else capitalised)[dictionary_form(word.lower())] += count
    return sorted(
        word
        for word, count in small.items()
        if count >= _FEWEST_OCCURRENCES
        and count > capitalised[word]
        and not is_only_small_in_dictionary(word)
    )


def share_restored(path: Path) -> float:
    """Put texts in capitals, and return the share of words whose first letter is right again."""
    right = total = 0
    for document in read_all(path, ReadOptions("de")):
        usual, restored = (
            re.findall(r"\w+", clean(text, "de").text)
            for text in (document.text, document.text.upper())
        )
        right += sum(a[0] == b[0] for a, b in zip(usual, restored, strict=False))
        total += len(usual)
    return right / total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--out", type=Path, default=Path(languages.__file__).parent)
    parser.add_argument("--check", type=Path, help="measure the package's list of small words")
    options = parser.parse_args()
    english = read_all(options.corpora / "en_novels", ReadOptions("en"))
    german = read_all(options.corpora / "de_novels", ReadOptions("de"))
    lists = {
        "en/common_words.txt": common_words(english, english_uses, least_share=0.5),
        "de/common_words.txt": common_words(german, german_uses, least_share=0.2),
        "de/small_words.txt": small_words(german),
    }
    for name, words in lists.items():
        write_text(options.out / name, "\n".join(words) + "\n")
    if options.check:
        print(f"{share_restored(options.check):.1%} of the words get their letter case back")


if __name__ == "__main__":
    main()
