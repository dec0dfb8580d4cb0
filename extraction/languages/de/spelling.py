"""German spellings from before 1901, rewritten so that the parser knows the words."""

import re
from functools import lru_cache

_AT_START_OR_AFTER_PREFIX = r"(?:\b|(?<=[gb]e)|(?<=an|ab|zu|er|hl|uf|un|it))"

# Each rule lists the stems that changed, since "th", "ey" and "ir" live on in other words.
_RULES = [
    # thun, gethan, That, Thal
    (
        _AT_START_OR_AFTER_PREFIX
        + r"([Tt])h(?=u(?:n|t|st|e)\b|uend|an\b|an[e]|at(?!ch)|ät|al(?:e|er|ern|es|s)?\b|äler)",
        r"\1",
    ),
    # Theil, Thür, Thurm, Thräne, Thier, theuer, Reichthum
    (r"([Tt])h(?=eil|ür(?!ing)|urm|ürm|rän|ier(?!r|se)|euer|eur|öricht|orheit|[uü]m(?!b))", r"\1"),
    # Thor, Thau, Thee
    (r"\b([Tt])h(?=or(?:e|en|es|weg)?\b|au(?:e|es|en|te)?\b|ee\b)", r"\1"),
    # Muth, Wuth, Noth, roth, Rath, Wirth, Werth
    (r"([MmWw][uü]|[Nn][oö]|\bro|[Rr]ö|nro|elro|[Rr][aä]|[Ww][ei]r)th(?![aäo]|il|ei)", r"\1t"),
    # Gluth, Blüthe, Miethe, Heimath, Armuth, Monath
    (r"([GgFfBb]l[uü]|[Mm]ie|[Hh]eima|[Aa]rmu|[Mm]ona)th(?!o)", r"\1t"),
    (r"([Aa])th(?=e?m(?!at[ih]))", r"\1t"),  # Athem
    # seyn, bey, zwey, frey
    (r"\b([Ss]|[Bb]|[Zz]w|[Dd]r|[Ff]r|dab|vorb|herb)ey(?=\b|[nd]\b|de|lich|heit|en?\b)", r"\1ei"),
    # studiren, Regirung
    (r"(?<=\w{3})(?<![aowh])ir(?=(?:en|t|te[nrsm]?|test|end|ende[nrms]?|ung|ungen)\b)", "ier"),
    (r"(?<=marsch)ir", "ier"),
    (r"([GgFfHh])ieng", r"\1ing"),  # gieng
    (r"([Gg])ieb(?=(?:t|st)?\b)", r"\1ib"),  # giebt
    (r"([Tt])(o|ö)dt", r"\1\2t"),  # todt
    (r"(?!^hülfe$)([Hh])ülf(?=e\b|los|reich|s)", r"\1ilf"),  # Hülfe, but not "er hülfe"
    (r"niß\b", "nis"),  # Geheimniß
    (r"\b([Ss]|[Gg]es|[Ii]nsges|[Aa]lles)ammt", r"\1amt"),  # gesammt
    (r"\bAe(?=[a-z])(?!ro)", "Ä"),
    (r"\bOe(?=[a-z])", "Ö"),
    (r"\bUe(?=[a-z])", "Ü"),
    # liess, sass: the past tenses that lose their "ß" in capitals and in Switzerland
    (r"((?:l|h|st)ie|\b(?:|s|bes|fr|verg)a)ss(?=(?:en)?\b)", r"\1ß"),
]
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _RULES]
# Today's words that a rule would take for old ones.
_MODERN = re.compile(r"(?:[aoz]|fen|pe|\b)[Vv]iren$|^Uefa|hürde|bstheil|^posthum")

# The words that any rule could change: a cheap filter, so that most words cost no Python call.
OLD_GERMAN = re.compile(
    r"\b(?:\w*?(?:[Tt]h|ey|i(?:r(?:en|t|ung)|eng|ess)|[Gg]ieb|[oö]dt|ülf|niß|a(?:mmt|ss))"
    r"|[AOU]e)\w*"
)


@lru_cache(maxsize=50_000)
def modern_german(word: str) -> str:
    """Return today's spelling of a word, which for most words is the word itself."""
    if _MODERN.search(word):
        return word
    for pattern, replacement in _COMPILED:
        word = pattern.sub(replacement, word)
    return word
