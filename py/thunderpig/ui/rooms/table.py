"""A game's table: which match is on it, who plays, and the dialogs around it."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node

from thunderpig.catalog import FREE, GAMES, rules_of_text
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Over
from thunderpig.core.match import AnyMatch, Match
from thunderpig.examples import example
from thunderpig.games.sheet import sheet_text
from thunderpig.ui.page import Action
from thunderpig.ui.playing.draft import BY_LUCK, Draft
from thunderpig.ui.playing.lineup import Lineup, as_people, seat_lineup, title_of, you_against_bots
from thunderpig.ui.playing.reopening import reopen, started
from thunderpig.ui.playing.series import new_match, next_match
from thunderpig.ui.playing.sitting import Sitting, with_typed
from thunderpig.ui.rooms.look_back import LookBack
from thunderpig.ui.stored.shelf import address_of, key_of, room_of
from thunderpig.ui.studio import Studio
from thunderpig.ui.tables import tabletop_for
from thunderpig.ui.views.frame import link
from thunderpig.ui.views.table import table


class Table(LookBack):
    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        sitting = self._first_sitting(studio, path)
        game = sitting.match.game
        super().__init__(studio, tabletop_for(game.name), sitting)
        self.title = f"{game.title} · Thunderpig"
        self._draft = Draft(game, sitting.lineup)

    def _first_sitting(self, studio: Studio, path: Sequence[str]) -> Sitting:
        name = path[0]
        if sitting := saved_sitting(studio, name, path[1] if len(path) > 1 else None):
            return sitting
        game = (
            GAMES.get(name)
            or rules_of_text(sheet_text({}) if name == FREE else example("dice-war"))
        )()
        by_luck = tabletop_for(name).luck_orders_seats
        sitting = Sitting(studio.store, new_match(game, you_against_bots(game), roll_off=by_luck))
        if by_luck:
            sitting.save()  # the roll-off is a throw too, and a reload must not repeat it
        return sitting

    def view(self) -> Node:
        return table(self.tabletop, replace(self.scene(), given=self._given_version()))

    def _given_version(self) -> str:
        """If this is another group's game."""
        for text in self.sitting.match.game.definition.values():
            from thunderpig.ui.stored.exchange import Exchange

            return Exchange(self.studio.store).version_given(text)
        return ""

    def settle(self) -> None:
        # The game's own address will do only while a reload of it would come back to this match.
        studio, key, match = self.studio, self.sitting.key, self.sitting.match
        is_current = studio.shelf.current(match.game.name) == key or not studio.store.read(key)
        is_found = is_current and not self.is_over
        studio.page.replace_address(match.game.name if is_found else address_of(key, match))
        super().settle()

    def on_new(self, action: Action) -> None:
        lineup = self.sitting.lineup.without_tally()
        self._start(
            new_match(self.sitting.match.game, lineup, roll_off=self.tabletop.luck_orders_seats)
        )

    def on_again(self, action: Action) -> None:
        if self.is_over:
            by_luck = self.tabletop.luck_orders_seats
            self._start(next_match(self.sitting.match, luck_orders_seats=by_luck))

    def on_try_from_here(self, action: Action) -> None:
        shown, reviewed = self.scene().match, self.sitting.key
        match = with_typed(Match(shown.game, shown.players, shown.steps), shown)
        seat_lineup(match, self.sitting.lineup.without_tally())
        self._start(match)
        back = link(address_of(reviewed, match), "Back to the last")
        self.studio.tell(f"This is a new match, from step {len(match.moves)} of the last.", back)

    def on_two_people(self, action: Action) -> None:
        self._reseat(as_people(self.sitting.lineup))

    def on_rules(self, action: Action) -> None:
        from thunderpig.ui.views.rules import rules_dialog

        self.studio.dialog = lambda: rules_dialog(self.tabletop, self.sitting.match.game)

    def on_share(self, action: Action) -> None:
        from thunderpig.ui.sharing import match_package

        self.offer(match_package(self.sitting.match, with_names=bool(action.value)))

    on_share_names = on_share

    def on_history(self, action: Action) -> None:
        from thunderpig.ui.views.history import history_dialog

        match = self.sitting.match
        self.studio.dialog = lambda: history_dialog(match, self.tabletop.history(match))

    def on_setup(self, action: Action) -> None:
        from thunderpig.ui.views.setup import setup_dialog

        match = self.sitting.match
        draft = self._draft = Draft(match.game, self.sitting.lineup)
        is_under_way = bool(match.moves or self.sitting.lineup.matches_played) and not self.is_over
        self.studio.dialog = lambda: setup_dialog(
            draft,
            offers_roll_off=self.tabletop.luck_orders_seats,
            can_go_on=is_under_way and draft.fits(match.game),
        )

    def on_draft(self, action: Action) -> None:
        self._draft.read(action.fields)

    def on_add_player(self, action: Action) -> None:
        self._draft.add_player()
        self.studio.focus(f"#name-{len(self._draft.players) - 1}")

    def on_remove_player(self, action: Action) -> None:
        self._draft.remove_player(int(action.value))
        self.studio.focus("#add-player")

    def on_accept_setup(self, action: Action) -> None:
        draft = self._draft
        draft.read(action.fields)
        try:
            game = started(draft.game())
        except ThunderpigError as error:
            draft.error = str(error)
            return
        self.studio.dialog = None
        if action.value == "go-on":
            self._reseat(draft.lineup()._replace(draws=self.sitting.lineup.draws))
            return
        lineup = draft.lineup().without_tally()
        if draft.first == "1":
            lineup = lineup.in_order((1, 0))
        roll_off = self.tabletop.luck_orders_seats and draft.first == BY_LUCK
        self._start(new_match(game, lineup, roll_off=roll_off))

    def _reseat(self, lineup: Lineup) -> None:
        self.keep_up()
        self.sitting.reseat(lineup)
        self.begin(self.sitting)

    def _start(self, match: AnyMatch) -> None:
        """The match that was here stays saved, unless nothing had happened in it."""
        self.keep_up()
        last, studio = self.sitting, self.studio
        studio.notice = None
        if last.match.moves and not self.is_over:
            back = link(address_of(last.key, last.match), "Go back to it")
            studio.tell("This is a new match. The last one is kept.", back)
        is_kept = last.match.moves or last.is_cut_short
        sitting = Sitting(studio.store, match, None if is_kept else last.key)
        sitting.save()
        self.begin(sitting)


def saved_sitting(studio: Studio, game: str, match_id: str | None) -> Sitting | None:
    """The match that the address names, or else the game's match in progress."""
    key = key_of(match_id) if match_id else studio.shelf.current(game)
    record = studio.store.read(key) if key else None
    if key is None or record is None:
        if match_id:
            studio.warn("That match is not saved on this device, so here is a new one.")
        return None
    try:
        reopened = reopen(record)
    except ThunderpigError as error:
        studio.warn(
            f"Your saved match could not be opened. {error} "
            "It has been left as it was, and this is a new one.",
            link("saves", "Saved matches"),
        )
        return None
    if (match := reopened.match) is None:
        return reopened.sitting(studio, key)
    is_over = isinstance(match.prompt, Over)
    if game not in (room_of(match), match.game.name):
        return None
    if is_over and not (match_id or reopened.problem):
        back = link(address_of(key, match), "Go back to it")
        studio.tell(f"This is a new match. The last one, {title_of(match)}, is kept.", back)
        return None
    if not is_over:
        studio.shelf.make_current(game, key)
    return reopened.sitting(studio, key)
