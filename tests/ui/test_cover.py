"""Passing one device round, in games with secrets."""

from random import Random

import pytest

from tests.solve.test_secret_picks import UNEVEN
from tests.ui.secret_games import BLUFF, GUESS, KICK, MINES, PLOT, STABLES, TEXTS, sit_at
from tests.ui.tab import Tab
from thunderpig import compile_rules
from thunderpig.examples import example
from thunderpig.ui.storage.face_counts import face_counts
from thunderpig.ui.widgets.chances import times_in

DEALT = [[6, 2], [3, 4]]


def click(tab, *labels):
    for label in labels:
        tab.wait(0.1)
        tab.click(label)
    tab.wait(0.7)


def steps(tab):
    return tab.app.room.play.table.match.steps


def can_undo(tab):
    return bool(tab.all("#undo:not([aria-disabled])"))


def test_each_picks_behind_a_cover_and_all_see_the_reveal_before_the_next(load_dice):
    tab = sit_at(KICK)
    assert tab.text("#cover h2") == "Pass to Ada"
    assert not tab.all("#stage, #tray, #log")
    click(tab, "I'm Ada", "Left")
    assert (tab.text("#cover h2"), tab.text("#recap")) == ("Pass to Bo", "Ada chose in secret.")
    click(tab, "I'm Bo", "Right")
    assert not tab.all("#cover")  # a throw in the open needs none
    assert tab.text("#reveal li") == "Ada Left Bo Right"
    load_dice(5)
    click(tab, "Roll")
    assert tab.text("#reveal .outcome").endswith("rolled 5. Ada gained 1 point, making 1.")
    tab.wait(60)
    assert not tab.all("#cover")
    click(tab, "Pass to Ada")
    assert tab.text("#cover h2") == "Pass to Ada"


def test_a_person_sees_their_own_roll_until_they_hide_it(load_dice):
    tab = sit_at(BLUFF, players=3, bots=(1,))
    load_dice(6, 2)
    click(tab, "I'm Ada", "Roll")
    tab.wait(60)
    assert tab.text("#latest") == "Ada rolled 6 and 2. A lucky six."
    assert tab.all("#dice")[0]["aria-label"] == "Dice: 6 and 2"
    assert len(steps(tab)) == 1  # the bot waits
    assert not any("6" in each or "lucky" in each for each in tab.said)
    click(tab, "Hide and pass on")
    tab.wait(5)
    assert tab.text("#cover h2") == "Pass to Cleo"


def test_one_person_against_bots_has_no_cover_and_hears_their_own_dice(load_dice):
    tab = sit_at(BLUFF, bots=(1,))
    load_dice(6, 2, 3, 4)
    click(tab, "Roll")
    tab.wait(5)
    assert not tab.all("#cover, #secrecy")
    assert tab.text("#log li") == "Ada rolled 6 and 2. A lucky six. Bo rolled 2 dice in secret."
    assert "Ada rolled 6 and 2. A lucky six." in tab.said


def test_there_is_no_cover_for_someone_with_no_secret_to_see():
    tab = sit_at(MINES, ["1", "2"])
    assert not tab.all("#cover")
    assert tab.text("#headline") == "Ada's turn: roll 1 die."


@pytest.mark.parametrize("way", ["hide", "reload", "leave", "other tab", "another window"])
def test_it_is_covered_again(way):
    tab = sit_at(BLUFF, DEALT)
    click(tab, "I'm Ada")
    assert "2 6" in tab.text("#stage")
    if way == "hide":
        click(tab, "Hide")
    elif way == "reload":
        tab = tab.reloaded()
    elif way == "leave":
        tab.go("saves")
        tab.go("rules/0")
    elif way == "other tab":
        click(Tab(tab.storage, "rules/0"), "I'm Ada", "1")
        tab.app.storage_changed()
    else:
        tab.act("look-away")
    assert tab.all("#cover")


def test_leaving_the_workshops_table_covers_it():
    tab = sit_at(BLUFF, DEALT, room="workshop")
    click(tab, "I'm Ada")
    tab.act("pane", "reference")
    tab.act("pane", "play")
    assert tab.all("#cover")


