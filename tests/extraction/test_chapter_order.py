import pytest

from extraction.documents.records import Document
from extraction.documents.sections import in_chapter_order
from extraction.errors import InputError


def ordered(names):
    chapters = [Document(name, "", file=f"book/{name}.txt") for name in sorted(names, reverse=True)]
    return [chapter.id for chapter in in_chapter_order(chapters)]


@pytest.mark.parametrize(
    "names",
    [
        "1, 2, 10",
        "I, IV, V, IX, X, XIX, XL, L, C",
        "Chapter V - I Fall, Chapter IX - A Well, Chapter X - Civil War",
        "kapitel_iv, kapitel_v, kapitel_ix",
        "ChapterV, ChapterIX, ChapterX",
        "Book I 2, Book I 10, Book V 1, Book IX 1",
        "01 I am born, 02 I observe, 10 I fall",
        "a, b, c, d",
        "The Frog, The Three Bears, The Wolf",
    ],
)
def test_chapters_come_in_the_order_of_their_numbers(names):
    assert ordered(names.split(", ")) == names.split(", ")


@pytest.mark.parametrize("names", ["Chapter One, Chapter Two", "Erstes Kapitel, Drittes Kapitel"])
def test_numbers_in_words_are_refused(names):
    with pytest.raises(InputError, match="numbered in words"):
        ordered(names.split(", "))
