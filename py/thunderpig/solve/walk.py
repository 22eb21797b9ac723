"""Solves any game that is small enough, knowing nothing of it but the protocol."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random

from thunderpig.core.dice import throw
from thunderpig.core.game import Choice, Game, Over, Roll, State
from thunderpig.core.work import Progress, Work, part
from thunderpig.solve.graph import MIXES, Graph
from thunderpig.solve.solution import TOO_BIG, OutOfReach, Solution, Tally
from thunderpig.solve.sweeps import Sweeper, Values

# A game with no upper bound is cut off where, however people play, less than this is left.
NEGLIGIBLE = 1e-10
_MOSTLY_NEW, _STEPS_TO_TELL = 0.75, 6000
_SWEEPS_FOR_EACH_TRANSITION = 30


class Walked(Solution[State]):
    def __init__(self, sweeper: Sweeper) -> None:
        super().__init__(sweeper.graph.game)
        self._sweeper, self._graph = sweeper, sweeper.graph
        self._picks: Mapping[int, int] = {}
        self._values: list[Values] = []  # by side, unless there are two

    def solve(self) -> Work[None]:
        game, sweeper = self.game, self._sweeper
        minimiser: int | None = None
        if len(game.sides) == 2:
            # One number serves both: what the first side gains, the second loses.
            minimiser = 1
            self._values.append((yield from sweeper.values(self._lead, minimiser=1, endless=0.5)))
        else:
            self.seeks_score = len(game.sides) == 1 and not (yield from self._can_win_and_lose())
            minimiser = 0 if self.seeks_score and game.low_score_leads else None
            for seat, *_ in game.sides:
                self._values.append(
                    (yield from sweeper.values(self._aim(seat), minimiser=minimiser))
                )
        yield from sweeper.settle_mixes(self._values[0])
        self._picks = yield from sweeper.best_picks(self._values[0], minimiser)
        if self._graph.pickers:  # until now, whoever answered a pick was valued as if they saw it
            self._values[0] = yield from sweeper.values(self._lead, picks=self._picks, endless=0.5)
        if len(game.sides) == 2:
            is_won = yield from sweeper.values(
                lambda n: bool(self._result(n).winners), picks=self._picks
            )
            self._values.append(is_won)

    def values(self, state: State) -> tuple[float, ...]:
        values = tuple(each[self._number(state)] for each in self._values)
        if len(self.game.sides) == 2:
            # The lead counts a game that nobody wins as half each, but it is no chance to win.
            lead, is_won = values
            halves = lead - (1 - is_won) / 2, (1 + is_won) / 2 - lead
            # Six sixths fall just short of 1, and a certainty must not read as a near one.
            values = tuple(max(0.0, round(each, 14)) for each in halves)
        return tuple(values[side] for side in self.game.side_of)

    def best(self, state: State) -> str:
        choice = self.game.prompt(state)
        assert isinstance(choice, Choice)
        if (number := self._number(state)) in self._picks:
            return choice.options[self._picks[number]]
        return max(mix := self.mix(state), key=mix.__getitem__)

    def mix(self, state: State) -> dict[str, float]:
        choice, number = self.game.prompt(state), self._number(state)
        if not (isinstance(choice, Choice) and self._graph.actors[number] == MIXES):
            return super().mix(state)
        shares = zip(choice.options, self._graph.chances[number], strict=True)
        return {option: share for option, share in shares if share > NEGLIGIBLE}

    def before_the_picks(self, state: State) -> State:
        number = self._number(state)
        before: State = self._graph.states[self._asked_by.get(number, number)]
        return before

    @cached_property
    def _asked_by(self) -> dict[int, int]:
        graph = self._graph
        return {answer: number for number in graph.pickers for answer in graph.next[number]}

    def tally(self) -> Work[Tally]:
        game = self.game
        endings, throws = yield from self._sweeper.endings(self._picks)
        win, draw, score = [0.0] * game.players, 0.0, [0.0] * game.players
        for done, (number, chance) in enumerate(endings.items()):
            result = self._result(number)
            if result.is_win:
                for seat in result.winners:
                    win[seat] += chance
            elif result.is_draw:
                draw += chance
            for seat, points in enumerate(game.scores(self._graph.states[number])):
                score[seat] += chance * points
            if done % 200 == 0:
                yield Progress(1)
        if sum(endings.values()) < 1 - NEGLIGIBLE:
            return Tally(tuple(win), draw, None, None)  # it may never end
        return Tally(tuple(win), draw, tuple(score), throws)

    def _number(self, state: State) -> int:
        number = self._graph.numbers[state]
        if number in self._graph.unexplored:
            raise KeyError(state)
        return number

    def _result(self, number: int) -> Over:
        prompt = self.game.prompt(self._graph.states[number])
        return prompt if isinstance(prompt, Over) else Over((), "Cut off.")

    def _lead(self, number: int) -> float:
        shares, (first, second) = self._result(number).shares(self.game.players), self.game.sides
        return (1 + shares[first[0]] - shares[second[0]]) / 2

    def _aim(self, seat: int) -> Callable[[int], float]:
        if self.seeks_score:
            return lambda number: self.game.scores(self._graph.states[number])[seat]
        return lambda number: self._result(number).shares(self.game.players)[seat]

    def _can_win_and_lose(self) -> Work[bool]:
        outcomes = set()

        def note(number: int) -> float:
            if number not in self._graph.unexplored:
                outcomes.add(self._result(number).winners)
            return 0

        yield from self._sweeper.values(note)
        return len(outcomes) > 1


def walk_if_it_looks_small(game: Game[State], budget: int) -> Work[Solution[State]]:
    """Plays at random for a moment first. If nearly every position is new, there are too many."""
    source, state, seen, new = Random(0), game.start(), set(), 0
    steps = max(budget // 40, min(budget // 12, _STEPS_TO_TELL))
    for step in range(steps):
        prompt = game.prompt(state)
        if isinstance(prompt, Over):
            state = game.start()
        else:
            state = game.apply(
                state,
                throw(prompt, source)
                if isinstance(prompt, Roll)
                else source.choice(prompt.options),
            )
        new += step > steps * 3 // 4 and state not in seen
        seen.add(state)
        if step % 200 == 0:
            yield Progress(0)
    if new > _MOSTLY_NEW * steps / 4:
        raise OutOfReach(TOO_BIG)
    return (yield from walk(game, budget))


def walk(game: Game[State], budget: int) -> Work[Solution[State]]:
    """`budget` is the most transitions to try. Past that, it raises OutOfReach."""
    graph, down_to = Graph(game, budget), NEGLIGIBLE * 1e-5
    while True:
        yield from part(
            graph.explore(down_to, at_least=2 * graph.transitions + budget // 100), 0, 0.7
        )
        sweeper = Sweeper(graph, _SWEEPS_FOR_EACH_TRANSITION * budget)
        yield from part(sweeper.prepare(), 0.7, 0.7)
        if not graph.unexplored:
            break
        left_over = yield from part(sweeper.values(graph.unexplored.__contains__), 0.7, 0.7)
        if left_over[0] < NEGLIGIBLE:
            break
        down_to *= 1e-5
    solution: Walked[State] = Walked(sweeper)
    yield from part(solution.solve(), 0.7, 1)
    return solution
