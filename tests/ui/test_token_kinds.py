"""The table of a game whose tokens are of several kinds."""

import htpy as h

from thunderpig.examples import example
from thunderpig.ui.paper.pages import designed_page

RACE = """for 2 players
track of 12 squares
each player has a hare and a tortoise
a hare moves double the roll
a tortoise moves 2 squares
hares cannot land on 6
tokens bear off
first to get both home wins
on your turn:
    roll a die
    choose a token to move
"""
HUNT = """grid of 3 by 3
player 1 has a witch on b3
player 2 has 2 wasps on a1 and c1
the witch moves 1 square diagonally
wasps move 1 square up
catch the witch to win
on your turn:
    choose a token to move
"""
# Ada's hare and tortoise both come on at 2, and Bo's tortoise goes to 4.
TOGETHER = [[1], "supply hare", [1], "supply tortoise", [1], "supply tortoise", [1], "2 tortoise"]


def square(tab, name):
    return next(each for each in tab.all(".square") if each["aria-label"].split(",")[0] == name)


def press_square(tab, name):
    tab.press(f'.square[aria-label^="{name},"]')


def test_each_kind_has_its_own_look_and_a_line_in_the_key(sit):
    tab = sit("rules", TOGETHER, rules=RACE)
    hare, tortoise = square(tab, "2").select(".token")
    assert hare["data-seat"] == tortoise["data-seat"] == "0"
    assert hare["data-kind"] != tortoise["data-kind"]
    assert hare.path["d"] != tortoise.path["d"]
    assert square(tab, "2")["aria-label"] == "2, 1 hare of Ada, 1 tortoise of Ada"
    assert tab.text(".board-key") == "hare tortoise"
    assert tab.text(".kinds-held").endswith("hare in hand")


def test_kinds_with_no_picture_have_different_letters(sit):
    assert sit("rules", rules=HUNT).text(".board-key") == "W witch Wa wasp"


def test_a_square_with_two_kinds_asks_which_and_plays_neither(sit):
    tab = sit("rules", [*TOGETHER, [1]], rules=RACE)
    press_square(tab, "2")
    assert "Which one on 2: the hare or the tortoise?" in tab.text("main")
    assert [each.get_text(" ").split(maxsplit=1)[1] for each in tab.all(".options button")] == [
        "Hare on 2: to 4",
        "Tortoise on 2: to 4",
    ]
    tab.press('.options [value="2 tortoise"]')
    assert "Ada's tortoise moved from 2 to 4." in tab.text("main")
    assert square(tab.reloaded(), "2")["aria-label"] == "2, 1 hare of Ada"
    tab.click("Undo")
    assert square(tab, "2")["aria-label"].startswith("2, 1 hare of Ada, 1 tortoise of Ada")


def test_a_token_that_cannot_move_says_why(sit):
    tab = sit("rules", [*TOGETHER[:4], [2]], rules=RACE)
    press_square(tab, "2")
    assert "You cannot pick the hare on 2 now, by line 11 of the rules." in tab.text("main")


def test_the_token_is_picked_and_then_its_landing(sit):
    tab = sit("rules", rules=HUNT)
    press_square(tab, "b3")
    assert "pick a glowing square for the witch" in tab.text("main")
    assert "lifted" in square(tab, "b3")["class"]
    press_square(tab, "b2")
    assert "The witch cannot go to b2" in tab.text("main")
    press_square(tab, "a2")
    assert "Ada's witch moved from b3 to a2." in tab.text("main")


def printed(name):
    return str(h.div[designed_page(example(name), "code", "https://example.org/")])


def test_the_printed_page_has_tokens_for_every_player():
    cut_outs = printed("hare-and-tortoise").partition("Tokens to cut out")[2]
    assert [cut_outs.count(f'data-kind="{kind}"') for kind in (0, 1)] == [4, 4]
    assert "Tokens to cut out" not in printed("bump")


def test_the_review_names_the_better_token(sit):
    """With a 5, Ada's hare would have gone from 4 to the finish."""
    steps = [[2], "supply hare", [1], "supply tortoise", [5], "supply tortoise", [6], "supply hare"]
    rules = RACE.replace("first to get both home wins", "the first hare to the finish wins")
    tab = sit("rules", [*steps, [1], "2 tortoise", [1], "12 hare"], rules=rules)
    tab.click("Review")
    tab.wait(60)
    assert "Better: Hare on 4." in tab.text("main")
