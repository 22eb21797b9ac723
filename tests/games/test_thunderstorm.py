import pytest

from tests.matches import played, random_match
from thunderpig import IllegalStep, Thunderstorm


def position(match):
    """Who throws how many dice, and everyone's failures."""
    return match.prompt.seat, len(match.prompt.dice), match.summary()["scores"]


def test_the_first_player_throws_all_the_dice():
    assert position(played(Thunderstorm())) == (0, 6, [0, 0])


def test_some_1s_are_safe_and_are_set_aside():
    assert position(played(Thunderstorm(), [1, 2, 1, 4, 5, 6])) == (1, 4, [0, 0])


def test_nothing_but_1s_gathers_all_the_dice():
    assert position(played(Thunderstorm(), [1, 1, 1, 1, 5, 6], [1, 1])) == (0, 6, [0, 0])


def test_a_single_1_is_nothing_but_1s():
    assert position(played(Thunderstorm(), [1, 1, 1, 1, 1, 6], [1])) == (0, 6, [0, 0])


def test_no_1s_adds_a_line_and_passes_the_same_dice():
    assert position(played(Thunderstorm(), [1, 1, 1, 4, 5, 6], [2, 2, 2])) == (0, 3, [0, 1])


def test_a_complete_house_is_struck_on_the_seventh_failure_and_not_the_sixth():
    match = played(Thunderstorm(dice=1), *[[2], [1]] * 6)
    assert position(match) == (0, 1, [6, 0])
    match.play([2])
    assert match.summary() == {"over": True, "to_play": None, "winners": [1], "scores": [7, 0]}


def test_when_someone_goes_out_the_next_player_gets_the_same_dice():
    match = played(Thunderstorm(3, dice=3, lines=0), [1, 2, 3], [4, 5])
    assert position(match) == (2, 2, [0, 1, 0])


def test_a_player_who_is_out_is_skipped():
    match = played(Thunderstorm(3, dice=1, lines=0), [1], [2], [1], [1], [1])
    assert [move.seat for move in match.moves] == [0, 1, 2, 0, 2]


def test_nobody_ever_makes_a_choice():
    assert not any(isinstance(step, str) for step in random_match(Thunderstorm(5), 1).steps)
    with pytest.raises(IllegalStep, match="Nobody makes a choice"):
        played(Thunderstorm(), "roll")


def test_a_throw_has_as_many_faces_as_dice_held():
    with pytest.raises(IllegalStep, match="step 2: This throw takes 5 dice, not 6"):
        played(Thunderstorm(), [1, 2, 2, 2, 2, 2], [2] * 6)


def test_each_step_is_told_in_plain_words():
    match = played(Thunderstorm(dice=2, lines=2), [1, 3], [1], [2, 3], [1, 1], [4, 4], [1, 5], [6])
    assert match.log() == [
        "Ada rolled 1 and 3: safe, with 1 die set aside.",
        "Bo rolled 1: nothing but 1s. Safe, and all the dice came back.",
        "Ada rolled 2 and 3: no 1s. Ada's house got line 1 of 2.",
        "Bo rolled 1 and 1: nothing but 1s. Safe, and all the dice came back.",
        "Ada rolled 4 and 4: no 1s. Ada's house is now complete.",
        "Bo rolled 1 and 5: safe, with 1 die set aside.",
        "Ada rolled 6: no 1s. Lightning struck, and Ada went out.",
    ]
