"""Lowers blocks, branches and loops, and the lines that jump out of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, assert_never

from thunderpig.lang.check import checked
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import Action, Arm, Block, Exit
from thunderpig.lang.check.terms import (
    LAST_CHOSEN,
    ME,
    NO_ITEMS,
    ONE,
    OUT,
    STEP,
    THEY,
    ZERO,
    Constant,
    IfElse,
    Kind,
    Term,
    Variable,
    is_read_of,
    number,
)
from thunderpig.lang.ir import choices, dice, moves
from thunderpig.lang.ir.flow import Flow
from thunderpig.lang.ir.instructions import Ask, Label, Prefer, Ran, Reveal, Tell, Verify


class Exits(NamedTuple):
    """Where `end the game`, `end the round` and `end the turn` go."""

    game: Label
    round: Label | None = None
    turn: Label | None = None


class _Loop(NamedTuple):
    again: Label
    done: Label
    was_you: Variable | None  # in `for each player`: who `you` was before it
    is_a_repeat: bool


class Blocks:
    """Lowers the lines of one section."""

    def __init__(self, flow: Flow, game: checked.Checked, exits: Exits) -> None:
        self._flow, self._game, self._exits = flow, game, exits
        self._loops: list[_Loop] = []

    def lower(self, block: Block) -> None:
        flow = self._flow
        for line, action, fallback in block:
            flow.line = line
            flow.add(Ran(line))
            if fallback is None:
                self._action(action, None)
                continue
            cannot, done = Label(), Label()
            self._action(action, cannot)
            flow.jump(done)
            flow.mark(cannot)
            flow.add(Ran(fallback.line))
            if fallback.says:
                flow.add(Tell(line, fallback.says))
            self.lower(fallback.body)
            flow.mark(done)

    def _action(self, action: Action, cannot: Label | None) -> None:
        flow = self._flow
        match action:
            case checked.Assign(variable, term):
                flow.store(variable, term)
            case checked.Branches(arms):
                self._first_of(arms, [arm.test for arm in arms], is_run_when_asked=True)
            case checked.Run(body):
                self.lower(body)
            case checked.OnlyIf(test, body):
                onward = Label()
                flow.unless(test, cannot or onward)
                self.lower(body)
                flow.mark(onward)
            case checked.Say(pieces):
                aside = (op.ONLY_FOR(ME.value),) if flow.is_secret else ()
                flow.add(Tell(flow.line, op.ITEMS(*aside, *pieces)))
            case checked.Fail(message):
                flow.add(Verify(flow.line, op.FAIL(Constant(message, Kind.WORD))))
            case checked.End(winners):
                flow.finish(winners, f"That is the rule on line {flow.line}.")
            case checked.Leave(where):
                self._leave(where)
            case checked.GoOut(seat):
                self._go_out(seat)
            case checked.ByChoice():
                self._by_choice(action, cannot)
            case checked.While(test, body, is_a_repeat):
                self._loop(test, body, is_a_repeat=is_a_repeat)
            case checked.Times(times, body):
                left = flow.held(times)
                count_down = op.SUBTRACT(left.value, ONE)
                self._loop(op.MORE(left.value, ZERO), body, lambda _: flow.store(left, count_down))
            case checked.ForEach(variable, items, body, is_a_repeat):
                self._for_each(variable, items, body, None, is_a_repeat)
            case checked.ForEachPlayer(seats, body, is_a_repeat):
                was_you = flow.held(ME.value)
                self._for_each(THEY, seats, body, was_you, is_a_repeat)
                flow.store(ME, was_you.value)
            case checked.Throw():
                dice.throw(action, flow, self._game)
            case checked.Rethrow():
                dice.rethrow(action, flow, self._game)
            case checked.SetAside():
                dice.set_aside(action, flow, self._game)
            case checked.Menu():
                self._menu(action, cannot)
            case checked.PickOne():
                choices.pick_one(action, flow, cannot)
            case checked.PickSome():
                choices.pick_some(action, flow, cannot)
            case checked.Move():
                moves.move(action, flow, cannot)
            case checked.PickMove():
                moves.pick_move(action, flow, cannot)
            case checked.TokenMove():
                moves.token_move(action, flow, cannot)
            case checked.Send():
                moves.send(action, flow)
            case checked.Put():
                moves.put(action, flow, cannot)
            case checked.DrawOne(variable, cards, pile, verb):
                flow.add(Ask(flow.line, cards, "roll", pile=pile, verb=verb))
                flow.store(variable, op.FIRST(STEP.value), is_harmless=True)
            case checked.Attempt(is_possible, body, first):
                self.lower(first)
                if cannot:
                    flow.unless(is_possible, cannot)
                self.lower(body)
            case checked.InSecret(body):
                was, flow.is_secret = flow.is_secret, True
                self.lower(body)
                flow.is_secret = was
            case checked.Uncover(variables):
                flow.add(Reveal(flow.line, variables))
            case checked.Suggest(labels):
                flow.add(Prefer(flow.line, labels))
            case _:
                assert_never(action)

    def _first_of(
        self, arms: Sequence[Arm], tests: Sequence[Term | None], *, is_run_when_asked: bool
    ) -> None:
        """An `if` counts as played when it is asked, and an option only when it is taken."""
        flow, done = self._flow, Label()
        for arm, test in zip(arms, tests, strict=True):
            flow.line, onward = arm.line, Label()
            if is_run_when_asked and arm is not arms[0]:
                flow.add(Ran(arm.line))
            if test:
                flow.unless(test, onward)
            if not is_run_when_asked:
                flow.add(Ran(arm.line))
            self.lower(arm.body)
            if arm is not arms[-1]:
                flow.jump(done)
            flow.mark(onward)
        flow.mark(done)

    def _menu(self, menu: checked.Menu, cannot: Label | None) -> None:
        flow, arms = self._flow, list(menu.arms.values())
        labels = [Constant(label, Kind.WORD) for label in menu.arms]
        if any(arm.test for arm in arms):
            offers = (
                IfElse(arm.test, op.ITEMS(label), NO_ITEMS, Kind.LIST)
                if arm.test
                else op.ITEMS(label)
                for arm, label in zip(arms, labels, strict=True)
            )
            offered = choices.on_offer(op.CHAINED(*offers), flow, cannot)
        else:
            offered = Constant(tuple(menu.arms), Kind.LIST)
        if menu.chooser:
            offered, was_you = flow.held(offered).value, flow.held(ME.value)
            flow.store(ME, menu.chooser)
        flow.add(Ask(flow.line, offered, "label"))
        if menu.chooser:
            flow.store(ME, was_you.value)
        tests: list[Term | None] = [op.EQUAL(STEP.value, label) for label in labels[:-1]]
        self._first_of(arms, [*tests, None], is_run_when_asked=False)

    def _by_choice(self, action: checked.ByChoice, cannot: Label | None) -> None:
        flow, done = self._flow, Label()
        *others, (_, last) = action.actions.items()
        for holder, each in others:
            flow.unless(op.EQUAL(LAST_CHOSEN.value, number(holder.number)), onward := Label())
            self._action(each, cannot)
            flow.jump(done)
            flow.mark(onward)
        self._action(last, cannot)
        flow.mark(done)

    def _loop(
        self,
        test: Term | None,
        body: Block,
        begin: Callable[[Label], None] | None = None,
        was_you: Variable | None = None,
        is_a_repeat: bool = True,
    ) -> None:
        flow, line = self._flow, self._flow.line
        loop = _Loop(flow.mark(), Label(), was_you, is_a_repeat)
        if test:
            flow.unless(test, loop.done)
        else:
            flow.add(Ran(line))  # so that an endless loop is blamed on this line
        if begin:
            begin(loop.again)
        self._loops.append(loop)
        self.lower(body)
        self._loops.pop()
        flow.line = line
        flow.jump(loop.again)
        flow.mark(loop.done)

    def _for_each(
        self,
        variable: Variable,
        items: Term,
        body: Block,
        was_you: Variable | None,
        is_a_repeat: bool,
    ) -> None:
        flow = self._flow
        left = flow.held(items)

        def take_the_next(again: Label) -> None:
            first = op.FIRST(left.value)
            flow.store(variable, op.ITEMS(first) if variable.kind is Kind.LIST else first)
            flow.store(left, op.AFTER_THE_FIRST(left.value))
            if variable.kind is Kind.PLAYER and self._game.outline.can_go_out:
                flow.unless(op.EQUAL(op.OF_SEAT(OUT.value, variable.value), ZERO), again)
            if was_you:
                flow.store(ME, variable.value)

        self._loop(op.NOT(op.IS_EMPTY(left.value)), body, take_the_next, was_you, is_a_repeat)

    def _leave(self, where: Exit) -> None:
        flow, exits = self._flow, self._exits
        # The check has made sure that there is such a thing to leave.
        to: Label | None = exits.game
        repeats = [loop for loop in self._loops if loop.is_a_repeat]
        if where is Exit.LOOP:
            to = repeats[-1].done
        elif where is Exit.TIME_ROUND:
            to = repeats[-1].again
        elif where is Exit.ROUND:
            to = exits.round
        elif where is Exit.TURN:
            outermost = next((loop for loop in self._loops if loop.was_you), None)
            if exits.turn and outermost and outermost.was_you:
                flow.store(ME, outermost.was_you.value)
            to = exits.turn or (outermost.again if outermost else None)
        assert to
        flow.jump(to)

    def _go_out(self, seat: Term) -> None:
        flow, exits = self._flow, self._exits
        flow.store(OUT, op.WITH_SEAT(OUT.value, seat, ONE))
        if is_read_of(seat, ME):  # whatever they were doing is over
            own_part = next((loop.again for loop in reversed(self._loops) if loop.was_you), None)
            flow.jump(own_part or exits.turn or exits.round or exits.game)
