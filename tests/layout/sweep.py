"""Shows a screen's HTML with the site's styles, at one size after another."""

import html
import re
from pathlib import Path

PHONES = ((320, 568), (360, 640), (390, 664), (568, 320), (667, 331), (844, 340), (932, 380))
TABLETS = ((600, 900), (768, 950), (810, 1010), (834, 1120), (1024, 1290), (1024, 690), (1180, 740))
COMPUTERS = ((1024, 360), (1024, 500), (1280, 560), (1366, 650), (1366, 768), (1920, 1080))
DEVICES = (*PHONES, *TABLETS, *COMPUTERS)
ONE_OF_EACH_SHAPE = ((360, 640), (844, 340), (820, 1100), (1366, 650))
_HEIGHTS = (340, 650, 1080, 480, 820)
_SMALLEST = 568  # no screen is shorter than this both ways


def sizes(step, *, at_every_height=False):
    """Real devices, and every width from 320 to 1920 by `step`. The heights take turns."""
    found = list(DEVICES)
    for turn, width in enumerate(range(320, 1921, step)):
        heights = [each for each in _HEIGHTS if max(width, each) >= _SMALLEST]
        for height in heights if at_every_height else [heights[turn % len(heights)]]:
            found.append((width, height))
    return found


class Sweep:
    def __init__(self, page, host):
        self.page = page
        style = re.search(r"<style>.*?</style>", host.files["index.html"].decode(), re.DOTALL)[0]
        inside = f'<!doctype html><html lang="en">{style}<div id="app"></div>'
        frame = (
            f'<iframe style="border:0;position:absolute;inset:0" srcdoc="{html.escape(inside)}">'
        )
        host.files["sweep.html"] = f'<!doctype html><meta charset="utf-8">{frame}</iframe>'.encode()
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{host.url}sweep.html")
        page.add_script_tag(path=Path(__file__).with_name("sweep.js"), type="module")
        page.wait_for_function("window.sweep !== undefined")

    def show(self, screen, theme="light"):
        self.page.evaluate("([html, theme]) => show(html, theme)", [str(screen), theme])

    def faults(self, screen, sizes):
        """Each with the sizes at which it shows."""
        self.show(screen)
        return self.page.evaluate("(sizes) => sweep(sizes)", [list(each) for each in sizes])

    def picture(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("([width, height]) => resize(width, height)", [width, height])
        return self.page.screenshot()

    def boards_cut_on_paper(self, screen, page_heights):
        """In millimetres. Columns of a page's size are broken by the same rules as pages are."""
        self.page.emulate_media(media="print")
        self.show(screen)
        return self.page.evaluate("(heights) => boardsCut(heights)", page_heights)
