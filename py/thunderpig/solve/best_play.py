"""Solves a game, by its own method if it has one, and remembers the last few answers."""

from typing import Any

from thunderpig.catalog import entry_of
from thunderpig.core.game import AnyGame, Game, State
from thunderpig.core.loading import load
from thunderpig.core.work import Work, finish
from thunderpig.solve.solution import OutOfReach, Solution

# In transitions. The first suits a slow laptop's page; the second, someone who asks for the odds.
QUICK, THOROUGH = 250_000, 3_000_000
_KEPT = 4
_solutions: dict[AnyGame, Solution[Any]] = {}
_failures: dict[tuple[AnyGame, int], str] = {}


def solve(game: Game[State], budget: int = QUICK) -> Work[Solution[State]]:
    """Raises OutOfReach."""
    if reason_given := _failures.get((game, budget)) or _failures.get((game, THOROUGH)):
        raise OutOfReach(reason_given)
    if game not in _solutions:
        from thunderpig.solve.walk import walk_if_it_looks_small  # a table opens sooner without it

        try:
            own = entry_of(game).solver
            solution = yield from (load(own) if own else walk_if_it_looks_small)(game, budget)
        except OutOfReach as reason:
            _keep(_failures, (game, budget), str(reason))
            raise
        _keep(_solutions, game, solution)
    return _solutions[game]


def solution_if_any(game: Game[State]) -> Work[Solution[State] | None]:
    try:
        return (yield from solve(game))
    except OutOfReach:
        return None


def solution_now(game: Game[State]) -> Solution[State] | None:
    """Quick enough to call for every move, once the answer is known."""
    if solution := _solutions.get(game):
        return solution
    return None if (game, QUICK) in _failures else finish(solution_if_any(game))


def _keep(memory: dict[Any, Any], key: object, value: object) -> None:
    memory[key] = value
    if len(memory) > _KEPT:
        del memory[next(iter(memory))]
