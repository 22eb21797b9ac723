"""Checked values. Each knows its kind. The IR and the back ends use them as they are."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias


class Kind(Enum):
    """The value is how a message names it."""

    NUMBER = "a number"
    WORD = "a word"
    FACE = "a number or a word"
    LIST = "a list"
    PLAYER = "a player"
    PLAYERS = "several players"
    SQUARE = "a square"
    SQUARES = "several squares"
    TOKEN = "a token"
    TOKENS = "several tokens"
    # A text cannot name these.
    TRUTH = "yes or no"
    HOP = "a move"
    HOPS = "several moves"
    DICE = "dice to throw"
    PRIVATE = "something that only the runtime looks inside"


ON_A_BOARD = (Kind.SQUARE, Kind.SQUARES, Kind.TOKEN, Kind.TOKENS)
PEOPLE = (Kind.PLAYER, Kind.PLAYERS)


class Variable(NamedTuple):
    number: int
    kind: Kind
    name: str = ""  # the text's name for it, if it has one
    is_each: bool = False  # there is one for each player
    role: str = ""  # what one that is built in is called in generated code

    def __repr__(self) -> str:
        return self.role or self.name or f"v{self.number}"

    @property
    def value(self) -> "Read":
        return Read(self, self.kind)


# Every game has these.
BUILT_IN = (
    SCORES := Variable(0, Kind.NUMBER, "score", is_each=True, role="scores"),
    ME := Variable(1, Kind.PLAYER, role="me"),  # whose go it is
    STEP := Variable(
        2, Kind.PRIVATE, role="step"
    ),  # the throw or the label that has just been played
    ASKED := Variable(3, Kind.PRIVATE, role="asked"),  # what the last prompt offered
    OUT := Variable(4, Kind.NUMBER, is_each=True, role="out"),
    SKIPS := Variable(5, Kind.NUMBER, is_each=True, role="skips"),
    ROLL := Variable(6, Kind.LIST, role="roll"),
    KEPT := Variable(7, Kind.LIST, role="kept"),
    SHOWING := Variable(
        8, Kind.DICE, role="showing"
    ),  # the roll, with the die that each face is on
    THEY := Variable(9, Kind.PLAYER, role="they"),
    ROUND := Variable(10, Kind.NUMBER, role="round"),
    AGAIN := Variable(11, Kind.NUMBER, role="again"),  # 1 if another turn is due
    COUNTS := Variable(12, Kind.PRIVATE, role="counts"),  # where the tokens are
    LAST_CHOSEN := Variable(13, Kind.NUMBER, role="last_chosen"),  # see by_choice.py
)


class Constant(NamedTuple):
    value: object
    kind: Kind

    def __repr__(self) -> str:
        return repr(self.value)


class Read(NamedTuple):
    variable: Variable
    kind: Kind

    def __repr__(self) -> str:
        return repr(self.variable)


class Option(NamedTuple):
    """The value of one of the text's settings."""

    position: int
    kind: Kind = Kind.NUMBER


class Operation(NamedTuple):
    """`cost` is the work that it always does. See runtime/meter.py."""

    name: str
    gives: Kind
    cost: int

    def __call__(self, *arguments: "Term", kind: Kind | None = None) -> "Call":
        return Call(self, arguments, kind or self.gives)


class Call(NamedTuple):
    operation: Operation
    arguments: tuple["Term", ...]
    kind: Kind

    def __repr__(self) -> str:
        return f"{self.operation.name}({', '.join(map(repr, self.arguments))})"


class Joint(Enum):
    AND = "and"
    OR = "or"


class Joined(NamedTuple):
    """Questions that are asked only until the answer is known."""

    joint: Joint
    parts: tuple["Term", ...]
    kind: Kind = Kind.TRUTH


class IfElse(NamedTuple):
    test: "Term"
    yes: "Term"
    no: "Term"
    kind: Kind


class Let(NamedTuple):
    """`body`, with `variable` standing for `value`, which is worked out once."""

    variable: Variable
    value: "Term"
    body: "Term"
    kind: Kind


class Gather(Enum):
    ALL = "all"  # whether the body is true of all
    ANY = "any"
    KEEP = "keep"  # the items that it is true of
    COLLECT = "collect"  # its value for each


class Each(NamedTuple):
    """`body`, with `variable` standing for each of `items` in turn."""

    gather: Gather
    variable: Variable
    items: "Term"
    body: "Term"
    kind: Kind


Term: TypeAlias = Constant | Read | Option | Call | Joined | IfElse | Let | Each


def number(value: int) -> Constant:
    return Constant(value, Kind.NUMBER)


ZERO, ONE, NO_ITEMS = number(0), number(1), Constant((), Kind.LIST)
YES, NO = Constant(True, Kind.TRUTH), Constant(False, Kind.TRUTH)


def fixed_number(term: Term) -> int | None:
    return term.value if isinstance(term, Constant) and type(term.value) is int else None


def is_read_of(term: Term, variable: Variable) -> bool:
    return isinstance(term, Read) and term.variable == variable


def all_of(*parts: Term) -> Term:
    return parts[0] if len(parts) == 1 else Joined(Joint.AND, parts)


def any_of(*parts: Term) -> Term:
    return parts[0] if len(parts) == 1 else Joined(Joint.OR, parts)


def parts_of(term: Term) -> tuple[Term, ...]:
    match term:
        case Call(_, parts) | Joined(_, parts):
            return parts
        case IfElse(test, yes, no):
            return test, yes, no
        case Let(_, first, body) | Each(_, _, first, body):
            return first, body
    return ()


def walk(term: Term) -> Iterator[Term]:
    """It, and every term inside it."""
    waiting = [term]
    while waiting:
        yield (term := waiting.pop())
        waiting += parts_of(term)
