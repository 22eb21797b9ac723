"""A group's game as it is stored: who made it, its versions and its table. See docs/records.md."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from thunderpig.formats import times
from thunderpig.formats.edits import Edits, edits_from, uncounted_edits
from thunderpig.formats.format import Format, is_list_of
from thunderpig.formats.writing import Writing, is_a_version, version_of, written

FORMAT = Format("thunderpig-game", 2, "game")
LONGEST_GROUP = 60


class Version(NamedTuple):
    text: str
    saved: str


class Seat(NamedTuple):
    name: str
    bot: str | None


@dataclass
class SavedGame:
    """A group's own game, or the copy of it that they handed over. Both have the same id."""

    text: str
    playable: str  # the last text that had no mistake, if there has been one
    group: str = ""
    classes: list[str] = field(default_factory=list)  # their keys
    changed: str = ""
    versions: list[Version] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    match: str = ""  # the key of the one on its table
    is_played: bool = False
    is_known_by_text: bool = False  # it is older than ids, and so are some of its critiques
    edits: Edits = field(default_factory=Edits)
    tested: list[str] = field(default_factory=list)  # the last two versions that were playtested
    key: str = ""  # where it is stored

    @property
    def id(self) -> str:
        return self.key.partition(":")[2]

    @property
    def is_anonymous(self) -> bool:
        """It came with no id, so its version stands in for one."""
        return is_a_version(self.id)

    @property
    def writing(self) -> Writing:
        return written(self.playable or self.text)

    @property
    def title(self) -> str:
        return written(self.text).title

    @property
    def room(self) -> str:
        """Where it is edited."""
        return self.writing.room

    @property
    def texts(self) -> list[str]:
        """Every text that it has had, ending with the present one."""
        return [*(each.text for each in self.versions), *filter(None, (self.playable, self.text))]

    @property
    def last_dated(self) -> str:
        return max((each.saved for each in self.versions), default="")

    def text_of(self, version: str) -> str:
        """Empty if it has never had that version."""
        return next((text for text in self.texts if version_of(text) == version), "")

    def keep(self, text: str) -> None:
        """As a version, unless it is the latest one already."""
        last = self.versions[-1] if self.versions else Version("", "")
        if text.strip() and last.text != text:
            self.versions.append(Version(text, times.now(after=last.saved)))

    def before(self, text: str) -> str | None:
        return next((each.text for each in reversed(self.versions) if each.text != text), None)

    def note_playtest(self, text: str) -> None:
        self.keep(text)
        version = version_of(text)
        self.tested = [*(each for each in self.tested if each != version), version][-2:]

    def tested_before(self, text: str) -> str:
        """The last other text that was playtested. Empty if there was none, or it is not kept."""
        others = [each for each in self.tested if each != version_of(text)]
        return self.text_of(others[-1]) if others else ""

    def note_edit(self, tab: str) -> None:
        self.edits, self.changed = self.edits.and_one_by(tab), times.now(after=self.changed)

    def file_under(self, class_key: str) -> None:
        if class_key and class_key not in self.classes:
            self.classes.append(class_key)

    def as_json(self) -> str:
        return FORMAT.write(
            {
                "classes": self.classes,
                "changed": self.changed,
                "group": self.group,
                "text": self.text,
                "playable": self.playable,
                "versions": [each._asdict() for each in self.versions],
                "seats": self.seats,
                "match": self.match,
                "played": self.is_played,
                "known_by_text": self.is_known_by_text,
                "edits": self.edits.as_data(),
                **({"tested": self.tested} if self.tested else {}),
            }
        )


def read_game(stored: str) -> SavedGame:
    """With no key yet. Raises BadRecord."""
    try:
        data = json.loads(stored)  # a year's games are read often, and this is the quick way
    except (ValueError, RecursionError):
        data = None
    data = FORMAT.check(data) if isinstance(data, dict) else FORMAT.read(stored)
    try:
        return _game_from(_from_version_1(data) if data["version"] == 1 else data)
    except (TypeError, KeyError):
        raise FORMAT.damaged("text", "its rules, with their versions") from None


def _from_version_1(old: Mapping[str, object]) -> dict[str, object]:
    """Then a group's own game had no class, and one from others had just one text."""
    is_own, text = "playable" in old, old["text"]
    return {
        "classes": [old["class"]] if old.get("class") else [],
        "changed": "",
        "group": "",
        "text": text,
        "playable": old["playable"] if is_own else text,
        "versions": old["versions"] if is_own else [{"text": text, "saved": ""}],
        "seats": [],
        "match": "",
        "played": old.get("played"),
        "known_by_text": True,
        "edits": uncounted_edits(text).as_data(),
    }


def _game_from(data: Mapping[str, object]) -> SavedGame:
    def text(value: object) -> str:
        if not isinstance(value, str):
            raise TypeError
        return value

    versions, seats, classes = data["versions"], data["seats"], data["classes"]
    if not (is_list_of(versions, dict) and is_list_of(seats, list) and is_list_of(classes, str)):
        raise TypeError
    return SavedGame(
        text(data["text"]),
        text(data["playable"]),
        text(data["group"]),
        classes,
        text(data["changed"]),
        [Version(text(each["text"]), text(each["saved"])) for each in versions],
        [Seat(text(name), bot and text(bot)) for name, bot in map(Seat._make, seats)],
        text(data["match"]),
        data["played"] is True,
        data["known_by_text"] is True,
        edits_from(data["edits"], FORMAT),
        tested if is_list_of(tested := data.get("tested"), str) else [],
    )


def joined_own(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    """The later text goes on. If both were edited, ours does, and theirs becomes a version."""
    if ours.edits.includes(theirs.edits):
        return _joined(ours, theirs)
    if theirs.edits.includes(ours.edits):
        return _joined(theirs, ours)
    has_moved_on = ours.text in theirs.texts and theirs.text not in ours.texts
    game = _joined(theirs, ours) if has_moved_on else _joined(ours, theirs)
    for text in (theirs.playable, theirs.text, ours.playable, ours.text):
        if text not in game.texts:
            game.keep(text)
    return game


def joined_given(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    """Only its designers date its versions, so the one that they dated last is the game."""
    is_newer = theirs.last_dated > ours.last_dated
    game = _joined(theirs, ours) if is_newer else _joined(ours, theirs)
    same = (each for each in (ours, theirs) if version_of(each.text) == version_of(game.text))
    game.is_played = any(each.is_played for each in same)
    return game


def _joined(leading: SavedGame, other: SavedGame) -> SavedGame:
    texts = {each.text for each in leading.versions}
    versions = [*(each for each in other.versions if each.text not in texts), *leading.versions]
    return replace(
        leading,
        group=leading.group or other.group,
        classes=list(dict.fromkeys((*leading.classes, *other.classes))),
        changed=max(leading.changed, other.changed),
        versions=sorted(versions, key=lambda each: each.saved),
        seats=leading.seats or other.seats,
        match=leading.match or other.match,
        tested=leading.tested or other.tested,
        is_known_by_text=leading.is_known_by_text or other.is_known_by_text,
        edits=leading.edits.joined(other.edits),
    )
