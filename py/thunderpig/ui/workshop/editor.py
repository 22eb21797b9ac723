"""Editing a game's rules. Every keystroke is saved, and a text with no mistake goes on the table."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from thunderpig.catalog import compile_rules
from thunderpig.core.game import AnyGame
from thunderpig.formats.games import SavedGame
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.lang.remarks import Remark
from thunderpig.lang.text import keywords, picture_lines
from thunderpig.ui.play.games import seats_for
from thunderpig.ui.play.reopening import started
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.page import Editor
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OwnGames, address_of_game
from thunderpig.ui.workshop import phrases
from thunderpig.ui.workshop.inserting import with_phrase, with_setting
from thunderpig.ui.workshop.open_game import OpenGame
from thunderpig.ui.workshop.table import WorkshopTable

_LINES_IN_A_SWEEP, _CHANGES_KEPT = 3, 20
Fault: TypeAlias = BadRules | Mistake | None  # found by reading a text, or met in play


class Change(NamedTuple):
    """What one press of a button did to the text."""

    label: str
    before: str
    after: str


def compile_game(own: SavedGame) -> tuple[AnyGame, Fault]:
    """The text's game, or else the last good one and the text's fault. Sets `own.playable`.

    If it has never had a good text, the game is only a stand-in, which nobody is shown.
    """
    fault: Fault = None
    for text in dict.fromkeys((own.text, own.playable or own.text)):
        try:
            rules, seats = compile_rules(text), len(own.seats)
            game = started(rules(seats_for(rules, seats)))
        except (BadRules, Mistake) as bad:
            fault = fault or bad
        else:
            own.playable = text
            return game, fault
    own.keep(own.playable)  # it ran once, so it is somebody's work
    own.playable = ""
    return started(compile_rules(phrases.BLANK)()), fault


class RulesEditor(Part):
    def __init__(self, opened: OpenGame, table: WorkshopTable, fault: Fault) -> None:
        super().__init__(table.shell)
        self.opened, self._table, self.fault = opened, table, fault
        self._compiled = opened.own.text  # any other text that is stored is another tab's
        self.cursor_line: int | None = None
        self._changes: deque[Change] = deque(maxlen=_CHANGES_KEPT)
        self._takes_the_keys = False
        self.when_rewritten: list[Callable[[], object]] = []
        self.when_cursor_moves: list[Callable[[], object]] = []
        table.play.set_up.when_accepted.append(lambda: self._write_settings(table.game.options))

    @property
    def own(self) -> SavedGame:
        return self.opened.own

    @property
    def mistakes(self) -> Sequence[Mistake]:
        if isinstance(self.fault, BadRules):
            return self.fault.mistakes
        return [self.fault] if self.fault else []

    @property
    def last_change(self) -> Change | None:
        """It can be taken back for as long as the text is as it left it."""
        return next((each for each in reversed(self._changes) if each.after == self.own.text), None)

    def shown(
        self, *, warnings: Sequence[Remark], lit: int, causes: Sequence[int], go_to: int | None
    ) -> Editor:
        takes_the_keys, self._takes_the_keys = self._takes_the_keys, False
        return Editor(
            game=self.own.key,
            text=self.own.text,
            mistakes=[_marked(each) for each in self.mistakes],
            warnings=[_marked(each) for each in warnings],
            lit=lit,
            causes=causes,
            drawn=picture_lines(self.own.text),
            names=self._table.game.design.names,
            keywords=keywords(),
            phrases=phrases.LINE_STARTS,
            fragments=phrases.FRAGMENTS,
            go_to=go_to,
            takes_the_keys=takes_the_keys,
        )

    def open(self, own: SavedGame) -> None:
        """`own` is new, or was read a moment ago. A rule sheet opens in its own room."""
        if own.room != "workshop":
            OwnGames(self.shell.store).keep(own)
            self.shell.go(address_of_game(own))
            return
        for listener in self.when_rewritten:
            listener()
        self.opened.hold(own)
        self.cursor_line, self.shell.dialog = None, None
        self._changes.clear()
        self.opened.save()  # before compiling, so that nothing can lose it
        self._compile()
        self.opened.save()

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        for listener in self.when_rewritten:
            listener()
        self.opened.catch_up()
        own, live = self.own, self._table.play.table.live
        if live.has_been_played and all(each.text != own.playable for each in own.versions):
            own.keep(own.playable)
        if keep_the_old or own.text != self._compiled:  # or what another tab has just written
            own.keep(own.text)
        self.opened.write(text)
        self._compile()
        self.opened.save()

    def change(self, text: str, label: str, *, keep_the_old: bool = False) -> None:
        """Rewrites the text for a button, so that one Undo takes it back."""
        self.shell.dialog, self._takes_the_keys = None, True
        self._changes.append(Change(label, self.own.text, text))
        self._write(text, keep_the_old=keep_the_old)
        self.shell.page.announce(label.replace("`", ""))

    def _compile(self) -> None:
        game, self.fault = compile_game(self.own)
        self._compiled = self.own.text
        self._table.follow(game)

    def storage_changed(self) -> None:
        self.opened.catch_up()
        if not self.opened.is_gone and (self.own.text != self._compiled or self._table.is_behind):
            self._compile()

    def settle(self) -> None:
        self.storage_changed()  # the table may have noted its seats, or a version

    def failed(self, error: Exception) -> None:
        if isinstance(error, Mistake) and self.own.text == self.own.playable:
            self.fault, self._table.has_warned = error, True

    def _write(self, text: str, *, keep_the_old: bool = False) -> None:
        # What one stroke is about to wipe out is kept.
        gone = set(self.own.text.split("\n")) - set(text.split("\n"))
        self.rewrite(text, keep_the_old=keep_the_old or len(gone) > _LINES_IN_A_SWEEP)

    @action
    def edit(self, text: str) -> None:
        self._write(text)

    @action
    def cursor(self, line: int) -> bool:
        if line != self.cursor_line:
            self.cursor_line = line
            for listener in self.when_cursor_moves:
                listener()
        return False

    @action
    def undo_change(self) -> None:
        if change := self.last_change:
            self._changes.remove(change)
            self._takes_the_keys = True
            self._write(change.before)
            self.shell.page.announce("The rules are as they were.")

    @action
    def phrase(self, phrase: str) -> None:
        text, set_aside = with_phrase(self.own.text, phrase, self.cursor_line)
        added = phrase.partition("\n")[0]
        if text == self.own.text:
            self.shell.dialog = None
            self.shell.tell(f"The rules already say “{added}”.")
        elif set_aside:
            self.change(
                text, f"Added `{added}`. There can be only one, so `{set_aside}` is a note."
            )
        else:
            self.change(text, f"Added `{added}`.")

    @action
    def twist(self, place: int) -> None:
        twist = phrases.TWISTS[place]
        text = twist.made_in(self.own.text)
        self.change(text, f"{twist.label}: the rules have changed. Try it!", keep_the_old=True)

    @action
    def slide(self, form: Form) -> None:
        self._write_settings({name: int(value) for name, value in form.items()})

    def _write_settings(self, values: Mapping[str, int]) -> None:
        """The text is the game, so that is where a setting changes."""
        game, text = self._table.game, self.own.text
        if text != self.own.playable:
            return
        for setting in game.settings:
            if (value := values.get(setting.name, setting.default)) != setting.default:
                text = with_setting(text, game.design.setting_lines[setting.name], value)
        if text != self.own.text:
            self.rewrite(text)


def _marked(remark: Mistake | Remark) -> tuple[int, int, str]:
    return remark.line, remark.column, remark.message.replace("`", "")
