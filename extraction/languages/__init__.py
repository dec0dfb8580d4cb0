"""Everything that knows a tag, a dependency label, a pronoun or a spelling."""

from functools import cache
from importlib.metadata import entry_points

from extraction.errors import InputError
from extraction.languages.grammar import Clause
from extraction.languages.language import Language
from extraction.languages.orthography import Orthography

__all__ = [
    "Clause",
    "Language",
    "add_language",
    "get_language",
    "known_languages",
    "orthography_of",
]

ENTRY_POINT_GROUP = "narrative_chains.languages"


def get_language(code: str) -> Language:
    """Look a language up.

    Args:
        code: Its code, such as "de".

    Returns:
        The one `Language` with that code.

    Raises:
        InputError: If there is none.
    """
    if code not in _by_code():
        choices = " or ".join(f"{known.code} ({known.name})" for known in known_languages())
        raise InputError(f'unknown language "{code}". Choose {choices}.')
    return _by_code()[code]


def orthography_of(code: str) -> Orthography:
    """Return the orthography of the language with this code, or the default one for ""."""
    return get_language(code).orthography if code else Orthography()


def known_languages() -> list[Language]:
    """Return German, English, and the languages that were installed or added."""
    return list(_by_code().values())


def add_language(language: Language) -> None:
    """Make a language usable in this process, wherever a `lang` is asked for.

    Args:
        language: An instance of a subclass of `Language`. It replaces any other with its code.
    """
    _by_code()[language.code] = language


@cache
def _by_code() -> dict[str, Language]:
    from extraction.languages.de import German
    from extraction.languages.en import English

    installed = [entry.load()() for entry in entry_points(group=ENTRY_POINT_GROUP)]
    return {language.code: language for language in (German(), English(), *installed)}
