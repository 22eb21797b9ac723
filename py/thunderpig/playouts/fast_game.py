"""A designed game in the workers. js/tasks.mjs is the other end of each method here.

Each raises HandedBack where Python must do the work instead.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from thunderpig.catalog import DESIGNED
from thunderpig.core.game import AnyGame, Choice, Step
from thunderpig.core.work import Work
from thunderpig.playouts import workers
from thunderpig.playouts.asking import Asking, HandedBack, result_of, sent
from thunderpig.playouts.workers import Ticket

if TYPE_CHECKING:
    from thunderpig.lang.designed import Designed

# Work is counted and never timed, so a seed repeats. A unit is about a nanosecond of a laptop's.
TO_LEARN = 1_000_000_000
TO_CHOOSE = 5_000_000  # at most. A clear choice takes far less
_LESSONS = 5


class Expert(NamedTuple):
    """With no `work`, it takes the option that looks best one step on."""

    work: int = TO_CHOOSE
    book: tuple[tuple[Any, str], ...] = ()  # states in which it is told what to pick


# None chooses at random, and a name is one of the text's strategies.
FastBot: TypeAlias = Expert | str | None


class Batch(NamedTuple):
    seed: int
    games: int


class Weighed(NamedTuple):
    worth: tuple[float, ...]  # each seat's chance, with a draw shared
    is_score: bool  # then it is the mean score of a lone player
    after: dict[str, tuple[float, ...]]  # at a choice, the worth after each option
    best: str | None


def fast_game(game: AnyGame, to_learn: int = TO_LEARN) -> "FastGame | None":
    """None if there are no workers, or they cannot play this game."""
    return _translated(game, to_learn) if workers.in_use() and game.name == DESIGNED else None


@lru_cache(maxsize=8)
def _translated(game: "Designed", to_learn: int) -> "FastGame | None":
    try:
        return FastGame(game, to_learn)
    except OverflowError:
        return None


class FastGame:
    def __init__(self, game: "Designed", to_learn: int) -> None:
        from thunderpig.lang.translation import Translation  # the classics open sooner without it

        self._game, self._translation, self._to_learn = game, Translation(game), to_learn
        self._plan = json.dumps(self._translation.plan, separators=(",", ":"))
        self._learnt, self._lessons = "", 0
        self._lesson: Ticket | None = None

    def can_seat(self, bot: FastBot) -> bool:
        """Only Python can hide a secret from a bot."""
        return bot is None or not self._game.has_secrets or self._game.players == 1

    def learn(self) -> Work[None]:
        """If it is dropped, the next call goes on from the lesson that it had reached."""
        while (lesson := self._lessons) < _LESSONS:
            task = {"lesson": lesson, "lessons": _LESSONS, "work": self._to_learn}
            ticket = self._lesson = self._lesson or sent(self._message("learn", task, self._learnt))
            try:
                learnt = yield from result_of(ticket, lesson / _LESSONS)
            except HandedBack:
                self._lesson = None
                raise
            if self._lesson is ticket:  # two jobs may be waiting for one lesson
                self._learnt, self._lessons, self._lesson = learnt, lesson + 1, None

    def weigh(
        self, states: Sequence[Any], work: int = TO_CHOOSE, *, is_thorough: bool = False
    ) -> Work[list[Weighed]]:
        """Unless it is thorough, it stops looking once the best option is clear."""
        task = {"states": self._states(states), "work": work, "isThorough": is_thorough}
        found = yield from self._ask("weigh", task, [Expert()])
        return [self._weighed(*pair) for pair in zip(states, found, strict=True)]

    def _weighed(self, state: Any, found: dict[str, Any]) -> Weighed:
        worth, is_score = tuple(found["worth"]), found["isScore"]
        if not isinstance(choice := self._game.prompt(state), Choice):
            return Weighed(worth, is_score, {}, None)
        after = zip(choice.options, found["after"], strict=True)
        if not any(found["after"]):
            raise HandedBack
        best = str(self._translation.step(state, found["best"]))
        return Weighed(worth, is_score, {name: tuple(each) for name, each in after if each}, best)

    def steps(
        self, bots: Sequence[FastBot], seeds: Iterable[int], most_steps: int
    ) -> Work[list[list[Any]]]:
        """One game for each seed, as codes for `step`. A game stops at a step that is handed back."""
        task = {"seeds": list(map(_key, seeds)), "mostSteps": most_steps}
        return self._ask("steps", task | self._seated(bots), bots)

    def step(self, state: Any, code: Any) -> Step:
        return self._translation.step(state, code)

    def winners(
        self, bots: Sequence[FastBot], states: Sequence[Any], seeds: Iterable[int], most_steps: int
    ) -> Work[list[list[list[int] | None]]]:
        """By state and seed, so every state meets the same dice. None for a game that did not end."""
        task = {"states": self._states(states), "seeds": list(map(_key, seeds))}
        return self._ask("winners", task | {"mostSteps": most_steps} | self._seated(bots), bots)

    def batches(
        self, bots: Sequence[FastBot], tasks: Iterable[Sequence[Batch]], most_steps: int
    ) -> Asking:
        """Each result has the sums of one task's batches, or None for one that is handed back.

        An expert must `learn` first.
        """
        shared, learnt = self._seated(bots) | {"mostSteps": most_steps}, self._known_to(bots)

        def message(batches: Sequence[Batch]) -> str:
            listed = [{"seed": _key(seed), "games": games} for seed, games in batches]
            return self._message("batches", shared | {"batches": listed}, learnt)

        return Asking(map(message, tasks))

    def _ask(self, what: str, task: dict[str, Any], bots: Sequence[FastBot]) -> Work[Any]:
        if any(isinstance(bot, Expert) for bot in bots):
            yield from self.learn()
        with Asking([self._message(what, task, self._known_to(bots))]) as asking:
            return (yield from asking.next())

    def _known_to(self, bots: Sequence[FastBot]) -> str:
        return self._learnt if any(isinstance(bot, Expert) for bot in bots) else ""

    def _message(self, what: str, task: dict[str, Any], learnt: str) -> str:
        return "\t".join((json.dumps({"do": what, **task}), self._plan, learnt))

    def _seated(self, bots: Sequence[FastBot]) -> dict[str, Any]:
        numbers = {None: -1} | {name: n for n, name in enumerate(self._game.strategies)}
        return {
            "bots": [self._expert(bot) if isinstance(bot, Expert) else numbers[bot] for bot in bots]
        }

    def _expert(self, expert: Expert) -> dict[str, Any]:
        book = [(*self._states([at]), self._translation.label(pick)) for at, pick in expert.book]
        return {"work": expert.work, "book": book}

    def _states(self, states: Sequence[Any]) -> list[object]:
        try:
            return list(map(self._translation.state, states))
        except OverflowError:
            raise HandedBack from None


def _key(seed: int) -> list[int]:
    """As `Random` reads a seed."""
    seed = abs(seed)
    return [seed >> bits & 0xFFFFFFFF for bits in range(0, max(1, seed.bit_length()), 32)]
