"""A first look for what a text names, so that its names can take priority over keywords."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thunderpig.lang.syntax.words import FILLERS, RESERVED, Piece

# What a `choose` may call its answer without naming it.
THINGS = ("number", "numbers", "die", "dice", "face")
_AFTER_A_NAME = ("to", "is", "from", "in", "=")


class OwnWords(NamedTuple):
    names: frozenset[str] = frozenset()
    dice: frozenset[str] = frozenset()
    has_board: bool = False
    kinds: frozenset[str] = frozenset()  # of token. Only a sentence of English knows of any

    def among(self, pieces: Iterable[Piece]) -> "OwnWords":
        """Only those that matter to one line, so that a change elsewhere does not spoil a cache."""
        texts = {piece.text for piece in pieces}
        return OwnWords(self.names & texts, self.dice & texts, self.has_board, self.kinds)


def own_words(
    clauses: Iterable[Sequence[Piece]], in_the_key: Iterable[str], has_board: bool
) -> OwnWords:
    names, dice = {*in_the_key, "token", "square"} if has_board else set(), set()
    unnamed = (*THINGS, "where", "tokens") if has_board else THINGS
    for clause in clauses:
        texts = [piece.text for piece in clause if piece.text not in FILLERS]
        match texts:
            case ["area", name, *_] if has_board:
                names.add(name)
            case ["die" | "dice", name, "has", *_]:
                dice.add(name)
            case ["set" | "setting", *_] | ["for", "each", *_]:
                names.add(_name_made(texts))
            case ["choose", *_] if _name_made(texts) not in unnamed:
                names.add(_name_made(texts))
        if texts[1:2] == ["starts"]:
            names.add(texts[0])
    kept = frozenset(name for name in names - RESERVED if name and not name.isdecimal())
    return OwnWords(kept, frozenset(dice), has_board)


def _name_made(texts: Sequence[str]) -> str:
    end = next((place for place, text in enumerate(texts) if text in _AFTER_A_NAME), 0)
    return texts[end - 1] if end > 1 else ""
