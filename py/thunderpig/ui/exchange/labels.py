"""What tells one game from another of the same name: its group, its time and its latest change."""

from functools import lru_cache

import htpy as h
from htpy import Node

from thunderpig.examples import NAMES, example
from thunderpig.formats.games import SavedGame
from thunderpig.formats.writing import version_of
from thunderpig.lang.text import split_lines
from thunderpig.ui.storage.games import when_changed
from thunderpig.ui.widgets.buttons import joined

_LONGEST_LINE = 60


def about_game(game: SavedGame) -> Node:
    parts = (game.group.strip(), when_changed(game), _twist(game))
    return joined((h.bdi[part] for part in parts if part), " · ")


def _twist(game: SavedGame) -> str:
    """How it differs from the example that it is named after, or else from its first version."""
    example_name = game.title.lower().replace(" ", "-")
    first = example(example_name) if example_name in NAMES else game.texts[0] if game.texts else ""
    return what_changed(first, game.text) if version_of(first) != version_of(game.text) else ""


def _how_telling(line: str) -> int:
    """A new name says least, since the list shows it anyway."""
    return 0 if line.startswith(("game ", "Name:")) else len(line)


@lru_cache(maxsize=256)
def what_changed(old: str, new: str) -> str:
    was, now = ([line.strip() for line in split_lines(text)] for text in (old, new))
    for label, lines, others in (("New", now, set(was)), ("Without", was, set(now))):
        changed = [each for each in lines if each and each not in others]
        if line := max(changed, key=_how_telling, default=""):
            return f"{label}: {line[:_LONGEST_LINE]}{'…' * (len(line) > _LONGEST_LINE)}"
    return "The same lines, arranged differently."
