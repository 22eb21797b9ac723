"""Every group's game with its critiques, or just one game: for the projector and for printing."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from thunderpig.core.words import counted
from thunderpig.formats.writing import short, version_of
from thunderpig.ui.exchange.critiques import by_version, critics, opinions, unfinished
from thunderpig.ui.exchange.labels import about_game
from thunderpig.ui.exchange.scanning.scanner import Scanner
from thunderpig.ui.lesson.exhibits import Exhibit, Exhibits
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.deleting import delete
from thunderpig.ui.shell.frame import Frame, headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import address_of_game, name_of
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.widgets.written_rules import written_rules

# More than fill a screen come at once. The rest of the largest class's follow, a few at a time.
_AT_ONCE, _PAGE, _PAUSE = 6, 24, 0.05
_NOTHING = (
    "Nothing is here yet. Gather each group's game and critiques: "
    "scan their QR codes, paste all their links at once, or choose their files."
)
_MISSING = "This game is not on this device. When it comes, these will attach to it."


class Gallery(Room):
    title = "Gallery"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._only = "".join(path[1:2])  # an id, a version, "all", or nothing for the open class
        self._is_one, self._wanted = self._only not in ("", "all"), _PAGE
        self._shown: list[tuple[Exhibit, Node]] = []
        self.parts = (Scanner(shell),)
        self.storage_changed()

    def storage_changed(self) -> None:
        exhibits, count = Exhibits(self.shell.store), max(_AT_ONCE, len(self._shown))
        if self._is_one:
            self._to_come, self._hidden = iter(exhibits.named(self._only)), 0
        else:
            self._to_come, self._hidden = exhibits.newest_first(of_every_class=bool(self._only))
        self._shown, self._next = [], next(self._to_come, None)
        self._show(count)

    def _show(self, count: int) -> None:
        while count > 0 and self._next:
            self._shown.append((self._next, Markup(h.fragment[_exhibit(self._next)])))
            self._next, count = next(self._to_come, None), count - 1

    def settle(self) -> None:
        if self._next and (count := min(_AT_ONCE, self._wanted - len(self._shown))) > 0:
            self.shell.start_timer("gallery", _PAUSE, lambda: self._show(count))

    def view(self) -> Node:
        is_one = self._is_one
        in_class = "" if self._only else Classes(self.shell.store).name_if_several()
        more = link("gallery", "Whole gallery") if is_one else link("open", "Gather more")
        scan = button("Scan", Scanner.scan(""), symbol="scan")
        tools = h.div(".actions")[scan, more, button("Print", Frame.print(), symbol="print")]
        is_waiting = self._next and len(self._shown) >= self._wanted
        others = link("gallery/all", f"Show {counted(self._hidden, 'game')} from other classes")
        return headed_page(
            [h.h1["Critiques" if is_one else "Gallery", " ", h.small[h.bdi[in_class]]], tools],
            [view for _, view in self._shown] or h.p(".soft")[_NOTHING],
            h.div(".actions")[
                button("Show earlier games", Gallery.more()) if is_waiting else None,
                others if self._hidden else None,
            ],
            look="classroom broad",
        )

    @action
    def more(self) -> None:
        self._wanted += _PAGE
        self._show(_AT_ONCE)

    @action
    def remove(self, name: str) -> None:
        """A critique that names only a text may be another game's too, and so it stays."""
        for exhibit in Exhibits(self.shell.store).named(name)[:1]:
            keys = [
                k for k, (said, *_) in exhibit.critiques.items() if name in (said.of, said.game)
            ]
            words = f"the critiques of {exhibit.title}"
            if exhibit.given:
                words = name_of(exhibit.given) + (
                    f", with {counted(len(keys), 'critique')}" if keys else ""
                )
                keys.append(exhibit.given.key)
            delete(self.shell, words, keys)


def _exhibit(exhibit: Exhibit) -> Node:
    game, own, given = exhibit.game, exhibit.own, exhibit.given
    text = (game.playable or game.text) if game else ""
    tools = h.div(".actions")[
        link(address_of_game(given), "Open") if given else None,
        h.a(".button.primary", href=f"#/{address_of_game(own, 'critiques')}")["Revise"]
        if own
        else button("Remove", Gallery.remove(exhibit.name), symbol="trash", look="quiet"),
    ]
    version = h.small[f"version {short(version_of(text))}"] if text else None
    about = h.p(".soft")[about_game(game)] if game else None
    return h.article(".exhibit.paper.padded")[
        h.header[h.div[h.h2[h.bdi[exhibit.title], " ", version], about], tools],
        h.div(".halves")[
            written_rules(text) if text else h.p(".soft")[_MISSING],
            h.div[_critiques(exhibit, version_of(text) if text else "")],
        ],
    ]


def _critiques(exhibit: Exhibit, version: str) -> Node:
    """Those of the version that is shown come first."""
    if not (critiques := [*exhibit.critiques.values()]):
        return h.p(".soft")["No critique yet."]
    groups = sorted(by_version(critiques).items(), key=lambda each: each[0] != version)
    return [
        (
            [
                h.h3[critics(said), None if of == version else h.small[f" of version {short(of)}"]],
                opinions(said),
            ]
            for of, said in groups
        ),
        (unfinished(each) for each in critiques if not each.is_finished),
    ]
