import json

import pytest

from tests.matches import record
from thunderpig import read_match, write_match
from thunderpig.games.sheet import sheet_text
from thunderpig.games.sheet_dice import dice_named, is_past_a_limit

WORDINGS = {
    "three 8-sided dice": [8] * 3,
    "5 d20": [20] * 5,
    "5d20, 4 pawns": [20] * 5,
    "5 D20s": [20] * 5,
    "5 x d20": [20] * 5,
    "d20 × 5": [20] * 5,
    "3 d8 dice": [8] * 3,
    "dice x3": [6] * 3,
    "d12": [12],
    "an eight sided dice": [8],
    "Three eight-sided dice": [8] * 3,
    "3 8 sided dice": [8] * 3,
    "3 x 8–sided dice": [8] * 3,
    "a 20 sided die": [20],
    "20 sided die": [20],
    "12-sided dice": [12] * 2,
    "one twenty-sided die": [20],
    "twenty six-sided dice": [6] * 20,
    "twenty-four dice": [6] * 24,
    "a hundred-sided die": [100],
    "2 dice with ten sides": [10] * 2,
    "4 dice, each with 12 faces": [12] * 4,
    "3 dice (d10)": [10] * 3,
    "3 dice (4-sided)": [4] * 3,
    "a die numbered 1 to 10": [10],
    "a pair of dice": [6] * 2,
    "a pair of ten-sided dice": [10] * 2,
    "a set of 5 dice": [6] * 5,
    "2d6 + a D4": [6, 6, 4],
    "a d4, a d6 and a d20": [4, 6, 20],
    "two normal dice and one big red 12-sided die": [6, 6, 12],
    "2 red and 3 blue dice": [6] * 5,
    "3 red 8-sided dice": [8] * 3,
    "3 dice (2 red, 1 blue)": [6] * 3,
    "3 dice: 2 d6 and a d20": [6, 6, 20],
    "a d8 or two d4": [8],
    "20 counters, 3 dice and a dice cup": [6] * 3,
    "a dice tray and 4 d10": [10] * 4,
    "20 counters and dice": [6] * 2,
    "a board 8 by 8, 1 die": [6],
    "a card 3 and 4 dices": [6] * 4,
    "３ ｄ８": [8] * 3,
    "paper and 2 pencils": [6] * 2,
    "0 dice": [6] * 2,
}


@pytest.mark.parametrize(("bits", "sides"), WORDINGS.items())
def test_the_table_has_the_dice_that_the_bits_name(bits, sides):
    match = read_match(record("free", sheet=sheet_text({"Bits": bits})))
    assert [len(die) for die in match.prompt.dice] == sides


def test_dice_that_only_the_rules_name_are_found_there():
    rules = "Roll three d8. Put one die aside, and roll 2 dice again."
    assert dice_named(sheet_text({"Bits": "dice, a pencil", "How to play": rules})) == (8, 8, 8)
    assert dice_named(sheet_text({"Bits": "a d4", "How to play": rules})) == (4,)


def test_past_a_limit_the_table_has_the_most_that_it_can():
    sheet = sheet_text({"Bits": "99999 d5000"})
    assert (dice_named(sheet), is_past_a_limit(sheet)) == ((1000,) * 30, True)


def test_a_match_keeps_its_dice_and_one_from_version_1_keeps_its_six_sided_ones():
    sheet = sheet_text({"Bits": "a d4 and 2 d20"})
    match = read_match(record("free", sheet=sheet))
    for step in ([3, 17, 20], "aside 1"):
        match.play(step)
    assert json.loads(saved := write_match(match))["first_dice"] == "d4 d20 d20"
    assert [len(die) for die in read_match(saved).prompt.dice] == [4, 20]

    old = read_match(record("free", [[1, 2, 3], "aside 2"], sheet=sheet))
    assert [len(die) for die in old.prompt.dice] == [6, 6]
    assert "first_dice" not in json.loads(write_match(old))
