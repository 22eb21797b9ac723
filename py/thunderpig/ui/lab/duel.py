"""Which bot is better? Two of them, head to head, taking turns to go first."""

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
    Form,
    Guess,
    Pick,
    estimated_shares,
    fresh_seed,
    now_and_then,
)
from thunderpig.ui.widgets.chances import in_hundred

_GAMES, _MOST_COST = 10_000, 2_000_000


class Duel(Experiment):
    question = "Which bot is better?"
    teaser = "Any two, head to head, taking turns to go first."

    def _game_field(self) -> Pick:
        games = self.games().items()
        duels = {
            name: each.title for name, each in games if 2 in each.player_counts and each.has_choices
        }
        return Pick("game", "Game", duels)

    def _bot_fields(self, game: AnyGame) -> list[Pick]:
        names = [bot.name for bot in bots_for(game)]
        others = ["expert", *names]
        return [
            Pick("one", "One bot", {n: n for n in names}),
            Pick("other", "The other", {n: n for n in others}),
        ]

    def _rivals(self, form: Form) -> tuple[AnyGame, list[Bot]]:
        game = self.games()[self._game_field().read(form)](2)
        return game, [bot_called(game, field.read(form)) for field in self._bot_fields(game)]

    def fields(self, form: Form) -> Sequence[Field]:
        return self._game_field(), *self._bot_fields(self._rivals(form)[0])

    def guess(self, form: Form) -> Guess:
        return Guess(
            "Which will win more often?", [*_names(self._rivals(form)[1]), "Too close to call"]
        )

    def run(self, form: Form) -> Work[Finding]:
        game, bots = self._rivals(form)
        return now_and_then(_playing(game, bots), lambda counts: _finding(_names(bots), counts))


def _names(bots: Sequence[Bot]) -> list[str]:
    one, other = (bot.name for bot in bots)
    return [one, f"{other}'s twin" if other == one else other]


def _playing(game: AnyGame, bots: Sequence[Bot]) -> Work[list[int]]:
    """Counts each bot's wins, then draws, then unfinished games."""
    yield from part(warm_up(game, bots), 0, 0)
    counts, source, cost = [0, 0, 0, 0], Random(fresh_seed()), 0
    while (done := max(sum(counts) / _GAMES, cost / _MOST_COST)) < 1:
        for first in (0, 1):
            seated = (bots[first], bots[1 - first])
            end, steps, throws = yield from part(
                play_game(game, game.start(), seated, source), done, done
            )
            result = game.prompt(end)
            if not isinstance(result, Over):
                counts[3] += 1
            else:
                counts[result.winners[0] ^ first if len(result.winners) == 1 else 2] += 1
            cost += throws + (steps - throws) * sum(bot.cost for bot in bots) // 2
        yield Progress(done, counts)
    return counts


def _finding(names: Sequence[str], counts: Sequence[int]) -> Finding:
    games = sum(counts)
    outcomes = list(zip([*names, "no sole winner", "unfinished"], counts, strict=True))
    plot = estimated_shares(
        "Head to head", "who won", outcomes[:2] + [each for each in outcomes[2:] if each[1]], games
    )
    low, high = share_interval(counts[0], counts[0] + counts[1])
    if low <= 0.5 <= high:
        return Finding([plot], f"After {games:,} games it is too close to call.", [2])
    better = int(high < 0.5)
    shares = [in_hundred(counts[each] / games) for each in (better, 1 - better)]
    return Finding(
        [plot], f"{names[better]} is better. It won {shares[0]}, and lost {shares[1]}.", [better]
    )
