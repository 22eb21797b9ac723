"""Whether each room opens as quickly after a year's work as after one lesson's."""

import sys
from collections import defaultdict
from random import Random
from statistics import median
from typing import NamedTuple

from tests.bench import school_work
from tests.bench.measuring import LAPTOP, Report, browser
from tests.browser.hosting import Host
from tests.browser.visitor import Visitor
from thunderpig.formats.writing import version_of
from thunderpig.site.build import site_files

MOST_TIMES_AS_LONG = 2
RELOADS, AGAIN = 7, 2  # after each reload, a room is opened for the first time and then again
FORMS = {"released": school_work.as_released, "today": school_work.as_today}
BETWEEN = "lab/dice"  # a small page that is not among those timed
LESSON_EXHIBITS, YEAR_EXHIBITS = 7, 24  # all there are, and a page

# Added before the app's own listeners, so that it hears each event first.
NOTE_THE_START = """for (const name of ["hashchange", "click"])
    addEventListener(name, () => { window.began = performance.now(); }, true);"""
# Gives the time until the room is laid out, until it has `exhibits`, and its longest freeze.
OPEN = """async ([address, label, selector, text, exhibits]) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const find = (selector, text) => all(selector).find((each) => each.textContent.includes(text));
    const painted = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    let freeze = 0, last = 0;
    async function until(isThere) {
        for (;;) {
            document.body.offsetHeight;
            const now = performance.now();
            freeze = Math.max(freeze, now - Math.max(last, began));
            last = now;
            if (isThere()) return now - began;
            if (now - began > 30_000) throw new Error(`${address} never shows ${text}`);
            await new Promise((next) => setTimeout(next));
        }
    }
    await painted();
    if (label) find("button", label).click();
    else await new Promise((opened) => {
        addEventListener("hashchange", opened, { once: true });
        location.hash = `#/${address}`;
    });
    const shown = await until(() => find(selector, text));
    const filled = await until(() => all(".exhibit").length >= exhibits);
    return [shown, filled, freeze];
}"""


class Opening(NamedTuple):
    address: str
    button: str  # if it is this press that is timed, and not the address
    selector: str
    shows: str  # so that an empty or broken room cannot pass for a quick one


def openings(stored):
    """Both devices end with the same lesson, and these are about that lesson's work."""
    own, sheet, given, *_ = school_work.one_lesson()[0].games
    critic = own.critiques[0]["by"]
    name = version_of(given.text)
    if f"thunderpig:given:{name}" not in stored:
        name = min(key for key in stored if ":given:" in key).rpartition(":")[2]
    return {
        "Home": Opening("", "", "main", "Thunderstorm"),
        "Pig": Opening("pig", "", "main", "Ada"),
        "Thunderstorm": Opening("thunderstorm", "", "main", "Ada"),
        "Paradise": Opening("paradise", "", "main", "Ada"),
        "A designed game's match": Opening("rules", "", "main", "Ada"),
        "Saved matches": Opening("saves", "", "#saves", own.title),
        "Bin": Opening("bin", "", "h1", "Bin"),
        "Make room": Opening("tidy", "", "main", own.title),
        "Make room, Games": Opening("tidy/games", "", "#things", own.title),
        "Make room, Critiques": Opening("tidy/critiques", "", "#things", "A critique of"),
        "Make room, Classes": Opening("tidy/classes", "", "#things", "7A"),
        "Lab": Opening("lab", "", "main", "Pick a question"),
        "Lab, Seats": Opening("lab/seats", "", ".fields", own.title),
        "Lab, Bots": Opening("lab/bots", "", ".fields", own.title),
        "Workshop": Opening("workshop", "", ".felt", own.title),
        "Workshop, My games": Opening("workshop", "My games", "dialog", sheet.title),
        "Workshop, Critiques": Opening("workshop", "Critiques", "#critiques", critic),
        "Rule sheet": Opening("sheet", "", "main", "first goat"),
        "Free table": Opening("sheet", "Play", "main", "Next turn"),
        "Lesson": Opening("lesson", "", "#groups", "Ada A."),
        "Lesson, Set up": Opening("lesson", "Set up", "dialog", "Ada A."),
        "Lesson, Which game is yours": Opening("lesson", "our game", "dialog", own.title),
        "Gallery": Opening("gallery", "", ".exhibit", "Game 0"),
        "Gallery of all classes": Opening("gallery/all", "", ".exhibit", "Game 0"),
        "One game's critiques": Opening(f"gallery/{name}", "", ".exhibit", given.title),
        "The same, by version": Opening(f"gallery/{version_of(own.text)}", "", "main", critic),
        "Open a link": Opening("open", "", "main", "Ready to critique"),
        "A given game": Opening(f"game/{name}", "", "h1", given.title),
        "A critique": Opening(f"critique/{name}", "", "h1", given.title),
        "Guide": Opening("guide", "", "#device", "matches"),
        "Whole class": Opening("together/skunk", "", "#names", "Ada A."),
        "Paper": Opening("paper", "", ".preview", ""),
    }


