import sys

import pytest

from tests.cli.command import answers, thunderpig
from tests.matches import record
from thunderpig.cli import analysis
from thunderpig.cli.main import main


def tally(*arguments):
    done = thunderpig(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return answers(done)[0]


def test_odds_are_exact_where_they_can_be():
    assert tally("odds", "thunderstorm", "--set", "dice=1", "--set", "lines=0") == {
        "win": pytest.approx([1 / 7, 6 / 7]),
        "draw": 0,
        "score": pytest.approx([6 / 7, 1 / 7]),
        "rolls": pytest.approx(6 / 5),
        "exact": True,
    }


def test_odds_out_of_reach_are_simulated_and_say_so():
    call = ("odds", "Pig", "--players", "3", "--set", "goal=2")
    result = tally(*call)
    assert (result["exact"], result["games"], result["unfinished"]) == (False, 10_000, 0)
    assert result["win"] == pytest.approx([36 / 43, 6 / 43, 1 / 43], abs=0.015)
    assert "Not exact" in thunderpig(*call).stdout


def test_a_terminal_is_shown_progress_and_told_when_odds_turn_to_estimating(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(analysis, "_SECONDS_BETWEEN_UPDATES", 0)
    assert main(["odds", "pig", "--players", "3", "--set", "goal=2"]) == 0
    _, said, afterwards = capsys.readouterr().err.partition("Estimating with expert bots.")
    assert said
    assert "Working…" in afterwards


def test_bots_fill_the_seats_in_order_and_a_seed_repeats():
    call = (
        "simulate",
        "pig",
        "--games",
        "200",
        "--seed",
        "7",
        "--bot",
        "RANDOM",
        "--bot",
        "hold at 20",
    )
    result = tally(*call)
    assert result == tally(*call)
    low, high = result["intervals"]["win"][1]
    assert 0.8 < low < result["win"][1] < high


def test_unfinished_games_are_shown_and_means_that_cannot_be_had_are_left_out():
    call = ("simulate", "pig", "--games", "5", "--max-steps", "3", "--bot", "random")
    result = tally(*call)
    assert (result["unfinished"], result["win"], "score" in result) == (5, [0, 0], False)
    assert "5 games, 5 unfinished" in thunderpig(*call).stdout


def test_hint_answers_each_line():
    twenty = [[5], "roll"] * 3 + [[5]]
    lines = [record(steps=twenty), record(), record("paradise", [[6, 1], "g1", "a2", [6, 1], "g6"])]
    done = thunderpig("hint", "-", stdin="\n".join(lines).encode())
    pig, nobody, paradise = answers(done)
    assert (done.returncode, pig["move"], pig["exact"]) == (1, "roll", True)
    assert "Nobody is choosing" in nobody["error"]
    assert (paradise["move"], paradise["exact"]) == ("g1", False)
    [simple] = answers(thunderpig("hint", "-", "--bot", "Hold at 20", stdin=lines[0].encode()))
    assert simple == pig | {"move": "hold"}


def test_hint_gives_the_choosers_own_chance():
    # Bo needs anything but a 1, and after a 1 Ada starts with 2 banked and the same need.
    line = record(steps=[[2], "hold", [2]], options={"goal": 3})
    [answer] = answers(thunderpig("hint", "-", stdin=line.encode()))
    fresh = (4 / 6 + 1 / 6 * 5 / 6) / (1 - 1 / 6 * (1 / 6 + 1 / 36))
    assert answer["win"] == pytest.approx(5 / 6 + 1 / 36 * fresh)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("odds ludo", "no game called"),
        ("odds pig --players 9", "2 to 8 players"),
        ("odds pig --set goal=x", "whole number"),
        ("odds pig --set gaol=5", 'no option "gaol"'),
        ("simulate pig --bot greedy", 'no bot called "greedy"'),
        ("simulate pig --players 3 --bot random --bot expert", "2 bots for 3 seats"),
    ],
)
def test_bad_input_is_named(call, cause):
    done = thunderpig(*call.split())
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
