"""How each game looks. A game's view is `TABLETOP` in the module here that has its name."""

from importlib import import_module
from typing import Any

from thunderpig.ui.tables.tabletop import Tabletop


def tabletop_for(game: str) -> Tabletop[Any]:
    tabletop: Tabletop[Any] = import_module(f"{__name__}.{game}").TABLETOP
    return tabletop
