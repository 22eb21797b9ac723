"""The lines that are known by their first word: a title, a note, and the start of a board."""

import re

from thunderpig.lang.syntax.words import plain, split_lines

UNTITLED, _LONGEST_TITLE = "My game", 60
BOARD = re.compile(
    r"\s*(?:(?:the|a)\s+)?(board|grid|track|loop)\s*(?:(:)\s*(?:#.*|//.*)?|of\s.*)", re.IGNORECASE
)
_NOTE = re.compile(r"\s*note\b\s*:?(.*)", re.IGNORECASE)
_TITLE = re.compile(r"\s*game\b(?!\s+lasts\b)\s*:?(.*)", re.IGNORECASE)


def has_board(text: str) -> bool:
    return any(BOARD.fullmatch(plain(line)) for line in split_lines(text))


def note_on(written: str) -> str | None:
    return _words_after(_NOTE, written)


def title_on(written: str) -> str | None:
    return _words_after(_TITLE, written)


def title_from(words: str) -> str:
    return words.rstrip(' ."“”')[:_LONGEST_TITLE] or UNTITLED


def _words_after(start: re.Pattern[str], written: str) -> str | None:
    found = start.fullmatch(plain(written))
    return " ".join(written[found.start(1) :].split()).strip(' "“”') if found else None
