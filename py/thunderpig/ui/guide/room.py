"""The teacher's guide, and the tools for what this device holds."""

from collections.abc import Sequence
from datetime import datetime

from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.backup import Backup
from thunderpig.formats.incoming import things_in
from thunderpig.ui.guide.view import erase_dialog, teachers_guide
from thunderpig.ui.shell.page import Action, Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.storage import everything as keeping


class Guide(Room):
    title = "Teacher's guide · Thunderpig"

    def view(self) -> Node:
        items = keeping.everything(self.shell.store)
        return teachers_guide(keeping.contents(items), keeping.size_of(items), keeping.QUOTA)

    def on_back_up(self, action: Action) -> None:
        backup = Backup(keeping.everything(self.shell.store))
        self.shell.page.download(
            f"thunderpig-backup-{datetime.now():%Y-%m-%d}.json", backup.as_json()
        )

    def receive(self, uploads: Sequence[Upload]) -> None:
        remarks, has_failed = [], False
        for name, data in uploads:
            [thing, *_] = things_in(data or b"")
            has_failed |= not isinstance(thing, Backup)
            if isinstance(thing, Backup):
                remarks.append(f"Added {keeping.restore(self.shell, thing)}.")
            elif isinstance(thing, ThunderpigError):
                remarks.append(f"{name} was not restored. {thing}")
            else:
                remarks.append(f"{name} is not a backup. Open it under Open a link.")
        (self.shell.warn if has_failed else self.shell.tell)(" ".join(remarks))

    def on_erase(self, action: Action) -> None:
        held = keeping.contents(keeping.everything(self.shell.store))
        self.shell.dialog = lambda: erase_dialog(held)

    def on_really_erase(self, action: Action) -> None:
        keeping.erase(self.shell)
        self.shell.dialog = self.shell.lesson = None
        self.shell.tell("Everything that Thunderpig had saved on this device is erased.")
