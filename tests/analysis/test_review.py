import pytest

from tests.matches import bot_match, played, random_match
from tests.playouts.rivals import game_called
from thunderpig import Paradise, Pig, Thunderstorm
from thunderpig.analysis.advice import advise
from thunderpig.analysis.judge import judge_of
from thunderpig.analysis.paradise import estimate
from thunderpig.analysis.review import review
from thunderpig.core.work import finish


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", [Pig(), Thunderstorm(3)], ids=repr)
def test_the_start_plus_all_luck_and_all_choices_is_the_result(game, seed):
    match = random_match(game, seed)
    result = finish(review(match))
    assert result.judge.is_exact
    for seat in range(game.players):
        start, luck, own, others, end = result.split(seat)
        assert end == (seat in match.prompt.winners)
        assert start + luck + own + others == pytest.approx(end, abs=1e-9)
        assert own <= 0 <= others


def test_best_play_loses_nothing_to_its_choices():
    result = finish(review(bot_match(Pig(), "expert", 1)))
    assert (result.split(0).own_choices, result.costliest_choice()) == (0, None)


def test_the_luckiest_throw_and_the_costliest_choice_are_named():
    # Whoever throws needs anything but a 1, which is worth 6/7. Holding at 2 gave that to Bo.
    result = finish(review(played(Pig(goal=3), [2], "hold", [6])))
    assert (result.costliest_choice().number, result.costliest_choice().better) == (2, "roll")
    assert result.luckiest_throw().number == 3
    in_two = finish(review(played(Pig(goal=2), [1], [6])))
    assert [each[0] for each in in_two.chances] == pytest.approx([6 / 7, 1 / 7, 0])


@pytest.mark.parametrize("game", [Pig(3, goal=8), Paradise(tokens=6)], ids=repr)
def test_beyond_exact_reach_the_review_is_an_estimate_and_says_so(game):
    match = random_match(game, 1)
    result = finish(review(match))
    assert not result.judge.is_exact
    assert result.judge.method.startswith("Estimated")
    assert result.chances[-1] == pytest.approx(match.prompt.shares(game.players))
    assert all(sum(each) == pytest.approx(1) for each in result.chances)


def test_paradises_estimate_is_calibrated_on_games_it_was_not_fitted_to():
    favourites = []
    for seed in range(9000, 9060):
        match = bot_match(Paradise(), "expert", seed)
        for move in match.moves[::12]:
            chances = estimate(move.before)
            favourite = chances.index(max(chances))
            favourites.append((chances[favourite], match.prompt.shares(2)[favourite]))
    said, happened = (sum(each) / len(favourites) for each in zip(*favourites, strict=True))
    assert said > 0.7
    assert happened == pytest.approx(said, abs=0.1)


def assert_adds_up(match):
    result = finish(review(match))
    for seat in range(match.game.players):
        start, luck, own, others, end = result.split(seat)
        assert start + luck + own + others == pytest.approx(end, abs=1e-9)
        assert own <= 0
    assert all(-1e-9 <= chance <= 1 + 1e-9 for each in result.chances for chance in each)
    return result


@pytest.mark.parametrize("game", [Pig(3, goal=15), Paradise(tokens=10)], ids=repr)
def test_estimates_add_up_too(game):
    assert assert_adds_up(random_match(game, 3)).choices


def test_the_expert_that_learns_reviews_and_coaches_a_designed_game(node):
    match = random_match(game_called("score-card"), 1)
    result = assert_adds_up(match)
    assert "learnt" in result.judge.method
    assert result.split(0).own_choices < -0.05  # random choices throw a lot away

    state = next(move.before for move in match.moves if move.step in ("low", "odds", "run"))
    advice = finish(advise(finish(judge_of(match.game)), state, weigh_options=True))
    figures, seat = dict(advice.after), match.game.prompt(state).seat
    assert figures[advice.best] == max(figures.values()) == advice.chances[seat]
