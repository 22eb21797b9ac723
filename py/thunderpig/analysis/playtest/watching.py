"""Plays games, and notes what a spectator would notice in each."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from thunderpig.bots.bot import Bot
from thunderpig.core.game import AnyGame, Choice, Over, Roll, Step
from thunderpig.core.work import Progress, Work
from thunderpig.lang.designed import Designed

SECONDS_A_STEP = 3  # at a real table, for a throw or a choice
STEPS_A_PLAYER = 1500  # after which a game counts as never ending
MOMENTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_STEPS_BETWEEN_PAUSES = 200


class Watched(NamedTuple):
    # The winners and the leaders are sides, which are seats unless there are teams.
    winners: tuple[int, ...] | None  # None if it did not end
    steps: int
    turns: int
    choices: int
    leaders: Sequence[int | None]  # at each of MOMENTS, if one side led
    lead_changes: int
    clear_from: float  # the share of the game after which the last leader stayed ahead
    biggest_swing: int  # of one score, in one step
    steps_out: int  # that the first player to go out had to sit through


class Spectator:
    def __init__(self, game: AnyGame, source: Random) -> None:
        self.game, self._source = game, source
        self._watch = game.watch() if isinstance(game, Designed) else None
        self.lines_played = self._watch.lines if self._watch else set[int]()
        self.positions: list[Any] = []  # one from each game in which someone had a choice
        # By line and option, for bots that think.
        self.offered: Counter[tuple[int, str]] = Counter()
        self.picked: Counter[tuple[int, str]] = Counter()
        self.shifts: Counter[tuple[str, int, int]] = Counter()  # how, from and to
        self._apply: Callable[[Any, Step], Any] = game.apply
        self._seats_out: Callable[[Any], set[int]] | None = None
        is_all_a_race = isinstance(game, Designed) and game.is_race and not game.design.keeps_score
        self.swing_unit = "square" if is_all_a_race else "point"
        if self._watch:
            self._watch.start()
            self._watch.forget()
            self._apply = self._watch.apply
        if isinstance(game, Designed) and game.design.can_go_out:
            self._seats_out = game.seats_out

    def line_of(self, state: Any) -> int:
        return self.game.line(state) if isinstance(self.game, Designed) else 0

    def watch(self, bots: Sequence[Bot]) -> Work[Watched]:
        game, source, random = self.game, self._source, self._source.random
        state, seat, turns, steps, first_out = game.start(), -1, 0, 0, None
        choices: list[Any] = []
        history = [(0, game.standings(state))]  # each change of the standings, with its step
        swung = [history[0][1] if self.swing_unit == "square" else game.scores(state)]
        while (
            not isinstance(prompt := game.prompt(state), Over)
            and steps < STEPS_A_PLAYER * game.players
        ):
            if prompt.seat != seat:
                turns, seat = turns + 1, prompt.seat
            steps += 1
            step: Step
            if isinstance(prompt, Roll):
                step = tuple([die[int(random() * len(die))] for die in prompt.dice])
            else:
                bot = bots[seat]
                step = (
                    (yield from self.thought(bot, state, prompt))
                    if bot.prepare
                    else bot.choose(game, state, source)
                )
                choices += [state] if len(prompt.options) > 1 else []
            state = self._apply(state, step)
            if (scores := game.standings(state)) != history[-1][1]:
                history.append((steps, scores))
                swung.append(scores if self.swing_unit == "square" else game.scores(state))
            if first_out is None and self._seats_out and self._seats_out(state):
                first_out = steps
            if steps % _STEPS_BETWEEN_PAUSES == 0:
                yield Progress(0)
        if self._watch:
            self.shifts.update((how, start, end) for how, _, start, end, _ in self._watch.shifts)
            self._watch.forget()
        self.positions += [source.choice(choices)] if choices else []
        winners = None
        if isinstance(prompt, Over):
            winners = tuple(sorted({game.side_of[each] for each in prompt.winners}))
        leads = [(step, self._leader(scores)) for step, scores in history]
        runs = _runs([each for each in leads if each[1] is not None])
        pairs = pairwise(swung)
        return Watched(
            winners,
            steps,
            turns,
            len(choices),
            [
                next(who for step, who in reversed(leads) if step <= share * steps)
                for share in MOMENTS
            ],
            max(0, len(runs) - 1),
            runs[-1] / steps if runs and steps else 1.0,
            max(
                (abs(a - b) for old, new in pairs for a, b in zip(old, new, strict=True)),
                default=0,
            ),
            0 if first_out is None else steps - first_out,
        )

    def thought(self, bot: Bot, state: Any, choice: Choice) -> Work[str]:
        option, line = (yield from bot.think(self.game, state, self._source)), self.line_of(state)
        if len(choice.options) > 1:
            self.offered.update((line, each) for each in choice.options)
            self.picked[line, option] += 1
        yield Progress(0)
        return option

    def _leader(self, scores: Sequence[int]) -> int | None:
        if self.game.teams:
            scores = [scores[team[0]] for team in self.game.teams]
        best = min(scores) if self.game.low_score_leads else max(scores)
        return scores.index(best) if scores.count(best) == 1 else None


def _runs(leads: Sequence[tuple[int, int | None]]) -> list[int]:
    """The step at which each new leader took over."""
    return [
        step for place, (step, who) in enumerate(leads) if not place or who != leads[place - 1][1]
    ]
