"""A match as one seat saw it. Views are given this, so they cannot show a step that was secret."""

from collections.abc import Sequence
from typing import Any, cast

from thunderpig.core.game import Over
from thunderpig.core.match import AnyMatch, Match, Move
from thunderpig.formats.extras import Extras
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.secrets import changes_told, effects_told_to, exposure, is_on_a_secret_way


class SeenMatch(Match[Any]):
    """Another's secret throw has no faces, and their secret choice is an empty string.

    How many steps follow a secret pick can depend on the pick. So such a run is one move, and it is
    left out until it has ended. The states are the real ones: see `Game.known_to`.
    """

    def __init__(self, match: AnyMatch, viewer: int | None) -> None:
        super().__init__(match.game, match.players, extras=match.extras)
        self.viewer, self._rules = viewer, cast("Designed", match.game)
        self.ends: list[int] = []  # for each move: the number of its last step in the real match
        self._runs: dict[int, Sequence[Move[Any]]] = {}
        typed, seen_typed, start = set(Extras(match).typed_throws), [], 0
        for number, move in enumerate(match.moves, 1):
            if not self._is_hidden(move):
                self._moves.append(move)
                if number in typed:
                    seen_typed.append(len(self._moves))
            elif self._runs_on(move):
                continue
            else:
                self._add_run(match.moves[start:number])
            self.ends.append(start := number)
        Extras(self).typed_throws = seen_typed

    def _is_hidden(self, move: Move[Any]) -> bool:
        return move.seat != self.viewer and self._is_secret_of(move.seat, move.before)

    def _is_secret_of(self, seat: int, state: Position) -> bool:
        prompt = self.game.prompt(state)
        return not isinstance(prompt, Over) and prompt.is_secret and prompt.seat == seat

    def _runs_on(self, move: Move[Any]) -> bool:
        return (
            self._is_secret_of(move.seat, move.after)
            and is_on_a_secret_way(self._rules, move.after)
            and not exposure(self._rules, move.before, move.step).is_a_reveal
        )

    def _add_run(self, run: Sequence[Move[Any]]) -> None:
        seat, before, step, _ = run[0]
        self._moves.append(Move(seat, before, "" if isinstance(step, str) else (), run[-1].after))
        self._runs[id(self._moves[-1])] = run  # two moves can be equal, yet hide different steps

    def behind(self, move: Move[Any]) -> Sequence[Move[Any]]:
        """The real moves that one of these stands for."""
        return self._runs.get(id(move), [move])

    def since(self, steps: int) -> Sequence[Move[Any]]:
        """The moves that have ended since the real match had that many steps."""
        return [move for move, end in zip(self._moves, self.ends, strict=True) if end > steps]

    def narrate(self, move: Move[Any]) -> str:
        (first, *rest), viewer, names = self.behind(move), self.viewer, self.players
        told = [self.game.narrate_to(viewer, first.before, first.step, first.after, names)]
        told += [
            effects_told_to(viewer, self._rules, each.before, each.step, names) for each in rest
        ]
        _, before, step, after = self.behind(move)[-1]
        if exposure(self._rules, before, step).is_a_reveal:
            told.append(changes_told(self._rules, before, after, names))
        return " ".join(filter(None, told))
