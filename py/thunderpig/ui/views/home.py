"""The home page: a card for each game."""

import htpy as h
from htpy import Node

from thunderpig.catalog import GAMES
from thunderpig.core.game import AnyGame
from thunderpig.ui.tables import tabletop_for
from thunderpig.ui.views.frame import top_bar
from thunderpig.ui.views.parts import art, icon, remembered


@remembered
def home() -> Node:
    return [
        top_bar(),
        h.main(".home", tabindex=-1)[
            h.header[
                h.h1["How much will you ", h.em["risk"], "?"],
                h.p["Every good game mixes certainty, uncertainty and risk. Play one and feel it."],
            ],
            h.div(".cards")[map(_card, GAMES.values())],
            h.p(".promise")["No account and no tracking. Your matches stay on this device."],
        ],
    ]


def _card(game: type[AnyGame]) -> Node:
    counts = game.player_counts
    players = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
    return h.a(".card", href=f"#/{game.name}", data_game=game.name)[
        art(f"{game.name}-card"),
        h.h2[game.title],
        h.p[tabletop_for(game.name).teaches],
        h.footer[h.span[f"{players} players"], h.span(".button.primary")["Play", icon("forward")]],
    ]
