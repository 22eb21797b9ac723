"""Something that is ready to be sent: as a link, a code or a file."""

import re
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import file_name, numbered
from thunderpig.formats.critique import Critique
from thunderpig.formats.extras import Extras
from thunderpig.formats.links import code_for
from thunderpig.formats.record import write_match
from thunderpig.formats.shared_games import SharedGame
from thunderpig.formats.writing import written

_THIS_DEVICE = re.compile(
    r"file:|https?://(?:(?:[\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(?:[:/]|$)"
)


class Package(NamedTuple):
    heading: str  # of the dialog
    code: str  # empty if it is too big for one
    file_name: str
    file_text: str
    can_print: bool = False


def is_only_here(home: str) -> bool:
    """Whether an address is no use on any other device."""
    return bool(_THIS_DEVICE.match(home))


def link_to(home: str, code: str) -> str:
    return f"{home}#/open/{code}"


def game_package(game: SharedGame) -> Package:
    writing = written(game.text)
    name = file_name(f"{writing.title} {game.group}".strip(), writing.suffix)
    code = _code(game.as_json())
    return Package(f"Share {writing.title}", code, name, game.as_file(), can_print=True)


def critique_package(critique: Critique) -> Package:
    text = critique.as_json()
    name = file_name(f"critique of {critique.title} {critique.by}", "json")
    return Package(f"Share your critique of {critique.title}", _code(text), name, text)


def match_package(match: AnyMatch, *, with_names: bool) -> Package:
    copy = match.until(len(match.moves))
    if not with_names:
        copy.players = tuple(map(numbered, range(len(copy.players))))
        Extras(copy).forget_names()
    text, title = write_match(copy), match.game.title
    name = file_name(f"match of {title}", "json")
    return Package(f"Share this match of {title}", _code(text), name, text + "\n")


def _code(text: str) -> str:
    try:
        return code_for(text)
    except BadRecord:
        return ""
