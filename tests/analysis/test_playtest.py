import json
import re

import pytest

from tests.cli.command import thunderpig
from tests.lang.texts import game_of, turn
from thunderpig import compile_rules
from thunderpig.analysis.playtest import comparison, evidence, experts, report
from thunderpig.analysis.playtest.findings.seats import Lean, judged
from thunderpig.analysis.playtest.outcomes import Outcomes
from thunderpig.core.work import at_once, finish
from thunderpig.playouts.asking import HandedBack
from thunderpig.playouts.fast_game import FastGame, fast_game

GAMBLE = """
    choose:
        "Safe": you score 3
        "Risky":
            roll 1 die
            you score 2 * the roll - 4
"""
FAIR = turn(GAMBLE, "play 4 rounds")
RACE = "roll 2 dice\nyou score the roll"
PLANTED = {
    "ending": turn("roll 1 die\nif the roll is 7: you win"),
    "early": turn(RACE, "first to 4 wins"),
    "seats": turn(GAMBLE + "    you win", "play 4 rounds"),
    "gambles": turn(
        'choose:\n    "Left": go on\n    "Right": go on\nroll 1 die\nyou score the roll',
        "play 4 rounds",
    ),
    "choices": turn("roll 1 die\nyou score the roll", "play 4 rounds"),
    "options": turn(
        'roll 1 die\nchoose:\n    "Half": you score the roll / 2\n    "All": you score the roll + 1',
        "first to 200 wins",
    ),
    "runaway": "play 10 rounds\nafter each round: the player with the highest score gains 9\n"
    + turn(GAMBLE),
    "draws": turn(GAMBLE, "play 4 rounds\nat the end: it is a draw"),
    "length": turn(RACE, "play 500 rounds"),
}
# Each die beats the next in 20 of the 36 pairs of faces.
THREE_DICE = """for 2 players
die red has faces 2, 2, 4, 4, 9, 9
die blue has faces 1, 1, 6, 6, 8, 8
die green has faces 3, 3, 5, 5, 7, 7
play {rounds} rounds
at the start:
    for each player:
        choose a colour from "red", "blue", "green"
        set your shade to the colour
on your turn:
    if your shade is "red": roll 1 red die
    otherwise if your shade is "blue": roll 1 blue die
    otherwise: roll 1 green die
    set your result to the total of the roll
after each round:
    if player 1's result is more than player 2's result: player 1 scores 1
    if player 2's result is more than player 1's result: player 2 scores 1
"""
LIVES = turn(
    "roll 1 die\nif the roll is at most 3: you lose a life\nif you have no lives: you are out",
    "everyone starts with 5 lives",
)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(report, "classics", lambda: [comparison.Headline("Pig", 1, 1, 0, 0, 0)])
    monkeypatch.setattr(experts, "_PAUSES_TO_THINK", 1500)


@pytest.fixture
def unsolved(monkeypatch):
    monkeypatch.setattr(report, "solution_for", lambda _: at_once(None))


def playtested(text, players=None, **more):
    return finish(report.playtest(compile_rules(text)(players), **more))


def alarms(result):
    return {each.measure for each in result.findings if each.is_alarm}


def about(result, measure):
    return next(each for each in result.findings if each.measure == measure)


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_raises_its_alarm_and_is_tied_to_its_lines(fault):
    found = about(playtested(PLANTED[fault]), fault)
    assert found.is_alarm
    assert found.lines
    assert found.try_this


@pytest.mark.parametrize("expert", ["solved", "learnt"])
def test_a_fair_game_raises_an_alarm_for_at_most_5_seeds_in_100(expert, monkeypatch, request):
    """Every stage is on. Smaller samples than usual make it quicker, and only noisier."""
    if expert == "learnt":
        request.getfixturevalue("node")
        request.getfixturevalue("unsolved")
    for name in ("_GAMES_WATCHED", "_GAMES_TALLIED"):
        monkeypatch.setattr(evidence, name, 200)
    for name in ("_GAMES_WATCHED", "_GAMES_ON_SKILL", "_MOST_GAMES"):
        monkeypatch.setattr(experts, name, 60)
    results = [playtested(FAIR, seed=seed) for seed in range(100)]
    assert sum(bool(alarms(each)) for each in results) <= 5
    assert all(about(each, "options").options and each.good for each in results)


