"""Plays a text from its start: the sections in their order, and the ways that a game ends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from . import tokens
from .choices import DONE
from .strategies import Picked
from .table import Decided, EndGame, EndRound, EndTurn, Table, Waiting, WentOut


class Position(NamedTuple):
    """Where some steps lead. `dice` or `options` is what is on offer, in order."""

    seat: int | None
    scores: list
    dice: tuple = ()
    options: tuple = ()
    winners: list | None = None
    picks: dict | None = None  # by strategy
    is_draw: bool = False  # in a game of teams


@dataclass
class Reading:
    players: int
    facts: set
    board: object
    starting: list = field(default_factory=list)
    sections: dict = field(default_factory=dict)
    strategies: dict = field(default_factory=dict)
    rounds: int | None = None
    first_there: Callable = lambda t: []  # who has met the `first to`
    best: Callable = max
    see_if_it_ends: Callable = lambda t: None  # by a race, or by full score cards

    def after(self, steps):
        t = Table(self.players, self.facts, self.board, steps)
        try:
            self._game(t)
        except Waiting as waiting:
            picks = {name: _pick(t, each, waiting) for name, each in self.strategies.items()}
            return Position(
                t.me, t.each("score", t.seats), waiting.dice, waiting.options, None, picks
            )
        except Decided as decided:
            return Position(None, t.each("score", t.seats), winners=decided.winners)

    def _game(self, t):
        if self.board:
            tokens.set_out(t)
        for heading in self.starting:
            heading.read(t)
        with suppress(EndGame, WentOut):
            self._section(t, "start")
            while t.round != self.rounds:
                self._round(t)
        with suppress(EndGame, WentOut):
            self._section(t, "end")
        is_lost = not t.still_in or (self.players == 1 and "can_win" in self.facts)
        raise Decided([] if is_lost else t.best("score", self.best))

    def _round(self, t):
        t.round += 1
        with suppress(EndRound, WentOut):
            if self._section(t, "round"):
                self._see_if_it_is_over(t)
            for seat in t.seats if "turn" in self.sections else ():
                self._turns(t, seat)
        with suppress(EndRound, WentOut):
            self._section(t, "after")
        if "after" in self.sections or self.facts & {"ends_rounds", "goes_out"}:
            self._see_if_it_is_over(t)

    def _turns(self, t, seat):
        t.has_extra_turn = True
        while t.has_extra_turn and seat not in t.out:
            if t.skips[seat]:
                t.skips[seat] -= 1
                return
            t.has_extra_turn = False
            with suppress(EndTurn, WentOut):
                self._section(t, "turn", seat)
            self._see_if_it_is_over(t)

    def _section(self, t, name, seat=None):
        """Outside a turn, the first player who is still in throws any dice."""
        if name not in self.sections:
            return False
        t.me = min(t.still_in, default=0) if seat is None else seat
        t.is_a_turn, t.is_having_goes = name == "turn", False
        if name in ("round", "turn"):
            t.dice, t.kept = [], []
            if self.board:
                tokens.forget_the_move(t)
        self.sections[name].read(t)
        return True

    def _see_if_it_is_over(self, t):
        if len(t.still_in) < min(2, self.players):
            raise Decided(t.still_in)
        if winners := self.first_there(t):
            raise Decided(winners)
        self.see_if_it_ends(t)


def _pick(t, strategy, waiting):
    if not waiting.options:
        return None
    options = [value for value in waiting.values if value is not DONE]
    try:
        strategy.read(t.supposing({"labels": waiting.options, "options": options}))
    except Picked as picked:
        return picked.label
    return waiting.options[0]
