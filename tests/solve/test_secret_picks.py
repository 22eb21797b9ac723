"""Best play, bots and advice, where players pick without seeing each other's picks."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from thunderpig import Match, compile_rules
from thunderpig.analysis.advice import advise
from thunderpig.analysis.judge import judge_of
from thunderpig.analysis.odds import odds
from thunderpig.analysis.review import review
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.solve.best_play import solve
from thunderpig.solve.mixing import best_mixes
from thunderpig.solve.solution import OutOfReach

PICKING = """
your bid starts at nothing
each round:
    set everyone's bid to nothing
    for each player:
        in secret:
            choose a number from 1 to {most}
            set your bid to the choice
    show everyone's bid
"""

ONE_ROUND = "for 2 players\nplay 1 round" + PICKING.format(most=2)
UNEVEN = f"""{ONE_ROUND}    roll a die
    if everyone's bid is 2:
        if the roll is 6: player 1 wins
    otherwise if player 1's bid + player 2's bid is 3: player 1 wins
    otherwise if the roll is at most 3: player 1 wins
    player 2 wins
"""
# A tie is played again, so the positions go round in a circle.
MATCHING = f"""for 2 players\nfirst to 2 wins{PICKING.format(most=3)}    for each player:
        if the remainder of (your bid - the next player's bid + 3) / 3 is 1: you score 1
"""
GUESS_THE_DIE = """for {players} players
play 3 rounds
your code starts at nothing
each round:
    for each player:
        in secret:
            roll a die
        set your code to the roll
    for each player:
        choose a number from 1 to 6
        if the choice is the next player's code: you score 1
"""


def game_of(text, players=2):
    return compile_rules(text)(players)


@pytest.mark.parametrize("seed", range(200))
def test_neither_side_can_do_better_against_the_others_mix(seed):
    source = Random(seed)
    height, width, most = source.randint(1, 7), source.randint(1, 7), source.choice((2, 100))
    payoffs = [[source.randint(-most, most) for _ in range(width)] for _ in range(height)]
    value, rows, columns = best_mixes(payoffs)
    assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
    by_column = [sum(rows[r] * payoffs[r][c] for r in range(height)) for c in range(width)]
    by_row = [sum(columns[c] * payoffs[r][c] for c in range(width)) for r in range(height)]
    assert (min(by_column), max(by_row)) == pytest.approx((value, value), abs=1e-9)


def test_an_uneven_pick_has_the_value_and_the_mixes_found_by_hand():
    """The first player's chances are [[1/2, 1], [1, 1/6]]: each picks 1 five times in eight."""
    game = game_of(UNEVEN)
    solution, start = finish(solve(game)), game.start()
    assert finish(solution.tally()).win == pytest.approx((11 / 16, 5 / 16))
    for state in (start, game.apply(start, "1"), game.apply(start, "2")):
        assert solution.mix(state) == pytest.approx({"1": 5 / 8, "2": 3 / 8})


def test_picks_that_can_tie_for_ever_are_solved():
    tally = finish(odds(game_of(MATCHING)))
    assert (tally.sample, tally.tally.win) == (None, pytest.approx((0.5, 0.5)))


def test_the_expert_mixes_and_never_minds_what_was_picked():
    game = game_of(UNEVEN)
    expert, after = bot_called(game), [game.apply(game.start(), each) for each in "12"]
    picks = [[expert.choose(game, state, Random(n)) for n in range(800)] for state in after]
    assert picks[0] == picks[1]
    assert Counter(picks[0])["1"] / 800 == pytest.approx(5 / 8, abs=0.06)


def test_with_three_players_it_still_mixes_and_never_minds():
    game = game_of(MATCHING.replace("for 2", "for 3"), 3)
    expert, picks = bot_called(game), set()
    for seed in range(6):
        states = (Match(game, "ABC", earlier).state for earlier in product("13", repeat=2))
        [pick] = {expert.choose(game, state, Random(seed)) for state in states}
        picks.add(pick)
    assert len(picks) > 1


def test_hidden_dice_are_never_solved_as_if_they_were_seen():
    game = game_of(GUESS_THE_DIE.format(players=2))
    with pytest.raises(OutOfReach):
        finish(solve(game))
    sample = finish(simulate(game, [bot_called(game)] * 2, 12, seed=1))
    assert sample.scores[0].value < 1.5  # 0.5 by guessing, and 3 by looking


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [(UNEVEN, ["1"], ["2"]), (GUESS_THE_DIE.format(players=2), [[1], [2]], [[1], [5]])],
)
def test_the_coach_says_the_same_whatever_anothers_secret_is(text, one, other):
    game = game_of(text)
    judge, states = finish(judge_of(game)), [Match(game, "AB", each).state for each in (one, other)]
    first, second = (finish(advise(judge, each, weigh_options=True)) for each in states)
    assert first._replace(state=None) == second._replace(state=None)
    assert first.mix or (first.left_out and first.best)
    seat = game.prompt(states[0]).seat
    assert len({finish(judge.chances_for(seat, each, range(20))) for each in states}) == 1


def test_a_review_shows_solved_chances_but_does_not_call_a_guess_skill():
    found = finish(review(Match(game_of(UNEVEN), "AB", ["2", "2", [6]])))
    assert [each[0] for each in found.chances] == pytest.approx([11 / 16, 11 / 16, 1 / 6, 1])
    assert (found.choices, bool(found.left_out)) == ((), True)
