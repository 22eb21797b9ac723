"""Which variables can still matter at each place. A state keeps only those.

A set of variables is a whole number here, with one bit for each.
"""

from collections.abc import Iterable, Sequence

from thunderpig.lang.check.terms import ASKED, STEP, Each, Let, Read, Term, Variable, parts_of
from thunderpig.lang.ir.graph import Graph
from thunderpig.lang.ir.instructions import Ask, Finish, Instruction, Store, term_of


class Variables:
    """Turns variables into bits, and back."""

    def __init__(self) -> None:
        self._by_number: dict[int, Variable] = {}

    def bits(self, variables: Iterable[Variable]) -> int:
        bits = 0
        for variable in variables:
            self._by_number[variable.number] = variable
            bits |= 1 << variable.number
        return bits

    def read_by(self, term: Term | None) -> int:
        if isinstance(term, Read):
            return self.bits((term.variable,))
        if isinstance(term, Let | Each):  # inside it, its variable is its own
            outside, inside = map(self.read_by, parts_of(term))
            return outside | (inside & ~(1 << term.variable.number))
        bits = 0
        for part in parts_of(term) if term else ():
            bits |= self.read_by(part)
        return bits

    def listed(self, bits: int) -> list[Variable]:
        found = []
        while bits:
            lowest = bits & -bits
            found.append(self._by_number[lowest.bit_length() - 1])
            bits ^= lowest
        return found


def live_before(
    code: Sequence[Instruction], graph: Graph, variables: Variables, always: int, at_choices: int
) -> dict[int, int]:
    """For each place, what may be read before it is next set. Every state keeps `always`."""
    reads, sets = {}, {}
    for place in graph.order:
        instruction = code[place]
        reads[place], sets[place] = variables.read_by(term_of(instruction)), 0
        if isinstance(instruction, Store):
            sets[place] = 1 << instruction.variable.number
        elif isinstance(instruction, Finish):
            reads[place] |= always
        elif isinstance(instruction, Ask):
            sets[place] = variables.bits((STEP, ASKED))
            reads[place] |= always if instruction.what == "roll" else always | at_choices
    live = dict.fromkeys(sorted(graph.order, reverse=True), 0)
    is_changing = True
    while is_changing:
        is_changing = False
        for place, before in live.items():
            later = 0
            for onward in graph.after[place]:
                later |= live[onward]
            live[place] = now = (later & ~sets[place]) | reads[place]
            is_changing |= now != before
    return live
