"""Making a backup, and reminding a teacher who has a class's work and no recent one."""

import json
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.formats.backup import Backup
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.everything import Usage, everything, usage
from thunderpig.ui.widgets.buttons import button

_KEY = "backed-up"
_QUIET_SECONDS = 7 * 24 * 60 * 60
_PUPILS_WORK = ("game", "given", "critique")
_LEAST_WORK = 3  # things. Fewer is a teacher trying the app out


class Note(NamedTuple):
    """Times are in seconds, by the clock."""

    when: int = 0  # of the last backup
    size: int = 0  # of the pupils' work then. While that is the same, there is nothing new
    put_off: int = 0  # when the reminder was last dismissed


class BackingUp(Part):
    _is_due: bool | None = None  # it is worked out once, since the lesson is redrawn every second

    @property
    def _note(self) -> Note:
        with suppress(ValueError, TypeError, RecursionError):
            note = Note(**json.loads(self.shell.store.read(_KEY) or "{}"))
            if all(type(each) is int and 0 <= each < 10**10 for each in note):
                return note
        return Note()

    def _write(self, note: Note) -> None:
        self.shell.store.mark(_KEY, json.dumps(note._asdict()))
        self._is_due = False

    def _has_new_work(self, held: Usage | None) -> bool:
        note = self._note
        if 0 <= self.shell.page.now() - max(note.when, note.put_off) < _QUIET_SECONDS:
            return False
        held = held or usage(self.shell.store)
        has_work = sum(held.counts[kind] for kind in _PUPILS_WORK) >= _LEAST_WORK
        return bool(held.counts["class"]) and has_work and _size_of_work(held) != note.size

    def storage_changed(self) -> None:
        self._is_due = None

    @property
    def last_backup(self) -> str:
        if not (when := self._note.when):
            return "No backup has been made here."
        day = datetime.fromtimestamp(when)
        return f"The last backup was on {day.day} {day:%B %Y}."

    def reminder(self, held: Usage | None = None) -> Node:
        if self._is_due is None:
            self._is_due = self._has_new_work(held)
        if self.shell.swap or not self._is_due:
            return None
        return h.section("#back-up-soon.notice", aria_label="Backing up")[
            h.p[h.strong["Your class has work that is only in this browser. "], self.last_backup],
            button("Back up now", BackingUp.back_up(), symbol="export"),
            button("Not this week", BackingUp.put_off_backup(), look="quiet"),
        ]

    @action
    def back_up(self) -> None:
        shell = self.shell
        name = f"thunderpig-backup-{datetime.now():%Y-%m-%d}.json"
        shell.page.download(name, Backup(everything(shell.store)).as_json())
        self._write(Note(int(shell.page.now()), _size_of_work(usage(shell.store))))
        shell.focus("main", within="#back-up-soon")

    @action
    def put_off_backup(self) -> None:
        self._write(self._note._replace(put_off=int(self.shell.page.now())))
        self.shell.focus("main")


def _size_of_work(held: Usage) -> int:
    return sum(held.sizes[kind] for kind in _PUPILS_WORK)
