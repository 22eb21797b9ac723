"""The tray under the stage: the dice and the buttons, or the series, or the review's stepper."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import Over
from thunderpig.core.words import counted
from thunderpig.ui.play.lineup import Lineup
from thunderpig.ui.play.real_dice import RealDice, real_dice_switch
from thunderpig.ui.play.review import Reviewer
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.widgets.buttons import button


def tray(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    prompt = scene.match.prompt
    if scene.length is not None:
        return [tabletop.dice(scene), _stepper(len(scene.match.moves), scene.length)]
    press, can_undo = (
        (RealDice.take_face_back(), True) if scene.tapped else (tabletop.undo, scene.can_undo)
    )
    undo = button("Undo", press, symbol="undo", look="quiet", key="U", off=not can_undo, id="undo")
    if isinstance(prompt, Over):
        return [
            tabletop.result(scene),
            h.div("#tally.controls")[
                None if tabletop.is_whole_class else _series(scene.lineup.with_result(prompt)),
                undo if scene.can_undo else None,
            ],
        ]
    pause = button("Go on" if scene.paused else "Pause", Table.pause(), id="pause")
    may_undo = scene.has_real_dice or (scene.lineup.people and scene.match.game.has_choices)
    is_bot_waiting = scene.paused and not scene.awaits_person
    aside = h.div("#asides")[
        undo if may_undo else None,
        pause if is_bot_waiting or not (may_undo or scene.lineup.people) else None,
        real_dice_switch(scene.has_real_dice),
    ]
    return [
        tabletop.dice(scene),
        h.div("#controls.controls")[tabletop.buttons(scene), aside],
    ]


def _series(lineup: Lineup) -> Node:
    ranked = sorted(lineup.players, key=lambda player: -player.wins)
    shown = [player for player in ranked if player.wins or len(ranked) == 2]
    return h.p("#series")[
        h.strong["Series: "],
        [[", " if n else "", h.bdi[each.name], f" {each.wins}"] for n, each in enumerate(shown)],
        f", with {counted(lineup.draws, 'draw')}" if lineup.draws else None,
    ]


def _stepper(shown: int, length: int) -> Node:
    def step(label: str, way: str, to: int) -> Node:
        off = not 0 <= to <= length
        return button(
            label,
            Reviewer.look_at(to),
            symbol=way,
            look="round",
            off=off,
            id=way,
            data_repeats=True,
        )

    return h.div("#stepper.controls")[
        step("Back a step", "back", shown - 1),
        h.input(
            Reviewer.look_at.on_change,
            type="range",
            min=0,
            max=length,
            value=shown,
            aria_label="Step",
        ),
        step("Next step", "forward", shown + 1),
    ]
