"""When should I hold in Pig? For points in one turn, and for the win."""

from collections.abc import Sequence
from itertools import pairwise

from thunderpig.core.game import Setting
from thunderpig.core.words import listed
from thunderpig.core.work import Progress, Work, part
from thunderpig.games.pig import Pig
from thunderpig.solve.best_play import solve
from thunderpig.solve.pig import HIGHEST_GOAL, PigSolution, turn_endings
from thunderpig.solve.solution import TIE
from thunderpig.ui.charts.chart import EXACT, HeatMap, Numbers, Plot, Series
from thunderpig.ui.lab.experiment import Experiment, Field, Finding, Guess
from thunderpig.ui.widgets.chances import in_words

_THRESHOLDS = range(5, 51)
_RULES = {pot: f"Hold at {pot}" for pot in (10, 15, 20, 25, 30)}
_SOONER, _THE_SAME, _LATER = "Hold sooner", "Play the same", "Risk more"
_GOAL = Setting("goal", "Points to win", 100, range(30, HIGHEST_GOAL + 1))
_MOST_CELLS_ACROSS = 50
_BANDS = (0, 15, 20, 25, 30, 40)


class Holding(Experiment):
    question = "When should I hold in Pig?"
    teaser = "More points or less risk: every rule of thumb, side by side."

    def guess(self) -> Guess:
        return Guess("Which rule scores most in an average turn?", list(_RULES.values()))

    def run(self) -> Work[Finding]:
        rows = []
        for threshold in _THRESHOLDS:
            bust, banked, _ = turn_endings([False] * threshold)
            rows.append((threshold, sum(pot * chance for pot, chance in banked), bust))
        for shown in range(1, len(rows), 3):
            yield Progress(shown / len(rows), Finding(_turn_plots(rows, shown)))
        _, most, bust = max(rows, key=lambda row: round(row[1], 9))
        best = [threshold for threshold, mean, _ in rows if mean > most - TIE]
        answer = (
            f"Holding at {listed(best, 'or')} scores most: {most:.2f} points a turn. "
            f"Yet the chance that such a turn scores nothing is {in_words(bust)}."
        )
        right = [rule for pot, rule in _RULES.items() if pot in best]
        return Finding(_turn_plots(rows, len(rows)), answer, right)


def _turn_plots(rows: Sequence[tuple[int, float, float]], shown: int) -> list[Plot]:
    numbers = Numbers(["Hold at", "Mean points in a turn", "Chance of nothing"], rows)
    labels = [str(row[0]) for row in rows]

    def plot(title: str, up: str, column: int, *, top: int, is_share: bool) -> Plot:
        across = "the pot at which you hold"
        bars = Series("", [row[column] for row in rows[:shown]])
        return Plot(title, EXACT, across, up, labels, [bars], numbers, is_share, top)

    return [
        plot("The reward", "points in an average turn", 1, top=10, is_share=False),
        plot("The risk", "chance of scoring nothing", 2, top=1, is_share=True),
    ]


class BestPlay(Experiment):
    question = "Does the score change when to hold?"
    teaser = "A map of perfect Pig for two, worked out while you wait."

    def fields(self) -> Sequence[Field]:
        return (_GOAL,)

    def guess(self) -> Guess:
        self.number(_GOAL)
        return Guess("When you are far behind, you should…", (_SOONER, _THE_SAME, _LATER))

    def run(self) -> Work[Finding]:
        goal = self.number(_GOAL)
        solution = yield from part(solve(Pig(goal=goal)), 0, 0.8)
        assert isinstance(solution, PigSolution)
        scores = range(0, goal, -(-goal // _MOST_CELLS_ACROSS))

        def first_hold(mine: int, theirs: int) -> int:
            holds = solution.holds_at(mine, theirs)
            return holds.index(1) if 1 in holds else goal

        cells = []
        for theirs in reversed(scores):
            cells.append([first_hold(mine, theirs) for mine in scores])
            yield Progress(0.8 + 0.2 * len(cells) / len(scores))
            if len(cells) % 5 == 0:
                yield Progress(0, Finding([_map(goal, scores, cells)]))
        level, behind = first_hold(0, 0), first_hold(0, goal // 2)
        start = f"At the start, best play holds at {level}."
        later = f"With 0 against {goal // 2}, it holds at {behind}."
        if level == goal:
            start = "At the start, best play never holds."
        if behind == goal:
            later = f"With 0 against {goal // 2}, it never holds."
        right = [_LATER if behind > level else _SOONER if behind < level else _THE_SAME]
        if level == behind == goal:
            later += " In so short a game, you risk everything either way."
            right.append(_LATER)
        return Finding([_map(goal, scores, cells)], f"{start} {later}", right)


def _map(goal: int, scores: range, cells: Sequence[Sequence[int]]) -> HeatMap:
    floors = [*(least for least in _BANDS if least < goal), goal]
    bands = [
        (low, f"{low} to {high - 1}" if low else f"under {high}") for low, high in pairwise(floors)
    ]
    rows = [
        (theirs, *("never" if pot == goal else pot for pot in row))
        for theirs, row in zip(reversed(scores), cells, strict=False)
    ]
    labels = list(map(str, scores))
    return HeatMap(
        "The smallest pot worth holding",
        EXACT,
        "your score",
        "their score",
        labels,
        labels[::-1],
        cells,
        [*bands, (goal, "never: go for the win")],
        Numbers(["Their score (down), your score (across)", *labels], rows),
    )
