"""How a language is spelled and printed, today and in older books."""

import re


class Orthography:
    """How a language is spelled and printed, today and in older books.

    Attributes:
        commonest_words: Frequent words in lower case that other languages lack. A text that has
            many of them is taken to be in this language without further checks.
        old_letters: A table for `str.translate` from letters of old print to today's, one for one.
        respellable: Matches the words that `modern` may change, or is None if there are none.
        after_open_compound: The words that follow a hyphen in phrases like "pre- and post-war".
        hyphenated_word_is_one_token: Whether the language's spaCy tokenizer keeps "E-Mail" whole.
        numbered_headings: The words that head a part of a book with its number, such as "chapter".
        unnumbered_headings: Those that need no number, such as "epilogue". All are in lower case.
        number_word: A regular expression for a heading's number in words, such as "the third".
        first_word: One for those of them that mean 1.
    """

    commonest_words: frozenset[str] = frozenset()
    old_letters: dict[int, str] = {}  # noqa: RUF012
    respellable: re.Pattern[str] | None = None
    after_open_compound: frozenset[str] = frozenset()
    hyphenated_word_is_one_token = False
    numbered_headings: frozenset[str] = frozenset()
    unnumbered_headings: frozenset[str] = frozenset()
    number_word = first_word = "(?!)"  # matches nothing

    def is_word(self, word: str) -> bool:
        """Return whether a dictionary has the word, which is in lower case."""
        return False

    def keeps_hyphen(self, first: str, second: str, is_in_phrase: bool) -> bool:
        """Return whether a hyphen at a line's end belongs to the word, as in "well-known".

        Args:
            first: The letters before the hyphen.
            second: Those on the next line, which start with a small letter.
            is_in_phrase: Whether the word has another hyphen, as "mother-in-law" has.
        """
        return is_in_phrase

    def modern(self, word: str) -> str:
        """Return today's spelling of a word that `respellable` matches."""
        return word

    def in_usual_case(self, capitals: str) -> str:
        """Return a passage that is printed in capitals as it is usually written.

        The result has the same length, so that offsets stay as they are.
        """
        return capitals
