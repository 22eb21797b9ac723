"""The dialogs of a whole-class game."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.ui.lesson.class_dialog import names_found
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import file_button, select_field, text_area

CLASS_GAMES = {"class-pig": "Class Pig: one die", "skunk": "SKUNK: two dice"}


class Roster(NamedTuple):
    game: str
    rounds: str
    names: str  # as pasted
    error: str = ""


def roster_dialog(roster: Roster) -> Node:
    return dialog(
        "Set up the whole class",
        h.form("#class", data_change="roster", data_submit="accept-roster")[
            h.div(".fields")[
                select_field("game", "Game", CLASS_GAMES, roster.game),
                select_field(
                    "rounds", "Rounds", {str(n): str(n) for n in range(1, 21)}, roster.rounds
                ),
            ],
            text_area("names", "Up to 40 names: paste your class list", roster.names, rows=6),
            h.div(role="status")[None if roster.error else names_found(roster.names)],
            h.p(".error", role="alert")[roster.error],
            h.footer[
                file_button("Choose a file"), h.button(".button.primary")["Start a new match"]
            ],
        ],
        "wide",
    )


def wrong_tap_dialog(seat: int, name: str, pot: int) -> Node:
    return dialog(
        "Was that a wrong tap?",
        [
            h.p[
                h.bdi[name],
                f" sat down at {pot}, before the last throw. The throws will stay as they fell.",
            ],
            h.footer[
                button("No, leave it", "close", look="primary"),
                button("Yes, stand them up", "stand-up", str(seat)),
            ],
        ],
    )


def missed_dialog(caught: Mapping[int, str]) -> Node:
    names = (button(name, "had-sat", str(seat)) for seat, name in caught.items())
    return dialog("Who had sat down before that throw?", h.div(".actions")[names], "wide")
