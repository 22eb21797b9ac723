"""Gathers what the report rests on: plain play first, then good play, and last the choices."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from thunderpig.analysis.playtest.choices import Positions, Studied, Study
from thunderpig.analysis.playtest.experts import Experts, Learnt, Solved, Thinking
from thunderpig.analysis.playtest.outcomes import Outcomes, of_sample, of_tally, of_watched
from thunderpig.analysis.playtest.watching import Spectator, Watched, most_steps, step_cost
from thunderpig.analysis.playtest.weighing import Weighing, Weighs, played_on
from thunderpig.analysis.playtest.yardstick import Yardstick, yardstick_for
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.fast import fast_bots, learning_game
from thunderpig.core.game import AnyGame
from thunderpig.core.work import Progress, Work, alongside, part
from thunderpig.lang.designed import Designed
from thunderpig.lang.landmarks import Landmarks
from thunderpig.playouts.asking import HandedBack
from thunderpig.solve.best_play import QUICK, solve
from thunderpig.solve.solution import OutOfReach, Solution

# Budgets are of work and not of time, so a seed repeats.
_GAMES_WATCHED, _STEPS_WATCHED, _FEWEST_GAMES = 1000, 40_000, 20
_SHOWN_AT = (0.04, 0.25, 1)  # shares of that watching
_GAMES_TALLIED, _STEPS_IN_THE_WORKERS, _STEPS_IN_PYTHON = 20_000, 2_000_000, 100_000
_TRANSITIONS, _TRANSITIONS_WITH_NO_CHOICE = 75_000, 20_000
_SIDES_TRIED, _PAUSES_BETWEEN_LESSONS = 4, 30


class Skill(NamedTuple):
    """Sole wins of one side, against sides that choose at random."""

    games: int
    wins: int
    by_luck: float  # the share that it would have won


@dataclass
class Evidence:
    """Plain play is at random, unless other bots were asked for. Good play is the expert's."""

    game: AnyGame
    landmarks: Landmarks | None
    yardstick: Yardstick
    spectator: Spectator  # of plain play
    plain: Outcomes
    is_random: bool = True
    good_spectator: Spectator | None = None
    good: Outcomes | None = None
    skill: Skill | None = None
    choices: list[Studied] = field(default_factory=list)
    weighs: Weighs = "at random"
    is_score: bool = False  # a lone player's result never differs, so options are weighed in points
    hides_good_play: bool = False  # it has secrets, and is not solved
    is_complete: bool = False

    @property
    def games(self) -> Sequence[Watched]:
        return self.spectator.games

    @property
    def ended(self) -> list[Watched]:
        return [each for each in self.games if each.winners is not None]

    @property
    def good_games(self) -> Sequence[Watched]:
        return self.good_spectator.games if self.good_spectator else ()

    @property
    def has_choices(self) -> bool:
        return bool(self.spectator.choices)


def no_evidence_yet(game: AnyGame, source: Random) -> Work[Evidence]:
    landmarks = Landmarks(game) if isinstance(game, Designed) else None
    yardstick = yield from yardstick_for(game, landmarks)
    spectator = Spectator(game, yardstick, source)
    return Evidence(game, landmarks, yardstick, spectator, of_watched(game, ()))


def plain_play(
    evidence: Evidence, seed: int, bots: Sequence[Bot] = (), games: int | None = None
) -> Work[Evidence]:
    """Python watches some games, and many more are only counted."""
    game, spectator = evidence.game, evidence.spectator
    bots = bots or [RANDOM] * game.players
    evidence.is_random = all(bot is RANDOM for bot in bots)
    most, start = min(games or _GAMES_WATCHED, _GAMES_WATCHED), 0.0
    for share in _SHOWN_AT:
        fewest = max(3, int(share * _FEWEST_GAMES))
        watching = spectator.watch_many(
            bots, max(1, int(share * most)), share * _STEPS_WATCHED, fewest
        )
        yield from part(watching, start, start := 0.7 * share)
        evidence.plain = of_watched(game, evidence.games)
        yield Progress(start, evidence)

    is_left_to_luck = not (game.has_choices or games or evidence.plain.unfinished)
    if is_left_to_luck and (solution := (yield from part(solution_for(game), 0.7, 0.8))):
        evidence.plain = of_tally(game, (yield from part(solution.tally(), 0.8, 1)))
    elif (games := games or _games_to_tally(evidence, bots)) > len(evidence.games):
        playing = simulate(game, bots, games, seed, most_steps=most_steps(game))
        evidence.plain = of_sample(game, (yield from part(playing, 0.8, 1)))
    return evidence


