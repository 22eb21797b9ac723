"""Paradise is too big to solve, but for its smallest game. Saying so at once saves a long try."""

from thunderpig.core.work import Work
from thunderpig.games.paradise import Board, Paradise
from thunderpig.solve.solution import TOO_BIG, OutOfReach, Solution
from thunderpig.solve.walk import walk


def solve(game: Paradise, budget: int) -> Work[Solution[Board]]:
    if game.options["tokens"] > 2:
        raise OutOfReach(TOO_BIG)
    return walk(game, budget)
