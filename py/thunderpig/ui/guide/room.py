"""The teacher's guide, and the tools for what this device holds."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.backup import Backup
from thunderpig.formats.incoming import things_in
from thunderpig.ui.guide.view import guide
from thunderpig.ui.sharing.backing_up import BackingUp
from thunderpig.ui.sharing.backup import Restoring
from thunderpig.ui.sharing.meter import meter
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog, headed_page
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.everything import Usage, erase, usage
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.widgets.fields import file_button


class Guide(Room):
    title = "Teacher's guide"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._backing_up, self._restoring = BackingUp(shell), Restoring(shell)
        self.parts = (self._backing_up, self._restoring)

    def view(self) -> Node:
        held = usage(self.shell.store)
        backups = self._backing_up.reminder(held) or h.p(".soft")[self._backing_up.last_backup]
        return _teachers_guide(held, backups)

    def receive(self, uploads: Sequence[Upload]) -> None:
        problems = []
        for name, data in uploads:
            [thing, *_] = things_in(data or b"")
            if isinstance(thing, Backup):
                self._restoring.offer(thing)
            elif isinstance(thing, ThunderpigError):
                why = "The browser could not read this file." if data is None else thing
                problems.append(f"{name} was not restored. {why}")
            else:
                problems.append(f"{name} is not a backup. Open it under Open a link.")
        self.shell.notice = None
        if problems:
            self.shell.warn(" ".join(problems))

    @action
    def erase(self) -> None:
        self.shell.dialog = lambda: _erase_dialog(usage(self.shell.store))

    @action
    def really_erase(self) -> None:
        erase(self.shell.store)
        self.shell.preferences.reload()
        self.shell.follow_lesson(None)
        self.shell.dialog, self.shell.has_changed_storage = None, True
        self.shell.tell("Everything that Thunderpig had saved on this device is erased.")


def _teachers_guide(held: Usage, backups: Node) -> Node:
    links = [link("lesson", "The lesson"), link("paper", "Paper")]
    tools = h.div(".actions")[links, button("Print", Frame.print(), symbol="print")]
    device = h.section("#device.paper.padded")[
        h.h2["On this device"],
        meter(held),
        backups,
        h.div(".actions")[
            button("Back up everything", BackingUp.back_up(), symbol="export", look="primary"),
            file_button("Restore a backup"),
            link("tidy", "Make room"),
            link("bin", "Bin"),
            button("Erase everything", Guide.erase(), symbol="trash", look="quiet"),
        ],
    ]
    return headed_page([h.h1["For teachers"], tools], device, guide("teachers"))


def _erase_dialog(held: Usage) -> Node:
    and_the_bin = ", and empties the bin" if held.counts["bin"] else ""
    warning = f"This removes {held.work or 'the settings'} from this browser{and_the_bin}."
    choices = h.footer[
        button("Keep it all", Frame.close(), look="primary"),
        button("Back up first", BackingUp.back_up(), symbol="export"),
        button("Erase it all", Guide.really_erase(), symbol="trash"),
    ]
    return dialog("Erase everything?", [h.p[warning, " It cannot be undone."], choices])
