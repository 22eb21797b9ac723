"""The Lab: pick a question, guess, and watch the answer build up."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.ui.lab import dice, duel, fairness, paradise, pig, seats
from thunderpig.ui.lab.bench import Bench
from thunderpig.ui.lab.experiment import Experiment
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import art, door

EXPERIMENTS: dict[str, type[Experiment]] = {
    "dice": dice.Dice,
    "hold": pig.Holding,
    "map": pig.BestPlay,
    "bots": duel.Duel,
    "seats": seats.Seats,
    "paradise": paradise.Landings,
    "fair": fairness.Fairness,
}


class Lab(Room):
    title = "The Lab"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        kind = EXPERIMENTS.get(path[1]) if len(path) > 1 else None
        self._bench = Bench(shell, kind(shell.store)) if kind else None
        self.parts = [self._bench] if self._bench else []

    def view(self) -> Node:
        return [top_bar(self.title), self._bench.view() if self._bench else _questions()]


def _questions() -> Node:
    doors = (
        door(f"lab/{name}", art(f"lab-{name}"), each.question, each.teaser)
        for name, each in EXPERIMENTS.items()
    )
    return h.main(".lab.sheet", tabindex=-1)[
        h.header[h.h2["Pick a question. Guess. Then find out."]], h.div(".questions")[doors]
    ]
