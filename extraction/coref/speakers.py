"""Who speaks to whom in each quote, decided between entities, and the "I" and "you" that follow.

A conversation is decided as a whole, by a beam search over pairs of speaker and hearer, so that a
tag or a form of address also settles the untagged turns before and after it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from extraction.coref.entities import Entities
from extraction.languages.reference_terms import Form
from extraction.speech.quotes import Gap, Quote

# All scores are added up, like log odds. They were set on LitBank's training passages, except
# those that need paragraphs, which LitBank does not have.
# For being a quote's speaker:
_ACTS_BEFORE = 2.0  # as the subject of the sentence before it
_ACTS_IN_PARAGRAPH_BEFORE = 0.5
_ACTS_AFTER = 1.0
_JUST_MENTIONED_SPEAKER = 1.0  # half of it for the last person but one, and so on
_RESOLVED_AS_I = 1.5
_CALLED_BY_OWN_NAME = -4.0
_UNKNOWN_SPEAKER = -1.0
# For being its hearer:
_NAMED_IN_TAG = 4.0
_CALLED_BY_NAME = 3.0
_JUST_MENTIONED_HEARER = 1.5
_RESOLVED_AS_YOU = 1.0
_UNKNOWN_HEARER = -0.3
# For being either:
_SPEAKS_ELSEWHERE = 0.5
_SPOKEN_OF = -1.5
# For having the speaker of the quote before:
_SAME_SPEAKER = {
    Gap.PAUSE: 0.0,
    Gap.RUN_ON: 6.0,
    Gap.REPLY: -3.0,
    Gap.SAME_PARAGRAPH: 3.0,
    Gap.TAG: 3.0,
    Gap.NARRATION: 1.0,
}
_SAME_SPEAKER_AFTER_QUESTION = -1.5
_SAME_SPEAKER_REPLIES = -2.0
# For each partner who stays in the conversation from one quote to the next:
_STAYS = 1.5

_BEAM = 6
_SCENE = 80  # tokens before a quote, in which a person counts as present
_NEXT_SUBJECT = 12  # tokens after a quote, in which a subject counts as acting
_MOST_PRESENT = 3
_NEIGHBOURS = 2  # the tagged speakers on either side of a quote that may take part in it


class Roles(NamedTuple):
    """The entities that speak a quote and that it is spoken to. None stands for someone unknown."""

    speaker: int | None
    hearer: int | None


@dataclass
class _Cues:
    """What a quote and its surroundings say, as scores for each entity in either role."""

    position: int
    tagged: int | None  # the speaker that its own tag names
    same_speaker: float
    speaker: defaultdict[int | None, float] = field(default_factory=lambda: defaultdict(float))
    hearer: defaultdict[int | None, float] = field(default_factory=lambda: defaultdict(float))
    spoken_of: set[int] = field(default_factory=set)


class _Path(NamedTuple):
    score: float
    roles: Roles
    previous: "_Path | None"


def find_roles(quotes: Sequence[Quote], entities: Entities) -> list[Roles]:
    """Return the speaker and hearer of each quote. A thought has no hearer."""
    if not quotes:
        return []
    reader = _CueReader(quotes, entities)
    roles: dict[int, Roles] = {}
    conversations: list[list[_Cues]] = [[]]
    for position, quote in enumerate(quotes):
        if quote.gap is Gap.PAUSE:
            conversations.append([])
        if quote.is_thought and quote.speaker is not None:
            roles[position] = Roles(entities.of(quote.speaker), None)
        else:
            conversations[-1].append(reader.cues(position))
    for conversation in conversations:
        _admit_earlier_speakers(conversation)
        _admit_earlier_speakers(conversation[::-1])
        for cues, decided in zip(conversation, _decide(conversation), strict=True):
            roles[cues.position] = decided
    return [roles[position] for position in range(len(quotes))]


def follow_roles(quotes: Sequence[Quote], roles: Sequence[Roles], entities: Entities) -> None:
    """Give each quote's "I" to its speaker, and its "you" and forms of address to its hearer."""
    parse = entities.parse
    plural_you = parse.language.speech.plural_you
    plurals = {entities.of(c.head) for c in entities.candidate_at.values() if c.is_plural}
    for quote, (speaker, hearer) in zip(quotes, roles, strict=True):
        for token in _own_mentions(quote, entities):
            candidate = entities.candidate_at[token]
            if candidate.form == Form.I and speaker is not None:
                entities.move(token, speaker)
            elif candidate.form == Form.YOU and hearer is not None:
                if parse.words[token] not in plural_you or hearer in plurals:
                    entities.move(token, hearer)
            elif token in quote.vocatives and hearer is not None:
                is_free = not candidate.names and not entities.is_linked(token)
                if is_free and not candidate.is_plural and entities.is_person([token]):
                    entities.move(token, hearer)


