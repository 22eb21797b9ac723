"""Stock remedies, which add a rule to a text: a head start, equal turns, a missed turn and so on."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from thunderpig.core.words import counted
from thunderpig.lang.compiler import tree_of
from thunderpig.lang.designed import Designed
from thunderpig.lang.dials.dial import Dial, Edit
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.warnings.findings import said
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import singular_of
from thunderpig.lang.syntax.tree import Time
from thunderpig.lang.syntax.words import split_lines

_ON_ONE_ROW = re.compile(r"(.*?\b(?:start|game|round|beginning|begins|starts))\s*[:,]\s*(.+)", re.I)
_MOST_NEW_ROWS, _MOST_HOLDINGS, _MOST_MISSED, _LEAST_SIZE = 3, 3, 3, 6
_POINTS = "points"


class _Deed(NamedTuple):
    """Something that happens at the start."""

    label: str
    words: str


class Remedies:
    """Seats count from 0. In a dial, a value below 0 does the same thing to the other seat."""

    def __init__(self, game: Designed) -> None:
        self._game, self._text = game, game.design.text
        self._rules = tree_of(self._text)[0]
        self._nodes = self._rules.walk()
        self._sections = {
            line.phrase.time: line
            for line in self._rules.lines
            if isinstance(line.phrase, tree.Section)
        }
        # No head start need be much bigger than the biggest number in the text.
        numbers = [each.value for each in self._nodes if isinstance(each, tree.Number)]
        numbers += game.options.values()
        self._size = max([_LEAST_SIZE, *numbers])
        self._reach = 4 * self._size

    def head_starts(self, ahead: int, behind: int) -> list[Dial]:
        """One for each thing that players hold. Which seat it helps is found by playing."""

        def dial(deed: Callable[[str, int], _Deed], most: int) -> Dial:
            return self._at_the_start(
                lambda n: deed(_player(behind if n > 0 else ahead), abs(n)), most
            )

        gifts = [dial(_gift_of(unit), self._most_of(unit)) for unit in self._holdings()]
        return [dial(_steps, self._reach), *gifts] if self._is_a_race else gifts

    def handicaps(self, ahead: int, behind: int) -> list[Dial]:
        """For where a limit stops a head start, or there are several seats to catch up."""

        def dial(unit: str) -> Dial:
            def deed(n: int) -> _Deed:
                who, amount = _player(ahead if n > 0 else behind), _amount(abs(n), unit)
                return _Deed(f"Take {amount} from {who} at the start", f"{who} loses {amount}")

            return self._at_the_start(deed, self._reach)

        return [dial(unit) for unit in self._holdings()[:1]]

    def graded_head_starts(self, shortfalls: Sequence[float]) -> list[Dial]:
        """For three or more. Each seat's start is in step with how far it falls short, from 0 to 1."""

        def dial(deed: Callable[[str, int], _Deed]) -> Dial:
            def graded(n: int) -> _Deed:
                amounts = [round(abs(n) * (each if n > 0 else 1 - each)) for each in shortfalls]
                parts = [deed(_player(seat), it).words for seat, it in enumerate(amounts) if it]
                return _Deed("Give each player a start to suit their seat", " and ".join(parts))

            return self._at_the_start(graded, self._reach)._replace(by_chance=None)

        return (
            [dial(_steps)] if self._is_a_race else [dial(_gift_of(u)) for u in self._holdings()[:1]]
        )

    def missed_turns(self, ahead: int, behind: int) -> list[Dial]:
        """By chance, this is a roll to see who goes first."""

        def deed(n: int) -> _Deed:
            who = _player(ahead if n > 0 else behind)
            if abs(n) == 1:
                return _Deed(f"Make {who} miss their first turn", f"{who} misses a turn")
            return _Deed(f"Make {who} miss {abs(n)} turns", f"{who} misses {abs(n)} turns")

        has_turns = Time.ON_YOUR_TURN in self._sections
        return [self._at_the_start(deed, _MOST_MISSED)] if has_turns else []

    def equal_turns(self) -> list[Dial]:
        """The goal is looked at only when a round is over."""
        if Time.ON_YOUR_TURN not in self._sections or not (goal := self._goal()):
            return []
        line, amount, unit = goal
        ending = f"if anyone has {said(amount)} or more {unit}, the game ends"
        if not isinstance(amount, tree.Number):
            owned = "score" if unit == _POINTS else unit
            ending = f"if anyone's {owned} is at least {said(amount)}, the game ends"
        text = self._with(Time.AFTER_EACH_ROUND, [ending], is_spaced=False)
        number = split_lines(text).index(edits.row_at(self._text, line.number)) + 1
        if unit == _POINTS:
            text = edits.removed(text, number)
        elif isinstance(line.phrase, tree.FirstTo):
            text = edits.replaced(text, number, f"the most {unit} wins")
        else:
            text = edits.removed(text, number)
            text = edits.inserted_before(text, self._first_section.number, f"the most {unit} wins")
        return [_switch(Edit("Give everyone the same number of turns", text))]

    def shorter_first_turn(self, ahead: int) -> list[Dial]:
        if Time.ON_YOUR_TURN not in self._sections or not self._game.design.keeps_score:
            return []
        who, unit = _player(ahead), self._game.design.scored_in[1]
        halving = f"if the round is 1, {who} loses half their {unit}"
        text = self._with(Time.AFTER_EACH_ROUND, [halving])
        return [_switch(Edit(f"Let {who}'s first turn count for half", text))]

    def starts_for_all(self) -> list[Dial]:
        def dial(unit: str) -> Dial:
            def deed(n: int) -> _Deed:
                amount = _amount(abs(n), unit)
                if n > 0:
                    return _Deed(f"Give everyone {amount} at the start", f"everyone gets {amount}")
                return _Deed(
                    f"Take {amount} from everyone at the start", f"everyone loses {amount}"
                )

            return self._at_the_start(deed, self._reach)._replace(by_chance=None)

        # Where a heading says how many everyone starts with, that is the number to change.
        headed = {each.name.text for each in self._nodes if isinstance(each, tree.EachStartsWith)}
        return [dial(unit) for unit in self._holdings()[:1] if unit not in headed]

    def last_round(self, usual: int) -> list[Dial]:
        """`usual` is about as many rounds as a long game has."""
        has_one = "rounds" in self._game.options or any(
            isinstance(each, tree.Rounds) for each in self._nodes
        )
        if has_one or not self._game.design.keeps_score:
            return []

        def at(n: int) -> Edit:
            rounds = counted(n, "round").replace(",", "")
            text = edits.inserted_before(self._text, self._first_section.number, f"play {rounds}")
            return Edit(f"Stop after {rounds}", text)

        return [Dial(usual, usual, range(1, usual + 1), at)]

    @property
    def _is_a_race(self) -> bool:
        board = self._game.design.board
        return bool(board and board.is_race)

    def _most_of(self, unit: str) -> int:
        """Nobody is to start at the goal."""
        match self._goal():
            case _, tree.Number(goal), counted_in if counted_in == unit:
                return max(0, goal - 1)
            case _, tree.Name(name), counted_in if (
                counted_in == unit and name in self._game.options
            ):
                return max(0, self._game.options[name] - 1)
        return self._reach

    def _holdings(self) -> list[str]:
        """The names of what each player has, the likeliest to decide the game first."""
        won_by = [it.unit for it in self._nodes if isinstance(it, tree.FirstTo | tree.BestWins)]
        names = [each.text for each in won_by if each]
        names += [self._game.design.scored_in[1]] if self._game.design.keeps_score else []
        for kind in (tree.EachStartsWith | tree.YourStarts | tree.TeamStarts, tree.Owned):
            names += [vars(each)["name"].text for each in self._nodes if isinstance(each, kind)]
        names = [_POINTS if name == "score" else name for name in names]
        never = ("roll", "token", "tokens", "dice", "cards")
        return [name for name in dict.fromkeys(names) if name not in never][:_MOST_HOLDINGS]

    def _goal(self) -> tuple[tree.Line, tree.Expression, str] | None:
        """The one row that wins the game for a big enough number, with that number and its unit."""
        you = tree.Player(tree.Person.YOU)
        turn = self._sections.get(Time.ON_YOUR_TURN)
        for line in (*self._rules.lines, *tree.all_lines(turn.body if turn else ())):
            match line.phrase, line.body:
                case tree.FirstTo(goal, unit, False), _ if self._game.design.keeps_score:
                    return line, goal, unit.text if unit else _POINTS
                case (
                    tree.If(tree.Compare(tree.Owned(owner, name), False, relation, goal)),
                    [tree.Line(tree.Win(winner)) as win],
                ) if (owner, winner, relation) == (you, you, tree.Relation.AT_LEAST):
                    if turn and turn.number < line.number == win.number:
                        return line, goal, _POINTS if name.text == "score" else name.text
        return None

    def _at_the_start(self, deed_at: Callable[[int], _Deed], reach: int) -> Dial:
        def at(value: int) -> Edit:
            deed = deed_at(value)
            return Edit(deed.label, self._with(Time.AT_THE_START, [deed.words]))

        def by_chance(value: int, faces: int, sides: int) -> Edit:
            deed = deed_at(value)
            roll = "roll a die" if sides == 6 else f"roll a die with {sides} sides"
            wanted = f"{sides - faces + 1} or more" if faces > 1 else sides
            rows = [roll, f"if the roll is {wanted}, {deed.words}"]
            often = (
                "half the time" if 2 * faces == sides else f"{counted(faces, 'time')} in {sides}"
            )
            is_a_roll_off = deed.words == "player 1 misses a turn" and 2 * faces == sides
            label = "Roll to see who goes first" if is_a_roll_off else f"{deed.label}, {often}"
            return Edit(label, self._with(Time.AT_THE_START, rows))

        return Dial(0, min(self._size, reach + 1), range(-reach, reach + 1), at, by_chance)

    def _with(self, time: Time, rows: Sequence[str], *, is_spaced: bool = True) -> str:
        """The text with these rows at the end of a section, which is added if it is not there."""
        text, section = self._text, self._sections.get(time)
        body = "\n".join(self._step + row for row in rows)
        if section is None:
            gap = "\n" if is_spaced and len(rows) + 1 < _MOST_NEW_ROWS else ""
            if time is Time.AT_THE_START:
                first = self._first_section.number
                return edits.inserted_before(text, first, f"{time.value}:\n{body}{gap}")
            last = tree.all_lines(self._rules.lines)[-1].number
            return edits.inserted_after(text, last, f"{gap}{time.value}:\n{body}", self._margin)
        below = [
            line.number for line in tree.all_lines(section.body) if line.number > section.number
        ]
        if below:
            indent = edits.indent_of(edits.row_at(text, below[0]))
            return edits.inserted_after(text, max(below), "\n".join(rows), indent)
        # It is all on one row, which must be opened out. The new rows then share one.
        found = _ON_ONE_ROW.match(edits.words_of(edits.row_at(text, section.number)))
        if not found:
            return text
        opened = f"{found[1]}:\n{self._step}{found[2]}\n{self._step}{' and '.join(rows)}"
        return edits.replaced(text, section.number, opened)

    @property
    def _first_section(self) -> tree.Line:
        return next(iter(self._sections.values()))

    @property
    def _margin(self) -> str:
        return edits.indent_of(edits.row_at(self._text, self._first_section.number))

    @property
    def _step(self) -> str:
        """The writer's own indent."""
        for section in self._sections.values():
            if section.body and section.body[0].number > section.number:
                row = edits.row_at(self._text, section.body[0].number)
                return edits.indent_of(row).removeprefix(self._margin) or edits.INDENT
        return edits.INDENT


def _switch(edit: Edit) -> Dial:
    return Dial(0, 1, range(2), lambda _: edit)


def _player(seat: int) -> str:
    return f"player {seat + 1}"


def _amount(number: int, unit: str) -> str:
    return f"{number} {singular_of(unit) if number == 1 else unit}"


def _gift_of(unit: str) -> Callable[[str, int], _Deed]:
    def deed(who: str, number: int) -> _Deed:
        amount = _amount(number, unit)
        return _Deed(f"Give {amount} to {who} at the start", f"{who} gets {amount}")

    return deed


def _steps(who: str, number: int) -> _Deed:
    spaces = _amount(number, "spaces")
    return _Deed(f"Give {who} a start of {spaces}", f"{who} moves forward {spaces}")
