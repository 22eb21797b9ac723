"""Lets the command read rules texts from a bare checkout, where nothing has been installed."""

import sys
from functools import cache
from importlib.util import find_spec

from thunderpig.site import toolchain


@cache
def make_sure_of_lark() -> None:
    """An installed package has its parse tables. A checkout needs lark to make them."""
    is_a_checkout = (toolchain.ROOT / "hatch_build.py").is_file()
    if is_a_checkout and not find_spec("lark"):
        toolchain.fetch_python_libraries()
        sys.path.append(str(toolchain.LIBRARIES))
