"""Finds a game's bots. Its own are `BOTS`, or `bots_of(game)`, in the module here with its name."""

from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.perfect import EXPERT
from thunderpig.bots.planner import PLANNER
from thunderpig.core.errors import BadSetup
from thunderpig.core.game import AnyGame
from thunderpig.core.plugins import own
from thunderpig.core.words import listed, quoted


def bots_for(game: AnyGame) -> tuple[Bot, ...]:
    """Every bot that plays the game. The first is the usual opponent."""
    if not game.is_refereed:
        return ()
    bots_of = own("bots", game.name, "bots_of")
    bots = (*(bots_of(game) if bots_of else own("bots", game.name, "BOTS") or ()), RANDOM)
    return bots if any(bot.name == EXPERT for bot in bots) else (*bots, PLANNER)


def find_bot(game: AnyGame, name: str) -> Bot | None:
    return next((bot for bot in bots_for(game) if _plain(bot.name) == _plain(name)), None)


def bot_called(game: AnyGame, name: str = EXPERT) -> Bot:
    if bot := find_bot(game, name):
        return bot
    if not game.is_refereed:
        raise BadSetup("The free table has no rules for a bot to follow.")
    known = listed(quoted(bot.name) for bot in bots_for(game))
    raise BadSetup(f"{game.title} has no bot called {quoted(name)}. It has {known}.")


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
