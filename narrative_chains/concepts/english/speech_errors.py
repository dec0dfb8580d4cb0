"""Hear English speech as a listener would: past sound errors and words that were taken back."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher

import simplemma
from wordfreq import zipf_frequency

from extraction.languages import get_language
from narrative_chains.concepts.english import LANG, vocabulary

# "No" alone corrects only before an article, a pronoun or a comma, since "boy no speak" denies.
_CORRECTION = re.compile(
    r"(?<=\w)[,.…\s-]+(?:no[,\s]+wait|wait[,\s]+no|(?:no[,\s]+)?I\s+meant?|or\s+rather|no[,\s]+sorry"
    r"|no[,\s]+not\s+(?:the\s+|an?\s+)?\w+(?=[,\s]+(?:the|an?)\b)"
    r"|(?<=ing )no(?=\s+\w+ing\b)"
    r"|no(?:[,\s]+no)*(?=,|\s+(?:the|an?|his|her|their|he|she|they)\b))\b[,.…\s-]+(?=\w)",
    re.IGNORECASE,
)
# What speakers say about their own telling.
_ASIDE = re.compile(
    r"\b(?:I\s+(?:guess|think|believe|suppose|would\s+say)(?:\s+(?:it\s+is|that)\b(?=\W*$))?"
    r"|(?<!do\s)you\s+know|let(?:'s|\s+me)\s+see|(?:^|it\s+)(?:looks|seems)\s+like)\b,?",
    re.IGNORECASE,
)
_SEARCH_FOR_A_WORD = re.compile(r"\bwhat(?:ever)?\s+(?:do\s+)?you\s+call\s+(?:it|that|them)\b")
# Transcribers write these as they are spoken. They are in no dictionary, but they are no errors.
_CASUAL = frozenset(
    """gonna wanna gotta hafta hasta oughta useta tryna kinda sorta outta lotta lotsa coulda
    shoulda woulda musta lemme gimme dunno gotcha cuz yep yup nope yeah okay alright anyways
    whatchamacallit thingamajig thingy""".split()
)
_BEFORE_A_PLAIN_NO = frozenset("oh said says say well yes but and".split())
_LONGEST_CORRECTION = 6  # words
# Spellings of one sound, then sounds that speakers with aphasia confuse most.
_SOUNDS = (
    *(("ph|th", "f"), ("ck", "k"), ("c(?=[eiy])", "s"), ("c(?!h)", "k"), ("wh", "w"), ("e$", "")),
    *(("b", "p"), ("d", "t"), ("g", "k"), ("v", "f"), ("z|sh", "s"), ("[rl]", "w"), ("m", "n")),
    (r"(.)\1", r"\1"),
)
# How alike two words must sound, from 0 to 1. A real word is more often meant as it is said.
_LIKENESS_OF_A_NONWORD = 0.66
_LIKENESS_WITH_ANOTHER_ONSET = 0.78
_LIKENESS_OF_A_RARE_WORD = 0.87
_RARE = 3  # on the Zipf scale: once in a million words
_SHORTEST_WORD = 3
_SHORTEST_RARE_WORD = 4


def without_corrections(utterance: str) -> str:
    """Return an utterance without asides ("I guess") and without what its speaker took back."""
    told = _ASIDE.sub("", _SEARCH_FOR_A_WORD.sub("thing", utterance))
    return _last_version(" ".join(told.split()).strip(" ,"))


def _last_version(utterance: str) -> str:
    for marker in _CORRECTION.finditer(utterance):
        before, after = utterance[: marker.start()].split(), utterance[marker.end() :].split()
        if before[-1].lower() not in _BEFORE_A_PLAIN_NO:
            kept = before[: _start_of_mistake(before, after[0].lower())]
            return _last_version(" ".join(kept + after))
    return utterance


def _start_of_mistake(words: list[str], first_of_correction: str) -> int:
    """A correction mostly starts again where the mistake did, or at least at its article."""
    restarts = {first_of_correction}
    if first_of_correction in vocabulary.DETERMINERS:
        restarts |= vocabulary.DETERMINERS
    recent = range(len(words))[-_LONGEST_CORRECTION:]
    places = [place for place in recent if words[place].lower() in restarts]
    return places[-1] if places else len(words) - 1


def intended_word(said: str, expected: Collection[str]) -> str | None:
    """Return the expected word that a listener would hear in a sound error, or else None."""
    common = get_language(LANG).names.common_words
    said = said.lower()
    lemma = simplemma.lemmatize(said, lang="en").lower()
    by_lower = {word.lower(): word for word in expected}
    if len(said) < _SHORTEST_WORD or said in by_lower or lemma in by_lower:
        return None
    if said in _CASUAL or said in common or lemma in common or lemma in vocabulary.PLAIN_WORD:
        return None
    is_word = simplemma.is_known(said, lang="en")
    if is_word and len(said) < _SHORTEST_RARE_WORD:
        return None
    likenesses = {word: likeness(said, word) for word in sorted(by_lower)}
    nearest = max(likenesses, key=likenesses.__getitem__, default=None)
    if nearest is None:
        return None
    if is_word:
        needed = _LIKENESS_OF_A_RARE_WORD
    elif _sounds(said)[:1] == _sounds(nearest)[:1] or len(said) <= _SHORTEST_RARE_WORD:
        needed = _LIKENESS_OF_A_NONWORD
    else:
        needed = _LIKENESS_WITH_ANOTHER_ONSET
    return by_lower[nearest] if likenesses[nearest] >= needed else None


def is_nonword(said: str) -> bool:
    """Return whether nobody writes a word, or few do and the dictionary lacks it."""
    frequency = zipf_frequency(said, LANG)
    is_unlisted = frequency < _RARE and not simplemma.is_known(said.lower(), lang=LANG)
    return said.isalpha() and (not frequency or is_unlisted) and said.lower() not in _CASUAL


def rarity(word: str) -> float:
    """Return 0 for an everyday word, and up to 2 for one that is more likely jargon."""
    return max(_RARE + 1 - zipf_frequency(word, LANG), 0) / 2


def likeness(said: str, word: str) -> float:
    """Return how alike two lower-case words are in spelling or in sound, from 0 to 1."""
    pairs = (said, word), (_sounds(said), _sounds(word))
    by_spelling, by_sound = (SequenceMatcher(None, *pair).ratio() for pair in pairs)
    return (by_spelling + by_sound + max(by_spelling, by_sound)) / 3


def _sounds(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word
