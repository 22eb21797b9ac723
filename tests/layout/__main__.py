"""Sweeps every room across screen sizes, in finer steps than the main tests. See docs/testing.md."""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.hosting import LAUNCH, Host
from tests.layout.crowded import SCREENS
from tests.layout.sweep import DEVICES, Sweep, sizes
from thunderpig.site.build import site_files


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.layout", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SCREENS))
    parser.add_argument("--step", type=int, default=16, help="pixels from one width to the next")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="one for each real screen")
    asked = parser.parse_args()
    if unknown := set(asked.names) - SCREENS.keys():
        parser.error(f"no screen is called {unknown.pop()}. There are: {', '.join(SCREENS)}")
    if asked.step < 1:
        parser.error("the step must be at least 1")
    tried, count = sizes(asked.step, at_every_height=True), 0
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**LAUNCH).new_page(has_touch=True)
        sweep = Sweep(page, Host(site_files()))
        for name in asked.names or SCREENS:
            for fault, at in sweep.faults(SCREENS[name]().html, tried).items():
                print(f"{name}: {fault}, at {len(at)} sizes such as {', '.join(at[:4])}")
                count += 1
            for width, height in DEVICES if asked.pictures else ():
                asked.pictures.mkdir(parents=True, exist_ok=True)
                path = asked.pictures / f"{name}-{width}x{height}.png"
                path.write_bytes(sweep.picture(width, height))
    print(f"Faults at {len(tried)} sizes: {count}")
    return 1 if count else 0


sys.exit(main())
