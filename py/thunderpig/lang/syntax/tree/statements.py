"""What happens in play: instructions, and the lines that open blocks of them."""

from dataclasses import field
from enum import Enum

from thunderpig.lang.syntax.tree.base import Expression, Node, Opener, Phrase
from thunderpig.lang.syntax.tree.values import Name, Place, Who, Word


class Fallible(Phrase):
    """An `if you cannot:` may follow it."""


class Dice(Node):
    """`2 dice with 8 sides`"""

    count: Expression
    sides: Expression


class OwnDice(Node):
    """`3 coin dice`"""

    count: Expression
    die: str


class Roll(Phrase):
    """`roll 2 d8 and 1 d4`"""

    groups: tuple[Dice | OwnDice, ...]


class RollTheRest(Phrase):
    """`roll the rest`"""


class Reroll(Phrase):
    """`reroll the 1s and 2s`"""

    dice: tuple[Expression, ...]


class Keep(Phrase):
    """`set aside a 6 and a 5`"""

    dice: tuple[Expression, ...]


class Set(Phrase):
    """`set pot to 0`"""

    place: Place
    value: Expression


class Add(Phrase):
    """`add the roll to pot`"""

    amount: Expression
    place: Place


class Take(Phrase):
    """`take 1 from their lives`"""

    amount: Expression
    place: Place


class Gain(Phrase):
    """`you gain 2 lives`. In `you gain a life`, the check finds that the amount is a unit."""

    who: Who
    amount: Expression
    unit: Name | None = None


class Lose(Phrase):
    """`you lose 2 lives`"""

    who: Who
    amount: Expression
    unit: Name | None = None


class ChooseOne(Fallible):
    """`choose bet from 1 to 6 where bet is even`"""

    name: Name | None
    pool: Expression
    only: Expression | None
    noun: str = field(default="number", compare=False)  # what stood in place of a name


class Bound(Enum):
    EXACTLY = ""
    NO_FEWER = "at least"
    NO_MORE = "up to"


class HowMany(Node):
    """`up to 2`"""

    bound: Bound
    count: Expression


class ChooseSome(Fallible):
    """`choose up to 2 dice from the roll`. With `some`, any number will do."""

    how_many: HowMany | None
    name: Name | None
    pool: Expression
    only: Expression | None
    noun: str = field(default="dice", compare=False)


class ChoosePlayer(Fallible):
    """`choose another player`"""

    only: Expression | None


class Win(Phrase):
    """`you win`"""

    who: Who


class GoOut(Phrase):
    """`you are out`"""

    who: Who


class Skip(Phrase):
    """`they skip a turn`"""

    who: Who


class Say(Phrase):
    """`say "The pot is", pot`"""

    pieces: tuple[Expression, ...]


class Pick(Phrase):
    """`pick "Hold"`, in a strategy."""

    wanted: Expression


class Do(Phrase):
    """`do score the hand`"""

    rule: str  # without its `the` and `a`
    wording: str = field(default="", compare=False)


class Command(Enum):
    END_THE_TURN = "end the turn"
    END_THE_ROUND = "end the round"
    END_THE_GAME = "end the game"
    GO_ON = "go on"
    STOP_REPEATING = "stop repeating"
    START_AGAIN = "start again"
    ANOTHER_TURN = "take another turn"
    DRAW = "it is a draw"
    NOBODY_WINS = "nobody wins"


class Order(Phrase):
    """A line that is always the same words, such as `end the turn`."""

    command: Command


class If(Opener):
    """`if pot is 0:`"""

    question: Expression


class Otherwise(Opener):
    """`otherwise:`, or `otherwise if pot is 1:`"""

    question: Expression | None = None


class IfYouCannot(Opener):
    """`if you cannot:`"""


class Loop(Opener):
    """Its lines can run again."""


class Repeat(Loop):
    """`repeat:`"""


class RepeatTimes(Loop):
    """`repeat 3 times:`"""

    count: Expression


class RepeatUntil(Loop):
    """`repeat until pot is 0:`"""

    question: Expression


class RepeatWhile(Loop):
    """`repeat while pot is 0:`"""

    question: Expression


class EachPlayer(Loop):
    """`for each player:`"""


class EachOtherPlayer(Loop):
    """`for each other player:`"""


class EachItem(Loop):
    """`for each face in the roll:`"""

    name: Name
    pool: Expression


class ChooseOption(Opener, Fallible):
    """`choose:`"""


class Option(Opener):
    """`"Spend" if your score is 1:`"""

    label: Word
    question: Expression | None
