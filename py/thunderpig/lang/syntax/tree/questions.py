"""Questions, and the patterns that can follow `has` in one."""

from enum import Enum

from thunderpig.lang.syntax.tree.base import Expression


class Relation(Enum):
    SAME = "is"
    NOT_SAME = "is not"
    AT_LEAST = "is at least"
    AT_MOST = "is at most"
    MORE_THAN = "is more than"
    LESS_THAN = "is less than"
    HOLDS = "has"
    LACKS = "has no"
    INSIDE = "is in"
    OUTSIDE = "is not in"
    UPON = "is on"
    NOT_UPON = "is not on"
    NEXT_TO = "is next to"
    NOT_NEXT_TO = "is not next to"

    @property
    def affirmed(self) -> "Relation":
        """The same without its `not`."""
        return _AFFIRMED.get(self, self)


_AFFIRMED = {
    Relation.NOT_SAME: Relation.SAME,
    Relation.LACKS: Relation.HOLDS,
    Relation.OUTSIDE: Relation.INSIDE,
    Relation.NOT_UPON: Relation.UPON,
    Relation.NOT_NEXT_TO: Relation.NEXT_TO,
}


class Question(Expression):
    """Its answer is yes or no."""


class Claim(Question):
    """A question about one subject, which may have a `not` in it."""

    subject: Expression
    is_denied: bool


class Compare(Claim):
    """`pot is at least 7`. The relation is always an affirmed one."""

    relation: Relation
    other: Expression


class Quality(Enum):
    EVEN = "even"
    ODD = "odd"
    EMPTY = "empty"
    OUT = "out"
    ALL_THE_SAME = "a double"


class HasQuality(Claim):
    """`pot is even`"""

    quality: Quality


class Between(Claim):
    """`pot is between 3 and 7`"""

    low: Expression
    high: Expression


class Not(Question):
    """`not pot is 0`"""

    question: Expression


class AllOf(Question):
    """`… and …`. A part that is only a value borrows from the comparison before it."""

    parts: tuple[Expression, ...]


class AnyOf(Question):
    """`… or …`, which borrows likewise: `the roll is 7 or 11`."""

    parts: tuple[Expression, ...]


class Pattern(Expression):
    """It can only follow `has`."""


class Pair(Pattern):
    """`a pair`"""


class OfAKind(Pattern):
    """`3 of a kind`"""

    count: int


class Pairs(Pattern):
    """`two pairs`"""

    count: int


class FullHouse(Pattern):
    """`a full house`"""


class Run(Pattern):
    """`a run of 4`"""

    length: Expression


class Several(Pattern):
    """`two 1s`"""

    count: int
    face: int
