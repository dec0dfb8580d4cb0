"""Put the cast together: those with a name, the unnamed regulars, and the narrator."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

import numpy as np

from extraction.cast.grouping import (
    ANSWERED_SHARE,
    FEWEST_ANSWERS,
    SCENE,
    USUAL_SHARE,
    Group,
    distances,
    group_names,
)
from extraction.cast.members import Cast, Member
from extraction.cast.usage import FEWEST_NARRATED, find_forms, sex_of
from extraction.languages.reference_terms import Being, Candidate, Form, Role
from extraction.parse import Parse
from extraction.parsing.namings import find_namings
from extraction.speech.quotes import Gap, Quote, turns_by_token

# "The Queen" is one character throughout, while "the girl" is whoever is on stage.
_REGULAR_CLASSES = (Being.RULER, Being.TRADE, Being.MAGICAL, Being.ANIMAL, Being.UNLISTED)
_FEWEST_SPEECHES_OF_A_REGULAR = 4
# A story is told in the first person if "I" has this share of the narration's names and "I"s.
_NARRATORS_SHARE = 0.15
# The narration gives its own teller's name in at most this share of the name's places.
_NARRATED_SHARE = 0.15
_NEAR_THE_NARRATOR = 60  # tokens


def find_cast(parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]) -> Cast:
    """Settle who the characters are, and which of them each name means."""
    groups = group_names(find_forms(parse, candidates, quotes), parse.language.referring)
    cast = _named(groups, turns_by_token(quotes))
    cast = _with_regulars(cast, parse, candidates, quotes)
    return _with_narrator(cast, parse, candidates, quotes)


def _named(groups: Sequence[Group], turn_at: Mapping[int, int]) -> Cast:
    number_of = {group: number for number, group in enumerate(groups)}
    member_at = {head: number_of[group] for group in groups for head in group.heads()}
    doubtful: set[int] = set()
    for group in groups:
        for form, others in group.shared.items():
            # A character who mostly goes by this form is on stage wherever it stands.
            if 2 * len(form) > len(group):
                continue
            heads = [mention.head for mention in form.mentions]
            if form.rank and form.narrated >= FEWEST_NARRATED:  # the narrator has one Miss Bennet
                heads = [head for head in heads if head in turn_at]
            bearers = [group, *(other for other in others if other in number_of)]
            away = np.array([distances(heads, bearer.heads(without=form)) for bearer in bearers])
            away[0] = np.where(away[0] < SCENE, 0, away[0] - SCENE)  # the usual bearer comes first
            nearest = np.where(away.min(0) < SCENE, away.argmin(0), 0).tolist()
            member_at |= {h: number_of[bearers[n]] for h, n in zip(heads, nearest, strict=True)}
            doubtful.update(heads)
    members = tuple(Member(sex_of(group.forms)) for group in groups)
    return Cast(members, member_at, frozenset(doubtful))


def _with_regulars(
    cast: Cast, parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> Cast:
    """Take "the Colonel" for one who has that title or answers so, or for one more character."""
    contrasts = parse.language.referring.contrasts
    speakers = {quote.speaker for quote in quotes}
    mentions_of: dict[str, list[Candidate]] = defaultdict(list)
    titles_of: dict[int, Counter[str]] = defaultdict(Counter)
    heads_of: dict[int, list[int]] = defaultdict(list)
    for one in candidates:
        if one.name and one.head in cast.member_at:
            titles_of[cast.member_at[one.head]].update({*one.name.titles, one.noun, one.key})
            heads_of[cast.member_at[one.head]].append(one.head)
        elif _may_be_regular(one) and contrasts.isdisjoint((one.key, *one.modifiers)):
            mentions_of[one.key].append(one)
    candidate_at = {one.head: one for one in candidates}
    for name, bearer in find_namings(parse, candidates).items():  # "the tailor was called Hans"
        if name in cast.member_at:
            titles_of[cast.member_at[name]][candidate_at[bearer].key] += 1
    called_before = _called_before(cast, candidates, quotes)
    members, member_at, doubtful = list(cast.members), dict(cast.member_at), set(cast.doubtful)
    for noun, mentions in mentions_of.items():
        heads = [mention.head for mention in mentions]
        if len(speakers.intersection(heads)) < _FEWEST_SPEECHES_OF_A_REGULAR:
            continue
        bearers = [
            member
            for member, titles in titles_of.items()
            if titles[noun] > USUAL_SHARE * len(heads_of[member])
        ]
        if not bearers and (member := _answers_to(set(heads), called_before)) is not None:
            member_at |= dict.fromkeys(heads, member)
        elif bearers:
            # One who was given the title once has to be nearer than one who always has it.
            away = [(SCENE + distances(heads, heads_of[n])) / titles_of[n][noun] for n in bearers]
            nearest = np.argmin(away, axis=0)
            member_at |= {h: bearers[n] for h, n in zip(heads, nearest.tolist(), strict=True)}
            doubtful.update(heads)
        else:
            member_at |= dict.fromkeys(heads, len(members))
            members.append(Member(mentions[0].sex, has_name=False))
    return Cast(tuple(members), member_at, frozenset(doubtful))


def _called_before(
    cast: Cast, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> dict[int, int]:
    """Return for the subjects of some replies' tags the character whom the turn before called."""
    turn_at = turns_by_token(quotes)
    calls = (one.head for one in candidates if one.role == Role.ADDRESS)
    called_in = {
        turn_at.get(head): cast.member_at[head] for head in calls if head in cast.member_at
    }
    replies = {quote.turn for quote in quotes if quote.gap is Gap.REPLY}
    return {
        quote.speaker: called_in[quote.turn - 1]
        for quote in quotes
        if quote.speaker is not None and quote.turn in replies and quote.turn - 1 in called_in
    }


