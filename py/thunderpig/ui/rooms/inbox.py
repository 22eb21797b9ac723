"""The one box, which takes any link, code or file. `#/open/CODE` is that box, filled in."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.classroom.backup import Backup
from thunderpig.classroom.critique import Critique
from thunderpig.classroom.parcels import SharedGame, SharedMatch, parcels_in
from thunderpig.classroom.texts import title_of_text
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed
from thunderpig.ui.page import Action, Upload
from thunderpig.ui.playing.reopening import reopen
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.stored.exchange import Exchange
from thunderpig.ui.stored.keeping import restore
from thunderpig.ui.stored.shelf import address_of, new_key
from thunderpig.ui.studio import Studio
from thunderpig.ui.views.inbox import inbox


class Inbox(Room):
    title = "Open a link · Thunderpig"

    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        super().__init__(studio, path)
        self._exchange, self._pasted = Exchange(studio.store), ""
        self._problems: list[str] = []
        self._matches: list[SharedMatch] = []  # which are replayed only when Play is pressed
        if path[1:]:
            self._take_in([("", "/open/" + "/".join(path[1:]))], is_the_address=True)

    def view(self) -> Node:
        return inbox(self._pasted, self._problems, self._matches, self._exchange.all_given())

    def on_paste(self, action: Action) -> bool:
        self._pasted = action.value
        return False

    def on_open(self, action: Action) -> None:
        self._pasted = action.fields["pasted"]
        self._take_in([("", self._pasted)])

    def receive(self, uploads: Sequence[Upload]) -> None:
        self._take_in([(f"{name}: ", data) for name, data in uploads])

    def _take_in(
        self, sources: Sequence[tuple[str, str | bytes | None]], *, is_the_address: bool = False
    ) -> None:
        self._problems, self._matches = [], []
        kept: dict[str, str] = {}  # what to call each thing, by its address
        for name, source in sources:
            if source is None:
                self._problems.append(f"{name}The browser could not read this file.")
                continue
            for parcel in parcels_in(source):
                if isinstance(parcel, ThunderpigError):
                    self._problems.append(f"{name}{parcel}")
                elif isinstance(parcel, SharedMatch):
                    self._matches.append(parcel)
                else:
                    kept |= self._keep(parcel)
        if self._problems:
            self.studio.page.announce(" ".join(self._problems))
        else:
            self._pasted = ""
        is_just_a_game = [address.split("/")[0] for address in kept] == ["game"]
        if kept and not (is_just_a_game and not self._problems):
            self.studio.tell(f"Added {listed(kept.values())}.")
        if kept and not (self._problems or self._matches):
            self.studio.go(
                "gallery" if len(kept) > 1 else next(iter(kept)).partition("?")[0],
                replace=is_the_address,
            )

    def _keep(self, parcel: SharedGame | Critique | Backup) -> dict[str, str]:
        if isinstance(parcel, SharedGame):
            return {
                f"game/{self._exchange.accept(parcel.text).version}": title_of_text(parcel.text)
            }
        if isinstance(parcel, Critique):
            name = self._exchange.add(parcel)
            return {f"gallery/{parcel.game}?{name}": f"a critique of {parcel.title}"}
        return {"guide": restore(self.studio, parcel)}

    def on_play(self, action: Action) -> None:
        reopened, store = reopen(self._matches[int(action.value)].text), self.studio.store
        record = reopened.record
        same = (key for key in self.studio.shelf.matches() if store.read(key) == record)
        store.write(key := next(same, None) or new_key(), record)
        if reopened.match:
            self.studio.go(address_of(key, reopened.match))
        else:
            self.studio.warn(reopened.problem)
            self.studio.go("saves")
