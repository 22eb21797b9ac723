"""A game as it is stored and sent: a group's own with its versions, or one from another group."""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.formats.format import Format
from thunderpig.formats.writing import Writing, version_of, written

FORMAT = Format("thunderpig-game", 1, "game")


class Version(NamedTuple):
    text: str
    saved: str


@dataclass
class OwnGame:
    key: str
    text: str
    playable: str  # the last text that had no mistake
    versions: list[Version] = field(default_factory=list)

    @property
    def title(self) -> str:
        return written(self.text).title

    @property
    def room(self) -> str:
        """Where it is edited."""
        return written(self.playable).room

    def keep(self, text: str) -> None:
        """As a version, unless it is the latest one already."""
        if text.strip() and (not self.versions or self.versions[-1].text != text):
            self.versions.append(Version(text, datetime.now(UTC).isoformat(timespec="seconds")))

    def before(self, text: str) -> str | None:
        return next((each.text for each in reversed(self.versions) if each.text != text), None)

    def as_json(self) -> str:
        versions = [each._asdict() for each in self.versions]
        return json.dumps(
            FORMAT.head | {"text": self.text, "playable": self.playable, "versions": versions}
        )


def read_own_game(stored: str) -> OwnGame:
    """With no key yet. Raises BadRecord."""
    try:
        data = json.loads(stored)
        if data["format"] == FORMAT.name and data["version"] > FORMAT.version:
            raise BadRecord("This game is from a newer Thunderpig. Update Thunderpig to open it.")
        versions = [Version(each["text"], each["saved"]) for each in data["versions"]]
        texts = [data["text"], data["playable"], *(part for each in versions for part in each)]
    except (ValueError, TypeError, KeyError, RecursionError):
        texts = [None]
    if not all(isinstance(text, str) for text in texts):
        raise BadRecord("This saved game is damaged.")
    return OwnGame("", data["text"], data["playable"], versions)


class GivenGame(NamedTuple):
    text: str
    is_played: bool = False
    in_class: str = ""  # the key of the class that was open when it came

    @property
    def version(self) -> str:
        return version_of(self.text)

    @property
    def writing(self) -> Writing:
        return written(self.text)

    def as_json(self) -> str:
        return json.dumps(
            FORMAT.head | {"text": self.text, "played": self.is_played, "class": self.in_class}
        )


def read_given_game(stored: str) -> GivenGame:
    data = FORMAT.read(stored)
    return GivenGame(
        FORMAT.text(data, "text", 2**17), data.get("played") is True, str(data.get("class", ""))
    )


class SharedGame(NamedTuple):
    """As it travels in a link."""

    text: str

    def as_json(self) -> str:
        return FORMAT.write({"text": self.text})
