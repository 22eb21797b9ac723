"""Bots for Paradise."""

from random import Random

from thunderpig.bots.bot import Bot
from thunderpig.games.paradise import Board, Paradise


def _greedy(game: Paradise, board: Board, source: Random) -> str:
    def lead_after(square: str) -> int:
        scores = game.scores(game.apply(board, square))
        return scores[board.seat] - scores[1 - board.seat]

    leads = {square: lead_after(square) for square in board.landings()}
    best = max(leads.values())
    return source.choice([square for square, lead in leads.items() if lead == best])


BOTS = (Bot("greedy", "Gobble", "Grabs the most points now, and never looks ahead.", _greedy),)
