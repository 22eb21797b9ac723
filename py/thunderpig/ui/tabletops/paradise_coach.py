"""Paradise's coach: what each landing is worth, and which tokens are in danger."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.analysis.advice import Advice
from thunderpig.bots.paradise import turn_worths
from thunderpig.bots.paradise_plan import chance_of_capture, worth_of_any_landing
from thunderpig.core.game import AnyGame
from thunderpig.core.words import listed
from thunderpig.core.work import Progress, Work
from thunderpig.games.paradise import Board, Paradise
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.widgets.board import Square
from thunderpig.ui.widgets.buttons import sentence

_BEST_FOR_TURN = "{square} looks best: the expert values this turn at about {lead} points."
_BEST_FOR_TOKEN = "{square} looks best: the expert values this token at about {lead} points."


class Notes(NamedTuple):
    worths: dict[str, float]
    dangers: dict[str, float]  # the chance that the opponent's next token can take it


def study(game: AnyGame, board: Board) -> Work[Notes]:
    assert isinstance(game, Paradise)
    dangers = {}
    for square in sorted(board.tokens[board.seat]):
        yield Progress(0)
        if chance := chance_of_capture(board, board.seat, square):
            dangers[square] = chance
    worths, anywhere = turn_worths(game, board) if board.faces else {}, worth_of_any_landing(board)
    return Notes({square: worth - anywhere for square, worth in worths.items()}, dangers)


def _notes(scene: Scene[Board]) -> Notes:
    assert scene.counsel is not None
    assert isinstance(scene.counsel.notes, Notes)
    return scene.counsel.notes


def annotated(squares: Sequence[Square], scene: Scene[Board]) -> list[Square]:
    worths, dangers = _notes(scene)
    best = scene.advice.best if scene.advice else None

    def noted(square: Square) -> Square:
        if square.name in worths:
            worth = f"{worths[square.name]:+z.1f}"
            look = f"{square.look} best" if square.name == best else square.look
            return square._replace(note=worth, look=look, about=f"{square.about}, worth {worth}")
        if square.name in dangers:
            about = f"{square.about}, in danger"
            return square._replace(note="!", look=f"{square.look} in-danger", about=about)
        return square

    return list(map(noted, squares))


def coach(scene: Scene[Board], advice: Advice) -> Node:
    worths, dangers = _notes(scene)
    landing: Node = None
    if advice.best:
        words = _BEST_FOR_TURN if len(scene.match.state.dice) == 2 else _BEST_FOR_TOKEN
        landing = h.p[sentence(words, square=h.b[advice.best], lead=f"{worths[advice.best]:z.1f}")]
    if not dangers:
        return [landing, h.p["None of your tokens is in danger."]]
    worst = max(dangers, key=dangers.__getitem__)
    warning = (
        f"In danger (!): {listed(dangers)}. "
        f"The chance that their next token can take {worst} is {scene.chance(dangers[worst])}."
    )
    return [landing, h.p[warning]]
