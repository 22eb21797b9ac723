"""The checked tree: what each line does, with every `do` written out."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from thunderpig.core.game import Kind as Look
from thunderpig.lang.check.names import Names
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.terms import Term, Variable
from thunderpig.lang.syntax.tree import Time

Block: TypeAlias = tuple["Statement", ...]


class Assign(NamedTuple):
    variable: Variable
    value: Term


class Say(NamedTuple):
    pieces: tuple[Term, ...]


class Fail(NamedTuple):
    """A mistake, if play ever comes this way."""

    message: str


class Exit(Enum):
    TURN = auto()
    ROUND = auto()
    GAME = auto()
    LOOP = auto()
    TIME_ROUND = auto()  # back to the top of the loop


class Leave(NamedTuple):
    exit: Exit


class GoOut(NamedTuple):
    seat: Term


class End(NamedTuple):
    winners: Term


class Run(NamedTuple):
    """A rule's lines, or none."""

    body: Block = ()


class Arm(NamedTuple):
    line: int
    test: Term | None
    body: Block


class Branches(NamedTuple):
    arms: tuple[Arm, ...]


class OnlyIf(NamedTuple):
    """If the test fails, the line's `if you cannot:` is played, or else nothing is."""

    test: Term
    body: Block


class ByChoice(NamedTuple):
    """A line that uses `the choice`, checked once for each variable that may hold it."""

    actions: Mapping[Variable, "Action"]


class While(NamedTuple):
    test: Term | None
    body: Block
    is_a_repeat: bool = True


class Times(NamedTuple):
    times: Term
    body: Block


class ForEach(NamedTuple):
    variable: Variable
    items: Term
    body: Block
    is_a_repeat: bool = True  # that `stop repeating` would leave


class ForEachPlayer(NamedTuple):
    seats: Term
    body: Block
    is_a_repeat: bool = True


class Throw(NamedTuple):
    """For each group, a count and then a kind: its sides, or minus the place of the text's own die."""

    groups: tuple[Term, ...]


class Rethrow(NamedTuple):
    faces: Term | None  # None for all that are left


class SetAside(NamedTuple):
    faces: Term


class Menu(NamedTuple):
    """A `choose:`. An arm's test says whether its label is on offer."""

    arms: Mapping[str, Arm]
    chooser: Term | None = None  # if it is not you


class PickOne(NamedTuple):
    variable: Variable
    options: Term
    look: Look
    is_the_choice: bool = True
    verb: str = ""  # for a card: what is done with it
    about: str = ""  # what a table is told, in place of the variable's name


class PickSome(NamedTuple):
    variable: Variable
    items: Term
    fewest: Term | None
    most: Term | None
    fits: Term | None  # asked with `variable` standing for each way to pick
    look: Look


class Move(NamedTuple):
    """Of `hops`, those that are `allowed` can be made. `follower` is a name that goes with the token."""

    token: Term
    hops: Term
    allowed: Term
    follower: Variable | None


class PickMove(NamedTuple):
    allowed: Term
    look: Look
    follower: Variable | None


class TokenMove(NamedTuple):
    """A move on a board with kinds of token. The player may pick the token, and then its landing."""

    allowed: Term
    asks_which: Term
    asks_where: bool
    follower: Variable | None
    says: Term | None  # if it cannot be made, and no line says what happens then
    is_one_of_many: bool = False  # so `the token` stays the one that it was


class Send(NamedTuple):
    tokens: Term
    square: Term | None  # None for back to the start
    is_capture: bool
    follower: Variable | None


class Put(NamedTuple):
    each: Term
    squares: Term
    supply: Term  # the seat, or the set, whose tokens they are


class DrawOne(NamedTuple):
    """Chance puts one of `cards` in `variable`. It is still in `pile` until another line takes it."""

    variable: Variable
    cards: Term
    pile: Variable
    verb: str


class Attempt(NamedTuple):
    """An `if you cannot:` takes the place of `body`, unless it `is_possible`."""

    is_possible: Term
    body: Block
    first: Block = ()  # in either case


class InSecret(NamedTuple):
    """Only the player who takes them sees the steps of these lines."""

    body: Block


class Uncover(NamedTuple):
    """From here on, everyone knows what these hold."""

    variables: tuple[Variable, ...]


class Suggest(NamedTuple):
    """In a strategy: the first of these labels that is on offer, if any is."""

    labels: Term


Action: TypeAlias = (
    Assign | Say | Fail | Leave | GoOut | End | Run | Branches | OnlyIf | ByChoice
    | While | Times | ForEach | ForEachPlayer | Throw | Rethrow | SetAside
    | Menu | PickOne | PickSome | Move | PickMove | Send | Put | Suggest
    | DrawOne | Attempt | TokenMove
    | InSecret | Uncover
)  # fmt: skip


class Fallback(NamedTuple):
    """An `if you cannot:`."""

    line: int
    says: Term | None  # a message, for a move whose fallback has none of its own
    body: Block


class Statement(NamedTuple):
    line: int
    action: Action
    fallback: Fallback | None = None


def in_order(line: int, *actions: Action) -> Run:
    """For a line that does several things."""
    return Run(tuple(Statement(line, each) for each in actions))


class LastRound(NamedTuple):
    line: int
    is_over: Term


class Ending(NamedTuple):
    """`the game ends when …`"""

    line: int
    is_due: Term
    winners: Term | None = None  # None if `at the end:` and the scores decide


class Goal(NamedTuple):
    """`first to …`: who has reached it, if anyone has."""

    line: int
    is_reached: Term
    leaders: Term


class Section(NamedTuple):
    line: int
    body: Block


class Checked(NamedTuple):
    outline: Outline
    names: Names
    tokens_each: Statement | None
    starting: Block
    sections: Mapping[Time, Section]
    rounds: LastRound | None
    goal: Goal | None
    ranked_by: Variable  # at the end
    strategies: Mapping[str, Block]
    only_die: int | None  # the kind of every die that is rolled, if they are all alike
    endings: tuple[Ending, ...] = ()
