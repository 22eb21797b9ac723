"""What names, owners and directions mean on a board."""

from thunderpig.lang import board as boards
from thunderpig.lang.board import BACKWARDS, DIAGONAL, FORWARDS, STRAIGHT, SUPPLY, Squares, Way
from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.operands import SQUARES, Operand, somebody
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import COUNTS, Call, Constant, Each, Gather, Kind, Term, number
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Side, Whose

_WAYS: dict[tree.Way | Side, Way] = {
    tree.Way.FORWARDS: (FORWARDS,), Side.AHEAD_OF: (FORWARDS,),
    tree.Way.BACKWARDS: (BACKWARDS,), Side.BEHIND: (BACKWARDS,),
    tree.Way.UPWARDS: (boards.UP,), Side.ABOVE: (boards.UP,),
    tree.Way.DOWNWARDS: (boards.DOWN,), Side.BELOW: (boards.DOWN,),
    tree.Way.LEFTWARDS: (boards.LEFT,), Side.LEFT_OF: (boards.LEFT,),
    tree.Way.RIGHTWARDS: (boards.RIGHT,), Side.RIGHT_OF: (boards.RIGHT,),
    tree.Way.EITHER_WAY: (FORWARDS, BACKWARDS),
    tree.Way.STRAIGHT: STRAIGHT,
    tree.Way.DIAGONALLY: DIAGONAL,
    tree.Way.ANY_DIRECTION: STRAIGHT + DIAGONAL,
}  # fmt: skip


def way_of(said: tree.Way | Side | None, node: tree.Node, scope: Scope) -> Way:
    """With nothing said: forwards if there is a route, and else in a straight line."""
    if said is None:
        return (FORWARDS,) if scope.board.routes else STRAIGHT
    if said is Side.AWAY_FROM:
        return (FORWARDS, BACKWARDS) if scope.board.is_track else STRAIGHT
    if _WAYS[said][0] in (FORWARDS, BACKWARDS):
        require_a_route(node, scope)
    return _WAYS[said]


def require_a_route(node: tree.Node, scope: Scope) -> None:
    if not scope.board.routes:
        raise node.mistake(
            "This board has no route, so which way is that? Draw it under `track:`, or "
            "add a line like `route is a1 to c1 to c3`, or write `up`, `down`, `left` or `right`."
        )


def means_any_token(node: tree.Expression, scope: Scope) -> bool:
    """As in `the landing has a token`, even though `token` is a name too."""
    return bool(scope.outline.board) and node in (tree.Name("token"), tree.Name("tokens"))


def seat_of(whose: Whose, node: tree.Node, scope: Scope) -> Term:
    return scope.me(node) if whose is Whose.YOUR else somebody(scope.they(node))


def seats_of(whose: Whose, node: tree.Node, scope: Scope) -> Term:
    if whose is Whose.ALL:
        return op.EVERY_SEAT()
    if whose is Whose.RIVAL:
        return teams.rivals(node, scope)
    return op.ITEMS(seat_of(whose, node, scope), kind=Kind.PLAYERS)


def set_of(seat: Term, kind: str, scope: Scope) -> Term:
    """The number of a seat's tokens of one kind. See board.py."""
    if not scope.board.kinds[1:]:
        return seat
    first = op.MULTIPLY(seat, number(len(scope.board.kinds)))
    return op.ADD(first, number(scope.board.kind_number(kind)))


def sets_of(seats: Term, kind: str, scope: Scope) -> Term:
    """With no kind, those of every kind."""
    if not scope.board.kinds[1:]:
        return seats
    kinds = [kind] if kind else [each.name for each in scope.board.kinds]
    if isinstance(seats, Call) and seats.operation is op.ITEMS:
        return op.ITEMS(*(set_of(seat, each, scope) for seat in seats.arguments for each in kinds))
    seat = scope.names.hidden(Kind.PLAYER)
    sets = (
        Each(Gather.COLLECT, seat, seats, set_of(seat.value, each, scope), Kind.LIST)
        for each in kinds
    )
    return op.CHAINED(*sets)


def on_every_board(name: tree.Name, scope: Scope) -> Term | None:
    board, squares = scope.board, Squares()
    match name.text:
        case "it":
            raise name.mistake("What is `it` here? Write `the token` or `the landing`.")
        case "board":
            squares = board.squares
        case "supply":
            squares = (SUPPLY,)
        case "start":
            squares = tuple(sorted({*sum(board.starts.values(), ())})) or (SUPPLY,)
        case "finish" | "end":
            squares = _finish(name, scope)
    return Constant(squares, SQUARES) if squares else None


def _finish(name: tree.Name, scope: Scope) -> Squares:
    board, outline = scope.board, scope.outline
    fates = (each.fate for each in outline.contents.every(tree.TakeOff))
    if board.bears_off or tree.Fate.BEAR_OFF in fates:
        return (board.finish,)
    routes = map(board.route, range(outline.player_counts[-1]))
    if ends := {each.squares[-1] for each in routes if each.squares and not each.is_loop}:
        return tuple(sorted(ends))
    raise name.mistake(
        f"This board has no {name.text}. Mark one in the picture, and name it in the key."
    )


def is_owned_on_a_board(name: str, scope: Scope) -> bool:
    is_of_the_board = name in scope.board.areas or name in ("supply", "finish", "route")
    return is_of_the_board and name not in scope.names.named


def owned(owner: Operand, name: tree.Name, scope: Scope) -> Term:
    """`your home` and `your route` are squares. `your supply` and `your finish` are tokens."""

    def with_any_teammates(seat: Term) -> Term:
        plan = scope.outline.teams if teams.is_a_team(owner.node, scope) else None
        return teams.whole_teams(seat, plan) if plan else op.ITEMS(seat)

    if name.text in scope.board.areas:
        return op.AREA_OF(Constant(name.text, Kind.WORD), with_any_teammates(owner.as_player()))
    if name.text == "route":
        return op.ROUTE_OF(owner.as_player())
    squares = on_every_board(name, scope)
    assert squares
    return op.FOUND(COUNTS.value, sets_of(with_any_teammates(owner.as_seat()), "", scope), squares)


def tokens_in_play(seat: Term, scope: Scope) -> Term:
    everywhere = Constant((SUPPLY, *scope.board.squares), SQUARES)
    return op.IN_PLAY(op.FOUND(COUNTS.value, sets_of(op.ITEMS(seat), "", scope), everywhere))