def _games_to_tally(evidence: Evidence, bots: Sequence[Bot]) -> int:
    game = evidence.game
    if any(bot.cost > 1 for bot in bots):
        return 0
    budget = _STEPS_IN_THE_WORKERS if fast_bots(game, bots) else _STEPS_IN_PYTHON
    cost = (2 + fmean(each.steps for each in evidence.games)) * step_cost(game) ** 2
    games = min(_GAMES_TALLIED, int(budget / cost))
    return games - games % 100


def solution_for(game: AnyGame) -> Work[Solution[Any] | None]:
    """Where the workers can do nearly as well, it gives up sooner than a table would."""
    budget = _TRANSITIONS if game.has_choices else _TRANSITIONS_WITH_NO_CHOICE
    is_the_only_way = game.has_choices and not game.has_secrets and not learning_game(game)
    try:
        return (yield from solve(game, QUICK if is_the_only_way else budget // step_cost(game)))
    except OutOfReach:
        return None


def while_the_expert_learns(game: AnyGame, work: Work[Any]) -> Work[Any]:
    """A worker learns the game while Python is busy."""

    def next_lesson() -> None:
        with suppress(HandedBack):
            if fast := learning_game(game):
                next(fast.learn(), None)

    return alongside(work, next_lesson, _PAUSES_BETWEEN_LESSONS)


def good_play(evidence: Evidence, solution: Solution[Any] | None, source: Random) -> Work[Evidence]:
    game = evidence.game
    evidence.is_score = len(game.sides) == 1 and evidence.plain.wins[0] in (0, 1)
    if solution:
        return (yield from _with(Solved(solution, source), evidence, source))
    if game.has_secrets and game.players > 1:
        evidence.hides_good_play = True
        return (yield from _choices(None, evidence, source))
    if fast := learning_game(game):
        with suppress(HandedBack):
            return (yield from _with(Learnt(fast, evidence.spectator, source), evidence, source))
    experts = Thinking(game, source, seeks_score=evidence.is_score)
    return (yield from _with(experts, evidence, source))


def _with(experts: Experts, evidence: Evidence, source: Random) -> Work[Evidence]:
    spectator = Spectator(evidence.game, evidence.yardstick, source)
    evidence.good = yield from part(experts.together(spectator), 0, 0.65)
    evidence.good_spectator = spectator
    yield Progress(0.65, evidence)
    evidence.skill = yield from part(_skill(experts, evidence), 0.65, 0.8)
    yield Progress(0.8, evidence)
    return (yield from part(_choices(experts, evidence, source), 0.8, 1))


def _skill(experts: Experts, evidence: Evidence) -> Work[Skill | None]:
    count = len(evidence.game.sides)
    if count == 1 or not evidence.is_random:
        return None
    tried = min(count, _SIDES_TRIED)
    sides, games, won, by_luck = [n * count // tried for n in range(tried)], 0, 0, 0.0
    for done, side in enumerate(sides):
        playing = experts.against_random(side, 1 / tried)
        outcomes = yield from part(playing, done / tried, (done + 1) / tried)
        played = outcomes.games or 0
        games, won = games + played, won + round(played * outcomes.wins[side])
        by_luck += played * evidence.plain.wins[side]
    return Skill(games, won, by_luck / games) if games else None


def _choices(experts: Experts | None, evidence: Evidence, source: Random) -> Work[Evidence]:
    game = evidence.game
    positions = Positions(evidence.spectator, evidence.good_spectator, source)
    states = positions.to_weigh()
    if experts:
        weighings = yield from part(experts.weigh(states), 0, 0.8)
        evidence.weighs, evidence.is_score = experts.weighs, experts.seeks_score
    else:
        worths = yield from part(played_on(game, states, source, is_score=False), 0, 0.8)
        weighings = [Weighing(each, {}) for each in worths]
    weighed = dict(zip(states, weighings, strict=True))
    study = Study(game, evidence.yardstick, weighed, evidence.weighs, is_score=evidence.is_score)
    evidence.choices = yield from part(study.of_each_line(positions), 0.8, 1)
    return evidence
