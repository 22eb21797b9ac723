"""The list of saved matches."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.game import Over
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import counted, whose
from thunderpig.ui.play.lineup import title_of
from thunderpig.ui.play.tabletop import verdict
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.widgets.buttons import art, button, link, with_code
from thunderpig.ui.widgets.fields import file_button

_MOST_SCORES = 8


class Entry(NamedTuple):
    key: str
    record: str
    when: datetime
    match: AnyMatch | None
    problem: str = ""

    @property
    def title(self) -> str:
        return title_of(self.match) if self.match else "A save that cannot be opened"


def saves(
    entries: Sequence[Entry],
    deleted: Sequence[Entry],
    renaming: str | None,
    typed: str | None,
    more: int,
) -> Node:
    rows = [(entry.when, entry.key, _row(entry, entry.key == renaming, typed)) for entry in entries]
    rows += [(entry.when, entry.key, _deleted(entry, entry is deleted[-1])) for entry in deleted]
    rows.sort(key=lambda row: row[:2], reverse=True)
    return [
        top_bar(),
        h.main(".sheet", tabindex=-1)[
            h.header[
                h.h1["Saved matches"],
                h.div(".actions")[link("guide", "Back up or erase"), file_button("Import")],
            ],
            h.p(".soft")[
                "They live in this browser, and some school devices clear it when you sign out. "
                "Export the ones that you want to keep."
            ],
            h.ul("#saves")[(row for *_, row in rows)] if rows else _nothing_yet(),
            button(f"Show more ({more} left)", "more") if more else None,
        ],
    ]


def _nothing_yet() -> Node:
    return h.div(".nothing")[
        art("pig"),
        h.p["Nothing here yet. Every match saves itself as you play."],
        link("", "Pick a game"),
    ]


def _row(entry: Entry, is_renaming: bool, typed: str | None) -> Node:
    def tool(label: str, action: str, symbol: str) -> Node:
        return button(label, action, entry.key, symbol=symbol, look="quiet tool")

    match = entry.match
    return h.li(".paper", data_game=match.game.name if match else None)[
        art(f"{match.game.name}-card") if match else None,
        h.div(".about")[
            _name_form(entry.title if typed is None else typed)
            if is_renaming
            else h.h2[h.bdi[entry.title]],
            _progress(match, entry.when) if match else None,
            h.p(".error")[with_code(entry.problem)] if entry.problem else None,
        ],
        h.div(".tools")[
            link(address_of(entry.key, match), "Open" if _is_over(match) else "Resume")
            if match
            else None,
            None if entry.problem else tool("Rename", "rename", "pencil"),
            tool("Export", "export", "export"),
            tool("Delete", "delete", "trash"),
        ],
    ]


def _is_over(match: AnyMatch) -> bool:
    return isinstance(match.prompt, Over)


def _progress(match: AnyMatch, when: datetime) -> Node:
    prompt, local = match.prompt, when.astimezone()
    state = (
        verdict(match) if isinstance(prompt, Over) else f"{whose(match.players[prompt.seat])} turn."
    )
    is_crowd = len(match.players) > _MOST_SCORES
    scores = (
        counted(len(match.players), "player")
        if is_crowd
        else " – ".join(map(str, match.game.scores(match.state)))
    )
    date = f" · {local.day} {local:%b %Y, %H:%M}" if when.timestamp() else ""
    return [
        h.p[h.strong[match.game.title], f" · {scores} · {state}"],
        h.small[counted(len(match.moves), "step"), date],
    ]


def _name_form(name: str) -> Node:
    return h.form(data_submit="accept-name", data_change="type-name")[
        h.input("#title", type="text", name="title", value=name, maxlength=80, aria_label="Name"),
        h.button(".button.primary")["Save"],
        button("Cancel", "rename", look="quiet"),
    ]


def _deleted(entry: Entry, is_latest: bool) -> Node:
    return h.li(".deleted")[
        h.p["Deleted: ", h.bdi[entry.title]],
        button("Undo", "restore", entry.key, symbol="undo", data_next=is_latest),
    ]
