"""What a solver gives."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from thunderpig.core.game import Choice, Game, State
from thunderpig.core.work import Work

# Options whose values are closer than this differ only by rounding.
TIE = 1e-12
# The reasons for OutOfReach that several solvers give.
TOO_BIG = "the game has too many positions to work through"
NO_BEST_PLAY = "with three or more players or teams who choose, no one way to play is best"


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

    def best(self, state: State) -> str:
        """The first of the options that are best for the player who chooses."""
        choice = self.game.prompt(state)
        assert isinstance(choice, Choice)
        worth = [self.values(self.game.apply(state, each))[choice.seat] for each in choice.options]
        good_enough = max(worth) - TIE
        return next(
            each for each, value in zip(choice.options, worth, strict=True) if value >= good_enough
        )
