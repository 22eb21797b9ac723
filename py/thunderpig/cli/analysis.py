"""The commands that work out chances: hint, odds and simulate."""

import argparse
import json
import sys
import time
from collections.abc import Mapping
from random import Random
from typing import TypeVar

from thunderpig.analysis.judge import TRIES, judge_of
from thunderpig.analysis.odds import Odds, odds
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.cli.games import bots_called, game_called
from thunderpig.cli.inputs import answer_each
from thunderpig.cli.tallies import as_json, as_table
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Choice, Over
from thunderpig.core.match import AnyMatch
from thunderpig.core.work import Progress, Work, finish
from thunderpig.solve.best_play import THOROUGH

T = TypeVar("T")
_SECONDS_BETWEEN_UPDATES = 0.25
_USUAL_GAMES = 1000


def hint_command(call: argparse.Namespace) -> int:
    return answer_each(call.files, lambda match: _hint(match, call.bot))


def odds_command(call: argparse.Namespace) -> int:
    game = game_called(call)
    result = watched(odds(game, THOROUGH, turning=_say_it_is_estimating))
    how = (
        f"Not exact: {result.why_not_exact}. Simulated with expert bots."
        if result.sample
        else "Exact, under best play."
    )
    return _show(game, result, how, call.json)


def _say_it_is_estimating(why: str) -> None:
    if sys.stderr.isatty():
        print(f"\rIt cannot be exact: {why}. Estimating with expert bots.", file=sys.stderr)


def simulate_command(call: argparse.Namespace) -> int:
    game = game_called(call)
    bots = bots_called(game, call.bot)
    sample = watched(
        simulate(game, bots, call.games or _USUAL_GAMES, call.seed, most_steps=call.max_steps)
    )
    how = f"Simulated with seed {call.seed}: {', '.join(bot.name for bot in bots)}."
    return _show(game, Odds(sample.tally(), sample), how, call.json)


def _hint(match: AnyMatch, bot_name: str) -> Mapping[str, object]:
    game, state, prompt = match.game, match.state, match.prompt
    bot = bot_called(game, bot_name)
    if not isinstance(prompt, Choice):
        why = "the game is over" if isinstance(prompt, Over) else "the next step is a throw"
        raise ThunderpigError(f"Nobody is choosing: {why}.")
    judge = watched(judge_of(game))
    worth = watched(judge.chances_for(prompt.seat, state, TRIES))[prompt.seat]
    is_exact = judge.is_exact and (
        game.players == 1 or not game.has_secrets or judge.with_no_secrets(state) is not None
    )
    move = watched(bot.think(game, state, Random(0)))
    return {"move": move, "score" if judge.seeks_score else "win": worth, "exact": is_exact}


def _show(game: AnyGame, result: Odds, how: str, wants_json: bool) -> int:
    print(json.dumps(as_json(result)) if wants_json else as_table(game, result, how))
    return 0


def watched(work: Work[T]) -> T:
    """Finishes `work`, showing its progress if standard error is a terminal."""
    if not sys.stderr.isatty():
        return finish(work)
    shown_at = time.monotonic()

    def show(progress: Progress) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at > _SECONDS_BETWEEN_UPDATES:
            shown_at = time.monotonic()
            print(f"\rWorking… {progress.share:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        return finish(work, show)
    finally:
        print("\r" + " " * 14 + "\r", end="", file=sys.stderr, flush=True)
