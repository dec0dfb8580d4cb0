"""How English is spelled and printed, today and in older books."""

from extraction.languages.orthography import Orthography

# On wordfreq's Zipf scale, where 3 is once in a million words. Slips such as "wellknown" are rarer.
_IN_USE = 2.3
_COMMON = 3.0


class EnglishOrthography(Orthography):
    """English writes many compounds with a hyphen, so a dictionary has to tell them apart."""

    commonest_words = frozenset(
        "the and to she it that with his they you not him but from were this said there would "
        "their which".split()
    )
    after_open_compound = frozenset({"and", "or"})
    numbered_headings = frozenset("volume vol book part chapter chap stave canto act scene".split())
    unnumbered_headings = frozenset("preface introduction prologue epilogue conclusion".split())
    first_word = "one|(?:the )?first"
    number_word = (
        r"(?:the )?(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty[- ])?"
        r"(?:(?:twen|thir|four|for|fif|six|seven|eigh|nine)(?:teen|teenth|ty|tieth)"
        r"|one|two|three|five|eight|nine|twelve|(?:four|six|seven|ten|eleven)(?:th)?"
        r"|first|second|third|fifth|eighth|ninth|twelfth|last)"
    )

    def is_word(self, word: str) -> bool:
        import simplemma

        return _frequency(word) >= _IN_USE or simplemma.is_known(word, "en")

    def keeps_hyphen(self, first: str, second: str, is_in_phrase: bool) -> bool:
        import simplemma

        first, second = first.lower(), second.lower()
        if _frequency(first + second) >= (_COMMON if is_in_phrase else _IN_USE):
            return False
        if simplemma.is_known(f"{first}-{second}", "en"):
            return True
        if not is_in_phrase and self.is_word(first + second):
            return False
        is_false_start = second.startswith(first)
        return is_false_start or min(_frequency(first), _frequency(second)) >= _COMMON


def _frequency(word: str) -> float:
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, "en"))
