"""The register by touch, and names and keys in other scripts."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from thunderpig.formats.classes import Class

ARABIC, HEBREW = "محمد", "שרה"
FIRST = "Isabella Mohammed Oluwaseun Charlotte Alexander Priyanka Christopher".split()  # noqa: SIM905
LAST = ("Williams", "Fernández", "Okafor", "Thompson", "Nguyễn")
# As a browser does it: each piece of text that is not marked is replaced, inside new elements.
TRANSLATE = """() => {
    document.documentElement.lang = "xx";
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ parentElement: up }) => up.translate && !up.matches("font"))) {
        const font = document.createElement("font");
        font.textContent = text.data.replace(/\\p{L}/gu, "~");
        text.replaceWith(font);
    }
}"""
# Where on its line each of some words is, from the left.
PLACES = """(element, words) => words.map((word) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(word));
    const range = new Range(), at = walker.currentNode.data.indexOf(word);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + word.length);
    return range.getBoundingClientRect().left;
})"""


def open_class(visitor, groups, step="invent"):
    stored = Class("7B", step, groups=groups).as_json()
    visitor.open().page.evaluate("it => localStorage.setItem('thunderpig:class:7b', it)", stored)
    return visitor.go("lesson").page


def test_the_register_works_by_touch_and_a_second_tab_follows(visitor, context):
    page = open_class(visitor, [["Ada", "Bo"], ["Cy", "Di"]])
    page.locator("#open-register").tap()
    projector = Visitor(context.new_page(), visitor.url).open("lesson")
    page.get_by_role("checkbox", name="Bo").tap()
    page.get_by_label("A name for group 2").press_sequentially("Red Owls")
    visitor.button("Move Ada").tap()
    expect(visitor.button("Red Owls")).to_be_focused()
    visitor.button("Red Owls").tap()
    page.get_by_label("Someone new").fill("Zed")
    visitor.button("Add").tap()
    expect(page.get_by_label("Someone new")).to_have_value("")
    expect(page.get_by_role("checkbox", name="Bo")).not_to_be_checked()
    for each in (projector, visitor.reload()):
        expect(each.page.locator("#groups li")).to_have_text(["Group 1Zed", "Red OwlsAda, Cy, Di"])


def test_seven_groups_of_five_fit_a_chromebook_and_a_projector(visitor):
    page = open_class(visitor, [[f"{first} {last}" for last in LAST] for first in FIRST])
    for step in ("Invent", "Swap"):
        page.locator("#path").get_by_role("button", name=step).click()
        for width, height in ((1366, 650), (1920, 1080)):
            page.set_viewport_size({"width": width, "height": height})
            for each in page.locator("#groups li, #step .button").all():
                expect(each).to_be_in_viewport(ratio=0.99)
            assert page.evaluate("document.documentElement.scrollHeight") <= height


def test_a_shortcut_works_on_a_russian_keyboard(visitor):
    visitor.sit(steps=[[4]]).page.locator("main").dispatch_event(
        "keydown",
        {"key": "р", "code": "KeyH"},
    )
    visitor.sees("#headline", "Bo's turn")


def test_right_to_left_names_keep_their_order_in_a_sentence(visitor):
    visitor.sit("free", ["draw"], players=[ARABIC, f"{HEBREW} 2", "Ada"])
    visitor.sees("#headline", "A draw between")
    places = visitor.page.locator("#headline").evaluate(PLACES, [ARABIC, ",", HEBREW, "Ada"])
    assert places == sorted(places)


def test_translation_leaves_names_and_rules_alone_and_play_goes_on(visitor):
    page = visitor.sit(steps=[[4], "hold", [5]], players=["Rose", "Will (B)"]).page
    page.evaluate(TRANSLATE)
    expect(page.locator("#headline")).to_have_text(re.compile(r"^Will \(B\)'~ ~~~~"))
    expect(page.locator("#log li").first).to_have_text(re.compile(r"^Rose ~+ .*Rose ~"))
    for face in (2, 3):
        visitor.load_dice(face)
        page.locator("#roll").click()
        visitor.sees("#latest", f"Will (B) rolled a {face}")
        if face == 2:
            page.evaluate(TRANSLATE)
    expect(page.locator("#bar h1")).to_have_text("~~~")  # what has not changed stays translated

    visitor.go("saves").page.evaluate(TRANSLATE)
    visitor.sees("#saves p", "Will (B)'~")
    visitor.go("workshop/remix/hog").click("Swap seats")
    page.evaluate(TRANSLATE)
    visitor.sees("pre", "game Hog")
