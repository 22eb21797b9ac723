import json

import pytest

from tests.matches import random_match
from tests.ui.tab import MATCH, Tab
from thunderpig import Paradise, Pig, Thunderstorm, read_match, write_match
from thunderpig.catalog import GAMES

AGAINST_PENNY = {"bots": [None, "Hold at 20"]}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_address_opens_you_against_a_bot_and_one_click_makes_it_two_people(disk, game):
    tab = Tab(disk, game)
    assert (len(tab.all(".badge")), len(tab.all(".face.bot"))) == (2, 1)
    tab.click("Make it two people")
    assert tab.text(".badge .name") == "Player 1 Player 2"
    assert disk.records()[0]["bots"] == [None, None]


def test_roll_again_chooses_and_throws_in_one_click(sit, disk, load_dice):
    load_dice(4, 5)
    tab = sit()
    tab.click("Roll", "Roll")
    assert disk.steps() == [[4], "roll", [5]]
    assert tab.text("#headline") == "Ada's turn: roll again, or hold to bank 9."


def test_a_throw_is_saved_before_it_is_shown_and_a_reload_does_not_throw_again(sit, load_dice):
    load_dice(4)
    tab = sit()
    tab.click("Roll")
    assert json.loads(tab.draws[-1][MATCH + "0"])["steps"] == [[4]]
    assert [die["data-face"] for die in tab.reloaded().all("#dice .die")] == ["4"]


def test_nothing_that_is_stored_foretells_the_dice(sit, disk):
    sit("thunderstorm", options={"dice": 12})
    stored, throws = dict(disk), set()
    for _ in range(3):
        disk.update(stored)
        Tab(disk, "thunderstorm").click("Roll")
        throws.add(str(disk.steps()))
    assert len(throws) == 3  # a repeat has a chance of about 1 in 700 million


def test_a_double_click_does_not_roll_twice_or_for_the_next_player(sit, disk, load_dice):
    load_dice(4, 1)
    tab = sit()
    for pause in (0.3, 0.55):
        tab.click("Roll")
        tab.wait(pause)
        tab.press("#roll")
    assert disk.steps() == [[4], "roll", [1]]


def test_two_equal_throws_are_drawn_as_two(sit, load_dice):
    load_dice(3, 3)
    tab, seen = sit(), []
    for _ in range(2):
        tab.click("Roll")
        seen += tab.all("#dice .thrown")
    assert seen[0]["id"] != seen[1]["id"]
    assert seen[0]["data-lie"] != seen[1]["data-lie"]


def test_nothing_acts_after_the_win(sit, disk):
    tab = sit(steps=[[6]], options={"goal": 5})
    tab.press("#dice")
    tab.act("choose", "hold")
    assert (disk.steps(), tab.text("#refusal")) == ([[6]], "The game is over.")
    assert [each["id"] for each in tab.all("[data-next]")] == ["headline"]


@pytest.mark.parametrize(
    ("game", "steps", "more", "press", "reason"),
    [
        ("paradise", [[3, 4]], {}, "Roll", "Choose a square before you roll."),
        ("paradise", [], {}, "a4", "Roll the dice first."),
        ("paradise", [[3, 4]], {}, "b1", "b1 is 1 square from a1."),
        ("pig", [], {}, "Hold", "You cannot hold before your first roll."),
        ("pig", [[1]], AGAINST_PENNY, "Roll", "Wait for Bo to play."),
        ("pig", [[4]], {}, "Undo", "You can undo a choice of yours"),
    ],
)
def test_a_refused_click_says_why_and_changes_nothing(sit, disk, game, steps, more, press, reason):
    tab = sit(game, steps, **more)
    tab.click(press)
    assert tab.text("#refusal").startswith(reason)
    assert tab.said[-1].startswith(reason)
    assert disk.steps() == steps


def test_undo_takes_back_choices_as_far_as_the_last_throw(sit, disk):
    tab = sit("paradise", [[3, 4], "a4", "e1"])
    tab.click("Undo", "Undo", "Undo")
    assert disk.steps() == [[3, 4]]


def test_undo_leaves_a_bots_choice_alone(sit, disk):
    sit(steps=[[1], [6], "hold"], **AGAINST_PENNY).click("Undo")
    assert disk.steps()[-1] == "hold"


def test_undoing_a_hold_stops_the_bot_that_was_about_to_roll(sit, disk):
    tab = sit(steps=[[6]], **AGAINST_PENNY)
    tab.click("Hold", "Undo")
    tab.wait(60)
    assert disk.steps() == [[6]]


