"""The whole app without a browser: a stand-in page, a clock that tests turn, and loaded dice."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from thunderpig.site.guides import guide_html
from thunderpig.ui.guide import view as guide
from thunderpig.ui.rooms import ROOMS
from thunderpig.ui.shell.app import App
from thunderpig.ui.shell.page import Edition, Upload
from thunderpig.ui.storage.store import StorageRefused

MATCH = "thunderpig:match:"
# The build makes these pages, so a checkout has none.
guide.packaged = lambda path: guide_html(Path(path).stem)


class Disk(dict):
    """localStorage, shared by the tabs of a test."""

    is_full = is_blocked = False
    quota = None  # characters
    times_asked_to_persist = 0

    def _touch(self):
        if self.is_blocked:
            raise StorageRefused

    def names(self, start):
        self._touch()
        return [key for key in self if key.startswith(start)]

    def search(self, start, pattern):
        hits = {key: re.search(pattern, self[key]) for key in self.names(start)}
        return {key: hit[1] or "" for key, hit in hits.items() if hit}

    def sizes(self, start):
        return {key: len(key + self[key]) for key in self.names(start)}

    def weigh(self, start, pattern):
        sizes = {}
        for key, part in self.search(start, pattern).items():
            if part:
                sizes[part] = sizes.get(part, 0) + len(key + self[key])
        return sizes

    def tally(self, prefix):
        kinds = {}
        for key, size in self.sizes("").items():
            kind = key.removeprefix(prefix).partition(":")[0] if key.startswith(prefix) else ""
            count, total = kinds.get(kind, (0, 0))
            kinds[kind] = [count + 1, total + size]
        return kinds

    def persist(self):
        self.times_asked_to_persist += 1

    @property
    def used(self):
        return sum(self.sizes("").values())

    def read(self, key):
        self._touch()
        return self.get(key)

    def write(self, key, value):
        self._touch()
        if self.is_full:
            raise StorageRefused
        growth = len(value) - len(self[key]) if key in self else len(key + value)
        if self.quota is not None and growth > 0 and self.used + growth > self.quota:
            raise StorageRefused
        self[key] = value

    def remove(self, key):
        self._touch()
        self.pop(key, None)

    def records(self):
        return [json.loads(value) for key, value in sorted(self.items()) if key.startswith(MATCH)]

    def steps(self):
        [only] = self.records()
        return only["steps"]


class Tab:
    """Implements `Page` for the app, and looks and clicks for the test."""

    hosted_at = "https://school.example/thunderpig/"

    def __init__(self, disk, address):
        self.storage, self._address = disk, address
        self.said, self.downloads, self.sounds, self.draws = [], {}, [], []
        self.focused = self.html = self._soup = None
        self.reached_as, self.has_restarted = Edition(), False
        self._now, self._timers = 0.0, []
        self.app = App(self, ROOMS)
        self.app.start()

    def draw(self, html, title):
        self.html, self._soup = html, None
        self.draws.append(dict(self.storage))
        names = set(re.findall(r'<[^<>]* data-(?:do|change|submit)="([^"]*)"', html))
        unanswered = {name for name in names if len(self.app.answerers(name)) != 1}
        if unanswered:  # the app would catch a failed assert, and show it as a notice
            pytest.fail(f"No one part of this room answers {unanswered}")

    def edition(self):
        return self.reached_as

    def has_library(self, name):
        return True

    def load_scanner(self, failed):
        self.fail_to_load_scanner = failed

    def read_pictures(self, pictures, then):
        self.answer_for_pictures = then

    def restart(self):
        self.has_restarted = True

    def edit(self, editor):
        self.editor = editor

    def dress(self, theme, pace):
        self.theme = theme

    def announce(self, text):
        self.said.append(text)

    def focus(self, selector, within=None):
        self.focused = selector

    def address(self):
        return self._address

    def replace_address(self, address):
        self._address = address

    push_address = replace_address

    def home(self):
        return self.hosted_at

    def now(self):
        return 1_800_000_000 + self._now

    def copy(self, selector):
        self.clipboard = self.all(selector)[0]["value"]
        return True

    def print(self):
        self.has_printed = True

    def after(self, seconds, callback):
        timer = (self._now + seconds, callback)
        self._timers.append(timer)
        return lambda: self._timers.remove(timer)

    def download(self, name, text):
        self.downloads[name] = text

    def play(self, sound):
        self.sounds.append(sound)

    def all(self, selector):
        self._soup = self._soup or BeautifulSoup(self.html, "html.parser")
        return self._soup.select(selector)

    def text(self, selector):
        return " ".join(" ".join(each.get_text(" ") for each in self.all(selector)).split())

    def wait(self, seconds):
        end = self._now + seconds
        while due := [timer for timer in self._timers if timer[0] <= end]:
            timer = min(due, key=lambda each: each[0])
            self._timers.remove(timer)
            self._now = timer[0]
            timer[1]()
        self._now = end

    def press(self, button):
        """One that `all` has found, or the first that a selector finds."""
        button = self.all(button)[0] if isinstance(button, str) else button
        if button.name == "a":
            self.go(button["href"].removeprefix("#/"))
        else:
            form = button.find_parent("form")
            action = button.get("data-do") or form["data-submit"]
            self.app.act(action, button.get("value", ""), _entries(form))

    def fill(self, selector, value):
        """Types in a field, or picks from it. The rest of its form is sent as the page shows it."""
        field = self.all(selector)[0]
        entries = _entries(field.find_parent("form"))
        if field.has_attr("name"):
            entries[field["name"]] = value
        if field.name == "textarea":  # it keeps what was typed, even if the page is not redrawn
            field.string = "\n" + value
        self.app.act(field.css.closest("[data-change]")["data-change"], value, entries)

    def value(self, selector):
        return _value(self.all(selector)[0])

    def click(self, *labels):
        """Press buttons and squares by name, at a person's pace."""
        for label in labels:
            self.wait(0.6)
            named = f':is(button, a):has(.label:-soup-contains-own("{label}"))'
            plain = f':is(a, form button):-soup-contains-own("{label}")'
            anywhere = f':is({named}, {plain}, .square[value="{label}"])'
            self.press(f"dialog {anywhere}" if self.all(f"dialog {anywhere}") else anywhere)

    def act(self, name, value="", /, **fields):
        assert self.app.answerers(name), f"Nothing here answers {name}"
        self.app.act(name, value, {key.replace("_", "-"): fields[key] for key in fields})

    def go(self, address):
        self._address = address
        self.app.navigated()

    def upload(self, **files):
        self.app.receive([Upload(name, text.encode()) for name, text in files.items()])

    def reloaded(self):
        return Tab(self.storage, self._address)


def _value(field):
    if field.name == "select":
        return (field.select_one("[selected]") or field.option)["value"]
    if field.name == "textarea":
        return field.get_text().removeprefix("\n")
    return field.get("value", "")


def _entries(form):
    fields = form.find_all(["input", "select", "textarea"], attrs={"name": True}) if form else ()
    return {
        each["name"]: _value(each)
        for each in fields
        if each.get("type") not in ("radio", "checkbox") or each.has_attr("checked")
    }
