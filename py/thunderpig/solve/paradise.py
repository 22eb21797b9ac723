"""Paradise is too big to solve, but for its smallest game. Saying so at once saves a long try."""

from thunderpig.core.work import Work
from thunderpig.games.paradise import Board, Paradise
from thunderpig.solve.solution import OutOfReach, Solution
from thunderpig.solve.walk import walk


def solve(game: Paradise, budget: int) -> Work[Solution[Board]]:
    if game.options["tokens"] > 2:
        raise OutOfReach("the game has too many positions to work through")
    return walk(game, budget)
