"""Text from files as people save them: UTF-8 or UTF-16, with or without a byte-order mark."""

import codecs

from thunderpig.core.errors import BadRecord


def encoding_of(start: bytes) -> str:
    """The encoding of a file of plain-looking text, judged by its first two bytes."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[1:2] == b"\0":
        return "utf-16-le"
    if start[:1] == b"\0":
        return "utf-16-be"
    return "utf-8"


def decoded(data: str | bytes) -> str:
    if isinstance(data, bytes):
        try:
            data = data.decode(encoding_of(data))
        except UnicodeDecodeError:
            raise BadRecord(
                "This is not text in UTF-8 or UTF-16. If it is from Thunderpig, save it again as UTF-8."
            ) from None
    return data.removeprefix("\ufeff")
