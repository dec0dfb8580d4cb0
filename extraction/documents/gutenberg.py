"""Tell a Project Gutenberg book from the header and the licence around it."""

import re

_PROJECT = r"PROJECT\s+GUTENBERG"
_START = re.compile(
    rf"""
      \*{{3}}\s*START\s+OF\s+(?:TH\w+\s+)?(?:COPYRIGHTED\s+)?{_PROJECT}
        (?:[^*]{{0,400}}\*{{3,}}|.*)
    | \*END\*?\s*THE\ SMALL\ PRINT.*         # files from before 2002
    """,
    re.IGNORECASE | re.VERBOSE,
)
_END = re.compile(
    rf"""
      \*{{3,6}}\s*END\s+OF\s+(?:TH\w+\s+)?(?:COPYRIGHTED\s+)?{_PROJECT}
    | ^[ \t]*(?:END\ OF\ (?:TH\w+\ )?|Ende\ dieses\ )PRO[JC]E[CK]T\ GUTENBERG
    | \*{{0,6}}\s?START:\ FULL\ LICENSE
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# The volunteers' credit, which stands after the start mark, up to the next blank line.
_CREDIT = re.compile(
    r"\s*(?:Produced by|(?:This )?E-?(?:text|book) (?:was )?(?:prepared|produced) by"
    r"|Transcribed (?:from|by)|Scanned by).{0,700}?\n[ \t\r]*\n",
    re.IGNORECASE | re.DOTALL,
)
_NAME = re.compile("Gutenberg|GUTENBERG")


def story_span(text: str) -> tuple[int, int]:
    """Return where the story starts and ends: all of the text, unless it is Project Gutenberg's."""
    start, end = 0, len(text)
    if not _NAME.search(text):
        return start, end
    if header := _START.search(text):
        start = header.end()
        if credit := _CREDIT.match(text, start):
            start = credit.end()
    if licence := _END.search(text, start):
        end = licence.start()
    return start, end


def without_boilerplate(text: str) -> str:
    """Return the text as it is written, but without Project Gutenberg's header and licence."""
    start, end = story_span(text)
    return text if (start, end) == (0, len(text)) else text[start:end].strip()
