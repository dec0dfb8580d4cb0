"""The cast as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from extraction.languages.reference_terms import Sex


@dataclass(frozen=True, slots=True)
class Member:
    """One character. No later stage fuses two of them.

    Attributes:
        sex: What its titles, its first name and the pronouns beside its name show.
        has_name: Whether it bears a name, unlike "the Queen".
        is_narrator: Whether it is the "I" of the narration.
        given_name: What a pin, a cast table or a play calls it.
        is_one_person: False for what a pin names that may be a thing or a group.
    """

    sex: Sex = Sex.UNKNOWN
    has_name: bool = True
    is_narrator: bool = False
    given_name: str | None = None
    is_one_person: bool = True


@dataclass(frozen=True)
class Cast:
    """The characters, and the mentions that are known to mean them.

    Attributes:
        members: A character's position here is its number.
        member_at: The character of each of those mentions, by its head token.
        doubtful: The heads of the names that another character could bear too.
        pinned: The heads whose character was given, and not found.
        speaker_of: The character that is pinned as the speaker of a turn.
    """

    members: tuple[Member, ...] = ()
    member_at: Mapping[int, int] = field(default_factory=dict)
    doubtful: frozenset[int] = frozenset()
    pinned: frozenset[int] = frozenset()
    speaker_of: Mapping[int, int] = field(default_factory=dict)
