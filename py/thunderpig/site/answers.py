"""Works out the answers in the teacher's guide. Each stands there as `**answer**<!-- name -->`."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

from thunderpig.analysis.odds import odds
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.bot import RANDOM
from thunderpig.catalog import GAMES, compile_rules
from thunderpig.core.dice import D6
from thunderpig.core.game import AnyGame
from thunderpig.core.work import finish
from thunderpig.examples import example
from thunderpig.solve.solution import Tally

_PARADISE_GAMES = 2000


def _exact(game: AnyGame) -> Tally:
    return finish(odds(game)).tally


def _pot_worth_risking() -> int:
    """Where one more roll's expected gain equals its expected loss."""
    faces = [int(face) for face in D6]
    return next(
        pot for pot in range(100) if sum(-pot if face == 1 else face for face in faces) <= 0
    )


def _paradise() -> str:
    sample = finish(simulate(GAMES["paradise"](), [RANDOM] * 2, _PARADISE_GAMES, 0))
    black, white = sample.tally().win
    return f"Black won {black:.0%} and White {white:.0%} of {_PARADISE_GAMES:,} games"


_ANSWERS: dict[str, Callable[[], object]] = {
    "three-safe-rolls": lambda: Fraction(
        sum(1 not in each for each in product(D6, repeat=3)), 6**3
    ),
    "pot": _pot_worth_risking,
    "pig-first": lambda: f"{_exact(GAMES['pig']()).win[0]:.1%}",
    "no-ones": lambda: f"{sum(1 not in each for each in product(D6, repeat=6)) / 6**6:.1%}",
    "thunderstorm-first": lambda: f"{_exact(GAMES['thunderstorm']()).win[0]:.1%}",
    "paradise": _paradise,
    "war": lambda: Fraction(sum(one == other for one, other in product(D6, repeat=2)), 6**2),
    "chuck-a-luck": lambda: (
        f"{-(_exact(compile_rules(example('chuck-a-luck'))(1, rounds=1)).score or [0])[0]:.3f}"
    ),
}


@cache
def _answer(name: str) -> str:
    return str(_ANSWERS[name]())


def with_answers(page: str) -> str:
    return re.sub(
        r"\*\*[^*]*\*\*<!-- ([\w-]+) -->",
        lambda found: f"**{_answer(found[1])}**<!-- {found[1]} -->",
        page,
    )
