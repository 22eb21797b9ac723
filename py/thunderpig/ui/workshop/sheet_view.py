"""The fields of a rule sheet in ordinary prose."""

import htpy as h
from htpy import Node

from thunderpig.core import limits
from thunderpig.formats.writing import RuleSheet
from thunderpig.games.sheet_dice import dice_named, in_words, is_past_a_limit
from thunderpig.ui.widgets.fields import select_field, text_area, text_field

ASKS = {
    "Set-up": "What does everyone start with? Who goes first?",
    "Goal": "What are you trying to do?",
    "How to play": "What must you do on your turn? What may you choose?",
    "Ending": "When does it stop, and who wins? What if it is a tie?",
}
_BOARDS = (
    *(f"track of {length} squares" for length in (12, 20, 30, 50, 100)),
    *(f"loop of {length} squares" for length in (12, 20, 32)),
    *(f"grid of {side} by {side}" for side in (3, 4, 5, 6, 7, 8, 10, 12)),
)


def _dice_on_the_table(text: str) -> str:
    words = f"The table will have {in_words(dice_named(text))}."
    limit = f"The limit is {limits.DICE} dice, with {limits.SIDES:,} sides each."
    return f"{words} {limit}" if is_past_a_limit(text) else words


def sheet_fields(text: str) -> Node:
    def question(name: str) -> Node:
        label = [name, h.small[f" {ASKS[name]}"]]
        return text_area(name, label, parts[name], rows=5 if name == "How to play" else 2)

    parts = RuleSheet(text).parts
    boards = {each: each.capitalize() or "No board" for each in ("", *_BOARDS, parts["Board"])}
    return [
        h.div(".fields")[
            text_field("Name", "Name", parts["Name"], 60),
            text_field("Players", "How many players?", parts["Players"], 60),
        ],
        h.div(".fields")[
            text_field("Bits", "Bits", parts["Bits"], 300),
            select_field("Board", "Board", boards, parts["Board"]),
        ],
        h.small("#sheet-dice")[_dice_on_the_table(text)],
        map(question, ASKS),
        h.small[parts["Credit"]] if parts["Credit"] else None,
    ]
