"""A saved match as a list shows it. No rules text is run, so no match can hold up a list."""

from typing import NamedTuple

from thunderpig.catalog import DESIGNED, FREE, GAMES, rules_of_record
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed, numbered
from thunderpig.formats.extras import Extras
from thunderpig.formats.record import FORMAT, Record, parse_record, replay
from thunderpig.formats.standing import Standing, noted_standing, standing_of
from thunderpig.games.sheet import sheet_title
from thunderpig.lang.text import title_in
from thunderpig.ui.storage.matches import WHOLE_CLASS_ROOM

_MOST_REPLAYED = 500  # steps of a classic, for a record that does not say how it stands
_TITLE_WITHIN = 2**16  # characters, which is all of any text that can be played
_LONGEST_NAME = 200


class ListedMatch(NamedTuple):
    record: Record | None = None  # None if it cannot be read
    game_title: str = ""
    standing: Standing | None = None
    problem: str = ""

    @property
    def players(self) -> list[str]:
        names = enumerate(self.record.players if self.record else ())
        return [name[:_LONGEST_NAME] if name.strip() else numbered(seat) for seat, name in names]

    @property
    def title(self) -> str:
        if self.record is None:
            return "A save that cannot be opened"
        return (Extras(self.record).title or listed(self.players))[:_LONGEST_NAME]

    @property
    def full_name(self) -> str:
        return f"{self.game_title}: {self.title}" if self.record else self.title

    @property
    def room(self) -> str:
        assert self.record
        return self.record.game if Extras(self.record).sitting_down is None else WHOLE_CLASS_ROOM


def listed_match(stored: str, *, may_replay: bool = True) -> ListedMatch:
    try:
        record = parse_record(stored)
        title, standing = _game_title(record), noted_standing(record)
        is_quick = record.game in GAMES and len(record.steps) <= _MOST_REPLAYED
        if may_replay and is_quick and not standing:
            standing = standing_of(replay(record, GAMES[record.game]))
    except ThunderpigError as error:
        return ListedMatch(problem=str(error))
    return ListedMatch(record, title[:_LONGEST_NAME], standing)


def _game_title(record: Record) -> str:
    """Raises BadRecord."""
    if record.game not in (DESIGNED, FREE):
        return rules_of_record(record).title
    key, title_of = ("sheet", sheet_title) if record.game == FREE else ("rules", title_in)
    if not isinstance(text := record.extras.get(key, "" if record.game == FREE else None), str):
        raise FORMAT.damaged(key, "the text of the game's rules")
    return title_of(text[:_TITLE_WITHIN])
