"""Runs a game's generated code, for some number of players and some settings."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import CodeType
from typing import Any, NamedTuple, TypeAlias

from thunderpig.core.game import Step
from thunderpig.core.seats import replaced
from thunderpig.lang import limits
from thunderpig.lang.backends.python import Source
from thunderpig.lang.board import Board, Shift
from thunderpig.lang.ir.program import Program
from thunderpig.lang.labels import seat_label
from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.runtime import cards, dice, guards, picks, rows, seats, teams
from thunderpig.lang.runtime.lists import Lists
from thunderpig.lang.runtime.meter import ALLOWANCE, Meter, too_many_times_round, too_much_work
from thunderpig.lang.runtime.squares import Geometry
from thunderpig.lang.runtime.tokens import Tokens

State: TypeAlias = tuple[Any, ...]  # see backends/python.py
_FILE = "<rules>"
_BUILTINS = {each.__name__: each for each in (abs, all, any, len, max, min, sorted, sum, tuple)}
_LOOKS_FOR_A_CIRCLE_EVERY = 64


class Trace(NamedTuple):
    """The lines that a watched machine has played, what it has said, and the tokens it has moved."""

    lines: set[int]
    messages: list[Sequence[object]]
    shifts: list[Shift]


class Code:
    """A program's Python. The watched kind is compiled only when something first watches."""

    def __init__(self, program: Program, back_end: Callable[..., Source]) -> None:
        self.program, self._back_end = program, back_end

    def _compiled(self, is_watched: bool) -> tuple[Source, CodeType]:
        source = self._back_end(self.program, is_watched=is_watched)
        return source, compile(source.text, _FILE, "exec")

    @cached_property
    def plain(self) -> tuple[Source, CodeType]:
        return self._compiled(False)

    @cached_property
    def watched(self) -> tuple[Source, CodeType]:
        return self._compiled(True)


def library(
    players: int, board: Board | None, meter: Meter, trace: Trace | None
) -> dict[str, object]:
    """Everything that generated code may call, by name."""
    parts: list[object] = [guards, seats, dice, picks, meter, Lists(meter), picks.Picks(meter)]
    parts += [cards, rows, teams]
    if board:
        parts += [
            Geometry(board, meter),
            Tokens(board, players, meter, trace.shifts if trace else None),
        ]
    names = {name: getattr(part, name) for part in parts for name in dir(part) if name[0].islower()}
    names |= {each.__name__: each for each in (replaced, seat_label, limits.sided, limits.handful)}
    names |= {"players": players, "every_seat": tuple(range(players)), "nobody_out": (0,) * players}
    names |= {"meter": meter, "allowance": ALLOWANCE, "to_be_named": seats.Seats}
    return names | {"ran": trace.lines.add, "say": trace.messages.append} if trace else names


class Machine:
    def __init__(
        self,
        code: Code,
        board: Board | None,
        players: int,
        settings: Mapping[str, int],
        trace: Trace | None = None,
    ) -> None:
        program, self._meter = code.program, Meter()
        self._source, compiled = code.watched if trace else code.plain
        names: dict[str, Any] = library(players, board, self._meter, trace) | {
            **self._source.constants
        }
        names |= {f"setting{place}": value for place, value in enumerate(settings.values())}
        names |= {"Mistake": Mistake, "located": self._located, "run_on": self._run_on}
        names["__builtins__"] = _BUILTINS
        exec(compiled, names)  # our own code, made from the checked tree
        self.start: Callable[[], State] = names["start"]
        self.apply: Callable[[State, Step], State] = names["apply"]
        self.strategies = {name: names[f"strategy{n}"] for n, name in enumerate(program.strategies)}
        # A state counts its resume from the end of this list.
        self._resumes = [
            (names[f"resume{n}"], resume.is_loop, resume.line)
            for n, resume in enumerate(program.resumes)
        ][::-1]

    def _run_on(self, state: State) -> State:
        """Goes from one resume to the next, until a prompt or a limit."""
        meter, resumes, times_round = self._meter, self._resumes, 0
        seen: State | None = None
        while (place := state[0]) < 0:
            resume, is_loop, line = resumes[place]
            meter.left -= state[3]
            if meter.left < 0:
                raise too_much_work().at(Spot(line, 1))
            if is_loop:
                times_round += 1
                if not times_round % _LOOKS_FOR_A_CIRCLE_EVERY:
                    # Nothing is left to chance here, so a state that comes again will come for ever.
                    if state == seen or times_round > limits.STEPS_BETWEEN_PROMPTS:
                        raise too_many_times_round().at(Spot(line, 1))
                    seen = state if times_round.bit_count() == 1 else seen
            state = resume(state)
        return state

    def _located(self, mistake: Mistake) -> Mistake:
        """The mistake, at the line of the text that was being played."""
        frames = traceback.walk_tb(mistake.__traceback__)
        places = [number for frame, number in frames if frame.f_code.co_filename == _FILE]
        return mistake.at(Spot(self._source.lines[places[-1] - 1], 1))
