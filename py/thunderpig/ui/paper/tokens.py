"""A designed game's kinds of token, to cut out."""

from contextlib import suppress

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed
from thunderpig.lang import nouns
from thunderpig.lang.text import board_in
from thunderpig.ui.widgets.board import token
from thunderpig.ui.widgets.designed_board import pile_of

_MOST_PLAYERS, _MOST_TOKENS = 8, 96


def tokens_to_cut_out(text: str) -> Node:
    """Enough for the most players, each marked with a seat. None for a game with no kinds."""
    if not ((board := board_in(text)) and board.kinds):
        return None
    from thunderpig.lang.compiler import compile_rules

    with suppress(ThunderpigError):  # rules with a mistake are printed all the same
        design = compile_rules(text)
        counts = design.player_counts
        game = design(max(counts[0], min(counts[-1], _MOST_PLAYERS)))
        every = [number for number, n in enumerate(game.counts(game.start())) for _ in range(n)]
        kinds = listed(nouns.plural(each.name) for each in board.kinds)
        return h.section(".tokens-to-cut")[
            h.h3["Tokens to cut out"],
            h.div(".cut-outs", role="img", aria_label=f"Numbered {kinds}")[
                (token(pile_of(board, each)) for each in every[:_MOST_TOKENS])
            ],
            h.p[f"These are the first {_MOST_TOKENS} of {len(every)}."]
            if every[_MOST_TOKENS:]
            else None,
        ]
    return None
