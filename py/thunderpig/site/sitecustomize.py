"""Runs in the page as Python starts, before Pyodide's own imports. Both changes save time."""

import gc
import sys
from zipimport import zipimporter

# Starting up makes no garbage worth looking for. `ui.shell.browser.start` switches this back on.
gc.disable()


class ReadsOnce(zipimporter):
    """The stock importer reads each module twice: once to learn its file's name, and once to run it."""

    def get_filename(self, fullname: str) -> str:
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"


sys.path_hooks.insert(0, ReadsOnce)
sys.path_importer_cache.clear()
