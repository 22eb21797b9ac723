from collections import Counter
from random import Random

from tests.matches import played
from thunderpig import Paradise, Pig
from thunderpig.bots.roster import find_bot


def picks(name, match, times=400):
    bot, source = find_bot(match.game, name), Random(1)
    return Counter(bot.choose(match.game, match.state, source) for _ in range(times))


def test_hold_at_20_rolls_on_19_and_holds_on_20():
    fifteen = ([5], "roll") * 3
    assert set(picks("Hold at 20", played(Pig(), *fifteen, [4]))) == {"roll"}
    assert set(picks("HOLD AT 20", played(Pig(), *fifteen, [5]))) == {"hold"}


def test_random_is_uniform_over_the_offered_steps():
    counts = picks("random", played(Paradise(), [3, 4]))
    assert set(counts) == {"a4", "a5", "d1", "e1"}
    assert all(65 < count < 135 for count in counts.values())  # four standard deviations


def test_greedy_takes_a_capture():
    assert set(picks("greedy", played(Paradise(), [6, 1], "g1", "a2", [6, 1]))) == {"g1"}


def test_greedy_breaks_ties_at_random():
    assert len(picks("greedy", played(Paradise(), [3, 4]))) == 4
