"""Reads a state's variables out, for a table to show."""

from collections.abc import Mapping, Sequence
from typing import Any

from thunderpig.core.game import Face
from thunderpig.lang.board import Board
from thunderpig.lang.check.names import Names
from thunderpig.lang.check.terms import KEPT, ON_A_BOARD, PEOPLE, ROLL, ROUND, SCORES, Variable
from thunderpig.lang.design import Hidden, Item, PileNow, Seat, Values
from thunderpig.lang.ir.instructions import Ask
from thunderpig.lang.ir.program import Stop
from thunderpig.lang.runtime.machine import State

FIRST_KEPT = 4


def held(state: State, stop: Stop, variable: Variable) -> Any:
    return state[FIRST_KEPT + stop.kept.index(variable)]


def values_in(state: State, stop: Stop, names: Names, board: Board | None) -> Values:
    kept: Mapping[Variable | None, Any] = dict(zip(stop.kept, state[FIRST_KEPT:], strict=True))
    picked = stop.prompt.picked if isinstance(stop.prompt, Ask) else None

    def items(variable: Variable, value: Any) -> Sequence[Item]:
        listed = value if isinstance(value, tuple) else () if value is None else (value,)
        if listed and isinstance(listed[0], Hidden):
            return listed
        if variable.kind in PEOPLE:
            return tuple(map(Seat, listed))
        if board and variable.kind in ON_A_BOARD:
            return tuple(board.names[each % board.stride] for each in listed)
        return listed

    def faces(variable: Variable | None) -> Any:
        """None at all, if they are somebody's secret."""
        return tuple(each for each in kept.get(variable, ()) if not isinstance(each, Hidden))

    drawn_apart = (*map(names.named.get, names.of_cards), *names.of_rows)
    hidden = (SCORES, picked, *names.of_the_move.values(), *drawn_apart)
    shown = [each for each in names.named.values() if each in kept and each not in hidden]
    own = [each for each in shown if each.is_each]
    values = Values(
        kept.get(ROUND),
        faces(ROLL),
        faces(KEPT),
        faces(picked),
        {each.name: items(each, kept[each]) for each in shown if not each.is_each},
        [
            {each.name: items(each, kept[each][seat]) for each in own}
            for seat in range(len(state[2]))
        ],
    )
    if not (cards := names.cards):
        return values
    piles = {
        name: PileNow(
            kept[each.cards],
            faces(each.discards),
            _face(kept.get(each.top)),
            _face(kept.get(each.suit)),
        )
        for name, each in cards.piles.items()
    }
    hands, face_down = kept.get(cards.hand, ()), kept.get(cards.face_down, ())
    return values._replace(piles=piles, hands=hands, face_down=face_down)


def _face(value: object) -> Face | None:
    return value if isinstance(value, int | str) and value else None
