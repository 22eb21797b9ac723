from random import Random

import pytest

from tests.matches import bot_match, played
from tests.toys import Toy
from thunderpig import Paradise, Pig
from thunderpig.bots.paradise_plan import chance_of_capture
from thunderpig.bots.planner import PLANNER
from thunderpig.bots.playout import play_out
from thunderpig.bots.roster import bot_called, bots_for
from thunderpig.catalog import GAMES
from thunderpig.games.paradise import Board
from thunderpig.ui.widgets.buttons import art


def share_won(game, name, rival, games):
    """With seats alternating, and a draw as half."""
    total = 0
    for seed in range(games):
        strategies = [bot_called(game, rival).choose] * 2
        strategies[seed % 2] = bot_called(game, name).choose
        end, _, _ = play_out(game, game.start(), strategies, Random(seed), 5000)
        total += game.prompt(end).shares(2)[seed % 2]
    return total / games


@pytest.mark.parametrize("rules", GAMES.values())
def test_every_game_has_random_and_expert_and_each_bot_has_a_face_and_a_sentence(rules):
    bots = bots_for(rules())
    assert {"random", "expert"} <= {bot.name for bot in bots}
    assert all(
        "<svg" in art(f"bot-{bot.nickname.lower()}") and bot.thinks.endswith(".") for bot in bots
    )


def test_the_paradise_expert_scores_94_percent_against_greedy():
    assert share_won(Paradise(), "expert", "greedy", 400) >= 0.94


def test_greedy_scores_about_three_quarters_against_random():
    assert share_won(Paradise(), "greedy", "random", 300) == pytest.approx(0.75, abs=0.07)


def test_the_expert_ends_its_bounces_even_when_every_place_to_rest_is_bad():
    game = Paradise()
    full = frozenset(f"{file}{rank}" for file in "abcdefg" for rank in "1234567") - {"a7", "d4"}
    board = Board((full, frozenset()), (1, 24), (0, 0), dice=(2,))
    for seed in range(5):
        state, source = board, Random(seed)
        for _ in range(500):
            if state.seat == 0:
                state, _, _ = play_out(game, state, [bot_called(game).choose], source, 1)
        assert state.seat == 1
    assert len(bot_match(game, "expert", 1).moves) < 1000


def test_the_chance_of_capture_follows_bounces():
    # White's 1 reaches f7 and bounces. From there a 3 reaches f4, and no other face leads to it.
    board = Board((frozenset({"f4", "g5"}), frozenset({"f7"})), (4, 4), (0, 0))
    assert chance_of_capture(board, 0, "f4") == pytest.approx(1 / 36)
    assert chance_of_capture(board, 0, "g5") == pytest.approx(1 / 6)
    assert chance_of_capture(board._replace(in_hand=(4, 0)), 0, "g5") == 0


def test_with_three_players_the_pig_expert_races_whoever_is_about_to_win():
    game = Pig(3)
    choose = bot_called(game).choose
    assert [choose(game, ((10, 0, lead), 0, 25, True), None) for lead in (10, 80)] == [
        "hold",
        "roll",
    ]


def test_cautious_holds_at_10():
    match = played(Pig(), [5], "roll", [5])
    assert bot_called(match.game, "cautious").choose(match.game, match.state, None) == "hold"


def test_the_general_expert_finds_the_better_gamble_where_it_cannot_solve():
    table = {
        "start": (0, {"a": "a", "b": "b", "c": "c"}),
        "a": (0, ["second"]),
        "b": (0, ["first", "second"]),
    }
    assert (
        PLANNER.choose(
            Toy(3, table | {"c": (0, ["first", "second", "second", "second"])}), "start", Random(1)
        )
        == "b"
    )
