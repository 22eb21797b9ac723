"""Paradise, by Noah: bring tokens on, and bounce them into the other side's territory."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from thunderpig.core.dice import D6
from thunderpig.core.game import Choice, Game, Over, Prompt, Roll, Setting, Step
from thunderpig.core.seats import leaders, replaced
from thunderpig.core.words import counted, listed

BLACK, WHITE = 0, 1
SIDES = ("Black", "White")
HOMES = ("a1", "g7")
FILES = "abcdefg"
SIZE = len(FILES)
PLACES = {f"{FILES[x]}{y + 1}": (x, y) for x in range(SIZE) for y in range(SIZE)}
# The long diagonal from a7 to g1 is neutral. Black owns what lies below it, White what lies above.
TERRITORIES = (
    frozenset(square for square, (x, y) in PLACES.items() if x + y < SIZE - 1),
    frozenset(square for square, (x, y) in PLACES.items() if x + y > SIZE - 1),
)

Effect = Literal["bounce", "capture", "score", "land"]
_ENDINGS: dict[Effect, str] = {
    "bounce": ", and must bounce",
    "capture": " and captured a token",
    "score": " and scored a point",
    "land": "",
}


def distance(start: str, end: str) -> int | None:
    """The number of squares along one straight line, or None if there is no such line."""
    (x, y), (to_x, to_y) = PLACES[start], PLACES[end]
    return abs(x - to_x) + abs(y - to_y) if x == to_x or y == to_y else None


@cache
def reach(start: str, face: int) -> tuple[str, ...]:
    """The squares exactly `face` away. Tokens jump, so what lies between does not matter."""
    return tuple(square for square in PLACES if distance(start, square) == face)


class Board(NamedTuple):
    tokens: tuple[frozenset[str], ...]  # where each side's tokens have come to rest
    in_hand: tuple[int, ...]
    captures: tuple[int, ...]
    seat: int = BLACK
    dice: tuple[int, ...] = ()  # this turn's faces that have not yet brought a token on
    bouncing: str | None = None  # the square that the moving token must leave
    bounce: int | None = None  # the face thrown for that bounce

    @property
    def origin(self) -> str:
        return self.bouncing or HOMES[self.seat]

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that can move a token now."""
        if self.bouncing:
            return (self.bounce,) if self.bounce else ()
        return self.dice

    def is_protected(self, square: str) -> bool:
        """Whether the opponent has a token there, safe in its own territory."""
        opponent = 1 - self.seat
        return square in self.tokens[opponent] and square in TERRITORIES[opponent]

    def landings(self) -> tuple[str, ...]:
        squares = {square for face in self.faces for square in reach(self.origin, face)}
        return tuple(sorted(square for square in squares if not self.is_protected(square)))

    def effect(self, square: str) -> Effect:
        """What landing on `square` would do."""
        opponent = 1 - self.seat
        if square in self.tokens[self.seat]:
            return "bounce"
        if square in self.tokens[opponent]:
            return "capture"
        return "score" if square in TERRITORIES[opponent] else "land"

    def invaders(self, seat: int) -> int:
        return len(self.tokens[seat] & TERRITORIES[1 - seat])


class Paradise(Game[Board]):
    name = "paradise"
    title = "Paradise"
    player_counts = range(2, 3)
    settings = (Setting("tokens", "Tokens for each side", 24, range(2, 25, 2)),)

    def start(self) -> Board:
        return Board((frozenset(), frozenset()), (self.options["tokens"],) * 2, captures=(0, 0))

    def prompt(self, state: Board) -> Prompt:
        if state.faces:
            return Choice(state.seat, state.landings(), "square")
        if state.bouncing:
            return Roll(state.seat, (D6,))
        if any(state.in_hand):
            return Roll(state.seat, (D6, D6))
        low, high = sorted(self.scores(state))
        reason = f"The higher score, {high} to {low}." if high > low else f"Both scored {high}."
        return Over(leaders(self.scores(state)), reason)

    def apply(self, state: Board, step: Step) -> Board:
        if isinstance(step, str):
            return _landed(state if state.bouncing else _brought_on(state, step), step)
        if not state.bouncing:
            return state._replace(dice=tuple(map(int, step)))
        thrown = state._replace(bounce=int(step[0]))
        return thrown if thrown.landings() else state

    def scores(self, state: Board) -> tuple[int, ...]:
        return tuple(state.invaders(seat) + state.captures[seat] for seat in (BLACK, WHITE))

    def why_not(self, state: Board, option: str) -> str | None:
        if option not in PLACES:
            return None
        if not state.faces:
            return (
                "Roll one die for the bounce first." if state.bouncing else "Roll the dice first."
            )
        away = distance(state.origin, option)
        if away is None:
            return f"{option} is not in a straight line from {state.origin}. Tokens never go diagonally."
        if away not in state.faces:
            wanted = listed(sorted(set(state.faces)), "or")
            moved = counted(away, "square")
            return f"{option} is {moved} from {state.origin}. The token must move exactly {wanted}."
        return f"{SIDES[1 - state.seat]}'s token on {option} is safe in its own territory."

    def narrate(self, before: Board, step: Step, after: Board, names: Sequence[str]) -> str:
        name = names[before.seat]
        if not isinstance(step, str):
            if not before.bouncing:
                return f"{name} rolled {listed(step)}."
            stuck = "" if after.bounce else ", but had nowhere to land"
            return f"{name} rolled {step[0]} for the bounce{stuck}."
        moved = f"bounced from {before.bouncing} to" if before.bouncing else "brought a token on at"
        return f"{name} {moved} {step}{_ENDINGS[before.effect(step)]}."


def _brought_on(board: Board, square: str) -> Board:
    """Takes a token from the hand, and spends the die that reaches `square`."""
    spent = board.dice.index(distance(board.origin, square))
    return board._replace(
        in_hand=replaced(board.in_hand, board.seat, board.in_hand[board.seat] - 1),
        dice=board.dice[:spent] + board.dice[spent + 1 :],
    )


def _landed(board: Board, square: str) -> Board:
    tokens, in_hand, captures, seat, dice, _, _ = board
    opponent, effect = 1 - seat, board.effect(square)
    if effect == "bounce":
        return board._replace(bouncing=square, bounce=None)
    if effect == "capture":
        tokens = replaced(tokens, opponent, tokens[opponent] - {square})
        captures = replaced(captures, seat, captures[seat] + 1)
    tokens = replaced(tokens, seat, tokens[seat] | {square})
    return Board(tokens, in_hand, captures, seat if dice else opponent, dice)
