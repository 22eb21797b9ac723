"""Paradise's table: the board, the two hands, the roll-off and how the points add up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Choice, Face, Roll
from thunderpig.core.match import Move
from thunderpig.core.words import listed
from thunderpig.core.work import Work
from thunderpig.formats.extras import Extras
from thunderpig.games.paradise import HOMES, PLACES, SIDES, SIZE, TERRITORIES, Board
from thunderpig.ui.play.lineup import Player
from thunderpig.ui.play.players import badge
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.shell.page import Sound
from thunderpig.ui.widgets.board import Frame, Pile, Place, Square, Trail, board, stack, still_board
from thunderpig.ui.widgets.buttons import art, figures_table, flag, remembered
from thunderpig.ui.widgets.dice import small_dice

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice

_PLACES: dict[str, Place] = {name: (x, SIZE - 1 - y) for name, (x, y) in PLACES.items()}
_READING_ORDER = sorted(_PLACES, key=lambda name: _PLACES[name][::-1])


class ParadiseTabletop(Tabletop[Board]):
    teaches = "Certainty. The dice say how far, but you choose where."
    luck_orders_seats = True

    def stage(self, scene: Scene[Board]) -> Node:
        state = scene.match.state
        landings = state.landings() if scene.awaits_person else ()
        trail = _trail(scene)
        # The token that has just hopped is drawn by its trail.
        hopped = trail.places[-1] if trail and not trail.is_perched else None
        squares = [_square(state, name, landings, hopped) for name in _READING_ORDER]
        if scene.advice:
            from thunderpig.ui.tabletops.paradise_coach import annotated

            squares = annotated(squares, scene)
        return board(Frame(SIZE, SIZE), squares, Table.choose, trail)

    def hands(self, scene: Scene[Board]) -> Node:
        state, scores = scene.match.state, scene.match.game.scores(scene.match.state)
        hands = (
            _hand(n, player, scores[n], state.in_hand[n], n == scene.seat, scene.winners == (n,))
            for n, player in enumerate(scene.lineup.players)
        )
        return h.ol("#hands")[hands]

    def opening(self, scene: Scene[Board]) -> str:
        first, second = scene.match.players
        if throws := Extras(scene.match).roll_off:
            low, high = throws[-1]
            return f"Roll-off: {first} {low}, {second} {high}. The luckier player goes second."
        return super().opening(scene)

    def task(self, scene: Scene[Board], owner: str) -> str:
        state = scene.match.state
        far = listed(sorted(set(state.faces)), "or")
        if state.faces and state.bouncing:
            return f"{owner} turn: pick a glowing square, {far} from {state.bouncing}."
        if state.faces:
            return f"{owner} turn: pick a glowing square, {far} from home."
        if state.bouncing:
            return f"{owner} turn: roll one die to bounce."
        return f"{owner} turn: roll two dice."

    def dice(self, scene: Scene[Board]) -> Node:
        state, throws = scene.match.state, Extras(scene.match).roll_off
        if throws and not scene.match.moves:
            return _roll_off(scene.match.players, throws[-1])
        is_waiting = state.bouncing and state.dice
        waiting = h.p("#waiting")[h.small["Still to play"], small_dice(*state.dice)]
        return [super().dice(scene), waiting if is_waiting else None]

    def shown_throw(self, scene: Scene[Board]) -> tuple[int, Sequence[Face]]:
        state, (number, faces) = scene.match.state, scene.last_throw()
        if len(faces) == 1 and state.dice and not state.bouncing:
            return 0, state.dice  # the bounce is over, and the turn's other die comes back
        return number, faces

    def die_looks(self, scene: Scene[Board], faces: Sequence[Face]) -> Sequence[str]:
        unspent: list[Face] = list(scene.match.state.faces)
        looks = []
        for face in faces:
            looks.append("" if face in unspent else "spent")
            if face in unspent:
                unspent.remove(face)
        return looks

    def buttons(self, scene: Scene[Board]) -> Node:
        return [super().buttons(scene), _hurry_switch("hurry" in scene.switched_on)]

    def result(self, scene: Scene[Board]) -> Node:
        state, seats = scene.match.state, range(len(SIDES))
        rows: dict[str, Sequence[int]] = {
            "In the other's territory": [state.invaders(seat) for seat in seats],
            "Captures": state.captures,
            "Points": scene.match.game.scores(state),
        }
        names = (h.bdi[name] for name in scene.match.players)
        return figures_table("sums", "", names, rows.items())

    def study(self, game: AnyGame, state: Board) -> Work[object]:
        from thunderpig.ui.tabletops.paradise_coach import study

        return study(game, state)

    def coach(self, scene: Scene[Board], advice: "Advice") -> Node:
        from thunderpig.ui.tabletops.paradise_coach import coach

        return coach(scene, advice)

    def is_chore(self, state: Board, prompt: Roll | Choice) -> bool:
        return len(prompt.options) == 1 if isinstance(prompt, Choice) else bool(state.bouncing)

    def sound(self, move: Move[Board]) -> Sound:
        effect = move.before.effect(move.step) if isinstance(move.step, str) else None
        return "gain" if effect in ("capture", "score") else super().sound(move)

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        return HowToPlay(
            aim="Score by landing in the other side's territory, and by capturing.",
            rules=(
                f"Each side has {game.options['tokens']} tokens. Black goes first.",
                "On your turn, roll two dice and bring on two new tokens, one for each die. A token "
                "starts from your home and moves exactly that far in a straight line, never diagonally.",
                "Land on your own token and you bounce: roll one die and move on from there, "
                "up, down, left or right. You can bounce again and again.",
                "Land on the other side's token outside its own territory and you capture it. "
                "It leaves the game, and yours stays there.",
                "You may not land off the board, or on the other side's token in its own territory. "
                "Go another way. If there is none, roll that die again.",
                "When all the tokens are placed, score 1 point for each of your tokens in the other "
                "side's territory, and 1 for each capture. The higher score wins.",
                "The luckier player goes second. In a series, the last winner goes first.",
            ),
            examples=(
                (
                    art("paradise-example"),
                    "Black moves 3 from home and lands on a black token at d1. That is a bounce. "
                    "Black rolls a 5 and goes on to d6, in White's territory: 1 point. "
                    "But White could capture it there.",
                ),
            ),
            rulings=(
                "Tokens jump. Only the square where one lands matters.",
                "You choose which die to play first. That token finishes its bounces before the "
                "other starts, and the second may bounce off the first. Doubles are nothing special.",
                "A token that has come to rest never moves again. In a bounce, the new one moves on.",
                "The striped squares are neutral. They score nothing, and either side can capture there.",
                "A home is an ordinary square of its territory. A bounce may land on it.",
                "A captured token no longer scores for its owner.",
                "Equal scores are a draw. After a draw, luck decides the order again.",
                "To find who is luckier, each rolls one die, again on a tie, and the higher goes "
                "second. You may agree on it instead, in Set up. Whoever goes first takes Black.",
                "You may keep choosing to bounce for as long as you like.",
            ),
            credit="Paradise was designed by Noah, a game-design student, inspired by Backgammon.",
        )


def _ground(name: str) -> tuple[str, str]:
    """A square's CSS classes, and its name for a screen reader."""
    for seat, side in enumerate(SIDES):
        if name == HOMES[seat]:
            return f"{side.lower()} home-square", f"{side}'s home"
        if name in TERRITORIES[seat]:
            return side.lower(), f"{side}'s territory"
    return "neutral", "neutral"


