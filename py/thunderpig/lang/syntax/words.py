"""Splits one line into words, numbers, quoted texts and signs, however it was typed."""

import re
import unicodedata
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Spot

# One character for one, so that columns stay true.
_AS_TYPED = str.maketrans(
    "“”„‟«»″‘’‛′–—−‐‑：（），＋＝\u200b\u2060\ufeff", '"""""""\'\'\'\'-----:(),+=   '
) | str.maketrans("´`＇＂،、；！．－＊／＜＞", "'''\",,;!.-*/<>")
# Marks of direction, and the soft hyphen. A keyboard or a document adds them unseen.
UNSEEN = "\u00ad\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_WITHOUT_UNSEEN = str.maketrans("", "", UNSEEN)
_BULLET = re.compile(
    rf"[\s{UNSEEN}]*+(?:[•◦▪▫●○■□‣⁃·∙➢➤►▶→✓✔★☆\uf0a7\uf0b7]\s*|(?:[-*]|\(?(?:[a-z]|[ivx]{2, 4})\)|[a-z]\.)\s+"
    r"|(?:step\s*)?\(?\d{1,2}[.)](?!\d)\s*|step\s*\d{1,2}\s*[:-]\s*"
    r"|rule\s*(?:#\d+\s*[-.):]|\d+\s*[-.)](?!.*:))\s*)?",  # with a colon, `rule 1` is a rule's name
    re.IGNORECASE,
)
_LETTER = r"[^\s!-/:-@\[-^`{-~×÷≥≤≠]"
_PIECE = re.compile(
    rf"""(?P<unseen>[{UNSEEN}]+)|(?P<text>"[^"]*"?)|(?P<comment>\#.*|//.*)|(?P<decimal>\d+\.\d+)|(?P<commas>\d{{1,3}}(?:,\d{{3}})+\b)
    |(?P<plural>\d+'?e?s(?!{_LETTER}))|(?P<size>[dD]\d+(?!{_LETTER}))|(?P<number>\d+)
    |(?P<owner>(?<={_LETTER})'[sS](?!{_LETTER})|(?<=[sS])'(?!{_LETTER}))
    |(?P<word>{_LETTER}+(?:'[tT]\b)?)|(?P<sign>[<>=!]=|\S)""",
    re.VERBOSE,
)
FILLERS = ("the", "a", "an")
# This list may never grow: a word on it cannot be anyone's name.
RESERVED = frozenset((
    *FILLERS, "and", "or", "not", "if", "otherwise", "is", "are", "has", "to", "from", "of", "in",
    "with", "you", "your", "they", "their", "them", "set", "add", "repeat", "choose", "roll", "everyone",
))  # fmt: skip
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NUMBER_WORDS = {word: str(number) for number, word in enumerate(_COUNTING)}
PLURAL_WORDS = {
    word + ("es" if word == "six" else "s"): digits for word, digits in NUMBER_WORDS.items()
}


class Piece(NamedTuple):
    kind: str  # "word" for a word or a sign; otherwise the grammar's NUMBER, PLURAL, SIZE or TEXT
    text: str
    column: int


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|[\r\n\x0b\u2028\u2029]", text.removeprefix("\ufeff"))


def typed_lines(text: str) -> list[str]:
    """Without the `>` that mail puts before every line."""
    lines = split_lines(text)
    if not all(line.lstrip().startswith(">") for line in lines if line.strip()):
        return lines
    return [re.sub(r"^[\s>]*>", lambda marks: " " * len(marks[0]), line) for line in lines]


def indent_of(line: str) -> int:
    line = plain(line).translate(_WITHOUT_UNSEEN)
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def without_bullet(line: str) -> str:
    """A bullet or a number in a list becomes spaces, so that columns stay true."""
    bullet = _BULLET.match(plain(line))
    assert bullet
    return " " * bullet.end() + line[bullet.end() :]


def plain(line: str) -> str:
    return line.translate(_AS_TYPED)


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def words_in(line: str) -> list[Piece]:
    words = []
    for found in _PIECE.finditer(plain(line)):
        kind, text, column = str(found.lastgroup), found[0], found.start() + 1
        if kind == "text":
            if len(text) < 2 or not text.endswith('"'):
                raise Mistake(
                    'These words in quotes never end. Add a `"` after them.', Spot(column=column)
                )
            as_written = line[found.start() + 1 : found.end() - 1].replace("’", "'")
            words.append(
                Piece("TEXT", " ".join(unicodedata.normalize("NFC", as_written).split()), column)
            )
        elif kind in ("plural", "size", "number"):
            words.append(Piece(kind.upper(), _digits(text, column), column))
        elif kind == "decimal":
            raise Mistake(
                "Games here use whole numbers only. For a half, write `/ 2`.", Spot(column=column)
            )
        elif kind == "commas":
            whole, spaced = text.replace(",", ""), text.replace(",", ", ")
            raise Mistake(
                f"Is this one number or a list? Write `{whole[:20]}` or `{spaced[:30]}`.",
                Spot(column=column),
            )
        elif kind not in ("comment", "unseen"):
            word = "'s" if kind == "owner" else folded(text.translate(_WITHOUT_UNSEEN))
            words.append(Piece("word", word, column))
    while words and words[-1][:2] in (("word", "."), ("word", "!"), ("word", "。")):
        words.pop()
    return words


def comment_in(line: str) -> str:
    """The comment at its end, if it has one, with the spaces before it."""
    if "#" not in line and "//" not in line:
        return ""
    starts = (found.start() for found in _PIECE.finditer(plain(line)) if found["comment"])
    start = next(starts, len(line))
    return line[len(line[:start].rstrip()) :].rstrip()


def _digits(text: str, column: int) -> str:
    digits = re.sub(r"\D", "", text)
    if len(digits) > 20 or int(digits) > limits.NUMBER:
        raise Mistake(
            f"This number is too big. The limit is {limits.NUMBER:,}.", Spot(column=column)
        )
    return str(int(digits))
