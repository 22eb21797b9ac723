"""The table of a designed game that has a board: its tokens, what glows, and each player's hand."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

import htpy as h
from htpy import Node

from thunderpig.core.game import Choice
from thunderpig.lang import nouns
from thunderpig.lang.board import SUPPLY, Board
from thunderpig.lang.designed import Designed, Position
from thunderpig.lang.mistakes import Mistake
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.widgets.board import Pile, Trail, board, stack, token
from thunderpig.ui.widgets.designed_board import (
    empty_squares,
    frame_of,
    key,
    lines,
    pile_of,
    piles_on,
    with_piles,
)

ON_THE_BOARD = ("square", "token")  # the kinds of choice that are made there
_STEPS_A_TRAIL_LASTS, _MOST_TRIED, _MOST_IN_A_STACK = 6, 16, 24
_MOST_AS_BUTTONS = 3


def stage(scene: Scene[Position], plan: Board) -> Node:
    game = cast("Designed", scene.match.game)
    counts, names = game.counts(scene.match.state), scene.match.players
    offers, trail = _offers(scene, plan), _trail(scene, plan)
    best = scene.advice and scene.advice.best
    squares, lifted = [], mover(scene, plan)
    for number, empty in empty_squares(plan).items():
        piles = piles_on(plan, counts, number)
        ends_trail = trail is not None and trail.places[-1] == empty.place
        square = with_piles(empty, piles, names, trail if ends_trail else None)
        if option := offers.get(square.name):
            is_shared = option not in cast("Choice", scene.match.prompt).options
            effect = "which?" if is_shared else effect_of(scene, plan, option)
            is_next = square.name == min(offers) and not is_shared
            square = square._replace(option=option, landing=effect, is_next=is_next)
            if option == best:
                square = square._replace(note="best", look=f"{square.look} best")
        if lifted is not None and lifted % plan.stride == number:
            square = square._replace(look=f"{square.look} lifted", about=f"{square.about}, moving")
        squares.append(square)
    if not offers:
        squares[0] = squares[0]._replace(is_tab_stop=True)
    return h.div(".board-picture")[
        board(frame_of(plan), squares, Table.choose, trail, lines(plan, scene.seat)), key(plan)
    ]


def _offers(scene: Scene[Position], plan: Board) -> dict[str, str]:
    """The option of each square that glows."""
    prompt = scene.match.prompt
    if scene.awaits_person and isinstance(prompt, Choice) and prompt.kind in ON_THE_BOARD:
        return _by_square(prompt, plan)
    return {}


def _by_square(choice: Choice, plan: Board) -> dict[str, str]:
    """A square stands for the first option that names it, but never for one of several kinds."""
    named = [(option.split()[0], option) for option in reversed(choice.options)]
    if plan.kinds:
        times = Counter(name for name, _ in named)
        named = [(name, name if times[name] > 1 else option) for name, option in named]
    return {name: option for name, option in named if plan.numbers[name] in plan.places}


def mover(scene: Scene[Position], plan: Board) -> int | None:
    """On a board with kinds, the token whose landing is being chosen."""
    prompt, game = scene.match.prompt, cast("Designed", scene.match.game)
    if not (plan.kinds and isinstance(prompt, Choice) and prompt.kind == "square"):
        return None
    hop = None if prompt.is_secret else game.move_offered(scene.match.state, prompt.options[0])
    return hop.token if hop else None


def token_named(option: str, plan: Board, names: Sequence[str]) -> str | None:
    """`Hare on 5`, or `New hare`. None if the option is no token of any kind."""
    words, _, seat = option.partition(" seat ")
    square, _, noun = words.partition(" ")
    if square not in plan.numbers or all(noun != each.name for each in plan.kinds):
        return None
    name = f"New {noun}" if plan.numbers[square] == SUPPLY else f"{noun.capitalize()} on {square}"
    return f"{name} of {names[int(seat)]}" if seat else name


def off_the_board(choice: Choice, plan: Board) -> list[str]:
    """The options that no square can stand for, and any short choice between kinds."""
    if plan.kinds and choice.kind == "token" and len(choice.options) <= _MOST_AS_BUTTONS:
        return list(choice.options)
    shown = set(_by_square(choice, plan).values())
    return [option for option in choice.options if option not in shown]


def effect_of(scene: Scene[Position], plan: Board, option: str) -> str:
    game, state = cast("Designed", scene.match.game), scene.match.state
    prompt = cast("Choice", scene.match.prompt)
    hop = game.move_offered(state, option)
    usual = "land" if hop else "pick"
    if hop and (prompt.kind == "token" or hop.end != hop.square):
        usual = f"to {plan.names[hop.end]}"
    if len(prompt.options) > _MOST_TRIED or scene.hides_secrets:  # trying it might use one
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
        _, before, step, _ = moves[number - 1]
        if step and (shifts := game.shifts(before, step)):  # another's secret step is empty
            break
    else:
        return None
    first = shifts[0]
    in_hand = first.seat * plan.span + first.kind * plan.stride
    squares = [plan.origin(in_hand + first.start), first.end]
    for shift in shifts[1:]:
        if (shift.seat, shift.kind, shift.start) == (first.seat, first.kind, squares[-1]):
            squares.append(shift.end)
    here = game.counts(scene.match.state)[squares[-1] :: plan.stride]
    if squares[-1] not in plan.places or not here[in_hand // plan.stride]:
        return None
    places = [plan.places[each] for each in squares if each in plan.places]
    if len(places) == 1:  # it came from the supply
        route = plan.route(first.seat).squares
        places.insert(0, plan.places[route[0]] if route and first.how == "move" else places[0])
    return Trail(number, pile_of(plan, in_hand), places, sum(here) > 1, min(2, len(places) - 1))


def _kinds_held(counts: bytes, seat: int, plan: Board) -> Node:
    def entry(number: int, state: str) -> Node:
        noun, count = plan.noun(number), counts[number]
        words = f"{noun} {state}" if count == 1 else f"{count} {nouns.plural(noun)} {state}"
        return h.li[token(pile_of(plan, number)), words] if count else None

    firsts = range(seat * plan.span, (seat + 1) * plan.span, plan.stride)
    places = ((SUPPLY, "in hand"), (plan.finish, "finished"))
    return h.ul(".kinds-held")[(entry(each + at, state) for at, state in places for each in firsts)]


def stacks(game: Designed, state: Position, seat: int, plan: Board) -> Node:
    """A player's tokens that are off the board."""
    counts = game.counts(state)
    if plan.kinds:
        return _kinds_held(counts, seat, plan)
    waiting, done = (counts[seat * plan.stride + each] for each in (SUPPLY, plan.finish))
    words = {f"{waiting} in hand": waiting, f"{done} finished": done}
    told = ", ".join(each for each, count in words.items() if count)
    return stack(Pile(seat), min(waiting, _MOST_IN_A_STACK), told)
