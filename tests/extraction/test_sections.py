import pytest

from extraction.documents.screenplays import find_speeches
from extraction.documents.sections import find_sections

PROSE = "Anna dug a well behind the house, and Tom carried the earth away.\n" * 20


def book(*headings):
    return "".join(f"{heading}\n\n{PROSE}\n\n" for heading in headings)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("lang", "headings"),
    [
        ("en", ["CHAPTER I.", "CHAPTER II.", "CHAPTER XIV."]),
        ("en", ["Prologue", "Chapter One", "Chapter Twenty-Two: The Well", "Epilogue"]),
        ("en", ["CHAPTER I.\nDown the Well", "CHAPTER II.\nWho Dug It?"]),
        ("en", ["CHAPTER 1\n\nTHE WELL", "CHAPTER\n2\n\nTHE VINE"]),
        ("en", ["I", "II. The Vine", "III."]),
        ("en", ["THE FIRST CHAPTER", "THE SECOND CHAPTER"]),
        ("de", ["Erstes Kapitel.", "Siebentes Capitel", "Einundzwanzigstes Kapitel"]),
        ("de", ["1. Kapitel", "Kapitel 2 – Der Brunnen"]),
    ],
)
def test_each_heading_opens_a_section(lang, headings, line_end):
    text = ("The Well\n\nby Nobody\n\n" + book(*headings)).replace("\n", line_end)
    sections = find_sections(text, lang)
    assert [section.title for section in sections] == [" ".join(h.split()) for h in headings]
    assert [s.end for s in sections] == [s.start for s in sections[1:]] + [len(text)]
    assert all(text.startswith(s.title.split()[0], s.start) for s in sections)


@pytest.mark.parametrize(
    "contents",
    [
        " CHAPTER I. The Well\n CHAPTER II. The Vine\n CHAPTER III. The Wine",
        "CHAPTER I.\nThe Well. Anna digs.\n\nCHAPTER II.\nThe Vine.\n\nCHAPTER III.\nThe Wine.",
        "CHAPTER        PAGE\n\n  I. The Well    1\n II. The Vine   9\nIII. The Wine   20",
    ],
)
def test_contents_volumes_and_a_licence_are_no_sections(contents):
    front = f"*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\nContents\n\n{contents}\n\n{PROSE}\n"
    story = f"VOLUME I\n\n{book('CHAPTER I', 'CHAPTER II')}"
    story += f"VOLUME II\n\nLondon, 1813.\n\n{book('CHAPTER I')}"
    licence = f"*** END OF THE PROJECT GUTENBERG EBOOK X ***\n\n{book('Part 1. Terms')}"
    sections = find_sections(front + story + licence, "en")
    assert [section.title for section in sections] == ["CHAPTER I", "CHAPTER II", "CHAPTER I"]
    assert sections[-1].end == len(front + story)


def test_short_chapters_need_no_blank_lines_and_titles_no_numbers():
    sections = find_sections("Chapter 1\nAnna ran.\nChapter 2\nTom fell.", "en")
    assert sections == (("Chapter 1", 0, 20), ("Chapter 2", 20, 39))
    tales = find_sections(book("\n\n\n\nTHE WELL", "\n\nTHE VINE"), "en")
    assert [section.title for section in tales] == ["THE WELL", "THE VINE"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        book("THE WELL", "NO ENTRY"),
        book("Book One was dull.", "I FELL.", "Part I know."),
        book(
            "She put the book down, for she had by then come to the end of\nChapter 3. It rained."
        ),
        book("Contents", "Chapter 1. The Well\nChapter 2. The Vine"),
        book("1. Milk\n2. Eggs\n3. Bread"),
        book("She came to\n\n1\n\nthe well.", "2"),
    ],
)
def test_a_text_without_headings_has_no_sections(text):
    assert find_sections(text, "en") == ()


SCREENPLAY = """FADE IN:

INT. BAKERY - NIGHT

NADIA counts the coins.

NADIA (V.O.)
I sold the oven.
(beat)
And the trays.

LATER

DR. O'NEIL (CONT'D)
(quietly)
I bought the shop.

He leaves.

CUT TO:

NADIA & TOM'S AUNT
NO!
"""


@pytest.mark.parametrize(
    "saved",
    [
        SCREENPLAY,
        SCREENPLAY.replace("\n", "\r\n          "),
        SCREENPLAY.replace("LATER\n", "").replace("\n", "\n\n"),
    ],
)
def test_a_screenplays_cues_say_who_speaks(saved):
    assert [
        (s.label and saved[slice(*s.label)], s.speakers, saved[s.start : s.end])
        for s in find_speeches(saved)
    ] == [
        ("NADIA", ("Nadia",), "I sold the oven."),
        (None, ("Nadia",), "And the trays."),
        ("DR. O'NEIL", ("Dr. O'Neil",), "I bought the shop."),
        ("NADIA & TOM'S AUNT", ("Nadia", "Tom's Aunt"), "NO!"),
    ]


def test_without_scene_headings_speakers_must_take_turns():
    turns = "RUTH.\nI lost it.\n\nOWEN.\nI see it.\n\nRUTH.\nWhere?"
    assert [speech.speakers for speech in find_speeches(turns)] == [("Ruth",), ("Owen",), ("Ruth",)]
    assert find_speeches(book("CHAPTER I.\nTHE WELL", "CHAPTER II.\nTHE VINE", "THE END")) == ()
    assert find_speeches(book("CHAPTER I", "CHAPTER II", "CHAPTER I", "CHAPTER II")) == ()
    narrators = (f"{name}\n\n{f'{PROSE}{chr(10)}' * 9}" for name in ["RUTH", "OWEN"] * 2)
    assert find_speeches("".join(narrators)) == ()
