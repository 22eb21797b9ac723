"""Lists to pick a game from: its earlier versions, a group's own games, and the examples."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

import htpy as h
from htpy import Node

from thunderpig.examples import NAMES, example
from thunderpig.formats.games import OwnGame
from thunderpig.formats.writing import changes
from thunderpig.lang.text import title_in
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.storage.collection import made_at
from thunderpig.ui.widgets.buttons import Press, button, door, emblem, remembered, sentence


def versions_list(own: OwnGame, restore: Callable[[int], Press]) -> Node:
    def row(place: int) -> Node:
        text, saved = own.versions[place]
        change = _change(own.versions[place - 1].text, text) if place else "The first."
        return h.li[
            h.span[h.b[f"Version {place + 1} "], h.small[_when(saved), change]],
            button("Go back to it", restore(place)),
        ]

    return [
        h.h3[sentence("Earlier versions of {title}", title=h.bdi[own.title])],
        h.p(".soft")["One is kept whenever you change rules that you have played or playtested."],
        h.ol("#versions.rows")[map(row, reversed(range(len(own.versions))))],
    ]


def which_game_dialog(games: Sequence[OwnGame], pick: Callable[[str], Press]) -> Node:
    """`pick` takes a game's key."""

    def choice(own: OwnGame) -> Node:
        first = own.versions[0].text if own.versions else own.text
        change = _change(first, own.text) if first != own.text else ""
        made = _when(made_at(own.key).isoformat())
        return door(pick(own.key), None, h.bdi[own.title], [made, change])

    return dialog("Which game is yours?", h.div(".questions")[map(choice, games)], "wide")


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
def examples_dialog(remix: Callable[[str], Press]) -> Node:
    def choice(name: str) -> Node:
        text = example(name)
        note = re.search(r"^note: (.*)", text, re.MULTILINE)
        mark = re.search(r"emblem is (\w+)", text)
        picture = emblem(mark[1] if mark else "dice")
        return door(remix(name), picture, title_in(text), note[1] if note else "")

    intro = "Pick one to get a copy of your own. The game that is open stays in My games."
    about_prose = "Write ordinary rules, for a table that checks nothing."
    prose = door("sheet/new", emblem("flag"), "In your own words", about_prose)
    body = [h.p(".soft")[intro], prose, h.div(".questions")[map(choice, NAMES)]]
    return dialog("Remix an example", body, "wide")
