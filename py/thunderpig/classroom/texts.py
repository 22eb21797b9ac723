"""A game's text, as something to name, credit and compare."""

import difflib
import hashlib
import unicodedata
from functools import lru_cache

from thunderpig.games.sheet import is_sheet, sheet_parts, sheet_text, sheet_title
from thunderpig.lang.text import split_lines, title_in

_MOST_PAIRS = 1000 * 1000  # of lines, beyond which matching them up could take seconds


@lru_cache(maxsize=512)
def version_of(text: str) -> str:
    """A hash that does not change when a file is saved with other line endings or blank lines."""
    lines = (line.rstrip() for line in split_lines(unicodedata.normalize("NFC", text)))
    return hashlib.sha256("\n".join(filter(None, lines)).encode(errors="replace")).hexdigest()[:12]


def short(version: str) -> str:
    return version[:6]


def title_of_text(text: str) -> str:
    return sheet_title(text) if is_sheet(text) else title_in(text)


def remixed(text: str) -> str:
    """A copy that credits its source."""
    credit = f"Remixed from {title_of_text(text)}, version {short(version_of(text))}."
    if is_sheet(text):
        parts = sheet_parts(text)
        return sheet_text(parts | {"Credit": f"{credit} {parts['Credit']}".strip()})
    lines = split_lines(text.rstrip())
    top = next(
        (n for n, line in enumerate(lines) if not line.strip() or line.rstrip().endswith(":")), 0
    )
    return "\n".join([*lines[:top], f"note: {credit}", *lines[top:], ""])


def changes(old: str, new: str) -> list[tuple[str, str]]:
    """Lines marked "+" or "-", with " " for one on either side and "@" for a gap."""
    was, now = split_lines(old.rstrip()), split_lines(new.rstrip())
    if len(was) * len(now) > _MOST_PAIRS:
        gone, added = set(was) - set(now), set(now) - set(was)
        return [("-", each) for each in was if each in gone] + [
            ("+", each) for each in now if each in added
        ]
    lines = list(difflib.unified_diff(was, now, n=1, lineterm=""))[3:]
    return [(line[0], "" if line[0] == "@" else line[1:]) for line in lines]
