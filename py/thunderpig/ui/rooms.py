"""Every room, by the first part of its address."""

from thunderpig.catalog import DESIGNED, FREE, GAMES
from thunderpig.ui.shell.routes import Route
from thunderpig.ui.storage.matches import WHOLE_CLASS_ROOM

_MATCH, _GAME = "ui.play.still_room:StillMatch", "ui.exchange.given_game:GivenGameRoom"

ROOMS = {
    "": Route("ui.home.room:Home", needs=None),
    **dict.fromkeys(GAMES, Route("ui.play.room:TableRoom", needs=None, without_running=_MATCH)),
    DESIGNED: Route("ui.play.room:TableRoom", is_for_guests=True, without_running=_MATCH),
    FREE: Route("ui.free_table.room:FreeTableRoom", is_for_guests=True, without_running=_MATCH),
    WHOLE_CLASS_ROOM: Route("ui.whole_class.room:WholeClassRoom", without_running=_MATCH),
    "saves": Route("ui.saves.room:Saves"),
    "bin": Route("ui.clearing.bin_room:BinRoom"),
    "tidy": Route("ui.clearing.tidy_room:Tidy"),
    "lab": Route("ui.lab.room:Lab"),
    "workshop": Route(
        "ui.workshop.room:Workshop", without_running="ui.workshop.still_room:StillRules"
    ),
    "sheet": Route("ui.workshop.sheet_room:SheetRoom"),
    "lesson": Route("ui.lesson.room:Lesson"),
    "gallery": Route("ui.lesson.gallery:Gallery"),
    "guide": Route("ui.guide.room:Guide"),
    "paper": Route("ui.paper.room:Paper", is_for_guests=True),
    "open": Route("ui.exchange.inbox:Inbox"),
    "scan": Route("ui.exchange.inbox:Inbox"),
    "game": Route(_GAME, is_for_guests=True),
    "critique": Route(
        "ui.exchange.critique_room:CritiqueRoom", is_for_guests=True, without_running=_GAME
    ),
}
