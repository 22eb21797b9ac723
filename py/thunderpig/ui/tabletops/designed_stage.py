"""The table of a designed game that has a board: its tokens, what glows, and each player's hand."""

from collections.abc import Mapping
from typing import cast

import htpy as h
from htpy import Node

from thunderpig.core.game import Choice
from thunderpig.lang.board import SUPPLY, Board
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.mistakes import Mistake
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.widgets.board import Pile, Trail, board, token
from thunderpig.ui.widgets.designed_board import empty_squares, frame_of, key, lines, with_piles

_STEPS_A_TRAIL_LASTS, _MOST_TRIED, _MOST_IN_A_STACK = 6, 16, 24


def stage(scene: Scene[Position], plan: Board) -> Node:
    game = cast("Designed", scene.match.game)
    counts, offers, trail = (
        game.counts(scene.match.state),
        _offers(scene, plan),
        _trail(scene, plan),
    )
    squares = []
    for number, square in empty_squares(plan).items():
        piles = [
            Pile(seat, size) for seat, size in enumerate(counts[number :: plan.stride]) if size
        ]
        is_left_by_trail = trail is not None and trail.places[-1] == square.place
        squares.append(
            with_piles(square, piles, scene.match.players, trail if is_left_by_trail else None)
        )
        if square.name in offers:
            option, effect = offers[square.name]
            squares[-1] = squares[-1]._replace(
                option=option, landing=effect, is_next=square.name == min(offers)
            )
    if not offers:
        squares[0] = squares[0]._replace(is_tab_stop=True)
    if (advice := scene.advice) and advice.best:
        squares = [
            each._replace(note="best", look=f"{each.look} best")
            if each.option == advice.best
            else each
            for each in squares
        ]
    return h.div(".board-picture")[
        board(frame_of(plan), squares, Table.choose, trail, lines(plan, scene.seat)), key(plan)
    ]


def _offers(scene: Scene[Position], plan: Board) -> Mapping[str, tuple[str, str]]:
    """For each square that glows: its option, and what that would do."""
    prompt = scene.match.prompt
    if not (
        scene.awaits_person and isinstance(prompt, Choice) and prompt.kind in ("square", "token")
    ):
        return {}
    offers: dict[str, tuple[str, str]] = {}
    for option in prompt.options:
        name = option.split()[0]
        if plan.numbers[name] in plan.places and name not in offers:
            offers[name] = option, effect_of(scene, plan, option)
    return offers


def off_the_board(prompt: Choice, plan: Board) -> list[str]:
    """The options that no square can stand for."""
    names = [option.split()[0] for option in prompt.options]
    return [
        option
        for place, (option, name) in enumerate(zip(prompt.options, names, strict=True))
        if plan.numbers[name] not in plan.places or name in names[:place]
    ]


def effect_of(scene: Scene[Position], plan: Board, option: str) -> str:
    game, state = cast("Designed", scene.match.game), scene.match.state
    prompt = cast("Choice", scene.match.prompt)
    hop = game.move_offered(state, option)
    usual = "land" if hop else "pick"
    if hop and (prompt.kind == "token" or hop.end != hop.square):
        usual = f"to {plan.names[hop.end]}"
    if len(prompt.options) > _MOST_TRIED:
        return usual
    try:
        shifts, after = game.shifts(state, option), game.apply(state, option)
    except Mistake:  # it is shown at its line if the player picks this
        return usual
    if any(each.seat != prompt.seat and each.how in ("capture", "send back") for each in shifts):
        return "capture" if prompt.kind == "square" else f"{usual}, hit"
    is_gain = game.scores(after)[prompt.seat] > game.scores(state)[prompt.seat]
    return "score" if is_gain and usual == "land" and not game.low_score_leads else usual


def _trail(scene: Scene[Position], plan: Board) -> Trail | None:
    game, moves = cast("Designed", scene.match.game), scene.match.moves
    for number in range(len(moves), max(0, len(moves) - _STEPS_A_TRAIL_LASTS), -1):
        if shifts := game.shifts(moves[number - 1].before, moves[number - 1].step):
            break
    else:
        return None
    first = shifts[0]
    squares = [plan.origin(first.seat * plan.stride + first.start), first.end]
    for shift in shifts[1:]:
        squares += [shift.end] if (shift.seat, shift.start) == (first.seat, squares[-1]) else []
    here = game.counts(scene.match.state)[squares[-1] :: plan.stride]
    if squares[-1] not in plan.places or not here[first.seat]:
        return None
    places = [plan.places[each] for each in squares if each in plan.places]
    if len(places) == 1:  # it came from the supply
        route = plan.route(first.seat).squares
        places.insert(0, plan.places[route[0]] if route and first.how == "move" else places[0])
    return Trail(number, Pile(first.seat), places, sum(here) > 1, min(2, len(places) - 1))


def stacks(game: Designed, state: Position, seat: int, plan: Board) -> Node:
    """A player's tokens that are off the board."""
    counts = game.counts(state)
    waiting, done = (counts[seat * plan.stride + each] for each in (SUPPLY, plan.finish))
    words = [f"{waiting} in hand"] * bool(waiting) + [f"{done} finished"] * bool(done)
    shown = [token(Pile(seat))] * min(waiting, _MOST_IN_A_STACK)
    return h.p(".stack")[h.span(aria_hidden="true")[shown], h.small[", ".join(words)]]
