"""Direct speech: where it is, and which words name its speaker and hearer.

All of this is read from the words alone, before coreference, which builds on it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from extraction.parse import Parse
from extraction.speech.dashes import dashed_stretches
from extraction.speech.layout import SENTENCE_ENDS, Layout, is_word
from extraction.speech.marks import marked_stretches
from extraction.speech.tags import Tag, TagFinder
from extraction.speech.vocatives import find_vocatives

# In tokens of narration. After a longer pause, a new conversation begins.
_LONGEST_PAUSE = 100
# In tokens. Fewer in marks inside a sentence are a title or a borrowed word, even with a verb.
_SHORTEST_EMBEDDED_SPEECH = 3


class Gap(Enum):
    """What lies between a quote and the one before it."""

    PAUSE = auto()  # a long narration, or the start of the text
    RUN_ON = auto()  # one tag, which both share
    REPLY = auto()  # nothing, or only a tag and a paragraph break
    SAME_PARAGRAPH = auto()  # narration, in a text that would show a new paragraph
    TAG = auto()  # the earlier quote's tag and a full stop, in a text without paragraphs
    NARRATION = auto()  # anything else


@dataclass(slots=True)
class Quote:
    """The tokens [start, end) of direct speech, without its marks.

    Attributes:
        start: Its first token.
        end: The token after its last.
        turn: Equal for the quotes of one speaker that no reply separates.
        speaker: The subject of the turn's tag, such as "wolf" in "said the wolf".
        likely_speaker: Without a tag, the speaker of the last turn but one.
        addressee: The one spoken to: "her" in "said to her", or else the first vocative.
        has_tag: Whether it has a tag of its own, and not only that of its turn.
        verb: The verb of that tag.
        is_thought: Whether the tag says that it is only thought, or said to oneself.
        starts_paragraph: Whether a paragraph is seen to start with it.
        ends_paragraph: Whether one is seen to end with it.
        gap: What separates it from the quote before.
        vocatives: The heads of its forms of address.
        inner: The quotes inside it.
    """

    start: int
    end: int
    turn: int = 0
    speaker: int | None = None
    likely_speaker: int | None = None
    addressee: int | None = None
    has_tag: bool = False
    verb: int | None = None
    is_thought: bool = False
    starts_paragraph: bool = False
    ends_paragraph: bool = False
    gap: Gap = Gap.PAUSE
    vocatives: list[int] = field(default_factory=list)
    inner: list[range] = field(default_factory=list)

    @property
    def tokens(self) -> range:
        """Its tokens, those of inner quotes included."""
        return range(self.start, self.end)


def find_quotes(parse: Parse) -> list[Quote]:
    """Return the outermost quotes in text order. Titles and borrowed words are left out."""
    layout = Layout(parse)
    stretches = [stretch for stretch in marked_stretches(parse) if _is_speech(parse, stretch)]
    dashed = dashed_stretches(parse, layout)
    if len(dashed) > len(stretches):  # otherwise dashes are not how this text marks speech
        stretches = sorted(stretches + dashed, key=lambda stretch: stretch.start)
    quotes = _outermost(stretches)
    finder = TagFinder(parse, layout, [quote.tokens for quote in quotes])
    for quote in quotes:
        if tag := finder.tag_of(quote.tokens):
            quote.speaker, quote.verb, quote.addressee = tag
            quote.has_tag = True
            quote.is_thought = _is_thought(parse, tag)
        # A mark or a dash stands between the quote and its neighbours.
        quote.starts_paragraph = layout.breaks_between(max(quote.start - 2, 0), quote.start)
        following = min(quote.end + 1, len(parse) - 1)
        quote.ends_paragraph = layout.breaks_between(quote.end - 1, following)
        quote.vocatives = [
            token
            for token in find_vocatives(parse, quote.tokens)
            if not any(token in inner for inner in quote.inner)
        ]
        if quote.addressee is None and quote.vocatives:
            quote.addressee = quote.vocatives[0]
    for previous, quote in pairwise(quotes):
        quote.gap = _gap(parse, layout, previous, quote)
    _count_turns(parse, quotes)
    _alternate(quotes)
    return quotes


def _is_speech(parse: Parse, stretch: range) -> bool:
    language = parse.language
    speech = language.speech
    if not any(is_word(parse, token) for token in stretch):
        return False
    if parse.words[stretch[-1]] in ("?", "!"):
        return True
    has_verb = any(language.is_verb(parse, token) for token in stretch)
    if has_verb and len(stretch) >= _SHORTEST_EMBEDDED_SPEECH:
        return True
    before = stretch.start - 2
    ends_with_punctuation = not is_word(parse, stretch[-1])
    if before >= 0 and is_word(parse, before):
        starts_paragraph = parse.paragraphs[before] != parse.paragraphs[stretch.start]
        if not starts_paragraph:
            verb = speech.verb_lemma(parse, before)
            is_said = verb in speech.verbs and verb not in language.referring.naming_verbs
            return ends_with_punctuation and is_said
    following = range(stretch.stop + 1, min(stretch.stop + 4, len(parse)))
    return (
        ends_with_punctuation
        or (before >= 0 and parse.words[before] == ":")
        or any(speech.verb_lemma(parse, token) in speech.verbs for token in following)
    )


def _is_thought(parse: Parse, tag: Tag) -> bool:
    language = parse.language
    if tag.addressee is not None and language.is_reflexive(parse, tag.addressee):
        return True
    speech = language.speech
    return tag.verb is not None and speech.verb_lemma(parse, tag.verb) in speech.thought_verbs


def _outermost(stretches: list[range]) -> list[Quote]:
    quotes: list[Quote] = []
    for stretch in stretches:
        if not quotes or stretch.start >= quotes[-1].end:
            quotes.append(Quote(stretch.start, stretch.stop))
        elif stretch.stop <= quotes[-1].end:
            quotes[-1].inner.append(stretch)
    return quotes


def _gap(parse: Parse, layout: Layout, previous: Quote, quote: Quote) -> Gap:
    between = range(previous.end, quote.start)
    if len(between) > _LONGEST_PAUSE:
        return Gap.PAUSE
    words = [token for token in between if is_word(parse, token)]
    if not words:
        return Gap.REPLY
    full_stops = [token for token in between if parse.words[token] in SENTENCE_ENDS]
    has_own_tag = quote.speaker not in (None, previous.speaker)
    is_one_sentence = not any(token > words[0] for token in full_stops)
    if (
        not has_own_tag
        and is_one_sentence
        and not layout.breaks_between(previous.end - 1, words[0])
    ):
        return Gap.RUN_ON
    follows_tag = previous.verb is not None and previous.verb in between
    is_only_tag = follows_tag and not any(words[0] < token < words[-1] for token in full_stops)
    if layout.breaks_between(previous.end - 1, quote.start):
        starts_with_narration = not layout.breaks_between(words[-1], quote.start)
        return Gap.REPLY if is_only_tag and not starts_with_narration else Gap.NARRATION
    if has_own_tag:
        return Gap.NARRATION
    if layout.has_paragraphs:
        return Gap.SAME_PARAGRAPH
    return Gap.TAG if is_only_tag else Gap.NARRATION


def _count_turns(parse: Parse, quotes: list[Quote]) -> None:
    for previous, quote in pairwise(quotes):
        is_answer = quote.gap is Gap.TAG and parse.words[previous.end - 1] == "?"
        goes_on = quote.gap in (Gap.RUN_ON, Gap.SAME_PARAGRAPH, Gap.TAG) and not is_answer
        quote.turn = previous.turn if goes_on else previous.turn + 1
        if goes_on and quote.speaker is None:
            quote.speaker = previous.speaker


def _alternate(quotes: list[Quote]) -> None:
    """In a running dialogue, a turn that names no speaker belongs to the last speaker but one."""
    speaker_of = {quote.turn: quote.speaker for quote in quotes if quote.speaker is not None}
    first_turn = 0
    for quote in quotes:
        if quote.gap is Gap.PAUSE:
            first_turn = quote.turn
        if quote.turn - 2 >= first_turn and quote.turn - 2 in speaker_of:
            speaker_of.setdefault(quote.turn, speaker_of[quote.turn - 2])
        if quote.speaker is None:
            quote.likely_speaker = speaker_of.get(quote.turn)


def turns_by_token(quotes: Iterable[Quote]) -> dict[int, int]:
    """Return the turn of each token that is spoken."""
    return {token: quote.turn for quote in quotes for token in quote.tokens}
