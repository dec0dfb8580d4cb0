"""Find each place where a text writes a name, with its titles and its parts.

Taggers and parsers err on names that they have not seen, so this reads the words in their order,
and judges each word by how the whole text uses it.
"""

from collections import Counter
from collections.abc import Iterator, Set

from extraction.languages.reference_terms import Being, Form, Name, Role
from extraction.parse import Parse

# A word that is common this many times as often as it is a name has to prove itself each time.
_MOSTLY_COMMON = 2
# "Mamma" and "Sir" have a capital, and mean someone else in each mouth.
_NEVER_A_NAME_ALONE = frozenset(Being) - {Being.UNLISTED, Being.TRADE, Being.ANIMAL, Being.MAGICAL}
_ARGUMENTS = (Role.SUBJECT, Role.OBJECT)


def find_names(parse: Parse) -> list[Name]:
    """Return the names of people, places and institutions, in text order."""
    parts = _name_words(parse)
    counts = Counter(parse.lower[token] for token in parts)
    names: list[Name] = []
    for run in _runs(parse, parts, counts):
        name = _read_name(parse, run, names[-1].tokens.stop if names else 0, counts)
        if name is not None:
            names.append(name)
    return names


def _name_words(parse: Parse) -> set[int]:
    language = parse.language
    as_common = Counter(word for word in parse.words if word.islower())
    as_name: Counter[str] = Counter()
    as_noun: set[str] = set()
    as_subject: set[str] = set()
    tokens = {token for token in language.names.tokens(parse) if parse.words[token][0].isalpha()}
    tokens -= _owned_things(parse, tokens)
    for token in tokens:
        if language.is_noun(parse, token):
            as_noun.add(parse.lower[token])
        if not language.is_name(parse, token) and _has_determiner(parse, token):
            as_common[parse.lower[token]] += 1
        elif not _opens_sentence(parse, token):
            as_name[parse.lower[token]] += 1
            if parse.deps[token] in language.subject_labels:
                as_subject.add(parse.lower[token])

    def is_name(token: int) -> bool:
        word = parse.lower[token]
        if word in language.speech.exclamations and word not in as_subject:
            return False
        if as_common[word] <= _MOSTLY_COMMON * as_name[word]:
            # "English" is never a noun, nor is the "Turn" that starts a line of verse.
            is_rare = word not in language.names.common_words
            return word in as_noun or (is_rare and not language.is_adjective(parse, token))
        return language.is_name(parse, token) and not _opens_sentence(parse, token)

    sure = set(filter(is_name, tokens))
    # "Mr. Long" and "Mary King" are names, whatever else these words are.
    for token, word in enumerate(parse.words[1:], 1):
        if word.istitle() and parse.paragraphs[token - 1] == parse.paragraphs[token]:
            follows_address = _word(parse, token - 1) in language.referring.ranks
            follows_address &= parse.words[token - 1][0].isupper() and not _is_title(parse, token)
            if language.referring.capitalises_nouns:
                is_part = follows_address and token in tokens
            else:
                is_part = follows_address or (token - 1 in sure and language.is_name(parse, token))
            if is_part and not language.is_pronoun(parse, token):
                sure.add(token)
    return {token for token in sure if _word(parse, token) not in language.referring.ranks}


def _owned_things(parse: Parse, tokens: Set[int]) -> set[int]:
    """Return the common nouns that look like names only after an owner: "seiner Mutter Grab"."""
    language = parse.language
    if not language.referring.capitalises_nouns:
        return set()

    def follows_owner(token: int) -> bool:
        return (
            token > 0 and language.is_noun(parse, token - 1) and _has_determiner(parse, token - 1)
        )

    common = {token for token in tokens if parse.lower[token] in language.names.common_words}
    owned = set(filter(follows_owner, common))
    named = {parse.lower[token] for token in common - owned if language.is_name(parse, token)}
    return {token for token in owned if parse.lower[token] not in named}


