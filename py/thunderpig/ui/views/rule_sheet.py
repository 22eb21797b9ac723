"""A designed game's rules, for reading. Nothing in them is compiled or run."""

import htpy as h
from htpy import Node

from thunderpig.lang.lines import has_board, picture_lines, read_lines, split_lines
from thunderpig.lang.outline import Outline
from thunderpig.ui.views.designed_board import board_picture
from thunderpig.ui.views.parts import remembered


@remembered
def rule_sheet(text: str) -> Node:
    board = Outline(read_lines(text, []), []).board if has_board(text) else None
    drawn, lines = picture_lines(text), enumerate(split_lines(text.rstrip()), 1)
    return h.div(".rules")[
        board_picture(board) if board else None,
        h.pre[
            (
                [h.span(".drawn-row")[line] if number in drawn else line, "\n"]
                for number, line in lines
            )
        ],
    ]
