"""Thunderstorm: throw a 1 to be safe. Each failure builds your house for the lightning."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thunderpig.core.dice import D6
from thunderpig.core.game import Game, Over, Prompt, Roll, Setting, Step, Throw
from thunderpig.core.seats import replaced
from thunderpig.core.words import counted, listed, whose


def chance_of_ones(ones: int, dice: int) -> float:
    ways: int = math.comb(dice, ones) * 5 ** (dice - ones)
    return ways / int(6**dice)


class Street(NamedTuple):
    failures: tuple[int, ...]
    seat: int
    held: int


class Thunderstorm(Game[Street]):
    name = "thunderstorm"
    title = "Thunderstorm"
    player_counts = range(2, 13)
    settings = (
        Setting("dice", "Dice", 6, range(1, 13)),
        Setting("lines", "Lines in a house", 6, range(13)),
    )
    low_score_leads = True
    has_choices = False

    def __init__(self, players: int | None = None, **options: int) -> None:
        super().__init__(players, **options)
        self.dice = self.options["dice"]
        self.lines = self.options["lines"]

    def start(self) -> Street:
        return Street(failures=(0,) * self.players, seat=0, held=self.dice)

    def prompt(self, state: Street) -> Prompt:
        if state.failures.count(self.lines + 1) == self.players - 1:
            return Over((state.seat,), "The only one not struck by lightning.")
        return Roll(state.seat, (D6,) * state.held)

    def apply(self, state: Street, step: Step) -> Street:
        failures, seat, held = state
        ones = tuple(step).count(1)
        if ones == 0:
            return self._passed_on(replaced(failures, seat, failures[seat] + 1), seat, held)
        if ones == held:
            return self._passed_on(failures, seat, self.dice)
        return self._passed_on(failures, seat, held - ones)

    def throws(self, state: Street) -> Iterable[tuple[Throw, float]]:
        held = state.held
        return (
            ((1,) * ones + (2,) * (held - ones), chance_of_ones(ones, held))
            for ones in range(held + 1)
        )

    def _passed_on(self, failures: tuple[int, ...], seat: int, dice: int) -> Street:
        seat = (seat + 1) % self.players
        while failures[seat] > self.lines:
            seat = (seat + 1) % self.players
        return Street(failures, seat, dice)

    def scores(self, state: Street) -> tuple[int, ...]:
        return state.failures

    def why_not(self, state: Street, option: str) -> str | None:
        return "Nobody makes a choice in Thunderstorm. Roll the dice."

    def narrate(self, before: Street, step: Step, after: Street, names: Sequence[str]) -> str:
        name, failures = names[before.seat], after.failures[before.seat]
        ones = tuple(step).count(1)
        rolled = f"{name} rolled {listed(step)}"
        if ones == len(step):
            return f"{rolled}: nothing but 1s. Safe, and all the dice came back."
        if ones:
            return f"{rolled}: safe, with {counted(ones, 'die', 'dice')} set aside."
        if failures > self.lines:
            return f"{rolled}: no 1s. Lightning struck, and {name} went out."
        if failures == self.lines:
            return f"{rolled}: no 1s. {whose(name)} house is now complete."
        return f"{rolled}: no 1s. {whose(name)} house got line {failures} of {self.lines}."
