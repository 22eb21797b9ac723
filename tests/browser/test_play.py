"""Whole games, in a real browser with the real Pyodide."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import LANDINGS, in_both_editions, in_every_way
from thunderpig import read_match


def assert_the_page_shows_the_saved_result(visitor):
    match = read_match(json.dumps(visitor.records()[-1]))
    assert match.summary()["over"]
    visitor.sees("#status", match.prompt.reason)
    return match


@in_every_way
def test_pig_against_a_bot_by_mouse_and_the_result_survives_a_reload(visitor):
    visitor.open().page.get_by_role("link", name="Pig Risk").click()
    visitor.click("Set up")
    visitor.page.get_by_label("Name of player 1").fill("Zoë")
    visitor.page.get_by_label("Points to win").fill("30")
    visitor.click("Start a new match")
    visitor.play_to_the_end(lambda offer: offer.click())
    match = assert_the_page_shows_the_saved_result(visitor.reload())
    assert (match.players, match.game.options["goal"]) == (("Zoë", "Penny"), 30)


@in_both_editions
def test_thunderstorm_by_touching_the_dice_on_a_phone(visitor):
    visitor.page.set_viewport_size({"width": 360, "height": 700})
    visitor.open("thunderstorm").click("Make it two people")
    visitor.play_to_the_end(lambda _: visitor.page.locator("#dice").tap())
    assert_the_page_shows_the_saved_result(visitor)
    assert visitor.page.locator(".house.struck").count() == 1


@in_both_editions
def test_paradise_against_a_bot_by_keyboard_alone(visitor):
    keyboard = visitor.page.keyboard
    visitor.sit("paradise", options={"tokens": 10}, bots=[None, "greedy"])

    def press(_):
        if not visitor.page.locator(LANDINGS).count():
            keyboard.press("r")
            return
        visitor.page.wait_for_selector(f"{LANDINGS}:focus")
        if visitor.page.locator('[data-landing="bounce"]:focus').count():
            keyboard.press(
                "Tab" if visitor.page.locator(f":focus ~ {LANDINGS}").count() else "Shift"
            )
        keyboard.press("Enter")

    visitor.play_to_the_end(press)
    assert_the_page_shows_the_saved_result(visitor)
    expect(visitor.page.locator("#headline")).to_be_focused()
    before = visitor.records()
    for key in ("Space", "Enter", "r", "h"):
        keyboard.press(key)
    assert visitor.records() == before


def test_arrow_keys_reach_every_square_and_a_refused_one_says_why(visitor):
    page = visitor.sit("paradise", [[3, 4]]).page
    page.get_by_role("button", name="a4,").focus()
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    visitor.sees("#refusal", "c5 is not in a straight line from a1")
    expect(page.get_by_role("button", name="c5,")).to_be_focused()
    page.get_by_role("button", name="e1,").click()
    visitor.click("Undo")
    assert visitor.steps() == [[3, 4]]


def test_a_double_click_or_a_held_key_is_one_step(visitor):
    page = visitor.sit().page
    visitor.load_dice(4, 5, 6)
    page.evaluate(
        "window.haste = 0.01"
    )  # however slow this machine, the clicks come close together
    visitor.button("Roll").dblclick()
    assert visitor.steps() == [[4]]

    visitor.sit().hurry()
    visitor.button("Roll").focus()
    for key in ("Enter", "r"):
        for _ in range(3):
            page.keyboard.down(key)
            expect(visitor.button("Roll")).to_be_enabled()
        page.keyboard.up(key)
    assert visitor.steps() == [[5], "roll", [6]]

    visitor.sit("paradise", [[3, 3]])
    page.get_by_role("button", name="a4,").dblclick()
    assert visitor.steps() == [[3, 3], "a4"]


def test_focus_survives_redraws_and_dialogs_and_space_never_loses_a_match(visitor):
    page = visitor.sit(steps=[[4]]).page
    visitor.hurry()
    visitor.load_dice(3, 3)
    visitor.click("Rules")
    page.keyboard.press("r")
    page.keyboard.press("Escape")
    expect(visitor.button("Rules")).to_be_focused()
    visitor.click("New game")
    for _ in range(2):
        expect(visitor.button("Roll")).to_be_enabled()
        page.keyboard.press("Space")
        expect(visitor.button("Roll")).to_be_focused()
    assert [each["steps"] for each in visitor.records()] == [[[4]], [[3], "roll", [3]]]


def test_the_live_region_says_each_step_once_even_when_the_words_repeat(visitor):
    visitor.sit(players=["Al", "Al"]).hurry()
    visitor.load_dice(1, 1)
    visitor.click("Roll", "Roll")
    said = visitor.page.locator("[aria-live] > *", has_text="Al").all_text_contents()
    assert said == ["Al rolled a 1 and scored nothing. Al's turn: roll the die."] * 2


def test_a_name_that_looks_like_html_is_shown_as_typed(visitor):
    name = "<img src=x onerror=alert(1)>"
    visitor.open("pig").click("Set up")
    visitor.page.get_by_label("Name of player 1").fill(name)
    visitor.page.keyboard.press("Enter")
    visitor.click("Roll")
    visitor.sees("#log", f"{name} rolled")
    assert visitor.page.locator("img").count() == 0


@in_both_editions
def test_settings_take_effect_and_are_remembered(visitor):
    page = visitor.open("pig").page
    visitor.click("Settings")
    page.get_by_label("Dark").check()
    page.get_by_role("group", name="Sound").get_by_label("On").check()
    visitor.click("Close", "Roll")
    visitor.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
