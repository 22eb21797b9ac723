"""The registry: the one place that lists the built-in games."""

from thunderpig.core.errors import BadRecord
from thunderpig.core.game import AnyGame
from thunderpig.core.match import AnyMatch
from thunderpig.core.record import FORMAT, Record, parse_record, replay
from thunderpig.core.words import listed, quoted
from thunderpig.games import paradise, pig, thunderstorm
from thunderpig.games.sheet import is_sheet

_BUILT_IN: tuple[type[AnyGame], ...] = (
    pig.Pig,
    thunderstorm.Thunderstorm,
    paradise.Paradise,
)
GAMES = {game.name: game for game in _BUILT_IN}
DESIGNED = "rules"  # the name of every game that is a rules text
FREE = "free"  # and of every one that is in prose


def read_match(record: str | bytes) -> AnyMatch:
    """Replay a match record. Raises a ThunderpigError that names the cause."""
    parsed = parse_record(record)
    return replay(parsed, rules_of_record(parsed))


def compile_rules(text: str | bytes) -> type[AnyGame]:
    """The game that a rules text describes: call it as you would `Pig`."""
    from thunderpig.lang import compiler  # only designed games pay for loading the language

    return compiler.compile_rules(text)


def rules_of_text(text: str) -> type[AnyGame]:
    """The game that a group has written, as rules or in prose."""
    return _free_table(text) if is_sheet(text) else compile_rules(text)


def _free_table(sheet: str) -> type[AnyGame]:
    from thunderpig.games.free import free_table

    return free_table(sheet)


def rules_of_record(record: Record) -> type[AnyGame]:
    if record.game == DESIGNED:
        if not isinstance(text := record.extras.get("rules"), str):
            raise FORMAT.damaged("rules", "the text of the game's rules")
        return compile_rules(text)
    if record.game == FREE:
        if not isinstance(sheet := record.extras.get("sheet", ""), str):
            raise FORMAT.damaged("sheet", "the game's rules, as one text")
        return _free_table(sheet)
    if record.game not in GAMES:
        raise BadRecord(
            f"This match is of a game called {quoted(record.game)}. "
            f"This version of Thunderpig knows {listed(GAMES)}, and games written as {DESIGNED}."
        )
    return GAMES[record.game]
