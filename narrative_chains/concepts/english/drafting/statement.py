"""A clause of a story, worded so that it stands alone."""

from dataclasses import dataclass
from enum import Enum, auto


class Trait(Enum):
    """What the words of a clause tell about its place in the plot."""

    CHANGE = auto()  # its verb changes someone's fortune, as "lose", "find" and "marry" do
    TURN = auto()  # it follows a word such as "suddenly" or "at last"
    INNER_LIFE = auto()  # it tells a feeling or a wish
    IDENTITY = auto()  # it says who someone is
    BACKGROUND = auto()  # it tells what was going on, or when something else happened
    GESTURE = auto()  # it tells how someone looked, stood or moved
    REPORTED = auto()  # a character says it
    SHORTENED = auto()  # details of the clause were left out


@dataclass(frozen=True, slots=True)
class Statement:
    """One clause of a story, worded so that it can be understood without the story.

    Attributes:
        text: Its wording, with names for its pronouns.
        verb: The token that heads the clause. A clause may give a full and a shortened statement.
        mentions: The tokens of its nouns and pronouns.
        antecedents: The tokens that those names were taken from.
        traits: What its words tell about its place in the plot.
    """

    text: str
    verb: int
    mentions: tuple[int, ...]
    antecedents: tuple[int, ...]
    traits: frozenset[Trait]
