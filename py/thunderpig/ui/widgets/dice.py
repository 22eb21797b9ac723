"""Dice, with pips."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import Face
from thunderpig.core.words import counted, listed
from thunderpig.ui.widgets.buttons import Press, remembered

# Places on a three-by-three grid, in reading order.
_PIPS: dict[Face, str] = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@remembered
def die(face: Face | None, look: str = "") -> Node:
    """A die that shows `face`. One that has not been thrown shows a question mark."""
    if face in _PIPS:
        places = (divmod(int(place), 3) for place in _PIPS[face])
        marks: Node = [h.circle(cx=28 + 22 * x, cy=28 + 22 * y, r=9) for y, x in places]
    else:
        text = "?" if face is None else str(face)[:12]
        size = f"font-size:{min(56, 150 // len(text or '?'))}px"
        marks = h.text(x=50, y=52, class_={"face-up": face is not None}, style=size)[text]
    return h.svg(class_=["die", look], viewBox="0 0 100 100", data_face=face, aria_hidden="true")[
        h.rect(x=3, y=3, width=94, height=94, rx=20), marks
    ]


@remembered
def small_dice(*faces: Face) -> Node:
    return h.span(".small-dice", role="img", aria_label=listed(faces))[map(die, faces)]


@remembered
def hidden_dice(count: int) -> Node:
    label = counted(count, "hidden die", "hidden dice")
    return h.span(".small-dice", role="img", aria_label=label)[[die(None)] * count]


def dice_button(
    number: int, faces: Sequence[Face | None], looks: Sequence[str], roll: Press
) -> Node:
    """The dice on the table, which roll when clicked. A new `number` makes them tumble."""
    shown = listed(face for face in faces if face is not None) or "not thrown yet"
    tumbling = h.span(id=f"throw-{number}", class_={"thrown": number > 0}, data_lie=number % 3)
    return h.button(
        "#dice",
        roll.attributes,
        tabindex=-1,  # the keyboard has the Roll button
        data_repeats=True,
        aria_label=f"Dice: {shown}",
        style=f"--count:{len(faces)}",
    )[tumbling[map(die, faces, looks)]]
