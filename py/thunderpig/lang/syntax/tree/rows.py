"""Rows: a value for each of several things. Only the English reader makes these.

A row is a set of lanes, such as one for each horse, or else the score card. The card is the row called
`box`. One lane or one box is a cell, and the number or word that names it is its key.
"""

from enum import Enum

from thunderpig.lang.rows import BOX as BOX
from thunderpig.lang.rows import CHOSEN
from thunderpig.lang.syntax.tree.base import Expression, Heading, Node, Opener, Phrase
from thunderpig.lang.syntax.tree.questions import Claim, Question
from thunderpig.lang.syntax.tree.statements import Fallible
from thunderpig.lang.syntax.tree.values import Name, Who


def chosen_name(row: str) -> Name:
    """Of each player's value that holds the lane that they chose last."""
    return Name(f"{CHOSEN} {row}")


class RowHeading(Heading):
    """It sets up lanes or a score card."""


class Lanes(RowHeading):
    """`there is a lane for each horse from 2 to 12`"""

    row: str
    keys: Expression  # a range, or a list
    is_each: bool  # every player has their own
    holder: str = "lane"  # or `column`, or `row`


class LaneLengths(RowHeading):
    """`the horses need 10 steps`. There is one length for all, or one for each."""

    row: str
    keys: tuple[Expression, ...]  # none, for every lane
    lengths: tuple[Expression, ...]


class Boxes(RowHeading):
    """`each player has boxes "A", "B"`"""

    keys: Expression


class ScoreCard(RowHeading, Opener):
    """`score card:`, with its boxes under it."""


class Box(RowHeading, Opener):
    """`box "Pairs":`. It holds what its lines score. A bonus is never chosen, and fills itself."""

    key: Expression
    is_bonus: bool = False


class EndsWhen(RowHeading):
    """`the game ends when everyone's card is full`"""

    question: Expression


class FirstWho(RowHeading):
    """`the first to fill their card wins`. In the question, `they` is each player in turn."""

    question: Expression


class Race(RowHeading):
    """`the first horse to finish wins`"""

    row: str


class State(Enum):
    ANY = ""
    EMPTY = "empty"
    STARTED = "started"
    FINISHED = "finished"  # or, of a box, filled
    UNFINISHED = "unfinished"
    LEADING = "leading"
    LAST = "last"
    HIGHEST = "highest"
    LOWEST = "lowest"


class Whole(Node):
    """A row, and whose it is if the words say."""

    row: str
    owner: Who | None = None


class Cell(Expression):
    """`horse 7`, or `your box "Pairs"`. As a value, it is the number that is there."""

    of: Whole
    key: Expression


class Keys(Expression):
    """`the empty boxes`"""

    of: Whole
    state: State = State.ANY
    but: Expression | None = None  # a key to leave out


class FirstKey(Expression):
    """`the leading horse`. On a tie, it is the first of them."""

    of: Whole
    state: State


class CellCount(Expression):
    """`the number of empty boxes`"""

    of: Whole
    state: State


class CellsThat(Expression):
    """`the number of boxes that are 0`. The question is asked with `the box` as each in turn."""

    of: Whole
    question: Claim


class CellTotal(Expression):
    """`the total of boxes "A", "B"`"""

    of: Whole
    keys: tuple[Expression, ...] = ()  # none, for all
    is_span: bool = False  # they are the first and the last


class CellIs(Question):
    """`box "Pairs" is empty`"""

    cell: Cell
    is_denied: bool
    state: State


class MoveLane(Phrase):
    """`move horse 7 forward 1`"""

    cell: Cell
    amount: Expression
    is_forward: bool = True


class SetLane(Phrase):
    """`set horse 7 to 3`"""

    cell: Cell
    value: Expression


class ResetRow(Phrase):
    """`reset the horses`"""

    of: Whole


class FillBox(Fallible):
    """`fill a box`, or `write 5 in box "A"`"""

    key: Expression | None = None  # None if the player picks
    value: Expression | None = None  # None for what the box's own lines score
