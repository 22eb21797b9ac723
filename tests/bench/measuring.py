"""What the benchmarks share."""

from contextlib import contextmanager
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.browser.hosting import LAUNCH, Host
from tests.browser.visitor import Visitor
from thunderpig.site.build import site_files

REFERENCE = "sum(n * n % 7 for n in range(1_000_000))"
LAPTOP = {"width": 1366, "height": 768}


class Report:
    def __init__(self, title):
        print(f"\n{title}")
        self.missed = False

    def line(self, what, figures, is_met=None):
        """`is_met` is None for a figure that has no target."""
        self.missed |= is_met is False
        print(
            f"  {what:<46}{figures}{ {None: '', True: '  [met]', False: '  [MISSED]'}[is_met] }",
            flush=True,
        )


def p95(values):
    return quantiles(values, n=20)[-1]


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@contextmanager
def visit():
    host = Host(site_files())
    with browser() as chromium:
        yield Visitor(chromium.new_page(viewport=LAPTOP, service_workers="block"), host.url)
    host.stop()


def throttle(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def python_milliseconds(visitor, code, setup=""):
    return visitor.page.evaluate(
        """async ([code, setup]) => {
            const { assets } = JSON.parse(edition.textContent);
            const python = await (await import(`./${assets["interpreter.js"].url}`)).loadPyodide();
            python.runPython(setup);
            const start = performance.now();
            python.runPython(code);
            return performance.now() - start;
        }""",
        [code, setup],
    )