def _own_mentions(quote: Quote, entities: Entities) -> list[int]:
    """A quote inside the quote has an "I" and a "you" of its own."""
    inner = {token for stretch in quote.inner for token in stretch}
    mentions = (token for token in quote.tokens if token in entities.candidate_at)
    return [token for token in mentions if token not in inner]


class _CueReader:
    def __init__(self, quotes: Sequence[Quote], entities: Entities) -> None:
        self._quotes = quotes
        self._entities = entities
        self._parse = entities.parse
        self._tagged = {entities.of(quote.speaker) for quote in quotes if quote.speaker is not None}
        quoted = {token for quote in quotes for token in quote.tokens}
        # The mentions of persons in the narration: in text order, and by their name or noun.
        self._narrated: list[int] = []
        self._namesakes: dict[str, list[int]] = defaultdict(list)
        self._persons: set[int] = set()
        for entity, heads in entities.heads().items():
            narrated = [head for head in heads if head not in quoted]
            if narrated and (entity in self._tagged or entities.is_person(heads)):
                self._persons.add(entity)
                self._narrated += narrated
        self._narrated.sort()
        for head in self._narrated:
            if candidate := entities.candidate_at.get(head):
                self._namesakes[candidate.key].append(head)

    def cues(self, position: int) -> _Cues:
        quote = self._quotes[position]
        tagged = None
        if quote.has_tag and quote.speaker is not None:
            tagged = self._entities.of(quote.speaker)
        cues = _Cues(position, tagged, self._same_speaker(position))
        cues.speaker[None], cues.hearer[None] = _UNKNOWN_SPEAKER, _UNKNOWN_HEARER
        self._read_who_is_present(quote, cues)
        self._read_mentions(quote, cues)
        if tagged is None:
            self._read_who_acts(position, cues)
        return cues

    def _same_speaker(self, position: int) -> float:
        quote = self._quotes[position]
        score = _SAME_SPEAKER[quote.gap]
        if quote.gap in (Gap.PAUSE, Gap.RUN_ON):
            return score
        parse = self._parse
        speech = parse.language.speech
        if parse.words[self._quotes[position - 1].end - 1] == "?":
            score += _SAME_SPEAKER_AFTER_QUESTION
        if quote.verb is not None and speech.verb_lemma(parse, quote.verb) in speech.reply_verbs:
            score += _SAME_SPEAKER_REPLIES
        return score

    def _persons_between(self, start: int, end: int) -> list[int]:
        return self._narrated[bisect_left(self._narrated, start) : bisect_left(self._narrated, end)]

    def _subjects_between(self, start: int, end: int) -> list[int]:
        labels = self._parse.language.subject_labels
        mentions = self._persons_between(start, end)
        return [token for token in mentions if self._parse.deps[token] in labels]

    def _read_who_is_present(self, quote: Quote, cues: _Cues) -> None:
        mentions = self._persons_between(quote.start - _SCENE, quote.start)
        latest_first = list(dict.fromkeys(map(self._entities.of, reversed(mentions))))
        for rank, entity in enumerate(latest_first[:_MOST_PRESENT], 1):
            talks = _SPEAKS_ELSEWHERE if entity in self._tagged else 0
            cues.speaker[entity] += _JUST_MENTIONED_SPEAKER / rank + talks
            cues.hearer[entity] += _JUST_MENTIONED_HEARER / rank + talks

    def _read_who_acts(self, position: int, cues: _Cues) -> None:
        quote, sentences = self._quotes[position], self._parse.sentences
        narration_start = self._quotes[position - 1].end if position else 0
        before = self._subjects_between(max(narration_start, quote.start - _SCENE), quote.start)
        if before and quote.gap in (Gap.PAUSE, Gap.NARRATION, Gap.SAME_PARAGRAPH):
            actor = next(token for token in before if sentences[token] == sentences[before[-1]])
            score = _ACTS_IN_PARAGRAPH_BEFORE if quote.starts_paragraph else _ACTS_BEFORE
            cues.speaker[self._entities.of(actor)] += score

        after = self._subjects_between(quote.end, quote.end + _NEXT_SUBJECT)
        for following in self._quotes[position + 1 : position + 2]:
            after = [token for token in after if following.speaker != token < following.start]
        if after and not quote.ends_paragraph:
            cues.speaker[self._entities.of(after[0])] += _ACTS_AFTER

    def _read_mentions(self, quote: Quote, cues: _Cues) -> None:
        entities = self._entities
        if quote.addressee is not None and quote.addressee not in quote.vocatives:
            cues.hearer[entities.of(quote.addressee)] += _NAMED_IN_TAG
        called = {self._called(token) for token in quote.vocatives} - {None}
        for person in called:
            cues.hearer[person] += _CALLED_BY_NAME
            cues.speaker[person] += _CALLED_BY_OWN_NAME
        as_i, as_you = set(), set()
        for token in _own_mentions(quote, entities):
            entity, form = entities.of(token), entities.candidate_at[token].form
            if entity not in self._persons:
                continue
            if form == Form.I:
                as_i.add(entity)
            elif form == Form.YOU:
                as_you.add(entity)
            elif token not in quote.vocatives and entity not in called:
                cues.spoken_of.add(entity)
        for entity in as_i:
            cues.speaker[entity] += _RESOLVED_AS_I / len(as_i)
        for entity in as_you:
            cues.hearer[entity] += _RESOLVED_AS_YOU / len(as_you)

    def _called(self, vocative: int) -> int | None:
        """Return the nearest person whom the narration calls by this word, or a newcomer."""
        entities = self._entities
        candidate = entities.candidate_at.get(vocative)
        if candidate is None:
            return None
        namesakes = self._namesakes.get(candidate.key, [])
        place = bisect_left(namesakes, vocative)
        if around := namesakes[max(place - 1, 0) : place + 1]:
            return entities.of(min(around, key=lambda token: abs(token - vocative)))
        entity = entities.of(vocative)
        is_newcomer = bool(candidate.names) and entities.is_person([vocative])
        return entity if entity in self._persons or is_newcomer else None


