"""Editing a game's text. Every keystroke is saved, and a text with no mistake goes on the table."""

from collections.abc import Mapping, Sequence

from thunderpig.bots.roster import bots_for, find_bot
from thunderpig.catalog import DESIGNED, compile_rules
from thunderpig.core.errors import BadRecord
from thunderpig.core.game import AnyGame
from thunderpig.examples import example
from thunderpig.lang.designed import Designed
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.ui.play.lineup import Lineup, you_against_bots
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.reopening import match_in_progress, started
from thunderpig.ui.play.room import Table
from thunderpig.ui.play.series import new_match
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import Designs, OwnGame
from thunderpig.ui.workshop.phrases import BLANK, TWISTS, with_phrase, with_setting

_LINES_IN_A_SWEEP = 3


class Drafting(Table):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        self.designs = Designs(shell.store)
        self.own = OwnGame(starter := Classes(shell.store).starter(), starter)
        if self.own.room != "workshop":
            self.own = OwnGame(example("dice-war"), example("dice-war"))
        if key := self.designs.current():
            try:
                self.own = self.designs.open(key)
            except BadRecord as error:
                shell.warn(
                    f"Your last game could not be opened. {error} It has been left as it was."
                )
        self.mistakes: Sequence[Mistake] = ()
        self._is_warning_of_a_mistake = False
        self.cursor: int | None = None
        self._seen = shell.store.read(self.own.key)
        super().__init__(shell, path)

    def _first_sitting(self, shell: Shell, path: Sequence[str]) -> LiveMatch:
        game = self._game_to_play(None)
        for text in dict.fromkeys((self.own.text, self.own.playable)):
            if found := match_in_progress(shell, DESIGNED, text):
                key, reopened = found
                self._is_warning_of_a_mistake = bool(reopened.problem)
                if sitting := reopened.sitting(shell, key):
                    return sitting
        return LiveMatch(shell.store, new_match(game, you_against_bots(game)))

    @property
    def game(self) -> Designed:
        game = self.sitting.match.game
        assert isinstance(game, Designed)
        return game

    def _game_to_play(self, players: int | None) -> AnyGame:
        """The text's game, or else the last good one. It also notes the text's mistakes."""
        self.mistakes = ()
        for text in dict.fromkeys((self.own.text, self.own.playable, BLANK)):
            try:
                rules = compile_rules(text)
                game = started(rules(players if players in rules.player_counts else None))
            except (BadRules, Mistake) as bad:
                self.mistakes = self.mistakes or (
                    bad.mistakes if isinstance(bad, BadRules) else [bad]
                )
            else:
                if text not in (self.own.text, self.own.playable):
                    self.own.keep(self.own.playable)  # it ran once, so it is somebody's work
                self.own.playable = text
                break
        return game

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        self._follow_other_tabs()
        if keep_the_old or self.sitting.match.moves:
            self.own.keep(self.own.text if keep_the_old else self.own.playable)
        self.own.text = text
        self.save()  # before compiling, so that nothing can lose it
        self._put_on_the_table()
        self.save()

    def open_game(self, own: OwnGame) -> None:
        if own.room != "workshop":
            self.designs.save(own)
            self.designs.make_current(own)
            self.shell.go(own.room)
            return
        self.own, self.cursor, self.shell.dialog = own, None, None
        self._put_on_the_table()
        self.save()

    def save(self) -> None:
        self.designs.save(self.own)
        self.designs.make_current(self.own)
        self._seen = self.shell.store.read(self.own.key)

    def _put_on_the_table(self) -> None:
        was = self.sitting
        if self._is_warning_of_a_mistake:
            self.shell.notice, self._is_warning_of_a_mistake = None, False
        game = self._game_to_play(was.match.game.players)
        if game.definition != was.match.game.definition:
            is_same_group = game.players == len(was.lineup.players)
            lineup = _kept_for(game, was.lineup) if is_same_group else you_against_bots(game)
            self._take(LiveMatch(self.shell.store, new_match(game, lineup)))

    def _follow_other_tabs(self) -> bool:
        """Takes up what another tab has written. If that cannot be read, ours gets a new key."""
        stored = self.shell.store.read(self.own.key)
        if stored in (None, self._seen):
            return False
        try:
            self.own = self.designs.open(self.own.key)
        except BadRecord:
            self.own = OwnGame(self.own.text, self.own.playable, versions=self.own.versions)
        self._seen = self.shell.store.read(self.own.key)
        return True

    def storage_changed(self) -> None:
        super().storage_changed()
        if self._follow_other_tabs():
            self._put_on_the_table()

    def failed(self, error: Exception) -> None:
        if isinstance(error, Mistake) and self.own.text == self.own.playable:
            self.mistakes, self._is_warning_of_a_mistake = [error], True

    def on_edit(self, action: Action) -> None:
        # What another tab wrote a moment ago, or what one stroke is about to wipe out, is kept.
        is_crossed, old = self._follow_other_tabs(), set(self.own.text.split("\n"))
        is_sweeping = len(old - set(action.value.split("\n"))) > _LINES_IN_A_SWEEP
        self.rewrite(action.value, keep_the_old=is_crossed or is_sweeping)

    def on_cursor(self, action: Action) -> bool:
        self.cursor = int(action.value)
        return False

    def on_phrase(self, action: Action) -> None:
        self.shell.dialog = None
        self.rewrite(with_phrase(self.own.text, action.value, self.cursor))

    def on_twist(self, action: Action) -> None:
        twist = TWISTS[int(action.value)]
        self.rewrite(self.own.text.replace(twist.find, twist.put, 1), keep_the_old=True)
        self.shell.page.announce(f"{twist.label}: the rules have changed. Try it!")

    def on_slide(self, action: Action) -> None:
        self._write_settings({name: int(value) for name, value in action.fields.items()})

    def on_accept_setup(self, action: Action) -> None:
        super().on_accept_setup(action)
        self._write_settings(self.game.options)

    def _write_settings(self, values: Mapping[str, int]) -> None:
        """The text is the game, so that is where a setting changes."""
        lines, text = self.game.design.setting_lines, self.own.text
        defaults = {each.name: each.default for each in self.game.settings}
        for name, value in values.items() if text == self.own.playable else ():
            if value != defaults[name]:
                text = with_setting(text, lines[name], value)
        if text != self.own.text:
            self.rewrite(text)


def _kept_for(game: AnyGame, lineup: Lineup) -> Lineup:
    """The same people. A bot whose strategy has gone is replaced by the usual one."""
    usual = bots_for(game)[0]
    players = (
        each._replace(bot=find_bot(game, each.bot.name) or usual) if each.bot else each
        for each in lineup.players
    )
    return Lineup(tuple(players)).without_tally()
