"""How each game looks. A game's view is `TABLETOP` in the module here that has its name."""

from typing import Any

from thunderpig.core.plugins import own
from thunderpig.ui.tables.tabletop import Tabletop


def tabletop_for(game: str) -> Tabletop[Any]:
    tabletop: Tabletop[Any] = own("ui.tables", game, "TABLETOP")
    return tabletop
