"""Every room, by the first part of its address."""

from thunderpig.catalog import DESIGNED, FREE, GAMES
from thunderpig.ui.shell.routes import Route
from thunderpig.ui.storage.matches import WHOLE_CLASS_ROOM

ROOMS = {
    "": Route("ui.home.room:Home", needs=None),
    **dict.fromkeys(GAMES, Route("ui.play.room:TableRoom", needs=None)),
    DESIGNED: Route("ui.play.room:TableRoom", is_for_guests=True),
    FREE: Route("ui.free_table.room:FreeTableRoom", is_for_guests=True),
    WHOLE_CLASS_ROOM: Route("ui.whole_class.room:WholeClassRoom"),
    "saves": Route("ui.saves.room:Saves"),
    "lab": Route("ui.lab.room:Lab"),
    "workshop": Route("ui.workshop.room:Workshop"),
    "sheet": Route("ui.workshop.sheet_room:SheetRoom"),
    "lesson": Route("ui.lesson.room:Lesson"),
    "gallery": Route("ui.lesson.gallery:Gallery"),
    "guide": Route("ui.guide.room:Guide"),
    "paper": Route("ui.paper.room:Paper", is_for_guests=True),
    "open": Route("ui.exchange.inbox:Inbox"),
    "game": Route("ui.exchange.given_game:GivenGameRoom", is_for_guests=True),
    "critique": Route("ui.exchange.critique_room:CritiqueRoom", is_for_guests=True),
}
