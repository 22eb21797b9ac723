import tracemalloc

import icepool
import pytest

from tests.toys import Toy
from thunderpig import Paradise, Pig
from thunderpig.analysis import dice
from thunderpig.analysis.margins import Mean, share_interval
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish


def sample(game, bot, games, seed=1, **limits):
    return finish(simulate(game, [bot_called(game, bot)] * game.players, games, seed, **limits))


def test_hold_at_20_against_itself_gives_the_known_edge():
    result = sample(Pig(), "Hold at 20", 5000)
    low, high = share_interval(result.wins[0], 5000, z=3.5)
    assert low < 0.534698 < high


def test_random_paradise_gives_the_known_figures():
    tally = sample(Paradise(), "random", 800).tally()
    assert (*tally.win, tally.draw) == pytest.approx((0.301, 0.559, 0.140), abs=0.055)
    assert tally.score == pytest.approx((7.34, 8.23), abs=0.25)
    assert tally.rolls == pytest.approx(89.0, abs=2.5)


def test_a_seed_repeats_and_another_does_not():
    one, same, other = (sample(Pig(), "random", 30, seed).tally() for seed in (1, 1, 2))
    assert one == same != other


def test_games_that_reach_the_cap_are_counted_apart():
    game = Toy(2, {"start": (0, ["first", "stuck"]), "stuck": (0, ["stuck"])})
    result = sample(game, "random", 200, most_steps=50)
    assert result.wins[0] + result.unfinished == 200
    assert 70 < result.unfinished < 130
    assert result.tally().rolls == 1


def test_more_games_take_no_more_memory():
    def peak(games):
        tracemalloc.start()
        sample(Pig(goal=10), "random", games)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2000) < peak(200) + 5000


def test_intervals_match_the_textbook():
    # Newcombe (1998), the first example for Wilson's method.
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    mean = Mean()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        mean.add(value)
    assert mean.interval(z=1) == pytest.approx((5 - (32 / 7 / 8) ** 0.5, 5 + (32 / 7 / 8) ** 0.5))


@pytest.mark.parametrize(("count", "sides"), [(1, 2), (3, 6), (30, 20)])
def test_dice_distributions_agree_with_icepool(count, sides):
    die = icepool.d(sides)
    known = {
        dice.SUM: count @ die,
        dice.HIGHEST: die.highest(count),
        dice.ANY_ONES: count @ (die == 1) > 0,
    }
    for measure, distribution in known.items():
        ways = measure.ways(count, sides)
        assert {each: ways[each] * distribution.denominator() for each in ways} == {
            each: weight * sides**count for each, weight in distribution.items()
        }


def test_the_fairness_test_matches_the_chi_squared_table():
    # These counts give 11.07, which tables list as the 5% point for five degrees of freedom.
    assert dice.chance_of_being_this_uneven([1074, 926, 1007, 993, 1003, 997]) == pytest.approx(
        0.05, abs=1e-3
    )
    assert dice.chance_of_being_this_uneven([7] * 6) == 1
