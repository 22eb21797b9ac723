"""Does the seat matter?"""

from functools import partial
from random import Random

from thunderpig.analysis.margins import share_interval
from thunderpig.analysis.odds import Odds, odds
from thunderpig.core.game import AnyGame, Setting
from thunderpig.core.words import ordinal
from thunderpig.core.work import Work
from thunderpig.ui.charts.chart import EXACT, Numbers, Plot, Series
from thunderpig.ui.lab.experiment import (
    Experiment,
    Finding,
    Guess,
    Pick,
    as_choices,
    estimated_shares,
    now_and_then,
)
from thunderpig.ui.widgets.chances import in_hundred

# The best seat of several is picked after looking, so it must stand further out than usual.
_STRICT_Z = 3.0
_FIRST, _LAST, _MIDDLE, _NONE = "The first", "The last", "One in the middle", "No difference"


class Seats(Experiment):
    question = "Does the seat matter?"
    teaser = "Is it better to go first, or last? Try it in every game."

    def fields(self) -> tuple[Pick, Pick, *tuple[Setting, ...]]:
        game = self.game_field(lambda each: each.player_counts[-1] > 1)
        rules = self.games()[self.value(game)]
        counts = [count for count in rules.player_counts if count > 1]
        # Each game's settings have names of their own, so that one's goal is not taken for another's.
        own = (each._replace(name=f"{self.value(game)}:{each.name}") for each in rules.settings)
        return game, Pick("players", "Players", as_choices(counts)), *own

    def _game(self) -> AnyGame:
        game, players, *settings = self.fields()
        options = {each.name.rpartition(":")[2]: self.number(each) for each in settings}
        return self.games()[self.value(game)](int(self.value(players)), **options)

    def guess(self) -> Guess:
        middle = [_MIDDLE] if len(self._game().sides) > 2 else []
        return Guess("Which seat wins most often?", (_FIRST, _LAST, *middle, _NONE))

    def run(self) -> Work[Finding]:
        game = self._game()
        return now_and_then(odds(game, seed=Random().getrandbits(32)), partial(_finding, game))


def _finding(game: AnyGame, result: Odds) -> Finding:
    """A team counts once, in the place of its first player."""
    seats, draw, sample = sorted(side[0] for side in game.sides), result.tally.draw, result.sample
    wins, names = [result.tally.win[seat] for seat in seats], [ordinal(seat + 1) for seat in seats]
    if game.teams:
        names = [
            f"{name} ({game.team_names[game.side_of[seat]]})"
            for name, seat in zip(names, seats, strict=True)
        ]
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    title, across = "Wins by seat", "place in the order of play"
    if sample:
        others = {"draw": sample.draws, "unfinished": sample.unfinished}
        won = [sample.wins[seat] for seat in seats]
        counts = [*zip(names, won, strict=True), *((k, n) for k, n in others.items() if n)]
        plot = estimated_shares(title, across, counts, sample.games)
        between = won[best] + won[worst]
        is_clear = best != worst and share_interval(won[best], between, _STRICT_Z).low > 0.5
        basis = f"This is an estimate from expert bots: {result.why_not_exact}."
    else:
        labels, chances = ([*names, "draw"], [*wins, draw]) if draw else (names, list(wins))
        numbers = Numbers(["Seat", "Chance to win"], list(zip(labels, chances, strict=True)))
        plot = Plot(title, EXACT, across, "chance to win", labels, [Series("", chances)], numbers)
        is_clear, basis = wins[best] - wins[worst] > 1e-9, "That is with best play."
    if not is_clear:
        answer = "No seat stands out." if sample else "All seats are equal."
        return Finding([plot], f"{answer} {basis}", [_NONE])
    answer = (
        f"Going {names[best]} is best: it wins {in_hundred(wins[best])}. "
        f"Going {names[worst]} wins {in_hundred(wins[worst])}."
    )
    right = _FIRST if best == 0 else _LAST if best == len(wins) - 1 else _MIDDLE
    return Finding([plot], f"{answer} {basis}", [right])
