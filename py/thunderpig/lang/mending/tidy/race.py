"""What a page about a race along a track leaves unsaid."""

import re
from collections.abc import Iterator

from thunderpig.lang.compiler import tree_of
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guesses.missing import track_for
from thunderpig.lang.remarks import mistakes_in
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.prose import has_board

STOP = "tokens stop at the end"
_ON_A_TRACK = re.compile(
    r"\b(?:squares?|spaces|you land on|move (?:that|your|forward|on|the number))\b", re.IGNORECASE
)
_LENGTH = re.compile(
    r"\b(\d{2,3})[ -](?:squares?|spaces?)\b(?! (?:back|forward))|"
    r"\b(?:first|get to|race to)\b[^.\n]*? (?:square|space|to|reach|past) "
    r"(\d{2,3})\b(?! (?:points|gold|coins))",
    re.IGNORECASE,
)
_NOT_EXACT = re.compile(
    r"(?:but )?(?:you|it) (?:do(?:es)?(?: not|n'?t)) (?:need|have)\b.*\bexact(?:ly)?\b.*",
    re.IGNORECASE,
)
_EXACT = re.compile(r"\bexact", re.IGNORECASE)
_OR_PAST = re.compile(
    r"(?:the )?first\b.*\b(?:past|pass(?:es)?|beyond|over|"
    r"cross(?:es)?)\b.*?(?:(\d+)|end|finish(?: line)?|last square)"
    r"(?: (?:wins|is the winner))?\W*",
    re.IGNORECASE,
)


def missing_track(text: str) -> str | None:
    if has_board(text) or not _ON_A_TRACK.search(text):
        return None
    lengths = [int(one or other) for one, other in _LENGTH.findall(text)]
    return f"track of {max(lengths)} squares" if lengths else track_for(text)


def finishes_in(words: str, text: str) -> Iterator[str]:
    """Headings that it may mean, if it is about reaching the end."""
    if not has_board(text):
        return
    if _NOT_EXACT.fullmatch(words.replace("’", "'")):
        yield STOP
    if (found := _OR_PAST.fullmatch(words)) and " or " in words:
        yield f"first to {found[1] or 'the finish'} wins"


def with_a_finish(game: str, page: str) -> str:
    """A token needs the exact number to finish unless a rule says not. On paper it is the other way round."""
    if not has_board(game) or any(
        _EXACT.search(row) and not _NOT_EXACT.search(row) for row in page.split("\n")
    ):
        return game
    lines = tree_of(game)[0].lines
    tracks = [line for line in lines if isinstance(line.phrase, tree.PlainTrack)]
    if not tracks or any(isinstance(line.phrase, tree.TokenRule) for line in lines):
        return game
    finished = edits.inserted_after(game, tracks[0].number, STOP)
    return game if mistakes_in(finished) else finished
