"""Which room an address opens. ui/rooms.py lists them."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from thunderpig.ui.shell.shell import Elsewhere, Shell


class Route(NamedTuple):
    room: str  # its class, which is loaded when it is first opened
    is_for_guests: bool = False  # another group may open its pages while seats are swapped
    needs: str | None = "later"  # the archive that has all but the home page and the classics
    without_running: str = ""  # if it runs stored rules or steps, a class that only shows them


class NotFetched(Exception):
    """A room cannot open until the library that this names has arrived."""


Rooms: TypeAlias = Mapping[str, Route]  # by the first part of an address


def path_of(address: str) -> list[str]:
    first, *rest = re.split("/|%2[Ff]", re.sub("^(%2[Ff])+", "", address).strip("/"))
    return [first.lower(), *rest]


def find_route(shell: Shell, address: str, rooms: Rooms) -> tuple[Route, list[str]]:
    path = path_of(address)
    route = rooms.get(path[0])
    if (swap := shell.swap) and not (route and route.is_for_guests and path[1:]):
        if path[0]:
            shell.tell("That has to wait until this device is handed back.")
        raise Elsewhere(f"game/{swap.game}")
    if route is None:
        shell.warn("There is no room at that address, so here is the home page.")
        route, path = rooms[""], [""]
    if route.needs and not shell.page.has_library(route.needs):
        raise NotFetched(route.needs)
    return route, path
