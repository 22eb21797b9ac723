"""Two people pass one device."""

from playwright.sync_api import expect

from tests.ui.secret_games import BLUFF, KICK


def test_a_pick_leaves_no_trace_and_no_press_falls_through_the_cover(visitor):
    page, pages = visitor.page, []
    for side in ("Left", "Right"):
        visitor.sit("rules", rules=KICK)
        visitor.button("I'm Ada").dblclick()
        expect(visitor.button("Left")).to_be_focused()
        assert visitor.steps() == []
        visitor.button(side).focus()
        for _ in range(40):  # a held key
            page.keyboard.down("Enter")
        expect(visitor.button("I'm Bo")).to_be_focused()
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        visitor.sees("#headline", "Pass to Bo")
        assert visitor.axe_findings() == []
        page.keyboard.press("Enter")
        expect(visitor.button("Left")).to_be_focused()
        assert visitor.steps() == [side]
        assert side not in page.locator("#announcer").text_content()
        pages.append(page.locator("#app").inner_html())
    assert pages[0] == pages[1]
    visitor.click("Left")
    visitor.sees("#reveal", "Ada RightBo Left")
    assert visitor.axe_findings() == []


def test_a_reload_or_a_look_elsewhere_covers_the_dice(visitor):
    visitor.sit("rules", [[6, 2], [3, 4]], rules=BLUFF)
    visitor.click("I'm Ada")
    visitor.sees("#log", "Ada rolled 6 and 2.")
    visitor.reload().when_loaded()
    visitor.click("I'm Ada")
    visitor.sees("#log", "Ada rolled 6 and 2.")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    visitor.sees("#headline", "Pass to Ada")
    assert "6 and 2" not in visitor.page.content()
