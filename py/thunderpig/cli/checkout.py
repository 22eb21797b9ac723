"""Lets the command read rules texts from a bare checkout, where nothing has been installed."""

from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


class LarkOnDemand:
    """Last on `sys.meta_path`, so it is asked only if lark is wanted and is nowhere else."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "lark":
            return None
        from thunderpig.site import toolchain

        toolchain.fetch_python_libraries()
        return PathFinder.find_spec(name, [str(toolchain.LIBRARIES)])
