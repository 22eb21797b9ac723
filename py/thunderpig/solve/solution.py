"""What a solver gives."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, NamedTuple

from thunderpig.core.game import Choice, Game, State
from thunderpig.core.work import Work

# Options whose values are closer than this differ only by rounding.
TIE = 1e-12
# The reasons for OutOfReach that several solvers give.
TOO_BIG = "the game has too many positions to work through"
NO_BEST_PLAY = "with three or more players or teams who choose, no one way to play is best"
SECRETS = "players choose without knowing each other's secrets"


class OutOfReach(Exception):
    """The game is too big to solve, or best play is not defined for it. The message says which."""


class Tally(NamedTuple):
    """How games come out. A mean is None if it cannot be computed."""

    win: tuple[float, ...]  # sole wins, and a team's win for each of its seats
    draw: float
    score: tuple[float, ...] | None
    rolls: float | None


class Solution(ABC, Generic[State]):
    # True for a lone player who can neither win nor lose. Values are then mean scores.
    seeks_score = False

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    @abstractmethod
    def values(self, state: State) -> tuple[float, ...]:
        """Each seat's chance to win, with a draw shared. KeyError for a state too rare to be kept."""

    @abstractmethod
    def tally(self) -> Work[Tally]: ...

    def mix(self, state: State) -> dict[str, float]:
        """How often to pick each option. Only a secret pick has more than one."""
        return {self.best(state): 1.0}

    def pick(self, state: State, source: Random) -> str:
        first, *others = mix = self.mix(state)
        return source.choices([*mix], [*mix.values()])[0] if others else first

    def before_the_picks(self, state: State) -> State:
        """The state before a secret pick that is waiting for its answer, or else just `state`."""
        return state

    def best(self, state: State) -> str:
        """The first of the options that are best for the player who chooses."""
        choice = self.game.prompt(state)
        assert isinstance(choice, Choice)
        worth = [self.values(self.game.apply(state, each))[choice.seat] for each in choice.options]
        good_enough = max(worth) - TIE
        return next(
            each for each, value in zip(choice.options, worth, strict=True) if value >= good_enough
        )
