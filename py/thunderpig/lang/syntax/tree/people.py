"""Groups of players, and what passes between players. Only the English reader makes these."""

from thunderpig.lang.syntax.tree.base import Expression, Phrase
from thunderpig.lang.syntax.tree.questions import Question
from thunderpig.lang.syntax.tree.statements import ChooseOption, Loop
from thunderpig.lang.syntax.tree.values import Extreme, Name, Place

# Each player's last roll, in a text that asks for it. The word is reserved, so no text has this name.
OWN_ROLL = Name("roll")


class Seat(Expression):
    """`player 2`"""

    number: int


class Contest(Expression):
    """`the most gold`. `measure` is a number about `they`, who is each player in turn."""

    extreme: Extreme
    measure: Expression
    is_between_teams: bool = False  # then `they` is each team
    bars_going_over: bool = False  # in `closest to 21`, whose measure is a difference


class Leaders(Expression):
    """`whoever has the most gold`, which on a tie is nobody unless the lead `is_shared`."""

    contest: Contest
    is_shared: bool = False


class Those(Expression):
    """`anyone whose roll is 6`. In the question, `they` is each of the group in turn."""

    group: Expression
    question: Expression


class Tie(Question):
    """`there is a tie for the most gold`"""

    contest: Contest


class Anybody(Question):
    """`there is anyone whose roll is 6`"""

    group: Expression


class ForThose(Loop):
    """`for player 2:`. You stay you, and each of the group is `they`."""

    group: Expression


class AsThose(Loop):
    """`as whoever rolled highest:`. Each of the group has a go at being `you`."""

    group: Expression


class Transfer(Phrase):
    """`move 3 from their gold to your gold`. The amount is worked out once."""

    amount: Expression
    source: Place
    target: Place


class Swap(Phrase):
    """`swap your gold with their gold`"""

    first: Place
    second: Place


class SwapPlaces(Phrase):
    """`swap places with player 2`"""

    other: Expression


class AnotherChooses(ChooseOption):
    """`the next player chooses:`. Under each option, you are still you."""

    chooser: Expression


class Reverse(Phrase):
    """`play goes the other way`"""
