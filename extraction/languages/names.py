"""Find the names of people, places and institutions in a parse.

The tagger errs on names that it has not seen, so each word is judged once for the whole text, on
the evidence of all its occurrences. Coreference is not consulted: its guesses depend on the names.
Story vectors mask these names, so a change here moves the vectors that users have stored.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from extraction.parse import Parse

# These lists serve all languages: German stories have a Sir John, and English ones a Herr
# von Stein.
_TITLES = frozenset(
    "mr sir lord master king prince duke count earl baron uncle father brother monsieur don mrs ms "
    "miss lady madam madame dame queen princess duchess countess aunt mother sister mademoiselle "
    "dr doctor prof professor captain colonel major general president senator sen rep gov governor "
    "judge justice minister secretary st rev reverend "
    "herr herrn könig prinz herzog graf fürst freiherr onkel vater bruder meister kaiser frau "
    "fräulein königin prinzessin herzogin gräfin fürstin baronin tante mutter schwester kaiserin "
    "doktor".split()
)
_FORMS_OF_ADDRESS = frozenset(
    "mr mrs ms miss dr prof sir madame mme mlle monsieur mademoiselle st "
    "herr herrn frau fräulein frl".split()
)
_PARTICLES_AFTER_ANOTHER = ("der", "den")  # "van der Meer" is one name, "Anna den Paul" are two

# Each capitalised word of a text, in lower case, with its tokens.
Occurrences = Mapping[str, list[int]]


class Names:
    """How a language writes names. By default, its tag or a capital inside a sentence shows one.

    Attributes:
        common_words_file: Lists the words that novels mostly use as something other than a name.
        entity_kinds: "person" or "place" for the labels of the pipeline's entity recogniser.
        genitive_ending: What a name's genitive adds to it with no apostrophe, if anything.
        particles: The words that may stand between two parts of one name.
    """

    common_words_file: Path | None = None
    entity_kinds: Mapping[str, str] = MappingProxyType({"PER": "person", "LOC": "place"})
    genitive_ending = ""
    particles = frozenset("von van de der den du da di del della la le el al bin ibn - .".split())

    def tokens(self, parse: "Parse") -> set[int]:
        """Return the tokens that are a name or part of one. Titles such as "King" are not."""
        occurrences = defaultdict(list)
        for token, word in enumerate(parse.words):
            if word[0].isupper():
                occurrences[parse.lower[token].rstrip(".")].append(token)
        names = self.choose_names(parse, occurrences) - _TITLES
        # A German genitive, or an English family.
        names |= {word for word in occurrences if word.endswith("s") and word[:-1] in names}
        candidates = [token for word in names for token in occurrences[word]]
        return self.without_other_uses(parse, candidates)

    def spans(self, parse: "Parse") -> list[range]:
        """Return the tokens of whole names, such as "Mr. Wade" or "Effi von Briest", in order."""
        spans: list[range] = []
        for token in sorted(self.tokens(parse)):
            start = token - 1 if token and is_form_of_address(parse, token - 1) else token
            if spans and parse.sentences[spans[-1][-1]] == parse.sentences[token]:
                between = parse.words[spans[-1].stop : start]
                if not between or self.joins_names(between):
                    start = spans.pop().start
            spans.append(range(start, token + 1))
        return spans

    def choose_names(self, parse: "Parse", occurrences: Occurrences) -> set[str]:
        """Return those of a text's capitalised words that are names. A language overrides this."""
        return {
            word
            for word, tokens in occurrences.items()
            if any(
                parse.language.is_name(parse, token)
                or (token and parse.sentences[token - 1] == parse.sentences[token])
                for token in tokens
            )
        }

    def without_other_uses(self, parse: "Parse", tokens: list[int]) -> set[int]:
        """Return `tokens` without those that only look like a name, as in "Will he come?"."""
        return set(tokens)

    @cached_property
    def common_words(self) -> frozenset[str]:
        """The words of `common_words_file`, in lower case."""
        if self.common_words_file is None:
            return frozenset()
        return frozenset(self.common_words_file.read_text(encoding="utf-8").split())

    def joins_names(self, words: list[str]) -> bool:
        """Return whether these words may stand between two parts of one name."""
        return words[0] not in _PARTICLES_AFTER_ANOTHER and set(words) <= self.particles


def is_form_of_address(parse: "Parse", token: int) -> bool:
    """Return whether the token is a word such as "Mrs." or "Herr"."""
    return parse.lower[token].rstrip(".") in _FORMS_OF_ADDRESS
