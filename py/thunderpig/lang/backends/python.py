"""Writes a program as Python: `start`, `apply`, one function for each resume, and the strategies.

A state is `(stop, me, scores, asked, …)`, with the stop's kept variables at its end. Between two
prompts, play passes through states of the same shape that have a resume in place of a stop, as a
number below 0, and the cost of getting there in place of `asked`. `run_on` takes those on.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thunderpig.lang.backends.python_terms import Expressions, name_of
from thunderpig.lang.backends.stretches import GoOn, Stretches
from thunderpig.lang.check.terms import Constant, Variable
from thunderpig.lang.ir.instructions import (
    Ask,
    Finish,
    Instruction,
    Jump,
    Prefer,
    Ran,
    Reveal,
    Store,
    Tell,
    Unless,
    Verify,
)
from thunderpig.lang.ir.program import Program, Stop


class Source(NamedTuple):
    text: str
    lines: Sequence[int]  # of the rules, for each line of the source
    constants: Mapping[str, object]


def python_for(program: Program, *, is_watched: bool) -> Source:
    """Code that is watched also reports each line that it plays, and each message."""
    writer = _Writer(program, is_watched)
    writer.game()
    for number, strategy in enumerate(program.strategies.values()):
        writer.strategy(number, strategy)
    constants = {name: value for value, name in writer.expressions.constants.items()}
    return Source("\n".join(writer.source), writer.lines, constants)


class _Writer:
    def __init__(self, program: Program, is_watched: bool) -> None:
        self._program, self._is_watched = program, is_watched
        self.expressions = Expressions()
        self.source: list[str] = []
        self.lines: list[int] = []
        self._stretches = Stretches(program)
        self._stops = self._stretches.stop_at
        self._statements: dict[int, str] = {}  # a small stretch is written many times

    def _write(self, depth: int, python: str, line: int = 1) -> None:
        self.source.append(" " * depth + python)
        self.lines.append(line)

    def _begin(self, signature: str) -> None:
        self._write(0, f"def {signature}:")
        self._write(1, "try:")
        self._write(2, "meter.left = allowance")

    def _end(self) -> None:
        self._write(1, "except Mistake as mistake: raise located(mistake) from None")

    def game(self) -> None:
        program = self._program
        self._begin("start()")
        for blank in program.blanks:
            self._write(2, self._statement(blank))
        self._stretch(0, 2)
        self._end()

        self._begin("apply(state, step)")
        self._write(2, "stop = state[0]")
        self._answers([stop for stop in program.stops if isinstance(stop.prompt, Ask)], 2)
        self._end()

        for number, resume in enumerate(program.resumes):
            # Inside `run_on`, a state is handed back to it, and `tuple` is the quickest way to do nothing.
            self._write(0, f"def resume{number}(state, run_on=tuple):")
            self._write(1, f"_, me, scores, _, {_listed(resume.kept)} = state")
            self._stretch(resume.place, 1, is_resuming=True)

    def _answers(self, stops: Sequence[Stop], depth: int) -> None:
        """Halves the stops until one is left, and goes on from there."""
        if len(stops) > 1:
            half = len(stops) // 2
            self._write(depth, f"if stop < {self._stops[stops[half].place]}:")
            self._answers(stops[:half], depth + 1)
            self._answers(stops[half:], depth)
        elif stops:
            self._write(depth, f"_, me, scores, asked, {_listed(stops[0].kept)} = state")
            self._stretch(stops[0].place + 1, depth)

    def _stretch(self, place: int, depth: int, *, is_resuming: bool = False) -> None:
        for each in self._stretches.onward(place, depth, is_resuming=is_resuming):
            if isinstance(each, GoOn):
                state = f"{-1 - each.number}, me, scores, {each.cost}, {_listed(each.resume.kept)}"
                self._write(each.depth, f"return run_on(({state}))")
                continue
            if each.place not in self._statements:
                self._statements[each.place] = self._statement(each.instruction, each.place)
            if python := self._statements[each.place]:
                self._write(each.depth, python, each.instruction.line)

    def _statement(self, instruction: Instruction, place: int = 0) -> str:
        python = self.expressions.python
        match instruction:
            case Store(_, variable, term):
                return f"{name_of(variable)} = {self.expressions.stored(term)}"
            case Ran(line):
                return f"ran({line})" if self._is_watched else ""
            case Reveal():
                return ""
            case Unless(_, test):
                return f"if {python(test)}:"
            case Ask() | Finish():
                number, seat = self._stops[place], "me" if isinstance(instruction, Ask) else "0"
                kept = _listed(self._program.stops[number].kept)
                return f"return {number}, {seat}, scores, {python(instruction.term)}, {kept}"
            case Tell(_, pieces) if self._is_watched:
                return f"say({python(pieces)})"
            case Tell(_, term) | Verify(_, term):
                # A message is always worked out, so that a mistake in it is met in play, not in the log.
                return python(term)
        raise NotImplementedError(instruction)

    def strategy(self, number: int, code: Sequence[Instruction]) -> None:
        """A strategy only jumps forwards, so `skip` can say which instructions to pass over."""
        python, program = self.expressions.python, self._program
        asks = {stop.prompt.what for stop in program.stops if isinstance(stop.prompt, Ask)}
        offered = "asked" if asks <= {"roll", "label"} else "game.prompt(state).options"
        self._begin(f"strategy{number}(game, state, source)")
        self._write(
            2, f"me = state[1]; scores = state[2]; asked = state[3]; offered = {offered}; skip = 0"
        )
        for place, variable in enumerate(program.at_choices, 4):
            self._write(2, f"{name_of(variable)} = state[{place}]")
        furthest = 0  # that any jump so far can reach
        for place, instruction in enumerate(code):
            is_here = f"skip <= {place}" if furthest > place else "True"
            match instruction:
                case Jump(line, to):
                    self._write(2, f"if {is_here}: skip = {to.at}", line)
                    furthest = max(furthest, to.at)
                case Unless(line, test, to):
                    self._write(2, f"if {is_here} and not {python(test)}: skip = {to.at}", line)
                    furthest = max(furthest, to.at)
                case Prefer(line, Constant((label,), kind)):
                    pick = python(Constant(label, kind))
                    self._write(2, f"if {is_here} and {pick} in offered: return {pick}", line)
                case Prefer(line, labels):
                    self._write(2, f"for pick in {python(labels)} if {is_here} else ():", line)
                    self._write(3, "if pick in offered: return pick")
        self._write(2, "return offered[0]")
        self._end()


def _listed(variables: Sequence[Variable]) -> str:
    return "".join(f"{name_of(each)}, " for each in variables)
