"""The Workshop's two lists: the player's own games with their versions, and the examples."""

import re
from collections.abc import Sequence
from datetime import datetime

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.examples import NAMES, example
from thunderpig.formats.writing import changes
from thunderpig.lang.text import title_in
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.storage.games import Designs, OwnGame
from thunderpig.ui.storage.matches import made_at
from thunderpig.ui.widgets.buttons import button, emblem, link, remembered
from thunderpig.ui.widgets.fields import file_button


def my_games_dialog(designs: Designs, own: OwnGame, deleted: Sequence[str]) -> Node:
    others = [key for key in designs.newest_first() if key != own.key]
    return dialog(
        "My games",
        [
            h.footer[
                button("New game", "remix", symbol="plus"),
                link("sheet/new", "New rule sheet"),
                file_button("Import"),
            ],
            h.ul("#my-games.rows")[
                h.li[h.b[h.bdi[own.title], h.small[" open now"]], _export(own.key)],
                (_other(designs, key) for key in others),
                (
                    h.li[h.span["Deleted."], button("Undo", "restore-game", key, symbol="undo")]
                    for key in deleted
                ),
            ],
            h.h3["Earlier versions of ", h.bdi[own.title]],
            h.p(".soft")[
                "One is kept whenever you change rules that you have played or playtested."
            ],
            h.ol("#versions.rows")[
                (_version(own, place) for place in reversed(range(len(own.versions))))
            ],
        ],
    )


def which_game_dialog(games: Sequence[OwnGame], part: str) -> Node:
    def door(own: OwnGame) -> Node:
        about = (
            _change(own.versions[0].text, own.text)
            if own.versions and own.versions[0].text != own.text
            else ""
        )
        return h.button(".door", type="button", data_do="this-game", value=f"{own.key} {part}")[
            h.span[h.b[h.bdi[own.title]], h.small[_when(made_at(own.key).isoformat()), about]]
        ]

    return dialog("Which game is yours?", h.div(".questions")[map(door, games)], "wide")


def _export(key: str) -> Node:
    return button("Export", "export-game", key, symbol="export", look="quiet tool")


def _other(designs: Designs, key: str) -> Node:
    delete = button("Delete", "delete-game", key, symbol="trash", look="quiet tool")
    try:
        title = designs.open(key).title
    except BadRecord as error:
        return h.li[h.span(".error")[str(error)], delete]
    return h.li[h.b[h.bdi[title]], button("Open", "open-game", key), _export(key), delete]


def _version(own: OwnGame, place: int) -> Node:
    change = (
        _change(own.versions[place - 1].text, own.versions[place].text) if place else "The first."
    )
    return h.li[
        h.span[h.b[f"Version {place + 1} "], h.small[_when(own.versions[place].saved), change]],
        button("Go back to it", "restore-version", str(place)),
    ]


def _when(saved: str) -> str:
    try:
        local = datetime.fromisoformat(saved).astimezone()
    except (ValueError, OverflowError):
        return ""
    return f"{local.day} {local:%b, %H:%M} · "


@remembered
def _change(old: str, new: str) -> Node:
    added = [line.strip() for mark, line in changes(old, new) if mark == "+" and line.strip()]
    return f"New: {added[0][:50]}" if added else "Lines were taken out."


@remembered
def examples_dialog() -> Node:
    def card(name: str) -> Node:
        text = example(name)
        note, mark = (
            re.search(r"^note: (.*)", text, re.MULTILINE),
            re.search(r"emblem is (\w+)", text),
        )
        return h.button(".door", type="button", data_do="remix", value=name)[
            emblem(mark[1] if mark else "dice"),
            h.span[h.b[title_in(text)], h.small[note[1] if note else ""]],
        ]

    intro = h.p(".soft")[
        "Pick one to get a copy of your own. The game that is open stays in My games."
    ]
    prose = h.a(".door", href="#/sheet/new")[
        emblem("flag"),
        h.span[
            h.b["In your own words"],
            h.small["Write ordinary rules, for a table that checks nothing."],
        ],
    ]
    return dialog("Remix an example", [intro, prose, h.div(".questions")[map(card, NAMES)]], "wide")
