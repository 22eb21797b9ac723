"""Why a square or a token cannot be picked, on a board with kinds of token."""

from collections.abc import Sequence

from thunderpig.core.game import Choice
from thunderpig.core.words import listed
from thunderpig.lang.board import Board, Hop


def why_not(
    board: Board, counts: bytes, choice: Choice, offered: Sequence[object], square: int, line: int
) -> str:
    name = board.names[square]
    if choice.kind == "square":
        mover = f"The {board.noun(offered[0].token)}" if isinstance(offered[0], Hop) else ""
        cause = f"{mover} cannot go to {name}" if mover else f"{name} cannot be picked now"
        return f"{cause}, by line {line} of the rules. Pick a glowing square."
    tokens = (each.token if isinstance(each, Hop) else each for each in offered)
    here = [each for each in tokens if isinstance(each, int) and each % board.stride == square]
    if here:
        return f"Which one on {name}: {_the(board, here, 'or')}? Pick it with its button."
    first = choice.seat * board.span + square
    if own := [each for each in range(first, first + board.span, board.stride) if counts[each]]:
        return (
            f"You cannot pick {_the(board, own, 'or')} on {name} now, by line {line} of the rules. "
            "Pick a glowing one."
        )
    return f"You have no token on {name}. Pick a glowing one."


def _the(board: Board, tokens: Sequence[int], joint: str) -> str:
    return listed(dict.fromkeys(f"the {board.noun(each)}" for each in tokens), joint)
