"""The list of saved matches: resume, rename, delete and export."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.words import counted, file_name, whose
from thunderpig.formats.extras import Extras
from thunderpig.formats.record import write_record
from thunderpig.formats.standing import holds_live_secrets, without_standing
from thunderpig.ui.play.tabletop import verdict_for
from thunderpig.ui.saves.importer import Importer
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.deleting import delete
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.games import Games
from thunderpig.ui.storage.listed_matches import ListedMatch, listed_match
from thunderpig.ui.storage.matches import id_of
from thunderpig.ui.widgets.buttons import art, button, link, with_code
from thunderpig.ui.widgets.fields import file_button

_PAGE = 20
_MOST_SCORES = 8
_HOLDS_SECRETS = "That match is not over, and its file holds every player's secrets. No peeking!"


class Entry(NamedTuple):
    key: str
    stored: str
    match: ListedMatch
    group: str  # that made its game


class Saves(Room):
    title = "Saved matches"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.parts = (Importer(shell),)
        self._shown, self._renaming = _PAGE, ""
        self._typed_name: str | None = None
        self._entries: dict[str, Entry] = {}

    def view(self) -> Node:
        used = self.shell.matches.last_used()
        keys = sorted(used, key=used.__getitem__)[::-1]
        entries = filter(None, map(self._entry, keys[: self._shown]))
        rows = [
            _row(each, used[each.key], self._problem(each), self._name_being_typed(each))
            for each in entries
        ]
        return _saves(rows, len(keys) - self._shown)

    def _entry(self, key: str) -> Entry | None:
        if (stored := self.shell.matches.text(key)) is None:
            return None
        if key not in self._entries or self._entries[key].stored != stored:
            match = listed_match(stored)
            game = Games(self.shell.store).get(match.record and Extras(match.record).of)
            self._entries[key] = Entry(key, stored, match, game.group if game else "")
        return self._entries[key]

    def _problem(self, entry: Entry) -> str:
        return entry.match.problem or self.shell.matches.known_problem(entry.stored)

    def _name_being_typed(self, entry: Entry) -> str | None:
        if entry.key != self._renaming:
            return None
        return entry.match.title if self._typed_name is None else self._typed_name

    def storage_changed(self) -> None:
        self._entries = {key: each for key, each in self._entries.items() if not each.group}

    @action
    def more(self) -> None:
        self._shown += _PAGE

    @action
    def rename(self, key: str) -> None:
        """An empty key ends the renaming."""
        self._renaming, self._typed_name = key, None
        self.shell.focus("#title" if key else "main")

    @action
    def type_name(self, name: str) -> bool:
        self._typed_name = name
        return False

    @action
    def accept_name(self, form: Form) -> None:
        entry = self._entry(self._renaming)
        if entry and (record := entry.match.record) and not self._problem(entry):
            del self._entries[entry.key]
            Extras(record).title = form["title"].strip()
            self.shell.matches.put_text(entry.key, write_record(record))
            self.shell.page.announce(f"Renamed to {entry.match.title}.")
        self.rename("")

    @action
    def delete(self, key: str) -> None:
        if entry := self._entry(key):
            delete(self.shell, entry.match.full_name, [key])

    @action
    def export(self, key: str) -> None:
        if entry := self._entry(key):
            record, text = entry.match.record, entry.stored
            if record and (bare := without_standing(record)) != record:
                text = write_record(bare)
            name = f"{record.game} {entry.match.title}" if record else "unreadable match"
            self.shell.page.download(file_name(name, "json"), text + "\n")
            if record and holds_live_secrets(record):
                self.shell.tell(_HOLDS_SECRETS)


def _saves(rows: Sequence[Node], more: int) -> Node:
    tools = h.div(".actions")[
        link("bin", "Bin"),
        link("tidy", "Make room"),
        link("guide", "Back up or erase"),
        file_button("Import"),
    ]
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
        h.ul("#saves")[rows] if rows else nothing_yet,
        button(f"Show more ({more} left)", Saves.more()) if more > 0 else None,
        look="saved",
    )


def _row(entry: Entry, when: float, problem: str, typed_name: str | None) -> Node:
    key, match, record = entry.key, entry.match, entry.match.record
    rename = button("Rename", Saves.rename(key), symbol="pencil", look="quiet tool")
    go_on = "Open" if match.standing and match.standing.to_play is None else "Resume"
    names = "\n".join(match.players) if record else None
    return h.li(".paper", data_game=record and record.game, data_names=names)[
        art(f"{record.game}-card") if record else None,
        h.div(".about")[
            h.h2[h.bdi[match.title]] if typed_name is None else _name_form(typed_name),
            _progress(entry, len(record.steps), when) if record else None,
            h.p(".error")[with_code(problem)] if problem else None,
        ],
        h.div(".tools")[
            link(f"{match.room}/{id_of(key)}", go_on) if record else None,
            None if problem else rename,
            button("Export", Saves.export(key), symbol="export", look="quiet tool"),
            button("Delete", Saves.delete(key), symbol="trash", look="quiet tool"),
        ],
    ]


def _progress(entry: Entry, steps: int, when: float) -> Node:
    match, local = entry.match, datetime.fromtimestamp(when)
    group = [" by ", h.bdi[entry.group]] if entry.group else None
    date = f" · {local.day} {local:%b %Y, %H:%M}" if when else ""
    # How many steps a player took in secret could say what they picked.
    is_secret = match.record is not None and holds_live_secrets(match.record)
    return [
        h.p[h.strong[match.game_title], group, _how_it_stands(match)],
        h.small["Holds secrets" if is_secret else counted(steps, "step"), date],
    ]


def _how_it_stands(match: ListedMatch) -> str:
    if match.standing is None:
        return ""
    players, (_, seat, winners, scores, teams) = match.players, match.standing
    scores = [scores[team[0]] for team in teams] or scores
    state = (
        verdict_for(players, winners, teams) if seat is None else f"{whose(players[seat])} turn."
    )
    if len(scores) > _MOST_SCORES:
        return f" · {counted(len(players), 'player')} · {state}"
    return f" · {' – '.join(map(str, scores))} · {state}"


def _name_form(name: str) -> Node:
    return h.form(Saves.accept_name.on_submit | Saves.type_name.on_change)[
        h.input("#title", type="text", name="title", value=name, maxlength=80, aria_label="Name"),
        h.button(".button.primary")["Save"],
        button("Cancel", Saves.rename(""), look="quiet"),
    ]
