"""A designed game's rules, for reading. Nothing in them is compiled or run."""

import htpy as h
from htpy import Node

from thunderpig.formats.writing import RuleSheet, written
from thunderpig.lang.text import board_in, picture_lines, split_lines
from thunderpig.ui.widgets.buttons import remembered
from thunderpig.ui.widgets.designed_board import board_picture


def _prose(sheet: RuleSheet) -> Node:
    parts = sheet.parts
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
def written_rules(text: str) -> Node:
    if isinstance(writing := written(text), RuleSheet):
        return _prose(writing)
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
