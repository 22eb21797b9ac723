"""Shortcut keys, on any keyboard."""

import re

_LAST_LATIN = "\u024f"
# Users' text is escaped, so only our own markup can match.
_HINT = re.compile(r' aria-keyshortcuts="\w"|<kbd aria-hidden[^>]*>\w</kbd>')


def shortcut_of(key: str, code: str, *, is_shifted: bool = False) -> str:
    """The letter or digit that a press stands for, or nothing.

    `key` is what it types, which counts if it is Latin, wherever the layout has put it. On any other
    layout `code` counts, which is the Latin letter that such keyboards print on the same key.
    """
    if len(key) == 1 and key.isascii() and key.isalnum():
        return key.upper()
    if re.fullmatch("Digit[0-9]", code) and not is_shifted:  # French keys type é for 2
        return code[-1]
    is_another_script = key == "Process" or key[:1] > _LAST_LATIN  # an input method says "Process"
    return code[-1] if is_another_script and re.fullmatch("Key[A-Z]", code) else ""


def without_hints(html: str) -> str:
    return _HINT.sub("", html)
