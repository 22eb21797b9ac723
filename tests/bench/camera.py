"""How badly a QR code can be held and still be read, through Chromium's fake camera."""

import random
import sys
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.measuring import LAPTOP, Report
from tests.browser.camera import FRAME, Held, camera_flags, photograph, record
from tests.browser.hosting import LAUNCH, Host
from tests.browser.visitor import Visitor
from tests.codes import OPEN
from thunderpig.site.build import site_files
from thunderpig.ui.widgets.qr import qr_code

CODES = {"a part": 621, "the longest single code": 1000, "one big code": 3000}  # letters
STEPS = {
    "tilt": (20, 30, 40, 50, 60, 70),
    "blur": (1, 1.5, 2, 2.5, 3, 3.5, 4),
    "side": (480, 400, 320, 260, 220, 180, 150),
}
SECONDS = 5
# The codes are random letters, so the app's answer to them is no use. This hears what was read.
IS_READ = """([link, seconds]) => new Promise((done) => {
    addEventListener("thunderpig:action", ({ detail }) => {
        if (detail.name === "camera-started") setTimeout(done, seconds * 1000, false);
        if (detail.value === link) done(true);
    });
    document.querySelector("[data-do=scan]").click();
})"""


class Bench:
    def __init__(self, chromium, film, url):
        self._film, self._easel = film, chromium.new_page(viewport=FRAME)
        page = chromium.new_page(viewport=LAPTOP, service_workers="block", permissions=["camera"])
        self._visitor = Visitor(page, url).open("gallery")

    def reads(self, code, held):
        """A hand shakes, so the film has three frames, each turned a little further."""
        frames = [
            photograph(self._easel, qr_code(OPEN, code), held._replace(turn=turn), seed=turn)
            for turn in (5, 7, 9)
        ]
        record(self._film, frames, seconds_each=0.2)
        is_read = self._visitor.page.evaluate(IS_READ, [OPEN + code, SECONDS])
        self._visitor.click("Close")
        return is_read

    def limit(self, code, what):
        """The last step before the first that fails."""
        read = takewhile(lambda step: self.reads(code, Held(**{what: step})), STEPS[what])
        return ["none", *read][-1]


def main():
    report, host = Report("The camera"), Host(site_files())
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        film = Path(folder) / "film.mjpeg"
        flags = [*LAUNCH["args"], *camera_flags(film)]
        bench = Bench(playwright.chromium.launch(**LAUNCH | {"args": flags}), film, host.url)
        for name, letters in CODES.items():
            code = "".join(random.Random(1).choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", k=letters))
            report.line(name, ", ".join(f"{what} {bench.limit(code, what)}" for what in STEPS))
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
