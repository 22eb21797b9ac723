"""A room is made of parts. Each owns its state, and has the actions that change it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from htpy import Node

from thunderpig.ui.shell.actions import Action
from thunderpig.ui.shell.page import Editor, Upload
from thunderpig.ui.shell.shell import Shell


class Part:
    parts: Sequence["Part"] = ()  # inside this one. Each hears all that this one hears, after it

    actions: ClassVar[Mapping[str, Action[Any]]] = {}

    def __init_subclass__(cls) -> None:
        own = {each.name: each for each in vars(cls).values() if isinstance(each, Action)}
        cls.actions = {**cls.actions, **own}

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def settle(self) -> None:
        """Called after every action, before drawing: the place to plan what happens by itself."""

    def storage_changed(self) -> None:
        """Another tab has written something."""

    def receive(self, uploads: Sequence[Upload]) -> None:
        """The player has picked some files."""

    def failed(self, error: Exception) -> None:
        """Something has gone wrong, and the app is about to say so."""

    def with_its_parts(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.with_its_parts()


class Room(Part):
    """What one address shows. `path` is that address, cut at each slash."""

    title = ""
    is_the_lesson = False

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell)

    def view(self) -> Node:
        return None

    def editor(self) -> Editor | None:
        return None
