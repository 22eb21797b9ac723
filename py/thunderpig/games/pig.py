"""Pig: roll to fill the pot, hold to bank it. A 1 loses the pot."""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.core.dice import D6
from thunderpig.core.game import Choice, Game, Over, Prompt, Roll, Setting, Step
from thunderpig.core.seats import replaced

ROLL, HOLD = "roll", "hold"


class Race(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    pot: int = 0
    choosing: bool = False


class Pig(Game[Race]):
    name = "pig"
    title = "Pig"
    player_counts = range(2, 9)
    settings = (Setting("goal", "Points to win", 100, range(2, 1001)),)

    def __init__(self, players: int | None = None, **options: int) -> None:
        super().__init__(players, **options)
        self.goal = self.options["goal"]
        self._rolls = tuple(Roll(seat, (D6,)) for seat in range(self.players))
        self._choices = tuple(Choice(seat, (ROLL, HOLD)) for seat in range(self.players))

    def start(self) -> Race:
        return Race(scores=(0,) * self.players)

    def prompt(self, state: Race) -> Prompt:
        scores, seat, _, choosing = state
        if choosing:
            return self._choices[seat]
        if scores[seat] >= self.goal:
            return Over((seat,), f"First to reach {self.goal} points.")
        return self._rolls[seat]

    def apply(self, state: Race, step: Step) -> Race:
        scores, seat, pot, _ = state
        if step == ROLL:
            return Race(scores, seat, pot, False)
        if step == HOLD:
            return Race(replaced(scores, seat, scores[seat] + pot), (seat + 1) % self.players)
        face = int(step[0])
        if face == 1:
            return Race(scores, (seat + 1) % self.players)
        pot += face
        if scores[seat] + pot >= self.goal:
            return Race(replaced(scores, seat, scores[seat] + pot), seat)
        return Race(scores, seat, pot, True)

    def scores(self, state: Race) -> tuple[int, ...]:
        return state.scores

    def why_not(self, state: Race, option: str) -> str | None:
        if option == HOLD and state.pot == 0:
            return "You cannot hold before your first roll."
        return None

    def narrate(self, before: Race, step: Step, after: Race, names: Sequence[str]) -> str:
        name, score = names[before.seat], after.scores[before.seat]
        if step == ROLL:
            return f"{name} risked it."
        if step == HOLD:
            return f"{name} held and banked {before.pot}, for a score of {score}."
        if step == (1,):
            loss = f"lost the pot of {before.pot}" if before.pot else "scored nothing"
            return f"{name} rolled a 1 and {loss}."
        if score >= self.goal:
            return f"{name} rolled a {step[0]} and reached {score}."
        return f"{name} rolled a {step[0]}: the pot is {after.pot}."
