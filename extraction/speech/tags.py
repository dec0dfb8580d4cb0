"""The words that name a quote's speaker and hearer: its tag."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from extraction.languages.reference_terms import Form, Role
from extraction.parse import Parse
from extraction.speech.layout import DASHES, SENTENCE_ENDS, Layout, is_word

# All in tokens.
_TAG_AFTER = 14  # how far after a quote its tag's verb is looked for
_TAG_BEFORE = 40  # and how far before it
_SHORT_PHRASE = 5  # the longest speaker's label, and "the old king said"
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
        # In `"No," Ann sniffed; and Tom said: ...`, the second verb has a speech of its own.
        further = [verb for verb in verbs_after[1:2] if not self._has_speaker(verbs_after[0])]
        for verb in (*verbs_after[:1], *further):
            if self._is_speech_verb(verb) and (runs_on or self._looks_back(quote, after, verb)):
                verbs.append(verb)
        for main in sorted(verbs_before, key=lambda verb: len(self._ancestors(verb)))[:1]:
            clauses = self._language.conjuncts(self._parse, main)
            verbs += [verb for verb in clauses[::-1] if verb in verbs_before]
        if runs_on:
            verbs += verbs_after[:1]
        for verb in verbs:
            speaker = self._subject(verb, is_first=verb in (*before[:1], *after[:1]))
            if speaker is not None:
                return Tag(speaker, verb, self._addressee(verb, speaker))
        return self._label(before) or self._signature(after)

    def _words_before(self, quote: range) -> range:
        """Return the narration that leads into the quote with a colon, a comma or "said"."""
        parse = self._parse
        end = quote.start
        while end > 0 and self._is_narration(end - 1) and not is_word(parse, end - 1):
            end -= 1
        marks = parse.words[end : quote.start]
        if end == 0 or not self._is_narration(end - 1) or SENTENCE_ENDS.intersection(marks):
            return range(0)
        last_words = filter(self._is_narration, range(end - _SHORT_PHRASE + 1, end))
        leads_on = not self._layout.breaks_between(end - 1, quote.start)
        is_introduced = leads_on and any(map(self._is_speech_verb, last_words))
        if not (
            is_introduced or {":", ",", ";"}.intersection(marks) or self._is_speech_verb(end - 1)
        ):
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
        lemma = self._speech.verb_lemma(parse, verb)
        is_reply = lemma in self._speech.reply_verbs
        if last_word == "." and lemma in self._speech.sound_verbs:
            return False
        if verb == sentence.start or (verb == sentence[-1] and self._ends_paragraph(sentence)):
            return True
        if last_word == ".":
            return verb == sentence[-1] and not is_reply
        return not (is_reply and last_word == "?")

    def _ends_paragraph(self, sentence: range) -> bool:
        following = sentence.stop + 1
        return following < len(self._parse) and self._layout.starts_paragraph(following)

    def _verbs(self, words: range) -> list[int]:
        """Taggers often miss the verb straight after a quote, and that of "Abby answers"."""

        def is_missed(token: int) -> bool:
            may_be_verb = token == words[0] or self._language.is_name(self._parse, token - 1)
            return may_be_verb and self._is_speech_verb(token)

        return [token for token in words if self._is_verb(token) or is_missed(token)]

    def _is_verb(self, token: int) -> bool:
        return self._language.is_verb(self._parse, token)

    def _is_speech_verb(self, token: int) -> bool:
        words = self._parse.words[token - 1 : token + 2]
        if len(words) == 3 and words[0] == '"' and " ".join(words[1:]).istitle():  # "Said Ivy"
            return self._language.infinitive(words[1]) in self._speech.verbs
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
        """Parsers misread tags often, so word order and the words themselves count most."""
        parse, referring = self._parse, self._language.referring
        is_speech = self._is_speech_verb(verb)
        things: list[int] = []
        for subject in self._possible_subjects(verb, is_first):
            subject = self._grammar.antecedents(subject)[0]
            if self._may_speak(subject):
                return subject
            if (owner := self._owner(subject)) is not None:
                return owner
            is_definite = referring.noun_form(parse, subject) == Form.DEFINITE
            if is_speech and not things and (is_definite or subject > verb):  # "said the kettle"
                return subject
            things.append(subject)
        return things[0] if things and is_speech else None

    def _has_speaker(self, verb: int) -> bool:
        return any(token < verb and self._may_speak(token) for token in self._subjects(verb))

    def _owner(self, thing: int) -> int | None:
        """Return the one behind "her voice" or "the voice of Aziz"."""
        parse = self._parse
        owners = list(filter(self._is_possessor, parse.children[thing]))
        if parse.lower[thing] == self._speech.word_for_voice:
            below = (token for child in parse.children[thing] for token in parse.children[child])
            owners += (token for token in below if token > thing and self._may_speak(token))
        return next(filter(self._is_narration, owners), None)

    def _is_possessor(self, token: int) -> bool:
        return self._language.referring.role(self._parse, token) == Role.POSSESSOR

    def _may_speak(self, token: int) -> bool:
        parse, referring = self._parse, self._language.referring
        if self._language.is_pronoun(parse, token):
            form = referring.pronouns.get(parse.lower[token])
            return form is not None and (form != Form.IT or referring.has_grammatical_gender)
        being, _ = referring.being(parse.lemmas[token].lower())
        has_capital = parse.words[token][0].isupper()
        is_bare = referring.noun_form(parse, token) == Form.BARE
        return bool(being) or (has_capital and (is_bare or not referring.capitalises_nouns))

    def _possible_subjects(self, verb: int, is_first: bool) -> Iterator[int]:
        """Yield the likeliest first."""
        parse = self._parse
        own = self._subjects(verb)[::-1]
        if is_first:
            own = [token for token in own if token > verb]
            if self._is_speech_verb(verb) or not own:
                yield from self._speaker_after(verb) or self._phrase_after(verb)
        yield from own
        is_misread = not self._is_verb(verb) and verb - 1 in parse.children[verb]
        follows_phrase = self._is_narration(verb - 1) and self._is_referring(verb - 1)
        if is_misread and follows_phrase:
            yield verb - 1  # "Abby answers" was read as one noun
        for governor in self._ancestors(verb)[1:]:
            # In "he saw that her heart beat, and said", the heart says nothing.
            if not parse.dependents(governor, *self._speech.subordinator_labels):
                yield from (token for token in self._subjects(governor)[::-1] if token < verb)
        earlier = verb - 1
        while verb - earlier < _TAG_BEFORE and self._continues_sentence(earlier, verb):
            if parse.deps[earlier] in self._language.subject_labels:
                yield earlier
            earlier -= 1
        if follows_phrase:
            yield verb - 1
        yield from self._phrase_after(verb)

    def _speaker_after(self, verb: int) -> list[int]:
        """Return who is named just after a verb: "put in Jo", "murmelte dumpf der Kapitän"."""
        parse = self._parse
        for token in range(verb + 1, min(verb + 1 + _SHORT_PHRASE, len(parse))):
            if not self._is_narration(token) or parse.words[token] == ",":
                break
            if is_word(parse, token) and self._is_referring(token) and self._may_speak(token):
                head = parse.heads[token]
                is_part = token < head <= verb + _SHORT_PHRASE and self._is_referring(head)
                if not (is_part and (self._is_possessor(token) or self._may_speak(head))):
                    is_oblique = verb < head < token and not self._is_referring(head)
                    follows_particle = parse.lower[head] in self._speech.particles
                    return [] if is_oblique and not follows_particle else [token]
        return []

    def _phrase_after(self, verb: int) -> list[int]:
        """Return the head of "the old king" in "said the old king", if there is such a phrase."""
        parse = self._parse
        for token in range(verb + 1, min(verb + 1 + _SHORT_PHRASE, len(parse))):
            if not self._is_narration(token) or not is_word(parse, token):
                break
            if parse.lower[token] in self._speech.addressee_prepositions:
                break
            head, word = parse.heads[token], parse.words[token]
            is_inside_phrase = token < head <= verb + _SHORT_PHRASE and self._is_referring(head)
            if word.istitle() and token == verb + 1:  # "said Pooh carelessly" is no compound
                is_inside_phrase &= parse.words[head][0].isupper() or self._is_possessor(token)
            if (self._is_referring(token) or word.istitle()) and not is_inside_phrase:
                # A noun after a preposition, as in "said with a smile", hangs on that.
                is_oblique = verb < head < token and not self._is_referring(head)
                return [] if is_oblique else [token]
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

    def _signature(self, words: range) -> Tag | None:
        """Find the speaker of `"..." —Mayor Finch`, as mottoes and testimonials have it."""
        parse = self._parse
        if not 0 < len(words) <= _SHORT_PHRASE or parse.words[words.start - 1] not in DASHES:
            return None
        is_name = all(parse.words[token][0].isupper() for token in words)
        return Tag(parse.span_head(words.start, words.stop)) if is_name else None
