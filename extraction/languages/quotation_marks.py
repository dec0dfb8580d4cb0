"""What the clause grammar needs to know of direct speech: where its edges are.

Parsers trained on news read straight through a quotation mark. They take the speaker in
`"No," growled the sailor` for an object, and let a verb share words with the speech beside it.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from extraction.parse import Parse

_PAUSES = frozenset(",.!?:;") | {"...", "--", "—", "–", "-"}


class QuotationMarks:
    """The quotation marks of a parse.

    Args:
        parse: A parsed text.
    """

    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._marks = [
            token
            for token, word in enumerate(parse.words)
            if word == '"' or (word == "'" and not self._is_apostrophe(token))
        ]

    def separate(self, token: int, other: int) -> bool:
        """Return whether one of two nearby tokens is quoted and the other is not."""
        marks_between = bisect_left(self._marks, token) - bisect_left(self._marks, other)
        return marks_between % 2 == 1

    def words_after_speech(self) -> Iterator[tuple[int, bool]]:
        """Find the places of verbs such as "growled" in `"No," growled the sailor`.

        Yields:
            Each word that follows a pause and a mark, and whether the speech before it surely
            lacks a speaker. That is not so in `He said, "No," took his hat`, nor before a capital,
            which may open a sentence.
        """
        parse = self._parse
        for number, mark in enumerate(self._marks):
            has_comma_after = self._word(mark + 1) == ","
            follower = mark + 2 if has_comma_after else mark + 1
            has_pause = has_comma_after or self._word(mark - 1) in _PAUSES
            if not has_pause:
                continue
            if self._word(follower).islower():
                is_closing = has_comma_after or parse.ends[mark - 1] == parse.starts[mark]
                is_introduced = number > 0 and self._is_introduced(self._marks[number - 1])
                yield follower, is_closing and not is_introduced
            elif self._word(follower).istitle() and parse.ends[mark] < parse.starts[follower]:
                yield follower, False

    def release_quoted_words(self, verb: int, labels: Collection[str]) -> None:
        """Take these labels from the verb's dependents that stand in the speech beside it."""
        for dependent in self._parse.dependents(verb, *labels):
            if self.separate(verb, dependent):
                self._parse.deps[dependent] = "dep"

    def verbs_before_speech(self) -> Iterator[int]:
        """Yield the verbs that lead into speech, as "said" does in `He said, "Old woman`."""
        parse = self._parse
        for mark in self._marks:
            if self._word(mark - 1) in (",", ":"):
                governor = parse.heads[mark - 1]
                is_opening = parse.ends[mark - 1] < parse.starts[mark]
                if is_opening and governor < mark and parse.language.is_verb(parse, governor):
                    yield governor

    def _is_introduced(self, opening: int) -> bool:
        paragraphs = self._parse.paragraphs
        before = self._word(opening - 1)
        is_led_into = before.isalnum() or before in (",", ":")
        return is_led_into and paragraphs[opening - 1] == paragraphs[opening]

    def _is_apostrophe(self, token: int) -> bool:
        return self._word(token - 1).isalnum() and self._word(token + 1) != ","

    def _word(self, token: int) -> str:
        return self._parse.words[token] if 0 <= token < len(self._parse) else ""
