import pytest

from tests.matches import played
from thunderpig import Choice, IllegalStep, Pig, Roll
from thunderpig.games.pig import pot_in

DIE = (1, 2, 3, 4, 5, 6)


def test_a_turn_starts_with_a_roll_of_one_die():
    assert played(Pig()).prompt == Roll(0, (DIE,))


def test_any_face_but_1_goes_into_the_pot_and_brings_a_choice():
    match = played(Pig(), [4], "roll", [6])
    assert (pot_in(match.state), match.summary()["scores"]) == (10, [0, 0])
    assert match.prompt == Choice(0, ("roll", "hold"))


def test_holding_banks_the_pot_and_ends_the_turn():
    match = played(Pig(), [4], "roll", [6], "hold")
    assert (match.summary()["scores"], match.prompt) == ([10, 0], Roll(1, (DIE,)))


def test_a_1_loses_the_pot_but_not_the_score():
    match = played(Pig(), [5], "hold", [1], [6], "roll", [1])
    assert (match.summary()["scores"], pot_in(match.state), match.prompt.seat) == ([5, 0], 0, 1)


def test_a_1_costs_this_turn_and_not_the_next():
    assert [move.seat for move in played(Pig(3), [1], [1], [1], [1]).moves] == [0, 1, 2, 0]


def test_you_cannot_hold_before_your_first_roll():
    with pytest.raises(IllegalStep, match="step 3: You cannot hold before your first roll"):
        played(Pig(), [2], "hold", "hold")


def test_having_chosen_to_roll_you_must_roll():
    with pytest.raises(IllegalStep, match="Roll 1 die first"):
        played(Pig(), [2], "roll", "hold")


@pytest.mark.parametrize(("face", "score"), [(4, 10), (6, 12)])
def test_reaching_the_goal_banks_the_whole_pot_and_wins_at_once(face, score):
    match = played(Pig(goal=10), [6], "hold", [5], "hold", [face])
    assert match.summary() == {"over": True, "to_play": None, "winners": [0], "scores": [score, 5]}


def test_the_others_get_no_last_turn():
    with pytest.raises(IllegalStep, match="step 2: The game is over"):
        played(Pig(goal=2), [2], [6])


def test_each_step_is_told_in_plain_words():
    assert played(Pig(goal=9), [1], [3], "roll", [1], [6], "hold", [1], [3]).log() == [
        "Ada rolled a 1 and scored nothing.",
        "Bo rolled a 3: the pot is 3.",
        "Bo risked it.",
        "Bo rolled a 1 and lost the pot of 3.",
        "Ada rolled a 6: the pot is 6.",
        "Ada held and banked 6, for a score of 6.",
        "Bo rolled a 1 and scored nothing.",
        "Ada rolled a 3 and reached 9.",
    ]
