"""Forms of address, which name the hearer inside a quote."""

from itertools import pairwise

from extraction.parse import Parse
from extraction.speech.layout import is_word

_LONGEST_ADDRESS = 4  # tokens


def find_vocatives(parse: Parse, quote: range) -> list[int]:
    """Return the heads of the forms of address in a quote, as in "Come in, my dear child!"."""
    punctuation = [
        token for token in quote if not is_word(parse, token) and not _joins(parse, token)
    ]
    edges = [quote.start - 1, *punctuation, quote.stop]
    vocatives = []
    for before, after in pairwise(edges):
        phrase = range(before + 1, after)
        around = [parse.words[edge] for edge in (before, after) if edge in quote]
        if 0 < len(phrase) <= _LONGEST_ADDRESS and "," in around and _is_address(parse, phrase):
            head = parse.span_head(phrase.start, phrase.stop)
            vocatives.append(head if parse.language.is_noun(parse, head) else phrase[-1])
    return vocatives


def _joins(parse: Parse, token: int) -> bool:
    return parse.words[token] == "-" and parse.starts[token] == parse.ends[token - 1]


def _is_address(parse: Parse, phrase: range) -> bool:
    language = parse.language
    last = phrase[-1]
    if not language.is_noun(parse, last) or parse.lower[last] in language.speech.exclamations:
        return False
    if not parse.words[last].isalpha():
        return False
    is_listed = len(language.conjuncts(parse, last)) > 1 and not language.is_name(parse, last)
    return not is_listed and all(
        language.is_noun(parse, token)
        or language.is_adjective(parse, token)
        or parse.lower[token] in language.speech.address_words
        or parse.words[token] == "-"
        for token in phrase
    )
