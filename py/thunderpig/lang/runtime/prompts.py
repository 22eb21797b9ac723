"""Turns what a state is asking about into a `Roll`, a `Choice` or an `Over`."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from thunderpig.core.game import Choice, Die, Over, Prompt, Roll
from thunderpig.lang.board import Board
from thunderpig.lang.check.terms import Constant
from thunderpig.lang.ir.instructions import Ask, Finish
from thunderpig.lang.ir.program import Stop
from thunderpig.lang.labels import seat_label
from thunderpig.lang.runtime.machine import State
from thunderpig.lang.runtime.picks import label_of

_MOST_KEPT = 5000


class Prompts:
    def __init__(
        self,
        stops: Sequence[Stop],
        own_dice: Sequence[Die],
        board: Board | None,
        players: int,
        teams: Sequence[Sequence[int]] = (),
    ) -> None:
        self._stops, self._own_dice, self._board = stops, own_dice, board
        self._teams = teams
        self._kept: dict[Hashable, Prompt] = {}
        # By stop and seat, for those that are the same every time.
        self.fixed: list[list[Prompt | None]] = [[None] * players for _ in stops]

    def of(self, state: State) -> Prompt:
        key = state[0], state[1], state[3]
        if (prompt := self._kept.get(key)) is None:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            asking = self._stops[state[0]].prompt
            prompt = self._kept[key] = self._made(asking, state[1], state[3])
            if isinstance(asking.term, Constant):
                self.fixed[state[0]][state[1]] = prompt
        return prompt

    def _made(self, ask: Ask | Finish, seat: int, about: tuple[Any, ...]) -> Prompt:
        if isinstance(ask, Finish):
            return Over(about, ask.reason, sum(team[0] in about for team in self._teams))
        if ask.pile:
            return Roll(seat, (about,), ask.pile.name, ask.is_secret, ask.verb == "deal")
        if ask.what == "roll":
            groups = zip(about[::2], map(self._die, about[1::2]), strict=True)
            return Roll(
                seat,
                _shared(tuple(die for count, die in groups for _ in range(count))),
                is_secret=ask.is_secret,
            )
        if self._board and ask.what in ("square", "token"):
            labels = [self._board.label(each, ask.what == "token", seat) for each in about]
        else:
            labels = [
                seat_label(each) if ask.what == "player" else label_of(each) for each in about
            ]
        return Choice(seat, tuple(dict.fromkeys(labels)), ask.what, is_secret=ask.is_secret)

    def _die(self, kind: int) -> Die:
        return _die_with(kind) if kind > 0 else self._own_dice[-1 - kind]


@lru_cache(maxsize=64)
def _die_with(sides: int) -> Die:
    return tuple(range(1, sides + 1))


@lru_cache(maxsize=256)
def _shared(dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """One object for equal dice, which a simulation recognises at a glance."""
    return dice
