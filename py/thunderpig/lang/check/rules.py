"""Makes sure that every `do` can be written out, so that later passes may follow them freely."""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.mistakes import BadRules, Spot
from thunderpig.lang.syntax import tree

TOO_LONG = "With every `do` written out, these rules are too long. Use fewer, or `repeat`."
_THE_CARD = ""  # no rule has this name
_TOO_DEEP = f"Rules and blocks are nested more than {limits.NESTING_WITH_RULES} deep here."


class _Size(NamedTuple):
    lines: int
    depth: int


def check_rules_can_be_written_out(outline: Outline) -> None:
    """Raises BadRules."""
    sizes: dict[str, _Size | None] = {}  # None while it is being measured
    turning_up: set[Spot] = set()

    def rule_size(name: str, line: tree.Line, depth: int) -> _Size:
        if name not in sizes:
            sizes[name] = None
            sizes[name] = block_size(outline.rules[name].body, depth)
        if (size := sizes[name]) is None:
            raise BadRules(
                [line.mistake("A rule cannot do itself. To go round again, use `repeat:`.")]
            )
        return size

    def card_size(line: tree.Line, depth: int) -> _Size:
        """Every box's lines are written out wherever one is filled."""
        if _THE_CARD not in sizes:
            sizes[_THE_CARD] = None
            sizes[_THE_CARD] = block_size(list(outline.row_plan.rules.values()), depth)
        if (size := sizes[_THE_CARD]) is None:
            raise BadRules([line.mistake("A box's own rules cannot fill a box.")])
        return size

    def events_size(events: Sequence[tree.Line], depth: int) -> _Size:
        """A card that says to draw again from its own pile is not written out again."""
        if (key := events[0].at) in turning_up:
            return _Size(0, 0)
        turning_up.add(key)
        being_measured = {name: sizes.pop(name) for name in list(sizes) if sizes[name] is None}
        size = block_size(events, depth)
        sizes.update(being_measured)
        turning_up.remove(key)
        return size

    def block_size(lines: Sequence[tree.Line], depth: int) -> _Size:
        total = deepest = 0
        for line in lines:
            if depth > limits.NESTING_WITH_RULES:
                raise BadRules([line.mistake(_TOO_DEEP)])
            if isinstance(line.phrase, tree.Do) and line.phrase.rule in outline.rules:
                inner = rule_size(line.phrase.rule, line, depth + 1)
            elif isinstance(line.phrase, tree.FillBox):
                inner = card_size(line, depth + 1)
            elif events := outline.events_of(line.phrase):
                inner = events_size(events, depth + 1)
            else:  # an option is no deeper than its `choose:`
                is_menu = isinstance(line.phrase, tree.ChooseOption)
                inner = block_size(line.body, depth if is_menu else depth + 1)
                inner = inner._replace(depth=inner.depth - 1) if is_menu else inner
            total, deepest = total + 1 + inner.lines, max(deepest, 1 + inner.depth)
            if depth + inner.depth > limits.NESTING_WITH_RULES:
                raise BadRules([line.mistake(_TOO_DEEP)])
            if total > limits.LINES_WRITTEN_OUT:
                raise BadRules([line.mistake(TOO_LONG)])
        return _Size(total, deepest)

    block_size([line for section in outline.sections.values() for line in section.body], 1)
    block_size([line for line, _ in outline.contents.with_lines(tree.EventCard)], 1)
    for name, rule in outline.rules.items():
        rule_size(name, rule, 1)
    for box in outline.row_plan.rules.values():
        card_size(box, 1)
