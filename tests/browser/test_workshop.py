from playwright.sync_api import expect

from tests.browser.visitor import in_both_editions


@in_both_editions
def test_a_student_changes_a_game_plays_it_and_has_it_playtested(visitor):
    page = visitor.open("workshop").page
    editor = page.get_by_role("textbox", name="The rules")
    expect(editor).to_contain_text("game Dice War")
    visitor.click("Tutorial")
    visitor.button("Try this game").first.click()

    editor.click()
    page.keyboard.press("ControlOrMeta+z")  # it must not bring back the game before
    expect(editor).to_contain_text("game Race")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.press("Backspace")
    page.keyboard.type("\nif the roll is 6:\nadd 10 to your scroe")
    visitor.sees("#mistakes", "Did you mean score?")
    expect(page.locator(".cm-lintRange-error")).to_have_text("scroe")
    assert visitor.records() == []  # the r, h and u that were typed pressed nothing

    visitor.reload()
    visitor.click("Line 8")
    for _ in "roe":
        page.keyboard.press("Backspace")
    page.keyboard.type("o")
    page.get_by_role("option", name="score").click()
    visitor.load_dice(6)
    visitor.click("Roll")
    visitor.sees(".seats > li:first-child .score", "16")
    expect(page.locator(".playing")).to_contain_text("roll a die")

    visitor.click("Playtest")
    visitor.sees("#report", "Nobody ever has a choice")
    visitor.sees("#beside", "Paradise")


def test_a_classic_is_remixed_and_its_board_follows_the_typing_and_the_keyboard(visitor):
    page = visitor.open("paradise").page
    page.get_by_role("link", name="Remix this game").click()
    page.locator(".cm-line.drawn").first.click()
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    visitor.sees("#mistakes", "This row has 6 marks, and the others have 7.")
    page.keyboard.type("-")
    expect(page.locator(".square")).to_have_count(48)

    visitor.load_dice(3, 4)
    visitor.click("Roll")
    expect(page.locator(":focus")).to_have_accessible_name("a4, territory of player 1, empty, land")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    visitor.sees("#refusal", "b4 is out of reach")
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    visitor.sees("#latest", "You brought a token on at a4.")
