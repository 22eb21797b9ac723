"""Where a text says the things that a report talks about, and what it counts for each player."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.terms import COUNTS, SCORES, Kind, Variable
from thunderpig.lang.compiler import tree_of
from thunderpig.lang.designed import Designed
from thunderpig.lang.ir.instructions import Store
from thunderpig.lang.runtime.reading import FIRST_KEPT
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command, Time

Lines: TypeAlias = tuple[int, ...]
# Each seat's amount in a state. None where the game no longer keeps it.
Count: TypeAlias = Callable[[Any], Sequence[int] | None]
_CARDS = "cards"
_ENDINGS = (tree.FirstTo, tree.Rounds, tree.EmptyHandWins, tree.Win, tree.GoOut)


class Landmarks:
    def __init__(self, game: Designed) -> None:
        self._game, self._program = game, game._code.program
        self._outline = Outline(tree_of(game.design.text)[0], [])

    @property
    def turn(self) -> Lines:
        sections = self._outline.sections
        return ((sections.get(Time.ON_YOUR_TURN) or sections[Time.EACH_ROUND]).number,)

    @cached_property
    def endings(self) -> Lines:
        """The lines that end the game, with the settings that they go by."""
        ends = {*self._lines_with(*_ENDINGS), *self._orders(Command.END_THE_GAME)}
        names = {"rounds"} | {
            node.text
            for line in self._outline.contents.lines
            if ends & {line.number, *(each.number for each in line.body)}
            for node in line.phrase.walk()
            if isinstance(node, tree.Name)
        }
        settings = (line for name, line in self._outline.setting_lines.items() if name in names)
        return _in_order((*ends, *settings)) or self.turn

    @property
    def is_a_race(self) -> bool:
        """Whether someone can win before the others have had as many turns."""
        return self._outline.can_be_won

    @property
    def draws(self) -> Lines:
        return self._orders(Command.DRAW, Command.NOBODY_WINS) or self.endings

    @property
    def going_out(self) -> Lines:
        return self._lines_with(tree.GoOut)

    def changing(self, amount: str | None) -> Lines:
        """The lines of play that change one of `amounts`. None is the score, and tokens in a race."""
        standings = (SCORES, COUNTS) if self._game.is_race else (SCORES,)
        changed = (self._own[amount],) if amount else standings
        stores = (each for each in self._program.code if isinstance(each, Store))
        lines = {each.line for each in stores if each.variable in changed}
        return _in_order(lines & self._game.design.lines_of_play)

    @property
    def amounts(self) -> Mapping[str, Count]:
        """What each player has a number of, other than the score: lives, coins or cards."""
        return {name: self._count_of(variable) for name, variable in self._own.items()}

    @cached_property
    def _own(self) -> Mapping[str, Variable]:
        names = self._game._names
        own = {
            name: each
            for name, each in names.named.items()
            if each.is_each and each.kind is Kind.NUMBER and each != SCORES
        }
        return own | {_CARDS: names.cards.hand} if names.cards and names.cards.hand else own

    def _count_of(self, variable: Variable) -> Count:
        places = [
            FIRST_KEPT + stop.kept.index(variable) if variable in stop.kept else 0
            for stop in self._program.stops
        ]

        def count(state: Any) -> Sequence[int] | None:
            if not (place := places[state[0]]):
                return None
            held: Sequence[Any] = state[place]
            return held if variable.kind is Kind.NUMBER else list(map(len, held))

        return count

    def _lines_with(self, *phrases: type[tree.Node]) -> Lines:
        with_lines = self._outline.contents.with_lines
        return _in_order(line.number for each in phrases for line, _ in with_lines(each))

    def _orders(self, *commands: Command) -> Lines:
        orders = self._outline.contents.with_lines(tree.Order)
        return _in_order(line.number for line, order in orders if order.command in commands)


def _in_order(lines: Iterable[int]) -> Lines:
    return tuple(sorted(set(lines)))
