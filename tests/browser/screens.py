"""A walk through every room and dialog. It yields a name at each, for a test to look."""

import json

from tests.matches import FIXTURES, NAMES, random_match
from tests.ui.test_rows import RACE
from thunderpig import Paradise, Pig, Thunderstorm, compile_rules
from thunderpig.examples import example
from thunderpig.ui.lab.room import EXPERIMENTS
from thunderpig.ui.paper.pages import PAGES


def sit_at(visitor, game, most_steps):
    names = [f"{name} Featherstonehaugh-Smythe" for name in NAMES[: game.players]]
    steps = random_match(game, 1, most_steps).steps
    visitor.sit(game.name, steps, players=names, options=dict(game.options), **game.definition)


def sit_at_fixture(visitor, room, name, **changes):
    saved = json.loads((FIXTURES / name).read_text(encoding="utf-8")) | changes
    visitor.sit(room=room, **saved)


def dialogs(visitor, *names):
    for name in names:
        visitor.page.get_by_role("button", name=name, exact=True).first.click()
        yield f"the dialog {name}"
        visitor.click("Close")


def tables(visitor):
    yield "home"
    for game, steps in ((Pig(3), 15), (Thunderstorm(3), 25), (Paradise(), 31)):
        sit_at(visitor, game, steps)
        yield game.name
    visitor.click("Chances", "Coach")
    visitor.sees("#coach", "danger")
    yield "the coach"
    visitor.click("Chances", "Coach")
    yield from dialogs(visitor, "Rules", "Set up", "Settings", "Whole log", "Share")
    sit_at(visitor, compile_rules(example("tug-of-war"))(), 7)
    yield "teams"
    yield from dialogs(visitor, "Set up")
    sit_at(visitor, Pig(goal=20), 999)
    yield "a result"
    visitor.click("Review")
    visitor.sees("#review", "Luckiest")
    yield "the review"
    yield from dialogs(visitor, "See the numbers")
    for name, steps in (("little-yacht", 1), ("ludo", 61), ("snakes-and-ladders", 20)):
        sit_at(visitor, compile_rules(example(name))(), steps)
        yield name
    visitor.sit("rules", [[5, 5, 5, 2, 2], "done"], rules=example("little-yacht"))
    yield "a box to choose"
    visitor.sit("rules", ["Ann"], rules=RACE)
    yield "a lane to choose"
    sit_at(visitor, compile_rules(example("little-yacht"))(), 0)
    visitor.click("Real dice")
    yield "real dice"
    visitor.click("Real dice")
    sit_at(visitor, compile_rules(example("liars-dice"))(3), 3)
    yield "the cover"
    visitor.page.locator("#lift").click()
    visitor.page.wait_for_selector("#secrecy")
    yield "secret dice"
    sit_at_fixture(visitor, "free", "free-v1.json", steps=[[3, 4], "aside 0", "move 1 supply 7"])
    yield "the free table"
    yield from dialogs(visitor, "Other points for Ada", "End the game")
    sit_at_fixture(visitor, "together", "whole-class-v1.json", options={"rounds": 1})
    yield "the whole class"
    yield from dialogs(visitor, "Set up", "Cy sat at 7 7", "Latecomer?", "Wrong tap?")
    visitor.load_dice(1, 2)
    visitor.click("Bo sat at 11 11", "Roll")
    yield "the whole class, afterwards"
    yield from dialogs(visitor, "Missed someone?")
    visitor.go("saves")
    yield "saved matches"


def lab(visitor):
    visitor.go("lab").hurry()
    yield "the Lab"
    for name in EXPERIMENTS:
        visitor.go(f"lab/{name}")
        if name in ("dice", "map"):  # one of each kind of chart
            visitor.page.locator("[data-do=guess]").first.click()
            visitor.page.wait_for_selector(".chart")
            visitor.page.wait_for_selector("#cancel", state="detached")
        yield f"the Lab's {name}"


def workshop(visitor):
    visitor.go("workshop/remix/bump").page.wait_for_selector(".cm-line")
    yield "the Workshop"
    yield from dialogs(visitor, "Examples", "My games", "Add a phrase", "Share")
    for pane in ("Tutorial", "Reference", "Playtest"):
        visitor.click(pane)
        visitor.page.wait_for_selector("#traffic, .guide")
        if pane == "Playtest":
            visitor.click("Cancel")
        yield f"the Workshop's {pane}"
    yield from mending(visitor)
    visitor.go("sheet")
    yield "a rule sheet"


def mending(visitor):
    page = visitor.go("workshop/remix/hog").page
    visitor.write("Lucky Six\nRoll a die.\nIf you roll a 7 you get 10 points.\nFirst to 30 wins.")
    page.wait_for_selector(".fix")
    yield "a mistake and its fixes"
    visitor.click("Tidy my rules")
    page.wait_for_selector("#tidy")
    yield "the dialog Tidy my rules"
    visitor.click("Use the tidy rules")
    page.wait_for_selector("#warnings .fix")
    yield "a warning and its fixes"


def classroom(visitor):
    page = visitor.go("guide").page
    page.get_by_label("Restore a backup").set_input_files(FIXTURES / "backup-v1.json")
    visitor.sees("dialog", "Restore this backup?")
    yield "the dialog Restore"
    visitor.click("Restore")
    visitor.sees("#notice", "Added")
    yield "the guide"
    yield from dialogs(visitor, "Erase everything")
    visitor.go("tidy").click("Pick all")
    yield "making room"
    visitor.click("Delete these")
    visitor.go("bin")
    yield "the bin"
    yield from dialogs(visitor, "Empty the bin")
    page.get_by_role("button", name="Bring back").first.click()
    visitor.go("lesson")
    yield "the lesson's groups"
    yield from dialogs(visitor, "Move people, or name a group", "Hand over our game")
    visitor.click("Play")
    yield "the lesson's games"
    yield from dialogs(visitor, "Set up")
    visitor.go("gallery")
    yield "the gallery"
    visitor.click("Scan")
    page.wait_for_selector("#no-camera")
    yield "the dialog Scan"
    visitor.click("Close")
    visitor.go("open/TPIG1AAA")
    yield "a cut link"
    visitor.go("workshop/start").click("Risk a reroll", "Swap seats")
    yield "another group's game"
    visitor.click("Play")
    page.get_by_role("link", name="Critique").click()
    page.get_by_role("button", name="roll a die").click()
    yield "the critique form"
    for scale in page.get_by_role("group").all():
        scale.get_by_role("radio", name="3").check()
    visitor.click("Give our verdict")
    visitor.page.wait_for_selector(".finding")
    visitor.click("Cancel")
    yield "a verdict"
    visitor.button("Hand back").first.click()
    yield "a game's critiques"
    for name in PAGES:
        visitor.go(f"paper/{name}")
        yield f"the page {name}"


WALKS = (tables, lab, workshop, classroom)
