"""The bots that a rules text brings with it: its strategies."""

from thunderpig.bots.bot import Bot
from thunderpig.lang.designed import Designed


def bots_of(game: Designed) -> tuple[Bot, ...]:
    strategies = zip(game.design.outline.strategies, game.machine.strategies, strict=True)
    thinks = "Follows a strategy that is written in the rules."
    return tuple(Bot(name, "Penny", thinks, choose) for name, choose in strategies)
