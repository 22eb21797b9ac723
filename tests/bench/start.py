"""A first visit, beside a stock PyScript page on the same versions, in turns."""

import gzip
import sys
from statistics import median

from tests.bench.measuring import LAPTOP, Report, browser, throttle
from tests.browser.hosting import Host
from thunderpig.site.build import site_files
from thunderpig.site.toolchain import NODE_MODULES

STOCK_PAGE = b"""<!doctype html><title>Hello</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello")
document.documentElement.setAttribute("data-ready", "")
</script>"""
# Our page is timed until it has answered a click, and the stock page only until it has said hello.
STOPWATCH = """window.finished = new Promise((done) => new MutationObserver(() => {
    if (!document.documentElement.hasAttribute("data-ready")) return;
    const roll = document.getElementById("roll");
    roll?.click();
    document.body.offsetHeight;
    if (!roll || document.querySelector("#dice .thrown")) done(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] }))"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def stock_files():
    folders = {
        "pyscript": NODE_MODULES / "@pyscript/core/dist",
        "pyodide": NODE_MODULES / "pyodide",
    }
    files = {
        f"{name}/{path.name}": path.read_bytes()
        for name in folders
        for path in folders[name].iterdir()
    }
    return files | {"index.html": STOCK_PAGE}


def first_visit(chromium, host, address, slowdown, measure="finished"):
    with chromium.new_context(viewport=LAPTOP, service_workers="block") as context:
        page = context.new_page()
        throttle(page, slowdown)
        page.add_init_script(STOPWATCH)
        host.asked.clear()
        page.goto(host.url + address, wait_until="commit")
        page.evaluate("finished")
        return page.evaluate(measure)


def compressed_megabytes(host):
    return sum(len(gzip.compress(host.files[name], 6)) for name in host.asked) / 1e6


def main():
    report, ours, stock = Report("First visit"), Host(site_files()), Host(stock_files())
    with browser() as chromium:
        for slowdown, turns in ((1, 7), (4, 3)):
            pairs = [
                (
                    first_visit(chromium, ours, "#/pig", slowdown),
                    first_visit(chromium, stock, "", slowdown),
                )
                for _ in range(turns)
            ]
            mine, theirs = map(median, zip(*pairs, strict=True))
            figures = f"{mine / theirs:.2f} ({mine:.0f} ms / {theirs:.0f} ms)"
            report.line(
                f"#/pig answers a click / stock, CPU / {slowdown}", figures, mine <= 0.5 * theirs
            )

        mine, theirs = compressed_megabytes(ours), compressed_megabytes(stock)
        report.line(
            "Gzipped bytes until ready / stock", f"{mine:.2f} MB / {theirs:.2f} MB", mine < theirs
        )

        both = f"async () => [{FIRST_PAINT}, await finished]"
        painted, ready = first_visit(chromium, ours, "", 1, both)
        report.line(
            "Home page drawn / Python ready", f"{painted:.0f} ms / {ready:.0f} ms", painted < ready
        )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
