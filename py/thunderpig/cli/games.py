"""The game and the bots that a command's arguments name."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, cast

from thunderpig.bots.bot import Bot
from thunderpig.bots.perfect import EXPERT
from thunderpig.bots.roster import bot_called
from thunderpig.catalog import GAMES, compile_rules
from thunderpig.cli.checkout import make_sure_of_lark
from thunderpig.core.errors import BadSetup
from thunderpig.core.game import AnyGame
from thunderpig.core.words import counted, listed, quoted
from thunderpig.examples import example
from thunderpig.lang.limits import FILE_BYTES
from thunderpig.lang.mistakes import BadRules, Mistake

if TYPE_CHECKING:
    from thunderpig.lang.designed import Designed


def game_called(call: argparse.Namespace) -> AnyGame:
    rules = _rules_called(call.game)
    options = dict(map(_option, call.set))
    rules.check_option_names(options)
    return rules(call.players, **options)


def designed_called(name: str, players: int | None) -> "Designed":
    """A classic is taken from its rules text."""
    make_sure_of_lark()
    is_a_classic = name.lower() in GAMES
    rules = compile_rules(example(name.lower())) if is_a_classic else _rules_in(name)
    return cast("Designed", rules(players))


def bots_called(game: AnyGame, names: Sequence[str]) -> list[Bot]:
    if len(names) not in (0, 1, game.players):
        seats = counted(game.players, "seat")
        raise BadSetup(
            f"There are {len(names)} bots for {seats}. Give one --bot, or one for each seat."
        )
    bots = [bot_called(game, name) for name in names or [EXPERT]]
    return bots * (game.players // len(bots))


def _rules_called(name: str) -> type[AnyGame]:
    return GAMES[name.lower()] if name.lower() in GAMES else _rules_in(name)


def _rules_in(name: str) -> type[AnyGame]:
    if not (Path(name).suffix or Path(name).exists()):
        raise BadSetup(
            f"There is no game called {quoted(name)}. Give {listed(GAMES, 'or')}, or a .rules file."
        )
    try:
        return compile_rules(data_in(name))
    except BadRules as bad:
        raise BadSetup("\n".join(placed(name, each) for each in bad.mistakes)) from None


def data_in(file: str) -> bytes:
    """Of a rules text that is too long, just enough to be refused."""
    make_sure_of_lark()
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            return stream.read(FILE_BYTES + 1)
    except OSError as error:
        raise BadSetup(f"{file}: {error.strerror}") from None


def placed(file: str, mistake: Mistake) -> str:
    return f"{file}:{mistake.line}:{mistake.column}: {mistake.message}"


def _option(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name.strip().casefold(), int(value)
    except ValueError:
        raise BadSetup(f"--set takes NAME=VALUE with a whole number, not {quoted(text)}.") from None
