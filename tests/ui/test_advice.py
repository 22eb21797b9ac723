import re

import pytest

from tests.matches import random_match
from thunderpig import Paradise, Pig
from thunderpig.ui.widgets.chances import as_figure, in_words


def switch_on(tab, *names):
    tab.click(*names)
    tab.wait(0)
    return tab


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.333, "about 1 in 3"),
        (0.5, "about 1 in 2"),
        (0.5306, "about 53 in 100"),
        (1 / 36, "about 1 in 36"),
        (0.9991, "about 1,099 in 1,100"),
        (0, "none"),
        (1e-9, "under 1 in a million"),
        (1, "certain"),
    ],
)
def test_chances_read_as_a_child_would_say_them(chance, words):
    assert in_words(chance) == words


def test_a_figure_never_rounds_to_a_certainty():
    assert [as_figure(0.999999), as_figure(0.001, False)] == ["over 99.99%", "under 1%"]


def test_nothing_is_shown_until_it_is_switched_on(sit):
    assert not sit(steps=[[4]]).all("#chances, #coach")


def test_the_bar_is_live_and_its_exact_figure_is_one_click_away(sit, load_dice):
    tab = switch_on(sit(), "Chances")
    assert tab.text("#chances") == "Ada about 53 in 100 Bo about 47 in 100"
    tab.click("Show figures")
    assert (tab.text("#chances"), tab.text(".basis")) == ("Ada 53.06% Bo 46.94%", "Exact")
    load_dice(1)
    tab.click("Roll")
    assert tab.text("#chances") == "Ada 46.94% Bo 53.06%"


@pytest.mark.parametrize(("last", "verdict"), [(5, "Roll"), (6, "Hold")])
def test_pigs_coach_gives_both_chances_and_a_reason(sit, last, verdict):
    tab = switch_on(sit(steps=[[5], "roll"] * 3 + [[last]]), "Coach")
    assert len(tab.all(".worths li")) == 2
    assert tab.text(".worths .best b") == verdict
    assert tab.text("#coach p").startswith(verdict)


def test_thunderstorms_coach_gives_the_chance_to_be_safe(sit):
    tab = switch_on(sit("thunderstorm", [[1, 1, 1, 1, 2, 2]]), "Coach", "Show figures")
    assert tab.text("#coach") == "With 2 dice, your chance to be safe is 30.56% ."  # 11/36


def test_paradises_coach_prices_each_landing_and_marks_tokens_in_danger(sit):
    tab = switch_on(sit("paradise", [[6, 1], "g1", "a2", [2, 1], "e7", "f7", [3, 4]]), "Coach")
    assert len(tab.all("[data-landing] .note")) == 4
    assert [each["value"] for each in tab.all(".in-danger")] == ["g1"]
    assert (len(tab.all(".square.best")), tab.text(".basis")) == (1, "Estimate")


def test_a_bad_mistake_is_warned_of_once(sit, disk):
    tab = switch_on(sit(steps=[[6]], options={"goal": 8}), "Warn me")
    tab.click("Hold")
    assert tab.text("#refusal").startswith("Careful")
    assert disk.steps() == [[6]]
    tab.click("Hold")
    assert disk.steps() == [[6], "hold"]


def test_a_small_slip_is_not_warned_of(sit, disk):
    switch_on(sit(steps=[[5], "roll"] * 3 + [[4]]), "Warn me").click("Hold")
    assert disk.steps()[-1] == "hold"


def test_slow_work_shows_progress_and_cancel_drops_it(sit):
    tab = sit(options={"goal": 240})
    tab.click("Chances")
    assert tab.all("#advice progress")
    tab.press("#cancel")
    tab.wait(60)
    assert not tab.all("#chances, #advice progress")


def test_odds_for_an_earlier_match_are_dropped(sit):
    tab = sit(options={"goal": 239})
    tab.click("Chances")
    tab.act("set-up")
    tab.act("accept-set-up", goal="2")
    tab.wait(60)
    assert tab.text("#chances li:first-child") == "Ada about 86 in 100"  # 6/7


def test_the_review_points_to_moments_and_plays_on_from_one(sit, disk):
    tab = sit(steps=[[6], "hold", [6], "roll", [2]], options={"goal": 8})
    switch_on(tab, "Review")
    assert "Ada held and banked 6" in tab.text(".moment:nth-of-type(2)")
    tab.press(".moment:nth-of-type(2) button")
    tab.click("Try from here")
    finished, new = disk.records()
    assert (len(finished["steps"]), new["steps"], new["options"]) == (5, [[6]], {"goal": 8})


