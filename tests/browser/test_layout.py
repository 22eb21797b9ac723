from playwright.sync_api import expect

from tests.browser.screens import sit_at
from thunderpig import Paradise, Pig, Thunderstorm

GAMES = (Pig(), Pig(3), Pig(8), Thunderstorm(), Thunderstorm(12, dice=12, lines=12), Paradise())
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input")]
    .filter((each) => !each.matches(".square"))
    .map((each) => each.closest("label") ?? each)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 90))"""
OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const table = document.querySelector(".table");
    const hidden = table.scrollHeight - table.clientHeight;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight + hidden];
}"""


def test_every_table_fits_every_screen_with_targets_a_finger_can_hit(visitor):
    page = visitor.page
    page.emulate_media(reduced_motion="reduce")
    for game in GAMES:
        for most_steps in (0, 15, 10_000):
            sit_at(visitor, game, most_steps)
            for width, height in ((360, 640), (768, 1024), (1024, 768), (1366, 768), (1920, 1080)):
                page.set_viewport_size({"width": width, "height": height})
                across, down = page.evaluate(OVERFLOW)
                assert across <= 0, (game, most_steps, width)
                assert down <= 0 or width < 800, (game, most_steps, width)
                main_button = page.locator("#again, #roll").bounding_box()
                assert main_button["y"] + main_button["height"] <= height, (game, most_steps, width)
                assert page.evaluate(SMALL_TARGETS) == [], (game, most_steps, width)
    assert page.evaluate("getComputedStyle(again).touchAction") == "manipulation"
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_table_that_was_scrolled_down_shows_a_new_match_from_the_top(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 390, "height": 664})
    sit_at(visitor, Pig(), 15)
    page.locator("#log").scroll_into_view_if_needed()
    expect(page.locator("#headline")).not_to_be_in_viewport()
    visitor.click("New game")
    expect(page.locator("#headline")).to_be_in_viewport()
