"""The critiques on this device, and those that are still being written."""

from collections import defaultdict

from thunderpig.formats.critique import FORMAT, Critique, critique_from
from thunderpig.formats.writing import version_of
from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store

# A finished one is stored under a hash of what it says, so a new one can never replace another.
_FINISHED, _UNFINISHED = "critique:", "draft:"


def _read(stored: str) -> Critique:
    return critique_from(FORMAT.read(stored))


class Critiques(Collection[Critique]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, Kind(_FINISHED, _read, Critique.as_json))

    def add(self, critique: Critique) -> str:
        """Gives its name."""
        name = version_of(critique.as_json())
        self.save(_FINISHED + name, critique)
        return name

    def named(self, name: str) -> Critique | None:
        return self.get(_FINISHED + name)

    def by_version(self) -> dict[str, list[Critique]]:
        found = defaultdict(list)
        for each in dict.fromkeys(self.all().values()):
            found[each.game].append(each)
        return dict(found)

    def forget(self, version: str) -> dict[str, str]:
        """Removes those of one version of a game, and gives what was removed."""
        keys = [key for key, each in self.all().items() if each.game == version]
        return {key: text for each in keys for key, text in self.remove(each).items()}


class UnfinishedCritiques(Collection[Critique]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, Kind(_UNFINISHED, _read, Critique.as_json))

    def key_for(self, version: str) -> str:
        """A restore may have brought a second one, whose turn comes when the first is finished."""
        keys = (_UNFINISHED + version, *self.keys())
        return next(
            (key for key in keys if (each := self.get(key)) and each.game == version), keys[0]
        )
