"""Writing a game in ordinary prose. Every keystroke is saved."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.limits import TEXT_BYTES
from thunderpig.core.text import utf8
from thunderpig.formats.games import SavedGame
from thunderpig.formats.writing import RuleSheet
from thunderpig.games.sheet import PARTS
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import Frame, top_bar
from thunderpig.ui.shell.parts import Part, Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.games import OWN, OwnGames, address_of_game, name_of
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import options
from thunderpig.ui.workshop.handing_over import HandingOver
from thunderpig.ui.workshop.open_game import OpenGame, game_at, group_field
from thunderpig.ui.workshop.sheet_view import sheet_fields
from thunderpig.ui.workshop.tidying import Tidying

_WORDS_IN_A_SWEEP, _MOST_LISTED = 3, 12
_IS_A_SHEET = r'"playable": ?"(?:\s|\\[nrt])*(Name):'
_BLANK = RuleSheet.of({"Players": "2", "Bits": "2 dice"}).text
_TOO_LONG = "This rule sheet is longer than 64 KB, the limit. Make it shorter to play it."


class SheetEditor(Part):
    def __init__(self, shell: Shell, own: SavedGame | None) -> None:
        super().__init__(shell)
        self._games = OwnGames(shell.store)
        self.opened = OpenGame(shell, "sheet", own or self._games.new(_BLANK))
        self.parts, self._changes_elsewhere = (self.opened,), 0

    @property
    def own(self) -> SavedGame:
        return self.opened.own

    def view(self) -> Node:
        # A new id replaces the form, since a field that has the focus would keep its old words.
        name = f"sheet-{self.own.key[-6:]}-{self._changes_elsewhere}"
        actions = SheetEditor.write.on_change | Frame.close.on_submit
        return h.form(".prose.paper.padded", actions, id=name)[sheet_fields(self.own.text)]

    def titles(self) -> dict[str, str]:
        """Of the latest sheets. My games, in the Workshop, has them all."""
        keys = sorted(self.shell.store.search(OWN, _IS_A_SHEET), reverse=True)[:_MOST_LISTED]
        sheets = [each for each in map(self._games.get, keys) if each and each.room == "sheet"]
        return {each.key: name_of(each) for each in (*sheets, self.own)}

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        self.storage_changed()
        if keep_the_old:
            self.own.keep(self.own.text)
        if len(utf8(text)) > TEXT_BYTES:
            self.shell.warn(_TOO_LONG)
        else:
            self.own.playable = text
        self.opened.write(text)

    def storage_changed(self) -> None:
        was = self.own.text
        self.opened.catch_up()
        self._changes_elsewhere += was != self.own.text

    @action
    def write(self, form: Form) -> None:
        """Only what was typed here is written, so what another tab has just typed stays."""
        shown = RuleSheet(self.own.text).parts
        typed = {name: form[name].replace("\r\n", "\n") for name in PARTS if name in form}
        typed = {name: words for name, words in typed.items() if words != shown[name]}
        self.storage_changed()
        stored = RuleSheet(self.own.text).parts
        text = RuleSheet.of(stored | typed).text
        gone = set(self.own.text.split()) - set(text.split())
        is_crossed = any(stored[name] != shown[name] for name in typed)
        self.rewrite(text, keep_the_old=is_crossed or len(gone) > _WORDS_IN_A_SWEEP)

    @action
    def open_sheet(self, key: str) -> None:
        if sheet := self._games.get(key):
            self.opened.hold(sheet)
            self._games.make_current("sheet", key)

    @action
    def new_sheet(self) -> None:
        self.opened.hold(self._games.new(_BLANK))
        self.shell.focus("[name=Name]")

    @action
    def go_to(self, line: int) -> None:
        starts = (each.partition(":")[0] for each in reversed(self.own.text.split("\n")[:line]))
        name = next((each for each in starts if each in PARTS), "Name")
        self.shell.focus(f'[name="{name}"]')


class SheetRoom(Room):
    title = "Rule sheet"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._editor = SheetEditor(shell, None if path[1:] == ["new"] else game_at(shell, path))
        self._handing_over = HandingOver(self._editor)
        tidying = Tidying(shell, lambda: self._editor.own.text, self._make_a_game, is_a_copy=True)
        self.parts = (self._editor, self._handing_over, tidying)
        if path[-1] == "share":
            self._handing_over.share()

    def view(self) -> Node:
        editor, critiques = self._editor, self._handing_over.critiques(SheetEditor.go_to)
        whose = group_field(editor.own.id, editor.own.group)
        side = h.div(".stacked")[whose, _tools(editor.titles(), editor.own.key), critiques]
        share = button("Share", HandingOver.share(), symbol="share", look="quiet tool")
        main = h.main(".sheet.classroom.broad", tabindex=-1)
        return [top_bar(self.title, share), main[h.div(".halves.uneven")[editor.view(), side]]]

    def _make_a_game(self, text: str) -> None:
        self._editor.storage_changed()
        self._editor.opened.save()
        games = OwnGames(self.shell.store)
        games.keep(game := games.new(text, group=self._editor.own.group))
        self.shell.go(address_of_game(game))
        self.shell.tell("This is a new game, made from your rule sheet. The sheet is as it was.")


def _tools(titles: Mapping[str, str], chosen: str) -> Node:
    sheets = h.select(
        "#sheets",
        SheetEditor.open_sheet.on_change,
        aria_label="Rule sheets on this device",
        translate="no",
    )
    return [
        h.p["Write the rules in your own words, and try them at a table that checks nothing."],
        h.div(".actions")[
            button("Play", HandingOver.play(), look="primary big"),
            button("Swap seats", HandingOver.swap_seats(), symbol="people"),
            button("Print", HandingOver.print_rules(), symbol="print"),
        ],
        h.p["Or turn them into a game that the app can referee, and that bots can play."],
        h.div(".actions")[button("Tidy my rules", Tidying.tidy())],
        h.div(".actions")[
            sheets[options(titles, chosen)],
            button("New sheet", SheetEditor.new_sheet(), symbol="plus", look="quiet"),
        ],
    ]