def test_a_second_tap_falls_through_neither_side_of_the_cover():
    tab = sit_at(KICK)
    tab.act("lift-cover", "0")
    tab.act("roll", "Left")
    assert steps(tab) == []
    tab.wait(0.7)
    tab.act("roll", "Left")
    assert tab.focused == "#headline"
    tab.act("lift-cover", "1")
    tab.wait(0.7)
    for name in ("roll", "choose", "tap-face", "undo"):
        tab.act(name, "Left")
    assert tab.all("#cover")
    assert steps(tab) == ["Left"]


def test_only_its_owner_can_take_a_secret_pick_back():
    tab = sit_at(KICK, ["Left"])
    click(tab, "I'm Bo")
    assert not can_undo(tab)
    click(tab, "Undo", "Hide")
    assert steps(tab) == ["Left"]
    click(tab, "Back to Ada", "I'm Ada", "Undo", "Right")
    assert steps(tab) == ["Right"]


@pytest.mark.parametrize(
    ("text", "played", "is_undone"),
    [
        (KICK, ["Left", "Right"], False),
        (BLUFF, [*DEALT, "1"], True),
        (BLUFF, [*DEALT, "1", "2", "Pass"], True),
        (BLUFF, [*DEALT, "1", "2", "Call"], False),
        (GUESS, [[1], [2], "5"], False),  # a wrong guess says something too
        (STABLES, [[1], [2], "3"], True),
        (STABLES, [[1], [2], "3", "1"], False),
        (UNEVEN, ["1", "2", [3]], False),
    ],
)
@pytest.mark.parametrize("bots", [(), (1,)])
def test_no_step_that_gave_a_secret_away_is_undone(text, played, is_undone, bots):
    tab = sit_at(text, played, bots=bots)
    tab.act("undo")
    assert len(steps(tab)) == len(played) - is_undone


def test_a_reveal_stays_while_the_bots_play_on():
    tab = sit_at(BLUFF.replace("2 rounds", "3 rounds"), [*DEALT, "1", "2", "Pass"], bots=(0,))
    click(tab, "Call")
    tab.wait(30)
    shown = [each["aria-label"] for each in tab.all("#reveal .small-dice")]
    assert shown == ["2 and 6", "3 and 4"]
    assert tab.text("#latest") == "Ada rolled 2 dice in secret."
    click(tab, "Roll")
    assert not tab.all("#reveal")


def test_real_dice_are_typed_in_secret_and_the_app_throws_a_bots():
    tab = sit_at(BLUFF, players=3, bots=(1,), switches=["real"])
    click(tab, "I'm Ada")
    tab.act("tap-face", "5")
    click(tab, "Hide", "I'm Ada")  # which forgets the face
    for face in "64":
        tab.act("tap-face", face)
    assert can_undo(tab)
    click(tab, "Hide and pass on")
    assert not tab.all("#face-pad")
    tab.wait(5)
    assert (steps(tab)[0], len(steps(tab))) == ((6, 4), 2)
    assert not any(face in each for each in tab.said for face in "564")


def test_secret_throws_stay_out_of_the_labs_counts():
    tab = sit_at(BLUFF, bots=(1,))
    click(tab, "Roll")
    tab.wait(5)
    assert len(steps(tab)) == 2
    assert not any(map(sum, face_counts(tab.app.shell.store).values()))


def test_sharing_and_exporting_say_that_they_hold_the_secrets():
    tab = sit_at(KICK)
    click(tab, "I'm Ada", "Left", "Share")
    assert "every player's secrets" in tab.text("dialog")
    assert not tab.all("#shared-Link")
    click(tab, "Share anyway")
    assert tab.all("#shared-Link")
    tab.go("saves")
    assert "step" not in tab.text("#saves")
    click(tab, "Export")
    assert "every player's secrets" in tab.text("#notice")


def test_a_live_match_cannot_be_reviewed_or_copied():
    tab = sit_at(BLUFF, DEALT)
    tab.act("look-at", "1")
    tab.act("try-from-here", "2")
    assert tab.all("#cover")
    assert len(tab.storage.records()) == 1


def test_the_review_shows_every_secret_and_says_what_it_leaves_out():
    tab = sit_at(BLUFF, [*DEALT, "1", "2", "Pass", "Pass"] * 2)
    click(tab, "Review")
    tab.wait(5)
    assert "Ada rolled 6 and 2. A lucky six. Bo rolled 3 and 4." in tab.text("#open-steps")
    assert "Chances, luck and skill are left out." in tab.text("#review")
    tab.press("#look-2")
    assert all(hand in tab.text("#stage") for hand in ("2 6", "3 4"))
    click(tab, "Try from here")
    assert tab.all("#cover")


