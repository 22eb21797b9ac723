"""Every group's game with its critiques, or just one game."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.formats.writing import version_of
from thunderpig.ui.lesson.gallery_view import Exhibit, gallery
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.critiques import Exchange
from thunderpig.ui.storage.games import Designs
from thunderpig.ui.widgets.buttons import button


class Gallery(Room):
    title = "Gallery · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._only = "".join(path[1:2])
        self._exchange, self._designs = Exchange(shell.store), Designs(shell.store)
        self._removed: dict[str, str] = {}

    def view(self) -> Node:
        critiques, exhibits, elsewhere = self._exchange.critiques(), {}, set()
        classes = Classes(self.shell.store)
        others = dict(classes.all()).keys() - {classes.current()[0]}
        for given in self._exchange.all_given():
            exhibits[given.version] = Exhibit(given.version, given.text, is_given=True)
            if given.in_class in others and not self._only:
                elsewhere.add(given.version)
        for own in self._designs.all():
            for text in (own.playable, *(each.text for each in own.versions)):
                version = version_of(text)
                if text == own.playable or version in critiques:
                    exhibits[version] = exhibits.get(version, Exhibit(version, text))._replace(
                        own_key=own.key
                    )
        shown = [
            exhibits.get(version, Exhibit(version, ""))._replace(
                critiques=critiques.get(version, ())
            )
            for version in {**exhibits, **critiques}
            if version not in elsewhere and self._only in ("", "all", version)
        ]
        shown.sort(key=lambda each: each.title.casefold())
        return gallery(shown, len(elsewhere), is_one=self._only not in ("", "all"))

    def on_revise(self, action: Action) -> None:
        self._designs.make_current(own := self._designs.open(action.value))
        self.shell.go(f"{own.room}/critiques")

    def on_remove(self, action: Action) -> None:
        self._removed = self._exchange.forget(action.value)
        self.shell.tell(
            "That game and its critiques are removed.", button("Undo", "put-back", symbol="undo")
        )
        self.shell.focus("#notice button")

    def on_put_back(self, action: Action) -> None:
        self.shell.store.write_all(self._removed)
        self.on_dismiss(action)
