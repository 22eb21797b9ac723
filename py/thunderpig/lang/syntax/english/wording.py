"""A line as English words: contractions spelled out, and each word with all that it can stand for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from thunderpig.lang.syntax.words import FILLERS, NUMBER_WORDS, Piece

# A phrase that has the first word takes any of the others too.
_ALIKE = (
    "be is are was were 's been",
    "have has had own hold",
    "do does did",
    "roll rolled rolling throw threw thrown throwing toss chuck",
    "get got gotten getting",
    "lose lost losing",
    "win won",
    "land landed arrive",
    "reach reached",
    "pick picked choose chose chosen select",
    "move moved",
    "run ran",
    "dice die",
    "player person people kid",
    "everyone everybody",
    "anyone anybody someone somebody",
    "whoever whomever",
    "opponent enemy rival",
    "square space spot tile step place field box",
    "token counter piece pawn marker meeple figure character",
    "forward ahead onward",
    "back backward",
    "point pt",
    "and &",
    "until till",
    "neighbour neighbor",
    "start begin",
    "if when whenever",
)
SAME_AS = {word: group.split()[0] for group in _ALIKE for word in group.split()}
# A few phrases have these, but where the text has a `bank` of its own, that is the one meant.
_NAMES_FIRST = frozenset(("bank", "prize"))
_BEFORE_A_THING = ("a", "an", "your", "their", "another", "extra", "more", "many", "of")
_SHORTENED = {"re": "are", "ve": "have", "ll": "will"}
_DENIALS = {"can't": "can", "cannot": "can", "won't": "will"}
_ARROWS = ("→", "⇒", "➡", "➔", "➜", "⟶", "=>", "👉")
_PAIRS = {
    ("no", "one"): "nobody",
    ("victory", "points"): "points",
    ("victory", "point"): "point",
    ("have", "got"): "have",
    ("has", "got"): "has",
    ("-", ">"): "→",
    ("=", ">"): "→",
}

_DECORATION = re.compile(
    r"""(?P<quoted>["“][^"“”]*["”])|(?<!\S)[:;=]-?[()DP]+(?!\S)|\ufe0f?\u20e3|\*\*|^\s*(?i:rule)\s*#?\d+\s*[:.)–-]"""
    r"""|(?<!\w)['‘’](?=\d+['‘’])|(?<=['‘’]\d)['‘’](?!\w)|…"""
)


class Word(NamedTuple):
    piece: Piece
    forms: frozenset[str]  # those that a phrase may use for it
    article: str  # `a` or `the`, if one came before it

    @property
    def text(self) -> str:
        return self.piece.text


@lru_cache(maxsize=2048)
def forms_of(word: str) -> frozenset[str]:
    stems = {word, f"{word}$", word.removesuffix("s"), word.removesuffix("es")}
    if word.endswith("ies"):
        stems.add(f"{word[:-3]}y")
    return frozenset(stems | {SAME_AS[stem] for stem in stems if stem in SAME_AS})


def without_decoration(line: str) -> str:
    """Smileys, keycaps, bold marks and a rule's number become spaces. Words in quotes are left."""
    return _DECORATION.sub(lambda found: found[0] if found["quoted"] else " " * len(found[0]), line)


def english_words(pieces: Sequence[Piece], names: frozenset[str]) -> tuple[Word, ...]:
    """One of `names` is one word, however many it is written as."""
    words, article = list[Word](), ""
    for piece in _joined(list(_spelled_out(_without_pictures(pieces, names))), names):
        if piece.kind == "word" and piece.text in FILLERS:
            article = "the" if piece.text == "the" else "a"
        else:
            forms = forms_of(piece.text) if piece.kind == "word" else frozenset()
            if article == "the" and piece.text in names & _NAMES_FIRST:
                forms = frozenset()
            words.append(Word(piece, forms, article))
            article = ""
    if article == "a" and words and words[-1].text == "team":  # the line ends in `team A`
        words.append(Word(pieces[-1]._replace(text="a"), frozenset(), article))
    words = [
        word
        for word, after in zip(words, [*words[1:], None], strict=False)
        if not _is_doubled(word, after)
    ]
    while words and words[-1].forms & {".", "!", ",", ";"}:
        words.pop()
    return tuple(words)


def _is_doubled(word: Word, after: Word | None) -> bool:
    return after is not None and word.text == after.text and bool(word.forms & {".", "!"})


def _without_pictures(pieces: Iterable[Piece], names: frozenset[str]) -> Iterator[Piece]:
    """An emoji is only for show, unless it may be what is counted, as in `you lose 1 ❤`."""
    is_counted = False
    for piece in pieces:
        text = piece.text
        if piece.kind != "word" or text.isascii() or text in names:
            yield piece
        elif text[1:] and text.endswith("。"):
            yield from (
                piece._replace(text=text[:-1]),
                Piece("word", ".", piece.column + len(text) - 1),
            )
        elif text.rstrip("\ufe0f") in _ARROWS:
            yield piece._replace(text="→")
        elif letters := "".join(each for each in text if not _is_a_picture(each)):
            yield piece._replace(text=letters)
        elif is_counted:
            yield piece
        is_counted = piece.kind == "NUMBER" or text in NUMBER_WORDS or text in _BEFORE_A_THING


def _is_a_picture(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk") or character in "\ufe0f\u200d"


def _spelled_out(pieces: Iterable[Piece]) -> Iterator[Piece]:
    apostrophe: Piece | None = None
    for piece in pieces:
        text = piece.text if piece.kind == "word" else ""
        if apostrophe:
            yield piece._replace(text=_SHORTENED[text]) if text in _SHORTENED else apostrophe
            apostrophe = None
            if text in _SHORTENED:
                continue
        if times := re.fullmatch(r"x(\d{1,3})", text):  # `x2`
            yield from (piece._replace(text="x"), Piece("NUMBER", times[1], piece.column + 1))
        elif text == "'":
            apostrophe = piece
        elif text in _DENIALS or text.endswith("n't"):
            yield piece._replace(text=_DENIALS.get(text, text[:-3]) or text)
            yield piece._replace(text="not")
        else:
            yield piece._replace(text="→") if text == "=>" else piece
    if apostrophe:
        yield apostrophe


def _joined(pieces: Sequence[Piece], names: frozenset[str]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        if piece.text in ("dice", "numbers") and [each.text for each in joined[-2:]] == [
            "the",
            "2",
        ]:
            joined[-1] = joined[-1]._replace(kind="word", text="two")
        last = joined[-1] if joined else None
        pair = (last.text, piece.text) if last and last.kind == piece.kind == "word" else ("", "")
        both = " ".join(pair)
        if last and (both in names or f"{both}s" in names or pair in _PAIRS):
            joined[-1] = last._replace(text=_PAIRS.get(pair, both))
        else:
            joined.append(piece)
    return joined
