"""What is known of an entity from all its mentions so far, and what cannot be one entity."""

from bisect import insort
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from extraction.coref.mentions import NONE, Mentions
from extraction.languages.reference_terms import (
    CAN_DESCRIBE,
    INCOMPATIBLE,
    Agreement,
    Being,
    Form,
    Role,
)

# With fewer mentions, an entity takes a new noun or name only where the words themselves vouch for
# it. With more, a learned score may speak for it: the story has had time to give its reasons.
ESTABLISHED = 4
_CLEARLY_AGAINST = -0.6  # an `agreeing_share`: four mentions to one, or a single one


class Facts(NamedTuple):
    """One row of `Mentions` as plain values, which loops read much faster than arrays."""

    position: int
    head: int
    form: int
    key: int
    agreement: int
    sex: int
    titled_sex: int
    being: int
    turn: int
    kin_of: int
    is_noun: bool
    is_being: bool
    is_thing: bool
    is_subject: bool
    is_equated: bool  # as an apposition or a predicate
    speaks: bool
    enters: bool  # as the narrator's "an old woman came", which brings in someone new
    words: frozenset[int]  # all that name it: its noun or title, a compound's base, its names
    names: frozenset[int]
    modifiers: frozenset[int]


def facts_of(mentions: Mentions) -> list[Facts]:
    """Return the facts of each mention."""
    is_equated = np.isin(mentions.role, (Role.APPOSITION, Role.PREDICATE))
    plain_columns: list[np.ndarray] = [
        np.arange(len(mentions)),
        mentions.head,
        mentions.form,
        mentions.key,
    ]
    plain_columns += [mentions.agreement, mentions.sex, mentions.titled_sex, mentions.being]
    plain_columns += [mentions.turn, mentions.kin_of, mentions.is_noun, mentions.is_being]
    plain_columns += [mentions.is_thing, mentions.role == Role.SUBJECT, is_equated, mentions.speaks]
    is_narrated_subject = (mentions.role == Role.SUBJECT) & (mentions.turn == NONE)
    plain_columns += [is_narrated_subject & mentions.is_being & (mentions.form == Form.INDEFINITE)]
    names = np.column_stack([mentions.names, mentions.initials])
    words = np.column_stack([mentions.key, mentions.noun, mentions.base, names])
    set_columns = (np.where(mentions.is_noun[:, None], words, NONE), names, mentions.modifiers)
    no_word = frozenset({NONE})
    rows = zip(
        *(column.tolist() for column in plain_columns),
        *([frozenset(row) - no_word for row in column.tolist()] for column in set_columns),
        strict=True,
    )
    return [Facts._make(row) for row in rows]


