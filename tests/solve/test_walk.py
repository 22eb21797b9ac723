import pytest

from tests.toys import OneReroll, Toy, UntilAOne
from thunderpig import Paradise, Pig
from thunderpig.core.work import finish
from thunderpig.solve.solution import OutOfReach
from thunderpig.solve.walk import walk


def solved(game, budget=200_000):
    solution = finish(walk(game, budget))
    return solution, finish(solution.tally())


def test_a_game_that_goes_round_is_solved():
    # They take turns to toss for heads: 1/2 + 1/8 + ... = 2/3, in two tosses on average.
    _, tally = solved(Toy(2, {"start": (0, ["first", "other"]), "other": (1, ["second", "start"])}))
    assert (*tally.win, tally.rolls) == pytest.approx((2 / 3, 1 / 3, 2))


def test_a_draw_counts_as_half_a_win_but_not_as_a_win():
    table = {
        "start": (1, {"gamble": "toss", "settle": "draw"}),
        "toss": (1, ["first", "first", "second"]),
    }
    solution, tally = solved(Toy(2, table))
    assert (solution.best("start"), solution.values("start")) == ("settle", (0.5, 0.5))
    assert (tally.win, tally.draw) == ((0, 0), 1)


def test_the_first_of_equal_options_is_taken():
    table = {"start": (0, {"toss": "toss", "settle": "draw"}), "toss": (0, ["first", "second"])}
    assert solved(Toy(2, table))[1].draw == 0


def test_best_play_does_not_wait_for_ever_when_waiting_is_no_worse():
    table = {"start": (0, {"wait": "start", "toss": "toss"}), "toss": (0, ["first", "nobody"])}
    solution, tally = solved(Toy(1, table))
    assert (solution.best("start"), tally.win, tally.rolls) == ("toss", (0.5,), 1)


def test_a_game_that_may_never_end_has_no_means():
    solution, tally = solved(Toy(2, {"start": (0, ["first", "stuck"]), "stuck": (0, ["stuck"])}))
    assert (solution.values("start"), solution.values("stuck")) == ((0.5, 0), (0, 0))
    assert tally == ((0.5, 0), 0, None, None)


def test_a_score_with_no_upper_bound_is_no_obstacle():
    # Five throws that are not a 1 on average, each worth 4.
    _, tally = solved(UntilAOne())
    assert (*tally.score, tally.rolls) == pytest.approx((20, 6), abs=1e-7)


def test_alone_with_nothing_to_win_best_play_seeks_the_highest_score():
    solution, tally = solved(OneReroll())
    assert [solution.best((face, "choose")) for face in (3, 4)] == ["again", "keep"]
    assert tally.score == pytest.approx(((4 + 5 + 6) / 6 + 3.5 / 2,))


def test_best_play_is_not_defined_for_three_who_choose():
    with pytest.raises(OutOfReach, match="three or more"):
        solved(Pig(3, goal=5))


def test_work_stops_at_its_budget():
    with pytest.raises(OutOfReach, match="too many positions"):
        solved(Paradise(), budget=2000)
