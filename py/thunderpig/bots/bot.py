"""What a bot is, and the one that plays any game."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, TypeAlias

from thunderpig.core.game import AnyGame, Choice, Game, State

# Given a game, a state in which someone must choose, and a random source, picks an option.
Strategy: TypeAlias = Callable[[Any, Any, Random], str]


class Bot(NamedTuple):
    name: str  # stored in records and typed in commands, so it never changes
    nickname: str
    thinks: str
    choose: Strategy


def options(game: Game[State], state: State) -> tuple[str, ...]:
    prompt = game.prompt(state)
    assert isinstance(prompt, Choice)
    return prompt.options


def _at_random(game: AnyGame, state: object, source: Random) -> str:
    return source.choice(options(game, state))


RANDOM = Bot("random", "Dizzy", "Leaves everything to chance.", _at_random)