def _runs(parse: Parse, parts: Set[int], counts: Counter[str]) -> Iterator[list[int]]:
    """Yield the name words that belong to one name."""
    run: list[int] = []
    for token in sorted(parts):
        if run and not _continues(parse, run, token, parts, counts):
            yield run
            run = []
        run.append(token)
    if run:
        yield run


def _continues(
    parse: Parse, run: list[int], token: int, parts: Set[int], counts: Counter[str]
) -> bool:
    language, last = parse.language, run[-1]
    between = parse.words[last + 1 : token]
    if parse.paragraphs[last] != parse.paragraphs[token] or len(between) > 3:
        return False
    if between == ['"']:  # Margaret "Midge" Lowell
        opens_nickname = parse.words[token + 1 : token + 2] == ['"'] and token + 2 in parts
        return opens_nickname or (len(run) > 1 and parse.words[last - 1] == '"')
    if not between:  # but "gab Anna Paul den Brief" has two names
        stem = parse.lower[last].removesuffix(language.names.genitive_ending)
        if stem != parse.lower[last] and counts[stem]:  # and "Bothos Hut" has one
            return False
        are_siblings = parse.heads[last] == parse.heads[token]
        roles = [language.referring.role(parse, word) for word in (last, token)]
        return not (are_siblings and all(role in _ARGUMENTS for role in roles))
    if "-" in between:
        return parse.text[parse.ends[last] : parse.starts[token]] == "".join(between)
    if "." in between:
        return len(between) == len(parse.words[last]) == 1  # an initial
    return language.names.joins_names(between)


def _read_name(parse: Parse, run: list[int], earliest: int, counts: Counter[str]) -> Name | None:
    language, referring = parse.language, parse.language.referring
    while len(run) > 1 and _is_title(parse, run[0]):
        run = run[1:]
    start = _start_of_titles(parse, run[0], earliest)
    titles = tuple(_word(parse, token) for token in range(start, run[0]) if _is_title(parse, token))
    parts = [_word(parse, token) for token in run]
    if not titles and len(parts) == 1:
        being, _ = referring.being(parts[0])
        is_noun = being in _NEVER_A_NAME_ALONE or (being and _has_determiner(parse, start))
        if is_noun or len(parts[0]) == 1:
            return None
    if language.names.genitive_ending:  # "Lenens" and "Lenen" are forms of "Lene"
        stems = (parts[-1].removesuffix(ending) for ending in referring.name_endings)
        parts[-1] = max([parts[-1], *stems], key=lambda stem: (counts[stem] > 0, -len(stem)))
    return Name(range(start, run[-1] + 1), run[-1], titles, tuple(parts))


def _start_of_titles(parse: Parse, first_part: int, earliest: int) -> int:
    """Step back over "Frau Baronin von" and "Mr ."."""
    names, abbreviated = parse.language.names, parse.language.referring.abbreviated_titles
    start = first_part
    for token in range(first_part - 1, earliest - 1, -1):
        if parse.paragraphs[token] != parse.paragraphs[first_part]:
            break
        if parse.words[token][0].isupper() and _is_title(parse, token):
            between = parse.lower[token + 1 : start]
            if between[:1] == ["."] and parse.lower[token] in abbreviated:
                between = between[1:]
            if between and ("." in between or not names.joins_names(between)):
                break
            start = token
        elif parse.lower[token] not in names.particles:
            break
    return start


def _is_title(parse: Parse, token: int) -> bool:
    referring, word = parse.language.referring, _word(parse, token)
    being, _ = referring.being(word)
    return word in referring.titles or being not in (Being.UNLISTED, Being.ANIMAL, Being.BEAST)


def _word(parse: Parse, token: int) -> str:
    return parse.lower[token].rstrip(".")


def _opens_sentence(parse: Parse, token: int) -> bool:
    if token == 0 or parse.paragraphs[token - 1] != parse.paragraphs[token]:
        return True
    before = parse.words[token - 1]
    is_title = before.endswith(".") and _is_title(parse, token - 1)
    return not (before[-1].isalnum() or before in (",", ";") or is_title)


def _has_determiner(parse: Parse, token: int) -> bool:
    return parse.language.referring.noun_form(parse, token) != Form.BARE
