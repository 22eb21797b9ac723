"""The list of saved matches: resume, rename, delete, export and import."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from htpy import Node

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.text import decoded
from thunderpig.core.words import counted, file_name
from thunderpig.formats.record import MAX_FILE_BYTES, write_match
from thunderpig.ui.play.lineup import title_of
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.saves.view import Entry, saves
from thunderpig.ui.shell.page import Action, Upload
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import new_key
from thunderpig.ui.widgets.buttons import link

# Showing a match means replaying it, so a long list comes a page at a time.
_PAGE = 20


class Saves(Room):
    title = "Saved matches · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._shown = _PAGE
        self._renaming: str | None = None
        self._typed_name: str | None = None
        self._deleted: dict[str, Entry] = {}
        self._entries: dict[str, Entry] = {}

    def view(self) -> Node:
        keys = self.shell.shelf.newest_first()
        entries = [entry for key in keys[: self._shown] if (entry := self._entry(key))]
        deleted = [entry for key, entry in self._deleted.items() if key not in keys]
        return saves(
            entries, deleted, self._renaming, self._typed_name, more=max(0, len(keys) - self._shown)
        )

    def _entry(self, key: str) -> Entry | None:
        record = self.shell.store.read(key)
        if record is None:
            return None
        if key not in self._entries or self._entries[key].record != record:
            when = self.shell.shelf.last_used(key)
            try:
                _, match, problem = reopen(record)
            except ThunderpigError as error:
                match, problem = None, str(error)
            self._entries[key] = Entry(key, record, when, match, problem)
        return self._entries[key]

    def on_more(self, action: Action) -> None:
        self._shown += _PAGE

    def on_rename(self, action: Action) -> None:
        self._renaming, self._typed_name = action.value or None, None
        self.shell.focus("#title" if action.value else "main")

    def on_type_name(self, action: Action) -> None:
        self._typed_name = action.value

    def on_accept_name(self, action: Action) -> None:
        entry = self._entry(self._renaming or "")
        if entry and entry.match and not entry.problem:
            entry.match.extras["title"] = action.fields["title"].strip()
            self.shell.store.write(entry.key, write_match(entry.match))
            self.shell.page.announce(f"Renamed to {title_of(entry.match)}.")
        self._renaming = None
        self.shell.focus("main")

    def on_delete(self, action: Action) -> None:
        if entry := self._entry(action.value):
            self._deleted[entry.key] = entry
            self.shell.store.remove(entry.key)
            self.shell.page.announce(f"Deleted {entry.title}.")
            self.shell.focus("[data-next]")

    def on_restore(self, action: Action) -> None:
        entry, store = self._deleted.pop(action.value, None), self.shell.store
        if entry:
            # Another tab may have played on, and so saved the match again.
            store.write(new_key() if store.read(entry.key) else entry.key, entry.record)
            self.shell.page.announce(f"Brought back {entry.title}.")
            self.shell.focus("main")

    def on_export(self, action: Action) -> None:
        if entry := self._entry(action.value):
            name = f"{entry.match.game.name} {entry.title}" if entry.match else "unreadable match"
            self.shell.page.download(file_name(name, "json"), entry.record + "\n")

    def receive(self, uploads: Sequence[Upload]) -> None:
        store = self.shell.store
        have = {store.read(key) for key in self.shell.shelf.matches()}
        added, remarks, failed = 0, [], False
        for upload in (record for file in uploads for record in _records_in(file)):
            try:
                if upload.data is None:
                    raise BadRecord("The browser could not read this file.")
                record = reopen(upload.data).record
            except ThunderpigError as error:
                remarks.append(f"{upload.name} was not imported. {error}")
                failed = True
                continue
            if record in have:
                remarks.append(f"{upload.name} is already here.")
            else:
                store.write(new_key(), record)
                have.add(record)
                added += 1
        if added:
            remarks.insert(0, f"Imported {counted(added, 'match', 'matches')}.")
        if failed:
            self.shell.warn(" ".join(remarks), link("open", "Open other files"))
        elif remarks:
            self.shell.tell(" ".join(remarks))


def _records_in(file: Upload) -> Iterator[Upload]:
    """Each line of a .jsonl file, or else the whole file."""
    lines = []
    if file.data and len(file.data) <= MAX_FILE_BYTES and file.name.lower().endswith(".jsonl"):
        with suppress(BadRecord):  # reading the whole file will name the cause
            lines = list(enumerate(decoded(file.data).split("\n"), 1))
    records = [
        Upload(f"{file.name}, line {n},", text.encode()) for n, text in lines if text.strip()
    ]
    yield from records or [file]
