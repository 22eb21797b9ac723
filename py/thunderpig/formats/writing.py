"""A game as a group has written it: in rules or in prose. It can be named, credited and compared."""

import difflib
import hashlib
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from thunderpig.core.game import AnyGame
from thunderpig.core.text import utf8
from thunderpig.games.sheet import players_in, sheet_parts, sheet_text, sheet_title
from thunderpig.lang.text import split_lines, title_in

_SHEET = re.compile(r"\s*+Name:[^\r\n]*+\s++Players:")
_VERSION = re.compile("[0-9a-f]{12}")
_MOST_PAIRS = 1000 * 1000  # of lines, beyond which matching them up could take seconds


@lru_cache(maxsize=512)
def version_of(text: str) -> str:
    """A hash that does not change when a file is saved with other line endings or blank lines."""
    lines = (line.rstrip() for line in split_lines(unicodedata.normalize("NFC", text)))
    return hashlib.sha256(utf8("\n".join(filter(None, lines)))).hexdigest()[:12]


def is_a_version(name: str) -> bool:
    return bool(_VERSION.fullmatch(name))


def short(version: str) -> str:
    return version[:6]


@dataclass(frozen=True)
class RulesText:
    """Rules that the app can run."""

    text: str

    room, suffix, is_refereed = "workshop", "rules", True

    @property
    def title(self) -> str:
        return title_in(self.text)

    @property
    def players(self) -> int | None:
        """Its game knows how many it usually has."""
        return None

    def rules(self) -> type[AnyGame]:
        from thunderpig.lang.compiler import compile_rules

        return compile_rules(self.text)

    def remixed(self) -> str:
        lines = split_lines(self.text.rstrip())
        ends = (n for n, line in enumerate(lines) if line.rstrip()[-1:] in ("", ":"))
        top = next(ends, 0)
        return "\n".join([*lines[:top], f"note: {_credit(self)}", *lines[top:], ""])


@dataclass(frozen=True)
class RuleSheet:
    """Rules in ordinary prose, which are played at the free table."""

    text: str

    room, suffix, is_refereed = "sheet", "txt", False

    @classmethod
    def of(cls, parts: Mapping[str, str]) -> "RuleSheet":
        return cls(sheet_text(parts))

    @property
    def parts(self) -> dict[str, str]:
        return sheet_parts(self.text)

    @property
    def title(self) -> str:
        return sheet_title(self.text)

    @property
    def players(self) -> int:
        return players_in(self.text)

    def rules(self) -> type[AnyGame]:
        from thunderpig.games.free import free_table

        return free_table(self.text)

    def remixed(self) -> str:
        credit = f"{_credit(self)} {self.parts['Credit']}".strip()
        return sheet_text(self.parts | {"Credit": credit})


Writing: TypeAlias = RulesText | RuleSheet


def written(text: str) -> Writing:
    """Both are stored as plain text. This is the one place that tells them apart."""
    return RuleSheet(text) if _SHEET.match(text) else RulesText(text)


def _credit(source: Writing) -> str:
    return f"Remixed from {source.title}, version {short(version_of(source.text))}."


def changes(old: str, new: str) -> list[tuple[str, str]]:
    """Lines marked "+" or "-", with " " for one on either side and "@" for a gap."""
    was, now = split_lines(old.rstrip()), split_lines(new.rstrip())
    if len(was) * len(now) > _MOST_PAIRS:
        kept = set(was) & set(now)
        gone = [("-", each) for each in was if each not in kept]
        return gone + [("+", each) for each in now if each not in kept]
    lines = list(difflib.unified_diff(was, now, n=1, lineterm=""))[3:]
    return [(line[0], "" if line[0] == "@" else line[1:]) for line in lines]
