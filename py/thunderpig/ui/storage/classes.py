"""The classes that this device keeps, and which one is open."""

from collections.abc import Iterable

from thunderpig.examples import example
from thunderpig.formats.classes import Class, read_class
from thunderpig.ui.storage.collection import Collection, Kind, Listed
from thunderpig.ui.storage.store import Store


class Classes(Collection[Class]):
    """A tab stays with the class that it has shown. A new tab has the one that was used last."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, Kind("class:", read_class, Class.as_json))

    def name_if_several(self) -> str:
        """The open class's, which is worth saying only where there is another."""
        return self.open_class()[1].name if self.keys()[1:] else ""

    def open_key(self) -> str:
        """Empty if there is no class."""
        chosen = (self.store.in_this_tab.get("class"), self.current("class"))
        found = next((key for key in chosen if key and self.get(key)), "")
        return found or next(iter(self.all()), "")

    def open_class(self) -> tuple[str, Class]:
        """Its key too. It is a new one, not yet saved, if there is none."""
        key = self.open_key()
        return (key, self.open(key)) if key else (self.new_key(), Class("My class"))

    def stay_with(self, key: str) -> None:
        self.store.in_this_tab["class"] = key

    def of_the_open_class(self, things: Iterable[Listed]) -> list[Listed]:
        """What has no class, or only deleted ones, is shown to every class."""
        key, classes = self.open_key(), set(self.keys())
        return [each for each in things if key in each.classes or classes.isdisjoint(each.classes)]

    def starter(self) -> str:
        """The text that groups begin from."""
        return self.open_class()[1].starter or example("dice-war")
