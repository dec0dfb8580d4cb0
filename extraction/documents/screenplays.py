"""Who speaks what in a screenplay that is plain text."""

import re
from collections.abc import Iterator

from extraction.documents.records import Speech

_SCENE_HEADING = r"(?:\d+\w?\.?[ \t]+)?(?:INT|EXT|I/E|INNEN|AUSSEN)[./ ]"
_TRANSITION = r"(?:FADE|CUT|DISSOLVE|THE END|CONTINUED|SCHNITT|ENDE)\b|.*\bTO:"
_DIVISION = r"(?:CHAPTER|BOOK|PART|VOLUME|ACT|SCENE)\b|.*\b(?:KAPITEL|AKT|SZENE)\b|[IVX]+\b"
_HAS_SCENES = re.compile(rf"^[ \t]*+{_SCENE_HEADING}", re.MULTILINE)
_PARAGRAPH = re.compile(r"^[^\S\n]*+\S.*+(?:\n[^\S\n]*+\S.*+)*+", re.MULTILINE)
_NAME_WORD = r"(?:Ma?c)?[A-ZÀ-ÖØ-Þ][A-ZÀ-ÖØ-Þß.'’-]*+"
_CUE = re.compile(
    rf"""[ \t]*+(?!{_SCENE_HEADING}|(?-x:{_TRANSITION})|{_DIVISION})
    (?P<name>{_NAME_WORD}(?:(?:\ |\ ?[&/]\ ?)(?:{_NAME_WORD}|\#?\d{{1,2}})){{0,4}})
    (?:[ \t]*\([^()\n]*\))*:?[^\S\n]*$      # such as (V.O.) or (CONT'D)
    """,
    re.MULTILINE | re.VERBOSE,
)
_BETWEEN_NAMES = re.compile(r" ?[&/] ?| AND | UND ")
_PARENTHETICAL = re.compile(r"\s*\([^()]*\)\s*")
# A parenthetical, or else the words up to the next one.
_PART = re.compile(r"\([^()]*+\)|(?P<spoken>[^\s(](?:[^(]*[^\s(])?)")
# Without scene headings, at least this share of the paragraphs has a cue.
_SHARE_OF_CUES = 0.25


def find_speeches(text: str) -> tuple[Speech, ...]:
    """Find what is spoken under a screenplay's cues, which are names in capitals on their own line.

    Parentheticals and action lines are in no speech. A text is a screenplay only if it has scene
    headings ("INT. BAKERY"), or if speakers take turns through much of it.

    Args:
        text: The text as it was saved.

    Returns:
        The speeches in order, with the speakers' names in title case. Any other text has none.
    """
    paragraphs = [paragraph.span() for paragraph in _PARAGRAPH.finditer(text)]
    turns = list(_turns(text, paragraphs))
    names = {_names(cue["name"]) for cue, _, _ in turns}
    take_turns = 1 < len(names) < len(turns) >= _SHARE_OF_CUES * len(paragraphs)
    if not (take_turns or (turns and _HAS_SCENES.search(text))):
        return ()
    speeches = []
    for cue, start, end in turns:
        label: tuple[int, int] | None = cue.span("name")
        for part in _PART.finditer(text, start, end):
            if any(map(str.isalnum, part["spoken"] or "")):
                speeches.append(Speech(*part.span(), _names(cue["name"]), label))
                label = None
    return tuple(speeches)


def _turns(
    text: str, paragraphs: list[tuple[int, int]]
) -> Iterator[tuple[re.Match[str], int, int]]:
    """Yield each cue, with where the text under it starts and ends.

    A word processor puts that text in paragraphs of its own. In any other layout, capitals that
    stand alone are a shot such as "LATER".
    """
    cues = {n: cue for n, span in enumerate(paragraphs) if (cue := _CUE.match(text, *span))}
    alone = {number for number, cue in cues.items() if cue.end() == paragraphs[number][1]}
    if len(alone) <= len(cues) / 2:
        yield from ((cue, cue.end(), paragraphs[n][1]) for n, cue in cues.items() if n not in alone)
        return
    for number, cue in cues.items():
        last, is_speech_due = number, number in alone
        while last + 1 < len(paragraphs) and last + 1 not in cues:
            is_parenthetical = bool(_PARENTHETICAL.fullmatch(text, *paragraphs[last + 1]))
            if not (is_speech_due or is_parenthetical):
                break
            last, is_speech_due = last + 1, is_parenthetical
        yield cue, cue.end(), paragraphs[last][1]


def _names(cue: str) -> tuple[str, ...]:
    titled = (name.rstrip(".").title() for name in _BETWEEN_NAMES.split(cue))
    return tuple(re.sub(r"(?<=['’])S\b", "s", name) for name in titled)
