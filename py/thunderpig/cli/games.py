"""The game and the bots that a command's arguments name."""

import argparse
from collections.abc import Sequence

from thunderpig.bots.bot import Bot
from thunderpig.bots.perfect import EXPERT
from thunderpig.bots.roster import bot_called
from thunderpig.catalog import GAMES
from thunderpig.core.errors import BadSetup
from thunderpig.core.game import AnyGame
from thunderpig.core.words import counted, listed, quoted


def game_called(call: argparse.Namespace) -> AnyGame:
    rules = _rules_called(call.game)
    options = dict(map(_option, call.set))
    rules.check_option_names(options)
    return rules(call.players, **options)


def bots_called(game: AnyGame, names: Sequence[str]) -> list[Bot]:
    if len(names) not in (0, 1, game.players):
        seats = counted(game.players, "seat")
        raise BadSetup(
            f"There are {len(names)} bots for {seats}. Give one --bot, or one for each seat."
        )
    bots = [bot_called(game, name) for name in names or [EXPERT]]
    return bots * (game.players // len(bots))


def _rules_called(name: str) -> type[AnyGame]:
    if name.lower() not in GAMES:
        raise BadSetup(f"There is no game called {quoted(name)}. There are {listed(GAMES)}.")
    return GAMES[name.lower()]


def _option(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name.strip().casefold(), int(value)
    except ValueError:
        raise BadSetup(f"--set takes NAME=VALUE with a whole number, not {quoted(text)}.") from None
