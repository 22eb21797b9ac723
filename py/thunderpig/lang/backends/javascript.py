"""Writes a program as the body of a JavaScript function, for play-outs. It is given `runtime`.

A state is an array with the same shape as Python's tuple, but a step changes it in place. So it may
have old values beyond those that its stop keeps. playouts/js/game.mjs runs this code.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from thunderpig.lang.backends.codes import Codes
from thunderpig.lang.backends.javascript_terms import Expressions
from thunderpig.lang.backends.python_terms import name_of
from thunderpig.lang.backends.stretches import Do, GoOn, Stretches
from thunderpig.lang.check.terms import ASKED, ME, SCORES, STEP, Constant, Variable
from thunderpig.lang.ir.instructions import (
    Ask,
    Finish,
    Instruction,
    Jump,
    Prefer,
    Store,
    Tell,
    Unless,
    Verify,
)
from thunderpig.lang.ir.program import Program

# How to go on to a stop or a resume: from its number, what is asked or owed, and what it keeps.
Leave: TypeAlias = Callable[[int, str, Sequence[Variable]], str]
# In lines. A browser is slow to optimise a longer function, and may never.
_LONGEST_LOOP = 300


def javascript_for(program: Program, codes: Codes) -> str:
    writer = _Writer(program, expressions := Expressions(codes))
    functions, loop = [*writer.strategies(), *writer.steps()], list(writer.loop())
    return "\n".join([
        '"use strict";',
        f"const {{ {', '.join(expressions.used)} }} = runtime;",
        *(f"const {name} = {digits};" for digits, name in expressions.lists.items()),
        *functions,
        *(loop if len(loop) <= _LONGEST_LOOP else ["const wholeGame = null;"]),
        "return { start, answers, resumes, strategies, wholeGame };",
    ])  # fmt: skip


class _Writer:
    def __init__(self, program: Program, expressions: Expressions) -> None:
        self._program, self._expressions = program, expressions
        self._script, self._stretches = expressions.script, Stretches(program)
        self._start = [
            *(Do(1, 0, blank) for blank in program.blanks),
            *self._stretches.onward(0, 1),
        ]
        self._answers = {
            number: list(self._stretches.onward(stop.place + 1, 1))
            for number, stop in enumerate(program.stops)
            if isinstance(stop.prompt, Ask)
        }
        self._resumes = [
            list(self._stretches.onward(each.place, 1, is_resuming=True))
            for each in program.resumes
        ]

    def steps(self) -> Iterator[str]:
        """A function for each stretch, which changes a state."""
        yield "const start ="
        yield from self._function((), self._start)
        yield "; const answers = ["
        for number, stop in enumerate(self._program.stops):
            if number in self._answers:
                yield from self._function(_slots(stop.kept), self._answers[number])
            yield ","
        yield "]; const resumes = ["
        for resume, stretch in zip(self._program.resumes, self._resumes, strict=True):
            yield from (*self._function(_slots(resume.kept), stretch), ",")
        yield "];"

    def _function(self, slots: Sequence[Variable], stretch: Sequence[Do | GoOn]) -> Iterator[str]:
        stored = _stored_in(stretch)
        in_place = {pair for pair in enumerate(slots, 1) if pair[1] not in stored}

        def leave(number: int, asked: str, kept: Sequence[Variable]) -> str:
            is_over = number >= 0 and number not in self._answers
            moved = (pair for pair in enumerate(_slots(kept), 1) if pair not in in_place)
            stores = (f"s[{slot}] = {name_of(each)};" for slot, each in moved if each != ASKED)
            last = "s[1] = 0; return;" if is_over else "return;"
            return " ".join([f"s[0] = {number}; s[3] = {asked};", *stores, last])

        yield "(s, step) => {"
        yield from (f" let {name_of(each)} = s[{slot}];" for slot, each in enumerate(slots, 1))
        yield from (f" let {name_of(each)};" for each in stored if each not in (*slots, STEP))
        yield from self._written(stretch, leave)
        yield "}"

    def loop(self) -> Iterator[str]:
        """The same stretches as one loop, with no state. In a short game it is far quicker.

        `bots` has the number of each seat's strategy, or -1 to choose at random.
        """

        def leave(number: int, asked: str, kept: Sequence[Variable]) -> str:
            return f"asked = {asked}; stop = {number}; continue;"

        program = self._program
        every_stretch = (self._start, *self._answers.values(), *self._resumes)
        variables = _stored_in(each for stretch in every_stretch for each in stretch)
        names = dict.fromkeys(map(name_of, (*variables, ASKED, STEP)))
        yield "const wholeGame = (game, bots, source, mostSteps, end) => {"
        yield f"let {', '.join(names)}, stop = {len(program.stops)};"
        yield "let throws = 0, steps = 0, resumed = 0;"
        yield "meter.left = ALLOWANCE;"
        yield "playing: for (;;) switch (stop) {"
        yield f"case {len(program.stops)}:"
        yield from self._written(self._start, leave)
        for number, stretch in self._answers.items():
            yield f"case {number}: if (steps++ === mostSteps) break playing;"
            yield f" meter.left = ALLOWANCE; {self._next_step(number)}"
            yield " meter.left = ALLOWANCE; resumed = 0;"
            yield from self._written(stretch, leave)
        for number, stretch in enumerate(self._resumes):
            yield f"case {-1 - number}: resume(asked, resumed++);"
            yield from self._written(stretch, leave)
        yield "default: break playing; }"
        yield "end[0] = stop; end[2] = scores; end[3] = asked; return throws; };"

    def _next_step(self, number: int) -> str:
        program = self._program
        ask = program.stops[number].prompt
        assert isinstance(ask, Ask)
        if ask.what == "roll":
            return f"throws++; step = game.throwsAt({number}, asked).thrown(source);"
        seen = ", ".join(map(name_of, _slots(program.at_choices)))
        followed = "".join(
            f"bots[me] === {n} ? strategy{n}(step, {seen}) : "
            for n in range(len(program.strategies))
        )
        offered = f"game.optionsAt({number}, asked, me)"
        match ask.what, ask.term:
            case "label", Constant(tuple(labels)):
                offered = self._expressions.labels(labels)
        return f"step = {offered}; step = {followed}source.choice(step);"

    def _written(self, stretch: Iterable[Do | GoOn], leave: Leave) -> Iterator[str]:
        depth = 1
        for each in stretch:
            yield from (" " * outer + "}" for outer in range(depth - 1, each.depth - 1, -1))
            depth = each.depth
            if isinstance(each, GoOn):
                script = leave(-1 - each.number, str(each.cost), each.resume.kept)
            elif isinstance(prompt := each.instruction, Ask | Finish):
                number = self._stretches.stop_at[each.place]
                script = leave(number, self._script(prompt.term), self._program.stops[number].kept)
            else:
                script = self._statement(prompt)
            if script:
                yield " " * depth + script

    def _statement(self, instruction: Instruction) -> str:
        match instruction:
            case Store(_, variable, term):
                return f"{name_of(variable)} = {self._script(term)};"
            case Unless(_, test):
                return f"if ({self._script(test)}) {{"
            case Tell(_, term) | Verify(_, term):
                return f"{self._script(term)};"
        return ""

    def strategies(self) -> Iterator[str]:
        """Each gives the label that it picks. A jump leaves a block that ends at its place."""
        slots, strategies = _slots(self._program.at_choices), self._program.strategies.values()
        for number, code in enumerate(strategies):
            ends = sorted({each.to.at for each in code if isinstance(each, Jump | Unless)})
            yield f"function strategy{number}(offered, {', '.join(map(name_of, slots))}) {{"
            yield " ".join(f"to{end}: {{" for end in reversed(ends))
            for place, instruction in enumerate(code, 1):
                yield f" {self._in_a_strategy(instruction)}"
                yield from ["}"] if place in ends else []
            yield " return offered[0]; }"
        values = "".join(f", s[{slot}]" for slot, _ in enumerate(slots, 1))
        on_a_state = (
            f"(s, offered) => strategy{n}(offered{values})" for n in range(len(strategies))
        )
        yield f"const strategies = [{', '.join(on_a_state)}];"

    def _in_a_strategy(self, instruction: Instruction) -> str:
        match instruction:
            case Jump(_, to):
                return f"break to{to.at};"
            case Unless(_, test, to):
                return f"if (!{self._script(test)}) break to{to.at};"
            case Prefer(_, Constant((str(label),))):
                code = self._expressions.label(label)
                return f"if (has(offered, {code})) return {code};"
            case Prefer(_, labels):
                found = f"firstOffered({self._script(labels)}, offered)"
                return f"{{ const pick = {found}; if (pick >= 0) return offered[pick]; }}"
        return ""


def _slots(kept: Sequence[Variable]) -> tuple[Variable, ...]:
    """What a state holds, after its stop."""
    return (ME, SCORES, ASKED, *kept)


def _stored_in(stretch: Iterable[Do | GoOn]) -> dict[Variable, None]:
    done = (each.instruction for each in stretch if isinstance(each, Do))
    return dict.fromkeys(each.variable for each in done if isinstance(each, Store))
