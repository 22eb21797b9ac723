"""Bots for Paradise."""

from random import Random

from thunderpig.bots.bot import Bot
from thunderpig.bots.paradise_plan import WEIGHTS, Weights, landing_worths
from thunderpig.bots.perfect import perfect_or
from thunderpig.core.game import AnyGame
from thunderpig.games.paradise import Board, Paradise


def _greedy(game: Paradise, board: Board, source: Random) -> str:
    def lead_after(square: str) -> int:
        scores = game.scores(game.apply(board, square))
        return scores[board.seat] - scores[1 - board.seat]

    leads = {square: lead_after(square) for square in board.landings()}
    best = max(leads.values())
    return source.choice([square for square, lead in leads.items() if lead == best])


def turn_worths(game: Paradise, board: Board, weights: Weights = WEIGHTS) -> dict[str, float]:
    """Each landing's worth, with that of the turn's other token if it has yet to come on."""
    worths = landing_worths(board, weights)
    if len(board.dice) == 2 and not board.bouncing:
        # The order matters: the first token may become a springboard for the second.
        for square in worths:
            after = game.apply(board, square)._replace(bouncing=None)
            worths[square] += max(landing_worths(after, weights).values())
    return worths


def planned(game: Paradise, board: Board, source: Random, weights: Weights = WEIGHTS) -> str:
    landings = board.landings()
    if len(landings) == 1:
        return landings[0]
    return max(landings, key=turn_worths(game, board, weights).__getitem__)


BOTS = (
    Bot("greedy", "Gobble", "Grabs the most points now, and never looks ahead.", _greedy, cost=4),
    perfect_or(planned, "Plans whole chains of bounces, and keeps out of danger.", cost=200),
)


def bots_of(game: AnyGame) -> tuple[Bot, ...]:
    return BOTS
