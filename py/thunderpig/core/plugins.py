"""Finds what one game has of its own in a package: the module there that has the game's name."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any


@cache
def own(package: str, game: str, name: str) -> Any:
    """`thunderpig.<package>.<game>.<name>`, or None."""
    module = f"thunderpig.{package}.{game}"
    return getattr(import_module(module), name, None) if find_spec(module) else None
