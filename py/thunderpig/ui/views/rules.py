"""A game's rule sheet."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame
from thunderpig.ui.tables.tabletop import Tabletop
from thunderpig.ui.views.parts import dialog


def rules_dialog(tabletop: Tabletop[Any], game: AnyGame) -> Node:
    sheet = tabletop.rule_sheet(game)
    if sheet.text:
        from thunderpig.ui.views.rule_sheet import rule_sheet

        return dialog(f"How to play {game.title}", rule_sheet(sheet.text), "wide")
    return dialog(
        f"How to play {game.title}",
        h.div(".rules")[
            h.p(".aim")[sheet.aim],
            h.ol[(h.li[rule] for rule in sheet.rules)],
            h.h3["For example"],
            h.div(".examples")[
                (h.figure[picture, h.figcaption[words]] for picture, words in sheet.examples)
            ],
            h.h3["In case you wondered"],
            h.ul[(h.li[ruling] for ruling in sheet.rulings)],
            h.p(".credit")[sheet.credit] if sheet.credit else None,
        ],
        "wide",
    )
