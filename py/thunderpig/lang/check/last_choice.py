"""For each line, which `choose` lines may have been the last one played when play gets there.

It may name too many, which costs only a little speed: play itself records which one it was.
"""

from bisect import bisect
from collections.abc import Sequence
from typing import TypeAlias

from thunderpig.lang.check.grouping import groups_in
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command, Time

Chooser: TypeAlias = tree.ChooseOne | tree.ChooseSome | tree.ChoosePiece
Spots: TypeAlias = frozenset[Spot]
_NONE: Spots = frozenset()
_GOING_ON = (Command.GO_ON, Command.ANOTHER_TURN)


class LastChoice:
    def __init__(self, outline: Outline) -> None:
        lines = outline.contents.lines
        self.choosers = {line.at: line.phrase for line in lines if isinstance(line.phrase, Chooser)}
        self._from_pools = [
            at for at, each in self.choosers.items() if not isinstance(each, tree.ChoosePiece)
        ]
        self._rules = outline.rules
        self._before: dict[Spot, Spots] = {}
        self._through_rule: dict[tuple[str, Spots], Spots] = {}
        self._in_rule: dict[str, Spots] = {}
        events = tree.all_lines(line for line, _ in outline.contents.with_lines(tree.EventCard))
        self._in_events = self._in_boxes = _NONE
        self._in_boxes = self._inside(list(outline.row_plan.rules.values()))
        self._in_events = self._inside(events)
        self._anywhere = self._inside(list(outline.sections.values()))
        for time, section in outline.sections.items() if self._anywhere else ():
            self._through(section.body, _NONE if time is Time.AT_THE_START else self._anywhere)

    def before(self, spot: Spot) -> Spots:
        """A heading, such as `first to`, may be looked at after any of them."""
        return self._before.get(spot, self._anywhere)

    def nearest_above(self, spot: Spot) -> Chooser | None:
        """In the text, of those that choose from a pool."""
        place = bisect(self._from_pools, spot)
        return self.choosers[self._from_pools[place - 1]] if place else None

    def _inside(self, lines: Sequence[tree.Line]) -> Spots:
        found = set()
        for line in tree.all_lines(lines):
            if isinstance(line.phrase, Chooser):
                found.add(line.at)
            elif isinstance(line.phrase, tree.FillBox):
                found |= self._in_boxes
            elif isinstance(line.phrase, tree.CardDeed):
                found |= self._in_events
            elif isinstance(line.phrase, tree.Do) and (name := line.phrase.rule) in self._rules:
                if name not in self._in_rule:
                    self._in_rule[name] = self._inside(self._rules[name].body)
                found |= self._in_rule[name]
        return frozenset(found)

    def _through(self, lines: Sequence[tree.Line], last: Spots) -> Spots:
        """What may be last when play runs off the end of these lines."""
        for group in groups_in(lines):
            first, *others = group
            if isinstance(first.phrase, tree.Loop):
                last |= self._inside(first.body)
            arms = first.body if isinstance(first.phrase, tree.ChooseOption) else group
            for line in (*group, *arms):
                self._before[line.at] = self._before.get(line.at, _NONE) | last
            match first.phrase:
                case tree.If():
                    has_otherwise = group[-1].phrase == tree.Otherwise()
                    last = self._through_any(group, last) | (_NONE if has_otherwise else last)
                case tree.ChooseOption():
                    last = self._through_any((*arms, *others), last)
                case tree.ChooseSome():  # with nothing to offer, its answer is empty
                    last = frozenset([first.at])
                    last |= self._through_any(others, last)
                case tree.ChooseOne() | tree.ChoosePiece():
                    last = self._through_any(others, last) | {first.at}
                case tree.Do(name) if name in self._rules:
                    if (name, last) not in self._through_rule:
                        self._through_rule[name, last] = self._through(self._rules[name].body, last)
                    last = self._through_rule[name, last]
                case tree.FillBox():
                    last |= self._in_boxes | self._through_any(others, last)
                case tree.CardDeed():
                    last |= self._in_events | self._through_any(others, last)
                case tree.Win():
                    last = _NONE
                case tree.Order(command) if command not in _GOING_ON:
                    last = _NONE
                case _:
                    last |= self._through_any(group, last)
        return last

    def _through_any(self, arms: Sequence[tree.Line], last: Spots) -> Spots:
        return _NONE.union(*(self._through(arm.body, last) for arm in arms))
