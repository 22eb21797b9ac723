"""Where do Paradise's tokens end up, and where are they captured?"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from thunderpig.bots.bot import Bot
from thunderpig.bots.roster import bot_called, bots_for
from thunderpig.core.dice import throw
from thunderpig.core.game import Over, Roll
from thunderpig.core.work import Progress, Work
from thunderpig.games.paradise import FILES, HOMES, PLACES, TERRITORIES, Paradise, distance
from thunderpig.ui.charts.chart import HeatMap, Numbers
from thunderpig.ui.lab.experiment import (
    Experiment,
    Field,
    Finding,
    Guess,
    Pick,
    estimate_from,
    now_and_then,
)

_GAME = Paradise()
_BOT = Pick("bot", "Both sides play like", {bot.name: bot.name for bot in bots_for(_GAME)})
_GAMES, _SLOW_GAMES = 400, 100
_RANKS = "7654321"
_SHADES = 6
_GUESSES = {"The two neutral corners": {"a7", "g1"}, "The centre": {"d4"}, "The homes": set(HOMES)}
_ELSEWHERE = "Somewhere else"


class _Traces(NamedTuple):
    games: int
    rests: Counter[str]  # games that ended with a token there
    captures: Counter[str]  # games with a capture there


class Landings(Experiment):
    question = "Where do Paradise's tokens end up?"
    teaser = "A heat map of the board, and of where tokens are captured."

    def fields(self) -> Sequence[Field]:
        return (_BOT,)

    def guess(self) -> Guess:
        return Guess("Where are tokens captured most often?", [*_GUESSES, _ELSEWHERE])

    def run(self) -> Work[Finding]:
        return now_and_then(_playing(bot_called(_GAME, self.value(_BOT))), _finding)


def _playing(bot: Bot) -> Work[_Traces]:
    games, source = _GAMES if bot.cost < 10 else _SLOW_GAMES, Random()
    traces = _Traces(0, Counter(), Counter())
    while traces.games < games:
        board, captured = _GAME.start(), set()
        while not isinstance(prompt := _GAME.prompt(board), Over):
            if isinstance(prompt, Roll):
                board = _GAME.apply(board, throw(prompt, source))
            else:
                if board.effect(square := bot.choose(_GAME, board, source)) == "capture":
                    captured.add(square)
                board = _GAME.apply(board, square)
            yield Progress(traces.games / games)
        traces.rests.update(board.tokens[0] | board.tokens[1])
        traces.captures.update(captured)
        traces = traces._replace(games=traces.games + 1)
        yield Progress(traces.games / games, traces)
    return traces


def _finding(traces: _Traces) -> Finding:
    games, rests, captures = traces
    rows = [(square, rests[square] / games, captures[square] / games) for square in PLACES]
    headings = ["Share of games that end with a token there", "Share with a capture there"]
    numbers = Numbers(["Square", *headings], rows)
    charts = [
        _map("Games that end with a token here", rests, games, numbers),
        _map("Games with a capture here", captures, games, numbers),
    ]
    worst, second, *_ = sorted(PLACES, key=lambda square: -captures[square])
    right = [guess for guess, squares in _GUESSES.items() if worst in squares] or [_ELSEWHERE]
    answer = f"Most captures were on {worst} and {second}."
    is_neutral = not any(worst in each for each in TERRITORIES)
    if is_neutral and all(distance(home, worst) for home in HOMES):
        answer += (
            f" Both sides reach {worst} straight from home with a 6, and nobody is safe there."
        )
    return Finding(charts, answer, right)


def _map(title: str, counts: Counter[str], games: int, numbers: Numbers) -> HeatMap:
    cells = [[counts[file + rank] / games for file in FILES] for rank in _RANKS]
    bands = [(shade / _SHADES, f"from {shade / _SHADES:.0%}") for shade in range(_SHADES)]
    across = "column (Black's home is a1, White's is g7)"
    return HeatMap(title, estimate_from(games), across, "row", FILES, _RANKS, cells, bands, numbers)
