"""Who is a person, and of which sex, as the extractor's English tables have it."""

from extraction.languages import get_language
from extraction.languages.reference_terms import Being, Form, Sex
from narrative_chains.concepts.english import LANG, vocabulary

_REFERRING = get_language(LANG).referring
_ANIMALS = (Being.ANIMAL, Being.BEAST)
_SEX_OF_PRONOUN = {Form.HE: Sex.MALE, Form.SHE: Sex.FEMALE}


def is_animal(lemma: str) -> bool:
    """Return whether a lower-case noun stands for an animal."""
    return _REFERRING.being(lemma)[0] in _ANIMALS


def is_person(lemma: str) -> bool:
    """Return whether a lower-case noun stands for a person, or for a group of them."""
    being, _ = _REFERRING.being(lemma)
    if being != Being.UNLISTED:
        return being not in _ANIMALS
    return lemma in vocabulary.GROUPS or sex_of(lemma) != Sex.UNKNOWN


def sex_of(word: str) -> Sex:
    """Return the sex that a lower-case noun, title or pronoun shows."""
    if form := _REFERRING.pronouns.get(word):
        return _SEX_OF_PRONOUN.get(form, Sex.UNKNOWN)
    being, sex = _REFERRING.being(word)
    # The old tales' soldiers and tailors are men, but a reteller may rightly call one "she".
    if (being, sex) == (Being.TRADE, Sex.MALE) and not word.endswith("man"):
        return Sex.UNKNOWN
    return sex or _REFERRING.titles.get(word, Sex.UNKNOWN)


def sex_of_first_name(word: str) -> Sex:
    """Return the sex that a lower-case first name shows."""
    return _REFERRING.first_names.get(word, Sex.UNKNOWN)
