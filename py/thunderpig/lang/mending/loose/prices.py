"""What it costs to leave out words of a line, or to read one as another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from thunderpig.lang.mending.wording.chatter import is_spelt_right
from thunderpig.lang.mending.wording.nearness import Near, nearest
from thunderpig.lang.syntax.english.wording import Word, forms_of
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.words import NUMBER_WORDS, PLURAL_WORDS, Piece

# The words of a reading, each with its place in the line.
Kept: TypeAlias = tuple[tuple[int, Word], ...]

JOINTS = frozenset(
    (",", ".", "!", ";", ":", "-", "(", ")", "and", "so", "but", "then", "because", "which")
)
_DENIALS = frozenset(("not", "never", "unless", "except", "instead", "nobody", "no"))
_WEIGHTY = frozenset((
    "if", "otherwise", "else", "other", "everyone", "or", "than", "more", "less", "half", "double",
    "twice", "all", "lose", "win", "out", "again", "back", "highest", "lowest", "most", "least",
    "even", "odd", "every", "each", "next", "left", "right", "miss", "steal", "swap", "until",
    "between",    *NUMBER_WORDS, *PLURAL_WORDS,
))  # fmt: skip
_DEEDS = frozenset(
    ("get", "roll", "move", "go", "add", "take", "give", "pay", "score", "point", "turn")
)
# A word that nothing knows may be the writer's own for one of these, the likeliest first.
_STAND_INS = (
    "token", "square", "get", "lose", "move", "player", "roll", "steal", "out", "turn", "dice",
)  # fmt: skip
_CONFUSED = {
    "of": "off",
    "then": "than",
    "your": "you",
    "you": "your",
    "too": "to",
    "there": "their",
}
_SHORT_RUN, _WEIGHT_OF_MEANING = 2, 4
# Without one of these, the number after it would be an amount, and not a place or a limit.
_BEFORE_A_NUMBER = frozenset(("to", "from", "on", "at", "past", "over", "under", "than"))
# Put in between two sentences that have been run together. It has no place in the line.
FULL_STOP, FULL_STOP_PRICE = (-1, Word(Piece("word", ".", 0), frozenset("."), "")), 0.9


class Option(NamedTuple):
    """A word that can be read next."""

    place: int
    word: Word
    price: float  # with that of any words left out before it


class Prices:
    def __init__(self, words: Sequence[Word], names: MadeNames, known: frozenset[str]) -> None:
        self.words, self.names, self.known = words, names, known
        self._weights = [self._weight(word) for word in words]
        self._guesses: set[tuple[int, str]] = set()
        self._readings = [list(self._readings_of(place)) for place in range(len(words))]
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
        if not self._must_keep.isdisjoint(range(start, end)) or self._strands_a_number(start, end):
            return None
        first, last = words[start].text, words[end - 1].text
        following = words[end].text if end < len(words) else "."
        if first == "(" and last == ")":
            return 1 + weight / 8
        ends_a_clause = last in JOINTS or following in JOINTS or following in ("you", "if")
        starts_a_clause = start == 0 or first in JOINTS or words[start - 1].text in JOINTS
        if ends_a_clause:
            return 1 + weight * (0.4 if starts_a_clause else 0.6)
        return 1.5 + weight if end - start <= _SHORT_RUN or starts_a_clause else None

    def is_a_guess(self, place: int, word: Word) -> bool:
        """Whether it stands in for a strange word that is not plainly a slip for it."""
        return (place, word.text) in self._guesses

    def is_counted(self, word: Word) -> bool:
        return "point" in word.forms or self._is_a_name(word)

    def _is_a_name(self, word: Word) -> bool:
        return bool(word.forms & self.names.own or self.names.counted_by(word.text))

    def is_weighty(self, word: Word) -> bool:
        return self._weight(word) >= _WEIGHT_OF_MEANING

    def forbid_the_dearest_change_in(self, kept: Kept) -> None:
        """So that the next search finds another reading."""
        if changed := [
            (place, word) for place, word in kept if place >= 0 and word != self.words[place]
        ]:
            place, word = changed[-1]
            self._readings[place] = [each for each in self._readings[place] if each[0] != word]
        elif left_out := set(range(len(self.words))) - {place for place, _ in kept}:
            self._must_keep.add(max(left_out, key=self._weights.__getitem__))

    def _strands_a_number(self, start: int, end: int) -> bool:
        """As in `if 2 [frogs croak] you win`, and `a kangaroo takes [you to] 16`."""
        before, after = self.words[max(start - 2, 0) : start], self.words[end : end + 1]
        if len(before) == 2 and "if" in before[0].forms and before[1].piece.kind == "NUMBER":
            return not before[1].article and self.words[start].text not in JOINTS
        is_governed = self.words[end - 1].text in _BEFORE_A_NUMBER
        return is_governed and any(word.piece.kind == "NUMBER" for word in after)

    def is_known(self, word: Word) -> bool:
        return word.piece.kind != "word" or not word.text.isalpha() or word.text in self.known

    def _weight(self, word: Word) -> float:
        if word.forms & _DENIALS:
            return 9
        if word.piece.kind != "word" or word.forms & _WEIGHTY or self._is_a_name(word):
            return _WEIGHT_OF_MEANING
        if word.text in JOINTS:
            return 0
        if word.forms & _DEEDS:
            return 1.6
        if self.is_known(word):
            return 0.6
        return 0.3 if is_spelt_right(word.text) or not self._near(word) else 1.5

    def _near(self, word: Word) -> Sequence[Near]:
        return nearest(word.text[:20], self.known)

    def _readings_of(self, place: int) -> Iterator[tuple[Word, float]]:
        word = self.words[place]
        yield word, 0
        others = [(_CONFUSED[word.text], 1.5)] if word.text in _CONFUSED else []
        if not self.is_known(word):
            near = () if is_spelt_right(word.text) else self._near(word)
            others += [(each.word, each.cost) for each in near]
            self._guesses.update((place, each.word) for each in near if not each.is_sure)
            guesses = [each for each in _STAND_INS if each not in dict(others)]
            self._guesses.update((place, each) for each in guesses)
            others += [(each, 2.4 + rank / 100) for rank, each in enumerate(guesses)]
        elif word.text in JOINTS - {",", "and", "then"}:
            others.append((",", 0.3))
        for text, price in others:
            yield Word(word.piece._replace(text=text), forms_of(text), word.article), price
