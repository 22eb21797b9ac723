"""Does the seat matter?"""

from collections.abc import Sequence

from thunderpig.analysis.margins import share_interval
from thunderpig.analysis.odds import Odds, odds
from thunderpig.core.game import AnyGame, Setting
from thunderpig.core.words import ordinal
from thunderpig.core.work import Work
from thunderpig.ui.charts.chart import EXACT, Numbers, Plot, Series
from thunderpig.ui.lab.experiment import (
    Experiment,
    Field,
    Finding,
    Form,
    Guess,
    Pick,
    estimated_shares,
    fresh_seed,
    now_and_then,
    number,
)
from thunderpig.ui.widgets.chances import in_hundred

# The best seat of several is picked after looking, so it must stand further out than usual.
_STRICT_Z = 3.0
_FIRST, _LAST, _MIDDLE, _NONE = range(4)


class Seats(Experiment):
    question = "Does the seat matter?"
    teaser = "Is it better to go first, or last? Try it in every game."

    def fields(self, form: Form) -> Sequence[Field]:
        games = {name: each for name, each in self.games().items() if each.player_counts[-1] > 1}
        pick = Pick("game", "Game", {name: each.title for name, each in games.items()})
        rules = games[pick.read(form)]
        counts = range(max(2, rules.player_counts[0]), rules.player_counts[-1] + 1)
        players = Pick("players", "Players", {str(count): str(count) for count in counts})
        return (
            pick,
            players,
            *(each._replace(name=f"{pick.read(form)}:{each.name}") for each in rules.settings),
        )

    def _game(self, form: Form) -> AnyGame:
        picks = [each.read(form) for each in self.fields(form) if isinstance(each, Pick)]
        settings = (each for each in self.fields(form) if isinstance(each, Setting))
        options = {each.name.rpartition(":")[2]: number(each, form) for each in settings}
        return self.games()[picks[0]](int(picks[1]), **options)

    def guess(self, form: Form) -> Guess:
        middle = "One in the middle" if self._game(form).players > 2 else ""
        return Guess(
            "Which seat wins most often?", ("The first", "The last", middle, "No difference")
        )

    def run(self, form: Form) -> Work[Finding]:
        return now_and_then(odds(self._game(form), seed=fresh_seed()), _finding)


def _finding(result: Odds) -> Finding:
    (wins, draw, _, _), sample = result.tally, result.sample
    names = [ordinal(seat + 1) for seat in range(len(wins))]
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    title, across = "Wins by seat", "place in the order of play"
    if sample:
        others = [
            each for each in (("draw", sample.draws), ("unfinished", sample.unfinished)) if each[1]
        ]
        plot = estimated_shares(
            title, across, [*zip(names, sample.wins, strict=True), *others], sample.games
        )
        between = sample.wins[best] + sample.wins[worst]
        is_clear = share_interval(sample.wins[best], between, _STRICT_Z).low > 0.5
        how = f" This is an estimate from expert bots: {result.why_not_exact}."
    else:
        rows = [*zip(names, wins, strict=True), *([("draw", draw)] if draw else [])]
        bars, numbers = (
            Series("", [share for _, share in rows]),
            Numbers(["Seat", "Chance to win"], rows),
        )
        plot = Plot(
            title, EXACT, across, "chance to win", [name for name, _ in rows], [bars], numbers
        )
        is_clear, how = wins[best] - wins[worst] > 1e-9, " That is with best play."
    if not is_clear:
        return Finding(
            [plot], ("No seat stands out." if sample else "All seats are equal.") + how, [_NONE]
        )
    answer = (
        f"Going {names[best]} is best: it wins {in_hundred(wins[best])}. "
        f"Going {names[worst]} wins {in_hundred(wins[worst])}.{how}"
    )
    return Finding(
        [plot], answer, [_FIRST if best == 0 else _LAST if best == len(wins) - 1 else _MIDDLE]
    )
