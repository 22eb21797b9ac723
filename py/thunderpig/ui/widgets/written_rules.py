"""A designed game's rules, for reading. Nothing in them is compiled or run."""

import htpy as h
from htpy import Node

from thunderpig.formats.writing import RuleSheet, written
from thunderpig.lang.text import board_in, picture_lines, split_lines
from thunderpig.ui.widgets.buttons import remembered
from thunderpig.ui.widgets.designed_board import board_picture


def _prose(sheet: RuleSheet) -> Node:
    parts = sheet.parts.items()
    return [
        [h.h3[name], h.p(dir="auto")[words]]
        for name, words in parts
        if words.strip() and name != "Name"
    ]


def _code(text: str) -> Node:
    drawn, lines = picture_lines(text), enumerate(split_lines(text.rstrip()), 1)
    return h.pre[([h.span(".drawn-row")[line] if n in drawn else line, "\n"] for n, line in lines)]


@remembered
def written_rules(text: str) -> Node:
    if isinstance(sheet := written(text), RuleSheet):
        look, words, board = "rules prose-rules", _prose(sheet), board_in(sheet.parts["Board"])
    else:
        look, words, board = "rules", _code(text), board_in(text)
    return h.div(class_=look)[words, board_picture(board) if board else None]
