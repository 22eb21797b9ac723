"""Who sits where: people, bots and their wins in a series. It lives in a record's extra keys."""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.bots.bot import Bot
from thunderpig.bots.roster import bots_for, find_bot
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import YOU, listed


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
        if len(result.winners) != 1:
            return self._replace(draws=self.draws + 1)
        players = (
            player._replace(wins=player.wins + (seat in result.winners))
            for seat, player in enumerate(self.players)
        )
        return self._replace(players=tuple(players))

    def without_tally(self) -> "Lineup":
        return Lineup(tuple(player._replace(wins=0) for player in self.players))

    @property
    def matches_played(self) -> int:
        return self.draws + sum(player.wins for player in self.players)

    @property
    def people(self) -> int:
        return sum(player.bot is None for player in self.players)


def numbered(seat: int) -> str:
    return f"Player {seat + 1}"


def you_against_bots(game: AnyGame) -> Lineup:
    if not game.is_refereed:
        return Lineup(tuple(Player(numbered(seat)) for seat in range(game.players)))
    bot = bots_for(game)[0]
    names = [bot.nickname, *(f"{bot.nickname} {seat}" for seat in range(2, game.players))]
    return Lineup((Player(YOU), *(Player(name, bot) for name in names[: game.players - 1])))


def as_people(lineup: Lineup) -> Lineup:
    """People take over every seat. Names that someone typed stay."""
    names = (
        numbered(seat) if player.bot or player.name == YOU else player.name
        for seat, player in enumerate(lineup.players)
    )
    return Lineup(tuple(map(Player, names)))


def seat_lineup(match: AnyMatch, lineup: Lineup) -> None:
    players = lineup.players
    match.players = tuple(player.name for player in players)
    match.extras["bots"] = [player.bot.name if player.bot else None for player in players]
    if lineup.matches_played or "series" in match.extras:
        match.extras["series"] = {"wins": [each.wins for each in players], "draws": lineup.draws}


def lineup_of(match: AnyMatch) -> Lineup:
    """Extra keys of a shape that we do not know are someone else's: they are ignored, and kept."""
    series = match.extras.get("series")
    tally = series if isinstance(series, dict) else {}
    bots = _by_seat(match.extras.get("bots"), match)
    wins = _by_seat(tally.get("wins"), match)
    players = (
        Player(
            name if name.strip() else numbered(seat),
            find_bot(match.game, bot) if isinstance(bot, str) else None,
            _count(won),
        )
        for seat, (name, bot, won) in enumerate(zip(match.players, bots, wins, strict=True))
    )
    return Lineup(tuple(players), _count(tally.get("draws")))


def title_of(match: AnyMatch) -> str:
    title = match.extras.get("title")
    if isinstance(title, str) and title.strip():
        return title
    return listed(player.name for player in lineup_of(match).players)


def _by_seat(value: object, match: AnyMatch) -> Sequence[object]:
    seats = len(match.players)
    return value if isinstance(value, list) and len(value) == seats else [None] * seats


def _count(value: object) -> int:
    return value if type(value) is int and 0 <= value < 10**6 else 0
