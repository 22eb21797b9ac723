"""Walks the protocol to map a game: its states, numbered, and the steps between them."""

import heapq
from array import array
from collections.abc import Hashable, Iterator, Sequence
from typing import Generic

from thunderpig.core.game import Choice, Game, Over, Roll, State
from thunderpig.core.work import Progress, Work
from thunderpig.solve.solution import NO_BEST_PLAY, SECRETS, TOO_BIG, OutOfReach

_STEPS_BETWEEN_PAUSES = 200
ENDS, ROLLS = -2, -1  # in place of the side that chooses
# A secret pick that the other side answers without seeing it; and either half, once its mix is known.
BOTH_PICK, MIXES = -3, -4


class Graph(Generic[State]):
    """State 0 is the start. The likeliest states are explored first; the rest count as endings."""

    def __init__(self, game: Game[State], budget: int) -> None:
        self.game = game
        self.states: list[State] = []
        self.numbers: dict[State, int] = {}
        self.actors: list[int] = []
        self.next: list[Sequence[int]] = []
        self.chances: list[Sequence[float]] = []  # beside `next`, for a throw
        self.unexplored: set[int] = set()
        self.transitions = 0
        self.pickers: dict[int, int] = {}  # for each BOTH_PICK, the side that picks first
        self._alike: dict[
            Hashable, frozenset[int]
        ] = {}  # states that their chooser cannot tell apart
        self._budget = budget
        self._reach = array("d")  # roughly how likely each state is
        self._queue: list[tuple[float, int]] = []
        self._shared: dict[tuple[float, ...], tuple[float, ...]] = {}
        self._arrive(game.start(), 1.0)

    def explore(self, down_to: float, at_least: int = 0) -> Work[None]:
        """Until no state left seems as likely as `down_to`, and `at_least` steps have been tried."""
        queue = self._queue
        while queue and (-queue[0][0] >= down_to or self.transitions < at_least):
            number = heapq.heappop(queue)[1]
            if number in self.unexplored:
                yield from self._expand(number)

    def _expand(self, number: int, alike: frozenset[int] = frozenset()) -> Work[None]:
        game, state, reach = self.game, self.states[number], self._reach[number]
        prompt = game.prompt(state)
        self.unexplored.remove(number)
        if isinstance(prompt, Roll):
            merged: dict[State, float] = {}
            for throw, chance in game.throws(state):
                after = game.apply(state, throw)
                merged[after] = merged.get(after, 0.0) + chance
                if self._spend():
                    yield Progress(self.transitions / self._budget)
            chances = tuple(merged.values())
            self.actors[number], self.chances[number] = (
                ROLLS,
                self._shared.setdefault(chances, chances),
            )
            self.next[number] = tuple([self._arrive(each, reach * merged[each]) for each in merged])
        elif isinstance(prompt, Choice):
            if len(game.sides) > 2 and len(prompt.options) > 1:
                raise OutOfReach(NO_BEST_PLAY)
            reached = []
            for option in prompt.options:
                reached.append(self._arrive(game.apply(state, option), reach))
                if self._spend():
                    yield Progress(self.transitions / self._budget)
            self.actors[number], self.next[number] = game.side_of[prompt.seat], tuple(reached)
            if game.has_secrets and len(prompt.options) > 1:
                yield from self._mind_the_secrets(number, prompt, alike or frozenset([number]))

    def _mind_the_secrets(self, number: int, choice: Choice, alike: frozenset[int]) -> Work[None]:
        """A chooser must know where they are, unless all that they lack is one pick just made."""
        known = self.game.known_to(self.states[number], choice.seat)
        if self._alike.setdefault(known, alike) != alike:
            raise OutOfReach(SECRETS)
        if not (choice.is_secret and self._are_answered_blind(number)):
            return
        if len(alike) > 1:
            raise OutOfReach(SECRETS)
        self.pickers[number], self.actors[number] = self.actors[number], BOTH_PICK
        for answer in dict.fromkeys(self.next[number]):
            if answer in self.unexplored:
                yield from self._expand(answer, frozenset(self.next[number]))

    def _are_answered_blind(self, number: int) -> bool:
        game, states = self.game, [self.states[each] for each in set(self.next[number])]
        answer = game.prompt(states[0])
        return (
            len(states) > 1
            and isinstance(answer, Choice)
            and len(answer.options) > 1
            and game.side_of[answer.seat] != self.actors[number]
            and len({(game.prompt(each), game.known_to(each, answer.seat)) for each in states}) == 1
        )

    def _spend(self) -> bool:
        """Counts one transition. True when it is time to pause."""
        self.transitions += 1
        if self.transitions > self._budget:
            raise OutOfReach(TOO_BIG)
        return self.transitions % _STEPS_BETWEEN_PAUSES == 0

    def _arrive(self, state: State, reach: float) -> int:
        number = self.numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
            self.actors.append(ENDS)
            self.next.append(())
            self.chances.append(())
            self._reach.append(0.0)
            if not isinstance(self.game.prompt(state), Over):
                self.unexplored.add(number)
        if number in self.unexplored:
            was = self._reach[number]
            self._reach[number] = now = min(1.0, was + reach)
            # Queueing it again for every small gain would flood the queue.
            if reach >= was:
                heapq.heappush(self._queue, (-now, number))
        return number

    def loops(self) -> Iterator[list[int]]:
        """Groups of states that lead to each other, each after all that it leads to (Tarjan)."""
        count = len(self.states)
        order, lowest = array("i", bytes(4 * count)), array("i", bytes(4 * count))
        waiting: list[int] = [0]
        path = [(0, iter(self.next[0]))]
        order[0] = lowest[0] = seen = 1
        while path:
            number, onward = path[-1]
            for after in onward:
                if not order[after]:
                    order[after] = lowest[after] = seen = seen + 1
                    waiting.append(after)
                    path.append((after, iter(self.next[after])))
                    break
                lowest[number] = min(lowest[number], order[after])
            else:
                path.pop()
                if lowest[number] == order[number]:
                    group = [waiting.pop()]
                    while group[-1] != number:
                        group.append(waiting.pop())
                    for member in group:
                        order[member] = count + 1  # finished, so it can lower nothing
                    yield group
                if path:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[number])
