"""Where on its board a game happens."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.lang.designed import Designed


class Traffic(NamedTuple):
    """By the names of squares, for an average game."""

    landings: Mapping[str, float]
    captures: Mapping[str, float]  # counting tokens that are sent back
    never_reached: Sequence[str]


def traffic_in(evidence: Evidence) -> Traffic | None:
    game = evidence.game
    if not (isinstance(game, Designed) and (board := game.design.board)):
        return None
    landings, captures = Counter[int](), Counter[int]()
    for (how, start, end), times in evidence.spectator.shifts.items():
        if how in ("capture", "send back"):
            captures[start] += times
        else:
            landings[end] += times
    opening = game.counts(game.start())

    def per_game(counts: Counter[int]) -> dict[str, float]:
        return {board.names[n]: counts[n] / len(evidence.games) for n in board.squares if counts[n]}

    unvisited = (n for n in board.squares if not (landings[n] or any(opening[n :: board.stride])))
    return Traffic(per_game(landings), per_game(captures), [board.names[n] for n in unvisited])
