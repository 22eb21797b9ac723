"""What only a real editor can show: keys, Undo, marks, wrapping and scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import in_both_editions

RACE = "game Race\nfirst to 20 wins\non your turn:\n    roll a die\n    if you roll a 6 you get 9 points"


def lines_of(page):
    return page.locator(".cm-line")


@in_both_editions
def test_a_fix_is_one_tap_and_one_undo_by_key_or_by_button(visitor):
    page = visitor.open("workshop").page
    visitor.write(RACE)
    page.keyboard.type("\nadd the roll to your scroe")
    last = lines_of(page).last
    for undo in (lambda: page.keyboard.press("ControlOrMeta+z"), visitor.button("Undo this").click):
        expect(page.locator(".cm-gutterElement.mistake")).to_have_text("6")
        page.locator(".fix").first.click()
        expect(last).to_have_text("add the roll to your score")
        undo()
        expect(last).to_have_text("add the roll to your scroe")
    page.keyboard.press("ControlOrMeta+z")  # it goes on back, and does not undo the button's Undo
    expect(page.locator(".cm-content")).not_to_contain_text("your score")
    expect(page.locator(".cm-content")).not_to_contain_text("your scroe")


def test_a_warning_has_its_own_marks_and_a_line_is_read_back(visitor):
    page = visitor.open("workshop").page
    visitor.write(RACE.replace("a 6", "a 7"))
    expect(page.locator(".cm-gutterElement.warning")).to_have_text("5")
    expect(page.locator(".cm-lintRange-warning")).to_have_css("text-decoration-style", "dotted")
    page.keyboard.press("ArrowUp")
    visitor.sees("#read-back", "Line 4 means: roll 1 die")
    expect(page.locator(".cm-content")).to_have_attribute("translate", "no")


def test_the_slash_key_makes_notes_and_takes_them_back_whatever_letter_it_types(visitor):
    page = visitor.open("workshop").page
    visitor.write(RACE)
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Shift+Home")
    page.keyboard.press("ControlOrMeta+Slash")
    expect(lines_of(page).filter(has_text="note: ")).to_have_count(2)
    russian = {"key": ".", "code": "Slash", "ctrlKey": True}
    page.locator(".cm-content").dispatch_event("keydown", russian)
    assert "\n".join(lines_of(page).all_text_contents()) == RACE


def test_a_wrapped_line_stays_to_the_right_of_its_start(visitor):
    page = visitor.open("workshop").page
    visitor.write(RACE + " and go again" * 12)
    lefts = lines_of(page).last.evaluate(
        """(line) => {
            const range = document.createRange();
            range.setStartBefore(line.firstElementChild);
            range.setEndAfter(line.lastChild);
            return [...range.getClientRects()].map((box) => box.left);
        }"""
    )
    assert min(lefts) == lefts[0]


def test_the_focus_on_a_step_of_the_log_lights_its_rules(visitor):
    page = visitor.open("workshop").page
    visitor.write(RACE)
    visitor.load_dice(6, 2)
    visitor.click("Roll")
    page.locator("#step-1").click()
    expect(page.locator(".cause")).to_have_text(["roll a die"])
    page.keyboard.press("Shift+Tab")
    expect(page.locator(".cause")).to_have_text(["roll a die", "if you roll a 6 you get 9 points"])


def test_the_tutorial_keeps_its_place(visitor):
    page = visitor.open("workshop").page
    page.wait_for_selector(".cm-line")
    visitor.click("Tutorial")
    last_game = visitor.button("Try this game").last
    last_game.click()
    visitor.click("Reference")
    expect(page.get_by_role("heading", name="The rules language")).to_be_in_viewport()
    visitor.click("Tutorial")
    expect(last_game).to_be_in_viewport()
    visitor.reload().click("Tutorial")
    expect(last_game).to_be_in_viewport()


def test_pig_is_played_without_the_english_reader_which_comes_with_the_workshop(visitor):
    page = visitor.open("pig").page
    visitor.click("Roll")
    assert not any("later-" in url or "editor" in url for url in visitor.requests)
    is_there = "import importlib.util as u; bool(u.find_spec('thunderpig.lang.mending'))"
    assert page.evaluate("code => thunderpig.python.runPython(code)", is_there) is False
    visitor.go("workshop").sees(".felt h3", "Dice War")


def test_a_room_whose_code_did_not_arrive_says_so_and_can_be_tried_again(visitor, host):
    path = host.path_of("later-")
    whole, host.files[path] = host.files[path], host.files[path][:1000]
    visitor.open("workshop").sees("main", "did not load")
    host.files[path] = whole
    visitor.click("Try again")
    visitor.sees(".felt h3", "Dice War")


@pytest.mark.browser_context_args(service_workers="allow")
def test_rules_are_mended_with_the_server_stopped(visitor, host, context):
    visitor.open().sees("#offline", "Ready to work offline")
    host.stop()
    context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.go("workshop").write(RACE.replace("9 points", "9 pionts"))
    visitor.sees("#fixes", "points")
