"""The classes that this device keeps, and which one is open."""

from collections.abc import Iterator
from contextlib import suppress

from thunderpig.classroom.lesson import FORMAT, Class, class_from
from thunderpig.core.errors import BadRecord
from thunderpig.core.formats import parse_json
from thunderpig.examples import example
from thunderpig.ui.stored.shelf import CLASS, Shelf, new_key
from thunderpig.ui.stored.store import Store

_CLASS = f"{CLASS}:"


class Classes:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> Iterator[tuple[str, Class]]:
        for key in self._store.names(_CLASS):
            with suppress(BadRecord):  # it stays as it is, and a backup keeps it
                yield key, class_from(parse_json(self._store.read(key) or "", FORMAT))

    def current(self) -> tuple[str, Class]:
        """A new one, not yet saved, if there is none."""
        classes, key = dict(self.all()), Shelf(self._store).current(CLASS)
        key = key if key in classes else next(iter(classes), None)
        return (key, classes[key]) if key else self.new("My class")

    def new(self, name: str) -> tuple[str, Class]:
        return new_key(_CLASS), Class(name)

    def save(self, key: str, the_class: Class) -> None:
        self._store.write(key, the_class.as_json())
        Shelf(self._store).make_current(CLASS, key)

    def starter(self) -> str:
        """The text that groups begin from."""
        return self.current()[1].starter or example("dice-war")