def test_a_gap_too_small_to_matter_is_no_alarm_however_many_games_show_it():
    def lean(games, *wins):
        return judged(Outcomes(games, wins, 1 - sum(wins), 0)).lean

    assert lean(10**6, 0.52, 0.48) is lean(None, 0.52, 0.48) is Lean.FAIR
    assert lean(10**6, 0.57, 0.43) is Lean.EDGE
    assert lean(10**6, 0.03, 0.01) is not Lean.UNFAIR
    assert lean(20, 0.7, 0.3) is Lean.UNKNOWN
    assert lean(1000, 0.35, 0.65) is Lean.UNFAIR


def test_a_fair_games_report_leads_with_a_few_things_and_has_no_empty_cards():
    result = playtested(FAIR)
    assert alarms(result) == set()
    leading = result.sections()["What matters most"]
    assert len(leading) in (2, 3)
    assert all(each.lines for each in leading)
    assert {"ending", "early", "waiting", "gambles"}.isdisjoint(e.measure for e in result.findings)
    assert [each.try_this for each in result.findings if each.try_this] == []
    assert about(result, "length").says.startswith("A usual game takes 8 turns")


def test_the_first_findings_come_early_and_claim_nothing_of_the_expert():
    share, first = next(each for each in report.playtest(compile_rules(FAIR)()) if each.so_far)
    assert share < 0.05
    assert first.findings
    assert (first.good, [each for each in first.findings if each.measure == "skill"]) == (None, [])


def test_comebacks_are_a_share_of_all_games():
    # The first player misses in 3 throws of 36, and the second then wins at once in 33 of 36.
    result = playtested(PLANTED["early"])
    assert result.beside[0].comebacks == pytest.approx(3 / 36 * 33 / 36, abs=0.025)
    assert result.findings[0].measure == "early"


def test_a_game_decided_by_lives_shows_who_leads():
    found = about(playtested(LIVES), "comebacks")
    assert "behind on lives" in found.says
    assert found.lines == (4,)
    leader_wins = [share for _, share in found.bars.values]
    assert 0.5 < leader_wins[0] < leader_wins[-1]


def test_lives_count_for_more_than_a_score_that_decides_nothing():
    text = LIVES + "    roll 1 die\n    you score the roll\n"
    assert "behind on lives" in about(playtested(text), "comebacks").says


def test_best_play_shows_exactly_that_the_second_player_can_pick_the_better_die():
    result = playtested(THREE_DICE.format(rounds=3))
    win = 20 / 36
    assert result.good.is_exact
    assert result.good.wins[1] == pytest.approx(win**3 + 3 * win**2 * (1 - win))
    found = about(result, "seats")
    assert (found.says.startswith("Going 2nd has"), found.is_alarm, found.lines) == (
        True,
        True,
        (8,),
    )
    assert result.plain.wins[0] == pytest.approx(result.plain.wins[1], abs=0.04)
    answers = "“red” for blue, “blue” for green and “green” for red"
    assert answers in about(result, "options").says


@pytest.mark.parametrize("engine", ["node", "python"])
def test_it_is_caught_in_a_game_too_big_to_solve(engine, unsolved, request):
    if engine == "node":
        request.getfixturevalue("node")
    result = playtested(THREE_DICE.format(rounds=21))
    found = about(result, "seats")
    assert (found.is_alarm, found.is_leading, result.good.is_exact) == (True, True, False)
    assert "in secret" in found.try_this


