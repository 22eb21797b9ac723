"""Reads the headings that set up lanes and a score card."""

from collections.abc import Sequence

from thunderpig.core.game import Face
from thunderpig.lang import limits
from thunderpig.lang.check.quoted import Quoted
from thunderpig.lang.mistakes import Mistake, Noting, Spot, unknown
from thunderpig.lang.rows import Row, no_such_key
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import several
from thunderpig.lang.syntax.tree import BOX


def with_the_card_opened(lines: Sequence[tree.Line]) -> list[tree.Line]:
    """The lines under `score card:` count as headings."""
    return [
        each
        for line in lines
        for each in (line.body if isinstance(line.phrase, tree.ScoreCard) else (line,))
    ]


class RowPlan:
    def __init__(self, lines: Sequence[tree.Line], quoted: Quoted, mistakes: list[Mistake]) -> None:
        self.rows: dict[str, Row] = {}
        self.rules: dict[Face, tree.Line] = {}  # of each box or bonus that has some
        self.endings: list[tree.EndsWhen | tree.FirstWho | tree.Race] = []
        self._quoted = quoted
        self._lengths: dict[str, dict[Face, int | str]] = {}
        self._lines = lines = with_the_card_opened(lines)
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

    @property
    def brings_the_end(self) -> bool:
        return bool(self.endings) or BOX in self.rows

    @property
    def is_for_backers(self) -> bool:
        """Whether those who chose the first to finish win. In a game with points, the points decide."""
        if not any(isinstance(each, tree.Race) for each in self.endings):
            return False
        phrases = [line.phrase for line in tree.all_lines(self._lines)]
        raced = {each.row for each in self.endings if isinstance(each, tree.Race)}
        is_scored = any(
            isinstance(each, tree.Gain) or tree.Name("score") in each.walk() for each in phrases
        )
        return not is_scored and any(self.row_chosen_by(each) in raced for each in phrases)

    def row_chosen_by(self, phrase: tree.Phrase) -> str | None:
        match phrase:
            case tree.ChooseOne(None, _, _, noun) if noun in self.rows:
                return noun
            case tree.ChooseOne(_, tree.Keys(whole)):
                return whole.row
        return None

    def row_called(self, name: str, at: Spot) -> Row:
        if name in self.rows:
            return self.rows[name]
        if name == BOX:
            advice = 'There is no score card yet. Add `each player has boxes "A", "B", "C"`.'
            raise Mistake(advice, at, code="needs-boxes")
        advice = f"Add `there is a lane for each {name[:40]} from 1 to 6`."
        raise Mistake(f"There are no {several(name)} yet. {advice}", at, code="needs-lanes")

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
            case tree.Boxes(keys):
                for key in self._keys(keys, BOX, limits.BOXES):
                    self._box(key, line, is_bonus=False)
            case tree.Box(name, is_bonus):
                if first := self.rules.get(key := self._key(name)):
                    advice = f'"{key}" already has its rules, on line {first.number}.'
                    raise Mistake(f"{advice} Give this one another name.", code="said-twice")
                self._box(key, line, is_bonus=is_bonus)
                self.rules[key] = line
            case tree.EndsWhen() | tree.FirstWho() | tree.Race():
                self.endings.append(phrase)

    def _box(self, name: Face, line: tree.Line, *, is_bonus: bool) -> None:
        card = self.rows.get(BOX) or Row(BOX, "boxes", (), True, line.number)
        if name in (card.keys if is_bonus else card.bonuses):
            raise Mistake(f'"{name}" cannot be both a box and a bonus. Give one another name.')
        if is_bonus:
            card = card._replace(bonuses=(*card.bonuses, str(name)))
        elif name not in card.keys:
            card = card._replace(keys=(*card.keys, name))
            _refuse_twins(card.keys, BOX)
        if len(card.keys) + len(card.bonuses) > limits.BOXES:
            raise Mistake(f"This card has too many boxes. The limit is {limits.BOXES}.")
        self.rows[BOX] = card

    def _lanes(self, phrase: tree.Lanes) -> None:
        name = phrase.row
        if first := self.rows.get(name):
            advice = f"There are already {first.plural}, on line {first.line}. Keep just one."
            raise Mistake(advice, code="said-twice")
        if len(self.rows.keys() - {BOX}) == limits.SETS_OF_LANES:
            raise Mistake(f"That is too many sets of lanes. The limit is {limits.SETS_OF_LANES}.")
        keys, line = self._keys(phrase.keys, name, limits.LANES), phrase.at.line
        self.rows[name] = Row(name, several(name), keys, phrase.is_each, line, phrase.holder)

    def _keys(self, listed: tree.Expression, noun: str, most: int) -> tuple[Face, ...]:
        keys: Sequence[Face]
        match listed:
            case tree.Range(tree.Number(low), tree.Number(high)):
                if low > high:
                    raise Mistake("Put the smaller number first.")
                keys = range(low, high + 1)
            case _:
                keys = [self._key(each) for each in tree.items_of(listed)]
        if keys[most:]:
            raise Mistake(f"That is too many {several(noun)}. The limit is {most}.")
        _refuse_twins(keys, noun)
        return tuple(keys)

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
                advice = f"Add a line for the rest, such as `the {row.plural} need 10 steps`."
                raise Mistake(f"How long is {row.label(key)}? {advice}")
        self.rows[row.name] = row._replace(lengths=tuple(lengths[key] for key in row.keys))


def _refuse_twins(keys: Sequence[Face], noun: str) -> None:
    if len(set(map(str, keys))) < len(keys):
        raise Mistake(f"Each {noun} needs a name of its own, so that players can tell them apart.")


def _length(node: tree.Expression) -> int | str:
    match node:
        case tree.Name(setting):
            return setting
        case tree.Number(steps) if 1 <= steps <= limits.LANE_LENGTH:
            return steps
    raise node.mistake(f"A lane is from 1 to {limits.LANE_LENGTH:,} long, the limit.")
