"""A rule sheet in ordinary prose. It is kept as one text, so it is shared and critiqued as rules are.

Each part starts a line with its heading. Its further lines are indented, so none can pass for one.
"""

import re
from collections.abc import Mapping

PARTS = ("Name", "Players", "Bits", "Board", "Set-up", "Goal", "How to play", "Ending", "Credit")
MOST_BYTES = 64 * 1024
_HEADING = re.compile(f"({'|'.join(PARTS)}):(.*)")


def is_sheet(text: str) -> bool:
    return bool(re.match(r"\s*Name:.*\s+Players:", text))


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
