"""The words that name a quote's speaker and hearer: its tag, and forms of address inside it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from extraction.parse import Parse
from extraction.speech.layout import SENTENCE_ENDS, Layout, is_word

# All in tokens.
_TAG_AFTER = 14  # how far after a quote its tag's verb is looked for
_TAG_BEFORE = 40  # and how far before it
_SHORT_PHRASE = 5  # the longest speaker's label or form of address, and "the old king said"
_SHARED_SUBJECT_STEPS = 8  # up the tree, from "said" to "he" in "he rose, bowed and said"


class Tag(NamedTuple):
    """The tokens of "said the wolf to her". A label such as "Anna:" has no verb."""

    speaker: int
    verb: int | None = None
    addressee: int | None = None


class TagFinder:
    """Finds tags in the narration of one text.

    Args:
        parse: The text.
        layout: Its paragraphs.
        stretches: The tokens of its quotes, which are no narration.
    """

    def __init__(self, parse: Parse, layout: Layout, stretches: Sequence[range]) -> None:
        self._parse = parse
        self._layout = layout
        self._language = parse.language
        self._speech = parse.language.speech
        self._grammar = parse.language.grammar(parse)
        self._quoted = {token for stretch in stretches for token in stretch}

    def tag_of(self, quote: range) -> Tag | None:
        """Return the tag that leads into the quote, or else the one that follows it."""
        before, after = self._words_before(quote), self._words_after(quote)
        runs_on = bool(after) and self._runs_on(quote, after[0])
        verbs_before = self._verbs(before)[::-1]
        verbs_after = self._verbs(after[:_TAG_AFTER])

        verbs = [verb for verb in verbs_before if self._is_speech_verb(verb)][:1]  # the best first
        for verb in verbs_after[:2]:
            if self._is_speech_verb(verb) and (runs_on or self._looks_back(quote, after, verb)):
                verbs.append(verb)
        verbs += sorted(verbs_before, key=lambda verb: len(self._ancestors(verb)))[:1]
        if runs_on:
            verbs += verbs_after[:1]
        for verb in verbs:
            speaker = self._subject(verb, is_first=verb in (*before[:1], *after[:1]))
            if speaker is not None:
                return Tag(speaker, verb, self._addressee(verb, speaker))
        return self._label(before)

    def _words_before(self, quote: range) -> range:
        """Return the narration that leads into the quote with a colon, a comma or "said"."""
        parse = self._parse
        end = quote.start
        while end > 0 and self._is_narration(end - 1) and not is_word(parse, end - 1):
            end -= 1
        marks = parse.words[end : quote.start]
        if end == 0 or not self._is_narration(end - 1) or SENTENCE_ENDS.intersection(marks):
            return range(0)
        if not {":", ",", ";"}.intersection(marks) and not self._is_speech_verb(end - 1):
            return range(0)
        start = end - 1
        while end - start < _TAG_BEFORE and self._continues_sentence(start - 1, start):
            start -= 1
        while not is_word(parse, start):
            start += 1
        return range(start, end)

    def _words_after(self, quote: range) -> range:
        """Return the narration from the quote to the next full stop."""
        parse = self._parse
        start = quote.stop
        while self._continues_sentence(start, quote.stop - 1) and not is_word(parse, start):
            start += 1
        end = start
        while end - start < _TAG_BEFORE and self._continues_sentence(end, max(end - 1, 0)):
            end += 1
        if end > start and self._layout.breaks_between(quote.stop - 1, start):
            return range(0)
        return range(start, end)

    def _is_narration(self, token: int) -> bool:
        return 0 <= token < len(self._parse) and token not in self._quoted

    def _continues_sentence(self, token: int, neighbour: int) -> bool:
        parse = self._parse
        return (
            self._is_narration(token)
            and parse.words[token] not in SENTENCE_ENDS
            and parse.paragraphs[token] == parse.paragraphs[neighbour]
        )

    def _runs_on(self, quote: range, first_word: int) -> bool:
        words = self._parse.words
        return words[first_word][0].islower() or "," in words[quote.stop - 1 : first_word]

    def _looks_back(self, quote: range, sentence: range, verb: int) -> bool:
        """Tell `"Why?" Tom asked.` from `"Why?" Tom answered: "..."` and from mere narration."""
        parse = self._parse
        if verb - sentence.start >= _SHORT_PHRASE or sentence.stop in self._quoted:
            return False
        last_word = parse.words[quote.stop - 1]
        if last_word == ".":
            return verb == sentence[-1] and self._speech.verb_lemma(parse, verb) not in (
                self._speech.reply_verbs
            )
        is_reply = self._speech.verb_lemma(parse, verb) in self._speech.reply_verbs
        return not (is_reply and last_word == "?")

    def _verbs(self, words: range) -> list[int]:
        """Taggers often miss the verb straight after a quote, and that of "Abby answers"."""

        def is_missed(token: int) -> bool:
            may_be_verb = token == words[0] or self._language.is_name(self._parse, token - 1)
            return may_be_verb and self._is_speech_verb(token)

        return [token for token in words if self._is_verb(token) or is_missed(token)]

    def _is_verb(self, token: int) -> bool:
        return self._language.is_verb(self._parse, token)

    def _is_speech_verb(self, token: int) -> bool:
        is_lower = self._parse.words[token].islower() or self._is_verb(token)
        return is_lower and self._speech.verb_lemma(self._parse, token) in self._speech.verbs

    def _is_referring(self, token: int) -> bool:
        parse, language = self._parse, self._language
        return language.is_noun(parse, token) or language.is_pronoun(parse, token)

    def _ancestors(self, token: int) -> list[int]:
        """Return the token and the few nearest above it."""
        chain = [token]
        while len(chain) < _SHARED_SUBJECT_STEPS and self._parse.heads[chain[-1]] != chain[-1]:
            chain.append(self._parse.heads[chain[-1]])
        return chain

    def _subjects(self, verb: int) -> list[int]:
        subjects = self._language.subjects_of(self._parse, verb)
        return [
            token for token in subjects if self._is_narration(token) and is_word(self._parse, token)
        ]

    def _subject(self, verb: int, is_first: bool) -> int | None:
        """Parsers misread tags often, so word order comes in wherever the tree gives nothing."""
        own = self._subjects(verb)
        if is_first:
            own = [token for token in own if token > verb] or self._phrase_after(verb)
        if own:
            return self._grammar.antecedents(own[-1])[0]
        is_misread = not self._is_verb(verb) and verb - 1 in self._parse.children[verb]
        if is_misread and self._is_narration(verb - 1) and self._is_referring(verb - 1):
            return verb - 1  # "Abby answers" was read as one noun
        for governor in self._ancestors(verb)[1:]:
            # In "he saw that her heart beat, and said", the heart says nothing.
            is_subordinate = self._parse.dependents(governor, *self._speech.subordinator_labels)
            shared = [token for token in self._subjects(governor) if token < verb]
            if shared and not is_subordinate:
                return self._grammar.antecedents(shared[-1])[0]
        earlier = verb - 1
        while verb - earlier < _TAG_BEFORE and self._continues_sentence(earlier, verb):
            if self._parse.deps[earlier] in self._language.subject_labels:
                return self._grammar.antecedents(earlier)[0]
            earlier -= 1
        if verb > 0 and self._is_narration(verb - 1) and self._is_referring(verb - 1):
            return verb - 1
        return next(iter(self._phrase_after(verb)), None)

    def _phrase_after(self, verb: int) -> list[int]:
        """Return the head of "the old king" in "said the old king", if there is such a phrase."""
        parse = self._parse
        for token in range(verb + 1, verb + 1 + _SHORT_PHRASE):
            if not self._is_narration(token) or not is_word(parse, token):
                break
            if parse.lower[token] in self._speech.addressee_prepositions:
                break
            head = parse.heads[token]
            is_inside_phrase = token < head <= verb + _SHORT_PHRASE and self._is_referring(head)
            is_head = self._is_referring(token) or parse.words[token].istitle()
            if is_head and not is_inside_phrase:
                return [token]
        return []

    def _addressee(self, verb: int, speaker: int) -> int | None:
        parse = self._parse
        candidates = []
        if self._speech.verb_lemma(parse, verb) in self._speech.addressing_verbs:
            candidates += self._language.objects_of(parse, verb)
        for token in range(verb + 1, max(verb, speaker) + _SHORT_PHRASE):
            if not self._is_narration(token) or not is_word(parse, token):
                break
            if parse.lower[token] in self._speech.addressee_prepositions:
                candidates += parse.children[token]
        for token in candidates:
            if token != speaker and self._is_narration(token) and self._is_referring(token):
                return token
        return None

    def _label(self, words: range) -> Tag | None:
        """Find the speaker of `Anna: "..."`, as plays and interviews have it."""
        parse = self._parse
        if not 0 < len(words) <= _SHORT_PHRASE or parse.words[words.stop] != ":":
            return None
        return Tag(parse.span_head(words.start, words.stop))


def find_vocatives(parse: Parse, quote: range) -> list[int]:
    """Return the heads of the forms of address in a quote, as in "Come in, my dear child!"."""
    punctuation = [
        token for token in quote if not is_word(parse, token) and not _joins(parse, token)
    ]
    edges = [quote.start - 1, *punctuation, quote.stop]
    vocatives = []
    for before, after in pairwise(edges):
        phrase = range(before + 1, after)
        around = [parse.words[edge] for edge in (before, after) if edge in quote]
        if 0 < len(phrase) < _SHORT_PHRASE and "," in around and _is_address(parse, phrase):
            head = parse.span_head(phrase.start, phrase.stop)
            vocatives.append(head if parse.language.is_noun(parse, head) else phrase[-1])
    return vocatives


def _joins(parse: Parse, token: int) -> bool:
    return parse.words[token] == "-" and parse.starts[token] == parse.ends[token - 1]


def _is_address(parse: Parse, phrase: range) -> bool:
    language = parse.language
    last = phrase[-1]
    if not language.is_noun(parse, last) or parse.lower[last] in language.speech.exclamations:
        return False
    if not parse.words[last].isalpha():
        return False
    is_listed = len(language.conjuncts(parse, last)) > 1 and not language.is_name(parse, last)
    return not is_listed and all(
        language.is_noun(parse, token)
        or language.is_adjective(parse, token)
        or parse.lower[token] in language.speech.address_words
        or parse.words[token] == "-"
        for token in phrase
    )
