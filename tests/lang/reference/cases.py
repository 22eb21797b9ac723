"""A case is a text with a gap for its phrase, some steps, and what must then be seen.

Every expected result in this folder was worked out from the reference, not taken from a run.
The players are Ada, Bo, Cleo and Dev.
"""

from textwrap import indent
from typing import NamedTuple

GAP = "{}"


class Case(NamedTuple):
    text: str
    steps: tuple
    players: int | None
    options: dict
    expected: dict  # by the names in test_reference.py's OBSERVERS


def case(text, *steps, players=None, options=None, **expected):
    return [Case(text, steps, players, options or {}, expected)]


def turn(*lines, headings=""):
    body = indent("\n".join(lines), "    ")
    return f"{headings}\non your turn:\n{body}\n"


def say(value):
    """Brackets keep a list in one piece. A case reads it back as `said`."""
    return f'say "=", ({value})'


# The log tells of what is said after a step, so these come after one.
ASK = (f'if {GAP}: say "= yes"', 'otherwise: say "= no"')


def d(sides):
    return tuple(range(1, sides + 1))
