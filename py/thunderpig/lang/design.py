"""A compiled text, and the running of its code."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import CodeType
from typing import Any, ClassVar, NamedTuple, TypeAlias

from thunderpig.core.game import Step
from thunderpig.core.seats import replaced
from thunderpig.lang import limits, runtime
from thunderpig.lang.boards.tokens import Shift, Tokens
from thunderpig.lang.emit import Stop
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.outline import Outline
from thunderpig.lang.slots import Slots
from thunderpig.lang.throws import Sight

Position: TypeAlias = tuple[Any, ...]  # see emit.py
# What generated code can go wrong with, because of something in the text.
_SLIPS = (Mistake, ZeroDivisionError, TypeError)
_BUILTINS = (abs, all, any, enumerate, int, len, max, min, next, str, sum, tuple)


@dataclass(frozen=True)
class Compiled:
    FILE: ClassVar[str] = "<rules>"
    code: CodeType
    lines: Sequence[int]  # of the text, for each line of the code


class Design(NamedTuple):
    text: str
    outline: Outline
    slots: Slots
    stops: Sequence[Stop]
    resumes: Sequence[tuple[int, int]]
    sight: Sight
    keeps_score: bool
    compiled: Callable[[bool], Compiled]  # with or without tracing


class Machine:
    """A design's code, set up for some players and settings."""

    def __init__(
        self,
        design: Design,
        players: int,
        settings: Sequence[int],
        tracers: Mapping[str, object] | None = None,
        shifts: list[Shift] | None = None,
    ) -> None:
        self._compiled, self._resumes = design.compiled(tracers is not None), design.resumes
        names: dict[str, Any] = {
            name: value for name, value in vars(runtime).items() if callable(value)
        }
        names |= {"__builtins__": {each.__name__: each for each in _BUILTINS}, "N": players}
        names |= {"replaced": replaced, "who": tuple, **(tracers or {})}
        names |= {"SLIPS": _SLIPS, "located": self._located, "run_on": self._run_on}
        names |= {f"k{place}": value for place, value in enumerate(design.slots.constants)}
        names |= {f"s{place}": value for place, value in enumerate(settings)}
        board = design.outline.board
        self._tokens = Tokens(board, players, shifts) if board else None
        names |= {"B": board, "T": self._tokens}
        exec(self._compiled.code, names)  # our own code, made from the checked tree
        self.start: Callable[[], Position] = names["start"]
        self.apply: Callable[[Position, Step], Position] = names["apply"]
        self._loops = [names[f"resume{place + 1}"] for place in range(len(design.resumes))]
        self.strategies = [
            names[f"strategy{place}"] for place in range(len(design.outline.strategies))
        ]

    def _run_on(self, state: Position) -> Position:
        steps, tokens = 0, self._tokens
        if tokens:
            tokens.steps_worked()
        while state[0] < 0:
            line, weight = self._resumes[-1 - state[0]]
            steps += (weight or 1) + (tokens.steps_worked() if tokens else 0)
            if steps > limits.STEPS_BETWEEN_PROMPTS:
                raise Mistake(
                    f"This went round for {limits.STEPS_BETWEEN_PROMPTS:,} steps, the limit, with no "
                    "roll or choice. Does it have a way to stop?",
                    1,
                    line,
                )
            state = self._loops[-1 - state[0]](state)
        return state

    def _located(self, error: Exception) -> Mistake:
        """The error as a mistake at its line of the text."""
        frames = traceback.walk_tb(error.__traceback__)
        places = [number for frame, number in frames if frame.f_code.co_filename == Compiled.FILE]
        if isinstance(error, ZeroDivisionError):
            error = Mistake(
                "This divided by zero. Check first, with an `if`, that the number is not 0."
            )
        elif not isinstance(error, Mistake):
            error = Mistake("This uses a player, but no player has been picked for that name yet.")
        return error.at(self._compiled.lines[places[-1] - 1] if places else 1)
