"""People who join a whole-class match, or leave it. The class's register follows, and is followed."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core import limits
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import counted, is_same_name, listed, tidy_name
from thunderpig.formats.class_list import LONGEST_NAME, MOST_NAMES
from thunderpig.formats.classes import Class
from thunderpig.formats.extras import Extras
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.whole_class.replaying import with_players
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import options, text_field

_MOST_NAMED = 3


def _class_of(shell: Shell, match: AnyMatch) -> Class | None:
    key = Extras(match).of_class
    return Classes(shell.store).get(key) if key else None


def who_is_here(shell: Shell, match: AnyMatch) -> list[str]:
    """By the register that gave this match its players. Empty if none did."""
    the_class = _class_of(shell, match)
    return the_class.who_is_here(shell.page.now())[: limits.PLAYERS] if the_class else []


class Latecomers(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table, self._classes, self._error = table, Classes(table.shell.store), ""
        self._leaver = ""  # as picked in the dialog
        self._before: tuple[AnyMatch, str] | None = None  # with the one who has just been taken out
        table.when_changed.append(self._forget)
        self._pointed_out: list[str] = []
        self.storage_changed()

    def _forget(self) -> None:
        if self._before:
            self._before = self.shell.notice = None

    @property
    def _class(self) -> Class | None:
        return _class_of(self.shell, self._table.match)

    def _missing(self) -> list[str]:
        match = self._table.match
        return [name for name in who_is_here(self.shell, match) if name not in match.players]

    def storage_changed(self) -> None:
        """Until the first throw, the players are simply whoever is here."""
        match = self._table.match
        if (
            not match.moves
            and (here := who_is_here(self.shell, match))
            and {*here} != {*match.players}
        ):
            self._table.amend(with_players(match, [], here))
        self._point_out_the_missing()

    def _point_out_the_missing(self) -> None:
        was, self._pointed_out = self._pointed_out, (missing := self._missing())
        if missing and missing != was and not self._table.is_over:
            who = counted(len(missing), "pupil") if missing[_MOST_NAMED:] else listed(missing)
            offer = button("Let them join", Latecomers.let_all_join())
            self.shell.tell(f"Here today, but not in this match: {who}.", offer)

    @action
    def latecomer(self) -> None:
        self._error = self._leaver = ""
        pupils = (self._class or self._classes.open_class()[1]).names
        self.shell.dialog = lambda: _dialog(
            self._table.match.players, pupils, self._leaver, self._error
        )

    @action
    def let_all_join(self) -> None:
        self._table.keep_up()
        if missing := self._missing():
            self._join(missing)

    @action
    def let_join(self, typed: str) -> None:
        self._table.keep_up()
        the_class, name = self._class, tidy_name(typed[:LONGEST_NAME])
        if not name:
            self._refuse("Type a name first.")
        elif any(is_same_name(name, each) for each in self._table.match.players):
            self._refuse(f"{name} is playing already. For someone else, add an initial.")
        else:
            self._join([(the_class and the_class.pupil_called(name)) or name])

    @action
    def let_newcomer_join(self, form: Form) -> None:
        self.let_join(form["latecomer"])

    def _join(self, names: Sequence[str]) -> None:
        seats = range(self._table.match.game.players)
        if self._table.is_over:
            self._refuse("The match is over.")
        elif len(seats) + len(names) > limits.PLAYERS:
            self._refuse(f"A match can have {limits.PLAYERS} players, which is the limit.")
        elif self._seat(seats, names):
            self._note(names, is_here=True)
            self.shell.notice = None
            self.shell.page.announce(f"{listed(names)} joined.")

    @action
    def pick_leaver(self, name: str) -> None:
        self._leaver = name

    @action
    def take_out(self, form: Form) -> None:
        self._table.keep_up()
        match, name = self._table.match, form["leaver"]
        if name not in match.players:
            self._refuse("Pick who to take out first.")
        elif len(match.players) == 1:
            self._refuse("A match needs at least one player.")
        elif self._seat([n for n in range(len(match.players)) if n != match.players.index(name)]):
            self._note([name], is_here=False)
            self._before = match, name
            undo = button("Put them back", Latecomers.put_back(), symbol="undo")
            self.shell.tell(f"{name} is out of this match.", undo)

    @action
    def put_back(self) -> None:
        if not self._table.keep_up() and self._before:
            match, name = self._before
            Extras(match).corrections = Extras(self._table.match).corrections + 1
            self._table.amend(match)
            self._note([name], is_here=True)

    def _seat(self, seats: Sequence[int], newcomers: Sequence[str] = ()) -> bool:
        try:
            self._table.amend(with_players(self._table.match, seats, newcomers))
        except ThunderpigError as error:
            self._refuse(str(error))
            return False
        self.shell.dialog = None
        return True

    def _refuse(self, reason: str) -> None:
        self._error = reason
        if not self.shell.dialog:
            self.shell.warn(reason)

    def _note(self, names: Sequence[str], *, is_here: bool) -> None:
        if not self._class:
            return
        key, now = Extras(self._table.match).of_class, self.shell.page.now()
        with OpenClass(self.shell, key.removeprefix(self._classes.prefix)).changing() as the_class:
            for name in names:
                if is_here and name not in the_class.names and len(the_class.names) < MOST_NAMES:
                    the_class.add(name, now)
                the_class.mark(name, now, is_here=is_here)


def _dialog(players: Sequence[str], pupils: Sequence[str], leaver: str, error: str) -> Node:
    known = [
        button(h.bdi[name], Latecomers.let_join(name), symbol="plus")
        for name in pupils
        if name not in players
    ]
    leavers = h.select(Latecomers.pick_leaver.on_change, name="leaver")[
        h.option(value="")["Pick a name"], options({name: name for name in players}, leaver)
    ]
    body = [
        h.p["A latecomer stands up now, with no points. Everyone else keeps theirs."],
        h.div(".actions", role="group", aria_label="On the class list")[known] if known else None,
        h.form(".latecomer", Latecomers.let_newcomer_join.on_submit)[
            text_field("latecomer", "Someone new", "", LONGEST_NAME),
            h.button(".button.primary")["Join"],
        ],
        h.form(".latecomer", Latecomers.take_out.on_submit)[
            h.label[h.span["Someone who is absent, or has left"], leavers],
            h.button(".button")["Take out"],
        ],
        h.p(".error", role="alert")[error],
    ]
    return dialog("Who has come, or gone?", body)
