"""Which bots the workers can stand in for."""

from collections.abc import Sequence

from thunderpig.bots.bot import Bot
from thunderpig.core.game import AnyGame
from thunderpig.playouts.fast_game import Expert, FastBot, FastGame, fast_game
from thunderpig.solve.best_play import solution_now


def learning_game(game: AnyGame) -> FastGame | None:
    """None unless the workers' expert can play this game."""
    fast = fast_game(game) if game.has_choices else None
    return fast if fast and fast.can_seat(Expert()) else None


def fast_bots(game: AnyGame, bots: Sequence[Bot]) -> list[FastBot] | None:
    """None unless all can play there. Call it once the bots have prepared."""
    if not (fast := fast_game(game)):
        return None
    if not game.has_choices:
        return [None] * len(bots)
    twins: list[FastBot] = []
    for bot in bots:
        # Only Python has the solution.
        if bot.twin is None or (bot.twin == "expert" and solution_now(game)):
            return None
        twins.append({"random": None, "strategy": bot.name, "expert": Expert()}[bot.twin])
    return twins if all(map(fast.can_seat, twins)) else None
