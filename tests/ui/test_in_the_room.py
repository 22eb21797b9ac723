"""Real dice, the whole class and the free table."""

from random import Random

import pytest

from tests.lang.texts import first_wording
from tests.matches import FIXTURES, record
from tests.ui.tab import MATCH, Disk, Tab
from tests.ui.test_lesson import give_a_verdict, link_of, opened, save_class
from thunderpig import read_match
from thunderpig.examples import example


def tap(tab, *faces):
    for face in faces:
        tab.press(f'#face-pad [value="{face}"]')


def test_real_dice_are_noted_in_the_record_and_a_mistyped_face_is_undone_whole(sit, disk):
    tab = sit()
    tab.click("Real dice")
    tap(tab, 4, 1)
    assert (disk.steps(), disk.records()[0]["typed"]) == ([[4], "roll", [1]], [1, 3])
    tab = tab.reloaded()
    tab.click("Undo")
    assert (disk.steps(), disk.records()[0]["typed"]) == ([[4]], [1])
    assert "thunderpig:faces" not in disk


def test_a_face_can_be_undone_before_the_others_are_in_but_the_apps_throw_cannot(sit, disk):
    tab = sit("thunderstorm", [[1, 1, 1, 1, 2, 3]])
    tab.click("Real dice")
    tap(tab, 5)
    tab.click("Undo")
    tap(tab, 1, 6)
    assert disk.steps()[1:] == [[1, 6]]
    tab.click("Undo", "Undo")
    assert len(disk.steps()) == 1


def test_with_real_dice_the_app_never_throws_so_undo_reaches_past_a_bots_answer(sit, disk):
    tab = sit(steps=[[1]], bots=[None, "Hold at 20"])
    tab.click("Real dice")
    tab.wait(10)
    tap(tab, 6)
    tab.wait(10)
    assert disk.steps() == [[1], [6], "roll"]
    tab.click("Undo")
    assert disk.steps() == [[1]]


def test_real_dice_suit_any_faces(sit, disk):
    rules = (
        'die coin has faces "heads", "tails", '
        '"tails"\non your turn:\n choose:\n  "Go": roll 1 coin die and 1 d20'
    )
    tab = sit("rules", rules=rules)
    tab.click("Real dice", "Go")
    assert len(tab.all("#face-pad > button")) == 2
    tap(tab, "tails")
    tab.act("tap-face-from-list", face="17")
    assert disk.steps() == ["Go", ["tails", 17]]


@pytest.fixture
def together(disk):
    tab = Tab(disk, "together/skunk")
    tab.click("Set up")
    tab.act("accept-roster", game="skunk", rounds="2", names="Ada, Bo, Cy")
    return tab


def scores(tab):
    return [int(each.get_text()) for each in tab.all("#names b")]


def test_people_sit_in_any_order_and_the_record_is_a_plain_match(together, disk, load_dice):
    load_dice(3, 4, 2, 2, 1, 5, 6, 6, 1, 1)
    for sitters in ("2", "0", "", "1", ""):
        together.click("Roll")
        for seat in sitters:
            together.act("sit", seat)
            together = together.reloaded()
    # Round 1: Cy banks 7 and Ada 11. Round 2: Bo banks 12, and two 1s wipe out the others.
    assert together.text(".ranking") == "Bo 12 Ada 0 Cy 0"
    [saved] = disk.records()
    assert read_match(
        record(
            "rules", saved["steps"], saved["players"], rules=example("skunk"), options={"rounds": 2}
        )
    ).summary()["winners"] == [1]
    by_pot, by_throw = together.app.room.play.tabletop.charts(together.app.room.play.table.match)
    assert by_pot.numbers.rows == [("0–4", 0, 0), ("5–9", 1, 0), ("10–14", 2, 3)]
    assert by_throw.numbers.rows == [("1", 2, 0), ("2", 1, 2), ("3", 0, 1)]


@pytest.mark.parametrize("name", ["class-pig", "skunk"])
def test_a_whole_class_match_in_the_first_wording_is_known_as_its_game(disk, name):
    saved = record("rules", [], rules=first_wording(name), whole_class=[])
    disk[f"{MATCH}0"] = saved
    tab = Tab(disk, "together/0")
    tab.act("edit-roster")
    assert [each["value"] for each in tab.all("[name=game] option[selected]")] == [name]


def test_a_wrong_tap_is_undone_at_once_or_after_later_throws_which_stay(together, disk, load_dice):
    load_dice(3, 4, 2, 2, 5, 5)
    together.click("Roll")
    for seat in "0120":
        together.act("sit", seat)
    together.click("Undo")
    assert scores(together) == [0, 7, 0]
    together.click("Roll", "Roll")
    together.act("sit", "1")
    together.click("Yes, stand them up")
    for seat in "012":
        together.act("sit", seat)
    together.click("End the round", "Undo", "Undo")
    assert scores(together) == [21, 21, 0]
    assert [step for step in disk.steps() if isinstance(step, list)] == [[3, 4], [2, 2], [5, 5]]


