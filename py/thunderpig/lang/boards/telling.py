"""What happened to the tokens in one step, in plain words."""

from collections.abc import Sequence
from itertools import groupby

from thunderpig.core.words import counted, whose
from thunderpig.lang.boards.tokens import Shift, Tokens

_MOST_TOLD = 8


def told(tokens: Tokens, shifts: Sequence[Shift], names: Sequence[str]) -> list[str]:
    runs = [(shift, len(list(same))) for shift, same in groupby(shifts)]
    return [
        _sentence(tokens, shift, count, names[shift.seat]) for shift, count in runs[:_MOST_TOLD]
    ]


def _sentence(tokens: Tokens, shift: Shift, count: int, name: str) -> str:
    board = tokens.board
    start, end = tokens.place_name(shift.start), tokens.place_name(shift.end)
    some = "a token" if count == 1 else counted(count, "token")
    theirs = (
        f"{whose(name)} token on {start} was"
        if count == 1
        else f"{whose(name)} {some} on {start} were"
    )
    if shift.how == "link":
        return f"The {board.links[shift.start].name} led to {end}."
    if shift.how == "capture":
        return f"{theirs} captured."
    if shift.how == "send back":
        return f"{theirs} sent back."
    if shift.end == board.finish:
        return f"{name} bore {some} off from {start}."
    if shift.start not in board.places:
        return f"{name} brought {some} on at {end}."
    return (
        f"{theirs} sent to {end}."
        if shift.how == "send"
        else f"{name} moved from {start} to {end}."
    )
