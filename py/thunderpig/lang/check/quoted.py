"""The words in quotes in a text. They are the same whatever their letter case."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.words import folded

_LABELLING = (tree.Option, tree.Box, tree.Boxes, tree.Lanes)


class Quoted:
    def __init__(
        self, lines: Sequence[tree.Line], words: Sequence[tuple[tree.Line, tree.Word]]
    ) -> None:
        """`words` are all those in `lines`, each with its line."""
        in_play = [(line, word) for line, word in words if not isinstance(line.phrase, tree.Say)]
        # Labels are stored in saves, so an option's own spelling comes first.
        in_play.sort(key=lambda each: (not isinstance(each[0].phrase, _LABELLING), each[1].at))
        self._spellings: dict[str, str] = {}
        self._cards: dict[str, str] = {}
        for _, word in in_play:
            self._spellings.setdefault(folded(word.text), word.text)
        # Those that a player could be offered, and those that a die or a name can hold.
        self.offered = {
            self.spelling(word.text)
            for line, word in in_play
            if not isinstance(line.phrase, tree.Pick)
        }
        self.held = {self.spelling(word) for line in lines for word in _made_by(line.phrase)}

    def also_hold(self, words: Sequence[str]) -> None:
        """A card is stored as its pile spells it, whatever an option with the same words does."""
        self.held.update(words)
        self.offered.update(words)
        self._cards = {folded(word): word for word in words}

    def held_as(self, word: str) -> str:
        return self._cards.get(folded(word)) or self.spelling(word)

    def spelling(self, word: str) -> str:
        return self._spellings.get(folded(word), word)


def _made_by(phrase: tree.Phrase) -> Iterator[str]:
    match phrase:
        case (
            tree.Set(value=value)
            | tree.Starts(value=value)
            | tree.YourStarts(value=value)
            | tree.Add(amount=value)
            | tree.Die(faces=value)
            | tree.Lanes(keys=value)
            | tree.Box(key=value)
            | tree.Boxes(keys=value)
            | tree.ChooseOne(pool=value)
            | tree.ChooseSome(pool=value)
            | tree.MakePick(pool=value)
            | tree.EachItem(pool=value)
        ):
            yield from _listed_in(value)


def _listed_in(value: tree.Expression) -> Iterator[str]:
    if isinstance(value, tree.Word):
        yield value.text
    elif isinstance(value, tree.ListOf):
        for item in value.items:
            yield from _listed_in(item)
