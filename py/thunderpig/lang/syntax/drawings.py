"""Reads the lines of a board's picture and of its key. They are drawn, so the grammar cannot."""

import re

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.prose import BOARD
from thunderpig.lang.syntax.words import FILLERS, RESERVED, comment_in, plain, words_in

_KEY = re.compile(r"\s*(?:the\s+)?key\s*:\s*(?:#.*|//.*)?", re.IGNORECASE)
_SHAPES = {"track": tree.Shape.TRACK, "loop": tree.Shape.LOOP}
# In a picture, # is a mark unless words follow it.
_COMMENT = re.compile(
    r"//.*|(?:^|\s)#\s+(?!\s|[=:]|(?:is|are|means)\b).{0,20}[^\W\d]{2}.*", re.IGNORECASE
)
_ENTRY = re.compile(r"\s*(\S+?)(?:\s+(?:is|are|means)\s+|\s*[=:]\s*)(.*)", re.IGNORECASE)
_AREA = re.compile(
    r"(?P<name>\w+)(?: (?:of|for) player (?P<of>\d+))?|player (?P<whose>\d+) (?P<its>\w+)"
)


def drawing_opened(written: str, at: Spot) -> tree.Picture | tree.Key | None:
    if (board := BOARD.fullmatch(plain(written))) and board[2]:
        return tree.Picture(_SHAPES.get(board[1].lower(), tree.Shape.GRID), at=at)
    return tree.Key(at=at) if _KEY.fullmatch(plain(written)) else None


def drawn_line(written: str, at: Spot, *, is_in_key: bool) -> tuple[tree.Phrase | None, str]:
    """A row of the picture or a line of its key, if there is more than a comment; and the comment."""
    if len(written) > limits.DRAWN_LINE:
        raise Mistake(
            f"This line of the board is longer than {limits.DRAWN_LINE:,} letters, the limit."
        )
    written = written.replace("\ufe0f", "")  # an emoji is the same however it is styled
    line = _COMMENT.sub("", plain(written)).rstrip()
    comment = written[len(line) :].rstrip() if line != plain(written).rstrip() else ""
    if not line:
        return None, comment
    if (entry := _ENTRY.fullmatch(line)) and re.search(r"\w\w", entry[2]):
        words = [each.text for each in words_in(entry[2]) if each.text not in FILLERS]
        areas = (_area(each, at) for each in re.split(r" , and | , | and ", " ".join(words)))
        return tree.Meaning(entry[1], tuple(areas), at=at), comment_in(entry[2]) + comment
    if is_in_key:
        raise Mistake("A line of the key gives a mark and its name, like `* is a star`.")
    return tree.Row(line.lstrip(), at=at), comment


def _area(words: str, at: Spot) -> tree.KeyArea | tree.Misnamed:
    found = _AREA.fullmatch(words)
    if not found or (name := found["name"] or found["its"]) in RESERVED or name[0].isdecimal():
        return tree.Misnamed(words, at=at)
    owner = found["of"] or found["whose"]
    return tree.KeyArea(name, tree.Number(int(owner), at=at) if owner else None, at=at)
