"""One stored thing that a room has open, kept in step with what other tabs do to it."""

from typing import Generic, Literal, TypeVar

from thunderpig.ui.storage.collection import Collection

T = TypeVar("T")
News = Literal["none", "changed", "gone"]


class Held(Generic[T]):
    """Call `catch_up` before each change, so that the change is made to what is stored now."""

    def __init__(self, collection: Collection[T], key: str, item: T) -> None:
        """`item` is what `key` holds, or a new thing that is not stored yet."""
        self._collection, self.key, self.item = collection, key, item
        self._seen = collection.text(key)

    @property
    def is_stored(self) -> bool:
        return self._seen is not None

    def catch_up(self) -> News:
        """It is "gone" if it has been deleted, or rewritten in a form that we cannot read."""
        self._collection.store.try_to_save()
        if (stored := self._collection.text(self.key)) == self._seen:
            return "none"
        if (theirs := self._collection.get(self.key)) is None:
            return "gone"
        self.item, self._seen = theirs, stored
        return "changed"

    def save(self) -> None:
        """What is gone stays gone."""
        if self._collection.text(self.key) == self._seen:
            self._seen = self._collection.save(self.key, self.item)
