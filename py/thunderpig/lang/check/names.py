"""The variables of one game: those that its text names, and those that the compiler adds."""

from collections.abc import Mapping
from typing import NamedTuple

from thunderpig.lang.check.terms import BUILT_IN, ME, SCORES, Kind, Variable
from thunderpig.lang.mistakes import Spot


class PilePlaces(NamedTuple):
    cards: Variable
    discards: Variable
    top: Variable  # of the discards
    before: Variable  # the card under that one
    suit: Variable  # that the top card counts as, where the plan `follows_a_suit`


class CardPlaces(NamedTuple):
    """A card lies in a pile, its discards, a hand, face down or passed. The rest say what was there."""

    piles: Mapping[str, PilePlaces]
    card: Variable
    drawn: Variable  # `the cards`
    hand: Variable | None
    own: Variable  # `your card`
    face_down: Variable
    passed: Variable  # by each player, while everyone passes cards on


class Names:
    def __init__(self) -> None:
        self.count = len(BUILT_IN)
        self.named: dict[str, Variable] = {"score": SCORES}
        self.unsettled: set[str] = set()  # names whose kind has yet to be worked out
        self.of_the_move: dict[str, Variable] = {}  # what each move sets, such as `landing`
        self.of_rows: list[Variable] = []  # lanes and cards, which a table draws in its own way
        self.answers: dict[Spot, Variable] = {}  # where each `choose` keeps its answer
        self.copies: dict[Variable, Variable] = {}  # of named answers. See by_choice.py
        self.cards: CardPlaces | None = None
        self.of_cards: set[str] = set()  # names that come with a pile, whose kinds are fixed
        self._unnamed_answers: dict[Kind, Variable] = {}
        self._beside: dict[tuple[Variable, str], Variable] = {}

    def beside(self, variable: Variable, purpose: str, kind: Kind) -> Variable:
        """A hidden variable that goes with a named one, and is the same on every line."""
        if (variable, purpose) not in self._beside:
            self._beside[variable, purpose] = self.hidden(kind)
        return self._beside[variable, purpose]

    @property
    def is_reversed(self) -> Variable:
        """1 while play goes the other way."""
        return self.beside(ME, "is reversed", Kind.NUMBER)

    def hidden(self, kind: Kind) -> Variable:
        self.count += 1
        return Variable(self.count - 1, kind)

    def declare(self, name: str, *, is_each: bool = False) -> None:
        if name not in self.named:
            self.named[name] = self.hidden(Kind.NUMBER)._replace(name=name, is_each=is_each)
            self.unsettled.add(name)

    def settle(self, name: str, kind: Kind) -> Variable:
        self.named[name] = self.named[name]._replace(kind=kind)
        self.unsettled.discard(name)
        return self.named[name]

    def unnamed_answer(self, kind: Kind) -> Variable:
        """Only the last one can ever be asked for, so all of one kind share a variable."""
        if kind not in self._unnamed_answers:
            self._unnamed_answers[kind] = self.hidden(kind)
        return self._unnamed_answers[kind]
