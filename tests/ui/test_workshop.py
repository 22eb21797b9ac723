import json
from itertools import permutations

import pytest

from tests.lang.texts import first_wording, turn
from tests.matches import FIXTURES, random_match
from tests.release.playthrough import playthrough
from tests.ui.tab import MATCH, Tab
from thunderpig import compile_rules, write_match
from thunderpig.examples import NAMES, example
from thunderpig.lang.remarks import remarks_on
from thunderpig.ui.workshop.inserting import with_phrase
from thunderpig.ui.workshop.phrases import BLANK, PALETTE, TWISTS

RACE = turn(
    "roll 1 die\nyou score the roll",
    "game Race\nsetting goal is 10, from 5 to 30\nfirst to goal wins",
)


@pytest.fixture
def tab(disk):
    return Tab(disk, "workshop")


def test_it_opens_on_dice_war_and_all_the_twists_apply_together(tab):
    assert (tab.text(".felt h3"), tab.editor.text) == ("Dice War", example("dice-war"))
    assert len(tab.all(".twist")) == 3
    for twist in TWISTS:
        tab.click("All twists", twist.label)
    tab.click("Sword")
    tab.wait(10)  # for the bot's pick
    tab.click("Roll")
    assert (tab.editor.mistakes, tab.all(".twist"), len(tab.all("#dice .die"))) == ([], [], 2)
    assert tab.text(".options") == "Keep it Roll again"


def twisted(text, twists):
    for twist in twists:
        assert twist.fits(text)
        text = twist.made_in(text)
        assert not twist.fits(text)
    return text


def throws_and_ending(text):
    """A point that a 1 costs is now lost once everyone has rolled, so scores are read at the end."""
    *lines, last_step, _, ending = playthrough(text, 3, 1).splitlines()
    return [line for line in lines if ". seat " in line], last_step, ending


@pytest.mark.parametrize(
    "twists",
    [each for count in (1, 2, 4) for each in permutations(TWISTS, count)],
    ids=lambda twists: ", ".join(twist.label for twist in twists),
)
def test_twists_go_in_any_order_with_no_warning_and_do_the_same_to_an_old_dice_war(twists):
    new, old = (twisted(text("dice-war"), twists) for text in (example, first_wording))
    assert remarks_on(new) == []
    assert throws_and_ending(new) == throws_and_ending(old)


def test_the_blank_game_has_no_warning_and_no_twist():
    assert (remarks_on(BLANK), [twist for twist in TWISTS if twist.fits(BLANK)]) == ([], [])


@pytest.mark.parametrize("phrase", [phrase for phrases in PALETTE.values() for phrase in phrases])
@pytest.mark.parametrize("cursor", [None, 1, 6])
def test_a_phrase_from_the_palette_goes_where_it_works(phrase, cursor):
    text = with_phrase(BLANK, phrase, cursor).text
    assert phrase.split("\n")[0] in text
    compile_rules(text)


def test_every_keystroke_is_saved_and_the_last_good_version_stays_playable(tab):
    tab.act("edit", RACE)
    tab.act("edit", RACE + "    you scoer")
    tab = tab.reloaded()
    assert (tab.editor.text, tab.editor.mistakes[0][0]) == (RACE + "    you scoer", 7)
    tab.click("Roll")
    assert (tab.text(".felt h3"), len(tab.all("#dice .thrown"))) == ("Race", 1)
    assert "last version" in tab.text("#last-good")


def test_the_line_being_played_is_lit(tab, load_dice):
    load_dice(4)
    tab.act("edit", example("pig"))
    lines = example("pig").split("\n")
    assert lines[tab.editor.lit - 1].strip() == "roll a die"
    tab.click("Roll")
    assert (lines[tab.editor.lit - 1].strip(), tab.text("header .chips")) == ("choose:", "pot 4")


def test_a_slider_changes_the_text(tab):
    tab.act("edit", RACE)
    tab.act("slide", goal="25")
    assert tab.editor.text == RACE.replace("is 10", "is 25")


def test_a_saved_match_keeps_its_text_and_the_old_rules_are_a_version(tab, disk):
    tab.act("edit", RACE)
    tab.click("Roll")
    assert tab.reloaded().all("#dice .thrown")
    tab.act("edit", RACE.replace("1 die", "2 dice"))
    assert [each["rules"] for each in disk.records()] == [RACE]
    tab.click("My games", "Go back to it")
    assert tab.editor.text == RACE
    tab.click("Saved", "Resume", "Rules")
    assert "roll 1 die" in tab.text("dialog pre")


def test_my_games_export_import_delete_and_undo(tab):
    tab.act("edit", RACE)
    tab.click("My games", "Export")
    rules, stamp = tab.downloads["race.rules"].rsplit("\n#", 1)
    assert (rules, stamp.startswith(" Thunderpig game ")) == (RACE, True)
    tab.upload(other="\ufeff" + example("hog").replace("\n", "\r\n"), match="{}")
    assert (tab.editor.text, "holds no rules" in tab.text("#notice")) == (example("hog"), True)
    tab.click("My games", "Delete", "Undo", "Open")
    assert tab.editor.text == RACE


