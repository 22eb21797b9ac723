import pytest

from tests.matches import played
from thunderpig import IllegalStep, Paradise, Roll
from thunderpig.games.paradise import HOMES, PLACES, TERRITORIES, Board

PICTURE = """
    N w w w w w w
    b N w w w w w
    b b N w w w w
    b b b N w w w
    b b b b N w w
    b b b b b N w
    b b b b b b N
"""
# Black rests on d1 and a2. White rests on d7 and g6.
OPENING = ([3, 1], "d1", "a2", [3, 1], "d7", "g6")


def game(*steps, tokens=24):
    return played(Paradise(tokens=tokens), *steps)


def scores(match):
    return match.summary()["scores"]


def test_the_territories_are_as_drawn():
    rows = [line.split() for line in PICTURE.strip().splitlines()]
    marks = {
        f"{file}{7 - y}": row[x] for y, row in enumerate(rows) for x, file in enumerate("abcdefg")
    }
    assert tuple({name for name in marks if marks[name] == mark} for mark in "bw") == TERRITORIES
    assert HOMES == ("a1", "g7")


def test_black_starts_with_two_dice_and_may_play_either_first():
    assert (game().prompt.seat, len(game().prompt.dice)) == (0, 2)
    assert game([3, 4]).prompt.options == ("a4", "a5", "d1", "e1")
    assert game([3, 4], "e1").prompt.options == ("a4", "d1")
    assert game([3, 4], "a4").prompt.options == ("a5", "e1")


def test_white_enters_from_the_other_corner():
    assert game([3, 4], "e1", "a4", [2, 2]).prompt.options == ("e7", "g5")


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        ("d4", "never go diagonally"),
        ("c1", "2 squares from a1.*exactly 3 or 4"),
        ("h1", "not on offer"),
    ],
)
def test_a_token_moves_exactly_and_in_a_straight_line(square, reason):
    with pytest.raises(IllegalStep, match=reason):
        game([3, 4], square)


def test_tokens_jump():
    assert game(*OPENING, [4, 5], "e1").state.tokens[0] == {"d1", "a2", "e1"}


def test_landing_on_your_own_token_bounces_in_any_direction_that_stays_on_the_board():
    match = game(*OPENING, [3, 5], "d1")
    assert match.prompt == Roll(0, ((1, 2, 3, 4, 5, 6),))
    match.play([2])
    assert match.prompt.options == ("b1", "d3", "f1")


def test_the_arriving_token_moves_on_and_the_resting_one_stays():
    assert game(*OPENING, [3, 5], "d1", [2], "d3").state.tokens[0] == {"d1", "a2", "d3"}


def test_a_token_finishes_its_bounces_before_the_other_starts():
    with pytest.raises(IllegalStep, match="Roll one die for the bounce first"):
        game(*OPENING, [3, 5], "d1", "a6")
    assert game(*OPENING, [3, 5], "d1", [2], "d3").prompt.options == ("a6", "f1")


def test_the_second_token_may_bounce_off_the_first_and_doubles_are_nothing_special():
    match = game([2, 2], "c1", "c1", [4], "c5")
    assert (match.state.in_hand, match.prompt.seat) == ((22, 24), 1)


def test_a_player_may_keep_choosing_to_bounce():
    match = game(
        [1, 2], "b1", "c1", [1, 2], "g6", "g5", [1, 6], "b1", *[[1], "c1", [1], "b1"] * 200
    )
    assert (match.prompt.seat, match.state.bouncing) == (0, "b1")


def test_a_token_in_the_opponents_territory_scores_a_point():
    assert scores(game(*OPENING, [3, 5], "d1", [5], "d6")) == [1, 0]


def test_a_token_is_safe_in_its_own_territory_and_a_blocked_die_is_rolled_again():
    blocked = (*OPENING, [3, 5], "d1", [6])  # six from d1 is only d7, where White is at home
    assert isinstance(game(*blocked).prompt, Roll)
    assert game(*blocked).log()[-1] == "Ada rolled 6 for the bounce, but had nowhere to land."
    assert game(*blocked, [4]).prompt.options == ("d5",)


def test_a_blocked_direction_leaves_the_others():
    steps = ([6, 1], "g1", "a2", [3, 1], "g4", "g6", [6, 2], "g1", [3])
    assert game(*steps).prompt.options == ("d1",)
    with pytest.raises(IllegalStep, match="White's token on g4 is safe in its own territory"):
        game(*steps, "g4")


def test_a_captured_token_no_longer_scores_and_the_captor_stays_without_rolling():
    invaded = (*OPENING, [3, 5], "d1", [5], "d6", "a6")
    match = game(*invaded, [3, 2], "d7", [1], "d6")
    assert scores(match) == [0, 1]
    assert "d6" in match.state.tokens[1] - match.state.tokens[0]
    assert match.prompt.options == ("e7", "g5")


def test_neutral_squares_score_nothing_and_either_side_captures_there():
    assert scores(game([6, 1], "g1", "a2")) == [0, 0]
    taken = ([6, 1], "g1", "a2", [6, 1], "g1", "g6")
    assert scores(game(*taken)) == [0, 1]
    assert scores(game(*taken, [6, 2], "g1")) == [1, 1]


def test_a_bounce_may_land_on_a_home_which_is_ordinary_territory():
    assert "a1" in game([3, 3], "d1", "d1", [3], "a1").state.tokens[0]
    assert scores(game([6, 6], "g1", "g1", [6], "g7")) == [1, 0]


def test_the_game_ends_when_both_have_placed_every_token_and_the_higher_score_wins():
    match = game([6, 6], "g1", "g1", [6], "g7", [1, 2], "f7", tokens=2)
    assert not match.summary()["over"]
    match.play("e7")
    assert (match.prompt.winners, match.prompt.reason) == ((0,), "The higher score, 1 to 0.")


def test_equal_scores_are_a_draw():
    assert game(*OPENING, tokens=2).summary()["winners"] == [0, 1]


@pytest.mark.parametrize("seat", [0, 1])
def test_even_against_a_full_territory_there_is_always_a_way_to_land(seat):
    tokens = [frozenset(), frozenset()]
    tokens[1 - seat] = TERRITORIES[1 - seat]
    board = Board(tuple(tokens), (2, 2), (0, 0), seat)
    assert all(len(board._replace(dice=(face,)).landings()) == 2 for face in range(1, 7))
    for square in PLACES:
        assert any(board._replace(bouncing=square, bounce=face).landings() for face in range(1, 7))
