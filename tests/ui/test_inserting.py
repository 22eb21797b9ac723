"""Add a phrase: where it goes, and that it costs no other line."""

import pytest

from tests.ui.tab import Tab
from thunderpig import compile_rules
from thunderpig.examples import example
from thunderpig.ui.workshop.inserting import with_phrase
from thunderpig.ui.workshop.phrases import PALETTE

LIVES = """each player starts with 3 lives
first to 30 wins

on your turn:
    roll a die
    if you roll a 1, you lose a life
    otherwise you get 2 points
"""


@pytest.mark.parametrize("name", ["dice-war", "bump"])
def test_no_phrase_ever_takes_a_line_away(name):
    text = example(name)
    for phrase in (each for phrases in PALETTE.values() for each in phrases):
        rows = iter(with_phrase(text, phrase, 12).text.split("\n"))
        for old in text.split("\n"):
            assert any(row in (old, f"note: {old}") for row in rows), (phrase, old)


def test_tokens_leave_the_lives_alone():
    text = with_phrase(LIVES, "each player has 3 tokens", None).text
    added = "track of 20 squares\neach player has 3 tokens\n"
    assert text == LIVES.replace("wins\n", f"wins\n{added}")


def test_a_second_goal_makes_a_note_of_the_first_and_says_so(disk):
    tab = Tab(disk, "workshop")
    tab.act("edit", LIVES)
    tab.act("phrase", "first to 20 points wins")
    goals = "note: first to 30 wins\nfirst to 20 points wins"
    assert tab.editor.text == LIVES.replace("first to 30 wins", goals)
    assert "so first to 30 wins is a note" in tab.text("#changed")
    tab.act("phrase", "first to 20 points wins")
    assert "already say" in tab.text("#notice")
    tab.click("Undo this")
    assert tab.editor.text == LIVES


def test_a_second_board_makes_notes_of_the_first_and_its_key():
    drawn = with_phrase(LIVES, PALETTE["Boards"][1], None).text
    text, set_aside = with_phrase(drawn, PALETTE["Boards"][2], None)
    assert (set_aside, text.count("note: ")) == ("track:", 4)
    assert len(compile_rules(text).design.board.squares) == 12


def test_a_phrase_never_parts_an_if_from_its_otherwise():
    assert with_phrase(LIVES, "go again", 6).text == LIVES + "    go again\n"


def test_a_phrase_goes_inside_a_block_that_has_no_colon_and_matches_its_indent():
    text = with_phrase("on your turn\n  roll a die\n", "go again", 1).text
    assert text == "on your turn\n  go again\n  roll a die\n"


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "game Empty"])
def test_a_phrase_can_start_a_text(text):
    assert with_phrase(text, "go again", 1).text.endswith("go again\n")
