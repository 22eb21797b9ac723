"""Pig's table: a track for each player, the pot and the score pad."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Choice, Face
from thunderpig.core.match import Match, Move
from thunderpig.games.pig import HOLD, ROLL, Race, pot_in
from thunderpig.ui.play.lineup import Player
from thunderpig.ui.play.players import badge
from thunderpig.ui.play.reading import Reading
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.shell.page import Sound
from thunderpig.ui.widgets.buttons import art, button, flag, remembered
from thunderpig.ui.widgets.dice import small_dice

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice

# With 20 in the pot, a roll gains 4 five times in six and loses 20 once: it is an even bet.
_EVEN_POT = 20
_DICE_SHOWN_IN_POT = 8
_BUST = h.span(".bust", role="img", aria_label="rolled a 1")
# The pad is drawn in blocks, so that a long one costs little: only its last block ever changes.
_ROUNDS_IN_A_BLOCK, _BLOCKS_IN_SIGHT = 10, 4


class PigTabletop(Tabletop[Race]):
    teaches = "Risk. Bank what you have, or roll again for more?"

    def stage(self, scene: Scene[Race]) -> Node:
        (scores, _, pot, _), goal = scene.match.state, scene.match.game.options["goal"]
        lanes = (
            _lane(seat, player, scores[seat], pot if seat == scene.seat else None, goal)
            for seat, player in enumerate(scene.lineup.players)
        )
        return h.ol(".lanes")[lanes]

    def task(self, scene: Scene[Race], owner: str) -> str:
        _, _, pot, choosing = scene.match.state
        if choosing:
            return f"{owner} turn: roll again, or hold to bank {pot}."
        return f"{owner} turn: roll the die."

    def dice(self, scene: Scene[Race]) -> Node:
        pot = pot_in(scene.match.state)
        faces = [move.step[0] for move in scene.last_turn() if pot and move.step != ROLL]
        return [super().dice(scene), _pot(pot, *faces[-_DICE_SHOWN_IN_POT:])]

    def result(self, scene: Scene[Race]) -> Node:
        return super().dice(scene)

    def die_looks(self, scene: Scene[Race], faces: Sequence[Face]) -> Sequence[str]:
        return ["bad" if face == 1 else "" for face in faces]

    def roll_option(self, scene: Scene[Race]) -> str:
        return ROLL if isinstance(scene.match.prompt, Choice) else ""

    def buttons(self, scene: Scene[Race]) -> Node:
        can_hold = scene.awaits_person and isinstance(scene.match.prompt, Choice)
        hold = button("Hold", Table.choose(HOLD), look="big", key="H", off=not can_hold, id="hold")
        return [super().buttons(scene), hold]

    def panel(self, scene: Scene[Race]) -> Node:
        blocks = _pad_blocks(scene.match, _BLOCKS_IN_SIGHT + 1)
        earlier = button("Earlier turns", Reading.history(), look="link")
        return h.section("#pad.paper", aria_label="Score pad")[
            h.header[h.h2["Score pad"], earlier if len(blocks) > _BLOCKS_IN_SIGHT else None],
            h.div(".scroller", tabindex=0, role="group", aria_label="Turns")[
                _pad(scene.match.players, blocks[-_BLOCKS_IN_SIGHT:])
            ],
        ]

    def history(self, match: Match[Race]) -> Node:
        return [h.h3["Score pad"], _pad(match.players, _pad_blocks(match, len(match.moves)))]

    def coach(self, scene: Scene[Race], advice: "Advice") -> Node:
        if advice.best is None:
            pot = pot_in(scene.match.state)
            return h.p[f"You have risked {pot}. Roll!" if pot else "Nothing is at risk yet. Roll!"]
        return super().coach(scene, advice)

    def option_name(self, scene: Scene[Race], option: str) -> str:
        return option.title()

    def why(self, scene: Scene[Race], advice: "Advice") -> str:
        (scores, seat, pot, _), goal = scene.match.state, scene.match.game.options["goal"]
        rival = max(scores[:seat] + scores[seat + 1 :])
        needed, behind = goal - scores[seat] - pot, rival - scores[seat]
        if advice.best == HOLD:
            if pot >= _EVEN_POT:
                return f"Hold: with {pot} in the pot, a 1 would cost more than a roll is likely to add."
            return f"Hold: as the scores stand, a safe {pot} is worth more than a few extra points."
        if pot < _EVEN_POT:
            return f"Roll: 5 times in 6 you gain about 4, and only 1 time in 6 you lose {pot}."
        if needed <= _EVEN_POT:
            return f"Roll: you need only {needed} more, and holding gives away a turn to beat you."
        if behind > 0:
            return f"Roll: you are {behind} behind, so you need a bigger turn than usual."
        return "Roll, but only just: holding also hands over the turn."

    def sound(self, move: Move[Race]) -> Sound:
        return "gain" if move.step == HOLD else "loss" if move.step == (1,) else "dice"

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        return HowToPlay(
            aim=f"Be the first to reach {game.options['goal']} points.",
            rules=(
                "Start your turn by rolling one die.",
                "A 2, 3, 4, 5 or 6 goes into the pot. Then you choose: roll again, or hold.",
                "If you hold, the pot is added to your score, where it is safe. Your turn ends.",
                "If you roll a 1, the pot is lost. Your turn ends.",
            ),
            examples=(
                (small_dice(4, 6, 3), "Ada rolls 4, 6 and 3, then holds. She banks 13 points."),
                (
                    small_dice(5, 6, 1),
                    "Bo has 11 in the pot and rolls again. It is a 1: no points.",
                ),
            ),
            rulings=(
                "A 1 costs you this turn's pot, never your score or your next turn.",
                "You cannot hold before your first roll.",
                "As soon as your score and the pot reach the goal, the whole pot is banked and "
                "you win. The others do not get a last turn.",
            ),
        )


@remembered
def _lane(seat: int, player: Player, score: int, pot: int | None, goal: int) -> Node:
    """`pot` is None unless it is this player's turn."""
    banked, reached = (f"{min(points / goal, 1):.3f}" for points in (score, score + (pot or 0)))
    return h.li(".lane", data_seat=seat, aria_current=flag(pot is not None))[
        badge(player, has_won=score >= goal),
        h.p(".score")[h.strong[score], h.span(".at-risk")[f"+{pot} at risk" if pot else ""]],
        h.div(".track", style=f"--banked:{banked};--reached:{reached}", aria_hidden="true")[
            h.span(".hatched"), h.span(".solid"), h.span(".runner")[art("pig")], h.b(".goal")[goal]
        ],
    ]


