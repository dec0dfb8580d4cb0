"""Pins: someone's word on whom a mention means, or who speaks a quotation."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from extraction.cast.members import Cast, Member
from extraction.documents.ids import normal_id
from extraction.documents.records import Speech
from extraction.errors import InputError
from extraction.languages.reference_terms import Candidate, Form, Sex, name_heads_by_token
from extraction.parse import Parse
from extraction.speech.quotes import Quote, turns_by_token

GENDERS = {"female": Sex.FEMALE, "male": Sex.MALE}


@dataclass(frozen=True)
class Pins:
    """What is known for sure. The reader decides the rest around it.

    A place is the offset of any character of the word or quotation, such as its `start`. A
    character is given by one of its names in the text. Any other name makes a new character.

    Attributes:
        mentions: The character that the word at each place means.
        speakers: The character that speaks the quotation at each place.
        characters: A name for the whole character that the word at each place means. Two
            characters that get one name become one.
        genders: "female" or "male", by a character's name.

    Example:
        >>> pins = Pins(mentions={story.mentions[3].start: "Jane"})
        >>> corrected = extractor.extract(story.text, pins=pins)
    """

    mentions: Mapping[int, str] = field(default_factory=dict)
    speakers: Mapping[int, str] = field(default_factory=dict)
    characters: Mapping[int, str] = field(default_factory=dict)
    genders: Mapping[str, str] = field(default_factory=dict)

    def __or__(self, other: "Pins") -> "Pins":
        """Return the pins of both. Where they disagree, the second holds."""
        return Pins(
            {**self.mentions, **other.mentions},
            {**self.speakers, **other.speakers},
            {**self.characters, **other.characters},
            {**self.genders, **other.genders},
        )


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
    if pins == Pins():
        return cast
    head_of = name_heads_by_token(candidates)
    turn_at = turns_by_token(quotes)
    whole_at = _by_head(pins.characters, parse, head_of)
    cast = _with_whole_characters(cast, whole_at, candidates)
    name_at, name_of_turn = _by_head(pins.mentions, parse, head_of), {}
    for place, name in pins.speakers.items():
        token = bisect_right(parse.starts, place) - 1  # the place may be a space between words
        if token not in turn_at or place >= len(parse.text):
            raise InputError(f'"{name}" is pinned to the offset {place}, where nobody speaks.')
        name_of_turn[turn_at[token]] = name

    members = list(cast.members)
    number_of = {one.given_name: number for number, one in enumerate(members) if one.given_name}
    bearers = _bearers(cast, parse, candidates, name_at)
    for name in dict.fromkeys([*name_at.values(), *name_of_turn.values(), *pins.genders]):
        if name in number_of:
            continue
        number = bearers.get(normal_id(name))
        if number is None or members[number].given_name is not None:
            number = len(members)
            members.append(Member())
        members[number] = replace(members[number], has_name=True, given_name=name)
        number_of[name] = number
    for name, gender in pins.genders.items():
        if gender not in GENDERS:
            raise InputError(f'the gender of "{name}" is "{gender}". Give female or male.')
        gendered = replace(members[number_of[name]], sex=GENDERS[gender], is_one_person=True)
        members[number_of[name]] = gendered
    return Cast(
        tuple(members),
        {**cast.member_at, **{head: number_of[name] for head, name in name_at.items()}},
        cast.doubtful - {*name_at, *whole_at},
        frozenset({*name_at, *whole_at}),
        {turn: number_of[name] for turn, name in name_of_turn.items()},
    )


def _by_head(
    name_at: Mapping[int, str], parse: Parse, head_of: Mapping[int, int]
) -> dict[int, str]:
    by_head = {}
    for place, name in name_at.items():
        if (token := token_at(parse, place)) is None:
            raise InputError(f'"{name}" is pinned to the offset {place}, where no word stands.')
        by_head[head_of.get(token, token)] = name
    return by_head


def _with_whole_characters(
    cast: Cast, name_at: Mapping[int, str], candidates: Sequence[Candidate]
) -> Cast:
    """Name the member at each head, and fuse namesakes. Who is no member yet becomes one."""
    members = list(cast.members)
    candidate_at = {one.head: one for one in candidates if one.form != Form.GROUP}
    number_of: dict[str, int] = {}
    fused_into: dict[int, int] = {}
    for head, name in name_at.items():
        number = cast.member_at.get(head)
        if number is not None and number not in fused_into:
            member = members[number]
        else:
            member, number = _member_for(candidate_at.get(head)), len(members)
            members.append(member)
        fused_into[number] = number_of.setdefault(name, number)
        first = members[number_of[name]]
        members[number] = replace(member, is_narrator=False)
        members[number_of[name]] = Member(
            first.sex or member.sex,
            first.has_name or member.has_name,
            first.is_narrator or member.is_narrator,
            name,
            first.is_one_person or member.is_one_person,
        )
    member_at = {head: fused_into.get(number, number) for head, number in cast.member_at.items()}
    for head, name in (_repetitions(cast, name_at, candidate_at) | dict(name_at)).items():
        member_at[head] = number_of[name]
    return replace(cast, members=tuple(members), member_at=member_at)


def _repetitions(
    cast: Cast, name_at: Mapping[int, str], candidate_at: Mapping[int, Candidate]
) -> dict[int, str]:
    """A noun that is named so means that character throughout. Of two, it means the nearer."""
    nouns = [c for c in candidate_at.values() if c.is_noun and c.head not in cast.member_at]
    named: dict[tuple[str, bool], list[int]] = defaultdict(list)
    for one in nouns:
        if one.head in name_at:
            named[one.key, one.is_plural].append(one.head)
    return {
        one.head: name_at[min(heads, key=lambda head: abs(head - one.head))]
        for one in nouns
        if one.form != Form.INDEFINITE and (heads := named.get((one.key, one.is_plural)))
    }


def _member_for(one: Candidate | None) -> Member:
    if one is None:
        return Member()
    is_one_person = one.kind.person > 0.5 and not one.is_plural
    sex = one.sex if one.is_noun else Sex.UNKNOWN
    return Member(sex, has_name=bool(one.name), is_one_person=is_one_person)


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


def token_at(parse: Parse, place: int) -> int | None:
    """Return the token at an offset, or None between two."""
    token = bisect_right(parse.starts, place) - 1
    return token if token >= 0 and place < parse.ends[token] else None
