"""Remarks, fixes, tidying, reading back and the log's causes, as a child meets them."""

import os
import subprocess
import sys

import pytest

from tests.ui.tab import Tab
from thunderpig.ui.workshop import proofreader

RACE = """game Race
first to 20 wins

on your turn:
    roll a die
    if you roll a 6, you get 10 points
    if you roll a 1, you lose 2 points
    add the roll to your score
"""
SLIP = RACE.replace("your score", "your scroe")
NEVER = RACE.replace("roll a 6", "roll a 7")
PROSE = """Lucky Six
1. Roll a die.
2. If you roll a 6 you get 10 points.
3. If you roll a 2 you must do a silly dance for 3 points each lap.
4. First to 30 points wins.
"""


@pytest.fixture
def tab(disk):
    return Tab(disk, "workshop")


@pytest.fixture
def mended(monkeypatch):
    """The texts that fixes have been looked for in."""
    texts, fixes_for = [], proofreader.fixes_for
    monkeypatch.setattr(
        proofreader, "fixes_for", lambda text, remark: texts.append(text) or fixes_for(text, remark)
    )
    return texts


def write(tab, text, line=None):
    tab.act("edit", text)
    if line:
        tab.act("cursor", str(line))
    tab.wait(1)


def test_a_fix_shows_what_it_would_write_and_one_undo_takes_it_back(tab):
    write(tab, SLIP)
    assert tab.text(".remark header") == "× Mistake Line 8"
    assert "add the roll to your score" in tab.text(".fix:first-child")
    tab.press(".fix")
    assert (tab.editor.text, tab.editor.takes_the_keys, tab.all(".remark")) == (RACE, True, [])
    tab.click("Undo this")
    assert (tab.editor.text, tab.all("#changed"), tab.reloaded().editor.text) == (SLIP, [], SLIP)


def test_two_fixes_are_undone_one_at_a_time(tab):
    write(tab, both := SLIP.replace("lose 2 points", "lose 2 pionts"))
    for _ in range(2):
        tab.press(".fix")
        tab.wait(1)
    assert tab.editor.text == RACE
    tab.click("Undo this")
    assert tab.editor.text == SLIP
    tab.click("Undo this")
    assert tab.editor.text == both


def test_undo_is_not_offered_once_it_would_take_later_typing_with_it(tab):
    write(tab, SLIP)
    tab.press(".fix")
    write(tab, RACE + "    go again\n")
    tab.act("undo-change")
    assert (tab.all("#changed"), tab.editor.text) == ([], RACE + "    go again\n")


def test_nothing_is_mended_until_typing_pauses_and_then_only_the_latest_text(tab, mended):
    for letters in ("x", "xy", "xyz"):
        tab.act("edit", SLIP + letters)
        tab.act("cursor", "9")
        tab.wait(0.3)
    assert (mended, tab.all(".fix"), bool(tab.all("#mistakes"))) == ([], [], True)
    tab.wait(1)
    assert mended == [SLIP + "xyz"]


def test_a_fix_for_an_older_text_is_dropped(tab):
    write(tab, SLIP)
    late = tab.all(".fix")[0]["value"]
    tab.act("edit", newer := SLIP.replace("Race", "Chase"))
    assert tab.all(".fix") == []
    tab.wait(1)
    tab.act("fix", late)
    assert tab.editor.text == newer


def test_a_long_text_is_mended_only_when_asked(tab, mended):
    write(tab, SLIP + "# a long story\n" * 500)
    assert mended == []
    tab.click("Look for a fix")
    tab.wait(1)
    assert tab.all(".fix")


def test_a_warning_is_marked_apart_from_a_mistake_and_the_game_still_plays(tab):
    write(tab, NEVER)
    assert tab.text(".remark header") == "! Warning Line 6"
    assert tab.said[-1].startswith("There is a warning on line 6.")
    assert (tab.editor.mistakes, [each[0] for each in tab.editor.warnings]) == ([], [6])
    assert not tab.all("#last-good")
    tab.act("edit", NEVER.replace("Race", "Chase"))
    assert tab.all("#warnings")  # it does not blink while another line is typed
    tab.wait(1)
    tab.press(".fix")
    tab.wait(1)
    assert tab.editor.warnings == []


