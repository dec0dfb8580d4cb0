"""A parsed document as plain lists, which rules read many times faster than spaCy's tokens."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from extraction.languages import Language


@dataclass
class Parse:
    """A parsed text. Each list has one entry a token, and a token is its position in them.

    Tags and labels are the pipeline's: Penn Treebank and ClearNLP in English, STTS and TIGER in
    German. Code that serves several languages asks `language` about them.

    Attributes:
        language: The language, which knows what the tags and labels mean.
        words: The words, with plain quotation marks and in today's spelling.
        lemmas: Their dictionary forms.
        tags: Their word classes.
        morphs: Their features, such as "Case=Nom|Number=Sing", where the pipeline has any.
        heads: The token that each depends on. A sentence's root is its own head.
        deps: The label of that dependency.
        sentences: The number of each token's sentence.
        paragraphs: The number of its paragraph.
        starts: Where it starts in the user's text, in characters.
        ends: Where it ends.
        written: The words as they were given, if they came already split. Those have lost their
            spacing, so only their own quotation marks tell an opening from a closing one.
        text: The user's text. Words that came already split are joined by spaces.
    """

    language: "Language"
    words: list[str] = field(default_factory=list)
    lemmas: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    morphs: list[str] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    deps: list[str] = field(default_factory=list)
    sentences: list[int] = field(default_factory=list)
    paragraphs: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    written: list[str] | None = None
    text: str = ""

    def __len__(self) -> int:
        return len(self.words)

    @property
    def lang(self) -> str:
        """The language's code."""
        return self.language.code

    @cached_property
    def lower(self) -> list[str]:
        """The words in lower case."""
        return [word.lower() for word in self.words]

    @cached_property
    def children(self) -> list[list[int]]:
        """The tokens that depend on each token, in text order."""
        children: list[list[int]] = [[] for _ in self.heads]
        for token, head in enumerate(self.heads):
            if head != token:
                children[head].append(token)
        return children

    def dependents(self, token: int, *deps: str) -> list[int]:
        """Return the token's children that have one of these labels, in text order."""
        # Rules call this more than anything else, and a comprehension costs Python 3.11 a call.
        matches = []
        for child in self.children[token]:
            if self.deps[child] in deps:
                matches.append(child)
        return matches

    def subtree(self, token: int) -> list[int]:
        """Return the token and all below it, in text order."""
        members = [token]
        for member in members:
            members.extend(self.children[member])
        return sorted(members)

    def tokens_between(self, start: int, end: int) -> range:
        """Return the tokens that start within these offsets of the text."""
        return range(bisect_left(self.starts, start), bisect_left(self.starts, end))

    def wording(self, tokens: range) -> str:
        """Return the words of these tokens, with a space wherever the text has a gap."""
        return "".join(
            " " * (token > tokens.start and self.ends[token - 1] < self.starts[token])
            + self.words[token]
            for token in tokens
        )

    def in_one_sentence(self, token: int, other: int) -> bool:
        """Return whether two tokens share a sentence. The position -1 is in none."""
        return min(token, other) >= 0 and self.sentences[token] == self.sentences[other]

    def governs(self, upper: int, token: int) -> bool:
        """Return whether `token` is `upper` or lies below it."""
        while token != upper and self.heads[token] != token:
            token = self.heads[token]
        return token == upper

    def attach(self, token: int, head: int, dep: str) -> None:
        """Hang a token, with all below it, on another head.

        Args:
            token: The token to move.
            head: Its new head, or the token itself to make it a root. A head that lay below the
                token first takes the token's place, so that the tree stays a tree.
            dep: The label of the new dependency.
        """
        old_head = self.heads[token]
        if head != token and self.governs(token, head):
            self.attach(head, head if old_head == token else old_head, self.deps[token])
        if old_head != token:
            self.children[old_head].remove(token)
        if head != token:
            insort(self.children[head], token)
        self.heads[token], self.deps[token] = head, dep

    def span_head(self, start: int, end: int) -> int:
        """Return the head of the mention [start, end). A preposition before it does not count."""
        if end - start > 1 and self.tags[start] in self.language.leading_preposition_tags:
            start += 1
        return span_head(self.heads, self.words, start, end)


def span_head(heads: Sequence[int], words: Sequence[str], start: int, end: int) -> int:
    """Find the head of a span in any tree.

    Args:
        heads: The head of each token.
        words: The word of each token.
        start: The span's first token.
        end: The token after its last.

    Returns:
        The token that governs most of the span. A word is preferred to punctuation.
    """

    def top(token: int) -> int:
        for _ in range(start, end):  # bounded, since a file's trees may have cycles
            if not start <= heads[token] < end or heads[token] == token:
                break
            token = heads[token]
        return token

    sizes = Counter(map(top, range(start, end)))
    return max(sizes, key=lambda token: (words[token][:1].isalnum(), sizes[token], token))
