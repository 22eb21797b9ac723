"""How this device likes the app to look and behave."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store


class Preference(NamedTuple):
    label: str
    choices: Mapping[str, str]  # value: label. The first is the default


PREFERENCES = {
    "theme": Preference("Colours", {"auto": "Like this device", "light": "Light", "dark": "Dark"}),
    "pace": Preference("Pace", {"steady": "Steady", "slow": "Slow", "quick": "Quick"}),
    "sound": Preference("Sound", {"off": "Off", "on": "On"}),
    "keys": Preference("Shortcut keys: R, H, U and digits", {"on": "On", "off": "Off"}),
    "hurry": Preference("Quick bounces in Paradise", {"off": "Off", "on": "On"}),
}
# These are switched where they are used, and are off at first.
SWITCHES = ("chances", "coach", "warn", "figures", "real")
_PACES = {"slow": 1.7, "steady": 1.0, "quick": 0.4}


def _read(text: str) -> dict[str, object]:
    with suppress(ValueError):
        if isinstance(stored := json.loads(text), dict):
            return stored
    return {}


# static/js/theme.js reads it too, before Python has started.
_KIND = Kind("preferences", _read, json.dumps)


class Preferences:
    def __init__(self, store: Store) -> None:
        self._stored = Collection(store, _KIND)
        self.reload()

    def reload(self) -> None:
        self._values = self._stored.open(_KIND.prefix)

    def __getitem__(self, name: str) -> str:
        choices, value = PREFERENCES[name].choices, str(self._values.get(name))
        return value if value in choices else next(iter(choices))

    def __setitem__(self, name: str, value: str) -> None:
        self.reload()  # another tab may have changed a different one
        self._values[name] = value
        self._stored.save(_KIND.prefix, self._values)

    def is_on(self, name: str) -> bool:
        return (self._values.get(name) if name in SWITCHES else self[name]) == "on"

    def switch(self, name: str) -> None:
        self[name] = "off" if self.is_on(name) else "on"

    def paced(self, seconds: float) -> float:
        return seconds * _PACES[self["pace"]]
