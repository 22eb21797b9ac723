"""A rule sheet in ordinary prose. It is kept as one text, so it is shared and critiqued as rules are.

Each part starts a line with its heading. Its further lines are indented, so none can pass for one.
"""

import re
from collections.abc import Mapping

from thunderpig.core import limits

PARTS = ("Name", "Players", "Bits", "Board", "Set-up", "Goal", "How to play", "Ending", "Credit")
_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNT = rf"\b([1-9][0-9]?|{'|'.join(_WORDS)})"
_HEADING = re.compile(f"({'|'.join(PARTS)}):(.*)")


def sheet_text(parts: Mapping[str, str]) -> str:
    shown = (name for name in PARTS if parts.get(name) or name not in ("Board", "Credit"))
    return "".join(
        f"{name}: " + "\n  ".join(parts.get(name, "").split("\n")) + "\n" for name in shown
    )


def sheet_parts(text: str) -> dict[str, str]:
    """Prose with no headings is all "How to play"."""
    lines: dict[str, list[str]] = {}
    name = "How to play"
    for line in text.removesuffix("\n").split("\n"):
        if found := _HEADING.fullmatch(line):
            name, line = found[1], "  " + found[2].removeprefix(" ")
        lines.setdefault(name, []).append(line.removeprefix("  "))
    return {name: "\n".join(lines.get(name, ())) for name in PARTS}


def sheet_title(text: str) -> str:
    return " ".join(sheet_parts(text)["Name"].split())[:60] or "Our game"


def players_in(text: str) -> int:
    """The first number that it gives for them, or else 2."""
    found = re.search(_COUNT + r"\b", sheet_parts(text)["Players"].lower())
    return min(_number(found[1]), limits.PLAYERS) if found else 2


def plain_dice_in(text: str) -> int:
    """How many six-sided dice a record starts with if it lists none, so this may never change."""
    bits = re.sub(r"\ba\b", "one", sheet_parts(text)["Bits"].lower())
    counts = re.findall(_COUNT + r"(?: ?d\d|(?: [\w-]{1,20})? di(?:c?e)\b)", bits)
    return min(sum(map(_number, counts)), limits.DICE) or 2


def _number(count: str) -> int:
    return _WORDS.index(count) + 1 if count in _WORDS else int(count)
