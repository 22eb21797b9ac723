"""Works values back through a graph, from its endings to its start."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from operator import mul
from typing import Any, TypeAlias

from thunderpig.core.work import Progress, Work
from thunderpig.solve.graph import BOTH_PICK, ENDS, MIXES, ROLLS, Graph
from thunderpig.solve.mixing import Mixes, best_mixes
from thunderpig.solve.solution import TIE, OutOfReach

Values: TypeAlias = "array[float]"
_SETTLED = 1e-14
_UPDATES_BETWEEN_PAUSES = 500


class Sweeper:
    def __init__(self, graph: Graph[Any], budget: int) -> None:
        self.graph = graph
        self.loops: list[list[int]] = []
        self._updates, self._budget = 0, budget

    def prepare(self) -> Work[None]:
        for loop in self.graph.loops():
            self.loops.append(loop)
            if len(self.loops) % _UPDATES_BETWEEN_PAUSES == 0:
                yield Progress(0)

    def values(
        self,
        at_the_end: Callable[[int], float],
        *,
        picks: Mapping[int, int] | None = None,
        minimiser: int | None = None,
        endless: float = 0.0,
    ) -> Work[Values]:
        """Each state's mean of `at_the_end`.

        Choices follow `picks`. Without those, each makes the value as high as it can, or as low if
        it is `minimiser`'s. Play that never ends is worth `endless`.
        """
        actors, onward, chances = self.graph.actors, self.graph.next, self.graph.chances
        values = array("d", [endless]) * len(actors)
        value_of = values.__getitem__
        for done, loop in enumerate(self.loops):
            is_circular = len(loop) > 1 or loop[0] in onward[loop[0]]
            is_moving = True
            while is_moving:
                is_moving = False
                for number in loop:
                    actor = actors[number]
                    if actor == ROLLS:
                        value = sum(map(mul, chances[number], map(value_of, onward[number])))
                    elif actor == ENDS:
                        value = at_the_end(number)
                    elif actor == MIXES:
                        value = sum(map(mul, chances[number], map(value_of, onward[number])))
                    elif actor == BOTH_PICK and minimiser is None:
                        value = max(map(value_of, onward[number]))
                    elif actor == BOTH_PICK:
                        value = self._mixes(number, values).value
                        yield self._progress(done)
                    elif picks is not None:
                        value = values[onward[number][picks[number]]]
                    else:
                        value = (min if actor == minimiser else max)(map(value_of, onward[number]))
                    if is_circular and abs(value - values[number]) > _SETTLED * (1 + abs(value)):
                        is_moving = True
                    values[number] = value
                    self._updates += 1
                    if self._updates % _UPDATES_BETWEEN_PAUSES == 0:
                        yield self._progress(done)
        return values

    def endings(self, picks: Mapping[int, int]) -> Work[tuple[dict[int, float], float]]:
        """Follows the chances forwards. Gives the chance of each ending, and the mean throws."""
        actors, onward, chances = self.graph.actors, self.graph.next, self.graph.chances
        can_end = yield from self.values(lambda number: 1, picks=picks)
        arriving, endings, throws = array("d", [0]) * len(actors), {}, 0.0
        arriving[0] = 1
        for done, loop in enumerate(reversed(self.loops)):
            little = _SETTLED * sum(map(arriving.__getitem__, loop))
            while sum(map(arriving.__getitem__, loop)) > little:
                for number in reversed(loop):
                    chance, arriving[number] = arriving[number], 0
                    if actors[number] == ENDS:
                        endings[number] = chance
                    elif not (chance and can_end[number]):
                        continue
                    elif actors[number] in (ROLLS, MIXES):
                        throws += chance if actors[number] == ROLLS else 0
                        for after, share in zip(onward[number], chances[number], strict=True):
                            arriving[after] += chance * share
                    else:
                        arriving[onward[number][picks[number]]] += chance
                    self._updates += 1
                    if self._updates % _UPDATES_BETWEEN_PAUSES == 0:
                        yield self._progress(done)
        return endings, throws

    def _progress(self, loops_done: int) -> Progress:
        if self._updates > self._budget:
            raise OutOfReach("the game goes round in circles for too long")
        return Progress(loops_done / len(self.loops))

    def _mixes(self, number: int, values: Values) -> Mixes:
        """`values` are the first side's, whichever side picks first."""
        onward, sign = self.graph.next, -1 if self.graph.pickers[number] else 1
        payoffs = [[sign * values[after] for after in onward[row]] for row in onward[number]]
        self._updates += len(payoffs) * len(payoffs[0])
        mixes = best_mixes(payoffs)
        return mixes._replace(value=sign * mixes.value)

    def settle_mixes(self, values: Values) -> Work[None]:
        """From then on, each half of a secret pick is a matter of chance."""
        graph = self.graph
        for number in graph.pickers:
            _, rows, columns = self._mixes(number, values)
            graph.actors[number], graph.chances[number] = MIXES, rows
            for answer in graph.next[number]:
                graph.actors[answer], graph.chances[answer] = MIXES, columns
            yield Progress(0)

    def best_picks(self, values: Values, minimiser: int | None) -> Work[dict[int, int]]:
        """For each choice, the first of its best options, unless that would go round for ever."""
        picks: dict[int, int] = {}
        for done, loop in enumerate(self.loops):
            best = {
                each: self._best(each, values, minimiser)
                for each in loop
                if self.graph.actors[each] >= 0
            }
            picks |= {number: places[0] for number, places in best.items()}
            if best and (len(loop) > 1 or loop[0] in self.graph.next[loop[0]]):
                yield from self._find_ways_out(loop, best, picks)
            if done % _UPDATES_BETWEEN_PAUSES == 0:
                yield Progress(done / len(self.loops))
        return picks

    def _best(self, number: int, values: Values, minimiser: int | None) -> list[int]:
        sign = -1 if self.graph.actors[number] == minimiser else 1
        worth = [sign * values[after] for after in self.graph.next[number]]
        good_enough = max(worth) - TIE * (1 + abs(max(worth)))
        return [place for place, value in enumerate(worth) if value >= good_enough]

    def _find_ways_out(
        self, loop: list[int], best: Mapping[int, Sequence[int]], picks: dict[int, int]
    ) -> Work[None]:
        onward, trapped = self.graph.next, set(loop)
        while trapped:
            before = len(trapped)
            for number in loop:
                ways = [onward[number][picks[number]]] if number in best else onward[number]
                if not trapped.issuperset(ways):
                    trapped.discard(number)
            if len(trapped) == before:
                exits = (
                    (number, place)
                    for number in best
                    for place in best[number]
                    if number in trapped and onward[number][place] not in trapped
                )
                if (way_out := next(exits, None)) is None:
                    return
                picks[way_out[0]] = way_out[1]
            yield Progress(0)
