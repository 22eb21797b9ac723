"""Who sits where: people, bots and their wins in a series."""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.bots.bot import Bot
from thunderpig.bots.roster import bots_for, find_bot
from thunderpig.core.game import AnyGame, Over, Prompt
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import YOU, listed, numbered
from thunderpig.formats.extras import Extras, Series


class Player(NamedTuple):
    name: str
    bot: Bot | None = None
    wins: int = 0  # in the series, before this match


class Lineup(NamedTuple):
    players: tuple[Player, ...]
    draws: int = 0

    def in_order(self, seats: Sequence[int]) -> "Lineup":
        return self._replace(players=tuple(self.players[seat] for seat in seats))

    def with_result(self, result: Over) -> "Lineup":
        if not result.is_win:
            return self._replace(draws=self.draws + 1)
        players = (
            player._replace(wins=player.wins + 1) if seat in result.winners else player
            for seat, player in enumerate(self.players)
        )
        return self._replace(players=tuple(players))

    def without_tally(self) -> "Lineup":
        return Lineup(tuple(player._replace(wins=0) for player in self.players))

    def is_a_bots_secret(self, prompt: Prompt) -> bool:
        """Nobody could throw real dice for such a step without seeing them."""
        if isinstance(prompt, Over) or not prompt.is_secret:
            return False
        return self.players[prompt.seat].bot is not None

    @property
    def matches_played(self) -> int:
        """Or more, since a team's win counts for each of its players."""
        return self.draws + sum(player.wins for player in self.players)

    @property
    def people(self) -> int:
        return sum(player.bot is None for player in self.players)


def you_against_bots(game: AnyGame) -> Lineup:
    if not game.is_refereed:
        return Lineup(tuple(Player(numbered(seat)) for seat in range(game.players)))
    bot = bots_for(game)[0]
    names = [bot.nickname, *(f"{bot.nickname} {seat}" for seat in range(2, game.players))]
    return Lineup((Player(YOU), *(Player(name, bot) for name in names[: game.players - 1])))


def filled_up(players: Sequence[Player], usual: Lineup) -> Lineup:
    """These players, and in the seats that are left some of the usual ones."""
    taken = {player.name for player in players} | {YOU}
    spare = [each for each in usual.players if each.name not in taken]
    seats = len(usual.players)
    everyone = (*players, *spare[max(0, len(players) + len(spare) - seats) :])[:seats]
    return Lineup(everyone) if len(everyone) == seats else usual


def as_people(lineup: Lineup) -> Lineup:
    """People take over every seat. Names that someone typed stay."""
    names = (
        numbered(seat) if player.bot or player.name == YOU else player.name
        for seat, player in enumerate(lineup.players)
    )
    return Lineup(tuple(map(Player, names)))


def seat_lineup(match: AnyMatch, lineup: Lineup) -> None:
    players, extras = lineup.players, Extras(match)
    match.players = tuple(player.name for player in players)
    extras.bots = [player.bot.name if player.bot else None for player in players]
    extras.series = Series([player.wins for player in players], lineup.draws)


def lineup_of(match: AnyMatch) -> Lineup:
    extras = Extras(match)
    names = (name if name.strip() else numbered(seat) for seat, name in enumerate(match.players))
    bots = (find_bot(match.game, bot) if bot else None for bot in extras.bots)
    players = map(Player._make, zip(names, bots, extras.series.wins, strict=True))
    return Lineup(tuple(players), extras.series.draws)


def title_of(match: AnyMatch) -> str:
    return Extras(match).title or listed(player.name for player in lineup_of(match).players)
