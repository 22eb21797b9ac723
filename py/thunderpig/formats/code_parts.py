"""A long code as a few short ones, for a camera to read in any order.

A part is `TPIG-2-OF-3-`, the CRC-32 of the whole code in hexadecimal, a hyphen and its share of
the letters. The checksum keeps two games' parts apart.
"""

import re
import zlib
from typing import NamedTuple

MOST_PARTS = 30
LONGEST_WHOLE = 1000  # letters. tests/bench/camera.py measures what each size asks of a camera
_LONGEST_SHARE = 600
PART = re.compile(r"TPIG-([1-9]\d?)-OF-([1-9]\d?)-([0-9A-F]{8})-([A-Z0-9]+)")


class Whole(NamedTuple):
    """What the parts of one code have in common."""

    checksum: str
    size: int  # in parts


def parts_of(code: str) -> list[str]:
    """The code itself if it is short, and nothing if it would take too many."""
    if len(code) <= LONGEST_WHOLE:
        return [code]
    count = -(-len(code) // _LONGEST_SHARE)
    if count > MOST_PARTS:
        return []
    cuts = [len(code) * place // count for place in range(count + 1)]
    return [
        f"TPIG-{number}-OF-{count}-{_checksum(code)}-{code[cuts[number - 1] : cuts[number]]}"
        for number in range(1, count + 1)
    ]


def _checksum(code: str) -> str:
    return f"{zlib.crc32(code.encode()):08X}"


class Jigsaw:
    """The parts that have been seen so far, of any number of codes."""

    def __init__(self) -> None:
        self._shares: dict[Whole, dict[int, str]] = {}

    def add(self, text: str) -> list[Whole]:
        """Keeps each part in `text`, and says which codes they belong to."""
        wholes: dict[Whole, None] = {}
        for number, count, checksum, letters in PART.findall(text):
            wholes[whole := Whole(checksum, int(count))] = None
            self._shares.setdefault(whole, {})[int(number)] = letters
        return list(wholes)

    def missing(self, whole: Whole) -> list[int]:
        return [n for n in range(1, whole.size + 1) if n not in self._shares[whole]]

    def code(self, whole: Whole) -> str:
        """Once no part is missing. The code has a checksum of its own, for whoever reads it."""
        return "".join(self._shares[whole][n] for n in range(1, whole.size + 1))
