"""Which tabletop a game has."""

from typing import Any

from thunderpig.catalog import ENTRIES
from thunderpig.core.loading import load
from thunderpig.ui.play.tabletop import Tabletop


def tabletop_for(game: str) -> Tabletop[Any]:
    tabletop: Tabletop[Any] = load(ENTRIES[game].tabletop)()
    return tabletop
