"""Loads code by its full name, so that a registry can list what a first visit should not pay for."""

from functools import cache
from importlib import import_module
from typing import Any


@cache
def load(name: str) -> Any:
    """`name` is like `bots.pig:BOTS`, within this package. A test loads every one that is listed."""
    module, _, member = name.partition(":")
    return getattr(import_module(f"thunderpig.{module}"), member)
