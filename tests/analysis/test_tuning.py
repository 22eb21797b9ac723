"""Make it fair, shorter and longer. What it offers is checked by solving each new text exactly."""

import difflib
from pathlib import Path

import pytest

from thunderpig import compile_rules
from thunderpig.analysis.tuning.measuring import Play
from thunderpig.analysis.tuning.search import tune
from thunderpig.analysis.tuning.telling import verdict_on
from thunderpig.core.work import finish
from thunderpig.examples import example
from thunderpig.lang.dials import Remedies, numbers_in
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import remarks_on
from thunderpig.solve.best_play import THOROUGH, solve

UNFAIR = {path.stem: path.read_text() for path in Path(__file__).with_name("unfair").glob("*")}


def tuned(text, wish="fair", seed=0, players=None):
    return finish(tune(compile_rules(text)(players), wish, seed))


def exactly(text, players=None):
    return finish(finish(solve(compile_rules(text)(players), THOROUGH)).tally())


def assert_small_and_clean(old, new):
    marks = [row[0] for row in difflib.ndiff(old.splitlines(), new.splitlines())]
    assert 0 < max(marks.count("+"), marks.count("-")) <= 3
    assert remarks_on(new) == []


def assert_made_fair(text, players=None):
    tuning, before = tuned(text, players=players), exactly(text, players)
    assert max(before.win) - min(before.win) > 0.06
    assert (tuning.verdict, 1 <= len(tuning.offers) <= 3) == ("met", True)
    assert tuning.before.win == pytest.approx(before.win, abs=0.02)
    for offer in tuning.offers:
        assert_small_and_clean(text, offer.text)
        after = exactly(offer.text, players)
        assert max(after.win) - min(after.win) <= 0.06, offer.label
        assert sum(after.win) > 0.75
        assert not before.rolls or 0.5 <= after.rolls / before.rolls <= 3
        assert offer.after.win == pytest.approx(after.win, abs=0.02)
    return tuning


@pytest.mark.parametrize("name", sorted(UNFAIR))
def test_an_unfair_game_is_made_fair(node, name):
    assert_made_fair(UNFAIR[name])


@pytest.mark.parametrize("name", ["sprint", "coins"])
def test_python_alone_makes_it_fair(name):
    assert_made_fair(UNFAIR[name])


def test_three_seats_are_made_fair(node):
    assert_made_fair(UNFAIR["race"].replace("20", "10"), players=3)


def test_a_game_that_is_unfair_only_under_good_play_is_seen_to_be():
    tuning = tuned(UNFAIR["odd-dice"])
    assert (tuning.play, tuning.before.win[1] > 0.6) == (Play.BEST, True)


@pytest.mark.parametrize("seed", range(5))
def test_a_fair_game_gets_no_edit(node, seed):
    tuning = tuned(example("dice-war"), seed=seed)
    assert (tuning.verdict, tuning.offers) == ("fair already", ())


def test_a_seed_repeats_and_another_gives_other_figures(node):
    first, again, other = (tuned(UNFAIR["race"], seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.before != other.before


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("each round:\n    roll a die\n    player 1 wins\n", "No small change"),
        ("on your turn:\n    roll a die\n", "did not end"),
        ("for 1 player\nplay 2 rounds\non your turn: roll a die and score the roll\n", "Nobody"),
    ],
)
def test_it_says_why_it_offers_nothing(node, text, said):
    tuning = tuned(text)
    assert (tuning.offers, said in verdict_on(tuning, "fair")) == ((), True)


def test_a_mistake_that_is_met_in_play_is_passed_on(node):
    with pytest.raises(Mistake, match=r"0|zero"):
        tuned("first to 9 wins\non your turn:\n    roll a die\n    score 6 / (the roll - 1)\n")


@pytest.mark.parametrize(("wish", "low", "high"), [("shorter", 0.3, 0.82), ("longer", 1.22, 3)])
@pytest.mark.parametrize("name", ["race", "track", "duel", "knights", "first-six"])
def test_a_game_is_made_shorter_or_longer(node, name, wish, low, high):
    text = UNFAIR[name]
    offers = tuned(text, wish).offers
    assert offers
    for offer in offers:
        assert_small_and_clean(text, offer.text)
        assert low <= exactly(offer.text).rolls / exactly(text).rolls <= high


def test_only_numbers_that_are_rules_are_turned():
    text = (
        "game Top 10\nfor 2 to 4 players\nnote: 7 up\nsetting goal is 30, from 10 to 50 in steps of 10\n"
        "Everyone starts with two lives.  # or 8\nfirst to the goal wins\non your turn:\n"
        '    roll a die\n    say "Take 5"\n    if you roll a 6, player 2 gets 4 points\n'
    )
    goal, lives, points = numbers_in(text, each_alone=True)
    assert (goal.now, list(goal.allowed), points.now) == (30, [10, 20, 30, 40, 50], 4)
    assert lives.at(1).text == text.replace("two lives", "1 life")


def test_a_goal_that_is_written_twice_turns_as_one():
    text = "track of 20 squares\non your turn:\n    roll a die and move that many spaces\n"
    text += "    if you land on 20, you win\n"
    [dial] = numbers_in(text, each_alone=False)
    assert dial.at(12) == ("Change 20 to 12 on lines 1 and 4", text.replace("20", "12"))


def test_a_remedy_keeps_the_writers_indent_and_line_ends():
    text = "first to 9 wins\r\non your turn:\r\n\troll a die and score the roll\r\n"
    [dial] = Remedies(compile_rules(text)()).head_starts(0, 1)
    assert "at the start:\r\n\tplayer 2 gets 1 point\r\n" in dial.at(1).text
    assert dial.allowed[-1] == 8


@pytest.mark.parametrize(
    "text",
    [
        "on your turn:\n    roll a die and score the roll\n    if your score is 9 or more, you win\n",
        "setting goal is 9\nfirst to the goal wins\non your turn: roll a die and score the roll\n",
        "everyone starts with 0 gems\nfirst to 9 gems wins\n"
        "on your turn:\n    roll a die\n    you get that many gems\n",
    ],
)
def test_equal_turns_leave_no_seat_ahead(text):
    [dial] = Remedies(compile_rules(text)()).equal_turns()
    assert_small_and_clean(text, dial.at(1).text)
    first, second = exactly(dial.at(1).text).win
    assert first == pytest.approx(second)
    assert first > 0.4