def _admit_earlier_speakers(conversation: Sequence[_Cues]) -> None:
    latest: list[int] = []
    for cues in conversation:
        for entity in latest:
            cues.speaker.setdefault(entity, 0)
        if cues.tagged is not None:
            latest = list(dict.fromkeys([cues.tagged, *latest]))[:_NEIGHBOURS]


def _decide(conversation: Sequence[_Cues]) -> list[Roles]:
    beam = [_Path(0, Roles(None, None), None)]
    for cues in conversation:
        partners = [entity for path in beam[:2] for entity in path.roles]
        present = list(dict.fromkeys([*cues.speaker, *cues.hearer, *partners]))
        speakers = present if cues.tagged is None else [cues.tagged]
        paths = [
            _extend(beam, Roles(speaker, hearer), cues)
            for speaker, hearer in product(speakers, present)
            if speaker != hearer or speaker is None
        ]
        beam = nlargest(_BEAM, paths, key=attrgetter("score"))
    decided = []
    path = beam[0]
    while path.previous is not None:
        decided.append(path.roles)
        path = path.previous
    return decided[::-1]


def _extend(beam: Sequence[_Path], roles: Roles, cues: _Cues) -> _Path:
    """Return the best path that gives the next quote these roles."""
    score = cues.speaker.get(roles.speaker, 0) + cues.hearer.get(roles.hearer, 0)
    score += _SPOKEN_OF * len(cues.spoken_of.intersection(roles))
    arrivals = [path.score + _transition(path.roles, roles, cues) for path in beam]
    best = max(arrivals)
    return _Path(score + best, roles, beam[arrivals.index(best)])


def _transition(before: Roles, now: Roles, cues: _Cues) -> float:
    if before.speaker == before.hearer or now.speaker == now.hearer:  # nobody is known
        return 0
    if now.speaker == before.speaker:
        return cues.same_speaker + _STAYS * (now.hearer == before.hearer)
    return _STAYS * ((now.speaker == before.hearer) + (now.hearer == before.speaker))