def test_with_real_dice_undo_walks_a_whole_class_game_back_through_every_screen(together, disk):
    together.click("Real dice")
    source, seen = Random(4), []
    while not together.all(".ranking"):
        seen.append(scores(together))
        if together.all("#end-round"):
            together.click("End the round")
        elif "standing. Tap" in together.text("#headline") and source.random() < 0.6:
            together.press('#names [aria-pressed="false"]')
        else:
            tap(together, source.randint(1, 6), source.randint(2, 6))
    for before in reversed(seen):
        together.click("Undo")
        assert scores(together) == before
    assert disk.steps() == []


def test_a_whole_class_match_from_version_1_opens_with_those_who_have_just_sat(disk):
    disk[MATCH + "0"] = (FIXTURES / "whole-class-v1.json").read_text()
    tab = Tab(disk, "saves")
    tab.click("Resume")
    assert scores(tab) == [0, 11, 7]


def test_a_tap_that_came_too_late_for_a_1_can_be_put_in(together, load_dice):
    load_dice(3, 4, 1, 2)
    together.click("Roll", "Roll", "Missed someone?", "Bo")
    assert (scores(together), together.text("#headline")) == (
        [0, 7, 0],
        "Round 2 of 2: everyone stands.",
    )


def test_the_last_one_standing_can_be_put_in_too(together, load_dice):
    load_dice(3, 4, 1, 2)
    together.click("Roll")
    together.act("sit", "0")
    together.act("sit", "2")
    together.click("Roll", "Missed someone?", "Bo", "End the round")
    assert scores(together) == [7, 7, 7]


def test_each_class_has_its_own_match_of_each_game(disk):
    tab = Tab(disk, "together/skunk")
    tab.go("lesson")
    tab.click("Set up")
    save_class(tab, "7B", "Ada\nBo", "2")
    tab.go("together/skunk")
    tab.click("Roll")
    playing = tab.address()
    for game in ("class-pig", "skunk"):
        tab.go(f"together/{game}")
    assert (tab.text("#names bdi"), tab.address()) == ("Ada Bo", playing)


def test_words_that_are_typed_over_in_a_rule_sheet_can_be_brought_back(disk):
    tab = Tab(disk, "sheet")
    tab.act("write", Goal="Be the first goat up the hill")
    tab.act("write", Goal="x")
    tab.click("Go back to")
    assert tab.reloaded().text("[name=Goal]") == "Be the first goat up the hill"


def test_a_41st_name_is_refused(together):
    together.click("Set up")
    together.act("accept-roster", game="skunk", rounds="2", names="\n".join(["Sam"] * 41))
    assert "1 to 40 players, not 41" in together.text("dialog .error")


def test_a_prose_game_saves_plays_swaps_and_is_critiqued(disk):
    ours = Tab(disk, "sheet/new")
    ours.act(
        "write",
        Name="Goat Race",
        Players="3 or 4",
        Bits="4 dice",
        Board="grid of 3 by 3",
        Goal="<i>Win</i>",
    )
    ours = ours.reloaded()
    theirs = opened(Disk(), link_of(ours))
    assert "<i>Win</i>" in theirs.text(".rules")
    theirs.click("Play", "Roll")
    theirs.act("take-token", "2")
    theirs.click("a1", "a1", "c3", "Undo", "Next turn")
    [thrown, *edits] = theirs.storage.steps()
    assert (len(thrown), edits) == (4, ["move 2 supply a1", "turn 1"])
    give_a_verdict(theirs)
    assert theirs.all("#report") == []
    ours.go(link_of(theirs).partition("#/")[2])
    ours.click("Revise")
    assert ours.address().startswith("sheet/")
    assert "Why this name?" in ours.text("#critiques")


def test_a_token_stays_in_hand_through_a_throw_but_not_into_a_new_match(disk):
    tab = Tab(disk, "sheet/new")
    tab.act("write", Board="grid of 2 by 2")
    tab.click("Play")
    tab.act("take-token", "1")
    tab.click("Roll")
    assert tab.said[-1].endswith("pick a square for Player 2's token.")
    tab.click("New game")
    assert tab.text("#headline").endswith("follow your rules.")


def test_the_free_table_throws_the_sheets_dice_and_keeps_them_when_the_sheet_is_mended(disk):
    tab = Tab(disk, "sheet/new")
    tab.act("write", Bits="two 8-sided dice and a d20")
    assert tab.text("#sheet-dice").endswith("2 dice with 8 sides and 1 die with 20 sides.")
    tab.click("Play", "Roll", "Our rule sheet")
    tab.act("write", Goal="Roll low")
    tab.click("Play")
    assert (tab.reloaded().text("#loose-dice small"), len(disk.steps())) == ("d8 d8 d20", 1)


@pytest.mark.parametrize(
    ("clicks", "verdict"),
    [
        (["The lowest score"], "Bo won!"),
        (["The highest score"], "Ada won!"),
        (["A draw", "End in a draw"], "A draw between Ada, Bo and Cy."),
    ],
)
def test_the_free_table_ends_as_the_players_say(sit, clicks, verdict):
    tab = sit("free", ["score 0 +5", "score 1 -1"], players=["Ada", "Bo", "Cy"])
    tab.click("End the game", *clicks)
    assert tab.reloaded().text("#headline") == verdict
