"""Runs in the page as Python starts, before Pyodide's own imports. Each change saves time."""

import gc
import sys
from types import ModuleType
from zipimport import zipimporter

# Starting up makes no garbage worth looking for. `ui.shell.browser.start` switches this back on.
gc.disable()


class ReadsOnce(zipimporter):
    """The stock importer reads each module twice: once to learn its file's name, and once to run it."""

    def get_filename(self, fullname: str) -> str:
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"


class NotYetImported(ModuleType):
    def __getattr__(self, name: str) -> object:
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


# `traceback` imports this, which is slow, and needs it only to print one.
sys.modules["_colorize"] = NotYetImported("_colorize")
# asyncio and shutil try these, and do without. The page has no sockets, and reads only zlib.
sys.modules.update(dict.fromkeys(("ssl", "bz2", "lzma", "compression.zstd")))  # type: ignore[arg-type]
sys.path_hooks.insert(0, ReadsOnce)
sys.path_importer_cache.clear()
