"""One version of a game as it travels, in a link or a file. See docs/records.md."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import decoded
from thunderpig.formats import times
from thunderpig.formats.format import Format
from thunderpig.formats.games import LONGEST_GROUP, SavedGame
from thunderpig.lang.text import rules_text, split_lines

# The id, the group and the date are optional keys, so every release can open this.
FORMAT = Format("thunderpig-game", 1, "game")
_STAMP = re.compile(
    r"\s*#\s*Thunderpig game ([\w.-]{1,60}), saved ([\w:.+-]*)(?:, by (.*))?", re.I | re.ASCII
)


class SharedGame(NamedTuple):
    text: str
    id: str = ""  # empty if it is nobody's in particular, like a lesson's starting game
    group: str = ""
    saved: str = ""

    def as_json(self) -> str:
        return FORMAT.write({key: value for key, value in self._asdict().items() if value})

    def as_file(self) -> str:
        """The text, with a comment under it that says whose it is."""
        if not self.id:
            return self.text
        by = f", by {' '.join(self.group.split())}" if self.group.strip() else ""
        stamp = f"# Thunderpig game {self.id}, saved {self.saved}{by}\n"
        return f"{self.text}\n{stamp}"


def shared(game: SavedGame, text: str) -> SharedGame:
    """`text` is one of the game's versions."""
    if game.is_anonymous:
        return SharedGame(text)
    saved = next((each.saved for each in reversed(game.versions) if each.text == text), "")
    return SharedGame(text, game.id, game.group, saved)


def game_in_file(data: str | bytes) -> SharedGame:
    """Raises a ThunderpigError. People may have typed under the stamp, so it can be on any line."""
    lines = split_lines(_plain_text(data))
    stamps = [found for line in lines if (found := _STAMP.fullmatch(line.rstrip()))]
    if not stamps:
        return _game("\n".join(lines))
    if lines[-1] == "" and _STAMP.fullmatch(lines[-2].rstrip()):
        lines.pop()
    text = "\n".join(line for line in lines if not _STAMP.fullmatch(line.rstrip()))
    game_id, saved, group = stamps[-1].groups("")
    return _game(text, game_id.lower(), group, saved)


def _plain_text(data: str | bytes) -> str:
    """The stamp does not count towards the limit on rules, so that is checked without it."""
    with suppress(BadRecord):
        if len(data) <= 2**20:
            return decoded(data)
    return rules_text(data)  # which says what is wrong


def game_from(data: Mapping[str, object]) -> SharedGame:
    """Raises a ThunderpigError."""
    FORMAT.check(data)
    text, group, saved = (FORMAT.text(data, key, 2**20) for key in ("text", "group", "saved"))
    return _game(text, FORMAT.id(data, "id"), group, saved)


def _game(text: str, game_id: str = "", group: str = "", saved: str = "") -> SharedGame:
    if not text.strip():
        raise BadRecord("This game has no rules in it.")
    text, moment = "\n".join(split_lines(rules_text(text))), times.moment_of(saved)
    return SharedGame(text, game_id, group[:LONGEST_GROUP], times.stored(moment) if moment else "")
