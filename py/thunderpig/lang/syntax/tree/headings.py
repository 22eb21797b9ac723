"""The lines at the far left, which set a game up."""

from dataclasses import field
from enum import Enum

from thunderpig.lang.syntax.tree.base import Expression, Heading, Opener
from thunderpig.lang.syntax.tree.values import Extreme, Name, Owned


class Title(Heading):
    """`game Big Six`"""

    text: str


class Players(Heading):
    """`for 2 to 8 players`. With `or more`, there is no most."""

    fewest: int
    most: int | None = None


class Setting(Heading):
    """`setting goal is 100, from 0 to 500 in steps of 50`"""

    name: Name
    default: int
    low: int | None = None
    high: int | None = None
    step: int = 1


class Die(Heading):
    """`die coin has faces "heads", "tails"`"""

    name: Name
    faces: Expression


class Starts(Heading):
    """`pot starts at 5`"""

    name: Name
    value: Expression


class YourStarts(Heading):
    """`your lives start at 3`"""

    name: Name
    value: Expression


class EachStartsWith(Heading):
    """`each player starts with 3 lives`, which may also be of points or of tokens."""

    value: Expression
    name: Name


class Rounds(Heading):
    """`play 5 rounds`"""

    count: Expression


class FirstTo(Heading):
    """`first to 50 wins`"""

    goal: Expression
    unit: Name | None = None  # if it is not points
    is_downwards: bool = False
    is_by_team: bool = False  # what teammates have is added up


class Ranking(Enum):
    HIGHEST_WINS = "highest score wins"
    LOWEST_WINS = "lowest score wins"


class BestWins(Heading):
    """`lowest score wins`"""

    ranking: Ranking
    unit: Name | None = None  # if it is not points
    is_by_team: bool = False


class LastOneWins(Heading):
    """`the last player left wins`, which is so whether or not a text says it."""


class Limit(Heading):
    """`your lives cannot go above 5`"""

    place: Name | Owned
    extreme: Extreme
    value: Expression


class Aspect(Enum):
    COLOUR = "colour"
    EMBLEM = "emblem"


class Look(Heading):
    """`colour is blue`"""

    aspect: Aspect
    choice: Name


class Time(Enum):
    """In the order of play."""

    AT_THE_START = "at the start"
    EACH_ROUND = "each round"
    ON_YOUR_TURN = "on your turn"
    AFTER_EACH_ROUND = "after each round"
    AT_THE_END = "at the end"


class Section(Heading, Opener):
    """`on your turn:`"""

    time: Time


class Rule(Heading, Opener):
    """`rule score the hand:`"""

    name: str  # without its `the` and `a`
    wording: str = field(default="", compare=False)


class Strategy(Heading, Opener):
    """`strategy "Hold at 20":`"""

    name: str
