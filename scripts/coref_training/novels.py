"""Passages of novels and tales, which have no labels but those that they give themselves."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions

# The readers are judged on these books, so nothing is trained on them.
RESERVED_NOVELS = ("ENG18540_Dickens", "ENG19080_Chesterton", "ENG19192_Woolf", "DEU059")
RESERVED_TALES = ("003", "015", "021", "026", "046")
# So many of the passages lose their paragraphs, as some users' texts have.
_ONE_IN_SO_MANY_IS_FLAT = 7


def novel_passages(novels: Path, lang: str, words: int) -> Iterator[str]:
    """Yield a passage of so many words from the middle of each novel.

    Args:
        novels: Chapters, with their novel as `group`.
        lang: Their language.
        words: The length of a passage.
    """
    by_novel = groupby(read_all([novels], ReadOptions(lang)), key=lambda chapter: chapter.group)
    for number, (novel, chapters) in enumerate(by_novel, 1):
        if novel in RESERVED_NOVELS:
            continue
        text = "\n\n".join(chapter.text for chapter in chapters)
        length = round(words * len(text) / len(text.split()))
        middle = text[max(len(text) - length, 0) // 2 :][:length]
        paragraphs = middle.split("\n\n")
        separator = "\n\n" if number % _ONE_IN_SO_MANY_IS_FLAT else " "
        yield separator.join(paragraphs[1:-1] or paragraphs)