def _answers_to(heads: Set[int], called_before: Mapping[int, int]) -> int | None:
    """Return the character whose name "the doctor" mostly answers to, if there is one."""
    answers = Counter(member for head, member in called_before.items() if head in heads)
    for member, count in answers.most_common(1):
        if count >= max(FEWEST_ANSWERS, ANSWERED_SHARE * answers.total()):
            return member
    return None


def _may_be_regular(one: Candidate) -> bool:
    return one.form == Form.DEFINITE and one.being in _REGULAR_CLASSES and not one.is_plural


def _with_narrator(
    cast: Cast, parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> Cast:
    turn_at = turns_by_token(quotes)
    own_heads = [one.head for one in candidates if one.form == Form.I and one.head not in turn_at]
    if not own_heads:
        return cast
    members = list(cast.members)
    narrated = sum(head not in turn_at for head in cast.member_at)
    tells_story = len(own_heads) >= _NARRATORS_SHARE * (len(own_heads) + narrated)
    narrator = None
    if tells_story:
        narrator = _narrators_name(cast, parse, candidates, quotes, turn_at, own_heads)
    if narrator is None:
        narrator = len(members)
        members.append(Member(has_name=False))
    members[narrator] = replace(members[narrator], is_narrator=tells_story)
    member_at = {**cast.member_at, **dict.fromkeys(own_heads, narrator)}
    return replace(cast, members=tuple(members), member_at=member_at)


def _narrators_name(
    cast: Cast,
    parse: Parse,
    candidates: Sequence[Candidate],
    quotes: Sequence[Quote],
    turn_at: Mapping[int, int],
    own_heads: Sequence[int],
) -> int | None:
    """Return whom the narrator claims to be, or whom only others call while the narrator is by."""
    own = set(own_heads)
    for name, bearer in find_namings(parse, candidates).items():
        if bearer in own and name in cast.member_at:
            return cast.member_at[name]
    own_turns = {quote.turn for quote in quotes if quote.speaker in own}
    calls = [one.head for one in candidates if one.role == Role.ADDRESS and one.name]
    votes: Counter[int] = Counter()
    for head, distance in zip(calls, distances(calls, own_heads), strict=True):
        if head in cast.member_at and distance < _NEAR_THE_NARRATOR:
            votes[cast.member_at[head]] += -1 if turn_at[head] in own_turns else 1
    places = Counter(cast.member_at.values())
    narrated = Counter(member for head, member in cast.member_at.items() if head not in turn_at)
    for member, count in votes.most_common():
        if count > 0 and narrated[member] <= _NARRATED_SHARE * places[member]:
            return member
    return None
