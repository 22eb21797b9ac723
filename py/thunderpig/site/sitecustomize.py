"""Runs in the page as Python starts, before Pyodide's own imports. Both changes save time."""

import gc
import zipimport
from typing import Any

# Starting up makes no garbage worth looking for. `ui.browser.start` switches this back on.
gc.disable()

# zipimport reads and unmarshals each module twice: once to learn its name, and once to run it.
_read = zipimport._get_module_code  # type: ignore[attr-defined]
_last: dict[tuple[object, str], Any] = {}


def _read_once(importer: object, name: str) -> Any:
    if (importer, name) not in _last:
        _last.clear()
        _last[importer, name] = _read(importer, name)
    return _last[importer, name]


zipimport._get_module_code = _read_once  # type: ignore[attr-defined]
