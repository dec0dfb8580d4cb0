"""Pins: someone's word on whom a mention means, or who speaks a quotation."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from extraction.cast.members import Cast, Member
from extraction.documents.ids import normal_id
from extraction.documents.records import Speech
from extraction.errors import InputError
from extraction.languages.reference_terms import Candidate, Form
from extraction.parse import Parse
from extraction.speech.quotes import Quote


@dataclass(frozen=True)
class Pins:
    """What is known for sure. The reader decides the rest around it.

    A place is the offset of any character of the word or quotation, such as its `start`. A
    character is given by one of its names in the text. Any other name makes a new character.

    Attributes:
        mentions: The character that the word at each place means.
        speakers: The character that speaks the quotation at each place.

    Example:
        >>> pins = Pins(mentions={story.mentions[3].start: "Jane"})
        >>> corrected = extractor.extract(story.text, pins=pins)
    """

    mentions: Mapping[int, str] = field(default_factory=dict)
    speakers: Mapping[int, str] = field(default_factory=dict)

    def __or__(self, other: "Pins") -> "Pins":
        """Return the pins of both. Where they disagree, the second holds."""
        return Pins({**self.mentions, **other.mentions}, {**self.speakers, **other.speakers})


def pins_of_play(parse: Parse, speeches: Sequence[Speech], candidates: Sequence[Candidate]) -> Pins:
    """Pin each speech, and each printed name before one, to its speaker."""
    mentions, speakers = {}, {}
    for speech in speeches:
        name = " + ".join(speech.speakers)
        if tokens := parse.tokens_between(speech.start, speech.end):
            speakers[parse.starts[tokens.start]] = name
        if speech.label and (label := parse.tokens_between(*speech.label)):
            mentions[parse.starts[parse.span_head(label.start, label.stop)]] = name
    named = {name.lower(): name for name in speakers.values()}
    for one in candidates:  # a speaker's name, such as "Iris", may have been taken for a noun
        word = parse.words[one.head]
        if one.form == Form.BARE and word.istitle() and word.lower() in named:
            mentions[parse.starts[one.head]] = named[word.lower()]
    return Pins(mentions, speakers)


def with_pins(
    cast: Cast, pins: Pins, parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> Cast:
    """Return the cast as the pins correct it.

    Raises:
        InputError: If a pin's place is in no word, or a speaker's in no quotation.
    """
    if not (pins.mentions or pins.speakers):
        return cast
    head_of = {token: one.head for one in candidates if one.name for token in one.name.tokens}
    turn_at = {token: quote.turn for quote in quotes for token in quote.tokens}
    name_at, name_of_turn = {}, {}
    for place, name in pins.mentions.items():
        token = _token_at(parse, place)
        if token < 0 or place >= parse.ends[token]:
            raise InputError(f'"{name}" is pinned to the offset {place}, where no word stands.')
        name_at[head_of.get(token, token)] = name
    for place, name in pins.speakers.items():
        if (token := _token_at(parse, place)) not in turn_at or place >= len(parse.text):
            raise InputError(f'"{name}" is pinned to the offset {place}, where nobody speaks.')
        name_of_turn[turn_at[token]] = name

    members, number_of = list(cast.members), {}
    bearers = _bearers(cast, parse, candidates, name_at)
    for name in dict.fromkeys([*name_at.values(), *name_of_turn.values()]):
        number = bearers.get(normal_id(name))
        if number is None or members[number].given_name is not None:
            number = len(members)
            members.append(Member())
        members[number] = replace(members[number], has_name=True, given_name=name)
        number_of[name] = number
    return Cast(
        tuple(members),
        {**cast.member_at, **{head: number_of[name] for head, name in name_at.items()}},
        cast.doubtful - set(name_at),
        frozenset(name_at),
        {turn: number_of[name] for turn, name in name_of_turn.items()},
    )


def _bearers(
    cast: Cast, parse: Parse, candidates: Sequence[Candidate], name_at: Mapping[int, str]
) -> dict[str, int]:
    """Return the member that each name means: who is called so, or is mostly pinned to it."""
    sizes = Counter(cast.member_at.values())
    pinned = Counter((name, cast.member_at.get(head)) for head, name in name_at.items())
    renamed = {
        normal_id(name): member
        for (name, member), count in pinned.items()
        if member is not None and 2 * count > sizes[member]
    }
    called: dict[str, Counter[int]] = defaultdict(Counter)
    for one in candidates:
        if one.is_noun and one.head in cast.member_at and one.head not in name_at:
            wording = parse.wording(one.name.tokens if one.name else range(one.head, one.head + 1))
            called[normal_id(wording)][cast.member_at[one.head]] += 1
    return renamed | {name: counts.most_common(1)[0][0] for name, counts in called.items()}


def _token_at(parse: Parse, place: int) -> int:
    return bisect_right(parse.starts, place) - 1
