"""What is in force on the line being checked: which names there are, and who `you` and `they` are."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.board import Board
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.last_choice import LastChoice
from thunderpig.lang.check.names import Names
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.rules import TOO_LONG
from thunderpig.lang.check.terms import ME, OUT, THEY, ZERO, Kind, Term, Variable
from thunderpig.lang.mistakes import BadRules, Mistake, Spot, unknown
from thunderpig.lang.syntax import tree

_MOST_SPELLINGS_TRIED = 40


class NotSettledYet(Exception):
    """A value uses a name whose kind has yet to be worked out."""


def who_is_out(outline: Outline) -> Term:
    return OUT.value if outline.can_go_out else op.NOBODY_OUT()


class Drawing(NamedTuple):
    """A draw that is going on, while its event cards' rules are checked."""

    left: Variable  # how many more cards are to come
    stand_ins: int  # as in the scope
    is_asked_for: set[Spot]  # the lines that add to `left`


@dataclass
class Scope:
    outline: Outline
    names: Names
    last_choice: LastChoice
    mistakes: list[Mistake]
    at: Spot = field(default_factory=Spot)  # of the line being checked
    has_you: bool = True
    has_they: bool = True
    they_are: Variable = THEY  # another, in a question that is put to each of a group
    are_teams: frozenset[tree.Person] = frozenset()  # `you` or `they`, where it means a team
    in_turn: bool = False
    in_round: bool = False
    in_loop: bool = False
    in_each_player: bool = False
    in_strategy: bool = False
    in_ban: bool = False
    in_secret: bool = False
    in_an_event: bool = False
    in_a_played_card: bool = False
    passing_to: tree.Owned | None = (
        None  # a neighbour's hand, while everyone passes cards to theirs
    )
    stand_ins: int = 0  # how many blocks around this line give others a go at being `you`
    drawing: Mapping[str, Drawing] = field(default_factory=dict)  # by pile
    events_done: set[Spot] = field(default_factory=set)
    # While an option is tried, some names stand for it, or for what it would lead to.
    meanings: Mapping[str, Term] = field(default_factory=dict)
    candidate: Term | None = None  # what `the choice` is in a `where`
    choice: Variable | None = None  # the answer of the `choose` that was checked last
    has_read_the_choice: bool = False
    has_rolled: bool = False
    dice_in_the_roll: int | None = None  # if the text's only `roll` makes that certain
    rules_done: set[str] = field(default_factory=set)
    _values_checked: int = 0
    _spellings_tried: int = 0

    @contextmanager
    def changed(self, **changes: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        try:
            yield
        finally:
            vars(self).update(before)

    def count_values(self, count: int = 1, advice: str = TOO_LONG) -> None:
        self._values_checked += count
        if self._values_checked > limits.VALUES_WRITTEN_OUT:
            raise BadRules([Mistake(advice, self.at)])

    @property
    def board(self) -> Board:
        assert self.outline.board, "only a text with a board has phrases about one"
        return self.outline.board

    @property
    def has_words(self) -> bool:
        """Whether a list may hold a word. A strategy can look at labels."""
        return self.in_strategy or bool(self.outline.quoted.held)

    @property
    def face(self) -> Kind:
        """The kind of an item of a list."""
        return Kind.FACE if self.has_words else Kind.NUMBER

    @property
    def out(self) -> Term:
        return who_is_out(self.outline)

    def me(self, node: tree.Node) -> Term:
        if not self.has_you:
            raise node.mistake(
                "It is nobody's turn here, so who is `you`? Put this inside `for each player:`.",
                "nobodys-turn",
            )
        return ME.value

    def they(self, node: tree.Node) -> Term:
        if not self.has_they:
            raise node.mistake(
                "Who is meant by `they`? First `choose another player`, or use `for each other player:`.",
                "who-are-they",
            )
        return self.they_are.value

    def everyone(self) -> Term:
        """Those still in, in order of play."""
        return op.SEATS_FROM(ME.value if self.has_you else ZERO, self.out)

    def others(self, node: tree.Node) -> Term:
        return op.OTHER_SEATS(self.me(node), self.out)

    def crowd(self, node: tree.CrowdOwned) -> Term:
        return self.others(node) if node.crowd is tree.Crowd.THE_OTHERS else self.everyone()

    def the_choice(self) -> Term | None:
        if self.candidate:
            return self.candidate
        self.has_read_the_choice = True
        return self.choice.value if self.choice else None

    def variable(self, name: tree.Name, *, is_each: bool) -> Variable:
        text, variable = name.text, self.names.named.get(name.text)
        if is_each and text == "token" and self.outline.board:
            raise name.mistake("Write `move your token by 2`, or `move your token to` a square.")
        if variable is None and text in self.outline.settings:
            advice = "belongs to the whole table" if is_each else "cannot change during a game"
            message = f"`{text}` is a setting, so it {advice}."
            raise name.mistake(message, "name-is-shared" if is_each else "mistake")
        if variable is None and text in self.outline.board_names:
            raise name.mistake(
                f"`{text}` is part of the board. Write `your {text}` or `the {text}`."
            )
        if variable is None:
            example = f"set your {text[:40]} to 0" if is_each else f"set {text[:40]} to 0"
            advice = f"Give it a value first, as in `{example}`."
            raise self.unknown(text, self._known_names(), advice, name.at)
        if variable.is_each and not is_each:
            raise name.mistake(f"Whose `{text}`? Write `your {text}`.", "whose-name")
        if is_each and not variable.is_each:
            raise name.mistake(
                f"`{text}` belongs to the table, not to a player. Write just `{text}`.",
                "name-is-shared",
            )
        if text in self.names.unsettled:
            raise NotSettledYet
        return variable

    def unknown(self, word: str, known: Iterable[str], advice: str, at: Spot) -> Mistake:
        """Looking for a near spelling is slow, so a text with many slips gets it only for the first."""
        self._spellings_tried += 1
        return unknown(
            word, known if self._spellings_tried <= _MOST_SPELLINGS_TRIED else (), advice, at
        )

    def _known_names(self) -> Iterator[str]:
        yield from (f'"{word}"' for word in self.outline.quoted.held)
        yield from (*self.names.named, *self.outline.settings, *self.outline.board_names)
        yield from ("roll", "choice", "round")
