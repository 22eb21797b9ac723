"""Another group's game: its rule sheet, and the ways to play, critique and remix it."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node

from thunderpig.catalog import read_match, rules_of_text
from thunderpig.classroom.texts import remixed, title_of_text
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Over
from thunderpig.ui import exchange
from thunderpig.ui.designs import Designs, OwnGame
from thunderpig.ui.lineup import as_people, you_against_bots
from thunderpig.ui.page import Action
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.series import new_match
from thunderpig.ui.sharing import game_package
from thunderpig.ui.shelf import address_of
from thunderpig.ui.sitting import Sitting
from thunderpig.ui.studio import Elsewhere, Studio
from thunderpig.ui.views.given import given_game


def given_at(studio: Studio, path: Sequence[str]) -> exchange.Given:
    given = exchange.Exchange(studio.store).given("".join(path[1:2]))
    if given is None:
        studio.swap_back()
        studio.warn("That game is not on this device. Paste its link here, or open its file.")
        raise Elsewhere("open")
    return given


class Given(Room):
    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        super().__init__(studio, path)
        self._given = given_at(studio, path)
        self.title = f"{title_of_text(self._given.text)} · Thunderpig"
        if path[2:] == ["remix"]:
            studio.page.replace_address(f"game/{self._given.version}")
            self.on_remix(Action("remix"))

    def view(self) -> Node:
        return given_game(self._given, is_guest=bool(self.studio.swapped))

    def on_play(self, action: Action) -> None:
        studio, self._given = self.studio, self._given._replace(is_played=True)
        exchange.Exchange(studio.store).keep(self._given)  # even a game that fails can be critiqued
        game = rules_of_text(self._given.text)()
        game.prompt(game.start())
        key = studio.shelf.current(game.name) or ""
        with suppress(ThunderpigError):
            match = read_match(studio.store.read(key) or "")
            if (
                match.game == game
                and match.game.definition == game.definition
                and not isinstance(match.prompt, Over)
            ):
                studio.go(address_of(key, match))
                return
        sitting = Sitting(studio.store, new_match(game, as_people(you_against_bots(game))))
        sitting.save()
        studio.go(address_of(sitting.key, sitting.match))

    def on_remix(self, action: Action) -> None:
        if self.studio.swapped or not self._given.is_played:
            return
        own, designs = OwnGame(text := remixed(self._given.text), text), Designs(self.studio.store)
        designs.save(own)
        designs.make_current(own)
        self.studio.go(own.room)

    def on_share(self, action: Action) -> None:
        self.offer(game_package(self._given.text))
