"""What a bot is, and the one that plays any game."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from thunderpig.core.game import AnyGame, Choice, Game, State
from thunderpig.core.work import Work

# Given a game, a state in which someone must choose, and a random source, picks an option.
Strategy: TypeAlias = Callable[[Any, Any, Random], str]


class Bot(NamedTuple):
    name: str  # stored in records and typed in commands, so it never changes
    nickname: str
    thinks: str
    choose: Strategy
    # For the page: what to work out before the first choice, and a form of `choose` that pauses.
    prepare: Callable[[Any], Work[object]] | None = None
    ponder: Callable[[Any, Any, Random], Work[str]] | None = None
    cost: int = 1  # of one choice, in steps of a game, for budgets
    # What it is called among a game's fast bots, if JavaScript can play as it does.
    twin: Literal["random", "strategy", "expert"] | None = None

    def think(self, game: AnyGame, state: object, source: Random) -> Work[str]:
        if self.prepare:
            yield from self.prepare(game)
        if self.ponder:
            return (yield from self.ponder(game, state, source))
        return self.choose(game, state, source)


def options(game: Game[State], state: State) -> tuple[str, ...]:
    prompt = game.prompt(state)
    assert isinstance(prompt, Choice)
    return prompt.options


def _at_random(game: AnyGame, state: object, source: Random) -> str:
    return source.choice(options(game, state))


RANDOM = Bot("random", "Dizzy", "Leaves everything to chance.", _at_random, twin="random")
