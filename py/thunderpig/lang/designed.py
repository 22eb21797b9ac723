"""A designed game: the `Game` protocol over a compiled text, and what a table may ask about it."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from operator import mul
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias, cast

from thunderpig.core.game import AnyGame, Choice, Game, Over, Prompt, Roll, Step, Throw, seat_taking
from thunderpig.core.words import listed
from thunderpig.lang.board import Hop, Shift
from thunderpig.lang.check.names import Names
from thunderpig.lang.check.terms import COUNTS, OUT
from thunderpig.lang.design import Design, Question, Values
from thunderpig.lang.ir.instructions import Ask
from thunderpig.lang.ir.program import Program, Stop
from thunderpig.lang.labels import DONE, seat_in
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.rows import Cells, Row
from thunderpig.lang.runtime import telling
from thunderpig.lang.runtime.machine import Code, Machine, State, Trace
from thunderpig.lang.runtime.prompts import Prompts
from thunderpig.lang.runtime.reading import held, values_in
from thunderpig.lang.runtime.row_telling import row_changes
from thunderpig.lang.runtime.throws import throw_classes

if TYPE_CHECKING:
    from thunderpig.lang.runtime.secrets import Secrets

# Outside this package a state is only ever handed back to its game.
Position: TypeAlias = Hashable
Strategy: TypeAlias = Callable[[AnyGame, Any, Random], str]


class Watch:
    """Plays steps as the game does, and notes the lines played and the tokens moved."""

    def __init__(self, machine_for: Callable[[Trace], Machine]) -> None:
        self._trace = Trace(set(), [], [])
        self._machine = machine_for(self._trace)
        self.lines, self.shifts = self._trace.lines, self._trace.shifts
        self.start = cast("Callable[[], Position]", self._machine.start)
        self.apply = cast("Callable[[Position, Step], Position]", self._machine.apply)

    def said(self, names: Sequence[str], hearers: Container[int] = ()) -> list[str]:
        return telling.said(self._trace.messages, names, hearers)

    @property
    def has_shown(self) -> bool:
        """Whether a secret was shown, and so is likely to be why any token moved."""
        return any(map(telling.is_a_showing, self._trace.messages))

    def forget(self) -> None:
        """All but the lines."""
        self._trace.messages.clear()
        self._trace.shifts.clear()


class Designed(Game[Any]):
    name = "rules"
    design: ClassVar[Design]
    _code: ClassVar[Code]
    _names: ClassVar[Names]

    def __init__(self, players: int | None = None, /, **options: int) -> None:
        super().__init__(options.pop("players", players), **options)
        self._stops, self._board = self._code.program.stops, self.design.board
        if teams := self.design.teams:
            self.teams = teams.seats(self.players)
            self.team_names = teams.names[: len(self.teams)]
        self._machine = self._machine_for(None)
        self._prompts = Prompts(
            self._stops, list(self.design.dice.values()), self._board, self.players, self.teams
        )
        self._fixed = self._prompts.fixed
        self.apply = self._machine.apply  # type: ignore[method-assign, assignment]
        self.is_race = bool(self._board and self._board.is_race and not self.low_score_leads)

    def _machine_for(self, trace: Trace | None) -> Machine:
        return Machine(self._code, self.design.board, self.players, self.options, trace)

    @cached_property
    def _opening(self) -> State | Mistake:
        """A start that fails may have taken long to, so that is remembered too."""
        try:
            return self._machine.start()
        except Mistake as mistake:
            return mistake.with_traceback(None)

    def start(self) -> Position:
        if isinstance(opening := self._opening, Mistake):
            raise opening.with_traceback(None)
        return opening

    def prompt(self, state: Any) -> Prompt:
        return self._fixed[state[0]][state[1]] or self._prompts.of(state)

    def apply(self, state: Any, step: Step) -> Position:
        """Each game puts its machine's function in this one's place, to save a call."""
        return self._machine.apply(state, step)

    def scores(self, state: Any) -> tuple[int, ...]:
        scores: tuple[int, ...] = state[2]
        return scores

    def standings(self, state: Any) -> tuple[int, ...]:
        """In a race, a point counts as much as one token's whole journey."""
        if not (self._board and self.is_race):
            return self.scores(state)
        counts, stride, standings = self.counts(state), self._board.span, []
        for seat, (steps, journey) in enumerate(self._progress):
            own = counts[seat * stride : (seat + 1) * stride]
            come = sum(map(mul, own.replace(b"\0", b""), compress(steps, own)))
            standings.append(state[2][seat] * journey + come)
        if self.teams:
            return tuple(sum(standings[seat] for seat in self.teams[side]) for side in self.side_of)
        return tuple(standings)

    @cached_property
    def _progress(self) -> list[tuple[list[int], int]]:
        """For each seat: how far along each square is, and the whole way."""
        board = self._board
        assert board
        tokens = range(self.players * board.span)
        steps = list(map(board.progress, tokens))
        by_seat = (steps[first : first + board.span] for first in tokens[:: board.span])
        return [(each, max(each)) for each in by_seat]

    def why_not(self, state: Any, option: str) -> str | None:
        board, prompt = self._board, self.prompt(state)
        if not board or (square := board.numbers.get(option)) is None:
            return None
        if not isinstance(prompt, Choice) or prompt.kind not in ("square", "token"):
            return "Roll first." if isinstance(prompt, Roll) else None
        line = self.line(state)
        if board.kinds:
            from thunderpig.lang.runtime.refusals import why_not  # most boards have none

            return why_not(board, self.counts(state), prompt, state[3], square, line)
        if prompt.kind == "square":
            return (
                f"{option} is out of reach or blocked, by line {line} of the rules. "
                "Pick a glowing square."
            )
        if not self.counts(state)[prompt.seat * board.stride + square]:
            return f"You have no token on {option}. Pick a glowing one."
        return (
            f"Your token on {option} cannot be picked now, by line {line} of the rules. "
            "Pick a glowing one."
        )

    def apart_from_scores(self, state: Any) -> Hashable:
        return state[:2], state[3:]

    def throws(self, state: Any) -> Iterable[tuple[Throw, float]]:
        roll = self.prompt(state)
        assert isinstance(roll, Roll)
        if roll.pile:
            [cards] = roll.dice
            return [((card,), count / len(cards)) for card, count in Counter(cards).items()]
        return throw_classes(roll.dice, self._code.program.detail) or super().throws(state)

    def narrate(self, before: Any, step: Step, after: Any, names: Sequence[str]) -> str:
        return self._told(range(self.players), before, step, after, names)

    def narrate_to(
        self, seat: int | None, before: Any, step: Step, after: Any, names: Sequence[str]
    ) -> str:
        return self._told(() if seat is None else (seat,), before, step, after, names)

    def known_to(self, state: Any, seat: int | None) -> Hashable:
        return self._secrets.covered(state, seat) if self.has_secrets else cast("State", state)

    def imagine(self, state: Any, seat: int, source: Random) -> Position:
        return (
            self._secrets.imagined(state, seat, source)
            if self.has_secrets
            else cast("State", state)
        )

    @cached_property
    def _secrets(self) -> "Secrets":
        from thunderpig.lang.runtime.secrets import Secrets  # most games have none

        return Secrets(self, self._stops, self._names.cards)

    def _told(
        self, hearers: Container[int], before: Any, step: Step, after: Any, names: Sequence[str]
    ) -> str:
        prompt, watch = self.prompt(before), self._again(before, step)
        name = names[taker := seat_taking(prompt, step)]
        is_unseen = not isinstance(prompt, Over) and prompt.is_secret and taker not in hearers
        if self.design.cards and (verb := self.question(before).verb):
            seen = None if is_unseen else step
            told = [telling.with_a_card(name, verb, prompt, seen, self.design.cards)]
        elif is_unseen and not isinstance(prompt, Over):
            told = [telling.in_secret(name, prompt)]
        elif not isinstance(prompt, Choice):
            told = [f"{name} rolled {listed(step)}."]
        elif prompt.kind in ("square", "token") and watch.shifts:
            told = []  # the move says it all
        elif prompt.kind == "token" and self._board and self._board.kinds:
            told = [telling.picked(self._board, str(step), taker, names)]
        elif self._fills_a_box(before, str(step), after):
            told = []  # what is written says it all
        elif (asked := self.row_asked(before)) and (key := asked.key_of(str(step))) is not None:
            told = [f"{name} chose {asked.label(key)}."]
        elif step == DONE and self.question(before).can_be_done:
            told = [f"{name} finished choosing."]
        elif prompt.kind == "player" and (seat := seat_in(str(step))) is not None:
            told = [f"{name} chose {names[seat]}."]
        else:
            told = [telling.with_a_stop(f"{name} chose {step}")]
        moved = telling.moves_made(self._board, watch.shifts, names) if self._board else []
        for row in self.design.rows:
            old_cells, new_cells = self.cells(before, row), self.cells(after, row)
            moved += row_changes(row, old_cells, new_cells, names, self.options)
        said = watch.said(names, hearers)
        told += said + moved if self.has_secrets and watch.has_shown else moved + said
        if self.design.teams:  # as an onlooker sees them, since a team may have a secret
            held = (self.values_seen_by(each, None).by_seat for each in (before, after))
            teams = zip(self.teams, self.team_names, strict=True)
            told += telling.shared_changes(self.design.teams.shared, teams, *held)
        went_out = self.seats_out(after) - self.seats_out(before)
        for side, side_name in zip(self.sides, self.team_names or names, strict=False):
            old, new = self.scores(before)[side[0]], self.scores(after)[side[0]]
            if new != old:
                told.append(telling.score_change(side_name, old, new, self.design.scored_in))
            if went_out.issuperset(side):
                told.append(f"{side_name} went out.")
            else:
                told += [f"{names[seat]} went out." for seat in side if seat in went_out]
        return " ".join(told)

    def _fills_a_box(self, before: Any, option: str, after: Any) -> bool:
        card = self.row_asked(before)
        return bool(card and card.is_card and self.cells(before, card) != self.cells(after, card))

    # What follows is for tables, bots and reports. `design` has all that never changes.

    @property
    def strategies(self) -> Mapping[str, Strategy]:
        """In a game with secrets, each is given only what its seat may know."""

        def blind(strategy: Strategy) -> Strategy:
            return lambda game, state, source: strategy(
                game, self.imagine(state, state[1], source), source
            )

        strategies = self._machine.strategies
        return (
            {name: blind(strategies[name]) for name in strategies}
            if self.has_secrets
            else strategies
        )

    @cached_property
    def rolls_dice(self) -> bool:
        asks = (stop.prompt for stop in self._stops if isinstance(stop.prompt, Ask))
        return any(ask.what == "roll" and not ask.pile for ask in asks)

    def line(self, state: Position) -> int:
        """The line of the text that is being played."""
        return self._stop(state).prompt.line

    def values(self, state: Position) -> Values:
        return values_in(cast("State", state), self._stop(state), self._names, self._board)

    def values_seen_by(self, state: Position, seat: int | None) -> Values:
        """With no secret but that seat's own. None is an onlooker."""
        return self.values(self.known_to(state, seat))

    def question(self, state: Position) -> Question:
        ask = self._stop(state).prompt
        assert isinstance(ask, Ask)
        return Question(ask.name, None in cast("State", state)[3], ask.verb)

    def row_asked(self, state: Position) -> Row | None:
        """The lanes or the card that a choice is among, if it is."""
        ask = self._stop(state).prompt
        name = ask.name if isinstance(ask, Ask) else ""
        return next((row for row in self.design.rows if row.held_in == name), None)

    def cells(self, state: Position, row: Row) -> Sequence[Cells]:
        """Each seat's, or else just the table's. They are never secret."""
        values = held(cast("State", state), self._stop(state), self._names.named[row.held_in])
        return cast("Sequence[Cells]", values if row.is_each else (values,))

    def seats_out(self, state: Position) -> set[int]:
        flags = held(cast("State", state), self._stop(state), OUT) if self.design.can_go_out else ()
        return {seat for seat, is_out in enumerate(flags) if is_out}

    def counts(self, state: Position) -> bytes:
        """How many there are of each token, by its number. See board.py."""
        counts: bytes = held(cast("State", state), self._stop(state), COUNTS)
        return counts

    def move_offered(self, state: Position, option: str) -> Hop | None:
        """The move that picking a square or a token would make, if it would make one."""
        prompt = self.prompt(state)
        assert isinstance(prompt, Choice)
        offered = cast("State", state)[3][prompt.options.index(option)]
        return offered if isinstance(offered, Hop) else None

    def shifts(self, state: Position, step: Step) -> Sequence[Shift]:
        """What a step does to the tokens."""
        return list(self._again(state, step).shifts)

    @property
    def program(self) -> Program:
        """For the rest of this package."""
        return self._code.program

    def opening_words(self, names: Sequence[str]) -> list[str]:
        """What the text says before the first step."""
        self._watch.forget()
        self._watch.start()
        return self._watch.said(names)

    def watch(self) -> Watch:
        return Watch(self._machine_for)

    @cached_property
    def _watch(self) -> Watch:
        return self.watch()

    def _again(self, state: Position, step: Step) -> Watch:
        self._watch.forget()
        self._watch.apply(state, step)
        return self._watch

    def _stop(self, state: Position) -> Stop:
        place: int = cast("State", state)[0]
        return self._stops[place]
