"""A critique as a device keeps it, from its first word on. See docs/records.md."""

from typing import NamedTuple

from thunderpig.formats.critique import Critique, critique_from, joined_critiques
from thunderpig.formats.format import Format
from thunderpig.formats.games import SavedGame

FORMAT = Format("thunderpig-critique", 2, "critique")
FINISHED, OLD_DRAFT = "critique:", "draft:"


class SavedCritique(NamedTuple):
    said: Critique
    is_finished: bool = True
    is_ours: bool = False  # written on this device, so it can be corrected here
    in_class: str = ""  # the key of the class that was open when it came
    came: str = ""  # when. It is empty for one that is older than ids

    @property
    def key(self) -> str:
        return FINISHED + self.said.id

    def is_about(self, game: SavedGame) -> bool:
        """One that names no game has only its text to go by."""
        if self.said.of:
            return self.said.of == game.id
        could_be = bool(self.came) or game.is_known_by_text
        return could_be and bool(game.text_of(self.said.game))

    def as_json(self) -> str:
        about = {"class": self.in_class, "came": self.came}
        state = {"finished": self.is_finished, "ours": self.is_ours}
        return FORMAT.write(about | state | self.said.as_data())


def read_critique(stored: str, *, is_old_draft: bool = False) -> SavedCritique:
    """Raises BadRecord. Version 1 never said who wrote one, so any of those can be corrected."""
    data = FORMAT.read(stored)
    said = critique_from(data, FORMAT).with_an_id()
    if data["version"] == 1:
        return SavedCritique(said, is_finished=not is_old_draft, is_ours=True)
    in_class, came = FORMAT.text(data, "class", 200), FORMAT.text(data, "came", 60)
    return SavedCritique(
        said, data.get("finished") is True, data.get("ours") is True, in_class, came
    )


def later_critique(ours: SavedCritique, theirs: SavedCritique) -> SavedCritique | None:
    """If each has been changed since they parted, it has the words of both, or else is None."""
    if ours.said.edits.includes(theirs.said.edits):
        later = ours
    elif theirs.said.edits.includes(ours.said.edits):
        later = theirs
    elif both := joined_critiques(ours.said, theirs.said):
        later = ours._replace(said=both)
    else:
        return None
    is_finished, is_ours = ours.is_finished or theirs.is_finished, ours.is_ours or theirs.is_ours
    return later._replace(is_finished=is_finished, is_ours=is_ours)
