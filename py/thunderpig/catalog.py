"""The registry: the one place that lists the games, and what each brings with it."""

from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.game import AnyGame
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import listed, quoted
from thunderpig.formats.record import FORMAT, Record, parse_record, replay
from thunderpig.games.paradise import Paradise
from thunderpig.games.pig import Pig
from thunderpig.games.thunderstorm import Thunderstorm

DESIGNED = "rules"  # the name of every game that is a rules text
FREE = "free"  # and of every one that is in prose


class Entry(NamedTuple):
    """Each name is for `core.loading.load`. Where one is left out, the general method serves."""

    rules: type[AnyGame] | None = None  # unless a text gives them
    tabletop: str = ""
    bots: str = ""  # a function from a game to its own bots
    solver: str = ""  # a faster way to solve it
    play_on: str = ""  # a faster way to play from a state to the end, as its expert would
    estimate: str = ""  # of each seat's chance, where it cannot be solved


ENTRIES = {
    Pig.name: Entry(
        Pig,
        "ui.tabletops.pig:PigTabletop",
        "bots.pig:bots_of",
        "solve.pig:solve",
        "analysis.pig:played_on",
    ),
    Thunderstorm.name: Entry(
        Thunderstorm,
        "ui.tabletops.thunderstorm:ThunderstormTabletop",
        solver="solve.thunderstorm:solve",
    ),
    Paradise.name: Entry(
        Paradise,
        "ui.tabletops.paradise:ParadiseTabletop",
        "bots.paradise:bots_of",
        "solve.paradise:solve",
        estimate="analysis.paradise:estimate",
    ),
    DESIGNED: Entry(None, "ui.tabletops.designed:DesignedTabletop", "bots.rules:bots_of"),
    FREE: Entry(None, "ui.free_table.tabletop:FreeTabletop"),
}
GAMES = {name: entry.rules for name, entry in ENTRIES.items() if entry.rules}


def entry_of(game: AnyGame) -> Entry:
    """A game of someone's own, which is not listed, brings nothing."""
    return ENTRIES.get(game.name, Entry())


def read_match(record: str | bytes) -> AnyMatch:
    """Replay a match record. Raises a ThunderpigError that names the cause."""
    parsed = parse_record(record)
    return replay(parsed, rules_of_record(parsed))


def compile_rules(text: str | bytes) -> type[AnyGame]:
    """The game that a rules text describes: call it as you would `Pig`."""
    from thunderpig.lang import compiler  # only designed games pay for loading the language

    return compiler.compile_rules(text)


def rules_of_record(record: Record) -> type[AnyGame]:
    if record.game == DESIGNED:
        if not isinstance(text := record.extras.get("rules"), str):
            raise FORMAT.damaged("rules", "the text of the game's rules")
        return compile_rules(text)
    if record.game == FREE:
        if not isinstance(sheet := record.extras.get("sheet", ""), str):
            raise FORMAT.damaged("sheet", "the game's rules, as one text")
        from thunderpig.games.free import FIRST_DICE, dice_of_record, free_table

        listed_dice, has_begun = record.extras.get(FIRST_DICE), bool(record.steps)
        return free_table(sheet, dice_of_record(sheet, listed_dice, has_begun=has_begun))
    if record.game not in GAMES:
        raise BadRecord(
            f"This match is of a game called {quoted(record.game)}. "
            f"This version of Thunderpig knows {listed(GAMES)}, and games written as {DESIGNED}."
        )
    return GAMES[record.game]
