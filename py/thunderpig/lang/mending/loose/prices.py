"""What it costs to leave out words of a line, or to read one as another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from thunderpig.lang.mending.wording.chatter import is_spelt_right
from thunderpig.lang.mending.wording.nearness import nearest
from thunderpig.lang.syntax.english.wording import Word, forms_of
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.words import NUMBER_WORDS, PLURAL_WORDS, Piece

# The words of a reading, each with its place in the line.
Kept: TypeAlias = tuple[tuple[int, Word], ...]

_JOINTS = frozenset(
    (",", ".", "!", ";", ":", "-", "(", ")", "and", "so", "but", "then", "because", "which")
)
_DENIALS = frozenset(("not", "never", "unless", "except", "instead", "nobody", "no"))
_WEIGHTY = frozenset((
    "if", "otherwise", "else", "other", "everyone", "or", "than", "more", "less", "half", "double",
    "twice", "all", "lose", "win", "out", "again", "back", "highest", "lowest", "most", "least",
    "even", "odd", "every", "each", "next", "left", "right", "miss", "steal", "swap", "until",
    *NUMBER_WORDS, *PLURAL_WORDS,
))  # fmt: skip
_DEEDS = frozenset(
    ("get", "roll", "move", "go", "add", "take", "give", "pay", "score", "point", "turn")
)
# A word that nothing knows may be the writer's own for one of these, the likeliest first.
_STAND_INS = (
    "token",
    "square",
    "get",
    "lose",
    "move",
    "player",
    "roll",
    "steal",
    "out",
    "turn",
    "dice",
)
_CONFUSED = {
    "of": ("off",),
    "then": ("than",),
    "your": ("you",),
    "you": ("your",),
    "too": ("to",),
    "there": ("their",),
}
_SHORT_RUN = 2
# Put in between two sentences that have been run together. It has no place in the line.
FULL_STOP, FULL_STOP_PRICE = (-1, Word(Piece("word", ".", 0), frozenset("."), "")), 0.9


class Option(NamedTuple):
    """A word that can be read next."""

    place: int
    word: Word
    price: float  # with that of any words left out before it


class Prices:
    def __init__(self, words: Sequence[Word], names: MadeNames, known: frozenset[str]) -> None:
        self.words, self.names, self._known = words, names, known
        self._weights = [self._weight(word) for word in words]
        self._readings = [list(self._readings_of(word)) for word in words]
        self._must_keep: set[int] = set()

    def options(self, at: int) -> list[Option]:
        return [
            Option(place, word, skipped + price)
            for place in range(at, len(self.words))
            if (skipped := self.leaving_out(at, place)) is not None
            for word, price in self._readings[place]
        ]

    def leaving_out(self, start: int, end: int) -> float | None:
        """None if those cannot be left out. A long run must be a whole clause."""
        if start == end:
            return 0
        words, weight = self.words, sum(self._weights[start:end])
        if not self._must_keep.isdisjoint(range(start, end)):
            return None
        first, last = words[start].text, words[end - 1].text
        following = words[end].text if end < len(words) else "."
        if first == "(" and last == ")":
            return 1 + weight / 8
        ends_a_clause = last in _JOINTS or following in _JOINTS or following in ("you", "if")
        starts_a_clause = start == 0 or first in _JOINTS or words[start - 1].text in _JOINTS
        if ends_a_clause:
            return 1 + weight * (0.4 if starts_a_clause else 0.6)
        return 1.5 + weight if end - start <= _SHORT_RUN or starts_a_clause else None

    def is_recognisable(self, kept: Kept) -> bool:
        """Whether enough is left of what was written. Any two strange words can be made a sentence."""
        own = sum(word.text[:1] == self.words[place].text[:1] for place, word in kept)
        return own >= max(2, len(kept) - 2) and (own >= 4 or 2 * own >= len(self.words))

    def forbid_the_dearest_change_in(self, kept: Kept) -> None:
        """So that the next search finds another reading."""
        if changed := [
            (place, word) for place, word in kept if place >= 0 and word != self.words[place]
        ]:
            place, word = changed[-1]
            self._readings[place] = [each for each in self._readings[place] if each[0] != word]
        elif left_out := set(range(len(self.words))) - {place for place, _ in kept}:
            self._must_keep.add(max(left_out, key=self._weights.__getitem__))

    def _is_known(self, word: Word) -> bool:
        return word.piece.kind != "word" or not word.text.isalpha() or word.text in self._known

    def _weight(self, word: Word) -> float:
        if word.forms & _DENIALS:
            return 9
        is_a_name = word.forms & self.names.own or self.names.counted_by(word.text)
        if word.piece.kind != "word" or word.forms & _WEIGHTY or is_a_name:
            return 4
        if word.text in _JOINTS:
            return 0
        if word.forms & _DEEDS:
            return 1.6
        if self._is_known(word):
            return 0.6
        return 0.3 if is_spelt_right(word.text) or not self._near(word) else 1.5

    def _near(self, word: Word) -> list[tuple[str, float]]:
        return [(each.word, each.cost) for each in nearest(word.text[:20], self._known)]

    def _readings_of(self, word: Word) -> Iterator[tuple[Word, float]]:
        yield word, 0
        others = [(each, 1.5) for each in _CONFUSED.get(word.text, ())]
        if not self._is_known(word):
            others += [] if is_spelt_right(word.text) else self._near(word)
            others += [(each, 2.4 + rank / 100) for rank, each in enumerate(_STAND_INS)]
        elif word.text in _JOINTS - {",", "and", "then"}:
            others.append((",", 0.3))
        for text, price in others:
            yield Word(word.piece._replace(text=text), forms_of(text), word.article), price
