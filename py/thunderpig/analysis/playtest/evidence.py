"""Gathers what the report rests on: random games first, then the choices, then the expert's games."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from thunderpig.analysis.playtest.watching import Spectator, Watched
from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.guessing import tried
from thunderpig.bots.roster import bot_called
from thunderpig.core.game import AnyGame, Choice
from thunderpig.core.work import Progress, Work, part

GAMES = 1000
# Budgets, in steps. They are of work and not of time, so a seed repeats.
_STEPS, _STEPS_ON_CHOICES, _STEPS_ON_SKILL = 70_000, 30_000, 15_000
_FEWEST_GAMES, _SKILL_GAMES = 20, 300
_TRIES, _LONGEST_TRY, _MOST_OPTIONS, _MOST_POSITIONS = 10, 100, 4, 60


class Studied(NamedTuple):
    """One real position's choice. Its options were each played on with the very same dice."""

    line: int
    kind: Literal["gamble", "easy", "fake"]


@dataclass
class Evidence:
    game: AnyGame
    spectator: Spectator
    games: list[Watched] = field(default_factory=list)
    studied: list[Studied] = field(default_factory=list)
    expert_shares: list[float] = field(default_factory=list)  # of each game against random bots
    is_complete: bool = False


def watch_games(
    evidence: Evidence, bots: Sequence[Bot], games: int = GAMES, steps: float = _STEPS
) -> Work[Evidence]:
    spent, due = 0, 2000
    while (
        done := max(
            len(evidence.games) / games, min(spent / steps, len(evidence.games) / _FEWEST_GAMES)
        )
    ) < 1:
        evidence.games.append((yield from part(evidence.spectator.watch(bots), done, done)))
        spent += evidence.games[-1].steps + 10
        is_due = spent >= due and len(evidence.games) >= _FEWEST_GAMES // 2
        due = 4 * spent if is_due else due
        yield Progress(done, evidence if is_due else None)
    return evidence


def study_choices(evidence: Evidence, source: Random) -> Work[None]:
    game, spent = evidence.game, 0
    for state in evidence.spectator.positions[:_MOST_POSITIONS]:
        choice = game.prompt(state)
        assert isinstance(choice, Choice)
        options = source.sample(choice.options, min(len(choice.options), _MOST_OPTIONS))
        tries = []
        for seed in [source.random() for _ in range(_TRIES)]:
            guess = game.imagine(state, choice.seat, source)  # a secret is part of the gamble
            ends = [tried(game, guess, each, seed, _LONGEST_TRY) for each in options]
            spent += sum(steps + 10 for _, steps in ends)
            tries.append([worth for worth, _ in ends])
            yield Progress(spent / _STEPS_ON_CHOICES)
        is_fake = len({game.apply(state, each) for each in choice.options}) == 1
        has_safe_bet = any(all(each[n] == max(each) for each in tries) for n in range(len(options)))
        line = evidence.spectator.line_of(state)
        evidence.studied.append(
            Studied(line, "fake" if is_fake else "easy" if has_safe_bet else "gamble")
        )
        if spent > _STEPS_ON_CHOICES:
            return


def try_skill(evidence: Evidence) -> Work[Evidence]:
    """The expert takes each side in turn, against bots that choose at random."""
    game, expert, spent = evidence.game, bot_called(evidence.game), 0
    # Its own play never reaches some positions, so it is asked about random play's too.
    for state in evidence.spectator.positions[:_MOST_POSITIONS]:
        if isinstance(choice := game.prompt(state), Choice):
            yield from part(evidence.spectator.thought(expert, state, choice), 0, 0)
    while (done := max(len(evidence.expert_shares) / _SKILL_GAMES, spent / _STEPS_ON_SKILL)) < 1:
        for side in range(len(game.sides)):
            bots = [expert if each == side else RANDOM for each in game.side_of]
            watched = yield from part(evidence.spectator.watch(bots), done, done)
            winners = watched.winners or ()
            evidence.expert_shares.append(1 / len(winners) if side in winners else 0)
            spent += watched.steps
        yield Progress(
            done, evidence if len(evidence.expert_shares) % (5 * len(game.sides)) == 0 else None
        )
    return evidence
