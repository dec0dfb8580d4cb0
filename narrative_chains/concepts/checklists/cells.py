"""What the layouts of a checklist share: numbers, lists of wordings, and titles."""

import re

from narrative_chains.concepts.lines import Line, ends_sentence, tidy

NUMBER = re.compile(r"(?:MC ?|#)?\d{1,3}[.):]?", re.IGNORECASE)

_NAMES_THE_LIST = re.compile(r"\b(?:main concepts?|checklist)\b", re.IGNORECASE)
_SPACED_SLASH = re.compile(r"\s/(?:\s|$)")
_LONGEST_HEADING = 3  # words


def split_wordings(cell: str) -> tuple[str, ...]:
    """Return the wordings in "a / b", or in a list that has no such slash, "a; b" or "a, b"."""
    separator = rf"{_SPACED_SLASH.pattern}|\n" if _SPACED_SLASH.search(cell) else r"[;,/\n]"
    return tuple(filter(None, map(tidy, re.split(separator, cell))))


def unnumbered_statements(lines: list[Line], warnings: list[str]) -> list[Line]:
    """Return a list of concepts that has no numbers without its title, noted in `warnings`.

    A title has no full stop, and calls the list a checklist, ends in a colon, is one word, or
    stands above lines that all have a full stop.

    Raises:
        InputError: If a line between sentences looks like a heading or an element.
    """
    while len(lines) > 1 and not ends_sentence(title := lines[0].text.strip()):
        names_the_list = title.endswith(":") or _NAMES_THE_LIST.search(title)
        is_odd = all(ends_sentence(line.text) for line in lines[1:]) or len(title.split()) == 1
        if not (names_the_list or is_odd):
            break
        warnings.append(f'"{title[:50]}" was read as a title. If it is a concept, end it with ".".')
        lines = lines[1:]
    has_sentences = any(ends_sentence(line.text) for line in lines)
    for line in lines:
        words = line.text.split()
        is_odd = len(words) <= _LONGEST_HEADING or words[0].islower()
        if not ends_sentence(line.text) and ((has_sentences and is_odd) or len(words) == 1):
            raise line.refusal(
                'may be a heading or an element. End a concept with ".", or number the concepts.'
            )
    return lines
