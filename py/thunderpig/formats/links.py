"""A text as a code that survives email and chat. A link is an address with a code at its end.

A code is `TPIG1`, then in base 32: a length, a CRC-32 and the deflated text. Being all letters and
digits, it can be found again whatever was put in between, and its length says where it stops.
"""

import base64
import re
import zlib
from collections.abc import Iterator

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import escaped

MAX_BYTES = 256 * 1024
_MARK, _VERSION = "TPIG", "1"
_HEAD = 7  # bytes: three of length, and four of checksum
_MOST_CODES = 200
CUT = "This link was cut short. Copy all of it again, or ask for the file."
_CHANGED = "This link was changed or cut on its way here. Copy it again, or ask for the file."
_TOO_BIG = "more than 256 KB, the limit for a link"
# Percent escapes, even doubled; HTML's entities and line breaks; backslash escapes; mail's spaces.
_ESCAPES = re.compile(r"%(?:25)*([0-9a-f]{2})|&#?\w{2,6};|</?w?br ?/?>|\\[nrt]|=(?:20|0[ad])", re.I)


def code_for(text: str) -> str:
    data = escaped(text).encode()
    if len(data) > MAX_BYTES:
        raise BadRecord(f"This is {_TOO_BIG}. Send the file instead.")
    packed = zlib.compress(data, 9, -zlib.MAX_WBITS)
    head = len(packed).to_bytes(3) + zlib.crc32(packed).to_bytes(4)
    return _MARK + _VERSION + base64.b32encode(head + packed).decode().rstrip("=")


def texts_in(pasted: str) -> Iterator[str | BadRecord]:
    """What each code in `pasted` holds, or why it cannot be read."""
    unescaped = _ESCAPES.sub(lambda found: chr(int(found[1] or "20", 16)), pasted)
    letters = re.sub(r"[^A-Za-z0-9]+", "", unescaped).upper()
    # No real code is long enough to have anything but A to start its length.
    starts, place = re.compile(_MARK + r"(\d)(?=A|$)"), 0
    for _ in range(_MOST_CODES):
        if not (found := starts.search(letters, place)):
            return
        place = found.end()
        try:
            packed = _packed_at(letters, place, found[1])
            place += _letters_for(_HEAD + len(packed))
            yield _inflated(packed)
        except BadRecord as error:
            yield error
    yield BadRecord(f"That is {_MOST_CODES} links, the limit at one time. Paste any others next.")


def _letters_for(size: int) -> int:
    return -(-size * 8 // 5)


def _bytes_at(letters: str, place: int, size: int) -> bytes:
    piece = letters[place : place + _letters_for(size)]
    if len(piece) < _letters_for(size):
        raise BadRecord(CUT)
    try:
        return base64.b32decode(piece + "A" * (-len(piece) % 8))[:size]
    except ValueError:
        raise BadRecord(_CHANGED) from None


def _packed_at(letters: str, place: int, version: str) -> bytes:
    if version > _VERSION:
        raise BadRecord("This link is from a newer Thunderpig. Update Thunderpig to open it.")
    head = _bytes_at(letters, place, _HEAD)
    packed = _bytes_at(letters, place, _HEAD + int.from_bytes(head[:3]))[_HEAD:]
    if zlib.crc32(packed) != int.from_bytes(head[3:]):
        raise BadRecord(_CHANGED)
    return packed


def _inflated(packed: bytes) -> str:
    try:
        data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadRecord(f"This link holds {_TOO_BIG}.")
        return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise BadRecord(_CHANGED) from None
