"""Lists to pick a game from: its earlier versions, a group's own games, and the examples."""

import re
from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from thunderpig.examples import NAMES, example
from thunderpig.formats import times
from thunderpig.formats.games import SavedGame
from thunderpig.lang.text import title_in
from thunderpig.ui.exchange.labels import about_game, what_changed
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import Press, button, door, emblem, remembered


def versions_list(own: SavedGame, restore: Callable[[int], Press]) -> Node:
    def row(place: int) -> Node:
        text, saved = own.versions[place]
        change = what_changed(own.versions[place - 1].text, text) if place else "The first."
        return h.li[
            h.span(".named")[
                h.b[f"Version {place + 1} "],
                h.small[" · ".join(filter(None, (times.in_words(saved), change)))],
            ],
            button("Go back to it", restore(place)),
        ]

    return [
        h.h3["Earlier versions of the open game"],
        h.p(".soft")["One is kept whenever you play, playtest or share rules that have changed."],
        h.ol("#versions.rows")[map(row, reversed(range(len(own.versions))))],
    ]


def which_game_dialog(games: Sequence[SavedGame], pick: Callable[[str], Press], more: Node) -> Node:
    """`pick` takes a game's key."""
    doors = (door(pick(own.key), None, h.bdi[own.title], about_game(own)) for own in games)
    return dialog("Which game is yours?", [h.div(".questions")[doors], more], "wide")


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
