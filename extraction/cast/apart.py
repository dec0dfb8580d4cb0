"""Which characters a noun cannot mean, because the text shows it beside them.

Where the witch seizes Gretel, or Gretel replies to her, "the witch" is not Gretel anywhere nearby.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from extraction.cast.grouping import distances
from extraction.cast.members import Cast
from extraction.cast.usage import BESIDE
from extraction.languages.reference_terms import EQUATED, Candidate, Form
from extraction.parse import Parse
from extraction.speech.quotes import Gap, Quote, turns_by_token

_REACH = 2000  # tokens; in another scene, "the girl" may be the one whom she stood beside
# "Her sister" is someone else for each owner.
_TELLING_FORMS = (Form.DEFINITE, Form.BARE)


def members_apart(
    cast: Cast, parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> dict[int, frozenset[int]]:
    """Return for the heads of some nouns the characters that they cannot mean."""
    people = [
        one
        for one in candidates
        if one.is_noun and (one.head in cast.member_at or _may_be_character(one))
    ]
    places: dict[tuple[str, int], list[int]] = defaultdict(list)
    for pair in _pairs(parse, people, quotes):
        for noun, other in (pair, pair[::-1]):
            is_telling = noun.form in _TELLING_FORMS and noun.head not in cast.member_at
            if is_telling and other.head in cast.member_at:
                places[noun.key, cast.member_at[other.head]].append(noun.head)
    heads_of = defaultdict(list)
    for one in people:
        if one.head not in cast.member_at and one.role not in EQUATED:
            heads_of[one.key].append(one.head)
    apart: dict[int, frozenset[int]] = {}
    for (key, member), shown_at in places.items():
        heads = heads_of[key]
        for head, distance in zip(heads, distances(heads, sorted(shown_at)), strict=True):
            if distance < _REACH:
                apart[head] = apart.get(head, frozenset()) | {member}
    return apart


def _may_be_character(one: Candidate) -> bool:
    return not (one.name or one.is_plural) and (bool(one.being) or one.kind.person > 0.5)


def _pairs(
    parse: Parse, people: Sequence[Candidate], quotes: Sequence[Quote]
) -> Iterator[tuple[Candidate, Candidate]]:
    """Yield neighbours in a sentence, a speaker with whom they name, and two who take turns."""
    turn_at = turns_by_token(quotes)
    for first, second in pairwise(people):
        is_close = first.end < second.start and second.head - first.head <= BESIDE
        is_close &= parse.in_one_sentence(first.head, second.head)
        is_close &= turn_at.get(first.head) == turn_at.get(second.head)
        if is_close and first.role not in EQUATED and second.role not in EQUATED:
            yield first, second
    person_at = {one.head: one for one in people}
    speaker_of = {q.turn: person_at[q.speaker] for q in quotes if q.speaker in person_at}
    for one in people:
        if (turn := turn_at.get(one.head)) in speaker_of and one.role not in EQUATED:
            yield speaker_of[turn], one
    for turn in {quote.turn for quote in quotes if quote.gap is Gap.REPLY}:
        if turn in speaker_of and turn - 1 in speaker_of:
            yield speaker_of[turn - 1], speaker_of[turn]
