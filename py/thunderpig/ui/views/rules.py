"""A game's rule sheet."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame
from thunderpig.ui.tables.tabletop import RuleSheet, Tabletop
from thunderpig.ui.views.frame import link
from thunderpig.ui.views.parts import dialog


def rules_dialog(tabletop: Tabletop[Any], game: AnyGame) -> Node:
    sheet = tabletop.rule_sheet(game)
    body: Node
    if sheet.text:
        from thunderpig.ui.sharing import game_package
        from thunderpig.ui.views.rule_sheet import rule_sheet

        body, page = rule_sheet(sheet.text), game_package(sheet.text).code
    else:
        body, page = classic_rules(sheet), game.name
    return dialog(
        f"How to play {game.title}", [body, h.footer[link(f"paper/{page}", "Print it")]], "wide"
    )


def classic_rules(sheet: RuleSheet) -> Node:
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
