"""The one box, which takes any link, code or file. `#/open/CODE` is that box, filled in."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed
from thunderpig.formats.backup import Backup
from thunderpig.formats.critique import Critique
from thunderpig.formats.incoming import SharedGame, SharedMatch, things_in
from thunderpig.formats.writing import title_of_text
from thunderpig.ui.exchange.inbox_view import inbox
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.shell.page import Action, Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.critiques import Exchange
from thunderpig.ui.storage.everything import restore
from thunderpig.ui.storage.matches import address_of, new_key


class Inbox(Room):
    title = "Open a link · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._exchange, self._pasted = Exchange(shell.store), ""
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
            for thing in things_in(source):
                if isinstance(thing, ThunderpigError):
                    self._problems.append(f"{name}{thing}")
                elif isinstance(thing, SharedMatch):
                    self._matches.append(thing)
                else:
                    kept |= self._keep(thing)
        if self._problems:
            self.shell.page.announce(" ".join(self._problems))
        else:
            self._pasted = ""
        is_just_a_game = [address.split("/")[0] for address in kept] == ["game"]
        if kept and not (is_just_a_game and not self._problems):
            self.shell.tell(f"Added {listed(kept.values())}.")
        if kept and not (self._problems or self._matches):
            self.shell.go(
                "gallery" if len(kept) > 1 else next(iter(kept)).partition("?")[0],
                replace=is_the_address,
            )

    def _keep(self, thing: SharedGame | Critique | Backup) -> dict[str, str]:
        if isinstance(thing, SharedGame):
            return {f"game/{self._exchange.accept(thing.text).version}": title_of_text(thing.text)}
        if isinstance(thing, Critique):
            name = self._exchange.add(thing)
            return {f"gallery/{thing.game}?{name}": f"a critique of {thing.title}"}
        return {"guide": restore(self.shell, thing)}

    def on_play(self, action: Action) -> None:
        reopened, store = reopen(self._matches[int(action.value)].text), self.shell.store
        record = reopened.record
        same = (key for key in self.shell.shelf.matches() if store.read(key) == record)
        store.write(key := next(same, None) or new_key(), record)
        if reopened.match:
            self.shell.go(address_of(key, reopened.match))
        else:
            self.shell.warn(reopened.problem)
            self.shell.go("saves")
