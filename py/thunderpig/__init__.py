"""Rule engines for dice games. These names are the public API; see docs/api.md."""

from thunderpig.catalog import compile_rules, read_match
from thunderpig.core.dice import throw
from thunderpig.core.errors import BadRecord, BadSetup, IllegalStep, ThunderpigError
from thunderpig.core.game import Choice, Game, Over, Roll
from thunderpig.core.match import Match
from thunderpig.formats.record import write_match
from thunderpig.games.paradise import Paradise
from thunderpig.games.pig import Pig
from thunderpig.games.thunderstorm import Thunderstorm

__all__ = [
    "BadRecord",
    "BadSetup",
    "Choice",
    "Game",
    "IllegalStep",
    "Match",
    "Over",
    "Paradise",
    "Pig",
    "Roll",
    "ThunderpigError",
    "Thunderstorm",
    "compile_rules",
    "read_match",
    "throw",
    "write_match",
]
