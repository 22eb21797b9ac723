"""Pig's figures follow Neller and Presser (The UMAP Journal, 2004), to more places."""

import icepool
import pytest

from tests.checker import outcomes
from thunderpig import Choice, Pig, Thunderstorm
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.solve.best_play import solve
from thunderpig.solve.pig import turn_endings
from thunderpig.solve.walk import walk


def flat(tally):
    return (*tally.win, tally.draw, *tally.score, tally.rolls)


@pytest.mark.parametrize(
    ("goal", "first"), [(10, 0.7094243226), (50, 0.54615084), (100, 0.5305927253)]
)
def test_the_first_pig_player_wins_as_published(goal, first):
    game = Pig(goal=goal)
    assert finish(solve(game)).values(game.start())[0] == pytest.approx(first, abs=5e-9)


def test_best_play_holds_where_published():
    holds_at = finish(solve(Pig())).holds_at
    assert (holds_at(0, 0).index(1), holds_at(0, 30).index(1)) == (21, 24)
    assert (holds_at(41, 49).index(1), holds_at(41, 49)[27]) == (22, 0)


def test_one_turn_of_hold_at_20():
    bust, banked, _ = turn_endings([False] * 20)
    known = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    assert [bust, *(chance for _, chance in banked)] == pytest.approx(known, abs=5e-7)
    assert sum(pot * chance for pot, chance in banked) == pytest.approx(492303203 / 60466176)


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [("Hold at 20", 0.571498, 0.508342), ("keep pace", 0.535053, 0.474167)],
)
def test_the_expert_beats_simpler_bots_by_the_known_amounts(name, first, second):
    game, turn_of = Pig(), [{}, {}]  # the expert's chance when it, or the other bot, is to play
    bots = bot_called(game), bot_called(game, name)
    for mine in range(99, -1, -1):
        for theirs in range(99, -1, -1):
            busts, sums = [], []
            for seat, score in enumerate((mine, theirs)):
                races = (
                    ((mine, theirs), seat, pot, True) for pot in range(2, min(100 - score, 70))
                )
                holds = [0, 0, *(bots[seat].choose(game, race, None) == "hold" for race in races)]
                holds = holds[: 100 - score] + [0] * (100 - score - len(holds))
                bust, banked, _ = turn_endings(holds)
                after = (
                    ((mine, theirs + pot) if seat else (mine + pot, theirs), p) for pot, p in banked
                )
                busts.append(bust)
                sums.append(sum(p * turn_of[1 - seat].get(scores, 1 - seat) for scores, p in after))
            turn_of[0][mine, theirs] = (sums[0] + busts[0] * sums[1]) / (1 - busts[0] * busts[1])
            turn_of[1][mine, theirs] = sums[1] + busts[1] * turn_of[0][mine, theirs]
    assert (turn_of[0][0, 0], turn_of[1][0, 0]) == pytest.approx((first, second), abs=1e-6)


@pytest.mark.parametrize(
    ("game", "wins", "rolls"),
    [
        (Thunderstorm(), (0.4714876542, 0.5285123458), 19.6910906719),
        (Thunderstorm(3), (0.3106663447, 0.3290884660, 0.3602451894), 30.8865922846),
        (Thunderstorm(dice=1, lines=0), (1 / 7, 6 / 7), 6 / 5),
    ],
    ids=repr,
)
def test_thunderstorm_by_seat(game, wins, rolls):
    tally = finish(finish(solve(game)).tally())
    assert (*tally.win, tally.rolls) == pytest.approx((*wins, rolls), abs=1e-9)


def test_thunderstorm_for_four_agrees_with_icepool():
    def throw(failures, seat, held):
        def then(ones):
            now = tuple(count + (n == seat and not ones) for n, count in enumerate(failures))
            left = [n % 4 for n in range(seat + 1, seat + 5) if not now[n % 4]]
            return now, left[0], held - ones or 2

        return (
            (failures, seat, held) if sum(failures) == 3 else (held @ (icepool.d6 == 1)).map(then)
        )

    ends = icepool.Die([((0,) * 4, 0, 2)]).map(throw, star=True, repeat="inf")
    expected = [
        float(ends.map(lambda end: end[1], star=False).probability(seat)) for seat in range(4)
    ]
    game = Thunderstorm(4, dice=2, lines=0)
    assert finish(solve(game)).values(game.start()) == pytest.approx(expected)


@pytest.mark.parametrize(
    "game", [Pig(goal=2), Pig(goal=22), Thunderstorm(4, dice=3, lines=1)], ids=repr
)
def test_a_games_own_solver_agrees_with_the_plain_walk_everywhere(game):
    own, plain = finish(solve(game)), finish(walk(game, 10**6))
    assert type(own) is not type(plain)
    assert flat(finish(own.tally())) == pytest.approx(flat(finish(plain.tally())))
    for state in plain._graph.states[::7]:
        assert own.values(state) == pytest.approx(plain.values(state), abs=1e-10)
        if isinstance(game.prompt(state), Choice):
            assert own.best(state) == plain.best(state)


def test_thunderstorms_classes_of_throws_stand_for_all_of_them():
    game = Thunderstorm(dice=4)

    plain = super(Thunderstorm, game).throws(game.start())
    assert outcomes(game, game.throws(game.start())) == pytest.approx(outcomes(game, plain))
