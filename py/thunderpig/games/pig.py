"""Pig: roll to fill the pot, hold to bank it. A 1 loses the pot."""

from collections.abc import Sequence
from typing import TypeAlias

from thunderpig.core.dice import D6
from thunderpig.core.game import Choice, Game, Over, Prompt, Roll, Setting, Step
from thunderpig.core.seats import replaced

ROLL, HOLD = "roll", "hold"
_ONE_DIE = (D6,)

# The scores, whose turn it is, the pot, and whether that player is choosing. A plain tuple, since
# building a named one would be half the work of a simulation.
Race: TypeAlias = tuple[tuple[int, ...], int, int, bool]


class Pig(Game[Race]):
    name = "pig"
    title = "Pig"
    player_counts = range(2, 9)
    settings = (Setting("goal", "Points to win", 100, range(2, 1001)),)

    def __init__(self, players: int | None = None, **options: int) -> None:
        super().__init__(players, **options)
        self.goal, seats = self.options["goal"], range(self.players)
        self._rolls = tuple(Roll(seat, _ONE_DIE) for seat in seats)
        self._choices = tuple(Choice(seat, (ROLL, HOLD)) for seat in seats)
        self._wins = tuple(Over((seat,), f"First to reach {self.goal} points.") for seat in seats)

    def start(self) -> Race:
        return (0,) * self.players, 0, 0, False

    def prompt(self, state: Race) -> Prompt:
        scores, seat, _, choosing = state
        if choosing:
            return self._choices[seat]
        return self._rolls[seat] if scores[seat] < self.goal else self._wins[seat]

    def apply(self, state: Race, step: Step) -> Race:
        scores, seat, pot, choosing = state
        if choosing:
            if step == ROLL:
                return scores, seat, pot, False
            return replaced(scores, seat, scores[seat] + pot), (seat + 1) % self.players, 0, False
        face = int(step[0])
        if face == 1:
            return scores, (seat + 1) % self.players, 0, False
        pot += face
        if scores[seat] + pot >= self.goal:
            return replaced(scores, seat, scores[seat] + pot), seat, 0, False
        return scores, seat, pot, True

    def scores(self, state: Race) -> tuple[int, ...]:
        return state[0]

    def why_not(self, state: Race, option: str) -> str | None:
        if option == HOLD and not pot_in(state):
            return "You cannot hold before your first roll."
        return None

    def narrate(self, before: Race, step: Step, after: Race, names: Sequence[str]) -> str:
        _, seat, pot, _ = before
        name, score = names[seat], self.scores(after)[seat]
        if step == ROLL:
            return f"{name} risked it."
        if step == HOLD:
            return f"{name} held and banked {pot}, for a score of {score}."
        if step == (1,):
            return f"{name} rolled a 1 and {f'lost the pot of {pot}' if pot else 'scored nothing'}."
        if score >= self.goal:
            return f"{name} rolled a {step[0]} and reached {score}."
        return f"{name} rolled a {step[0]}: the pot is {pot_in(after)}."


def pot_in(race: Race) -> int:
    return race[2]
