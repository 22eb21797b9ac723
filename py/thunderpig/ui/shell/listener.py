"""Turns the browser's events into the app's actions. One listener serves the whole page."""

import asyncio
from collections.abc import Callable
from typing import Any

from thunderpig.ui.shell.app import App
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.shortcuts import shortcut_of

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_WIDEST_GAP = 10
_MOST_READ = 2**25 + 3  # a little more than the biggest backup, in UTF-16


class Listener:
    def __init__(self, app: App, window: Any) -> None:
        self._app = app
        self._window = window

    def answers(self) -> dict[str, Callable[[Any], None]]:
        return {
            "click": self._click,
            "keydown": self._key,
            "submit": self._submit,
            "input": self._input,
            "change": self._change,
            "cancel": self._cancel,
            "hashchange": self._navigated,
            "thunderpig:offline": lambda event: self._app.edition_changed(),
            "thunderpig:action": lambda event: self._act(event.detail.name, event.detail.value),
            "thunderpig:stored": lambda event: self._app.storage_changed(),
            "visibilitychange": lambda event: self._act("look-away", ""),
            "beforeunload": self._leaving,
        }

    def _leaving(self, event: Any) -> None:
        store = self._app.shell.store
        store.try_to_save()  # another page may have made room
        if store.has_unsaved_work:
            event.preventDefault()  # the browser then asks, in its own words
            event.returnValue = "unsaved"  # which is how Chrome before 119 is told

    def _act(self, name: str, value: object, form: Any = None) -> None:
        entries = self._window.FormData.new(form).entries() if form else ()
        fields = {entry[0]: entry[1] for entry in entries}
        self._app.act(name, value if isinstance(value, str) else "", fields)

    def _navigated(self, event: Any) -> None:
        self._app.navigated()
        self._window.thunderpig.toTheTop()

    def _click(self, event: Any) -> None:
        button = event.target.closest("button[data-do]")
        # The second half of a double click would land on whatever the first half put there.
        if button and (event.detail < 2 or button.hasAttribute("data-repeats")):
            self._act(button.dataset.do, button.value, button.form)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        pressed = event.submitter.value if event.submitter else ""
        self._act(event.target.dataset.submit, pressed, event.target)

    def _input(self, event: Any) -> None:
        field = event.target
        if (owner := field.closest("[data-change]")) and field.type != "file":
            is_cleared = field.type == "checkbox" and not field.checked
            self._act(owner.dataset.change, "" if is_cleared else field.value, field.form)

    def _cancel(self, event: Any) -> None:
        if event.target.matches("dialog"):
            self._act("close", "")

    def _change(self, event: Any) -> None:
        if event.target.matches("[type=file]"):
            self._reading = asyncio.ensure_future(self._upload(event.target))

    async def _upload(self, picker: Any) -> None:
        uploads = []
        for file in list(picker.files):
            try:
                # Enough of a huge file to refuse it, and no more.
                data = (await file.slice(0, _MOST_READ).arrayBuffer()).to_bytes()
            except Exception:  # noqa: BLE001 - such as a USB stick that was pulled out
                data = None
            uploads.append(Upload(file.name, data))
        picker.value = ""
        if library := picker.getAttribute("data-needs"):
            await self._window.thunderpig.fetchLibrary(library)
        self._app.receive(uploads)

    def _key(self, event: Any) -> None:
        target, key = event.target, str(getattr(event, "key", ""))
        if target.id == "editor" or event.ctrlKey or event.metaKey or event.altKey:
            return
        if key in _ARROWS and target.hasAttribute("data-x"):
            event.preventDefault()
            self._move_on_grid(target, *_ARROWS[key])
        elif event.repeat:
            if key == "Enter":
                event.preventDefault()
        elif self._takes_shortcuts(target):
            name = shortcut_of(
                key,
                str(getattr(event, "code", "")),
                is_shifted=bool(getattr(event, "shiftKey", False)),
            )
            if button := self._window.document.querySelector(f'button[aria-keyshortcuts="{name}"]'):
                button.click()

    def _takes_shortcuts(self, target: Any) -> bool:
        shell = self._app.shell
        is_typing = target.matches("input:not([type=checkbox]), select, textarea")
        return not is_typing and not shell.dialog and shell.preferences.is_on("keys")

    def _move_on_grid(self, cell: Any, across: int, down: int) -> None:
        """To the next cell that way, over any gap."""
        for steps in range(1, _WIDEST_GAP + 2):
            x, y = int(cell.dataset.x) + steps * across, int(cell.dataset.y) + steps * down
            if neighbour := cell.parentElement.querySelector(f'[data-x="{x}"][data-y="{y}"]'):
                neighbour.focus()
                return
