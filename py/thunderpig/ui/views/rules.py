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
        return dialog(
            f"How to play {game.title}",
            h.div(".rules")[sheet.board, rules_text(sheet.text)],
            "wide",
        )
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


def rules_text(text: str) -> Node:
    from thunderpig.lang.lines import picture_lines, split_lines

    drawn, lines = picture_lines(text), enumerate(split_lines(text.rstrip()), 1)
    return h.pre(tabindex=0)[
        ([h.span(".drawn-row")[line] if number in drawn else line, "\n"] for number, line in lines)
    ]
