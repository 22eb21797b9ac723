"""The instructions. Each knows the line of the text that it came from."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from thunderpig.core.game import Kind as Look
from thunderpig.lang.check.terms import Term, Variable


@dataclass(eq=False)
class Label:
    """A place in the list, which is filled in when the list has grown that far."""

    at: int = -1


class Store(NamedTuple):
    line: int
    variable: Variable
    term: Term
    is_harmless: bool = False  # it cannot fail, so it can be left out if nothing reads it


class Verify(NamedTuple):
    """Works a term out, only so that any mistake in it is met."""

    line: int
    term: Term


class Ran(NamedTuple):
    """Tells a watcher that a line of the text is being played."""

    line: int


class Tell(NamedTuple):
    line: int
    term: Term  # the pieces of a message


class Reveal(NamedTuple):
    """From here on, everyone knows what these hold."""

    line: int
    variables: tuple[Variable, ...]


class Unless(NamedTuple):
    line: int
    term: Term
    to: Label


class Jump(NamedTuple):
    line: int
    to: Label


class Ask(NamedTuple):
    """Waits for a step. The next instruction finds that in STEP, and what was offered in ASKED."""

    line: int
    term: Term  # the dice, or the options
    what: Literal["roll"] | Look
    name: str = ""  # of what is being chosen
    picked: Variable | None = None  # holds the items picked so far, when there are several to pick
    is_secret: bool = False  # only ME sees the step
    pile: Variable | None = None  # that a card is drawn from
    verb: str = ""  # for a card: "draw", "deal", "play" and so on


class Finish(NamedTuple):
    line: int
    term: Term  # the winners
    reason: str


class Prefer(NamedTuple):
    """In a strategy: gives the first of these labels that is on offer, if any is."""

    line: int
    term: Term


Instruction: TypeAlias = (
    Store | Verify | Ran | Tell | Reveal | Unless | Jump | Ask | Finish | Prefer
)


def term_of(instruction: Instruction) -> Term | None:
    return None if isinstance(instruction, Ran | Jump | Reveal) else instruction.term
