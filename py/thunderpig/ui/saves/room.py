"""The list of saved matches: resume, rename, delete and export."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import Over
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import counted, file_name, whose
from thunderpig.formats.extras import Extras
from thunderpig.ui.play.lineup import title_of
from thunderpig.ui.play.reopening import reopen
from thunderpig.ui.play.tabletop import verdict
from thunderpig.ui.saves.importer import Importer
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.widgets.buttons import art, button, link, sentence, with_code
from thunderpig.ui.widgets.fields import file_button

_PAGE = 20  # showing a match means replaying it, so a long list comes a page at a time
_MOST_SCORES = 8


class Entry(NamedTuple):
    when: datetime
    key: str
    record: str
    match: AnyMatch | None
    problem: str

    @property
    def title(self) -> str:
        return title_of(self.match) if self.match else "A save that cannot be opened"


class Saves(Room):
    title = "Saved matches"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.parts = (Importer(shell),)
        self._shown, self._renaming = _PAGE, ""
        self._typed_name: str | None = None
        self._deleted: dict[str, Entry] = {}
        self._replayed: dict[str, Entry] = {}

    def view(self) -> Node:
        keys = self.shell.matches.newest_first()
        entries = [entry for key in keys[: self._shown] if (entry := self._entry(key))]
        deleted = [entry for key, entry in self._deleted.items() if key not in keys]
        return _saves(entries, deleted, self._renaming, self._typed_name, len(keys) - self._shown)

    def _entry(self, key: str) -> Entry | None:
        if (record := self.shell.matches.text(key)) is None:
            return None
        if key not in self._replayed or self._replayed[key].record != record:
            try:
                _, match, problem = reopen(record)
            except ThunderpigError as error:
                match, problem = None, str(error)
            when = self.shell.matches.last_used(key)
            self._replayed[key] = Entry(when, key, record, match, problem)
        return self._replayed[key]

    @action
    def more(self) -> None:
        self._shown += _PAGE

    @action
    def rename(self, key: str) -> None:
        """An empty key ends the renaming."""
        self._renaming, self._typed_name = key, None
        self.shell.focus("#title" if key else "main")

    @action
    def type_name(self, name: str) -> None:
        self._typed_name = name

    @action
    def accept_name(self, form: Form) -> None:
        entry = self._entry(self._renaming)
        if entry and entry.match and not entry.problem:
            Extras(entry.match).title = form["title"].strip()
            self.shell.matches.save(entry.key, entry.match)
            self.shell.page.announce(f"Renamed to {entry.title}.")
        self.rename("")

    @action
    def delete(self, key: str) -> None:
        if entry := self._entry(key):
            self._deleted[key] = entry
            self.shell.matches.remove(key)
            self.shell.page.announce(f"Deleted {entry.title}.")
            self.shell.focus("[data-next]")

    @action
    def restore(self, key: str) -> None:
        if entry := self._deleted.pop(key, None):
            matches = self.shell.matches
            # Another tab may have played on, and so saved the match again.
            matches.put_text(matches.new_key() if matches.text(key) else key, entry.record)
            self.shell.page.announce(f"Brought back {entry.title}.")
            self.shell.focus("main")

    @action
    def export(self, key: str) -> None:
        if entry := self._entry(key):
            name = f"{entry.match.game.name} {entry.title}" if entry.match else "unreadable match"
            self.shell.page.download(file_name(name, "json"), entry.record + "\n")


def _saves(
    entries: Sequence[Entry], deleted: Sequence[Entry], renaming: str, typed: str | None, more: int
) -> Node:
    rows = {(each.when, each.key): _row(each, each.key == renaming, typed) for each in entries}
    rows |= {(each.when, each.key): _deleted(each, each is deleted[-1]) for each in deleted}
    tools = h.div(".actions")[link("guide", "Back up or erase"), file_button("Import")]
    nothing_yet = h.div(".nothing")[
        art("pig"),
        h.p["Nothing here yet. Every match saves itself as you play."],
        link("", "Pick a game"),
    ]
    return headed_page(
        [h.h1["Saved matches"], tools],
        h.p(".soft")[
            "They live in this browser, and some school devices clear it when you sign out. "
            "Export the ones that you want to keep."
        ],
        h.ul("#saves")[map(rows.get, sorted(rows, reverse=True))] if rows else nothing_yet,
        button(f"Show more ({more} left)", Saves.more()) if more > 0 else None,
        look="",
    )


def _row(entry: Entry, is_renaming: bool, typed: str | None) -> Node:
    key, match, name = entry.key, entry.match, entry.title if typed is None else typed
    rename = button("Rename", Saves.rename(key), symbol="pencil", look="quiet tool")
    go_on = "Open" if match and isinstance(match.prompt, Over) else "Resume"
    return h.li(".paper", data_game=match.game.name if match else None)[
        art(f"{match.game.name}-card") if match else None,
        h.div(".about")[
            _name_form(name) if is_renaming else h.h2[h.bdi[entry.title]],
            _progress(match, entry.when) if match else None,
            h.p(".error")[with_code(entry.problem)] if entry.problem else None,
        ],
        h.div(".tools")[
            link(address_of(key, match), go_on) if match else None,
            None if entry.problem else rename,
            button("Export", Saves.export(key), symbol="export", look="quiet tool"),
            button("Delete", Saves.delete(key), symbol="trash", look="quiet tool"),
        ],
    ]


def _progress(match: AnyMatch, when: datetime) -> Node:
    prompt, players, local = match.prompt, match.players, when.astimezone()
    state = verdict(match) if isinstance(prompt, Over) else f"{whose(players[prompt.seat])} turn."
    if len(players) > _MOST_SCORES:
        scores = counted(len(players), "player")
    else:
        scores = " – ".join(map(str, match.game.scores(match.state)))
    date = f" · {local.day} {local:%b %Y, %H:%M}" if when.timestamp() else ""
    return [
        h.p[h.strong[match.game.title], f" · {scores} · {state}"],
        h.small[counted(len(match.moves), "step"), date],
    ]


def _name_form(name: str) -> Node:
    return h.form(Saves.accept_name.on_submit | Saves.type_name.on_change)[
        h.input("#title", type="text", name="title", value=name, maxlength=80, aria_label="Name"),
        h.button(".button.primary")["Save"],
        button("Cancel", Saves.rename(""), look="quiet"),
    ]


def _deleted(entry: Entry, is_latest: bool) -> Node:
    return h.li(".deleted")[
        h.p[sentence("Deleted: {title}", title=h.bdi[entry.title])],
        button("Undo", Saves.restore(entry.key), symbol="undo", data_next=is_latest),
    ]