def test_the_remark_on_the_cursors_line_is_shown_and_next_goes_round(tab):
    write(tab, RACE.replace("roll a die", "rol a die").replace("add the", "ad the"), line=8)
    assert tab.text(".remark header :is(.link, small)") == "Line 8 2 of 2"
    tab.click("Next")
    assert (tab.text(".remark header :is(.link, small)"), tab.editor.go_to) == ("Line 5 1 of 2", 5)


def test_the_cursors_line_is_read_back_unless_it_has_a_mistake(tab):
    write(tab, SLIP, line=6)
    assert tab.text("#read-back") == "Line 6 means: if the roll is 6: you score 10 points"
    tab.act("cursor", "8")
    tab.wait(1)
    assert tab.all("#read-back") == []


def test_tidying_shows_before_and_after_and_is_one_undo(tab):
    write(tab, PROSE)
    tab.press(".fix")  # the first that is offered for a page of prose
    tab.wait(1)
    assert (tab.editor.text, tab.text("#before li:first-child")) == (PROSE, "Lucky Six")
    assert "silly dance" in tab.text("#after mark")
    tab.click("Use the tidy rules")
    assert (tab.text(".felt h3"), tab.editor.mistakes, tab.all("dialog")) == ("Lucky Six", [], [])
    tab.click("Undo this")
    assert tab.editor.text == PROSE


def test_the_words_before_tidying_outlast_a_reload(tab):
    write(tab, PROSE)
    tab.click("Tidy my rules", "Use the tidy rules")
    tab = tab.reloaded()
    tab.click("My games", "Go back to it")
    assert tab.editor.text == PROSE


@pytest.mark.parametrize(
    ("text", "answer"), [(RACE, "nothing to tidy"), ("I like cats.", "could not make a game")]
)
def test_tidying_says_why_it_does_nothing(tab, text, answer):
    write(tab, text)
    tab.click("Tidy my rules")
    tab.wait(1)
    assert (answer in tab.text("dialog"), tab.all("#accept-tidying")) == (True, [])


def test_a_rule_sheet_is_tidied_into_a_new_game_and_stays_as_it_is(tab):
    write(tab, RACE)
    tab.go("sheet")
    play = "Roll a die. Add the roll to your score."
    tab.app.act("write", "", {"Name": "Dash", "How to play": play, "Ending": "First to 30 wins."})
    tab.click("Tidy my rules", "Make it a game")
    assert tab.address().startswith("workshop/")
    assert (tab.text(".felt h3"), tab.editor.mistakes) == ("Dash", [])
    tab.click("My games")
    assert tab.text("#my-games b > bdi") == "Dash Dash Race"
    tab.go("sheet")
    assert tab.text('[name="How to play"]') == play


def test_a_step_of_the_log_lights_only_the_rules_that_did_something(tab, load_dice):
    load_dice(6, 1, 3)
    write(tab, RACE)
    tab.click("Roll")
    tab.press("#step-0")
    assert (tab.editor.causes, tab.said[-1]) == ([5, 6, 8], "Because of lines 5, 6 and 8.")
    tab.wait(10)
    assert tab.editor.causes == [5, 6, 8]  # the bot has played
    tab.press("#step-1")
    assert tab.editor.causes == [5, 7, 8]
    tab.click("Roll")
    assert not tab.editor.causes


def test_the_causes_follow_lines_that_have_moved_since_the_last_good_text(tab, load_dice):
    load_dice(6)
    write(tab, RACE)
    tab.click("Roll")
    tab.act("edit", "blah blah\n" + SLIP)
    tab.press("#step-0")
    assert tab.editor.causes == [6, 7]


def test_a_first_visit_to_pig_loads_nothing_of_the_editor():
    script = """
import sys
from thunderpig.ui.rooms import ROOMS
from thunderpig.ui.shell.app import App
from unittest.mock import MagicMock
from thunderpig.ui.shell.page import Edition

page = MagicMock(**{"address.return_value": "pig", "edition.return_value": Edition()})
page.storage.read.return_value, page.storage.names.return_value = None, []
(app := App(page, ROOMS)).start()
app.act("roll")
assert "thrown" in page.draw.call_args[0][0]
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, env=_with_path())
    for part in ("english", "mending", "remarks", "read_back", "causes", "workshop"):
        assert f".{part}" not in loaded


def _with_path():
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
