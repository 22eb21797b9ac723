"""A designed game: the `Game` protocol, over a compiled text."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from operator import mul
from typing import ClassVar, NamedTuple, cast

from thunderpig.core.game import Choice, Die, Game, Over, Prompt, Roll, Step, Throw, seat_taking
from thunderpig.core.words import counted, listed
from thunderpig.lang import limits, runtime
from thunderpig.lang.boards.telling import told as told_of_tokens
from thunderpig.lang.boards.tokens import Shift, Tokens
from thunderpig.lang.design import Design, Machine, Position
from thunderpig.lang.flow import Ask
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.throws import throw_classes

_MOST_PROMPTS_KEPT = 5000
_MOST_MESSAGES = 12


class Trace(NamedTuple):
    """The lines that a watched machine has run, what it has said, and the tokens it has moved."""

    lines: set[int]
    messages: list[list[object]]
    shifts: list[Shift]


class _Seats(tuple[int, ...]):
    """Players in a message, who get their names when it is told."""


class Designed(Game[Position]):
    name = "rules"
    design: ClassVar[Design]

    def __init__(self, players: int | None = None, /, **options: int) -> None:
        super().__init__(options.pop("players", players), **options)
        self.machine = Machine(self.design, self.players, list(self.options.values()))
        self.apply = self.machine.apply  # type: ignore[method-assign, assignment]
        board = self.design.outline.board
        self.tokens = Tokens(board, self.players) if board else None
        self.is_race = bool(board and board.is_race and not self.low_score_leads)
        self._kept: dict[Hashable, Prompt] = {}
        self._fixed = [
            [ask.fixed and self._prompt(ask, seat, ask.fixed) for seat in range(self.players)]
            for ask, _ in self.design.stops
        ]

    @cached_property
    def _opening(self) -> Position:
        return self.machine.start()

    def start(self) -> Position:
        return self._opening

    def prompt(self, state: Position) -> Prompt:
        return self._fixed[state[0]][state[1]] or self._varying_prompt(state)

    def apply(self, state: Position, step: Step) -> Position:
        """Each game puts its machine's function in this one's place, to save a call."""
        return self.machine.apply(state, step)

    def scores(self, state: Position) -> tuple[int, ...]:
        scores: tuple[int, ...] = state[2]
        return scores

    def standings(self, state: Position) -> tuple[int, ...]:
        """In a race, a point counts as much as one token's whole journey."""
        if not (self.tokens and self.is_race):
            return self.scores(state)
        counts, stride, standings = self.counts(state), self.tokens.board.stride, []
        for seat, (steps, journey) in enumerate(self._progress):
            own = counts[seat * stride : (seat + 1) * stride]
            come = sum(map(mul, own.replace(b"\0", b""), compress(steps, own)))
            standings.append(state[2][seat] * journey + come)
        return tuple(standings)

    @cached_property
    def _progress(self) -> list[tuple[list[int], int]]:
        """For each seat: how far along each square is, and the whole way."""
        assert self.tokens
        board = self.tokens.board
        tokens = range(self.players * board.stride)
        steps = list(map(board.progress, tokens))
        by_seat = (steps[first : first + board.stride] for first in tokens[:: board.stride])
        return [(each, max(each)) for each in by_seat]

    def counts(self, state: Position) -> bytes:
        """Where the tokens are. See boards/tokens.py."""
        slots = self.design.stops[state[0]].slots
        counts: bytes = state[4 + slots.index(self.design.slots.tokens.slot)]
        return counts

    def why_not(self, state: Position, option: str) -> str | None:
        if not self.tokens or (square := self.tokens.board.numbers.get(option)) is None:
            return None
        prompt = self.prompt(state)
        if not isinstance(prompt, Choice) or prompt.kind not in ("square", "token"):
            return "Roll first." if isinstance(prompt, Roll) else None
        rule = f"line {self.ask_at(state).line} of the rules"
        if prompt.kind == "square":
            return f"{option} is out of reach or blocked, by {rule}. Pick a glowing square."
        if not self.tokens.count(self.counts(state), (prompt.seat,), (square,)):
            return f"You have no token on {option}. Pick a glowing one."
        return f"Your token on {option} cannot be picked now, by {rule}. Pick a glowing one."

    def apart_from_scores(self, state: Position) -> Hashable:
        return state[:2], state[3:]

    def throws(self, state: Position) -> Iterable[tuple[Throw, float]]:
        roll = self.prompt(state)
        assert isinstance(roll, Roll)
        return throw_classes(roll.dice, self.design.sight) or super().throws(state)

    def ask_at(self, state: Position) -> Ask:
        place: int = state[0]
        return self.design.stops[place].ask

    def values(self, state: Position) -> dict[str, object]:
        """What the state holds, by slot."""
        return dict(zip(self.design.stops[state[0]].slots, state[4:], strict=True))

    def seats_out(self, state: Position) -> set[int]:
        if not self.design.outline.uses("out"):
            return set()
        flags = cast("Position", self.values(state)[self.design.slots.out.slot])
        return {seat for seat, is_out in enumerate(flags) if is_out}

    def watched(self, trace: Trace) -> Machine:
        """A machine that notes in `trace` all that it does."""
        tracers = {
            "ran": trace.lines.add,
            "say": lambda *pieces: trace.messages.append(list(pieces)),
            "who": _Seats,
        }
        return Machine(
            self.design, self.players, list(self.options.values()), tracers, trace.shifts
        )

    @cached_property
    def _tracing(self) -> tuple[Machine, Trace]:
        latest = Trace(set(), [], [])
        return self.watched(latest), latest

    def traced(self, state: Position | None, step: Step) -> Trace:
        """Runs a step again, or the start. The trace holds until the next call."""
        machine, trace = self._tracing
        trace.messages.clear()
        trace.shifts.clear()
        if state:
            machine.apply(state, step)
        else:
            machine.start()
        return trace

    def messages(self, state: Position | None, step: Step, names: Sequence[str]) -> list[str]:
        """What a step, or the start, does to the tokens and says."""

        def told(piece: object) -> str:
            if isinstance(piece, _Seats):
                return (
                    listed("nobody" if seat is None else names[seat] for seat in piece) or "nobody"
                )
            return listed(piece) or "nothing" if isinstance(piece, tuple) else str(piece)

        trace = self.traced(state, step)
        said = told_of_tokens(self.tokens, trace.shifts, names) if self.tokens and state else []
        said += (" ".join(map(told, pieces)) for pieces in trace.messages[:_MOST_MESSAGES])
        return [each if each.endswith((".", "!", "?")) else f"{each}." for each in said if each]

    def narrate(self, before: Position, step: Step, after: Position, names: Sequence[str]) -> str:
        prompt = self.prompt(before)
        name = names[seat_taking(prompt, step)]
        messages, (_, trace) = self.messages(before, step, names), self._tracing
        if not isinstance(prompt, Choice):
            told = [f"{name} rolled {listed(step)}."]
        elif prompt.kind in ("square", "token") and trace.shifts:
            told = []  # the move says it all
        elif step == runtime.DONE and None in before[3]:
            told = [f"{name} finished choosing."]
        else:
            told = [
                f"{name} chose {names[int(str(step)[5:])] if prompt.kind == 'player' else step}."
            ]
        told += messages
        went_out = self.seats_out(after) - self.seats_out(before)
        for seat, (old, new) in enumerate(
            zip(self.scores(before), self.scores(after), strict=True)
        ):
            if new != old:
                change = f"{'gained' if new > old else 'lost'} {counted(abs(new - old), 'point')}"
                told.append(f"{names[seat]} {change}, making {new:,}.")
            if seat in went_out:
                told.append(f"{names[seat]} went out.")
        return " ".join(told)

    def _varying_prompt(self, state: Position) -> Prompt:
        key = state[0], state[1], state[3]
        if (prompt := self._kept.get(key)) is None:
            if len(self._kept) > _MOST_PROMPTS_KEPT:
                self._kept.clear()
            prompt = self._kept[key] = self._prompt(self.ask_at(state), state[1], state[3])
        return prompt

    def _prompt(self, ask: Ask, seat: int, about: Position) -> Prompt:
        if ask.what == "over":
            return Over(about, ask.words)
        if ask.what == "roll":
            own = list(self.design.outline.dice.values())
            kinds = (runtime.die_with(kind) if kind > 0 else own[-1 - kind] for kind in about[1::2])
            dice = tuple(
                die for count, die in zip(about[::2], kinds, strict=True) for _ in range(count)
            )
            return Roll(seat, _shared(dice))
        if len(about) > limits.OPTIONS + (None in about):
            raise Mistake(f"This has more than {limits.OPTIONS:,} options, the limit.", 1, ask.line)
        if self.tokens and ask.what in ("square", "token"):
            names = (self.tokens.label(each, ask.what == "token", seat) for each in about)
            return Choice(seat, tuple(names), ask.what)
        labels = (
            f"seat {each}" if ask.what == "player" else runtime.label_of(each) for each in about
        )
        return Choice(seat, tuple(dict.fromkeys(labels)), ask.what)


@lru_cache(maxsize=256)
def _shared(dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """One object for equal dice, which a simulation recognises at a glance."""
    return dice
