"""A long day in one tab, and reloads at the worst moments."""

import sys
from random import Random
from statistics import median

from tests.bench.measuring import REFERENCE, Report, python_milliseconds, visit
from tests.matches import record
from thunderpig import read_match

ACTIONS, SAMPLE, RELOADS = 5000, 200, 200
# Plays the three classics in turn against a bot, 50 actions at a time. Returns each click's time.
PLAY = """async (count) => {
    const times = [], offers = "#again, [data-next][data-do]:not([aria-disabled])";
    const pause = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    window.haste = 1000;
    while (times.length < count) {
        const game = ["pig", "thunderstorm", "paradise", "pig"][times.length / 50 % 4];
        if (game) location.hash = `#/${game}`;
        do await pause(); while (!document.querySelector(offers));
        const hold = Math.random() < 0.3 && document.querySelector("#hold:not([aria-disabled])");
        const button = hold || document.querySelector(offers), start = performance.now();
        button.click();
        document.body.offsetHeight;
        times.push(performance.now() - start);
    }
    return times;
}"""
PYTHONS_MEMORY = """async () => {
    const { assets } = JSON.parse(edition.textContent);
    const python = await (await import(`./${assets["interpreter.js"].url}`)).loadPyodide();
    python.runPython("import gc; gc.collect()");
    const objects = python.runPython("len(gc.get_objects()) + gc.get_freeze_count()");
    return [python._module.HEAPU8.length, objects];
}"""
# Notes every write of a match and every sentence that the player was told, across reloads.
WITNESS = """{
    const note = (line) =>
        setItem.call(sessionStorage, `seen:${sessionStorage.length}`, JSON.stringify(line));
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
        setItem.call(this, key, value);
        if (key.startsWith("thunderpig:match:"))
            note({ key, steps: JSON.parse(value).steps.map(String).join("|") });
    };
    addEventListener("pagehide", () => note({ shown: document.querySelector("#latest")?.textContent }));
}"""
# Clicks whatever is offered, and reloads after `wait` milliseconds, whatever is going on.
PLAY_AND_RELOAD = """(wait) => {
    window.haste = 12;
    setInterval(() => document.querySelector("[data-next][data-do]:not([aria-disabled])")?.click(), 45);
    const until = performance.now() + wait;
    setInterval(() => performance.now() > until && location.reload(), 3);
}"""


def memory(page):
    tools = page.context.new_cdp_session(page)
    pythons, objects = page.evaluate(PYTHONS_MEMORY)
    tools.send("HeapProfiler.collectGarbage")
    return (pythons + tools.send("Runtime.getHeapUsage")["usedSize"]) / 2**20, objects


def long_day(report, visitor):
    page, measured = visitor.open().page, []
    for count in (SAMPLE, ACTIONS - 2 * SAMPLE, SAMPLE):
        times = page.evaluate(PLAY, count)
        measured.append((median(times), *memory(page), python_milliseconds(visitor, REFERENCE)))
    (click, held, objects, reference), _, (last_click, last_held, last_objects, last_reference) = (
        measured
    )
    figures = (
        f"{last_click / click:.2f} ({last_click:.1f} / {click:.1f} ms; "
        f"reference {last_reference:.0f} / {reference:.0f})"
    )
    report.line(
        f"A click, after {ACTIONS:,} actions / {SAMPLE}", figures, last_click <= 1.2 * click
    )
    figures = f"{last_held / held:.2f} ({last_held:.1f} / {held:.1f} MB)"
    report.line(f"Memory, after {ACTIONS:,} actions / {SAMPLE}", figures, last_held <= 1.2 * held)
    # Python's memory grows in big steps, which could hide a slow leak.
    figures = f"{last_objects / objects:.2f} ({last_objects:,} / {objects:,})"
    report.line("Python's live objects, likewise", figures, last_objects <= 1.2 * objects)


def reloads(report, visitor):
    page, source, faults, in_bots_turns = visitor.page, Random(1), 0, 0
    page.add_init_script(WITNESS)
    visitor.open()
    for number in range(RELOADS):
        if number % 10 == 0 or page.locator("#again").count():
            game, bot = source.choice(
                [("pig", "Hold at 20"), ("thunderstorm", "random"), ("paradise", "expert")]
            )
            visitor.sit(game, bots=[None, bot])
        with page.expect_event("load"):
            page.evaluate(PLAY_AND_RELOAD, source.uniform(50, 900))
        visitor.when_ready()
        seen = page.evaluate(
            "Array.from({ length: sessionStorage.length }, (_, n) => JSON.parse(sessionStorage[`seen:${n}`]))"
        )
        faults += not _is_unbroken(
            seen, visitor.records()[-1], page.locator("#latest").text_content()
        )
        in_bots_turns += "Bo" in page.locator("#headline").text_content()
        page.evaluate("sessionStorage.clear()")
    figures = f"{faults} of {RELOADS} ({in_bots_turns} came in a bot's turn)"
    report.line("Reloads that lost or changed a step", figures, not faults)


def _is_unbroken(seen, saved, shown_now):
    """Each save only added to the one before, and what was on the screen is in the match and still there."""
    key = next((each["key"] for each in reversed(seen) if "key" in each), None)
    saves = [each["steps"] for each in seen if key and each.get("key") == key]
    steps = "|".join(
        ",".join(map(str, each)) if isinstance(each, list) else each for each in saved["steps"]
    )
    has_only_grown = all(
        new.startswith(old) for old, new in zip(saves, [*saves[1:], steps], strict=False)
    )
    match = read_match(record(saved["game"], saved["steps"]))
    [shown] = [each["shown"] for each in seen if "shown" in each]
    is_at_an_end = not match.moves or match.summary()["over"]
    return has_only_grown and shown == shown_now and (is_at_an_end or shown == match.log()[-1])


def main():
    report = Report("Soak")
    for part in (long_day, reloads):
        with visit() as visitor:
            part(report, visitor)
            assert visitor.faults == []
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
