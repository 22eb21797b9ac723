"""Importing matches from files."""

import time
from collections.abc import Sequence
from contextlib import suppress

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.text import decoded
from thunderpig.core.words import counted
from thunderpig.formats.record import MAX_FILE_BYTES, parse_record
from thunderpig.formats.standing import fingerprint
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.listed_matches import listed_match
from thunderpig.ui.widgets.buttons import link

# For replaying rules texts in one import. What is left over is checked when it is opened.
_SECONDS = 0.5


class Importer(Part):
    def receive(self, uploads: Sequence[Upload]) -> None:
        matches = self.shell.matches
        have = set(matches.by_fingerprint())
        new: dict[str, str] = {}
        remarks, failed, deadline = [], False, time.monotonic() + _SECONDS
        for name, data in (record for file in uploads for record in _records_in(file)):
            try:
                if data is None:
                    raise BadRecord("The browser could not read this file.")
                record = self._to_store(data, deadline)
            except ThunderpigError as error:
                remarks.append(f"{name} was not imported. {error}")
                failed = True
                continue
            forms = {fingerprint(parse_record(each)) for each in (data, record)}
            if forms & have:
                remarks.append(f"{name} is already here.")
            else:
                new[matches.new_key()] = record
                have |= forms
        if new and not self.shell.store.change_all(new):
            why = "Nothing was imported: this browser's storage has no room for it all."
            self.shell.warn(why, link("tidy", "Make room"))
            return
        if new:
            remarks.insert(0, f"Imported {counted(len(new), 'match', 'matches')}.")
        if failed:
            self.shell.warn(" ".join(remarks), link("open", "Open other files"))
        elif remarks:
            self.shell.tell(" ".join(remarks))

    def _to_store(self, data: bytes, deadline: float) -> str:
        """Raises a ThunderpigError."""
        try:
            return reopen(data, deadline).stored(self.shell.matches)
        except TimeoutError:
            if problem := listed_match(text := decoded(data).strip()).problem:
                raise BadRecord(problem) from None
            return text


def _records_in(file: Upload) -> list[Upload]:
    """Each line of a .jsonl file, or else the whole file."""
    name, data, lines = file.name, file.data, []
    if data and len(data) <= MAX_FILE_BYTES and name.lower().endswith(".jsonl"):
        with suppress(BadRecord):  # reading the whole file will name the cause
            lines = [
                (n, text) for n, text in enumerate(decoded(data).split("\n"), 1) if text.strip()
            ]
    return [Upload(f"{name}, line {n},", text.encode()) for n, text in lines] or [file]
