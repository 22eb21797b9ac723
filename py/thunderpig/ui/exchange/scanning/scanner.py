"""The Scan dialog. The camera runs for as long as its view is in the page: see static/js/scanner.js."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from htpy import Node

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.formats.code_parts import Jigsaw, Whole
from thunderpig.formats.incoming import Incoming, things_in
from thunderpig.ui.exchange.scanning.haul import Haul, News
from thunderpig.ui.exchange.scanning.view import NO_READER, Buttons, Camera, scan_dialog
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.classes import Classes

Found: TypeAlias = list[tuple[str, Incoming | ThunderpigError]]  # each with its file's name, if any

_GONE_SECONDS = 5  # a code that has been out of sight for this long is being shown afresh
# How PNG, JPEG, GIF, WebP, BMP, and HEIC or AVIF begin.
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftyp", re.S)
_UNREADABLE = BadRecord("The browser could not read this file.")
_NOT_OURS = BadRecord("That QR code holds no game, critique or match.")
_NO_CODE = BadRecord("No QR code could be read in this picture. Take it closer, and hold still.")
_NO_PICTURE = BadRecord("This browser cannot open this picture. A JPEG or a PNG will do.")


def things_uploaded(uploads: Sequence[Upload]) -> Found:
    return [
        (name, thing)
        for name, data in uploads
        for thing in ([_UNREADABLE] if data is None else things_in(data))
    ]


class Scanner(Part):
    def __init__(self, shell: Shell, open_at_once: Callable[[Found], None] | None = None) -> None:
        """With no way to open what it finds, it gathers one thing after another."""
        super().__init__(shell)
        self._open_at_once, self._keeps_going = open_at_once, open_at_once is None
        self._camera = Camera()
        self._clear()

    def _clear(self) -> None:
        self._haul, self._jigsaw = Haul(self.shell.store), Jigsaw()
        self._news: News | None = None
        self._last_seen: dict[str, float] = {}

    @property
    def _is_open(self) -> bool:
        return self.shell.dialog == self._dialog

    def _open(self) -> None:
        if not self._is_open:
            self._clear()
            self._camera, self.shell.dialog = Camera(), self._dialog

    def _dialog(self) -> Node:
        can_stop = self._open_at_once is not None
        return scan_dialog(
            self._camera,
            self._news,
            self._haul.arrivals,
            Buttons(Scanner.scan, Scanner.keep_scanning.on_change if can_stop else None),
            keeps_going=self._keeps_going,
            is_saving=not self.shell.store.failing,
        )

    @action
    def scan(self, camera: str) -> None:
        """With that camera, or else the one that faces away from the player."""
        self._open()
        self._camera = Camera("starting", camera, tries=self._camera.tries + 1)
        self.shell.page.load_scanner(
            failed=lambda: self._soon(lambda: self.camera_failed(NO_READER))
        )
        self.shell.focus("#dialog header button")  # the one that was pressed may be gone

    @action
    def keep_scanning(self, is_on: bool) -> None:
        self._keeps_going = is_on

    @action
    def camera_started(self, other: str) -> None:
        self._camera = self._camera._replace(state="on", other=other)

    @action
    def camera_failed(self, error: str) -> None:
        self._camera, self._news = self._camera._replace(state="failed", error=error), None

    @action
    def camera_saw(self, text: str) -> bool:
        """This comes several times a second, for as long as a code is in sight."""
        if not self._is_open:
            return False
        if wholes := self._jigsaw.add(text):
            if self._jigsaw.missing(whole := wholes[0]):
                return self._say(self._progress(whole, "Hold it steady."))
            text = self._jigsaw.code(whole)
        now, then = self.shell.page.now(), self._last_seen.get(text)
        self._last_seen[text] = now
        if then is not None and 0 <= now - then < _GONE_SECONDS:
            return False
        self._take(_things_in_code("", text))
        return True

    def wants(self, uploads: Sequence[Upload]) -> bool:
        return self._is_open or any(map(_is_picture, uploads))

    def receive(self, uploads: Sequence[Upload]) -> None:
        if not (uploads and self.wants(uploads)):
            return
        self._open()
        found = things_uploaded([each for each in uploads if not _is_picture(each)])
        if not (pictures := [*filter(_is_picture, uploads)]):
            self._take(found)
            return
        names, haul = [each.name for each in pictures], self._haul

        def read(texts: Sequence[Sequence[str] | None] | None) -> None:
            if haul is not self._haul:  # the dialog has been closed and opened again
                return
            if texts is None:
                self.camera_failed(NO_READER)
            else:
                self._take_pictures(found, names, texts)

        self._say(News("Looking for codes…"))
        data = [each.data or b"" for each in pictures]
        self.shell.page.read_pictures(data, lambda texts: self._soon(lambda: read(texts)))

    def _soon(self, work: Callable[[], object]) -> None:
        """For an answer that comes from outside the app's loop, perhaps too late to matter."""
        if self._is_open:
            self.shell.start_timer(f"scanner-{id(work)}", 0, lambda: self._is_open and work())

    def _take_pictures(
        self, found: Found, names: Sequence[str], texts: Sequence[Sequence[str] | None]
    ) -> None:
        codes: dict[str, str] = {}  # each once, with the name of a picture of it
        wholes: list[Whole] = []
        for name, in_picture in zip(names, texts, strict=True):
            if not in_picture:
                found.append((name, _NO_PICTURE if in_picture is None else _NO_CODE))
            for text in in_picture or ():
                wholes += (its_wholes := self._jigsaw.add(text))
                if not its_wholes:
                    codes[text] = name
        unfinished = [each for each in wholes if self._jigsaw.missing(each)]
        codes |= {self._jigsaw.code(each): "" for each in wholes if each not in unfinished}
        found += [each for text, name in codes.items() for each in _things_in_code(name, text)]
        if not unfinished:
            self._take(found)
            return
        done = self._gather(found).words if found else ""
        news = self._progress(unfinished[-1], "Choose pictures of the others.")
        self._say(news._replace(words=f"{done} {news.words}".strip()))

    def _progress(self, whole: Whole, advice: str) -> News:
        missing = self._jigsaw.missing(whole)
        words = f"Read {whole.size - len(missing)} of its {whole.size} codes. {advice}"
        return News(words, parts=[n not in missing for n in range(1, whole.size + 1)])

    def _take(self, found: Found) -> None:
        is_sound = not any(isinstance(thing, ThunderpigError) for _, thing in found)
        if self._open_at_once and is_sound and not self._keeps_going:
            self.shell.dialog = None
            self.shell.sound("gain")
            self._open_at_once(found)
        else:
            self._say(self._gather(found))

    def _gather(self, found: Found) -> News:
        news = self._haul.take(found, Classes(self.shell.store).name_if_several())
        self.shell.has_changed_storage = True
        if news.kind == "taken":
            self.shell.sound("gain")
        return news

    def _say(self, news: News) -> bool:
        """Whether it is new."""
        was, self._news = self._news, news
        return news != was


def _is_picture(upload: Upload) -> bool:
    return bool(upload.data and _PICTURE.match(upload.data))


def _things_in_code(name: str, text: str) -> Found:
    """Only a link or a code counts. Any poster on the wall may have a QR code in it."""
    things = things_in(text) if re.fullmatch(r"(\S*/open/)?TPIG\w+", text) else [_NOT_OURS]
    return [(name, thing) for thing in things]
