"""Where play can go from each instruction, and the places at which it is cut into stretches."""

from collections import Counter
from collections.abc import Sequence

from thunderpig.lang.ir.instructions import Ask, Finish, Instruction, Jump, Ran, Unless

# A back end copies a shared stretch into each one that runs on to it, if it is this small.
_MOST_COPIED, _COST_OF_A_BIG_INSTRUCTION, _DEEPEST = 24, 2000, 25


class Graph:
    def __init__(self, code: Sequence[Instruction], costs: Sequence[int]) -> None:
        self._code = code
        self.after = [_after(instruction, place) for place, instruction in enumerate(code)]
        self.loops: set[int] = set()  # the top of each loop that can go round with no prompt
        self.order = self._post_order()
        self.resumes = self._cut_up(costs)

    def _onward(self, place: int) -> tuple[int, ...]:
        """Where play can go from here without waiting."""
        return () if isinstance(self._code[place], Ask) else self.after[place]

    def _post_order(self) -> list[int]:
        """The places that can be reached, each after those that it runs on to. It also finds the loops."""
        order, seen, starts = [], set(), [0]
        for start in starts:
            path = {} if start in seen else {start: iter(self._onward(start))}
            seen.add(start)
            while path:
                place = next(reversed(path))
                onward = next(path[place], None)
                if onward is None:
                    order.append(path.popitem()[0])
                    if isinstance(self._code[place], Ask):
                        starts.append(place + 1)
                elif onward in path:
                    self.loops.add(onward)
                elif onward not in seen:
                    seen.add(onward)
                    path[onward] = iter(self._onward(onward))
        return order

    def _cut_up(self, costs: Sequence[int]) -> list[int]:
        """The loops, and enough other places that no stretch is huge or deeply nested."""
        ways_in = Counter(onward for place in self.order for onward in self.after[place])
        resumes, sizes, depths = set(self.loops), dict[int, int](), dict[int, int]()
        for place in self.order:
            instruction = self._code[place]
            size = (
                0
                if isinstance(instruction, Ran | Jump)
                else 1 + costs[place] // _COST_OF_A_BIG_INSTRUCTION
            )
            depth = 0
            for onward in self._onward(place):
                if onward not in resumes:
                    size, depth = size + sizes[onward], max(depth, depths[onward])
            sizes[place], depths[place] = (
                size,
                depth + 1 if isinstance(instruction, Unless) else depth,
            )
            if (ways_in[place] > 1 and size > _MOST_COPIED) or depths[place] > _DEEPEST:
                resumes.add(place)
        return sorted(resumes)


def _after(instruction: Instruction, place: int) -> tuple[int, ...]:
    if isinstance(instruction, Unless):
        return place + 1, instruction.to.at
    if isinstance(instruction, Jump):
        return (instruction.to.at,)
    return () if isinstance(instruction, Finish) else (place + 1,)
