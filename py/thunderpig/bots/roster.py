"""Finds a game's bots. The registry says which are its own."""

from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.perfect import EXPERT
from thunderpig.bots.planner import PLANNER
from thunderpig.catalog import entry_of
from thunderpig.core.errors import BadSetup
from thunderpig.core.game import AnyGame
from thunderpig.core.loading import load
from thunderpig.core.words import listed, quoted


def bots_for(game: AnyGame) -> tuple[Bot, ...]:
    """Every bot that plays the game. The first is the usual opponent."""
    if not game.is_refereed:
        return ()
    own = entry_of(game).bots
    bots = (*(load(own)(game) if own else ()), RANDOM)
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
