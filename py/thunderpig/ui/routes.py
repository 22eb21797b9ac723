"""Which room an address opens. A room's code is imported when it is first opened."""

import re
from importlib import import_module

from thunderpig.catalog import DESIGNED, FREE, GAMES
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.stored.shelf import TOGETHER
from thunderpig.ui.studio import Elsewhere, Studio

# By the first part of an address: a module of rooms/, whose class has the same name.
_ROOMS = {
    "": "home",
    "open": "inbox",
    "game": "given_game",
    "critique": "critiquing",
    FREE: "free_table",
    **{
        name: name
        for name in (
            "saves",
            "lab",
            "workshop",
            "sheet",
            "lesson",
            "gallery",
            "guide",
            "paper",
            TOGETHER,
        )
    },
    **dict.fromkeys((*GAMES, DESIGNED), "table"),
}
_FOR_GUESTS = ("game", "critique", "paper", DESIGNED, FREE)


def open_room(studio: Studio, address: str) -> Room:
    path = re.split("/|%2[Ff]", re.sub("^(%2[Ff])+", "", address).strip("/"))
    path[0] = path[0].lower()
    if studio.swapped and not (path[0] in _FOR_GUESTS and path[1:]):
        if path[0]:
            studio.tell("That has to wait until this device is handed back.")
        raise Elsewhere(f"game/{studio.swapped[0]}")
    if path[0] not in _ROOMS:
        studio.warn("There is no room at that address, so here is the home page.")
        path = [""]
    name = _ROOMS[path[0]]
    room: type[Room] = getattr(
        import_module(f"thunderpig.ui.rooms.{name}"), name.title().replace("_", "")
    )
    return room(studio, path)
