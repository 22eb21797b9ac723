"""Values. Each member of an enum here is named as in the grammar, and holds its printed words."""

from enum import Enum
from typing import TypeAlias

from thunderpig.lang.syntax.tree.base import Expression


class Number(Expression):
    """`6`"""

    value: int


class Plural(Expression):
    """`6s`"""

    value: int


class Word(Expression):
    """`"heads"`"""

    text: str


class Name(Expression):
    """`pot`"""

    text: str


class Fact(Enum):
    THE_ROLL = "the roll"
    THE_KEPT_DICE = "the kept dice"
    THE_CHOICE = "the choice"
    THE_OPTIONS = "the options"
    THE_ROUND = "the round"
    NOTHING = "nothing"
    HIGHEST_DIE = "the highest die"
    LOWEST_DIE = "the lowest die"
    PLAYER_COUNT = "the number of players"
    PLAYERS_LEFT = "the number of players left"
    EVERYONE = "everyone"
    OTHER_PLAYERS = "the other players"


class Known(Expression):
    """Something that every game has, such as `the roll`."""

    fact: Fact


class Person(Enum):
    YOU = "you"
    THEY = "they"
    ON_YOUR_LEFT = "the player on your left"
    ON_YOUR_RIGHT = "the player on your right"
    OPPONENT = "the other player"  # with more than two, the next


class Player(Expression):
    """`you`"""

    person: Person


class Extreme(Enum):
    HIGHEST = "highest"
    LOWEST = "lowest"


class PlayerWith(Expression):
    """`the player with the highest score`"""

    extreme: Extreme
    name: Name


Who: TypeAlias = Expression  # the check makes sure that it is a player


class Owned(Expression):
    """`your lives`"""

    owner: Who
    name: Name
    is_roundabout: bool = False  # `the lives of you`, which `you lose` takes as a number of points


class Crowd(Enum):
    EVERYONES = "everyone's"
    ANYONES = "anyone's"
    NOBODYS = "nobody's"
    THE_OTHERS = "the others'"


class CrowdOwned(Expression):
    """`everyone's lives`"""

    crowd: Crowd
    name: Name


Place: TypeAlias = Name | Owned | CrowdOwned


def name_in(place: Place) -> Name:
    return place if isinstance(place, Name) else place.name


class ListOf(Expression):
    """`1, 2, 3`"""

    items: tuple[Expression, ...]


def items_of(value: Expression) -> tuple[Expression, ...]:
    """What stands between the commas, if there are any."""
    return value.items if isinstance(value, ListOf) else (value,)


class Range(Expression):
    """`the numbers from 1 to 9`"""

    low: Expression
    high: Expression


class Operator(Enum):
    ADDED_TO = "+"
    LESS = "-"
    MULTIPLIED_BY = "*"
    DIVIDED_BY = "/"


class Arithmetic(Expression):
    """`pot + 1`"""

    left: Expression
    operator: Operator
    right: Expression


class Dash(Expression):
    """`1-3` takes away, but after `is` it was surely meant as a range."""

    left: Number
    right: Number


class Negative(Expression):
    """`-pot`"""

    value: Expression


class Remainder(Expression):
    """`the remainder of pot / 2`"""

    left: Expression
    right: Expression


class Pairing(Enum):
    LARGER_OF = "the larger of"
    SMALLER_OF = "the smaller of"
    DIFFERENCE = "the difference between"


class OfTwo(Expression):
    """`the larger of pot and 5`"""

    pairing: Pairing
    left: Expression
    right: Expression


class Gauge(Enum):
    HALF_OF = "half of"
    TWICE = "twice"
    TOTAL_OF = "the total of"
    PRODUCT_OF = "the product of"
    HIGHEST_OF = "the highest of"
    LOWEST_OF = "the lowest of"
    SIZE_OF = "the size of"
    DICE_IN = "the number of dice in"
    PAIRS_IN = "the number of pairs in"
    BIGGEST_MATCH = "the biggest match in"
    COMMONEST = "the commonest in"
    LONGEST_RUN = "the longest run in"
    DIFFERENT_FACES = "the different faces in"


class Measure(Expression):
    """`the total of hand`"""

    gauge: Gauge
    of: Expression


class Extremes(Expression):
    """`the highest 2 of the roll`"""

    extreme: Extreme
    count: Expression
    of: Expression


class Count(Expression):
    """`the number of 6s in the roll`"""

    wanted: Expression
    of: Expression


class Every(Expression):
    """`every 6 in the roll`"""

    wanted: Expression
    of: Expression


class Without(Expression):
    """`the roll without the 1s`"""

    of: Expression
    unwanted: Expression


class Item(Expression):
    """`item 2 in hand`"""

    position: Expression
    of: Expression
