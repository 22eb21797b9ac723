"""Thunderstorm's table: a street of houses under a darkening sky."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Face
from thunderpig.core.match import Move
from thunderpig.core.words import counted
from thunderpig.games.thunderstorm import Street, chance_of_ones
from thunderpig.ui.play.lineup import Player
from thunderpig.ui.play.players import badge
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.shell.page import Sound
from thunderpig.ui.widgets.buttons import art, flag, remembered, sentence
from thunderpig.ui.widgets.dice import die, small_dice

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice

# The floor, two walls, the ceiling and two slopes of roof make the usual house.
_USUAL_STROKES = (
    "M13 108Q50 106 87 108",
    "M18 109Q17 82 18 55",
    "M82 109Q83 82 82 55",
    "M13 56Q50 54 87 56",
    "M9 59Q28 38 51 17",
    "M49 17Q72 38 91 59",
)
# A door, two windows, a chimney, an attic window and smoke, for houses of more lines.
_MORE_STROKES = (
    "M43 107V86q7-8 14 0v21",
    "M25 66h13v13H25z",
    "M62 66h13v13H62z",
    "M67 33V20h9v22",
    "M50 35a6 6 0 100 12 6 6 0 000-12",
    "M72 15q-5-4 1-7t3-6",
)
_OUTLINE = "M18 108V56h-6L50 18l38 38h-6v52z"
_BOLT = "M58-14L34 30h14L38 68l32-50H54l16-32z"


class ThunderstormTabletop(Tabletop[Street]):
    teaches = "Uncertainty. No choices at all, so why is it so tense?"

    def stage(self, scene: Scene[Street]) -> Node:
        street, lines = scene.match.state, scene.match.game.options["lines"]
        storm = max(count for count in street.failures if count <= lines) / max(lines, 1)
        is_strike = scene.last is not None and scene.last.after.failures[scene.last.seat] > lines
        plots = (
            _plot(n, player, street.failures[n], lines, n == scene.seat, n in scene.winners)
            for n, player in enumerate(scene.lineup.players)
        )
        return h.div(".sky", style=f"--storm:{storm:.2f}")[
            art("clouds"),
            h.ol(".street", style=_even_rows(len(street.failures)))[plots],
            h.div(".flash", id=f"flash-{len(scene.match.moves)}") if is_strike else None,
        ]

    def task(self, scene: Scene[Street], owner: str) -> str:
        dice = counted(scene.match.state.held, "die", "dice")
        return f"{owner} turn: roll {dice} and hope for a 1."

    def dice(self, scene: Scene[Street]) -> Node:
        held = scene.match.state.held
        return [super().dice(scene), _passed(held, scene.match.game.options["dice"] - held)]

    def result(self, scene: Scene[Street]) -> Node:
        return super().dice(scene)

    def die_looks(self, scene: Scene[Street], faces: Sequence[Face]) -> Sequence[str]:
        return ["good" if face == 1 else "" for face in faces]

    def coach(self, scene: Scene[Street], advice: "Advice") -> Node:
        held = scene.match.state.held
        words = "With {dice}, your chance to be safe is {chance}."
        safe = h.b[scene.chance(1 - chance_of_ones(0, held))]
        return h.p[sentence(words, dice=counted(held, "die", "dice"), chance=safe)]

    def sound(self, move: Move[Street]) -> Sound:
        return "dice" if move.after.failures == move.before.failures else "thunder"

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        dice, lines = game.options["dice"], game.options["lines"]
        return HowToPlay(
            aim="Be the last one whose house has not been struck by lightning.",
            rules=(
                f"Everyone shares {counted(dice, 'die', 'dice')}. The first player rolls them all. "
                "After that, roll the dice that you were passed.",
                "Some 1s? You are safe. Set the 1s aside and pass the rest.",
                "Nothing but 1s? You are safe. Gather all the dice, even those set aside, and pass them.",
                "No 1s? You fail. Add a line to your house and pass the dice that you rolled.",
                f"A house of {counted(lines, 'line')} is complete. "
                "Fail once more, and lightning strikes it: you are out.",
            ),
            examples=(
                (small_dice(1, 4, 1, 6), "Two 1s: safe. The next player gets only two dice."),
                ([small_dice(3, 5), _house(3, 6)], "No 1s: one more line on the house."),
                ([small_dice(2), _house(7, 6)], "No 1s with a complete house: out!"),
            ),
            rulings=(
                f"Finishing your house does not put you out. Failure number {lines + 1} does.",
                "A single die that shows 1 counts as “nothing but 1s”.",
                "When someone goes out, the next player gets the same dice.",
                "Nobody ever makes a choice in this game.",
            ),
        )


def house_to_draw() -> Node:
    return h.svg(viewBox="5 10 90 105", aria_hidden="true")[
        (h.path(d=each) for each in _USUAL_STROKES)
    ]


def _even_rows(houses: int) -> str:
    """How many go in a row, for each width of street. CSS knows which width it has."""
    return ";".join(f"--up-to-{most}:{ceil(houses / ceil(houses / most))}" for most in (3, 4, 6))


@remembered
def _plot(
    seat: int, player: Player, failures: int, lines: int, is_playing: bool, has_won: bool
) -> Node:
    is_out = failures > lines
    built = "Complete!" if failures == lines else f"{failures} of {counted(lines, 'line')}"
    return h.li(class_=["plot", {"out": is_out}], data_seat=seat, aria_current=flag(is_playing))[
        h.div(".lot")[_house(failures, lines)],
        badge(player, "Out" if is_out else built, has_won=has_won),
    ]


@remembered
def _house(failures: int, lines: int) -> Node:
    strokes = (*_USUAL_STROKES, *_MORE_STROKES[: max(0, lines - len(_USUAL_STROKES))])
    # With fewer lines than strokes, one line draws several strokes.
    drawn = len(strokes) if failures >= lines else len(strokes) * failures // lines
    looks = {"complete": failures >= lines, "struck": failures > lines}
    return h.svg(class_=["house", looks], viewBox="0 -16 100 128", aria_hidden="true")[
        h.path(".walls", d=_OUTLINE),
        h.path(".lights", d="".join(_MORE_STROKES[:3])),
        h.path(".plan", d="".join(strokes)),
        (
            h.path(class_=["stroke", {"drawn": n < drawn}], d=stroke, pathLength=1)
            for n, stroke in enumerate(strokes)
        ),
        h.path(".bolt", d=_BOLT),
    ]


@remembered
def _passed(held: int, aside: int) -> Node:
    return h.dl("#passed")[
        h.dt[f"Next roll: {held}"],
        h.dd(".small-dice")[[die(None)] * held],
        h.dt[f"Set aside: {aside}"],
        h.dd("#aside.small-dice")[[die(1, "good")] * aside],
    ]