def test_a_name_in_a_download_cannot_become_a_formula(sit):
    names = ["=cmd|'/c calc'!A1", " +1;@x"]
    tab = sit(steps=random_match(Pig(goal=10), 1).steps, players=names, options={"goal": 10})
    switch_on(tab, "Review").click("See the numbers", "Download CSV")
    heading = tab.downloads["chance-to-win.csv"].splitlines()[0]
    assert heading == "\ufeffStep,'=cmd|'/c calc'!A1,\"'+1,@x\""


def test_the_coach_can_be_switched_on_after_the_chances(sit):
    tab = sit("paradise", random_match(Paradise(), 1, 31).steps)
    assert "danger" in switch_on(switch_on(tab, "Chances"), "Coach").text("#coach")


def figures_in(text):
    return [int(each) for each in re.findall(r"(\d+) in 100", text)]


def test_the_star_the_options_and_the_bar_come_from_one_estimate(sit):
    steps = [[6], "roll", [6], "roll", [3], "roll", [2], "roll", [2]]
    tab = switch_on(sit(steps=steps, players=["Ada", "Bo", "Cy"]), "Coach", "Chances")
    tab.wait(60)
    roll, hold = figures_in(tab.text(".worths"))
    assert (roll, hold) == (pytest.approx(44, abs=3), pytest.approx(43, abs=3))
    assert tab.text("#coach p").startswith("Too close to call")
    assert not tab.all(".worths .best")
    assert figures_in(tab.text("#chances"))[0] == max(roll, hold)


def test_a_clear_estimate_stars_the_option_with_the_best_figure(sit):
    steps = [[6], "roll"] * 9 + [[6]]
    tab = switch_on(sit(steps=steps, players=["Ada", "Bo", "Cy"]), "Coach")
    tab.wait(60)
    roll, hold = figures_in(tab.text(".worths"))
    assert (tab.text(".worths .best b"), hold > roll) == ("Hold", True)


def test_one_chance_is_worded_one_way_beside_the_coach(sit):
    # A 2 in a game to 4: rolling wins unless it is a 1, and the bar must not say "6 in 7" or so.
    tab = switch_on(sit(steps=[[2]], options={"goal": 4}), "Coach", "Chances")
    assert figures_in(tab.text("#chances"))[0] == figures_in(tab.text(".worths .best"))[0] == 86


@pytest.mark.parametrize("game", [Paradise(tokens=8), Pig(3, goal=20)], ids=repr)
def test_the_rows_of_a_review_add_up_as_they_are_shown(sit, game):
    match = random_match(game, 2)
    tab = sit(game.name, match.steps, players=list(match.players), options=dict(game.options))
    switch_on(tab, "Review").wait(600)
    rows = [[int(cell.text) for cell in row.select("td")] for row in tab.all("#splits tbody tr")]
    assert len(rows) == game.players
    assert [sum(row[:-1]) for row in rows] == [row[-1] for row in rows]


def test_the_review_is_about_the_person_and_not_the_bot(sit):
    # Dizzy's hold at 2 is the worse slip, and Bo's hold at 6 the only one of his.
    steps = [[2], "hold", [6], "hold", [1], [6]]
    tab = sit(steps=steps, options={"goal": 8}, players=["Dizzy", "Bo"], bots=["random", None])
    switch_on(tab, "Review")
    assert tab.text(".up-name") == "for Bo"
    assert "Dizzy" not in tab.text(".moment:nth-of-type(1)") + tab.text(".moment:nth-of-type(2)")
    assert "Bo held and banked 6" in tab.text(".moment:nth-of-type(2)")


def test_trying_from_a_step_that_risked_it_offers_that_choice_again(sit, disk):
    tab = switch_on(sit(steps=[[6], "roll", [6]], options={"goal": 8}), "Review")
    tab.act("look-at", "2")
    switch_on(tab, "Try from here", "Coach")
    assert disk.records()[-1]["steps"] == [[6]]
    assert len(tab.all(".worths li")) == 2
    assert not tab.all("#hold[aria-disabled]")


def test_the_coach_knows_of_a_pot_that_is_already_risked(sit):
    assert switch_on(sit(steps=[[6], "roll"]), "Coach").text("#coach") == "You have risked 6. Roll!"