@dataclass(slots=True, eq=False)
class Profile:
    """An entity in the making.

    Attributes:
        members: The positions of its mentions, in order.
        label: The character that a cast table or a play says it is.
        last_noun: The noun or name that it took last.
        nouns: How often each key of a noun or name was used for it.
        words: All words that have named it.
        names: The parts of its names.
        modifiers: The words that have described it, by the key that they stood with.
        beings: How often a noun of each class was used for it.
        noun_agreements: How often its nouns had each agreement.
        pronoun_agreements: How often its pronouns of the third person had each.
        sexes: How many of its mentions show each sex.
        titled_sex: The sex that a title before its name shows.
        forms: How many of its mentions have each form.
        as_being: How many of its mentions show a person or an animal.
        as_thing: How many surely show neither.
        as_subject: How many are subjects.
        as_speaker: How many are the subject of a quote's tag.
        narrated: How many stand outside quotes.
    """

    members: list[int] = field(default_factory=list)
    label: str | None = None
    last_noun: Facts | None = None
    nouns: dict[int, int] = field(default_factory=dict)
    words: set[int] = field(default_factory=set)
    names: set[int] = field(default_factory=set)
    modifiers: dict[int, frozenset[int]] = field(default_factory=dict)
    beings: dict[int, int] = field(default_factory=dict)
    noun_agreements: dict[int, int] = field(default_factory=dict)
    pronoun_agreements: dict[int, int] = field(default_factory=dict)
    sexes: dict[int, int] = field(default_factory=dict)
    titled_sex: int = 0
    forms: dict[int, int] = field(default_factory=dict)
    as_being: int = 0
    as_thing: int = 0
    as_subject: int = 0
    as_speaker: int = 0
    narrated: int = 0

    def add(self, mention: Facts) -> None:
        """Take one more mention."""
        insort(self.members, mention.position)
        _count(self.forms, mention.form)
        self.as_being += mention.is_being
        self.as_thing += mention.is_thing
        self.as_subject += mention.is_subject
        self.as_speaker += mention.speaks
        self.narrated += mention.turn == NONE
        if mention.sex:
            _count(self.sexes, mention.sex)
        if mention.is_noun:
            self.last_noun = mention
            _count(self.nouns, mention.key)
            _count(self.noun_agreements, mention.agreement)
            self.words |= mention.words
            self.names |= mention.names
            self.titled_sex = self.titled_sex or mention.titled_sex
            if mention.being:
                _count(self.beings, mention.being)
            if mention.modifiers:
                known = self.modifiers.get(mention.key, frozenset())
                self.modifiers[mention.key] = known | mention.modifiers
        elif mention.form < Form.I:
            _count(self.pronoun_agreements, mention.agreement)

    def excludes(self, mention: Facts) -> bool:
        """Return whether the words for the mention and for the entity forbid a link."""
        if mention.titled_sex and self.titled_sex and mention.titled_sex != self.titled_sex:
            return True
        if not (mention.is_noun and self.nouns) or mention.is_equated:
            return False
        if mention.enters:
            return True
        if not self.words.isdisjoint(mention.words):
            return False
        if self._contradicts(mention):
            return True
        return mention.is_being and len(self.members) < ESTABLISHED and not self._suits(mention)

    @property
    def main_class(self) -> Being:
        """The class of most of its listed nouns."""
        return Being(max(self.beings, key=self.beings.__getitem__, default=Being.UNLISTED))

    def _contradicts(self, mention: Facts) -> bool:
        if mention.is_thing:
            return bool(self.beings)
        if mention.sex and agreeing_share(self.sexes, mention.sex) < _CLEARLY_AGAINST:
            return True
        number = Agreement.PLURAL if mention.agreement == Agreement.PLURAL else Agreement.SINGULAR
        has_number = mention.is_being and mention.agreement != Agreement.ANY
        if has_number and agreeing_share(self.noun_agreements, number) < _CLEARLY_AGAINST:
            return True
        if mention.being and not self.beings:
            return 2 * self.as_thing > sum(self.nouns.values())
        # "The mother" may be the stepmother, but "the stepmother" brings in someone new.
        return mention.kin_of in self.nouns or (mention.being, self.main_class) in INCOMPATIBLE

    def _suits(self, mention: Facts) -> bool:
        """Whether a noun or name that is new to the entity can describe it."""
        if mention.names and (self.names or not (mention.being and self.beings)):
            return not self.names
        if self.names and not self.beings:  # "Berger" may well be "the minister"
            return True
        described = CAN_DESCRIBE.get(Being(mention.being), frozenset())
        if mention.names and mention.being in CAN_DESCRIBE.get(self.main_class, ()):
            return True  # "the man" turns out to be "King Lear"
        return not described.isdisjoint(self.beings or (Being.UNLISTED,))


def agreeing_share(counts: dict[int, int], agreement: int) -> float:
    """Return up to 1 if all counted mentions allow this agreement, and down to -1 if none does."""
    balance = total = 0
    for allowed, count in counts.items():
        balance += count if allowed & agreement else -count
        total += count
    return balance / (total + 0.5)  # a single mention is less sure than many


def _count(counts: dict[int, int], value: int) -> None:
    counts[value] = counts.get(value, 0) + 1
