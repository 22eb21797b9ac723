"""The tray under the stage: the dice and the buttons, or the series, or the review's stepper."""

from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import Over
from thunderpig.core.words import counted
from thunderpig.ui.playing.lineup import Lineup
from thunderpig.ui.playing.scene import Scene
from thunderpig.ui.tables.tabletop import Tabletop
from thunderpig.ui.views.parts import button
from thunderpig.ui.views.real_dice import real_dice_switch


def tray(tabletop: Tabletop[Any], scene: Scene[Any]) -> Node:
    prompt = scene.match.prompt
    if scene.length is not None:
        return [tabletop.dice(scene), _stepper(len(scene.match.moves), scene.length)]
    undo = button(
        "Undo", "undo", symbol="undo", look="quiet", key="U", off=not scene.can_undo, id="undo"
    )
    if isinstance(prompt, Over):
        return [
            tabletop.result(scene),
            h.div("#tally.controls")[
                None if tabletop.is_whole_class else _series(scene.lineup.with_result(prompt)),
                undo if scene.can_undo else None,
            ],
        ]
    pause = button("Go on" if scene.paused else "Pause", "pause", id="pause")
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
            label, "look-at", str(to), symbol=way, look="round", off=off, id=way, data_repeats=True
        )

    return h.div("#stepper.controls")[
        step("Back a step", "back", shown - 1),
        h.input(
            type="range", min=0, max=length, value=shown, data_change="look-at", aria_label="Step"
        ),
        step("Next step", "forward", shown + 1),
    ]
