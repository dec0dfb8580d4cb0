"""Dialogue without quotation marks, in which a dash starts each speaker's paragraph."""

from itertools import pairwise

from extraction.parse import Parse
from extraction.speech.layout import SENTENCE_ENDS, Layout, is_word, starts_line

_DASHES = "—–―-"
# How many tokens a tag's verb may stand after the speech, as in ", the old king said".
_VERB_REACH = 5
# How many tokens a tag has at most if the speech goes on after its comma: ", sagte der Wolf,".
_SHORT_TAG = 5
# In a dialogue, at least this share of the speeches has a tag or is a question or exclamation.
_DIALOGUE_SHARE = 0.2


def dashed_stretches(parse: Parse, layout: Layout) -> list[range]:
    """Return the spoken tokens of the paragraphs that start with a dash, without their tags."""
    has_lines = bool(parse.written) or "\n" in parse.text.strip()
    dashes = [
        token
        for token, word in enumerate(parse.words)
        if word[0] in _DASHES and _starts_speech(parse, token, has_lines)
    ]
    stretches: list[range] = []
    tags = questions = 0
    for dash, limit in pairwise([*dashes, len(parse)]):
        start = dash + (not is_word(parse, dash))
        end = _speech_end(parse, layout, range(start, limit), has_lines)
        tag = _find_tag(parse, range(start, end))
        stretches += [range(start, tag.start), range(tag.stop, end)] if tag else [range(start, end)]
        tags += tag is not None
        questions += parse.words[end - 1] in ("?", "!")
    # Lists and pauses have dashes too, but no tags, and seldom questions.
    signs = tags + questions if has_lines else tags
    if signs < _DIALOGUE_SHARE * len(dashes):
        return []
    return list(filter(None, (_without_dashes(parse, stretch) for stretch in stretches)))


def _starts_speech(parse: Parse, dash: int, has_lines: bool) -> bool:
    if dash == 0 or parse.paragraphs[dash - 1] != parse.paragraphs[dash]:
        return True
    # A wrapped line may also happen to start with a dash.
    follows_sentence = parse.words[dash - 1] in SENTENCE_ENDS or parse.words[dash - 1] == ":"
    return follows_sentence and (not has_lines or starts_line(parse, dash))


def _speech_end(parse: Parse, layout: Layout, tokens: range, has_lines: bool) -> int:
    """A speech ends with its paragraph. In a text that shows none, it ends with its sentence."""
    if layout.has_paragraphs:
        return layout.paragraph_end(tokens.start, tokens.stop)
    if has_lines:
        ends = (token for token in tokens[1:] if starts_line(parse, token))
    else:
        ends = (token + 1 for token in tokens if parse.words[token] == ".")
    return next(ends, tokens.stop)


def _find_tag(parse: Parse, paragraph: range) -> range | None:
    language = parse.language
    start = None  # of the words since the last comma, question mark or the like
    for token in paragraph:
        if not is_word(parse, token):
            start = token + 1 if parse.words[token] != "." else None
            continue
        if start is None or token - start >= _VERB_REACH:
            continue
        if language.speech.verb_lemma(parse, token) in language.speech.verbs:
            is_inverted = token == start and parse.words[token].islower()
            has_subject = any(subject >= start for subject in language.subjects_of(parse, token))
            ends_clause = token + 1 == paragraph.stop or not is_word(parse, token + 1)
            if is_inverted or (has_subject and ends_clause):
                return range(start, _tag_end(parse, start, paragraph.stop))
    return None


def _tag_end(parse: Parse, start: int, limit: int) -> int:
    language = parse.language
    for token in range(start, limit - 1):
        word = parse.words[token]
        if word in SENTENCE_ENDS or word == ":" or not word.strip(_DASHES[:-1]) or word == "--":
            return token + 1
        if word in (",", ";") and token - start < _SHORT_TAG:
            # A comma before "turning away" continues the tag, one before "I am tired" the speech.
            following = range(token + 1, min(token + 4, limit))
            if any(language.is_pronoun(parse, later) for later in following[:1]) or any(
                language.subjects_of(parse, later) for later in following
            ):
                return token + 1
    return limit


def _without_dashes(parse: Parse, stretch: range) -> range:
    while stretch and not parse.words[stretch[0]].strip(_DASHES):
        stretch = stretch[1:]
    while stretch and not parse.words[stretch[-1]].strip(_DASHES):
        stretch = stretch[:-1]
    return stretch
