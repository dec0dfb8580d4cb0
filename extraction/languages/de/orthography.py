"""How German is spelled and printed, today and in older books."""

from extraction.languages.de.capitals import in_usual_case
from extraction.languages.de.spelling import OLD_GERMAN, modern_german
from extraction.languages.orthography import Orthography


class GermanOrthography(Orthography):
    """German writes its compounds as one word, and its nouns with a capital."""

    commonest_words = frozenset(
        "und das ist nicht ein eine einen sie ich zu von auf sich im aber ihm ihn ihr auch nach "
        "hatte sein noch wie aus dass daß wird für".split()
    )
    # A small e above a vowel is the umlaut's old form, and "ꝛ" is Fraktur's round r.
    old_letters = str.maketrans({"\u0364": "\u0308", "ꝛ": "r"})
    respellable = OLD_GERMAN
    after_open_compound = frozenset({"und", "oder", "bis", "bzw", "sowie", "noch"})
    hyphenated_word_is_one_token = True
    numbered_headings = frozenset(
        "band buch teil theil abschnitt kapitel capitel gesang akt aufzug szene scene "
        "auftritt".split()
    )
    unnumbered_headings = frozenset("vorwort vorrede einleitung prolog epilog nachwort".split())
    first_word = "eins|erste[rs]?"
    number_word = (
        r"(?:\w{3,6}und)?(?:eins|ers|zwei|drei|drit|vier|fünf|sechs?|sieb(?:en)?|acht?|neun|zehn"
        r"|elf|eilf|zwölf|zwan|letz)(?:zehn|(?:z|ß|ss)igs?)?(?:te[rs]?)?"
    )

    def is_word(self, word: str) -> bool:
        import simplemma

        return simplemma.is_known(modern_german(word), "de")

    def keeps_hyphen(self, first: str, second: str, is_in_phrase: bool) -> bool:
        if self.is_word(first + second):
            return False
        is_pair_of_adjectives = first.endswith(("isch", "lich", "deutsch")) and len(second) > 4
        are_words = self.is_word(first) and self.is_word(second)
        return are_words and (is_in_phrase or is_pair_of_adjectives)

    def modern(self, word: str) -> str:
        return modern_german(word)

    def in_usual_case(self, capitals: str) -> str:
        return in_usual_case(capitals)
