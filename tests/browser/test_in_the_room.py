import re

from playwright.sync_api import expect

from tests.matches import NAMES
from thunderpig.examples import example
from thunderpig.formats.incoming import SharedGame
from thunderpig.formats.links import code_for
from thunderpig.ui.paper.pages import PAGES

FAMILIES = (
    "Featherstonehaugh-Smythe",
    "Papadopoulos de la Cruz",
    "Wojciechowska-Ng",
    "Oluwaseun-Adebayo",
)
LONG_NAMES = [f"{name}-Alexandria {family}" for family in FAMILIES for name in NAMES[:10]]
CUT_OFF = """(tiles) => tiles.filter((tile) => {
    const { right, bottom } = tile.getBoundingClientRect();
    return right > innerWidth || bottom > innerHeight || tile.scrollHeight > tile.clientHeight + 1
        || tile.scrollWidth > tile.clientWidth + 1;
}).length"""


def test_forty_long_names_fit_a_projector_and_play_with_real_dice(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 1920, "height": 1080})
    visitor.open("lesson").click("Next: Play")
    page.get_by_role("link", name="Whole-class Pig").click()
    visitor.click("Set up")
    page.get_by_label("Up to 40 names").fill("\n".join(LONG_NAMES))
    page.get_by_label("Rounds").select_option("1")
    visitor.click("Start a new match", "Real dice", "Face 6", "Face 1", "Undo", "Face 5")
    tiles = page.locator("#names button")
    expect(tiles.locator("bdi")).to_have_text(LONG_NAMES)
    for seat in (39, 7, 7, 0):
        tiles.nth(seat).click()
    visitor.sees("#headline", "38 standing")
    assert tiles.evaluate_all(CUT_OFF) == 0
    page.keyboard.press("1")
    expect(page.locator(".ranking .won")).to_have_text([f"{LONG_NAMES[n]}11" for n in (0, 39)])
    expect(page.locator(".chart")).to_have_count(2)
    assert visitor.records()[-1]["typed"] == [1, 42, 83]


def test_a_game_in_prose_is_played_at_the_free_table(visitor):
    page = visitor.open("sheet").page
    page.get_by_label("How to play").press_sequentially("Roll.\nHop!")
    page.get_by_label("Board").select_option("track of 12 squares")
    visitor.load_dice(2, 5)
    visitor.click(
        "Play",
        "Roll",
        "Set aside die 2, 5",
        "+7 for Player 2",
        "A new token for Player 1",
        "7, empty",
    )
    visitor.click("Other points for Player 1")
    page.keyboard.type("12\n")
    visitor.click("Undo", "End the game", "The highest score")
    visitor.sees("#headline", "Player 2 won!")
    assert visitor.steps() == [[2, 5], "aside 1", "score 1 +7", "move 0 supply 7", "end"]
    assert "How to play: Roll.\n  Hop!\n" in visitor.records()[0]["sheet"]


def test_each_page_prints_on_one_sheet_of_a4_and_of_letter(visitor):
    page = visitor.open("paper").page
    page.emulate_media(color_scheme="dark")
    for name in (*PAGES, code_for(SharedGame(example("bump")).as_json())):
        visitor.go(f"paper/{name}")
        for size in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == 1, (name, size)
    expect(page.locator(".page .qr")).to_be_visible()
    expect(page.locator(".page .square")).to_have_count(15)
