"""The lines that are known by their first word: a title, a note, and the start of a board."""

import re

from thunderpig.lang.syntax.words import plain, typed_lines, without_bullet

UNTITLED, _LONGEST_TITLE = "My game", 60
BOARD = re.compile(
    r"\s*(?:(?:the|a)\s+)?(board|grid|track|loop)\s*(?:(:)\s*(?:#.*|//.*)?|of\s.*)", re.IGNORECASE
)
# In English: `the board has 30 squares`, `there are 30 spaces`, `a 30 square track`.
_SIZE_OF_BOARD = re.compile(
    r"\s*(?:(?:the|a|there|is|are|it|it's|there's|you|we|play|on|use|need|make|draw|race|game)\s+)*+"
    r"(?:(?:board|track|path|loop)\s*(?::|has|is|with|of|goes|that)(?:\s+(?:has|is|got|from|up|1|to))*\s*)?"
    r"(?:(?:\d+|(?:twen|thir|for|fif|six)ty|ten|a\s+hundred)[\s-]*(?:square|space|tile)|(?<=to\s)\d+\W*$)",
    re.IGNORECASE,
)
_NOTE = re.compile(r"\s*note\b\s*:?(.*)", re.IGNORECASE)
_TITLE = re.compile(r"\s*game\b(?!\s+lasts\b)\s*:?(.*)", re.IGNORECASE)


def has_board(text: str) -> bool:
    lines = (plain(without_bullet(line)) for line in typed_lines(text))
    return any(BOARD.fullmatch(line) or _SIZE_OF_BOARD.match(line) for line in lines)


def note_on(written: str) -> str | None:
    return _words_after(_NOTE, written)


def title_on(written: str) -> str | None:
    return _words_after(_TITLE, written)


def title_from(words: str) -> str:
    return words.rstrip(' ."“”')[:_LONGEST_TITLE] or UNTITLED


def _words_after(start: re.Pattern[str], written: str) -> str | None:
    found = start.fullmatch(plain(written))
    return " ".join(written[found.start(1) :].split()).strip(' "“”') if found else None
