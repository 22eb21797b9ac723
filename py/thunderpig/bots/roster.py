"""Finds a game's bots. Its own are `BOTS` in the module of this package that has its name."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from thunderpig.bots.bot import RANDOM, Bot


@cache
def bots_for(game: str) -> tuple[Bot, ...]:
    """Every bot that plays the game. The first is the usual opponent."""
    module = f"thunderpig.bots.{game}"
    own: tuple[Bot, ...] = import_module(module).BOTS if find_spec(module) else ()
    return (*own, RANDOM)


def find_bot(game: str, name: str) -> Bot | None:
    return next((bot for bot in bots_for(game) if bot.name.casefold() == name.casefold()), None)