def test_each_option_has_its_exact_wins():
    # Alone, with one throw to make a 6 in, or two.
    lines = """
        choose:
            "One": roll 1 die
            "Two": roll 2 dice
        if the roll has a 6: you win
    """
    found = about(playtested(turn(lines, "for 1 player\nplay 1 round")), "options")
    assert found.options.rows == (
        ("One", pytest.approx(1 / 6), 0),
        ("Two", pytest.approx(11 / 36), 1),
    )
    assert found.says.startswith("“Two” is always the best")


def test_the_expert_at_pig_rolls_until_the_pot_is_about_20(node):
    result = finish(report.playtest(game_of("pig")))
    found = about(result, "options")
    pot = re.match(r"Roll until the pot is about (\d+), then Hold\.", found.says)
    assert 18 <= int(pot[1]) <= 24
    assert (found.is_leading, found.lines, alarms(result)) == (True, (17,), set())
    # Neller and Presser give 53.06% for the first player.
    assert result.good.wins[0] == pytest.approx(0.5306, abs=0.05)
    assert result.games > 10_000


def test_a_seed_repeats(node, unsolved):
    assert playtested(FAIR, seed=1) == playtested(FAIR, seed=1) != playtested(FAIR, seed=2)


def test_python_takes_over_when_the_workers_hand_the_expert_back(node, unsolved, monkeypatch):
    def refuse(*_):
        raise HandedBack

    monkeypatch.setattr(FastGame, "steps", refuse)
    assert fast_game(compile_rules(FAIR)())
    assert playtested(FAIR).good.games


def test_a_secret_pick_that_is_solved_gets_its_mix_and_equal_wins():
    result = finish(report.playtest(game_of("penalty")))
    kick = next(each for each in result.findings if each.lines == (8,))
    # Left scores 1/6 or 1, and Right 2/3 or 1/3. Left in 2 kicks of 7 makes the dive not matter.
    assert kick.options.rows == (
        ("Left", pytest.approx(11 / 21), pytest.approx(2 / 7)),
        ("Right", pytest.approx(11 / 21), pytest.approx(5 / 7)),
    )


def test_other_secrets_leave_good_play_out_and_say_so():
    result = finish(report.playtest(game_of("liars-dice"), games=100))
    assert (result.good, "cannot be judged" in result.basis) == (None, True)
    assert about(result, "options").options.titles == ("Option", "Wins")


def test_a_choice_with_nothing_to_say_is_left_out_beside_one_that_has():
    result = finish(report.playtest(game_of("liars-dice"), games=100))
    [choice] = [each.says for each in result.findings if each.measure == "options"]
    assert choice.startswith("“Call liar” does best")


def test_teams_are_compared_and_their_wins_are_not_draws():
    result = playtested(turn(RACE, "for 4 players\nthere are 2 teams\nfirst to 30 wins"))
    assert (len(result.plain.wins), result.plain.draws) == (2, 0)
    assert about(result, "seats").bars.across == "team"


def test_lines_that_never_ran_are_named_and_the_last_version_stands_beside():
    text = (
        turn("roll 1 die\nif the roll is 7:\n    you score 1", "play 2 rounds")
        + "rule spare:\n    you win\n"
    )
    result = playtested(text, previous=compile_rules(FAIR)())
    assert result.never_ran == list(about(result, "never-ran").lines) == [5, 7]
    assert [(each.name, each.choices) for each in result.beside[:2]] == [
        ("This game", 0),
        ("Last version", 8),
    ]


def test_the_command_prints_the_report(tmp_path):
    (path := tmp_path / "dull.rules").write_text(PLANTED["choices"])
    answer = json.loads(thunderpig("playtest", path, "--games", "50", "--json").stdout)
    assert answer["games"] == 50
    assert [each["measure"] for each in answer["findings"] if each["is_alarm"]] == ["choices"]
    assert [each["name"] for each in answer["beside"]] == [
        "This game",
        "Pig",
        "Thunderstorm",
        "Paradise",
    ]
