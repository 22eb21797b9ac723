"""Which bot is better? Two of them, head to head, taking turns to go first."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from thunderpig.analysis.margins import share_interval
from thunderpig.analysis.simulation import play_game, warm_up
from thunderpig.bots.bot import Bot
from thunderpig.bots.roster import bot_called, bots_for
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.work import Progress, Work, part
from thunderpig.ui.lab.experiment import (
    Experiment,
    Field,
    Finding,
    Guess,
    Pick,
    as_choices,
    estimated_shares,
    now_and_then,
)
from thunderpig.ui.widgets.chances import in_hundred

_GAMES, _MOST_COST = 10_000, 2_000_000
_DRAWN, _UNFINISHED, _TOO_CLOSE = "no sole winner", "unfinished", "Too close to call"


class Duel(Experiment):
    question = "Which bot is better?"
    teaser = "Any two, head to head, taking turns to go first."

    def _game_field(self) -> Pick:
        return self.game_field(
            lambda game: 2 in game.player_counts and game.has_choices and len(game(2).sides) == 2
        )

    def _rivals(self) -> tuple[AnyGame, list[Bot]]:
        game = self.games()[self.value(self._game_field())](2)
        return game, [bot_called(game, self.value(field)) for field in _bot_fields(game)]

    def fields(self) -> Sequence[Field]:
        game, _ = self._rivals()
        return self._game_field(), *_bot_fields(game)

    def guess(self) -> Guess:
        _, bots = self._rivals()
        return Guess("Which will win more often?", [*_names(bots), _TOO_CLOSE])

    def run(self) -> Work[Finding]:
        game, bots = self._rivals()
        return now_and_then(_playing(game, bots), lambda counts: _finding(_names(bots), counts))


def _bot_fields(game: AnyGame) -> list[Pick]:
    names = [bot.name for bot in bots_for(game)]
    others = as_choices(["expert", *names])
    return [Pick("one", "One bot", as_choices(names)), Pick("other", "The other", others)]


def _names(bots: Sequence[Bot]) -> list[str]:
    one, other = (bot.name for bot in bots)
    return [one, f"{other}'s twin" if other == one else other]


def _playing(game: AnyGame, bots: Sequence[Bot]) -> Work[Counter[str]]:
    """Counts the games by who won them."""
    yield from part(warm_up(game, bots), 0, 0)
    names, counts, source, cost = _names(bots), Counter[str](), Random(), 0
    while (done := max(counts.total() / _GAMES, cost / _MOST_COST)) < 1:
        for order in ((0, 1), (1, 0)):
            playing = play_game(game, game.start(), [bots[each] for each in order], source)
            end, steps, throws = yield from part(playing, done, done)
            if isinstance(result := game.prompt(end), Over):
                counts[names[order[result.winners[0]]] if len(result.winners) == 1 else _DRAWN] += 1
            else:
                counts[_UNFINISHED] += 1
            cost += throws + (steps - throws) * sum(bot.cost for bot in bots) // 2
        yield Progress(done, counts)
    return counts


def _finding(names: Sequence[str], counts: Counter[str]) -> Finding:
    games, (one, other) = counts.total(), names
    shown = [*names, *(each for each in (_DRAWN, _UNFINISHED) if counts[each])]
    plot = estimated_shares("Head to head", "who won", [(n, counts[n]) for n in shown], games)
    low, high = share_interval(counts[one], counts[one] + counts[other])
    if low <= 0.5 <= high:
        return Finding([plot], f"After {games:,} games it is too close to call.", [_TOO_CLOSE])
    better, worse = (other, one) if high < 0.5 else (one, other)
    won, lost = in_hundred(counts[better] / games), in_hundred(counts[worse] / games)
    return Finding([plot], f"{better} is better. It won {won}, and lost {lost}.", [better])
