"""The teacher's guide, and the tools for what this device holds."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.backup import Backup
from thunderpig.formats.incoming import things_in
from thunderpig.ui.guide.view import guide
from thunderpig.ui.sharing.backup import restore_backup
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog, headed_page
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.storage.everything import QUOTA, contents, erase, everything, size_of
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.widgets.fields import file_button


class Guide(Room):
    title = "Teacher's guide"

    def view(self) -> Node:
        items = everything(self.shell.store)
        return _teachers_guide(contents(items), size_of(items))

    @action
    def back_up(self) -> None:
        name = f"thunderpig-backup-{datetime.now():%Y-%m-%d}.json"
        self.shell.page.download(name, Backup(everything(self.shell.store)).as_json())

    def receive(self, uploads: Sequence[Upload]) -> None:
        remarks, has_failed = [], False
        for name, data in uploads:
            [thing, *_] = things_in(data or b"")
            has_failed |= not isinstance(thing, Backup)
            if isinstance(thing, Backup):
                remarks.append(f"Added {restore_backup(self.shell, thing)}.")
            elif isinstance(thing, ThunderpigError):
                remarks.append(f"{name} was not restored. {thing}")
            else:
                remarks.append(f"{name} is not a backup. Open it under Open a link.")
        (self.shell.warn if has_failed else self.shell.tell)(" ".join(remarks))

    @action
    def erase(self) -> None:
        held = contents(everything(self.shell.store))
        self.shell.dialog = lambda: _erase_dialog(held)

    @action
    def really_erase(self) -> None:
        erase(self.shell.store)
        self.shell.preferences.reload()
        self.shell.dialog = self.shell.lesson = None
        self.shell.tell("Everything that Thunderpig had saved on this device is erased.")


def _teachers_guide(held: str, size: int) -> Node:
    work = held.capitalize() or "No saved work"
    used = f"{work}: {ceil(size / 1024):,} KB of about {QUOTA // 2**20} MB."
    links = [link("lesson", "The lesson"), link("paper", "Paper")]
    tools = h.div(".actions")[links, button("Print", Frame.print(), symbol="print")]
    device = h.section("#device.paper.padded")[
        h.h2["On this device"],
        h.label[used, h.meter(value=size, max=QUOTA)],
        h.div(".actions")[
            button("Back up everything", Guide.back_up(), symbol="export", look="primary"),
            file_button("Restore a backup"),
            button("Erase everything", Guide.erase(), symbol="trash", look="quiet"),
        ],
    ]
    return headed_page([h.h1["For teachers"], tools], device, guide("teachers"))


def _erase_dialog(held: str) -> Node:
    warning = f"This removes {held or 'the settings'} from this browser. It cannot be undone."
    choices = h.footer[
        button("Keep it all", Frame.close(), look="primary"),
        button("Back up first", Guide.back_up(), symbol="export"),
        button("Erase it all", Guide.really_erase(), symbol="trash"),
    ]
    return dialog("Erase everything?", [h.p[warning], choices])
