"""The browser's edge: the one module that imports PyScript."""

import gc
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window

from thunderpig.playouts import workers
from thunderpig.ui.shell.app import App
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.listener import Listener
from thunderpig.ui.shell.page import Edition, Editor, Sound
from thunderpig.ui.shell.routes import Rooms
from thunderpig.ui.storage.store import StorageRefused

_ANNOUNCEMENTS_KEPT = 6


class LocalStorage:
    @contextmanager
    def _storage(self) -> Iterator[Any]:
        try:
            # Blocked storage throws on the first touch, or is null.
            if not window.localStorage:
                raise StorageRefused
            yield window.localStorage
        except JsException as error:
            raise StorageRefused from error

    def names(self, start: str) -> list[str]:
        with self._storage():
            return list(json.loads(window.thunderpig.stored.names(start)))

    def search(self, start: str, pattern: str) -> dict[str, str]:
        with self._storage():
            return dict(json.loads(window.thunderpig.stored.search(start, pattern)))

    def sizes(self, start: str) -> dict[str, int]:
        with self._storage():
            return dict(json.loads(window.thunderpig.stored.sizes(start)))

    def weigh(self, start: str, pattern: str) -> dict[str, int]:
        with self._storage():
            return dict(json.loads(window.thunderpig.stored.weigh(start, pattern)))

    def tally(self, prefix: str) -> dict[str, list[int]]:
        with self._storage():
            return dict(json.loads(window.thunderpig.stored.tally(prefix)))

    def persist(self) -> None:
        with self._storage():
            window.thunderpig.stored.persist()

    def read(self, key: str) -> str | None:
        with self._storage() as storage:
            value = storage.getItem(key)
        return value if isinstance(value, str) else None  # a missing key gives jsnull

    def write(self, key: str, value: str) -> None:
        with self._storage():
            window.thunderpig.stored.write(key, value)

    def remove(self, key: str) -> None:
        with self._storage():
            window.thunderpig.stored.remove(key)


class InLaterArchives:
    """Finds those of our modules that were packed apart from their package."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith("thunderpig."):
            return None
        folder = name.rpartition(".")[0].replace(".", "/")
        return PathFinder.find_spec(name, [f"{archive}/{folder}" for archive in sys.path])


class BrowserWorkers:
    def __init__(self) -> None:
        self._glue = window.thunderpig.workers
        self.count = int(self._glue.count)

    def send(self, task: str) -> "BrowserTicket":
        return BrowserTicket(self._glue, self._glue.send(task))


class BrowserTicket:
    def __init__(self, glue: Any, number: int) -> None:
        self._glue, self._number = glue, number
        self._answer: str | None = None

    def answer(self) -> str | None:
        if self._answer is None:
            self._answer = self._glue.answer(self._number)
        if self._answer is None:
            Job.rest()
        return self._answer

    def forget(self) -> None:
        self._glue.forget(self._number)


class BrowserPage:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self._glue = window.thunderpig
        self._waiting: dict[int, Callable[[], None]] = {}
        self._tickets = 0
        # One proxy serves every timer. A proxy for each would have to be freed by hand.
        self._ring = create_proxy(lambda ticket: self._waiting.pop(ticket, lambda: None)())
        self._audio: Any = None
        self.fetching: Any = None  # a promise, once a room has had to wait for its code

    def edition(self) -> Edition:
        glue = self._glue
        offline: Any = "one file" if glue.isOneFile else glue.offline.state
        return Edition(offline, glue.offline.hasUpdate, glue.licences())

    def has_library(self, name: str) -> bool:
        return f"/{name}.zip" in sys.path

    def fetch_library(self, name: str, then: Callable[[], None]) -> None:
        self.fetching = self._glue.fetchLibrary(name).then(lambda _: then())

    def load_scanner(self, failed: Callable[[], None]) -> None:
        self._glue.load("scanner.js").catch(lambda _: failed())

    def read_pictures(self, pictures: Sequence[bytes], then: Callable[[Any], None]) -> None:
        reading = self._glue.load("scanner.js").then(lambda it: it.readPictures(to_js(pictures)))
        reading.then(lambda found: then(json.loads(found)), lambda _: then(None))

    def restart(self) -> None:
        self._glue.restart()

    def draw(self, html: str, title: str) -> None:
        self._glue.draw(html)
        document.title = title

    def edit(self, editor: Editor) -> None:
        self._glue.edit(json.dumps(editor._asdict()))

    def dress(self, theme: str, pace: str) -> None:
        self._glue.dress(theme, pace)

    def announce(self, text: str) -> None:
        # A new element each time, so that the same words twice are said twice.
        region, line = document.getElementById("announcer"), document.createElement("p")
        line.textContent = text
        region.append(line)
        if region.childElementCount > _ANNOUNCEMENTS_KEPT:
            region.firstElementChild.remove()

    def focus(self, selector: str, *, within: str | None = None) -> None:
        active, target = document.activeElement, document.querySelector(selector)
        is_adrift = not active or active.matches("body, main")
        if target and (within is None or is_adrift or active.closest(within)):
            target.focus(preventScroll=not target.matches("input"))
            if target.matches("input[type=text]"):
                target.select()

    def address(self) -> str:
        return str(window.location.hash).lstrip("#/")

    def replace_address(self, address: str) -> None:
        if address != self.address():
            window.history.replaceState(None, "", f"#/{address}")

    def push_address(self, address: str) -> None:
        window.history.pushState(None, "", f"#/{address}")
        self._glue.toTheTop()

    def home(self) -> str:
        return str(window.location.href).partition("#")[0].partition("?")[0]

    def now(self) -> float:
        return time.time()

    def copy(self, selector: str) -> bool:
        # The newer clipboard API is missing over plain http, which is how a teacher's laptop serves.
        document.querySelector(selector).select()
        return bool(document.execCommand("copy"))

    def print(self) -> None:
        window.setTimeout(window.print.bind(window))  # it blocks, so not inside this click

    def after(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        ticket = self._tickets = self._tickets + 1
        self._waiting[ticket] = callback
        window.setTimeout(self._ring, seconds * 1000, ticket)

        def cancel() -> None:
            self._waiting.pop(ticket, None)

        return cancel

    def download(self, name: str, text: str) -> None:
        blob = window.Blob.new(to_js([text]), type="application/octet-stream")
        anchor, url = document.createElement("a"), window.URL.createObjectURL(blob)
        anchor.href, anchor.download = url, name
        anchor.click()
        self.after(60, lambda: window.URL.revokeObjectURL(url))

    def play(self, sound: Sound) -> None:
        from thunderpig.ui.shell.sound import synthesise

        self._audio = self._audio or window.AudioContext.new()
        synthesise(self._audio, sound)


def start(rooms: Rooms) -> None:
    sys.meta_path.append(InLaterArchives())
    workers.use(BrowserWorkers())
    app = App(page := BrowserPage(), rooms)
    for name, answer in Listener(app, window).answers().items():
        window.addEventListener(name, create_proxy(answer), True)
    app.start()
    window.thunderpig.hasStarted = True
    if page.fetching is None:
        _ready()
    else:
        page.fetching.then(lambda _: _ready())


def _ready() -> None:
    # What has been imported lives for ever, so the collector need never look at it.
    gc.freeze()
    gc.enable()
    window.thunderpig.ready()
