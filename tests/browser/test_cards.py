"""A pile and a hand, in a real browser."""

from playwright.sync_api import expect

from tests.lang.texts import card_game
from thunderpig.examples import example

DEAL = [[f"{rank} of {suit}"] for suit in ("clubs", "hearts") for rank in range(2, 7)]


def test_the_bag_is_tapped_and_a_reload_keeps_what_came_out(visitor):
    visitor.sit("rules", rules=example("lucky-dip"))
    visitor.page.locator(".to-draw").click()
    expect(visitor.page.locator(".turned-up[role=img]")).to_be_visible()
    [[drawn]] = visitor.steps()
    assert visitor.axe_findings() == []
    visitor.reload().when_loaded()
    expect(visitor.page.get_by_role("img", name=f"Turned up: {drawn}")).to_be_visible()


def test_a_real_card_is_typed_and_one_in_the_hand_is_played_by_keyboard(visitor):
    page = visitor.page
    visitor.sit("rules", DEAL, rules=card_game("eights"), bots=[None, "random"])
    visitor.click("Real cards")
    assert visitor.axe_findings() == []
    page.get_by_label("Card", exact=True).fill("3s")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="3 of clubs")).to_be_focused()
    assert visitor.axe_findings() == []
    page.keyboard.press("Enter")
    visitor.sees("#log", "Ada played the 3 of clubs.")
