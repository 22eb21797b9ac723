"""A whole game as one flat list of instructions, with jumps."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from thunderpig.core.game import Kind as ChoiceKind
from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.slots import Variable

Op = Literal["do", "trace", "unless", "go", "ask", "end", "pick"]
_SLOT = re.compile(r"\bv\d+\b")


@dataclass
class Label:
    at: int = -1


class Ask(NamedTuple):
    """A place where the game waits. What it asks about is in the state, unless it is `fixed`."""

    what: Literal["roll", "over"] | ChoiceKind
    line: int
    fixed: tuple[object, ...] | None = None
    words: str = ""  # the name being chosen, or why the game is over
    picked: str = ""  # the slot of the items picked so far, when there are several to pick


class Instruction(NamedTuple):
    op: Op
    line: int
    python: str = ""
    sets: str = ""
    to: Label | None = None
    ask: Ask | None = None

    @property
    def reads(self) -> set[str]:
        return set(_SLOT.findall(self.python))


class TooLong(Mistake):
    """Compiling stops altogether."""


class Flow:
    def __init__(self) -> None:
        self.instructions: list[Instruction] = []
        self.line = 0

    def _add(
        self,
        op: Op,
        python: str = "",
        sets: str = "",
        to: Label | None = None,
        ask: Ask | None = None,
    ) -> None:
        if len(self.instructions) >= limits.INSTRUCTIONS:
            raise TooLong(
                "With every `do` written out, these rules are too long. Use fewer, or `repeat`.",
                1,
                self.line,
            )
        self.instructions.append(Instruction(op, self.line, python, sets, to, ask))

    def put(self, variable: Variable | str, python: str, whose: str = "") -> None:
        """`variable` may also be `me`, or a name for a passing value."""
        slot = variable if isinstance(variable, str) else variable.slot
        self._add("do", f"replaced({slot}, {whose}, {python})" if whose else python, slot)

    def trace(self, python: str) -> None:
        """Runs only when a step is being told or watched."""
        self._add("trace", python)

    def unless(self, python: str, to: Label) -> None:
        self._add("unless", python, to=to)

    def go(self, to: Label) -> None:
        self._add("go", to=to)

    def mark(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = len(self.instructions)
        return label

    def ask(self, ask: Ask, about: str) -> None:
        """The next instruction finds the answer in `step`, and `about` in `asked`."""
        self._add("ask", about, ask=ask)

    def end(self, winners: str, reason: str) -> None:
        self._add("end", winners, ask=Ask("over", self.line, words=reason))

    def after(self, place: int) -> tuple[int, ...]:
        op, _, python, _, to, _ = self.instructions[place]
        is_certain = op == "unless" and python in ("True", "False")
        onward = () if op in ("go", "end") or (is_certain and python == "False") else (place + 1,)
        return (*onward, to.at) if to and not (is_certain and python == "True") else onward

    def offer_pick(self, label: str) -> None:
        """In a strategy: gives that label, if it is on offer."""
        self._add("pick", label)
