import pytest

from tests.matches import played
from thunderpig import Pig
from thunderpig.analysis.pig import played_on
from thunderpig.solve.pig import turn_endings


@pytest.mark.parametrize(
    ("goal", "steps", "chance"),
    [
        (2, [], 36 / 43),  # the first of three who each win 5 throws in 6
        (2, [[1]], 1 / 43),
    ],
)
def test_whole_turns_give_the_chances_worked_out_by_hand(goal, steps, chance):
    match = played(Pig(3, goal=goal), *steps)
    wins = sum(played_on(match.game, match.state, seed)[0][0] for seed in range(4000))
    assert wins / 4000 == pytest.approx(chance, abs=0.015)


def test_a_turn_can_start_with_a_pot():
    bust, banked, _ = turn_endings([False] * 20, 19)
    assert (bust, banked) == (1 / 6, [(pot, 1 / 6) for pot in range(21, 26)])


def test_one_who_has_chosen_to_roll_must_and_one_who_has_enough_holds():
    choosing = played(Pig(3), *[[6], "roll"] * 9, [6])
    rolling = played(Pig(3), *choosing.steps, "roll")
    holding = played(Pig(3), *choosing.steps, "hold")
    at, after_roll, after_hold = (
        sum(played_on(each.game, each.state, seed)[0][0] for seed in range(3000)) / 3000
        for each in (choosing, rolling, holding)
    )
    assert at == pytest.approx(after_hold, abs=0.03)
    assert after_roll < at - 0.03
