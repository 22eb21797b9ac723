"""The QR code in the Share dialog. A long one is shown as a few in turn."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from thunderpig.formats.code_parts import parts_of
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.qr import qr_code

_SECONDS = 0.8  # for a slow device to have a few tries, and far too slow to be a flash
_LONGEST_IN_ONE = 4000  # letters, which leaves room for an address


class Slides(Part):
    def __init__(self, shell: Shell, address: str, code: str, is_shown: Callable[[], bool]) -> None:
        """`address` goes before each code, and is empty if it is no use on another device."""
        super().__init__(shell)
        self._address, self._code, self._parts = address, code, parts_of(code) if code else []
        self._place, self._is_paused, self._is_whole = 0, False, False
        self._is_shown = is_shown

    def settle(self) -> None:
        is_turning = self._parts[1:] and not (self._is_paused or self._is_whole)
        if not (is_turning and self._is_shown()):
            self.shell.stop_timer("slides")
        elif not self.shell.is_timing("slides"):
            self.shell.start_timer("slides", _SECONDS, self.next_code)

    @action
    def next_code(self) -> None:
        self._place = (self._place + 1) % len(self._parts)

    @action
    def pause_codes(self) -> None:
        self._is_paused = not self._is_paused

    @action
    def one_code(self) -> None:
        self._is_whole = not self._is_whole

    def view(self) -> Node:
        """Nothing, if it would take too many."""
        if not self._parts:
            return None
        shown = self._code if self._is_whole else self._parts[self._place]
        if shown == self._code:
            caption = "They press Scan, under Lesson, then Open a link."
            if self._address:
                caption = "Scan it in Thunderpig, or with a phone's camera."
        else:
            caption = (
                f"Code {self._place + 1} of {len(self._parts)}. "
                "They press Scan in Thunderpig, and hold still."
            )
        qr = qr_code(self._address, shown)
        return h.figure(class_={"slides": self._parts[1:]})[
            qr, h.figcaption[h.p[caption], self._buttons() if self._parts[1:] else None]
        ]

    def _buttons(self) -> Node:
        if self._is_whole:
            return button("Show easier codes", Slides.one_code(), look="quiet", id="one-code")
        fits = len(self._address) * 1.5 + len(self._code) <= _LONGEST_IN_ONE
        pause = "Go on" if self._is_paused else "Pause"
        return [
            button(pause, Slides.pause_codes(), look="quiet", id="pause-codes"),
            button("Next", Slides.next_code(), look="quiet", data_repeats=True)
            if self._is_paused
            else None,
            button("One big code", Slides.one_code(), look="quiet", id="one-code")
            if fits
            else None,
        ]
