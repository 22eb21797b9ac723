"""The set-up form, as it stands before it is accepted."""

from collections.abc import Mapping, Sequence
from functools import cache

from thunderpig.bots.roster import bots_for, find_bot
from thunderpig.core.errors import BadSetup
from thunderpig.core.game import AnyGame
from thunderpig.core.words import YOU, numbered
from thunderpig.ui.play.lineup import Lineup, Player

BY_LUCK = "luck"
LONGEST_NAME = 40


class SetUpForm:
    def __init__(self, game: AnyGame, lineup: Lineup) -> None:
        self.rules, self._was = type(game), game
        self.bots = bots_for(game)
        self.players = list(lineup.players)
        self.options = {name: str(value) for name, value in game.options.items()}
        self.first = BY_LUCK
        self.error = ""
        self._seated = cache(self.rules)  # the game, for some number of players

    def read(self, fields: Mapping[str, str]) -> None:
        self.error = ""
        self.first = fields.get("first", self.first)
        self.options = {name: fields.get(name, text) for name, text in self.options.items()}
        for seat, was in enumerate(self.players):
            kind = fields.get(f"kind-{seat}", was.bot.name if was.bot else "")
            name = fields.get(f"name-{seat}", was.name)
            self.players[seat] = was._replace(name=name, bot=find_bot(self._was, kind))
            if self.players[seat].bot != was.bot and self._is_stock(name):
                self._give_stock_name(seat)

    def add_player(self) -> None:
        for _ in range(self.can_join):
            self.players.append(Player(""))
            self._give_stock_name(len(self.players) - 1)

    def remove_player(self, seat: int) -> None:
        leaving = self.leaving_with(seat)
        self.players = [each for n, each in enumerate(self.players) if n not in leaving]

    @property
    def can_join(self) -> int:
        """How many must be added at once, so that teams stay equal. 0 if the table is full."""
        counts = self.rules.player_counts
        return counts.step if len(self.players) + counts.step in counts else 0

    def leaving_with(self, seat: int) -> Sequence[int]:
        """The seats that go if this one does: it alone, its whole team, or one from each team."""
        counts, game = self.rules.player_counts, self._seated(len(self.players))
        if game.players - counts.step not in counts:
            return ()
        if len(self._seated(game.players - counts.step).teams) < len(game.teams):
            return game.teams[game.side_of[seat]]
        first = seat - seat % counts.step
        return range(first, first + counts.step)

    def team_of(self, seat: int) -> tuple[str, list[str]] | None:
        """Its name, and the others on it."""
        game, players = self._seated(len(self.players)), self.lineup().players
        if not game.teams:
            return None
        side = game.side_of[seat]
        return game.team_names[side], [players[n].name for n in game.teams[side] if n != seat]

    def lineup(self) -> Lineup:
        named = (
            player._replace(name=player.name.strip() or numbered(seat))
            for seat, player in enumerate(self.players)
        )
        return Lineup(tuple(named))

    def game(self) -> AnyGame:
        """Raises BadSetup if anything in the form is wrong."""
        names = [player.name for player in self.lineup().players]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise BadSetup(
                f"Two players are called {twice}. Add a letter to one, to tell them apart."
            )
        options = {each.name: each.read(self.options[each.name]) for each in self.rules.settings}
        return self.rules(len(self.players), **options)

    def fits(self, game: AnyGame) -> bool:
        """Whether a match of `game` could go on with this set-up."""
        options = {name: str(value) for name, value in game.options.items()}
        return (len(self.players), self.options, self.first) == (game.players, options, BY_LUCK)

    def _is_stock(self, name: str) -> bool:
        nicknames = [bot.nickname for bot in self.bots]
        return name.rstrip(" 0123456789") in ("", YOU, "Player", *nicknames)

    def _give_stock_name(self, seat: int) -> None:
        player = self.players[seat]
        taken = {other.name for n, other in enumerate(self.players) if n != seat}
        if player.bot:
            names = [player.bot.nickname, *(f"{player.bot.nickname} {n}" for n in range(2, 99))]
        else:
            names = [numbered(n) for n in range(seat, 99)]
        self.players[seat] = player._replace(name=next(n for n in names if n not in taken))
