"""Tapping in real dice, and taking back a face or a step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from thunderpig.core.game import Throw
from thunderpig.core.match import Move
from thunderpig.ui.page import Action
from thunderpig.ui.playing.scene import Scene
from thunderpig.ui.playing.sitting import Sitting
from thunderpig.ui.rooms.play import Play


class Tapping(Play):
    def _take(self, sitting: Sitting) -> None:
        super()._take(sitting)
        self._tapped: Throw = ()

    def _stepped(self, moves: Sequence[Move[Any]]) -> None:
        self._tapped = ()
        super()._stepped(moves)

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        return replace(scene, tapped=self._tapped, can_undo=True) if self._tapped else scene

    def on_roll(self, action: Action) -> None:
        if (scene := self.scene()).has_real_dice and self.tabletop.next_roll(scene):
            self._refuse("Throw your own dice, and tap the faces. Or switch Real dice off.")
        else:
            super().on_roll(action)

    def on_real_dice(self, action: Action) -> None:
        self.studio.preferences.switch("real")
        self._tapped, self._refusal, self._paused = (), "", False

    def on_tap_face(self, action: Action) -> None:
        scene = self.scene()
        if not (roll := self.tabletop.next_roll(scene)):
            return
        faces_by_name = {str(face): face for face in roll.dice[len(self._tapped)]}
        if action.value in faces_by_name:  # a click may have been aimed at the die before
            self._tapped += (faces_by_name[action.value],)
        self._refusal = ""
        if len(self._tapped) == len(roll.dice):
            faces, self._tapped = self._tapped, ()
            self._persons_step(self.tabletop.roll_option(scene) or None, faces)
        else:
            self.studio.page.announce(f"{action.value}. Next die.")

    def on_tap_face_from_list(self, action: Action) -> None:
        self.on_tap_face(Action("tap-face", action.fields["face"]))

    def on_undo(self, action: Action) -> None:
        if self.keep_up():
            return
        if self._tapped:
            self._tapped = self._tapped[:-1]
            self.studio.page.announce("That face is taken back.")
            return
        if not self.scene().can_undo:
            self._refuse("You can undo a choice of yours, but never a roll of the dice.")
            return
        self._undo()
        self._take(self.sitting)
        self._paused = True
        self.studio.page.announce(f"Undone. {self.tabletop.status(self.scene())}")
        self.studio.focus("[data-next]")

    def _undo(self) -> None:
        """A tap that both chose and threw is taken back whole."""
        was_throw = not isinstance(self.sitting.match.moves[-1].step, str)
        self.sitting.undo()
        match = self.sitting.match
        if was_throw and match.moves and self.sitting.can_undo:
            earlier = replace(self.scene(), match=match.until(-1))
            if earlier.awaits_person and self.tabletop.roll_option(earlier) == match.moves[-1].step:
                self.sitting.undo()
