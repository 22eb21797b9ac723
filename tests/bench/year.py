"""Whether each room opens as quickly after a year's work as after one lesson's."""

import sys
from statistics import median
from typing import NamedTuple

from tests.bench import school_work
from tests.bench.measuring import LAPTOP, Report, browser
from tests.browser.hosting import Host
from tests.browser.visitor import Visitor
from thunderpig.formats.writing import version_of
from thunderpig.site.build import site_files

MOST_TIMES_AS_LONG = 2
WARM_UPS, OPENINGS = 2, 9
FORMS = {"as the first release stored it": school_work.as_released}

# Added before the app's own listeners, so that it hears each event first.
NOTE_THE_START = """for (const name of ["hashchange", "click"])
    addEventListener(name, () => { window.began = performance.now(); }, true);"""
OPEN = """async ([address, label, selector, text]) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const find = (selector, text) => all(selector).find((each) => each.textContent.includes(text));
    if (label) find("button", label).click();
    else await new Promise((opened) => {
        addEventListener("hashchange", opened, { once: true });
        location.hash = `#/${address}`;
    });
    while (!find(selector, text)) {
        if (performance.now() - began > 30_000) throw new Error(`${address} never shows ${text}`);
        await new Promise((next) => setTimeout(next));
    }
    document.body.offsetHeight;
    const time = performance.now() - began;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return time;
}"""


class Opening(NamedTuple):
    address: str
    button: str  # if it is this press that is timed, and not the address
    selector: str
    shows: str  # so that an empty or broken room cannot pass for a quick one


def openings(lesson):
    own, sheet, given, *_ = lesson.games
    version, critic = version_of(given.text), own.critiques[0]["by"]
    return {
        "Home": Opening("", "", "main", "Thunderstorm"),
        "Pig": Opening("pig", "", "main", "Ada"),
        "Saved matches": Opening("saves", "", "#saves", own.title),
        "Lab": Opening("lab", "", "main", "Pick a question"),
        "Workshop": Opening("workshop", "", ".felt", own.title),
        "Workshop, My games": Opening("workshop", "My games", "dialog", sheet.title),
        "Workshop, Critiques": Opening("workshop", "Critiques", "#critiques", critic),
        "Rule sheet": Opening("sheet", "", "main", "first goat"),
        "Lesson": Opening("lesson", "", "#groups", "Ada A."),
        "Lesson, Set up": Opening("lesson", "Set up", "dialog", "Ada A."),
        "Gallery": Opening("gallery", "", ".exhibit", given.title),
        "Gallery of all classes": Opening("gallery/all", "", ".exhibit", given.title),
        "Open a link": Opening("open", "", "main", given.title),
        "Guide": Opening("guide", "", "#device", "matches"),
        "A given game": Opening(f"game/{version}", "", "h1", given.title),
        "A critique": Opening(f"critique/{version}", "", "h1", given.title),
        "Whole class": Opening("together/skunk", "", "#names", "Ada A."),
        "Paper": Opening("paper", "", ".preview", ""),
    }


def device_with(stored, chromium, host):
    """Chromium refuses what is past its quota, so this fails if the work does not fit."""
    visitor = Visitor(chromium.new_page(viewport=LAPTOP, service_workers="block"), host.url)
    visitor.page.add_init_script(NOTE_THE_START)
    visitor.open().page.evaluate(
        "(stored) => Object.entries(stored).forEach((item) => localStorage.setItem(...item))",
        stored,
    )
    visitor.reload().go("workshop").page.wait_for_selector(".cm-line")
    return visitor


def milliseconds(visitor, opening):
    visitor.go("lab/dice")  # a small page that is not among those timed
    if opening.button:
        visitor.go(opening.address)
    visitor.page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))")
    return visitor.page.evaluate(OPEN, list(opening))


def compare(form, chromium, host):
    """Returns whether a target was missed."""
    lessons = school_work.one_lesson(), school_work.a_year()
    stored = [FORMS[form](each) for each in lessons]
    sizes = [sum(map(len, (*each, *each.values()))) // 1000 for each in stored]
    report = Report(f"A lesson's work ({sizes[0]} KB) and a year's ({sizes[1]} KB), {form}")
    devices = [device_with(each, chromium, host) for each in stored]
    for name, opening in openings(lessons[0][-1]).items():
        turns = range(WARM_UPS + OPENINGS)
        pairs = [[milliseconds(device, opening) for device in devices] for _ in turns]
        lesson, year = map(median, zip(*pairs[WARM_UPS:], strict=True))
        figures = f"{lesson:6.1f} ms, then {year:6.1f} ms: {year / lesson:4.1f} times as long"
        report.line(name, figures, year <= MOST_TIMES_AS_LONG * lesson)
    faults = [fault for device in devices for fault in device.faults]
    report.line("Faults in the page", faults[0] if faults else "none", not faults)
    for device in devices:
        device.page.context.close()
    return report.missed


def main():
    host = Host(site_files())
    with browser() as chromium:
        missed = [compare(form, chromium, host) for form in FORMS]
    host.stop()
    return any(missed)


if __name__ == "__main__":
    sys.exit(main())
