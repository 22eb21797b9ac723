"""An expert that plays perfectly where the game can be solved, and by a rule where it cannot."""

from contextlib import suppress
from random import Random

from thunderpig.bots.bot import Bot, Strategy
from thunderpig.core.game import AnyGame
from thunderpig.solve.best_play import solution_if_any, solution_now

EXPERT, NICKNAME = "expert", "Sage"


def perfect_or(rule: Strategy, thinks: str, cost: int = 1) -> Bot:
    def choose(game: AnyGame, state: object, source: Random) -> str:
        if solution := solution_now(game):
            with suppress(KeyError):
                return solution.best(state)
        return rule(game, state, source)

    return Bot(EXPERT, NICKNAME, thinks, choose, prepare=solution_if_any, cost=cost)
