"""Tidying a page of plain sentences. Every page here is model-written."""

from textwrap import dedent

import pytest

from tests.lang.texts import play
from thunderpig.examples import example
from thunderpig.games.sheet import sheet_text
from thunderpig.lang.remarks import fixes_for, remarks_on, tidied


def page(text):
    return dedent(text).lstrip("\n")


def rows(text):
    return tidied(page(text)).split("\n")


def test_a_page_gets_a_title_its_headings_and_a_turn():
    written = """
        Six Appeal
        You need: 2 dice and a pencil
        How to play:
        1. The youngest goes first.
        2. Roll the dice. Add the roll to your scroe.
        3. Hop 3 times on one leg.
        4. First to 40 wins!
    """
    assert tidied(page(written)) == page("""
        game Six Appeal
        note: You need: 2 dice and a pencil
        note: The youngest goes first.
        First to 40 wins!

        on your turn:
            Roll 2 dice.
            Add the roll to your score.
            note: (not understood) Hop 3 times on one leg.
    """)


def test_the_rule_sheet_is_tidied():
    parts = {
        "Name": "Hill Climb",
        "Players": "two to four",
        "Bits": "1 die",
        "Board": "track of 12 squares",
        "Goal": "The first to the finish wins",
        "How to play": "Roll a die.\nMove your token by the roll.",
    }
    assert tidied(sheet_text(parts)) == page("""
        game Hill Climb
        for 2 to 4 players
        note: You need: 1 die
        track of 12 squares
        tokens stop at the end
        The first to the finish wins

        on your turn:
            Roll a die.
            Move your token by the roll.
    """)


def test_sentences_go_where_their_words_say():
    written = """
        On your turn, roll a die.
        You score the roll.
        After each round, everyone loses 1 point.
        At the end of the game, everyone gets 2 points.
        Play 3 rounds.
    """
    assert tidied(page(written)) == page("""
        Play 3 rounds.

        on your turn:
            roll a die.
            You score the roll.

        after each round:
            everyone loses 1 point.

        at the end:
            everyone gets 2 points.
    """)


def test_rolls_that_are_compared_are_made_each_round():
    assert "each round:" in rows("Everyone rolls a die.\nWhoever rolls highest gets 1 point.")


def test_each_player_rolling_for_themselves_is_a_turn():
    written = "Each player rolls a die and adds it to their score.\nIf you roll a 6 you win."
    assert rows(written)[:2] == ["on your turn:", "    roll a die and add it to your score."]


def test_the_roll_comes_before_what_it_decides():
    assert rows("If you roll a 6 you win.\nRoll 2 dice.")[1] == "    Roll 2 dice."


def test_a_name_that_is_never_started_gets_a_line():
    assert (
        rows("Roll a die.\nIf you roll a 1 you lose a life.")[0]
        == "each player starts with 3 lives"
    )


def test_an_aim_that_is_said_twice_is_kept_once():
    written = "The aim is to get 30 points.\nRoll a die.\nYou score the roll.\nFirst to 30 wins."
    assert rows(written)[:2] == ["The aim is to get 30 points.", "note: First to 30 wins."]


def test_an_otherwise_never_passes_to_another_if():
    written = "Roll a die.\nIf you roll a 6 you win.\nIf frogs wibble, wobble 3 or 4.\nOtherwise you score 1."
    assert "    note: (not understood) Otherwise you score 1." in rows(written)


def test_notes_and_comments_are_kept():
    assert rows("note: by Year 7\nRoll a die.  # gently\nYou score the roll.")[:4] == [
        "note: by Year 7",
        "",
        "on your turn:",
        "    Roll a die.  # gently",
    ]


@pytest.mark.parametrize(("ending", "stops"), [("", True), ("You need the exact number.", False)])
def test_a_race_needs_the_exact_number_only_if_it_says_so(ending, stops):
    written = f"Roll a die and move that many spaces.\nThe first to square 20 wins.\n{ending}"
    assert "track of 20 squares" in rows(written)
    assert ("tokens stop at the end" in rows(written)) is stops


def test_pushing_your_luck_becomes_a_loop():
    written = """
        Roll a die. Keep rolling until you stop or roll a 1.
        If you roll a 1 you get nothing for that turn.
        When you stop, add up your rolls and score them.
        First to 50 wins.
    """
    game = tidied(page(written))
    match = play(game, [4], "Roll again", [5], "Stop", [6], "Roll again", [1])
    assert (match.summary()["scores"], match.prompt.seat) == ([9, 0], 0)
    assert "# Keep rolling until you stop or roll a 1." in game


def test_a_loop_is_not_invented_when_a_bad_roll_does_something_else():
    written = "Roll a die. Roll as many times as you like.\nIf you roll a 1 you lose a life."
    assert "repeat:" not in tidied(written)


def test_a_text_with_sections_keeps_its_shape():
    written = "game G\n\non your turn:\n  role 1 die\n\n  you scoer the roll\nplay 2 rounds\n"
    assert tidied(written) == written.replace("role", "roll").replace("scoer", "score")


def test_fifty_slips_are_all_mended():
    written = "on your turn:\n  roll 1 die\n"
    written += "".join(f"  if u roll a 6 you get {count} pionts\n" for count in range(2, 52))
    assert tidied(written) == written.replace(" u ", " you ").replace("pionts", "points")


def test_a_turn_ends_the_setting_up():
    written = (
        "Preparation\n- Everyone takes 9 coins.\nYour turn\n- Roll a die.\n- Get that many coins."
    )
    assert rows(written)[2:5] == ["on your turn:", "    Roll a die.", "    Get that many coins."]


def test_they_are_the_other_player_once_one_is_spoken_of():
    written = "On your turn roll a die and the other player loses that many points.\n"
    written += "If their score is less than -9 you win."
    assert "your score" not in tidied(written)


def test_a_second_rule_in_brackets_gets_its_own_line():
    written = "Roll a die and move that many spaces.\n"
    written += "First to the end wins (you don't need the exact number)."
    assert rows(written)[1:3] == ["First to the end wins", "you don't need the exact number"]


def test_a_name_is_known_though_the_line_that_makes_it_has_a_slip():
    written = "u start with 4 marbles\nroll a die\nif u roll a 6 u get 2 marbles"
    assert "    if you roll a 6 you get 2 marbles" in rows(written)


def test_an_unsure_reading_is_marked_and_not_made():
    assert "    note: (not understood) If 2 frogs wibble you win" in rows(
        "Roll a die.\nIf 2 frogs wibble you win"
    )


def test_a_game_is_left_as_it_is():
    assert tidied(example("pig")) == example("pig")


@pytest.mark.parametrize(
    "text",
    ["", "I like frogs.\nThey are green.", "Roll a die.\n" * 500, "Roll a die. " * 120],
    ids=len,
)
def test_a_page_with_no_game_in_it_or_far_too_much_is_not_tidied(text):
    assert tidied(text) is None


def test_tidying_is_the_first_fix_for_a_page_of_prose():
    text = "Frog Race\nRoll a die.\nAdd the roll to your score.\nFirst to 20 wins."
    assert fixes_for(text, remarks_on(text)[0])[0] == ("Tidy my rules", tidied(text))
