"""The devices and their tabs, with clocks, ids and dice that a seed can repeat."""

import io
from contextlib import ExitStack, contextmanager, redirect_stderr
from datetime import datetime
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from tests.fuzz.classroom.model import Fault, Model, items_on
from tests.ui.tab import Disk, Tab

_START = 1_800_000_000


class Device:
    def __init__(self, model, clock_is_off_by):
        self.disk, self.model, self.clock_is_off_by = Disk(), model, clock_is_off_by
        self.seats = []


class Seat:
    """One tab, and whoever is at it."""

    def __init__(self, device):
        self.device, self.tab = device, Tab(device.disk, "")
        self.unsaved = set()  # facts that will be saved if this tab's warning goes
        self.has_news = False  # another tab has written, and the browser has yet to say so
        device.seats.append(self)

    @property
    def says_not_saved(self):
        return 'id="not-saved"' in self.tab.html

    @property
    def path(self):
        return [*self.tab.address().split("/"), "", ""]

    def did(self, facts):
        """The page shows these now."""
        self.unsaved |= facts
        self.device.model.doubtful |= facts

    def open_afresh(self, address):
        self.tab, self.unsaved, self.has_news = Tab(self.device.disk, address), set(), False

    def look(self):
        """After each thing that is done, while the page is as the user would see it."""
        if "Something went wrong" in self.tab.html:
            raise Fault("Something went wrong", self.tab.text("#notice"))
        if not self.says_not_saved:
            self.device.model.saved |= self.unsaved
            self.device.model.doubtful -= self.unsaved
            self.unsaved = set()
        self.device.model.check(items_on(self.device.disk))
        self.tab.draws.clear()


class School:
    def __init__(self, seed):
        self._noise, self.seconds = Random(seed), 0.0
        went_back, offsets = set(), (0, self._noise.choice((0, -86400, 3600)))
        self.devices = [Device(Model(went_back), offset) for offset in offsets]
        self.device = self.devices[0]  # the one in use
        self.parcels, self.backups = [], []  # on a stick that goes round the class
        self.owners = {}  # the id of the game that each name or remark was typed for
        self.faces = []  # of the next throw. Without them the dice show 1, as they do for bots

    def _now(self):
        self.seconds += 0.002
        return _START + self.seconds + self.device.clock_is_off_by

    @contextmanager
    def in_session(self):
        """Gives the four seats."""
        school = self

        class Calendar(datetime):
            @classmethod
            def now(cls, zone=None):
                return datetime.fromtimestamp(school._now(), zone)

        clock = SimpleNamespace(time=self._now, time_ns=lambda: int(self._now() * 10**9))
        system = SimpleNamespace(urandom=self._noise.randbytes)
        stand_ins = {
            "core.dice._LIVE.choice": lambda die: self.faces.pop() if self.faces else 1,
            "formats.times.datetime": Calendar,
            "formats.extras.datetime": Calendar,
            "ui.storage.collection.time": clock,
            "ui.storage.matches.time": clock,
            "ui.storage.collection.os": system,
            "ui.storage.store.os": system,
            "ui.guide.room.guide": lambda _: None,  # it takes seconds to make, and is only text
            "ui.lesson.class_set_up.SystemRandom": lambda: self._noise,
        }
        with ExitStack() as stack:
            for name, stand_in in stand_ins.items():
                stack.enter_context(patch(f"thunderpig.{name}", stand_in))
            errors = stack.enter_context(redirect_stderr(io.StringIO()))
            try:
                yield [Seat(device) for device in self.devices for _ in range(2)]
            finally:
                if errors.getvalue():
                    raise Fault("Something went wrong", errors.getvalue())
