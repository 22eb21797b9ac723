"""The values that a game keeps. Generated code knows each only by a numbered slot."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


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


ON_A_BOARD = (Kind.SQUARE, Kind.SQUARES, Kind.TOKEN, Kind.TOKENS)
_BLANKS = {Kind.PLAYER: "None", Kind.TOKEN: "-1"} | dict.fromkeys(
    (Kind.LIST, Kind.PLAYERS, Kind.SQUARES, Kind.TOKENS), "()"
)


class Code(NamedTuple):
    """A Python expression, and the kind of thing that it gives."""

    python: str
    kind: Kind


@dataclass
class Variable:
    slot: str
    name: str = ""  # empty for the compiler's own
    each: bool = False  # one value for each player, in a tuple
    kind: Kind | None = None

    @property
    def blank(self) -> str:
        blank = _BLANKS.get(self.kind or Kind.NUMBER, "0")
        return f"({blank},) * N" if self.each else blank


class Slots:
    def __init__(self) -> None:
        self.variables: list[Variable] = []
        self.named: dict[str, Variable] = {}
        self.constants: dict[object, int] = {}
        self.score = self.declare("score", each=True)
        self.score.kind = Kind.NUMBER
        self.out, self.skips = self.hidden(each=True), self.hidden(each=True)
        self.roll, self.kept = self.hidden(Kind.LIST), self.hidden(Kind.LIST)
        self.they, self.round, self.again = self.hidden(Kind.PLAYER), self.hidden(), self.hidden()
        self.tokens = self.hidden()
        self.of_the_move: dict[
            str, Variable
        ] = {}  # the names that each move sets, such as `landing`

    def hidden(self, kind: Kind = Kind.NUMBER, *, each: bool = False) -> Variable:
        self.variables.append(Variable(f"v{len(self.variables)}", "", each, kind))
        return self.variables[-1]

    def declare(self, name: str, *, each: bool) -> Variable:
        if name not in self.named:
            variable = self.named[name] = self.hidden(each=each)
            variable.name, variable.kind = name, None
        return self.named[name]

    def constant(self, value: object) -> str:
        """How a student's words reach the generated code: as data, and never as source."""
        return f"k{self.constants.setdefault(value, len(self.constants))}"
