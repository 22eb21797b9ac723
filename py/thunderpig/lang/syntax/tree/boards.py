"""The phrases that are read only in a text that has a board."""

from enum import Enum
from typing import TypeAlias

from thunderpig.lang.syntax.tree.base import Expression, Heading, Node, Opener, Phrase
from thunderpig.lang.syntax.tree.questions import Claim, Pattern
from thunderpig.lang.syntax.tree.statements import Fallible
from thunderpig.lang.syntax.tree.values import Name, Number


class Square(Expression):
    """`c3`"""

    name: str


class RivalArea(Expression):
    """`rival home`"""

    name: Name


class NewToken(Expression):
    """`a new token`"""

    kind: str = ""


class Whose(Enum):
    YOUR = "your"
    THEIR = "their"
    RIVAL = "rival"
    ALL = "all"


class Which(Enum):
    EVERY = "tokens"
    ONE = "token"
    FRONT = "front token"
    BACK = "back token"


class Tokens(Expression):
    """`rival tokens on the landing`, `your front token`, `your hare`"""

    whose: Whose
    which: Which
    on: Expression | None = None
    kind: str = ""  # for any


class TokenCount(Expression):
    """`the number of your tokens in the finish`"""

    tokens: Tokens


class SeveralTokens(Pattern):
    """`2 of your tokens`"""

    count: int
    whose: Whose
    kind: str = ""


class Survey(Enum):
    SQUARE_OF = "the square of"
    SQUARES_NEXT_TO = "the squares next to"
    ROW_OF = "the row of"
    COLUMN_OF = "the column of"
    PROGRESS_OF = "the progress of"
    OWNER_OF = "the owner of"


class BoardMeasure(Expression):
    """`the row of c3`"""

    survey: Survey
    of: Expression


class StepsBetween(Expression):
    """`the steps between a1 and c3`"""

    start: Expression
    end: Expression


class Way(Enum):
    FORWARDS = "forwards"
    BACKWARDS = "back"
    EITHER_WAY = "forwards or backwards"
    UPWARDS = "up"
    DOWNWARDS = "down"
    LEFTWARDS = "left"
    RIGHTWARDS = "right"
    STRAIGHT = "in a straight line"
    DIAGONALLY = "diagonally"
    ANY_DIRECTION = "in any direction"


class Side(Enum):
    AHEAD_OF = "ahead of"
    BEHIND = "behind"
    ABOVE = "above"
    BELOW = "below"
    LEFT_OF = "left of"
    RIGHT_OF = "right of"
    AWAY_FROM = "squares away from"


class Away(Expression):
    """`2 ahead of the token`"""

    distance: Expression
    side: Side
    start: Expression


class Motion(Node):
    """`back 3`, or `by one of hand diagonally`"""

    way: Way | None
    is_one_of: bool
    distance: Expression


class CanMove(Claim):
    """`you can move by 6`"""

    motion: Motion


class LandedOn(Expression):
    """`the tortoises that were landed on`: those on the landing, apart from the token itself."""

    tokens: Tokens


Mover: TypeAlias = Name | NewToken | Tokens | LandedOn


class Move(Fallible):
    """`move your token by the roll`"""

    token: Mover
    motion: Motion


class MoveTo(Fallible):
    """`move their token to c3`"""

    token: Mover
    square: Expression


class ChooseMover(Fallible):
    """`choose a token to move by the roll`"""

    motion: Motion
    only: Expression | None


class ChooseLanding(Fallible):
    """`choose where to move the token by the roll`"""

    token: Mover
    motion: Motion
    only: Expression | None


class Piece(Enum):
    A_SQUARE = "square"
    A_TOKEN = "token"


class ChoosePiece(Fallible):
    """`choose a square where it is empty`"""

    piece: Piece
    pool: Expression | None
    only: Expression | None


class Fate(Enum):
    CAPTURE = "capture"
    SEND_BACK = "send back"
    BEAR_OFF = "bear off"


class TakeOff(Phrase):
    """`capture the rival token on c3`"""

    fate: Fate
    tokens: Mover


class Send(Phrase):
    """`send the token to a1`"""

    tokens: Mover
    square: Expression


class Put(Fallible):
    """`put 2 new tokens on your home`"""

    count: Expression
    squares: Expression
    kind: str = ""


class BoardHeading(Heading):
    """It describes the board."""


class Shape(Enum):
    GRID = "board"
    TRACK = "track"
    LOOP = "loop"


class Picture(BoardHeading, Opener):
    """`board:`, with its rows under it."""

    shape: Shape


class Row(Phrase):
    """`. . * . .`"""

    marks: str


class Key(BoardHeading, Opener):
    """`key:`"""


class KeyInside(Phrase):
    """A `key:` that is indented with the rows of its picture, and so owns nothing."""


class KeyArea(Node):
    """`the home of player 1`"""

    name: str
    owner: Number | None


class Misnamed(Node):
    """Words in a key that name no area."""

    words: str


class Meaning(Phrase):
    """`* is a star`"""

    mark: str
    areas: tuple[KeyArea | Misnamed, ...]


class PlainTrack(BoardHeading):
    """`track of 30 squares`"""

    shape: Shape
    length: Number


class PlainGrid(BoardHeading):
    """`grid of 8 by 8`"""

    across: int
    down: int


class Stretch(Node):
    """`a1 to a4 to c4`"""

    corners: tuple[Number | Square, ...]


class Area(BoardHeading):
    """`area camp of player 2 is d4, e1 to e4`"""

    name: Name
    owner: Number | None
    stretches: tuple[Stretch, ...]


class Route(BoardHeading):
    """`route of player 2 is d4 to d1`"""

    owner: Number | None
    stretches: tuple[Stretch, ...]


class Passage(Enum):
    LINK = "link"
    LADDER = "ladder"
    SNAKE = "snake"
    CHUTE = "chute"
    SLIDE = "slide"
    BRIDGE = "bridge"
    TUNNEL = "tunnel"


class Links(BoardHeading):
    """`snakes from 16 to 6, 47 to 26`"""

    passage: Passage
    stretches: tuple[Stretch, ...]


class Overshoot(Enum):
    TOKENS_BEAR_OFF = "tokens bear off"
    TOKENS_BEAR_OFF_EXACTLY = "tokens bear off exactly"
    TOKENS_STOP = "tokens stop at the end"
    TOKENS_BOUNCE = "tokens bounce back"


class TokenRule(BoardHeading):
    """`tokens bounce back`"""

    overshoot: Overshoot


class Arrival(Enum):
    START_ON = "tokens start on"
    ENTER_FROM = "tokens enter from"


class TokensStart(BoardHeading):
    """`tokens start in your home`"""

    arrival: Arrival
    where: Name | tuple[Stretch, ...]


class EntryThrows(BoardHeading):
    """`tokens enter with a 1 or 6`"""

    throws: tuple[int, ...]


class Supply(Heading):
    """`each player has 4 tokens`"""

    count: Expression


class Reach(Enum):
    LAND_ON = "land on"
    PASS = "pass"


class Ban(Heading):
    """`you cannot land on a square if it has 2 rival tokens`"""

    reach: Reach
    question: Expression


class BanOn(Heading):
    """`you cannot pass a star`"""

    reach: Reach
    squares: Expression
