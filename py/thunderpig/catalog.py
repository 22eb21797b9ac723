"""The registry: the one place that lists the built-in games."""

from thunderpig.core.game import AnyGame
from thunderpig.core.match import AnyMatch
from thunderpig.core.record import parse_record, replay
from thunderpig.games import paradise, pig, thunderstorm

_BUILT_IN: tuple[type[AnyGame], ...] = (
    pig.Pig,
    thunderstorm.Thunderstorm,
    paradise.Paradise,
)
GAMES = {game.name: game for game in _BUILT_IN}


def read_match(record: str | bytes) -> AnyMatch:
    """Replay a match record. Raises BadRecord, BadSetup or IllegalStep, naming the cause."""
    return replay(parse_record(record), GAMES)