def test_a_mistake_in_play_is_marked_at_its_line_and_nothing_is_lost(tab, disk, load_dice):
    load_dice(2, 1)
    tab.act("edit", text := turn("roll 1 die\nyou score 6 / (the roll - 1)", "for 1 player"))
    tab.click("Roll", "Roll")
    assert "divided by zero" in tab.text("#mistakes")
    assert (tab.editor.mistakes[0][0], tab.editor.text, disk.steps()) == (4, text, [[2]])


def test_two_tabs_never_lose_each_others_text(tab):
    tab.act("edit", RACE)
    other = tab.reloaded()
    tab.act("edit", RACE + "# one")
    other.act("edit", RACE + "# other")
    tab.app.storage_changed()
    assert tab.editor.text == RACE + "# other"
    tab.click("My games", "Go back to it")
    assert tab.editor.text == RACE + "# one"


def test_the_stored_game_fixture_opens_and_a_newer_one_is_left_alone(disk):
    stored = json.loads((FIXTURES / "game-v1.json").read_text())
    disk.update({"thunderpig:game:0": json.dumps(stored), "thunderpig:current:workshop": "game:0"})
    tab = Tab(disk, "workshop")
    tab.click("My games")
    assert (tab.editor.text, len(tab.all("#versions li"))) == (stored["text"], 1)
    newer = disk["thunderpig:game:0"] = json.dumps(stored | {"version": 3})
    tab = tab.reloaded()
    assert "newer Thunderpig" in tab.text("#notice")
    tab.act("edit", RACE)
    assert disk["thunderpig:game:0"] == newer


@pytest.mark.parametrize("name", NAMES)
def test_every_example_can_be_drawn_at_any_point(disk, name):
    game = compile_rules(example(name))()
    for steps in (0, 3, 8, 10_000):
        disk[MATCH + "0"] = write_match(random_match(game, 1, steps))
        tab = Tab(disk, "rules/0")
        if tab.all("#cover"):
            tab.click("See the table")
        seats = "#hands > li" if game.design.board else ".felt .seats > li"
        assert len(tab.all(".members > li" if game.teams else seats)) == game.players
        assert len(tab.all(".square")) == (
            len(game.design.board.squares) if game.design.board else 0
        )


def test_the_coach_the_review_and_the_lab_work_for_a_designed_game(tab, load_dice):
    load_dice(2, 6)
    tab.act("edit", example("pig").replace("is 100", "is 8"))
    tab.click("Coach", "Roll")
    tab.wait(1)
    assert tab.text(".worths .best b") == "Roll"
    tab.click("Roll", "Review")
    tab.wait(1)
    assert "Luckiest throw" in tab.text("#review")
    tab.go("lab/seats")
    tab.act("adjust", game=tab.all("[name=game] option")[-1]["value"])
    tab.click("The first")
    tab.wait(60)
    assert tab.text("#outcome h3, .basis") == "You guessed right! Exact"


def test_names_and_messages_are_only_ever_text(tab):
    tab.act("edit", turn('choose:\n    "<img src=x>": say "<img src=y>"', "game <img src=z>"))
    tab.press(".options button")
    tab.click("My games")
    assert (tab.all("img"), "<img src=y>" in tab.text("#log")) == ([], True)


def test_a_text_that_one_stroke_wipes_out_is_kept_as_a_version(tab):
    tab.act("edit", RACE)
    tab.act("edit", "")
    tab.click("My games", "Go back to it")
    assert tab.editor.text == RACE


def test_a_setting_changed_in_set_up_changes_the_text(tab):
    tab.act("edit", RACE)
    tab.click("Set up", "Add a player")
    tab.act("accept-set-up", goal="20")
    assert (tab.editor.text, len(tab.all(".felt .badge"))) == (RACE.replace("is 10", "is 20"), 3)


def test_a_playtest_that_meets_a_mistake_says_so_until_the_rules_change(tab):
    tab.act("edit", turn("roll 1 die\nyou score 6 / (the roll - 1)", "play 3 rounds"))
    tab.click("Playtest")
    tab.wait(1)
    assert "got stuck" in tab.text(".pane")
    tab.act("edit", RACE)
    assert (tab.all("#notice"), "got stuck" in tab.text(".pane")) == ([], False)


def test_a_choice_is_saved_even_if_the_throw_that_it_leads_to_fails(tab, disk):
    tab.act("edit", turn("choose bet from 1 to 2\nroll 1 die\nyou score 6 / (bet - 1)"))
    tab.press(".options button")
    assert (disk.steps(), "divided by zero" in tab.text("#mistakes")) == (["1"], True)
