"""The edge between text and bytes.

A browser's text, and JSON, can hold half of a surrogate pair, which UTF-8 cannot. So text from
outside is never encoded directly: it goes through `utf8` or `escaped`.
"""

import json

from thunderpig.core.errors import BadRecord


def decoded(data: str | bytes) -> str:
    """A file in any of Unicode's encodings, with or without a byte-order mark."""
    if isinstance(data, bytes):
        try:
            data = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError:
            raise BadRecord(
                "This is not text in UTF-8 or UTF-16. If it is from Thunderpig, save it again as UTF-8."
            ) from None
    return data.removeprefix("\ufeff")


def utf8(text: str) -> bytes:
    """To measure or to hash. Half of a pair becomes a question mark."""
    return text.encode(errors="replace")


def escaped(text: str) -> str:
    """To save or to quote. Half of a pair is spelled as JSON spells it, so nothing is lost."""
    return text.encode(errors="backslashreplace").decode()
