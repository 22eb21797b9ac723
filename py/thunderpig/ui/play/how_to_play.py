"""A game's rule sheet."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import link


def rules_dialog(tabletop: Tabletop[Any], game: AnyGame) -> Node:
    sheet = tabletop.how_to_play(game)
    body: Node
    if sheet.text:
        from thunderpig.formats.shared_games import SharedGame
        from thunderpig.ui.sharing.package import game_package
        from thunderpig.ui.widgets.written_rules import written_rules

        body, page = written_rules(sheet.text), game_package(SharedGame(sheet.text)).code
    else:
        body, page = classic_rules(sheet), game.name
    footer = h.footer[link(f"paper/{page}", "Print it")]
    return dialog(f"How to play {game.title}", [body, footer], "wide")


def classic_rules(sheet: HowToPlay) -> Node:
    return h.div(".rules")[
        h.p(".aim")[sheet.aim],
        h.ol[(h.li[rule] for rule in sheet.rules)],
        h.h3["For example"],
        h.div(".examples")[
            (h.figure[picture, h.figcaption[words]] for picture, words in sheet.examples)
        ],
        h.h3["In case you wondered"],
        h.ul[(h.li[ruling] for ruling in sheet.rulings)],
        h.p(".credit")[sheet.credit] if sheet.credit else None,
    ]