_GROUNDS = {name: _ground(name) for name in PLACES}


def _square(state: Board, name: str, landings: Sequence[str], hopped: Place | None) -> Square:
    look, ground = _GROUNDS[name]
    owner = 0 if name in state.tokens[0] else 1 if name in state.tokens[1] else None
    holds = "empty" if owner is None else f"{SIDES[owner].lower()} token"
    return Square(
        name,
        _PLACES[name],
        f"{ground}, {holds}",
        look,
        () if owner is None or _PLACES[name] == hopped else (Pile(owner, is_plain=True),),
        state.effect(name) if name in landings else "",
        is_tab_stop=not landings and name == HOMES[0],
        is_next=name in landings[:1],
    )


def empty_board() -> Node:
    squares = [Square(name, _PLACES[name], *_GROUNDS[name][::-1]) for name in _READING_ORDER]
    return still_board(Frame(SIZE, SIZE), squares)


def _trail(scene: Scene[Board]) -> Trail | None:
    """The way that the latest token has come, through all its bounces."""
    moves = scene.match.moves
    landings = (n for n in range(len(moves), 0, -1) if isinstance(moves[n - 1].step, str))
    if (number := next(landings, None)) is None:
        return None
    last = moves[number - 1]
    squares, before = [str(last.step), last.before.origin], last.before
    while before.bouncing:
        before = moves[next(landings) - 1].before
        squares.append(before.origin)
    places = [_PLACES[name] for name in reversed(squares)]
    is_perched = bool(last.after.bouncing)
    return Trail(number, Pile(last.seat, is_plain=True), places, is_perched)


@remembered
def _hand(
    seat: int, player: Player, score: int, in_hand: int, is_playing: bool, has_won: bool
) -> Node:
    return h.li(".hand.paper", data_seat=seat, aria_current=flag(is_playing))[
        badge(player, SIDES[seat], has_won=has_won),
        h.p(".score")[h.strong[score], h.small["point" if score == 1 else "points"]],
        stack(Pile(seat, is_plain=True), in_hand, f"{in_hand} in hand"),
    ]


def _roll_off(names: Sequence[str], faces: Sequence[int]) -> Node:
    throws = (
        h.div[h.dt[h.bdi[name]], h.dd(".thrown")[small_dice(face)]]
        for name, face in zip(names, faces, strict=True)
    )
    return h.dl("#roll-off", aria_label="Roll-off")[throws]


@remembered
def _hurry_switch(is_on: bool) -> Node:
    return h.label("#hurry.switch")[
        h.input(Table.hurry.on_change, type="checkbox", checked=is_on),
        h.span["Quick bounces", h.small["Roll bounces and make forced moves for me"]],
    ]
