"""English names. A capital letter shows one, except where a sentence opens and in headlines."""

from collections import defaultdict
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from extraction.languages.names import Names, Occurrences

if TYPE_CHECKING:
    from extraction.parse import Parse

_NAME_TAGS = ("NNP", "NNPS")
_FUNCTION_TAGS = ("DT", "IN", "CC", "PRP", "PRP$", "TO", "WP", "WRB", "WDT", "EX", "CD")
_BEFORE_A_CAPITAL = (".", "!", "?", ":", '"', "'", "...", "—", "–", "*", "•")
_RARE = 2.5  # on wordfreq's Zipf scale, where 3 is once in a million words
_LONGEST_SMALL_WORD = 3  # letters; even a headline writes "of" and "the" in lower case


class EnglishNames(Names):
    """Judges a word by its capitals, and where those tell nothing, by its tags and rarity."""

    common_words_file = Path(__file__).with_name("common_words.txt")
    entity_kinds = MappingProxyType(
        {"PERSON": "person"} | dict.fromkeys(["GPE", "LOC", "FAC", "ORG"], "place")
    )

    def choose_names(self, parse: "Parse", occurrences: Occurrences) -> set[str]:
        from wordfreq import zipf_frequency

        headlines = _headlines(parse)
        in_lower_case = {word for word in parse.words if word.islower()}

        def is_name(word: str, tokens: list[int]) -> bool:
            telling = [token for token in tokens if not _needs_capital(parse, token, headlines)]
            if telling:
                return not all(self._is_role(parse, token) for token in telling)
            if word in in_lower_case:
                return False
            if any(_is_bare_subject(parse, token, headlines) for token in tokens):
                return True
            if word in self.common_words:
                return False
            is_tagged = any(parse.tags[token] in _NAME_TAGS for token in tokens)
            return is_tagged or zipf_frequency(word, "en") < _RARE

        return {word for word, tokens in occurrences.items() if is_name(word, tokens)}

    def without_other_uses(self, parse: "Parse", tokens: list[int]) -> set[int]:
        headlines = _headlines(parse)

        def is_other_use(token: int) -> bool:
            opens_question = parse.tags[token] == "MD" and _needs_capital(parse, token, headlines)
            return opens_question or parse.tags[token] in _FUNCTION_TAGS

        return {token for token in tokens if not is_other_use(token)}

    def _is_role(self, parse: "Parse", token: int) -> bool:
        """As in "the Wolf" or "his Grandmother", which say what somebody is."""
        stands_alone = token + 1 == len(parse) or not parse.words[token + 1][0].isupper()
        is_modifier = parse.deps[token] in ("compound", "nmod")
        return (
            parse.lower[token - 1] in ("the", "his", "her")
            and stands_alone
            and parse.tags[token].startswith("NN")
            and not is_modifier
            and parse.words[token].istitle()
            and parse.lower[token] in self.common_words
        )


def _headlines(parse: "Parse") -> set[int]:
    """Return the paragraphs in which every longer word has a capital."""
    capitals = defaultdict(list)
    for word, paragraph in zip(parse.words, parse.paragraphs, strict=True):
        if len(word) > _LONGEST_SMALL_WORD and word.isalpha():
            capitals[paragraph].append(word[0].isupper())
    return {paragraph for paragraph, has_capital in capitals.items() if all(has_capital)}


def _needs_capital(parse: "Parse", token: int, headlines: set[int]) -> bool:
    if token == 0 or parse.paragraphs[token] != parse.paragraphs[token - 1]:
        return True
    return parse.words[token - 1] in _BEFORE_A_CAPITAL or parse.paragraphs[token] in headlines


def _is_bare_subject(parse: "Parse", token: int, headlines: set[int]) -> bool:
    """A common noun in the singular needs an article to be a subject, and a name does not."""
    return (
        parse.deps[token] in ("nsubj", "nsubjpass", "poss")
        and parse.tags[token] in ("NN", "NNP")
        and parse.paragraphs[token] not in headlines
        and not parse.lower[token].endswith(("one", "body", "thing"))
    )
