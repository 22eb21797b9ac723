"""Which room an address opens. A room's code is imported when it is first opened."""

from importlib import import_module

from thunderpig.catalog import DESIGNED, GAMES
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.studio import Studio

_ROOMS = {"": "home", "saves": "saves", "lab": "lab", "workshop": "workshop"} | dict.fromkeys(
    (*GAMES, DESIGNED), "table"
)


def open_room(studio: Studio, address: str) -> Room:
    path = address.strip("/").split("/")
    path[0] = path[0].lower()
    if path[0] not in _ROOMS:
        studio.warn("There is no room at that address, so here is the home page.")
        path = [""]
    name = _ROOMS[path[0]]
    room: type[Room] = getattr(import_module(f"thunderpig.ui.rooms.{name}"), name.title())
    return room(studio, path)
