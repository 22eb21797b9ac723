"""Small pieces of English for narration and messages."""

import json
import re
import unicodedata
from collections.abc import Iterable

from thunderpig.core.text import escaped

YOU = "You"
_LONGEST_QUOTE = 40


def counted(number: int, one: str, many: str = "") -> str:
    """`1 point`, `2 points`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def with_an_article(noun: str) -> str:
    """`a horse`, `an ant`."""
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def whose(name: str) -> str:
    """`Ada's`, or `Your` for the player called You. It starts a sentence."""
    return "Your" if name == YOU else f"{name}'s"


def tidy_name(typed: str) -> str:
    """With single spaces, and without the unseen marks that some keyboards add."""
    seen = re.sub(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]", "", typed)
    return " ".join(unicodedata.normalize("NFC", seen).split())


def is_same_name(one: str, other: str) -> bool:
    return tidy_name(one).casefold() == tidy_name(other).casefold()


def numbered(seat: int) -> str:
    """The name of a player who has none."""
    return f"Player {seat + 1}"


def quoted(value: object) -> str:
    """A value from a file, spelled as the file spells it and cut short for a message."""
    text = escaped(json.dumps(value, ensure_ascii=False, default=repr))
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def file_name(title: str, suffix: str) -> str:
    """Combining marks are kept, since Hindi and Thai write their vowels with them."""
    title = unicodedata.normalize("NFC", title.lower())
    kept = (each if _is_part_of_a_word(each) else " " for each in title)
    stem = "-".join("".join(kept).split())[:60]
    return f"{stem or 'untitled'}.{suffix}"


def _is_part_of_a_word(character: str) -> bool:
    is_for_emoji = "\ufe00" <= character <= "\ufe0f"
    return character == "_" or (unicodedata.category(character)[0] in "LMN" and not is_for_emoji)


def ordinal(place: int) -> str:
    suffix = "th" if place in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"
