"""The classes that this device keeps, and which one is open."""

from thunderpig.examples import example
from thunderpig.formats.classes import FORMAT, Class, class_from
from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store


class Classes(Collection[Class]):
    def __init__(self, store: Store) -> None:
        super().__init__(
            store, Kind("class:", lambda text: class_from(FORMAT.read(text)), Class.as_json)
        )

    def open_class(self) -> tuple[str, Class]:
        """Its key too. It is a new one, not yet saved, if there is none."""
        classes, key = self.all(), self.current("class")
        key = key if key in classes else next(iter(classes), None)
        return (key, classes[key]) if key else (self.new_key(), Class("My class"))

    def keep(self, key: str, the_class: Class) -> None:
        self.save(key, the_class)
        self.make_current("class", key)

    def starter(self) -> str:
        """The text that groups begin from."""
        return self.open_class()[1].starter or example("dice-war")
