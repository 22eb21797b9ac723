"""The teacher's guide, and the tools for what this device holds."""

from collections.abc import Sequence
from datetime import datetime

from htpy import Node

from thunderpig.classroom.backup import Backup
from thunderpig.classroom.parcels import parcels_in
from thunderpig.core.errors import ThunderpigError
from thunderpig.ui.page import Action, Upload
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.stored import keeping
from thunderpig.ui.views.guide import erase_dialog, teachers_guide


class Guide(Room):
    title = "Teacher's guide · Thunderpig"

    def view(self) -> Node:
        items = keeping.everything(self.studio.store)
        return teachers_guide(keeping.contents(items), keeping.size_of(items), keeping.QUOTA)

    def on_back_up(self, action: Action) -> None:
        backup = Backup(keeping.everything(self.studio.store))
        self.studio.page.download(
            f"thunderpig-backup-{datetime.now():%Y-%m-%d}.json", backup.as_json()
        )

    def receive(self, uploads: Sequence[Upload]) -> None:
        remarks, has_failed = [], False
        for name, data in uploads:
            [parcel, *_] = parcels_in(data or b"")
            has_failed |= not isinstance(parcel, Backup)
            if isinstance(parcel, Backup):
                remarks.append(f"Added {keeping.restore(self.studio, parcel)}.")
            elif isinstance(parcel, ThunderpigError):
                remarks.append(f"{name} was not restored. {parcel}")
            else:
                remarks.append(f"{name} is not a backup. Open it under Open a link.")
        (self.studio.warn if has_failed else self.studio.tell)(" ".join(remarks))

    def on_erase(self, action: Action) -> None:
        held = keeping.contents(keeping.everything(self.studio.store))
        self.studio.dialog = lambda: erase_dialog(held)

    def on_really_erase(self, action: Action) -> None:
        keeping.erase(self.studio)
        self.studio.dialog = self.studio.lesson = None
        self.studio.tell("Everything that Thunderpig had saved on this device is erased.")
