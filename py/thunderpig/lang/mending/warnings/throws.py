"""Works out, for each line, which `roll` may have made the roll that it sees."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from thunderpig.lang.check.grouping import groups_in
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.syntax import tree

_MOST_FOLLOWED = 4
_OF_THE_ROLL = (tree.Fact.THE_ROLL, tree.Fact.HIGHEST_DIE, tree.Fact.LOWEST_DIE)
_STARTING_EMPTY = (tree.Time.AT_THE_START, tree.Time.EACH_ROUND, tree.Time.ON_YOUR_TURN)


class Throw(NamedTuple):
    line: tree.Line | None
    dice: tuple[Sequence[int], ...]  # each one's faces, smallest first

    @property
    def totals(self) -> Sequence[int]:
        """With several dice of a text's own, some of these may be impossible."""
        if len(self.dice) == 1:
            return self.dice[0]
        return range(sum(die[0] for die in self.dice), sum(die[-1] for die in self.dice) + 1)

    def dice_with(self, face: int) -> int:
        return sum(face in die for die in self.dice)


NOT_YET = Throw(None, ())
Throws: TypeAlias = tuple[Throw, ...] | None  # None if it cannot be told


def roll_in(phrase: tree.Node) -> tree.Known | None:
    """Where it first looks at the roll."""
    knowns = (each for each in phrase.walk() if isinstance(each, tree.Known))
    return next((each for each in knowns if each.fact in _OF_THE_ROLL), None)


def throws_by_line(outline: Outline) -> dict[int, Throws]:
    found: dict[int, Throws] = {}
    in_rules = tree.all_lines(outline.rules.values())
    rules_use_dice = any(isinstance(each.phrase, tree.Roll | tree.Keep) for each in in_rules)

    def after(line: tree.Line, throws: Throws) -> Throws:
        match line.phrase:
            case tree.Roll():
                return _thrown_by(line, outline)
            case tree.Keep():
                return None
            case tree.Do() if rules_use_dice:
                return None
        return throws

    def follow(lines: Sequence[tree.Line], throws: Throws) -> Throws:
        for group in groups_in(lines):
            first = group[0]
            if isinstance(first.phrase, tree.Loop):  # it may come round with any roll made inside
                throws = _either([throws, *(after(it, ()) for it in tree.all_lines(first.body))])
            found.update({id(each): throws for each in group})
            if isinstance(first.phrase, tree.ChooseOption):
                group = [*first.body, *group[1:]]
                found.update({id(each): throws for each in group})
            ends = [follow(each.body, throws) for each in group if each.body]
            throws = _either([throws, *ends]) if ends else after(first, throws)
        return throws

    for time, section in outline.sections.items():
        follow(section.body, (NOT_YET,) if time in _STARTING_EMPTY else None)
    anywhere = _either(after(each, ()) for each in outline.contents.lines)
    for rule in outline.rules.values():
        follow(rule.body, anywhere or None)
    return found


def _either(ways: Iterable[Throws]) -> Throws:
    by_line: dict[int, Throw] = {}
    for way in ways:
        if way is None or len(by_line) > _MOST_FOLLOWED:
            return None
        by_line.update({id(each.line): each for each in way})
    return tuple(by_line.values())


def _thrown_by(line: tree.Line, outline: Outline) -> Throws:
    assert isinstance(line.phrase, tree.Roll)
    dice: list[Sequence[int]] = []
    for group in line.phrase.groups:
        match group:
            case tree.Dice(tree.Number(count), tree.Number(sides)) if sides > 0:
                dice += [range(1, sides + 1)] * min(count, 100)
            case tree.OwnDice(tree.Number(count), name):
                faces = [each for each in outline.dice[name] if isinstance(each, int)]
                if len(faces) < len(outline.dice[name]):
                    return None
                dice += [sorted(faces)] * min(count, 100)
            case _:
                return None
    return (Throw(line, tuple(dice)),)
