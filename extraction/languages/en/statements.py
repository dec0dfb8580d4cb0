"""Short English statements and their elements."""

import re
from collections.abc import Collection
from typing import ClassVar

from extraction.languages.en import elements, vocabulary, word_order
from extraction.languages.en.names import EnglishNames
from extraction.languages.statements import SpokenClause, Statements
from extraction.parse import Parse

_AFTER_OBJECT_HER = "to|a|an|the|about|in|on|at|with|for|from|and|that|up|out"
_POSSESSIVE = re.compile(
    rf"\b(?:his|their|her(?! (?:{_AFTER_OBJECT_HER})\b)) (?=\w)", re.IGNORECASE
)


class EnglishStatements(Statements):
    """Main concepts in English. The larger word lists are loaded on first use."""

    sentence_model = "sentence-transformers/all-mpnet-base-v2"
    word_model = "sentence-transformers/all-MiniLM-L6-v2"
    entailment_model = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
    someone = "someone"
    something = "something"
    adverbial_particles = vocabulary.ADVERBIAL_PARTICLES
    gender_words: ClassVar = {"male": "he", "female": "she"}
    _names = EnglishNames()

    def content_words(self, text: str) -> frozenset[str]:
        import simplemma
        from spacy.lang.en.stop_words import STOP_WORDS

        return frozenset(
            simplemma.lemmatize(word, lang="en").lower()
            for word in re.findall(r"\w+", text.lower())
            if len(word) > 1 and word not in STOP_WORDS
        )

    def essential_elements(self, parse: Parse, text: str) -> tuple[str, ...]:
        return elements.essential_elements(parse, text)

    def verbs(self, parse: Parse) -> set[str]:
        return elements.verbs(parse)

    def wordings(self, element: str) -> list[str]:
        return elements.wordings(element)

    def as_claim(self, statement: str) -> str:
        return _POSSESSIVE.sub("the ", statement)

    def spoken_clauses(self, parse: Parse, verbs: Collection[str] = ()) -> list[SpokenClause]:
        from extraction.languages.en.spoken_clauses import SpokenClauses

        return list(SpokenClauses(parse, verbs))

    def is_out_of_order(self, words: list[str]) -> bool:
        return word_order.is_out_of_order(words)

    def without_corrections(self, utterance: str) -> str:
        from extraction.languages.en.speech_errors import without_corrections

        return without_corrections(utterance)

    def intended_word(self, said: str, expected: Collection[str]) -> str | None:
        from extraction.languages.en.speech_errors import intended_word

        return intended_word(said, expected, self._names.common_words)
