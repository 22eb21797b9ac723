from playwright.sync_api import expect

from tests.browser.visitor import in_both_editions
from tests.matches import random_match
from thunderpig import Pig


@in_both_editions
def test_the_odds_the_review_and_the_lab(visitor):
    page, steps = visitor.page, random_match(Pig(goal=10), 3).steps
    visitor.sit(options={"goal": 10}).click("Chances", "Show figures")
    visitor.sees("#chances", "Ada 70.94%")

    visitor.sit(steps=steps, options={"goal": 10}).click("Review")
    visitor.sees("#review", "Luckiest throw")
    graph = page.get_by_role("slider", name="Show the table at a step")
    graph.click(position={"x": graph.bounding_box()["width"] * 2 / len(steps), "y": 20})
    visitor.sees("#headline", f"Step 2 of {len(steps)}")
    visitor.click("Try from here")
    assert visitor.steps() == [list(steps[0])]  # the second step chose to roll, and is open again

    visitor.open("lab").hurry()
    page.get_by_role("link", name="What do these dice give").click()
    page.get_by_label("Dice").fill("3")
    visitor.click("10")
    visitor.sees("#answer", "10 or 11, with a chance of exactly 1/8")
    visitor.click("See the numbers")
    with page.expect_download() as download:
        visitor.click("Download CSV")
    assert download.value.path().read_text(encoding="utf-8-sig").startswith("Result,Times")


def test_the_table_answers_while_the_solver_runs_and_cancel_stops_it(visitor):
    visitor.sit(options={"goal": 250}).load_dice(4)
    visitor.click("Coach", "Roll")
    visitor.sees("#pot", "4")
    visitor.click("Cancel")
    expect(visitor.button("Coach")).to_have_attribute("aria-pressed", "false")
    assert visitor.page.get_by_role("progressbar").count() == 0
