"""The expert that learns a game. Its full strength is measured in tests/bench/expert.py."""

from random import Random

import pytest

from tests.lang.texts import game_of, turn
from tests.playouts.rivals import GAMES, game_called, share_against
from thunderpig import Pig, compile_rules
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.playouts import workers
from thunderpig.playouts.fast_game import TO_LEARN, Expert, FastGame, fast_game
from thunderpig.solve.best_play import solve

pytestmark = pytest.mark.usefixtures("node")
A_LITTLE = TO_LEARN // 20


def after(game, *steps):
    state = game.start()
    for step in steps:
        state = game.apply(state, step)
    return state


def test_it_beats_a_rule_of_thumb_at_a_score_card():
    assert share_against(game_called("score-card"), "Simple", 300) > 0.58


def test_it_learns_to_invest_although_that_pays_only_later():
    # An expert that never saves up for a stall wins about 1 game in 10.
    assert share_against(game_called("market"), "Simple", 600) > 0.38


def test_in_pig_it_is_close_to_the_exact_chances():
    game, exact = game_of("pig"), finish(solve(Pig()))
    steps = [(6,), "Roll", (6,), "Roll", (5,), "Hold", (4,), "Roll", (4,)]
    (weighed,) = finish(fast_game(game).weigh([after(game, *steps)], is_thorough=True))
    race = after(Pig(), *(each.lower() if isinstance(each, str) else each for each in steps))
    for option, worth in weighed.after.items():
        truth = exact.values(Pig().apply(race, option.lower()))
        assert worth == pytest.approx(truth, abs=0.03)
    assert weighed.best == "Roll"


def test_it_weighs_a_last_turn_exactly():
    lines = 'choose:\n    "One": roll a die\n    "Two": roll 2 dice\nif the roll is 6: you win'
    game = compile_rules(turn(lines, "for 1 player\nplay 1 round"))()
    (weighed,) = finish(fast_game(game, A_LITTLE).weigh([game.start()], is_thorough=True))
    assert weighed.after == {"One": pytest.approx((1 / 6,)), "Two": pytest.approx((5 / 36,))}
    assert weighed.best == "One"


def test_alone_it_plays_for_the_score():
    game = game_of("hog", 1, rounds=1)
    (weighed,) = finish(fast_game(game, A_LITTLE).weigh([game.start()], is_thorough=True))
    assert weighed.is_score
    assert weighed.best in ("5", "6")  # each gives a mean of 8.04
    assert weighed.worth[0] == pytest.approx(8.04, abs=0.3)


def test_it_does_not_go_round_a_choice_that_changes_nothing():
    lines = 'repeat:\n    choose:\n        "Wait": go on\n        "Throw": stop repeating\n'
    game = compile_rules(turn(lines + "roll a die\nyou score the roll", "first to 20 wins"))()
    games = finish(fast_game(game, A_LITTLE).steps([Expert()] * 2, range(20), 200))
    assert max(map(len, games)) < 100


def test_a_seed_repeats_and_the_strategies_of_a_text_change_nothing():
    text = (GAMES / "duel.rules").read_text(encoding="utf-8")
    without = text.partition("strategy")[0]
    played = [
        finish(FastGame(compile_rules(each)(), A_LITTLE).steps([Expert()] * 2, range(5), 500))
        for each in (text, text, without)
    ]
    assert played[0] == played[1] == played[2]


def test_learning_that_is_dropped_goes_on_from_where_it_was():
    whole, broken = (FastGame(game_called("duel"), A_LITTLE) for _ in range(2))
    next(broken.learn(), None)
    found = [finish(each.weigh([game_called("duel").start()])) for each in (whole, broken)]
    assert found[0] == found[1]


class Failing:
    count = 1

    def send(self, task):
        return self

    def answer(self):
        return ""

    def forget(self):
        pass


def test_if_the_workers_fail_it_chooses_in_python():
    workers.use(Failing())
    game = game_of("little-yacht")
    state = after(game, (6, 6, 6, 6, 6))
    assert finish(bot_called(game).think(game, state, Random(0))) in game.prompt(state).options
    assert workers.in_use() is None
