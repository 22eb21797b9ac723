"""Kinds of token. A kind is named by its singular, here and in the `kind` of `Tokens`."""

from thunderpig.lang.syntax.tree.base import Expression, Heading, Node, Phrase
from thunderpig.lang.syntax.tree.boards import BoardHeading, Stretch, Tokens, Way
from thunderpig.lang.syntax.tree.questions import Question
from thunderpig.lang.syntax.tree.values import Name, Number


class KindCount(Node):
    """`3 guards`"""

    count: Number | Name
    kind: str


class Lineup(BoardHeading):
    """`player 2's tokens are 4 geese`. With no owner they are everyone's, or everyone else's."""

    owner: Number | None
    counts: tuple[KindCount, ...]
    is_for_the_rest: bool = False


class KindStarts(BoardHeading):
    """`player 1's king starts on c1`"""

    kind: str
    owner: Number | None
    where: Name | tuple[Stretch, ...]


class Gait(Heading):
    """`a king moves 1 or 2 in any direction`. What it leaves out, another line may say."""

    kind: str
    distance: Expression | None
    is_one_of: bool = False
    ways: tuple[Way, ...] = ()
    only: Expression | None = None


class Safe(Heading):
    """`tortoises cannot be bumped`"""

    kind: str


class WinsIf(Heading):
    """`you win if all your tokens are in the finish`, which is asked of everyone after each turn."""

    question: Expression


class Catch(Heading):
    """`first to catch 3 geese wins`. With no count, it is all of them."""

    kind: str
    count: Expression | None


class OwnMove(Expression):
    """As a distance: however far the token's kind moves."""


class LineOfSquares(Expression):
    """`row 1`, `column 3`"""

    is_a_row: bool
    number: int


class LandsOn(Question):
    """`the token lands on a tortoise`"""

    tokens: Tokens


class SwapTokens(Phrase):
    """`swap your hare with your tortoise`"""

    first: Expression
    second: Expression
