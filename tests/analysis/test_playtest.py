import json
from random import Random
from statistics import mean

import pytest

from tests.cli.command import thunderpig
from tests.lang.texts import turn
from thunderpig import compile_rules
from thunderpig.analysis.playtest import comparison, evidence, report
from thunderpig.analysis.playtest.findings import findings
from thunderpig.analysis.playtest.watching import Spectator
from thunderpig.bots.bot import RANDOM
from thunderpig.core.work import finish

GAMBLE = """
    choose:
        "Safe": you score 3
        "Risky":
            roll 1 die
            you score 2 * the roll - 4
"""
FAIR = turn(GAMBLE, "play 4 rounds")
PLANTED = {
    "ending": turn("roll 1 die\nif the roll is 7: you win"),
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
}


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(report, "classics", lambda: [comparison.Headline("Pig", 1, 1, 0, 0, 0)])
    monkeypatch.setattr(evidence, "_STEPS_ON_SKILL", 1500)


def playtested(text, **more):
    return finish(report.playtest(compile_rules(text)(), games=150, **more))


def alarms(found):
    return {each.measure for each in found if each.is_alarm}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_raises_its_alarm(fault):
    games = 20 if fault in ("ending", "options") else 300
    assert fault in alarms(
        finish(report.playtest(compile_rules(PLANTED[fault])(), games=games)).findings
    )


def test_a_fair_game_raises_an_alarm_for_at_most_5_seeds_in_100():
    game, alarmed, shares = compile_rules(FAIR)(), 0, []
    for seed in range(100):
        source = Random(seed)
        gathered = evidence.Evidence(game, Spectator(game, source))
        finish(evidence.watch_games(gathered, [RANDOM] * 2, games=200))
        del gathered.spectator.positions[6:]
        finish(evidence.study_choices(gathered, source))
        finish(evidence.try_skill(gathered))
        gathered.is_complete = True
        found = findings(gathered)
        assert "options" in {each.measure for each in found}, "The expert chose too few times."
        alarmed += bool(alarms(found))
        shares += gathered.expert_shares
    assert alarmed <= 5
    # An expert that chose at random would raise no alarm either. It would win 47 games in 100.
    assert mean(shares) > 0.55


def test_a_fair_games_whole_report_is_calm_and_covers_the_three_words():
    result = playtested(FAIR)
    assert alarms(result.findings) == set()
    assert {each.heading for each in result.findings} == {"Certainty", "Uncertainty", "Risk"}
    says = {each.measure: each.says for each in result.findings}
    assert (says["choices"], says["length"][:26]) == (
        "A usual game has 8 choices.",
        "A usual game takes 8 turns",
    )


def test_skill_says_when_it_does_not_know_yet():
    first = next(so_far for _, so_far in report.playtest(compile_rules(FAIR)()) if so_far)
    assert "Not enough games yet" in next(
        each.says for each in first.findings if each.measure == "skill"
    )


def test_lines_that_never_ran_are_named_and_the_last_version_stands_beside():
    text = (
        turn("roll 1 die\nif the roll is 7:\n    you score 1", "play 2 rounds")
        + "rule spare:\n    you win\n"
    )
    result = playtested(text, previous=compile_rules(FAIR)())
    assert result.never_ran == [5, 7]
    assert [(each.name, each.choices) for each in result.beside[:2]] == [
        ("This game", 0),
        ("Last version", 8),
    ]


def test_the_command_prints_the_report(tmp_path):
    (path := tmp_path / "dull.rules").write_text(PLANTED["choices"])
    answer = json.loads(thunderpig("playtest", path, "--games", "50", "--json").stdout)
    assert [each["measure"] for each in answer["findings"] if each["is_alarm"]] == ["choices"]
    assert [each["name"] for each in answer["beside"]] == [
        "This game",
        "Pig",
        "Thunderstorm",
        "Paradise",
    ]
