"""A match: a game, its players and a list of steps. Everything else is worked out from those."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from thunderpig.core.errors import BadSetup, IllegalStep
from thunderpig.core.game import Face, Game, Over, Prompt, State, Step, seat_taking
from thunderpig.core.referee import objection
from thunderpig.core.words import counted, quoted


class Move(NamedTuple, Generic[State]):
    """One step, with who took it and the states on either side."""

    seat: int
    before: State
    step: Step
    after: State


class Match(Generic[State]):
    """Plays steps, and refuses illegal ones. `extras` holds the record's other keys."""

    def __init__(
        self,
        game: Game[State],
        players: Sequence[str],
        steps: Iterable[str | Sequence[Face]] = (),
        extras: Mapping[str, object] | None = None,
    ) -> None:
        if len(players) != game.players:
            wanted = counted(game.players, "name")
            raise BadSetup(f"This game needs {wanted}, one for each player, not {len(players)}.")
        self.game = game
        self.players = tuple(players)
        self.extras = dict(extras or {})
        self._moves: list[Move[State]] = []
        for step in steps:
            self.play(step)

    @property
    def moves(self) -> Sequence[Move[State]]:
        return self._moves

    @property
    def steps(self) -> list[Step]:
        return [move.step for move in self._moves]

    @property
    def state(self) -> State:
        return self._moves[-1].after if self._moves else self.game.start()

    @property
    def prompt(self) -> Prompt:
        return self.game.prompt(self.state)

    def play(self, step: str | Sequence[Face]) -> None:
        """Take a choice (a string) or a throw (a list of faces), or raise IllegalStep."""
        number, before = len(self._moves) + 1, self.state
        if not isinstance(step, str | list | tuple):
            raise IllegalStep(number, f"{quoted(step)} is neither a list of faces nor a choice.")
        taken = step if isinstance(step, str) else tuple(step)
        if reason := objection(self.game, before, taken):
            raise IllegalStep(number, reason)
        seat = seat_taking(self.game.prompt(before), taken)
        self._moves.append(Move(seat, before, taken, self.game.apply(before, taken)))

    def until(self, steps: int) -> "Match[State]":
        """A new match with only the first `steps` steps of this one."""
        earlier = Match(self.game, self.players, extras=self.extras)
        earlier._moves = self._moves[:steps]
        return earlier

    def narrate(self, move: Move[State]) -> str:
        return self.game.narrate(move.before, move.step, move.after, self.players)

    def log(self) -> list[str]:
        """Every step in plain words."""
        return [self.narrate(move) for move in self._moves]

    def summary(self) -> dict[str, object]:
        """What `thunderpig replay` prints."""
        prompt = self.prompt
        summary: dict[str, object] = {
            "over": isinstance(prompt, Over),
            "to_play": None if isinstance(prompt, Over) else prompt.seat,
            "winners": list(prompt.winners) if isinstance(prompt, Over) else [],
            "scores": list(self.game.scores(self.state)),
        }
        if self.game.teams:  # several seats can win, so `winners` does not say
            summary["draw"] = isinstance(prompt, Over) and prompt.is_draw
        return summary


AnyMatch: TypeAlias = Match[Any]
