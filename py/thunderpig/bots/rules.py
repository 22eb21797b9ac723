"""The bots that a rules text brings with it: its strategies."""

from random import Random

from thunderpig.bots.bot import Bot, Strategy
from thunderpig.lang.design import SLIPS, Position
from thunderpig.lang.designed import Designed


def _follow(place: int) -> Strategy:
    def choose(game: Designed, state: Position, source: Random) -> str:
        try:
            option: str = game.machine.strategies[place](game, state, source)
        except SLIPS as error:
            raise game.machine.located(error) from None
        return option

    return choose


def bots_of(game: Designed) -> tuple[Bot, ...]:
    return tuple(
        Bot(name, "Penny", "Follows a strategy that is written in the rules.", _follow(place))
        for place, name in enumerate(game.design.outline.strategies)
    )
