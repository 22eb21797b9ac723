"""Importing matches from files."""

from collections.abc import Sequence
from contextlib import suppress

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.text import decoded
from thunderpig.core.words import counted
from thunderpig.formats.record import MAX_FILE_BYTES
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import link


class Importer(Part):
    def receive(self, uploads: Sequence[Upload]) -> None:
        matches = self.shell.matches
        have = set(map(matches.text, matches.keys()))
        added, remarks, failed = 0, [], False
        for name, data in (record for file in uploads for record in _records_in(file)):
            try:
                if data is None:
                    raise BadRecord("The browser could not read this file.")
                record = reopen(data).record
            except ThunderpigError as error:
                remarks.append(f"{name} was not imported. {error}")
                failed = True
                continue
            if record in have:
                remarks.append(f"{name} is already here.")
            else:
                matches.put_text(matches.new_key(), record)
                have.add(record)
                added += 1
        if added:
            remarks.insert(0, f"Imported {counted(added, 'match', 'matches')}.")
        if failed:
            self.shell.warn(" ".join(remarks), link("open", "Open other files"))
        elif remarks:
            self.shell.tell(" ".join(remarks))


def _records_in(file: Upload) -> list[Upload]:
    """Each line of a .jsonl file, or else the whole file."""
    name, data, lines = file.name, file.data, []
    if data and len(data) <= MAX_FILE_BYTES and name.lower().endswith(".jsonl"):
        with suppress(BadRecord):  # reading the whole file will name the cause
            lines = [
                (n, text) for n, text in enumerate(decoded(data).split("\n"), 1) if text.strip()
            ]
    return [Upload(f"{name}, line {n},", text.encode()) for n, text in lines] or [file]
