"""The bots that a rules text brings with it: its strategies."""

from thunderpig.bots.bot import Bot
from thunderpig.lang.designed import Designed


def bots_of(game: Designed) -> tuple[Bot, ...]:
    thinks = "Follows a strategy that is written in the rules."
    strategies = game.strategies.items()
    return tuple(Bot(name, "Penny", thinks, choose, twin="strategy") for name, choose in strategies)
