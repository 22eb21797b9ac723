"""Tapping in the faces of real dice."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import Face, Roll
from thunderpig.ui.views.dice import die, small_dice
from thunderpig.ui.views.parts import button, remembered

_MOST_BUTTONS = 12


@remembered
def real_dice_switch(is_on: bool) -> Node:
    return button(
        "Real dice", "real-dice", look="toggle", id="real-dice", aria_pressed=str(is_on).lower()
    )


def face_pad(roll: Roll, tapped: Sequence[Face]) -> Node:
    faces = list(dict.fromkeys(roll.dice[len(tapped)]))
    which = f"Die {len(tapped) + 1} of {len(roll.dice)}" if roll.dice[1:] else "What did it show?"
    return h.div("#face-pad", role="group", aria_label="The faces that you threw")[
        h.p[h.small[which], small_dice(*tapped) if tapped else None],
        h.form(".long-choice", data_submit="tap-face-from-list")[
            h.select(name="face", aria_label="Face", data_next=True)[
                (h.option[str(each)] for each in faces)
            ],
            h.button(".button.primary")["Enter"],
        ]
        if len(faces) > _MOST_BUTTONS
        else (_face(face, is_first=not place) for place, face in enumerate(faces)),
    ]


@remembered
def _face(face: Face, *, is_first: bool) -> Node:
    return h.button(
        type="button",
        data_do="tap-face",
        value=str(face),
        data_repeats=True,
        data_next=is_first,
        aria_label=f"Face {face}",
        aria_keyshortcuts=str(face) if face in range(10) else None,
    )[die(face)]
