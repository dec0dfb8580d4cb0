"""What drafting a checklist needs of a language: a story cut into statements that stand alone."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from extraction.parse import Parse

if TYPE_CHECKING:
    from extraction.analysis import Analysis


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
        readings: Its wordings, which differ in who is named for a pronoun. The likeliest is first.
        is_contested: Whether the first reading is in doubt, so that the others must be ruled out.
        verb: The token that heads the clause. A clause may give a full and a shortened statement.
        mentions: The tokens of its nouns and pronouns.
        antecedents: The tokens that the readings' names were taken from.
        traits: What its words tell about its place in the plot.
    """

    readings: tuple[str, ...]
    is_contested: bool
    verb: int
    mentions: tuple[int, ...]
    antecedents: tuple[int, ...]
    traits: frozenset[Trait]


class Drafting(ABC):
    """Words the statements of a checklist."""

    @abstractmethod
    def statements(self, analysis: "Analysis") -> list[Statement]:
        """Return what a story tells as so, in its order, without fragments and vague remarks."""

    @abstractmethod
    def premises(self, analysis: "Analysis") -> list[str]:
        """Return each sentence of a story, with its narrators' names for "I" and "you".

        A statement about a narrator follows from the story only once it is worded like this.
        """

    @abstractmethod
    def gist(self, parse: Parse) -> str:
        """Return a parsed statement without its times, manners and means.

        Those are not essential: "the slipper fitted" tells all of "the slipper fitted perfectly".
        """

    @abstractmethod
    def fitness(self, parse: Parse) -> float:
        """Return how well a parsed statement would serve as a concept, from 0 to 1.

        A fragment gets 0. A statement that needs its context, or is about the telling and not
        about the events, gets little.
        """
