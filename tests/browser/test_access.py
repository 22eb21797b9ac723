from pprint import pformat

import pytest
from playwright.sync_api import expect

from tests.browser.screens import WALKS
from tests.layout.sweep import ONE_OF_EACH_SHAPE, Sweep

# 1280 by 720 at 400% zoom, which is what WCAG asks of reflow, and so also covers 200%.
ZOOMED = {"width": 320, "height": 256}
LAPTOP = {"width": 1366, "height": 768}
IS_IN_SIGHT = """() => {
    const focus = document.activeElement, shown = focus.closest("label") ?? focus;
    const { left, right, top, bottom } = shown.getBoundingClientRect();
    const at = (y) => document.elementFromPoint((left + right) / 2, Math.min(y, innerHeight - 2));
    return [top + 4, (top + bottom) / 2, bottom - 4].some((y) => shown.contains(at(y)));
}"""


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_every_screen_passes_axe_light_and_dark_and_reflows(visitor, host, walk):
    page, faults, screens = visitor.page, {}, {}
    page.emulate_media(reduced_motion="reduce")
    for name in walk(visitor.open()):
        found = visitor.axe_findings()
        page.evaluate("document.documentElement.dataset.theme = 'dark'")
        found += visitor.axe_findings("color-contrast", "link-in-text-block")
        page.evaluate("document.documentElement.dataset.theme = 'light'")
        page.set_viewport_size(ZOOMED)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("it scrolls sideways when zoomed")
        page.set_viewport_size(LAPTOP)
        if page.evaluate("document.getAnimations().length"):
            found.append("it moves")
        faults |= {name: found} if found else {}
        screens[name] = page.inner_html("#app")
    sweep = Sweep(page.context.new_page(), host)
    for name, screen in screens.items():
        if misfits := sweep.faults(screen, ONE_OF_EACH_SHAPE):
            faults[f"the layout of {name}"] = misfits
    assert not faults, pformat(faults)


def test_the_whole_lesson_by_keyboard_alone_at_200_percent_in_forced_colours(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 683, "height": 384})
    page.emulate_media(forced_colors="active", reduced_motion="reduce")

    def reach(target):
        expect(target).to_be_visible()
        for _ in range(120):
            if target.evaluate("each => each.matches(':focus')"):
                assert page.evaluate(IS_IN_SIGHT), target
                return
            if page.evaluate("document.activeElement.id") == "editor":
                page.keyboard.press("Escape")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def press(*names):
        for name in names:
            link = page.get_by_role("link", name=name, exact=True)
            reach(visitor.button(name).or_(link).first)
            page.keyboard.press("Enter")

    def write(label, words):
        reach(page.get_by_label(label))
        page.keyboard.insert_text(words)

    visitor.open("lesson")
    press("Set up")
    write("Class list", "Ada\nBo\nCy\nDi")
    press("Save")
    visitor.load_dice(4)
    press("Start", "Next: Play", "Whole-class Pig", "Roll", "Bo standing 0")
    visitor.sees("#headline", "3 standing")
    press("Back to the lesson", "Next: Invent", "Start from Dice War", "Two dice each")
    reach(page.get_by_role("textbox", name="The rules"))
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("note: By keyboard.")
    press(
        "Back to the lesson", "Swap", "Hand over our game", "Swap seats", "Play", "Roll", "Critique"
    )
    visitor.sees("h1", "Critique")
    for scale in page.get_by_role("group").all():
        reach(scale.get_by_role("radio").first)
        page.keyboard.press("ArrowRight")
    write("What did you like?", "The wars")
    press("Give our verdict", "Hand back")
    visitor.sees("#critiques", "The wars")
    press("Back to the lesson", "Revise", "See the gallery")
    visitor.sees(".exhibit:has(.opinions)", "By keyboard.")
