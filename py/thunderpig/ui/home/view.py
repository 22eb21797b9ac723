"""The home page: a card for each game."""

import htpy as h
from htpy import Node

from thunderpig.catalog import GAMES
from thunderpig.core.game import AnyGame
from thunderpig.ui.play.tabletop import tabletop_for
from thunderpig.ui.shell.frame import READY_OFFLINE, top_bar
from thunderpig.ui.shell.page import Edition
from thunderpig.ui.widgets.buttons import art, door, icon, remembered

_ROOMS = (
    ("workshop", "Invent", "Make a dice game in the Workshop."),
    ("lab", "Lab", "Guess first, then see the odds."),
    ("lesson", "Lesson", "Play, invent, swap and critique."),
)
_OFFLINE = {
    "unavailable": "",
    "preparing": "Getting ready to work offline…",
    "ready": READY_OFFLINE,
    "one file": "This one file needs no network.",
}


@remembered
def home(edition: Edition) -> Node:
    return [
        top_bar(),
        h.main(".home", tabindex=-1)[
            h.header[
                h.h1["How much will you ", h.em["risk"], "?"],
                h.p["Every good game mixes certainty, uncertainty and risk. Play one and feel it."],
            ],
            h.div(".cards")[map(_card, GAMES.values())],
            h.nav(".rooms", aria_label="More rooms")[
                (door(address, art(address), name, about) for address, name, about in _ROOMS)
            ],
            _small_print(edition),
        ],
    ]


def _small_print(edition: Edition) -> Node:
    offline = _OFFLINE[edition.offline]
    one_file = h.a("#one-file.button.link", href="thunderpig.html", download=True)[
        "Download as one file"
    ]
    return h.footer[
        h.p["No account and no tracking. Your matches stay on this device."],
        h.p[
            h.span("#offline")[offline],
            None if edition.offline == "one file" else one_file,
            h.a(".button.link", href=edition.licences, download="licences.txt")["Licences"],
        ],
    ]


def _card(game: type[AnyGame]) -> Node:
    counts = game.player_counts
    players = f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else f"{counts[0]} players"
    return h.a(".card", href=f"#/{game.name}", data_game=game.name)[
        art(f"{game.name}-card"),
        h.h2[game.title],
        h.p[tabletop_for(game.name).teaches],
        h.footer[h.span[players], h.span(".button.primary")["Play", icon("forward")]],
    ]
