"""The HTML and Markdown that scraping or pasting leaves in a text that is otherwise plain."""

import html
import re

_INLINE_TAGS = "a|b|i|u|em|strong|span|font|small|sub|sup|img"
_PARAGRAPH_TAGS = "p|div|h[1-6]|li|ul|ol|blockquote|center|hr|body|html"

# An attribute must have a value, so that words in angle brackets, such as "<a girl>", stay.
HTML = re.compile(
    rf"""
      </?(?: (?P<paragraph>{_PARAGRAPH_TAGS}) | (?P<line>br) | {_INLINE_TAGS} )
        (?:\s+[\w:-]+=[^<>]{{0,1000}})? \s*/?>
    | (?P<entity> &(?:[a-z]{{2,8}} | \#\d{{2,6}} | \#x[\da-f]{{2,5}}); )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Asterisks that hide a name, as in "Herr von B***", or stand inside a word are no emphasis.
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])[^*\n]{1,2000}(?<=\S)\1(?![\w*])")


def html_replacement(markup: re.Match[str]) -> str:
    """Return the plain text that a match of `HTML` stands for."""
    if markup["entity"]:
        return html.unescape(markup["entity"])
    if markup["paragraph"]:
        return "\n\n"
    return "\n" if markup["line"] else ""
