"""Plays games, and notes what a spectator would notice in each."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple, TypeAlias

from thunderpig.analysis.playtest.yardstick import Yardstick, leaders
from thunderpig.bots.bot import Bot
from thunderpig.core.game import AnyGame, Choice, Over, Roll, Step
from thunderpig.core.work import Progress, Work, part
from thunderpig.lang.designed import Designed

SECONDS_A_STEP = 3  # at a real table, for a throw or a choice
STEPS_A_PLAYER = 1500  # after which a game counts as never ending
MOMENTS = (0.1, 0.3, 0.5, 0.7, 0.9)
_COST_BETWEEN_PAUSES, _COST_OF_A_GAME, _COST_ON_A_BOARD = 200, 10, 2
_POSITIONS_KEPT = 2000  # for each line

# Gives the steps of a game that was played elsewhere, and None if they run out.
Script: TypeAlias = Callable[[Any], Step | None]
_History: TypeAlias = Sequence[tuple[int, Sequence[float]]]  # each new standings, with its step


class Watched(NamedTuple):
    # The winners and the leaders are sides, which are seats unless there are teams.
    winners: tuple[int, ...] | None  # None if it did not end
    steps: int
    turns: int
    players: int  # how many took a step
    choices: int
    leaders: Sequence[tuple[int, ...]]  # all who shared the lead, at each of MOMENTS
    changes: int  # of the standings
    lead_changes: int
    biggest_swing: float  # of one standing, in one step
    highest: float  # that any standing came to
    steps_out: int  # that the first player to go out had to sit through


def most_steps(game: AnyGame) -> int:
    return STEPS_A_PLAYER * game.players


def step_cost(game: AnyGame) -> int:
    """For budgets, which are in the steps of a game with no board."""
    return _COST_ON_A_BOARD if game.horizon else 1


class Spectator:
    def __init__(self, game: AnyGame, yardstick: Yardstick, source: Random) -> None:
        self.game, self._standings, self._source = game, yardstick.standings, source
        self.games: list[Watched] = []
        self.spent = self._paused_at = 0
        self._watch = game.watch() if isinstance(game, Designed) else None
        self.lines_played = self._watch.lines if self._watch else set[int]()
        # By line: where someone had a choice, and how often.
        self.positions: dict[int, list[Any]] = defaultdict(list)
        self.choices: Counter[int] = Counter()
        self.shifts: Counter[tuple[str, int, int]] = Counter()  # how, from and to
        self._apply: Callable[[Any, Step], Any] = game.apply
        self._seats_out: Callable[[Any], set[int]] | None = None
        if self._watch:
            self._watch.start()
            self._watch.forget()
            self._apply = self._watch.apply
        if isinstance(game, Designed) and game.design.can_go_out:
            self._seats_out = game.seats_out

    def watch_many(
        self, bots: Sequence[Bot], games: int, budget: float, fewest: int = 1
    ) -> Work[None]:
        """Until it has seen that many in all, or has spent the budget on at least the fewest."""
        while True:
            seen = len(self.games)
            if (done := max(seen / games, min(self.spent / budget, seen / fewest))) >= 1:
                return
            yield from part(self.watch(bots), done, done)

    def watch(self, players: Sequence[Bot] | Script) -> Work[None]:
        """A game whose script runs out is not counted."""
        game, cost, last_step = self.game, step_cost(self.game), most_steps(self.game)
        state, steps, first_out, turns, choices = game.start(), 0, None, [-1], 0
        history = [(0, self._standings(state) or [0] * len(game.sides))]
        self.spent += _COST_OF_A_GAME
        while not isinstance(prompt := game.prompt(state), Over) and steps < last_step:
            if prompt.seat != turns[-1]:
                turns.append(prompt.seat)
            if callable(players):
                step = players(state)
            elif isinstance(prompt, Roll):
                random = self._source.random
                step = tuple([die[int(random() * len(die))] for die in prompt.dice])
            else:
                step = yield from self._chosen(players[prompt.seat], state)
            if step is None:
                return
            if isinstance(prompt, Choice) and len(prompt.options) > 1:
                choices += 1
                self._note_choice(state)
            state, steps = self._apply(state, step), steps + 1
            if (standings := self._standings(state)) and standings != history[-1][1]:
                history.append((steps, standings))
            if first_out is None and self._seats_out and self._seats_out(state):
                first_out = steps
            self.spent += cost
            if self.spent - self._paused_at >= _COST_BETWEEN_PAUSES:
                self._paused_at = self.spent
                yield Progress(0)
        if self._watch:
            self.shifts.update((each[0], each[2], each[3]) for each in self._watch.shifts)
            self._watch.forget()
        winners = None
        if isinstance(prompt, Over):
            winners = tuple(sorted({game.side_of[each] for each in prompt.winners}))
        self.games.append(
            Watched(
                winners=winners,
                steps=steps,
                turns=len(turns) - 1,
                players=len(set(turns)) - 1,
                choices=choices,
                leaders=[_leaders_at(share * steps, history) for share in MOMENTS],
                changes=len(history) - 1,
                lead_changes=_lead_changes(history),
                biggest_swing=_biggest_swing(history),
                highest=max(_sizes(history), default=0),
                steps_out=0 if first_out is None else steps - first_out,
            )
        )

    def _chosen(self, bot: Bot, state: Any) -> Work[str]:
        if not bot.ponder:  # one that ponders pauses by itself
            self._paused_at -= bot.cost - 1
        return bot.think(self.game, state, self._source)

    def _note_choice(self, state: Any) -> None:
        line = self.game.line(state) if isinstance(self.game, Designed) else 0
        self.choices[line] += 1
        if self.choices[line] <= _POSITIONS_KEPT:
            self.positions[line].append(state)


def _leaders_at(moment: float, history: _History) -> tuple[int, ...]:
    return leaders(next(standings for step, standings in reversed(history) if step <= moment))


def _lead_changes(history: _History) -> int:
    alone = [ahead for _, standings in history if len(ahead := leaders(standings)) == 1]
    return sum(old != new for old, new in pairwise(alone))


def _biggest_swing(history: _History) -> float:
    pairs = (
        pair for (_, old), (_, new) in pairwise(history) for pair in zip(old, new, strict=True)
    )
    return max((abs(new - old) for old, new in pairs if math.isfinite(new - old)), default=0)


def _sizes(history: _History) -> list[float]:
    """At the start and the end, since a game may count down."""
    return [abs(each) for each in (*history[0][1], *history[-1][1]) if math.isfinite(each)]


def minutes(steps: float) -> float:
    return steps * SECONDS_A_STEP / 60


def comebacks(games: Sequence[Watched]) -> int:
    """How many were won by a side that was behind at halfway."""
    halfway = MOMENTS.index(0.5)
    return sum(
        set(game.winners).isdisjoint(game.leaders[halfway]) for game in games if game.winners
    )
