"""A line in plain words, and the lines behind a step."""

import pytest

from tests.matches import random_match
from thunderpig import compile_rules
from thunderpig.examples import NAMES, example
from thunderpig.lang.causes import lines_behind
from thunderpig.lang.read_back import read_back

HEADINGS = "pot starts at 5\neach player starts with 3 lives\n"


def in_a_turn(line):
    return read_back(f"{HEADINGS}on your turn:\n    roll a die\n    {line}\n", 5)


def in_a_round(line):
    return read_back(f"{HEADINGS}each round:\n    everyone rolls a die\n    {line}\n", 5)


def test_a_row_of_several_deeds_is_one_sentence():
    assert in_a_turn("if you roll a 6 you get 10 points and go again  # lucky") == (
        "`if the roll is 6: you score 10 points, then take another turn`\n"
        "The extra turn comes when this one is over."
    )


@pytest.mark.parametrize(
    ("line", "gloss"),
    [
        ("the other player loses a life", "is the one who plays next"),
        ("you take all of the pot", "That leaves `pot` at 0."),
        ("you score the pot", "This does not change `pot`."),
        ("whoever has the most lives loses a point", "On a tie, that is nobody."),
        ("the player with the highest score wins", "comes first in the seats"),
        ("you lose", "A player who is out has no more turns."),
        ("note: be kind", "It changes nothing in the game."),
    ],
)
def test_what_plain_rules_hide_is_said(line, gloss):
    assert gloss in in_a_turn(line)


def test_a_deed_is_given_its_doer():
    assert in_a_round("whoever rolled highest scores the pot") == (
        "`whoever rolled highest scores pot`\nOn a tie, that is nobody. This does not change `pot`."
    )
    assert in_a_turn("everyone else loses 1 point") == "`everyone else loses 1 point`"


def test_a_row_that_speaks_to_each_player_says_so():
    assert in_a_round("if you roll a 6 you get a point") == (
        "`for everyone: if your roll is 6: you score 1 point`\nEach of them has a go at being “you”."
    )


def test_a_title_is_only_a_name():
    assert read_back("game First to 50 wins\n", 1) == (
        "The game is called “First to 50 wins”. This is only its name, and not a rule."
    )


def test_an_opener_leaves_out_the_rows_under_it():
    assert in_a_turn("if pot is 0:\n        you win") == "`if pot is 0:`"


@pytest.mark.parametrize("line", [0, 2, 4, 5, 99])
def test_an_empty_or_unread_line_is_not_read_back(line):
    assert read_back("game X\n\non your turn:\n    wibble wobble\n", line) is None


def test_an_if_is_behind_a_step_only_when_its_answer_was_yes():
    game = compile_rules(
        "first to 10 wins\non your turn:\n    set pot to 4\n    roll a die\n"
        "    if you roll a 6 you get 10 points\n    otherwise:\n        you score the pot\n"
    )()
    assert lines_behind(game, game.start(), (2,)) == [4, 6, 7]
    assert lines_behind(game, game.start(), (6,)) == [1, 4, 5]


@pytest.mark.parametrize("name", NAMES)
def test_every_line_of_an_example_is_read_back_and_every_step_has_its_own_line_behind_it(name):
    text = example(name)
    for number, row in enumerate(text.split("\n"), 1):
        assert bool(read_back(text, number)) == bool(row.strip()), row
    match = random_match(compile_rules(text)(), 1, 20)
    for move in match.moves:
        assert match.game.line(move.before) in lines_behind(match.game, move.before, move.step)
