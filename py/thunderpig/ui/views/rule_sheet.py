"""A designed game's rules, for reading. Nothing in them is compiled or run."""

import htpy as h
from htpy import Node

from thunderpig.games.sheet import is_sheet, sheet_parts
from thunderpig.lang.text import board_in, picture_lines, split_lines
from thunderpig.ui.views.designed_board import board_picture
from thunderpig.ui.views.parts import remembered


def _prose(text: str) -> Node:
    parts = sheet_parts(text)
    board = board_in(parts["Board"])
    return h.div(".rules.prose-rules")[
        (
            [h.h3[name], h.p[words]]
            for name, words in parts.items()
            if words.strip() and name != "Name"
        ),
        board_picture(board) if board else None,
    ]


@remembered
def rule_sheet(text: str) -> Node:
    if is_sheet(text):
        return _prose(text)
    board = board_in(text)
    drawn, lines = picture_lines(text), enumerate(split_lines(text.rstrip()), 1)
    return h.div(".rules")[
        h.pre[
            (
                [h.span(".drawn-row")[line] if number in drawn else line, "\n"]
                for number, line in lines
            )
        ],
        board_picture(board) if board else None,
    ]
