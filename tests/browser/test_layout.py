import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.matches import NAMES, random_match
from thunderpig import Paradise, Pig, Thunderstorm

GAMES = (Pig(), Pig(3), Pig(8), Thunderstorm(), Thunderstorm(12, dice=12, lines=12), Paradise())
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input")]
    .filter((each) => !each.matches(".square"))
    .map((each) => each.closest("label") ?? each)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 90))"""
OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""


def sit_at(visitor, game, most_steps):
    names = [f"{name} Featherstonehaugh-Smythe" for name in NAMES[: game.players]]
    steps = random_match(game, 1, most_steps).steps
    visitor.sit(game.name, steps, players=names, options=dict(game.options))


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


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(visitor, scheme):
    def check():
        found = Axe().run(visitor.page)
        assert not found.violations_count, found.generate_report()

    visitor.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    visitor.open()
    check()
    for game, most_steps in (
        (Pig(3), 15),
        (Thunderstorm(3), 25),
        (Paradise(), 31),
        (Paradise(), 999),
    ):
        sit_at(visitor, game, most_steps)
        check()
    for dialog in ("Rules", "Set up", "Settings"):
        visitor.click(dialog)
        check()
        visitor.click("Close")
    visitor.click("Review")
    visitor.sees("#review", "Luckiest")
    check()
    sit_at(visitor, Paradise(), 31)
    visitor.click("Chances", "Coach")
    visitor.sees("#coach", "danger")
    check()
    visitor.open("lab/hold").hurry()
    visitor.click("Hold at 20")
    visitor.sees("#outcome", "You guessed right")
    check()
    visitor.page.get_by_role("link", name="Saved").click()
    visitor.sees("h1", "Saved matches")
    check()
