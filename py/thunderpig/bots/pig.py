"""Bots for Pig."""

from random import Random

from thunderpig.bots.bot import Bot
from thunderpig.games.pig import HOLD, ROLL, Pig, Race


def _hold_at_20(game: Pig, race: Race, source: Random) -> str:
    return HOLD if race.pot >= 20 else ROLL


BOTS = (Bot("Hold at 20", "Penny", "Rolls until the pot is 20 or more, then holds.", _hold_at_20),)
