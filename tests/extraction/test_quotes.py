import pytest

from extraction.speech.quotes import find_quotes


def quotes_of(extractors, lang, text):
    """Return each quote's text with the word that its tag names as the speaker."""
    parse = extractors[lang].parser.parse(text)
    return [
        (
            text[parse.starts[quote.start] : parse.ends[quote.end - 1]],
            None if quote.speaker is None else parse.words[quote.speaker],
        )
        for quote in find_quotes(parse)
    ]


@pytest.mark.parametrize("marks", ["»«", "«»", "„“", "“”", '""', "›‹", "‚‘", "''"])
def test_german_marks(extractors, marks):
    text = "Der Wolf klopfte an und rief: {0}Mach auf!{1} {0}Ich hab' Angst{1}, sagte die Geiß."
    assert quotes_of(extractors, "de", text.format(*marks)) == [
        ("Mach auf!", "Wolf"),
        ("Ich hab' Angst", "Geiß"),
    ]


@pytest.mark.parametrize(
    "marks", ["“”", '""', "‘’", "''", ("``", "''"), ("“ ", " ”"), ('" ', ' "'), ("`` ", " ''")]
)
def test_english_marks(extractors, marks):
    text = "{0}It's the boys' ball,{1} said Tom. Mary shook her head and said: {0}I don't care.{1}"
    assert quotes_of(extractors, "en", text.format(*marks)) == [
        ("It's the boys' ball,", "Tom"),
        ("I don't care.", "Mary"),
    ]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "de",
            "– Wohin gehst du? fragte der Wolf.\n\n"
            "– Zur Großmutter, sagte das Kind. Sie ist krank.",
            [("Wohin gehst du?", "Wolf"), ("Zur Großmutter,", "Kind"), ("Sie ist krank.", "Kind")],
        ),
        (
            "en",
            "Tom came in.\n—Where is the key? he asked.\n—I lost it.\nHe sighed.",
            [("Where is the key?", "he"), ("I lost it.", None)],
        ),
        ("en", "She bought:\n\n- some bread.\n\n- a pound of butter.", []),
        ("en", 'She read "Hard Times" on the boys\' ship, the "Mary Rose," all day.', []),
        ("en", "'Tis a pity that the girls' dog ran off.\n\nThey were lookin' for it.", []),
        (
            "en",
            "Tom said, “I was born here.\n\n“Then I left.”\n\nMary wept.",
            [("I was born here.\n\n“Then I left.", "Tom")],
        ),
        (
            "de",
            "Der Alte erzählte: »Ich war jung.\n\nDann kam der Krieg.«\n\nAnna weinte.",
            [("Ich war jung.\n\nDann kam der Krieg.", "Alte")],
        ),
        (
            "en",
            "“I lost my mark, said Tom.\n\nMary left.\n\n“Wait,” cried Ben.",
            [("I lost my mark, said Tom.", None), ("Wait,", "Ben")],
        ),
        (
            "de",
            "»Er rief: ›Ich komme!‹ und ging«, sagte Anna.",
            [("Er rief: ›Ich komme!‹ und ging", "Anna")],
        ),
        (
            "en",
            "“He cried, “I am lost,” and fell,” said Anna.",
            [("He cried, “I am lost,” and fell,", "Anna")],
        ),
        (
            "en",
            '"Who are you?" The wolf answered, "A friend."',
            [("Who are you?", None), ("A friend.", "wolf")],
        ),
        ("de", 'Die Magd: "Ich zahle."', [("Ich zahle.", "Magd")]),
    ],
)
def test_what_is_a_quote(extractors, lang, text, expected):
    assert quotes_of(extractors, lang, text) == expected


@pytest.mark.parametrize(
    ("lang", "text", "addressee"),
    [
        ("en", '"Sit down," said the king to the girl.', "girl"),
        ("en", '"Sit down, my dear child," said the king.', "child"),
        ("en", '"Nonsense, I will not," said the king.', None),
        ("de", "Der König sprach zu der Magd: »Setz dich.«", "Magd"),
        ("de", "»Wohin gehst du, Gretel?« fragte er.", "Gretel"),
    ],
)
def test_the_one_spoken_to(extractors, lang, text, addressee):
    parse = extractors[lang].parser.parse(text)
    [quote] = find_quotes(parse)
    assert (None if quote.addressee is None else parse.words[quote.addressee]) == addressee
