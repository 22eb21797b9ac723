"""Writing a game in ordinary prose. Every keystroke is saved."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.limits import TEXT_BYTES
from thunderpig.core.text import utf8
from thunderpig.formats.writing import RuleSheet
from thunderpig.games.sheet import PARTS
from thunderpig.ui.play.opening import play_text
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import Frame, top_bar
from thunderpig.ui.shell.parts import Part, Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.games import OwnGames
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import options
from thunderpig.ui.workshop.handing_over import HandingOver
from thunderpig.ui.workshop.sheet_view import sheet_fields
from thunderpig.ui.workshop.tidying import Tidying

_WORDS_IN_A_SWEEP = 3
_BLANK = RuleSheet.of({"Players": "2", "Bits": "2 dice"}).text
_TOO_LONG = "This rule sheet is longer than 64 KB, the limit. Make it shorter to play it."


class SheetEditor(Part):
    def __init__(self, shell: Shell, *, is_new: bool) -> None:
        super().__init__(shell)
        self._games = games = OwnGames(shell.store)
        last = None if is_new else games.get(games.current("sheet"))
        self.own = last or games.new(_BLANK)
        self._changes_elsewhere = 0

    def view(self) -> Node:
        # A new id replaces the form, since a field that has the focus would keep its old words.
        name = f"sheet-{self.own.key[-6:]}-{self._changes_elsewhere}"
        actions = SheetEditor.write.on_change | Frame.close.on_submit
        return h.form(".prose.paper.padded", actions, id=name)[sheet_fields(self.own.text)]

    def titles(self) -> dict[str, str]:
        sheets = [each for each in self._games.newest_first() if each.room == "sheet"]
        return {each.key: each.title for each in (*sheets, self.own)}

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        if keep_the_old:
            self.own.keep(self.own.text)
        if len(utf8(text)) > TEXT_BYTES:
            self.shell.warn(_TOO_LONG)
        else:
            self.own.playable = text
        self.own.text = text
        self.save()

    def save(self) -> None:
        self._games.keep(self.own)

    def storage_changed(self) -> None:
        was, self.own = self.own, self._games.get(self.own.key) or self.own
        if was.text != self.own.text:
            self._changes_elsewhere += 1

    @action
    def write(self, form: Form) -> None:
        parts = RuleSheet(self.own.text).parts | form
        text = RuleSheet.of({name: parts[name].replace("\r\n", "\n") for name in PARTS}).text
        gone = set(self.own.text.split()) - set(text.split())
        self.rewrite(text, keep_the_old=len(gone) > _WORDS_IN_A_SWEEP)

    @action
    def open_sheet(self, key: str) -> None:
        self.own = self._games.get(key) or self.own
        self._games.make_current(self.own.room, self.own.key)

    @action
    def new_sheet(self) -> None:
        self.own = self._games.new(_BLANK)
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
        self._editor = SheetEditor(shell, is_new=path[1:] == ["new"])
        self._handing_over = HandingOver(shell, self._editor)
        tidying = Tidying(shell, lambda: self._editor.own.text, self._make_a_game, is_a_copy=True)
        self.parts = (self._editor, self._handing_over, tidying)
        if path[1:] == ["share"]:
            self._handing_over.share()
        shell.page.replace_address("sheet")

    def view(self) -> Node:
        editor, critiques = self._editor, self._handing_over.critiques(SheetEditor.go_to)
        side = h.div(".stacked")[_tools(editor.titles(), editor.own.key), critiques]
        share = button("Share", HandingOver.share(), symbol="share", look="quiet tool")
        main = h.main(".sheet.classroom.broad", tabindex=-1)
        return [top_bar(self.title, share), main[h.div(".halves.uneven")[editor.view(), side]]]

    def _make_a_game(self, text: str) -> None:
        self._editor.save()
        games = OwnGames(self.shell.store)
        games.keep(games.new(text))
        self.shell.go("workshop")
        self.shell.tell("This is a new game, made from your rule sheet. The sheet is as it was.")

    @action
    def play(self) -> None:
        play_text(self.shell, self._handing_over.hand_over())


def _tools(titles: Mapping[str, str], chosen: str) -> Node:
    sheets = h.select(
        "#sheets", SheetEditor.open_sheet.on_change, aria_label="Rule sheets on this device"
    )
    return [
        h.p["Write the rules in your own words, and try them at a table that checks nothing."],
        h.div(".actions")[
            button("Play", SheetRoom.play(), look="primary big"),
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