def test_quick_bounces_roll_and_take_forced_landings_and_pause_after_undo(sit, disk, load_dice):
    tab = sit("paradise", [[3, 3], "d1"])
    tab.act("hurry", "on")
    load_dice(5)
    tab.click("d1")
    tab.wait(60)
    assert disk.steps()[2:] == ["d1", [5], "d6"]
    tab.click("Undo")
    tab.wait(60)
    assert disk.steps()[2:] == ["d1", [5]]


def test_a_bot_plays_one_watchable_step_at_a_time_even_after_a_reload(sit, disk, load_dice):
    load_dice(6, 6, 6, 6)
    tab = sit(steps=[[1]], **AGAINST_PENNY)
    tab.wait(1)
    assert disk.steps() == [[1]]
    tab.wait(1)
    assert disk.steps() == [[1], [6]]
    tab.reloaded().wait(60)
    assert disk.steps() == [[1], [6], "roll", [6], "roll", [6], "roll", [6], "hold"]


@pytest.mark.parametrize("leave", ["New game", "Saved", "Rules"])
def test_a_bots_late_move_lands_nowhere(sit, disk, leave):
    tab = sit(steps=[[1]], **AGAINST_PENNY)
    tab.click(leave)
    tab.wait(60)
    assert [step for each in disk.records() for step in each["steps"]] == [[1]]


def test_bots_alone_play_to_the_end_and_can_be_paused(sit, disk):
    tab = sit("paradise", bots=["greedy", "random"], options={"tokens": 4})
    tab.click("Pause")
    tab.wait(60)
    assert disk.steps() == []
    tab.click("Go on")
    tab.wait(3600)
    assert tab.all("#again")


def test_each_step_is_announced_once(sit, disk):
    tab = sit(bots=["random", "Hold at 20"], options={"goal": 30})
    tab.wait(3600)
    log = read_match(disk[MATCH + "0"]).log()
    assert " ".join(tab.said) == " ".join(
        [*log, tab.text("#headline"), "First to reach 30 points."]
    )


def test_new_game_keeps_the_old_match_one_click_away(sit, disk):
    tab = sit(steps=[[4]])
    tab.click("New game")
    assert tab.text("#pot strong") == "0"
    tab.click("Go back to it")
    assert tab.text("#pot strong") == "4"


def test_the_counts_of_each_face_are_shown_for_people_and_bots(sit):
    tab = sit(steps=[[4], "roll", [4], "roll", [1], [6]])
    tab.click("Whole log")
    assert tab.text("#counts tbody") == "Ada 1 0 0 2 0 0 0.5 Bo 0 0 0 0 0 1 0.2"
    assert len(tab.all("#whole-log li")) == 6


def test_sound_is_off_until_it_is_asked_for(sit, load_dice):
    load_dice(2, 1)
    tab = sit()
    tab.click("Roll")
    tab.act("prefer", sound="on")
    tab.click("Roll")
    assert tab.sounds == ["loss"]


@pytest.mark.parametrize(
    "game", [Pig(3, goal=20), Thunderstorm(3, lines=2), Paradise(tokens=8)], ids=repr
)
def test_a_finished_match_can_be_stepped_through_and_is_left_as_it_was(disk, game):
    match = random_match(game, 5)
    saved = disk[MATCH + "0"] = write_match(match)
    tab = Tab(disk, f"{game.name}/0")
    tab.click("Review")
    for sentence in match.log():
        tab.click("Next step")
        assert tab.text("#latest") == sentence
    tab.click("Next step", "Done")
    assert tab.all("#again")
    assert disk[MATCH + "0"] == saved


def test_an_unexpected_exception_shows_a_message_and_keeps_the_match(
    sit, disk, monkeypatch, capsys
):
    tab = sit(steps=[[4]])
    with monkeypatch.context() as patch:
        patch.setattr(type(tab.app.room.play.tabletop), "stage", lambda *_: 1 / 0)
        tab.click("Hold")
    assert "Something went wrong in Thunderpig (ZeroDivisionError" in tab.text("#notice")
    assert "Traceback" in capsys.readouterr().err
    assert tab.reloaded().text(".score strong") == "4 0"


def test_the_focus_moves_to_a_landing_only_after_a_double_press_would_be_over(sit):
    tab = sit("paradise")
    tab.click("Roll")
    assert tab.focused is None
    tab.wait(0.4)
    assert tab.all(tab.focused)[0].has_attr("data-landing")


def test_at_the_end_no_button_takes_the_place_of_roll(sit):
    tab = sit("thunderstorm", [[2]], options={"dice": 1, "lines": 0})
    assert [each["id"] for each in tab.all("#tray button")] == ["dice"]


@pytest.mark.parametrize("more", [{"steps": [[4]]}, {"series": {"wins": [3, 2], "draws": 0}}])
def test_one_click_cannot_send_the_bot_away_from_a_match_or_series_under_way(sit, more):
    assert not sit(**AGAINST_PENNY, **more).all("#two-people")
