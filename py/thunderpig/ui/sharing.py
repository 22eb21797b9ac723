"""Something that is ready to be sent: as a link, a code or a file."""

import re
from typing import NamedTuple

from thunderpig.classroom.codes import code_for
from thunderpig.classroom.critique import Critique
from thunderpig.classroom.parcels import SharedGame
from thunderpig.classroom.texts import title_of_text
from thunderpig.core.errors import BadRecord
from thunderpig.core.match import AnyMatch
from thunderpig.core.record import TYPED, WHOLE_CLASS, write_match
from thunderpig.core.words import file_name
from thunderpig.games.sheet import is_sheet
from thunderpig.ui.playing.lineup import numbered

_THIS_DEVICE = re.compile(
    r"file:|https?://(?:(?:[\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(?:[:/]|$)"
)
# The other keys of a record that hold nobody's name.
_NAMELESS = ("bots", "rolloff", "series", TYPED, WHOLE_CLASS)


class Package(NamedTuple):
    title: str
    code: str  # empty if it is too big for one
    file_name: str
    file_text: str
    has_names: bool | None = None  # for a match
    can_print: bool = False


def is_only_here(home: str) -> bool:
    """Whether an address is no use on any other device."""
    return bool(_THIS_DEVICE.match(home))


def link_to(home: str, code: str) -> str:
    return f"{home}#/open/{code}"


def game_package(text: str) -> Package:
    title = title_of_text(text)
    return Package(
        title,
        _code(SharedGame(text).as_json()),
        file_name(title, "txt" if is_sheet(text) else "rules"),
        text,
        can_print=True,
    )


def critique_package(critique: Critique) -> Package:
    title, text = f"critique of {critique.title}", critique.as_json()
    return Package(f"your {title}", _code(text), file_name(f"{title} {critique.by}", "json"), text)


def match_package(match: AnyMatch, *, with_names: bool) -> Package:
    copy = match.until(len(match.moves))
    if not with_names:
        copy.players = tuple(map(numbered, range(len(copy.players))))
        copy.extras = {key: value for key, value in copy.extras.items() if key in _NAMELESS}
    text, title = write_match(copy), f"match of {match.game.title}"
    return Package(f"this {title}", _code(text), file_name(title, "json"), text + "\n", with_names)


def _code(text: str) -> str:
    try:
        return code_for(text)
    except BadRecord:
        return ""