def test_the_review_of_a_solved_game_keeps_its_graph():
    tab = sit_at(UNEVEN, ["2", "2", [6]])
    click(tab, "Review")
    tab.wait(5)
    assert tab.all("#review .chart")
    assert not tab.all("#splits")
    assert "Luck and skill are left out." in tab.text("#review")


def test_the_coach_gives_the_mix_in_words():
    tab = sit_at(UNEVEN, bots=(1,), switches=["coach", "chances"])
    tab.wait(1)
    assert tab.text("#coach li") == "Pick 1 about 5 times in 8 Pick 2 about 3 times in 8"


def test_chances_that_are_left_out_say_why():
    tab = sit_at(PLOT, bots=(1,), switches=["coach", "chances"])
    tab.wait(1)
    assert tab.text("#chances").startswith("The chances are left out.")
    assert tab.text("#coach").startswith("From what you know")


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (2 / 7, "about 2 times in 7"),
        (4 / 7, "about 4 times in 7"),
        (1 / 3, "about 1 time in 3"),
        (0.03, "about 3 times in 100"),
        (0.001, "hardly ever"),
    ],
)
def test_how_often_in_words(share, words):
    assert times_in(share) == words


def test_a_players_own_secret_step_lights_its_lines_and_anothers_does_not():
    tab = sit_at(KICK, ["Left"], room="workshop")
    click(tab, "See the table")
    tab.act("show-causes", "0")
    assert tab.editor.causes == [7, 8, 9]  # what asked, and no option
    click(tab, "Ada", "I'm Ada")
    assert not tab.editor.causes
    tab.act("show-causes", "0")
    assert 10 in tab.editor.causes


def test_a_penalty_takes_two_covers_and_no_other_press(load_dice):
    tab = sit_at(example("penalty"), switches=["coach"])
    click(tab, "I'm Ada")
    assert "Left about 2 times in 7" in tab.text("#coach")
    click(tab, "Left", "I'm Bo")
    assert "Left about 4 times in 7" in tab.text("#coach")
    load_dice(2)
    click(tab, "Right", "Roll")
    assert tab.text("#reveal li") == "Ada Left Bo Right"
    assert tab.text("#reveal .outcome").endswith("rolled 2. Goal!")


def test_a_call_says_who_lost_a_die():
    tab = sit_at(example("liars-dice"), [[1, 2, 3], [4, 4, 5], "Bid more dice", "3", "4"])
    click(tab, "I'm Bo")
    dice = [each["aria-label"] for each in tab.all("#stage .small-dice")]
    assert dice == ["3 hidden dice", "4, 4 and 5"]
    click(tab, "Call liar")
    assert tab.text("#reveal .outcome").endswith("the table had 2. Ada's dice went from 3 to 2.")
    assert "Ada's dice went from 3 to 2." in tab.said[-1]


def test_the_playtest_says_what_bots_cannot_show():
    tab = sit_at(KICK, room="workshop")
    tab.act("pane", "playtest")
    assert "never bluff" in tab.text("#secrets-note")


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("real", [False, True])
def test_pressing_anything_at_the_table_still_gets_to_the_end(name, real):
    source, text = Random(name), TEXTS[name]
    players = min(compile_rules(text).player_counts, key=lambda count: abs(count - 3))
    bots = (1,) if players > 2 else ()
    tab = sit_at(text, players=players, bots=bots, switches=["real"] * real)
    onward = "#lift, #tray :is(.options button, #roll, #pass-on, #face-pad button), [data-next]"
    for _ in range(1500):
        if tab.all("#again"):
            return
        others = "#cover button, #secrecy button, #undo, #pause"
        if buttons := tab.all(others if source.random() < 0.15 else f"{onward}, #pause"):
            button = source.choice(buttons)
            tab.act(button["data-do"], button.get("value", ""))
        tab.wait(source.choice((0.1, 0.7, 0.7, 4)))
        assert not tab.all("#notice.problem")
    pytest.fail(f"It stuck at: {tab.text('main')}")