@remembered
def _pot(pot: int, *faces: Face) -> Node:
    return h.div("#pot")[h.small["Pot"], h.strong[pot], small_dice(*faces) if faces else None]


def _pad(names: Sequence[str], blocks: Sequence[Node]) -> Node:
    return h.table(class_=["pad", {"crowded": len(names) > 3}])[_pad_heading(*names), blocks]


def _pad_blocks(match: Match[Race], most: int) -> list[Node]:
    """The latest ones."""
    players, scores = len(match.players), match.game.scores
    turns = [
        (scores(move.before)[move.seat], scores(move.after)[move.seat])
        for move in match.moves
        if not pot_in(move.after)
    ]
    size = _ROUNDS_IN_A_BLOCK * players
    return [
        _pad_block(n, players, *turns[n : n + size]) for n in range(0, len(turns), size)[-most:]
    ]


@remembered
def _pad_heading(*names: str) -> Node:
    """Columns are narrow, so first names will do if they tell everyone apart."""
    firsts = [name.strip().partition(" ")[0] for name in names]
    is_enough = len(names) > 2 and len(set(firsts)) == len(names)
    shown = enumerate(firsts if is_enough else names)
    players = (h.th(data_seat=seat)[h.bdi[name]] for seat, name in shown)
    return h.thead[h.tr[h.th["Turn"], players]]


@remembered
def _pad_block(turns_before: int, players: int, *turns: tuple[int, int]) -> Node:
    rounds = (turns[n : n + players] for n in range(0, len(turns), players))
    first = turns_before // players + 1
    return h.tbody[(_pad_row(n, players, *each) for n, each in enumerate(rounds, first))]


@remembered
def _pad_row(number: int, players: int, *turns: tuple[int, int]) -> Node:
    """Each turn is the player's score before it and after it."""
    cells = [
        h.td(class_={"lost": after == before})[
            h.small[f"+{after - before}" if after > before else _BUST], " ", h.b[after]
        ]
        for before, after in turns
    ]
    return h.tr[h.th(scope="row")[number], cells, [h.td] * (players - len(turns))]
