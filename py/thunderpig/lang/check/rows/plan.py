"""Reads the headings that set up lanes and a score card."""

from collections.abc import Sequence

from thunderpig.core.game import Face
from thunderpig.lang import limits
from thunderpig.lang.check.quoted import Quoted
from thunderpig.lang.mistakes import Mistake, Noting, Spot, unknown
from thunderpig.lang.rows import Row
from thunderpig.lang.runtime.rows import no_such_key
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import several
from thunderpig.lang.syntax.tree import BOX


class RowPlan:
    def __init__(self, lines: Sequence[tree.Line], quoted: Quoted, mistakes: list[Mistake]) -> None:
        self.rows: dict[str, Row] = {}
        self.rules: dict[str, tree.Line] = {}  # of each box or bonus that has some
        self.endings: list[tree.EndsWhen] = []
        self._quoted = quoted
        self._lengths: dict[str, dict[Face, int | str]] = {}
        headings = [line for line in lines if isinstance(line.phrase, tree.RowHeading)]
        for line in sorted(headings, key=lambda each: isinstance(each.phrase, tree.LaneLengths)):
            with Noting(mistakes, line.at):
                self._read(line)
        for name, lengths in self._lengths.items():
            with Noting(mistakes, Spot(self.rows[name].line, 1)):
                self._give_lengths(self.rows[name], lengths)
        if (card := self.rows.get(BOX)) and not card.keys:
            advice = 'A bonus needs a score card. Add a box, as in `box "Chance" scores the roll`.'
            mistakes.append(Mistake(advice, Spot(card.line, 1), code="needs-boxes"))

    def row_called(self, name: str, at: Spot) -> Row:
        if name in self.rows:
            return self.rows[name]
        if name == BOX:
            advice = 'There is no score card yet. Add `each player has boxes "A", "B", "C"`.'
            raise Mistake(advice, at, code="needs-boxes")
        advice = f"Add `there is a lane for each {name[:40]} from 1 to 6`."
        if self.rows.keys() - {BOX}:
            raise unknown(name, self.rows, advice, at)
        raise Mistake(f"There are no lanes yet. {advice}", at, code="needs-lanes")

    def key_in(self, row: Row, node: tree.Expression) -> Face:
        """For a key that is written out."""
        key = self._key(node)
        if key in row.keys:
            return key
        advice = no_such_key(key, row.keys, row.name)
        if isinstance(key, str):
            raise unknown(key, map(str, row.keys), advice, node.at)
        raise node.mistake(advice)

    def _key(self, node: tree.Expression) -> Face:
        match node:
            case tree.Word(text) if 0 < len(text) <= limits.KEY_LETTERS:
                return self._quoted.spelling(text)
            case tree.Word():
                raise node.mistake(f"A name has from 1 to {limits.KEY_LETTERS} letters, the limit.")
            case tree.Number(value):
                return value
        raise node.mistake('Write a number here, or a word in double quotes like `"Red"`.')

    def _read(self, line: tree.Line) -> None:
        match phrase := line.phrase:
            case tree.Lanes():
                self._lanes(phrase)
            case tree.LaneLengths():
                self._note_lengths(phrase)
            case tree.Boxes(names):
                _refuse_twins([self._key(each) for each in names], BOX)
                for name in names:
                    self._box(str(self._key(name)), line, is_bonus=False)
            case tree.Box(name, is_bonus):
                if first := self.rules.get(key := str(self._key(name))):
                    advice = f'"{key}" already has its rules, on line {first.number}.'
                    raise Mistake(f"{advice} Give this one another name.", code="said-twice")
                self._box(key, line, is_bonus=is_bonus)
                self.rules[key] = line
            case tree.EndsWhen():
                self.endings.append(phrase)

    def _box(self, name: str, line: tree.Line, *, is_bonus: bool) -> None:
        card = self.rows.get(BOX) or Row(BOX, "boxes", (), True, line.number)
        if name in (card.keys if is_bonus else card.bonuses):
            raise Mistake(f'"{name}" cannot be both a box and a bonus. Give one another name.')
        if is_bonus:
            card = card._replace(bonuses=(*card.bonuses, name))
        elif name not in card.keys:
            card = card._replace(keys=(*card.keys, name))
        if len(card.keys) + len(card.bonuses) > limits.BOXES:
            raise Mistake(f"This card has too many boxes. The limit is {limits.BOXES}.")
        self.rows[BOX] = card

    def _lanes(self, phrase: tree.Lanes) -> None:
        name, keys = phrase.row, list[Face]()
        if first := self.rows.get(name):
            advice = f"There are already {first.plural}, on line {first.line}. Keep just one."
            raise Mistake(advice, code="said-twice")
        if len(self.rows.keys() - {BOX}) == limits.SETS_OF_LANES:
            raise Mistake(f"That is too many sets of lanes. The limit is {limits.SETS_OF_LANES}.")
        match phrase.keys:
            case tree.Range(tree.Number(low), tree.Number(high)):
                if low > high:
                    raise Mistake("Put the smaller number first.")
                keys += range(low, high + 1)[: limits.LANES + 1]
            case listed:
                keys += map(self._key, tree.items_of(listed))
        if len(keys) > limits.LANES:
            raise Mistake(f"That is too many lanes. The limit is {limits.LANES}.")
        _refuse_twins(keys, name)
        if isinstance(keys[0], int):
            keys.sort()
        self.rows[name] = Row(name, several(name), tuple(keys), phrase.is_each, phrase.at.line)

    def _note_lengths(self, phrase: tree.LaneLengths) -> None:
        row = self.row_called(phrase.row, phrase.at)
        keys = [self.key_in(row, each) for each in phrase.keys] or row.keys
        lengths = [_length(each) for each in phrase.lengths]
        if len(lengths) not in (1, len(keys)):
            raise Mistake(f"There are {len(keys)} {row.plural}, but {len(lengths)} lengths.")
        known = self._lengths.setdefault(row.name, {})
        for key, length in zip(keys, lengths * len(keys), strict=False):
            if phrase.keys or key not in known:  # a line about one lane beats a line about all
                known[key] = length

    def _give_lengths(self, row: Row, lengths: dict[Face, int | str]) -> None:
        for key in row.keys:
            if key not in lengths:
                advice = f"Add a line for the rest, such as `the {row.plural} are 10 long`."
                raise Mistake(f"How long is {row.label(key)}? {advice}")
        self.rows[row.name] = row._replace(lengths=tuple(lengths[key] for key in row.keys))


def _refuse_twins(keys: Sequence[Face], noun: str) -> None:
    if len(set(keys)) < len(keys):
        raise Mistake(f"Each {noun} needs a name of its own, so that players can tell them apart.")


def _length(node: tree.Expression) -> int | str:
    match node:
        case tree.Name(setting):
            return setting
        case tree.Number(steps) if 1 <= steps <= limits.LANE_LENGTH:
            return steps
    raise node.mistake(f"A lane is from 1 to {limits.LANE_LENGTH:,} long, the limit.")
