"""The lines that go round: `repeat` and `for each`."""

from collections.abc import Callable

from thunderpig.lang.boards.terms import SQUARE, SQUARES, TOKEN, TOKENS
from thunderpig.lang.expressions import LIST, PLAYER, PLAYERS
from thunderpig.lang.flow import Label
from thunderpig.lang.lines import Line
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.names import pool_of
from thunderpig.lang.slots import Variable
from thunderpig.lang.statements import Loop, Statements


class Loops(Statements):
    def _loop(
        self,
        line: Line,
        goes_on: Callable[[], str] | None = None,
        begin: Callable[[Label], None] | None = None,
        was_you: Variable | None = None,
    ) -> None:
        flow, loop = self.flow, Loop(self.flow.mark(), Label(), was_you)
        with self.reporting(line):
            flow.unless(goes_on() if goes_on else "True", loop.done)
            if begin:
                begin(loop.again)
        self.loops.append(loop)
        self.block(line.body)
        self.loops.pop()
        flow.line = line.number
        flow.go(loop.again)
        flow.mark(loop.done)

    on_repeat = _loop

    def on_repeat_while(self, line: Line) -> None:
        self._loop(line, lambda: self.truth(line.node.parts[0]))

    def on_repeat_until(self, line: Line) -> None:
        self._loop(line, lambda: f"not {self.truth(line.node.parts[0])}")

    def on_repeat_times(self, line: Line) -> None:
        left = self.slots.hidden()
        self.flow.put(left, self.number(line.node.parts[0]))
        self._loop(
            line, lambda: f"{left.slot} > 0", lambda again: self.flow.put(left, f"{left.slot} - 1")
        )

    def _for_each(
        self, line: Line, items: str, variable: Variable, was_you: Variable | None = None
    ) -> None:
        flow, left = self.flow, self.slots.hidden(LIST)

        def take_the_next(again: Label) -> None:
            flow.put(variable, f"{left.slot}[:1]" if variable.kind is LIST else f"{left.slot}[0]")
            flow.put(left, f"{left.slot}[1:]")
            if variable.kind is PLAYER:
                flow.unless(f"not {self.slots.out.slot}[{variable.slot}]", again)
            if was_you:
                flow.put("me", variable.slot)

        flow.put(left, items)
        self._loop(line, lambda: left.slot, take_the_next, was_you)

    def on_each_item(self, line: Line) -> None:
        pool, variable = pool_of(line.node), self.variable(line.node.parts[0], each=False)
        python, kind = self.code(pool)
        if variable.kind in (SQUARE, TOKEN):
            self._for_each(
                line, self.as_kind(pool, SQUARES if variable.kind is SQUARE else TOKENS), variable
            )
            return
        if variable.kind in (SQUARES, TOKENS) or (kind is PLAYERS) != (variable.kind is PLAYER):
            raise Mistake(
                f"`{variable.name}` means something else on another line. Pick a new name."
            )
        self._for_each(line, python if kind is PLAYERS else self.several(pool), variable)

    def on_each_other_player(self, line: Line) -> None:
        had_they, self.has_they = self.has_they, True
        self._for_each(line, self.seats(line.node._replace(text="other")), self.slots.they)
        self.has_they = had_they

    def on_each_player(self, line: Line) -> None:
        was_you, seats, had = (
            self.slots.hidden(),
            self.seats(line.node),
            (self.has_you, self.has_they),
        )
        self.flow.put(was_you, "me")
        self.has_you = self.has_they = True
        self._for_each(line, seats, self.slots.they, was_you)
        self.has_you, self.has_they = had
        self.flow.put("me", was_you.slot)