class Device:
    def __init__(self, stored, exhibits, chromium, host):
        """Chromium refuses what is past its quota, so this fails if the work does not fit."""
        page = chromium.new_page(viewport=LAPTOP, service_workers="block")
        self.visitor, self._stored, self._exhibits = Visitor(page, host.url), stored, exhibits
        page.add_init_script(NOTE_THE_START)
        self.visitor.open()
        self.kilobytes = sum(map(len, (*stored, *stored.values()))) // 1000
        self.times = defaultdict(list)  # by the room's name, and whether it is the first opening

    def reload(self):
        """With the work as it was given, so that nothing that an opening wrote helps the next."""
        self.visitor.go(BETWEEN).page.evaluate(
            """(stored) => {
                localStorage.clear();
                for (const item of Object.entries(stored)) localStorage.setItem(...item);
            }""",
            self._stored,
        )
        self.visitor.reload().when_loaded()

    def open(self, name, opening, *, is_first):
        if not self.visitor.page.url.endswith(BETWEEN):
            self.visitor.go(BETWEEN)
        if opening.button:
            self.visitor.go(opening.address)
        exhibits = self._exhibits if name.startswith("Gallery") else 0
        self.times[name, is_first].append(self.visitor.page.evaluate(OPEN, [*opening, exhibits]))


def compared(devices, name, is_first, figure=0):
    """The ratio is the median over pairs of openings, each of which met the same load."""
    lesson, year = ([each[figure] for each in device.times[name, is_first]] for device in devices)
    ratio = median(after / before for before, after in zip(lesson, year, strict=True))
    return ratio, f"{median(lesson):4.0f} to {median(year):4.0f} ms, x{ratio:.1f}"


def measure(form, chromium, host):
    """Returns whether a target was missed."""
    lesson, year = FORMS[form](school_work.one_lesson()), FORMS[form](school_work.a_year())
    devices = [
        Device(lesson, LESSON_EXHIBITS, chromium, host),
        Device(year, YEAR_EXHIBITS, chromium, host),
    ]
    rooms = openings(lesson)
    for seed in range(RELOADS):
        for device in devices:
            device.reload()
        # Rooms share code and caches, so each reload visits them in another order.
        for name in Random(seed).sample([*rooms], len(rooms)):
            for turn in range(1 + AGAIN):
                for device in devices[:: (-1) ** (seed + turn)]:
                    device.open(name, rooms[name], is_first=not turn)

    sizes = " to ".join(f"{device.kilobytes} KB" for device in devices)
    report = Report(f"From a lesson's work to a year's, stored as {form} ({sizes}): first, again")
    for name in rooms:
        ratios, words = zip(*(compared(devices, name, each) for each in (True, False)), strict=True)
        report.line(name, "   ".join(words), max(ratios) <= MOST_TIMES_AS_LONG)
    for figure, what in enumerate(("Gallery, until its last exhibit", "Its longest freeze"), 1):
        both = (compared(devices, "Gallery", each, figure)[1] for each in (True, False))
        report.line(what, "   ".join(both))
    faults = [fault for device in devices for fault in device.visitor.faults]
    report.line("Faults in the page", faults[0] if faults else "none", not faults)
    for device in devices:
        device.visitor.page.context.close()
    return report.missed


def main():
    host = Host(site_files())
    with browser() as chromium:
        missed = [measure(form, chromium, host) for form in sys.argv[1:] or FORMS]
    host.stop()
    return any(missed)


if __name__ == "__main__":
    sys.exit(main())
