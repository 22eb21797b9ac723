"""An index of a text's nodes, made once, for the passes that ask what the text has anywhere."""

from collections import defaultdict
from typing import TypeVar, cast

from thunderpig.lang.syntax import tree

N = TypeVar("N", bound=tree.Node)


class Contents:
    def __init__(self, rules: tree.Rules) -> None:
        self.lines = tree.all_lines(rules.lines)
        self._by_class: dict[type, list[tuple[tree.Line, tree.Node]]] = defaultdict(list)
        for line in self.lines:
            for node in line.phrase.walk():
                self._by_class[type(node)].append((line, node))

    def with_lines(self, wanted: type[N]) -> list[tuple[tree.Line, N]]:
        """Every node of just that class, in the order of the lines."""
        return cast("list[tuple[tree.Line, N]]", self._by_class.get(wanted, []))

    def every(self, wanted: type[N]) -> list[N]:
        return [node for _, node in self.with_lines(wanted)]

    def has(self, *wanted: type[tree.Node]) -> bool:
        return any(each in self._by_class for each in wanted)

    def has_order(self, command: tree.Command) -> bool:
        return any(each.command is command for each in self.every(tree.Order))
