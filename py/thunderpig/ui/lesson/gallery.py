"""Every group's game with its critiques, or just one game: for the projector and for printing."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.formats.critique import Critique
from thunderpig.formats.writing import short, version_of, written
from thunderpig.ui.exchange.critiques import critics, opinions
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GivenGames, OwnGames
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.widgets.written_rules import written_rules

_NOTHING = (
    "Nothing is here yet. Gather each group's game and critiques: "
    "paste all their links at once, or choose their files."
)
_MISSING = "This version of the game is not on this device. When it comes, these will attach to it."


class Exhibit(NamedTuple):
    version: str
    text: str  # empty if only its critiques have come
    is_given: bool
    own_key: str
    critiques: Sequence[Critique]

    @property
    def title(self) -> str:
        if self.critiques and not self.text:
            return self.critiques[0].title
        return written(self.text).title


class Gallery(Room):
    title = "Gallery"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._only = "".join(path[1:2])  # a version, "all", or nothing for the open class's games
        self._own, self._given = OwnGames(shell.store), GivenGames(shell.store)
        self._critiques = Critiques(shell.store)
        self._removed: dict[str, str] = {}

    def view(self) -> Node:
        is_one, hidden = self._only not in ("", "all"), self._of_other_classes()
        shown = [
            each
            for each in sorted(self._exhibits(), key=lambda each: each.title.casefold())
            if each.version not in hidden and (each.version == self._only or not is_one)
        ]
        return _gallery(shown, len(hidden), is_one=is_one)

    def _of_other_classes(self) -> set[str]:
        classes = Classes(self.shell.store)
        others = set() if self._only else classes.all().keys() - {classes.open_class()[0]}
        return {each.version for each in self._given.each_once() if each.in_class in others}

    def _exhibits(self) -> list[Exhibit]:
        critiques = self._critiques.by_version()
        given = {each.version: each.text for each in self._given.each_once()}
        texts, keys = dict(given), dict[str, str]()
        for own in self._own.newest_first():
            for text in (own.playable, *(each.text for each in own.versions)):
                if (version := version_of(text)) in critiques or text == own.playable:
                    texts.setdefault(version, text)
                    keys[version] = own.key
        return [
            Exhibit(v, texts.get(v, ""), v in given, keys.get(v, ""), critiques.get(v, ()))
            for v in texts | critiques
        ]

    @action
    def revise(self, key: str) -> None:
        self._own.make_current(room := self._own.open(key).room, key)
        self.shell.go(f"{room}/critiques")

    @action
    def remove(self, version: str) -> None:
        self._removed = self._given.forget(version) | self._critiques.forget(version)
        undo = button("Undo", Gallery.put_back(), symbol="undo")
        self.shell.tell("That game and its critiques are removed.", undo)
        self.shell.focus("#notice button")

    @action
    def put_back(self) -> None:
        self.shell.store.write_all(self._removed)
        self.shell.notice = None
        self.shell.focus("main")


def _gallery(exhibits: Sequence[Exhibit], hidden: int, *, is_one: bool) -> Node:
    more = link("gallery", "Whole gallery") if is_one else link("open", "Gather more")
    others = link("gallery/all", f"Show {counted(hidden, 'game')} from other classes")
    tools = h.div(".actions")[more, button("Print", Frame.print(), symbol="print")]
    return headed_page(
        [h.h1["Critiques" if is_one else "Gallery"], tools],
        map(_exhibit, exhibits) if exhibits else h.p(".soft")[_NOTHING],
        others if hidden else None,
        look="classroom broad",
    )


def _exhibit(exhibit: Exhibit) -> Node:
    version, text, is_given, own_key, critiques = exhibit
    return h.article(".exhibit.paper.padded")[
        h.header[
            h.h2[h.bdi[exhibit.title], " ", h.small[f"version {short(version)}"]],
            h.div(".actions")[
                link(f"game/{version}", "Open") if is_given else None,
                button("Revise", Gallery.revise(own_key), symbol="pencil", look="primary")
                if own_key
                else button("Remove", Gallery.remove(version), symbol="trash", look="quiet"),
            ],
        ],
        h.div(".halves")[
            written_rules(text) if text else h.p(".soft")[_MISSING],
            h.div[h.h3[critics(critiques)], opinions(critiques)]
            if critiques
            else h.p(".soft")["No critique yet."],
        ],
    ]
