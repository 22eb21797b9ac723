"""Writing a game in ordinary prose. Every keystroke is saved."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.core.limits import TEXT_BYTES
from thunderpig.core.text import utf8
from thunderpig.games.sheet import PARTS, sheet_parts, sheet_text
from thunderpig.ui.play.opening import play_text
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.games import Designs, OwnGame
from thunderpig.ui.workshop.handing_over import Authoring
from thunderpig.ui.workshop.sheet_view import sheet_room

_WORDS_IN_A_SWEEP = 3
_BLANK = sheet_text({"Players": "2", "Bits": "2 dice"})


class Sheet(Authoring):
    title = "Rule sheet · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._designs, self.own = Designs(shell.store), OwnGame(_BLANK, _BLANK)
        self._redrawn = 0
        if path[1:] != ["new"]:
            self._take_up(self._designs.current("sheet"))
        if path[1:] == ["share"]:
            self.on_share(Action("share"))
        shell.page.replace_address("sheet")

    def _take_up(self, key: str | None) -> None:
        with suppress(BadRecord):  # it is left as it was, and My games says what is wrong
            self.own = self._designs.open(key or "")

    def view(self) -> Node:
        sheets = {each.key: each.title for each in self._designs.all() if each.room == "sheet"}
        return sheet_room(
            self.own, sheets | {self.own.key: self.own.title}, self.critiques(), self._redrawn
        )

    def save(self) -> None:
        self._designs.save(self.own)
        self._designs.make_current(self.own)

    def storage_changed(self) -> None:
        was = self.own.text
        self._take_up(self.own.key)
        self._redrawn += was != self.own.text

    def on_write(self, action: Action) -> None:
        was = sheet_parts(self.own.text)
        text = sheet_text(
            {name: action.fields.get(name, was[name]).replace("\r\n", "\n") for name in PARTS}
        )
        gone = set(self.own.text.split()) - set(text.split())
        self.rewrite(text, keep_the_old=len(gone) > _WORDS_IN_A_SWEEP)

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None:
        if keep_the_old:
            self.own.keep(self.own.text)
        if len(utf8(text)) > TEXT_BYTES:
            self.shell.warn(
                "This rule sheet is longer than 64 KB, the limit. Make it shorter to play it."
            )
        else:
            self.own.playable = text
        self.own.text = text
        self.save()

    def on_open_sheet(self, action: Action) -> None:
        self._take_up(action.value)
        self._designs.make_current(self.own)

    def on_new_sheet(self, action: Action) -> None:
        self.own = OwnGame(_BLANK, _BLANK)
        self.shell.focus("[name=Name]")

    def on_play(self, action: Action) -> None:
        play_text(self.shell, self._text_to_hand_over())

    def on_go_to(self, action: Action) -> None:
        above = self.own.text.split("\n")[: int(action.value)]
        name = next(
            (each for line in reversed(above) if (each := line.partition(":")[0]) in PARTS), "Name"
        )
        self.shell.focus(f'[name="{name}"]')
