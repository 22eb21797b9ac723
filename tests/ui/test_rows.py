"""Score cards and lanes, at the table and on paper."""

from pathlib import Path

from tests.matches import record
from tests.ui.tab import MATCH, Tab
from thunderpig.examples import example
from thunderpig.formats.links import code_for
from thunderpig.formats.shared_games import SharedGame

YACHT = example("little-yacht")
FULL_HOUSE = ([5, 5, 5, 2, 2], "done")
RACE = """there are snails called "Ann", "<b>Bob"
the first snail to 3 wins
at the start: everyone picks a snail
on your turn:
    roll a die
    move snail "Ann" forward the roll
"""


def table_of(disk, rules, *steps, **more):
    disk.write(f"{MATCH}001", record("rules", steps, rules=rules, **more))
    return Tab(disk, "rules/001")


def paper_of(text):
    return f"paper/{code_for(SharedGame(text).as_json())}"


def offers(tab):
    return [each["aria-label"] for each in tab.all("button.box")]


def test_each_empty_box_says_what_it_would_score(disk):
    tab = table_of(disk, YACHT, *FULL_HOUSE)
    assert tab.text("#headline") == "Ada's turn: choose a box."
    assert offers(tab) == [
        "Fours, for 0 points", "Fives, for 15 points", "Sixes, for 0 points", "Full house, for 25 points",
        "Run, for 0 points", "Yacht, for 0 points", "Chance, for 19 points",
    ]  # fmt: skip
    assert tab.text("button[value=Run] small") == "40 for a run of 5, or 20 for a run of 4"
    assert not tab.all('[data-seat="1"] button.box')


def test_a_click_fills_the_box_and_it_survives_a_reload_and_can_be_undone(disk):
    tab = table_of(disk, YACHT, *FULL_HOUSE)
    tab.press('button[value="Full house"]')
    assert disk.steps()[-1] == "Full house"
    assert tab.text("#latest") == "Ada wrote 25 in Full house. Ada gained 25 points, making 25."
    tab = tab.reloaded()
    assert (tab.text('[data-seat="0"] .filled b'), offers(tab)) == ("25", [])
    tab.click("Undo")
    assert (len(offers(tab)), tab.all(".filled")) == (7, [])


def test_a_box_that_rolls_does_not_say_what_it_would_score(disk):
    rules = 'box "Luck": roll a die and score it\non your turn:\n    fill a box\n'
    assert offers(table_of(disk, rules)) == ["Luck"]


def test_a_box_does_not_give_away_a_secret(disk):
    rules = """for 2 players
box "Peek" scores the next player's hand
at the start:
    for each player:
        in secret: roll a die
        set your hand to the roll
on your turn:
    fill a box
"""
    pages = []
    for face in (1, 6):
        tab = table_of(disk, rules, [3], [face], bots=[None, "random"])
        assert offers(tab) == ["Peek"]
        pages.append(str(tab.all("#stage")[0]))
    assert pages[0] == pages[1]


def test_a_lane_can_be_clicked_and_shows_who_chose_it(disk):
    tab = table_of(disk, RACE)
    assert tab.text("#headline") == "Ada's turn: choose a snail."
    assert not tab.all(".chips div")
    tab.press("button.row-lane[value=Ann]")
    tab.wait(1)
    tab.press("button.row-lane[value=Ann]")
    assert [each["aria-label"] for each in tab.all(".backers")] == ["Chosen by Ada and Bo"]
    assert not tab.all("button.row-lane")


def test_a_lane_says_how_far_it_has_gone(disk):
    tab = table_of(disk, RACE, "Ann", "Ann", [2])
    told = [each.text for each in tab.all(".row-lane .unseen")]
    assert told == ["snail Ann, at 2 of 3", "snail <b>Bob, at 0 of 3"]


def test_the_printed_rules_come_with_a_blank_card(disk):
    tab = Tab(disk, paper_of(YACHT))
    names = [each.text for each in tab.all(".blank-card bdi")]
    assert names == ["Fours", "Fives", "Sixes", "Full house", "Run", "Yacht", "Chance", "Bonus"]
    assert len(tab.all(".blank-card .blank")) == 6


def test_printed_lanes_each_have_their_own_length(disk):
    text = (Path(__file__).parents[1] / "lang/rows/beetle.rules").read_text(encoding="utf-8")
    lanes = Tab(disk, paper_of(text)).all(".blank-lanes li")
    assert [len(lane.select("span")) for lane in lanes] == [1, 1, 6, 2, 2, 1]


def test_rules_with_a_mistake_still_print(disk):
    assert len(Tab(disk, paper_of(YACHT + "    fill horse 9")).all(".page pre")) == 1


def test_a_secret_bet_is_not_drawn_on_its_lane(disk):
    rules = RACE.replace("everyone picks", "everyone secretly picks")
    tabs = (
        table_of(disk, rules, "Ann", bet, [1], bots=[None, "random"]) for bet in ("Ann", "<b>Bob")
    )
    one, other = ((tab.all("#stage, #log"), tab.all(".backers")) for tab in tabs)
    assert one == other
    assert [each["aria-label"] for each in one[1]] == ["Chosen by Ada"]


def test_a_finished_match_can_be_reviewed_with_its_card(disk):
    rules = 'box "Low" scores 7 - the roll\nbox "High" scores the roll\n'
    rules += "on your turn:\n    roll a die\n    fill a box\n"
    tab = table_of(disk, rules, [6], "Low", [6], "High", [1], "High", [1], "Low")
    tab.click("Review")
    tab.wait(5)
    assert "High" in tab.text("#review")
    assert (len(tab.all(".box")), tab.all("button.box")) == (4, [])
