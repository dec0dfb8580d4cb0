"""German names. Every noun has a capital, but a common noun seldom lacks an article."""

from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from extraction.languages.names import Names, Occurrences, is_form_of_address

if TYPE_CHECKING:
    from extraction.parse import Parse

_BEFORE_A_COMMON_NOUN = ("ART", "APPRART", "ADJA", "PPOSAT", "PIAT", "PDAT", "CARD")
_FUNCTION_TAG_PREFIXES = ("ART", "APPR", "PP", "KO")


class GermanNames(Names):
    """Judges a capitalised word by its tags, and by how often it goes without an article."""

    common_words_file = Path(__file__).with_name("common_words.txt")
    entity_kinds = MappingProxyType({"PER": "person"} | dict.fromkeys(["LOC", "ORG"], "place"))
    genitive_ending = "s"
    particles = Names.particles - {"du", "da", "bin"}  # which are common German words

    def choose_names(self, parse: "Parse", occurrences: Occurrences) -> set[str]:
        return {word for word, tokens in occurrences.items() if self._is_name(parse, word, tokens)}

    def without_other_uses(self, parse: "Parse", tokens: list[int]) -> set[int]:
        return {
            token for token in tokens if not parse.tags[token].startswith(_FUNCTION_TAG_PREFIXES)
        }

    def _is_name(self, parse: "Parse", word: str, tokens: list[int]) -> bool:
        import simplemma

        if any(_follows_address(parse, token) for token in tokens):
            return True
        times_tagged = sum(parse.tags[token] == "NE" for token in tokens)
        times_bare_subject = sum(_is_bare_subject(parse, token) for token in tokens)
        is_mostly_bare = sum(_is_determined(parse, token) for token in tokens) < len(tokens) / 2
        if word in self.common_words:
            return is_mostly_bare and (times_tagged > 0 or times_bare_subject > 1)
        if times_tagged >= len(tokens) / 2:
            return True
        if not is_mostly_bare:
            return False
        if times_tagged or times_bare_subject:
            return True
        return "-" not in word and not simplemma.is_known(word, "de")


def _is_determined(parse: "Parse", token: int) -> bool:
    return token > 0 and parse.tags[token - 1] in _BEFORE_A_COMMON_NOUN


def _follows_address(parse: "Parse", token: int) -> bool:
    """As in "Herr Fischer" and "Fräulein von Stein", but not in "gab der Frau Brot"."""
    token -= token > 0 and parse.words[token - 1] == "von"
    return (
        token > 0
        and is_form_of_address(parse, token - 1)
        and parse.sentences[token - 1] == parse.sentences[token]
        and not _is_determined(parse, token - 1)
    )


def _is_bare_subject(parse: "Parse", token: int) -> bool:
    return (
        parse.tags[token] in ("NN", "NE")
        and parse.deps[token] == "sb"
        and "Number=Sing" in parse.morphs[parse.heads[token]]
        and not _is_determined(parse, token)
    )
