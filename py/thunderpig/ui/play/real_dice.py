"""Tapping in the faces of real dice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from thunderpig.core.game import Face, Roll, Throw
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import remembered
from thunderpig.ui.widgets.dice import die, small_dice

_MOST_BUTTONS, _MOST_CARDS = 12, 16


class RealDice(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table = table
        self._tapped: Throw = ()
        table.when_changed.append(self._forget)

    def _forget(self) -> None:
        self._tapped = ()

    def added_to(self, scene: Scene[Any]) -> Scene[Any]:
        return replace(scene, tapped=self._tapped) if self._tapped else scene

    @action
    def real_dice(self) -> None:
        self.shell.preferences.switch("real")
        self._tapped, self._table.is_paused = (), False
        self._table.refuse("")

    @action
    def tap_face(self, face: str) -> None:
        table, scene = self._table, self._table.scene()
        if table.is_held_up or not (roll := table.manners.next_roll(scene)):
            return
        faces_by_name = {str(each): each for each in roll.dice[len(self._tapped)]}
        if roll.pile:
            self._tap_card(face, faces_by_name, roll)
            return
        if face in faces_by_name:  # a click may have been aimed at the die before
            self._tapped += (faces_by_name[face],)
        table.refuse("")
        if len(self._tapped) == len(roll.dice):
            faces, self._tapped = self._tapped, ()
            table.persons_step(table.manners.roll_option(scene) or None, faces)
        else:
            self.shell.page.announce("Next die." if roll.is_secret else f"{face}. Next die.")

    def _tap_card(self, typed: str, left: Mapping[str, Face], draw: Roll) -> None:
        wanted = "".join(typed.casefold().split())
        found = (card for name, card in left.items() if wanted in _spellings(name))
        if (card := left.get(typed, next(found, None))) is not None:
            self._table.persons_step(None, (card,))
        elif wanted:
            has_bots = self._table.cover and self._table.live.lineup.people < len(
                self._table.match.players
            )
            advice = " If a bot has it, put it aside and draw again." if has_bots else ""
            self._table.refuse(f"That is not in the {draw.pile} just now.{advice}")

    @action
    def tap_face_from_list(self, form: Form) -> None:
        self.tap_face(form["face"])

    @action
    def take_face_back(self) -> None:
        if not self._table.keep_up():
            self._tapped = self._tapped[:-1]
            self.shell.page.announce("That face is taken back.")


def _spellings(card: str) -> set[str]:
    """`QH` will do for the queen of hearts. Spaces and capitals are left out."""
    rank, _, suit = card.casefold().partition(" of ")
    short = (rank if rank.isdecimal() else rank[:1]) + suit[:1]
    return {"".join(card.casefold().split()), *([short, rank + suit] if suit else [])}


def card_pad(cards: Sequence[tuple[str, Node]], step: int) -> Node:
    """Each card that may have been drawn, by name, with its picture."""
    pad: Node = (
        h.button(
            RealDice.tap_face(name).attributes,
            data_repeats=True,
            data_next=name == cards[0][0],
            aria_label=f"Drew {name}",
        )[picture]
        for name, picture in cards
    )
    if len(cards) > _MOST_CARDS:
        example = "like 7h or QS" if " of " in cards[-1][0] else None
        # A new id empties the field for the next card.
        pad = h.form(f"#real-card-{step}.long-choice", RealDice.tap_face_from_list.on_submit)[
            h.input(
                name="face",
                list="real-cards",
                aria_label="Card",
                placeholder=example,
                autocomplete="off",
                maxlength=60,
                data_next=True,
            ),
            h.datalist("#real-cards")[(h.option(value=name) for name, _ in cards)],
            h.button(".button.primary")["Enter"],
        ]
    return h.div("#face-pad.of-cards", role="group", aria_label="The card that you drew")[
        h.p[h.small["Which was it?"]], pad
    ]


def face_pad(roll: Roll, tapped: Sequence[Face]) -> Node:
    faces = list(dict.fromkeys(roll.dice[len(tapped)]))
    which = (
        f"Die {len(tapped) + 1} of {len(roll.dice)}" if len(roll.dice) > 1 else "What did it show?"
    )
    pad: Node = (_face(face, is_first=face == faces[0]) for face in faces)
    if len(faces) > _MOST_BUTTONS:
        menu = h.select(name="face", aria_label="Face", data_next=True)
        pad = h.form(".long-choice", RealDice.tap_face_from_list.on_submit)[
            menu[(h.option(value=str(each))[str(each)] for each in faces)],
            h.button(".button.primary")["Enter"],
        ]
    return h.div("#face-pad", role="group", aria_label="The faces that you threw")[
        h.p[h.small[which], small_dice(*tapped) if tapped else None], pad
    ]


@remembered
def _face(face: Face, *, is_first: bool) -> Node:
    return h.button(
        RealDice.tap_face(str(face)).attributes,
        data_repeats=True,
        data_next=is_first,
        aria_label=f"Face {face}",
        aria_keyshortcuts=str(face) if face in range(10) else None,
    )[die(face)]
