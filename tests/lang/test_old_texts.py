"""Odd texts that the first release played, and that must go on meaning the same."""

import time

import pytest

from thunderpig import Match, compile_rules
from thunderpig.lang.mistakes import BadRules

# Enough named answers that they are copied. None of these is ever played.
MANY_NAMES = [f"if 1 is 2: choose n{each} from 1 to 3" for each in range(10)]


def text_of(*lines, headings=""):
    body = "".join(f"    {line}\n" for line in lines)
    return f"for 1 to 2 players\nplay 1 round\n{headings}on your turn:\n{body}"


def played(text, *steps):
    match = Match(compile_rules(text)(1), ["Ada"])
    for step in steps:
        match.play(step)
    return match


def score_after(lines, *steps):
    match = played(text_of(*lines), *steps)
    return match.game.scores(match.state)[0]


def test_the_choice_may_come_before_an_equals_sign():
    text = text_of("choose a square where the choice = 3", headings="track of 5 squares\n")
    assert played(text).prompt.options == ("3",)


def test_a_name_takes_the_nearest_choice_when_an_earlier_one_has_no_kind_yet():
    lines = (
        "choose some dice from 1, 2",
        "choose a die from the choice",
        "if 1 is 1: choose boss from everyone",
        "set chief to the choice",
        "add 4 to chief's score",
    )
    assert score_after(lines, "2", "done", "2", "seat 0") == 4


@pytest.mark.parametrize("others", [[], MANY_NAMES], ids=["few names", "many names"])
@pytest.mark.parametrize(
    ("lines", "steps", "score"),
    [
        (["choose x from 1 to 6"], ["5"], 5),
        (["choose x from 1 to 6", "add 10 to x"], ["5"], 15),
        (["choose x from 1 to 6", "choose some y from 1, 2, 4"], ["5", "2", "4", "done"], 6),
        (["choose x from 1 to 6", "choose y from nothing", "if you cannot: go on"], ["5"], 5),
        (
            ["choose x from 1 to 6", "choose 2 y from 1", "if you cannot: you score the choice"],
            ["5"],
            0,
        ),
    ],
)
def test_the_choice_is_the_same_however_many_names_it_might_be(lines, steps, score, others):
    assert score_after([*lines, *others, "you score the choice"], *steps) == score


@pytest.mark.parametrize(
    ("pattern", "count"),
    [
        ("if the roll is {0}: choose x{0} from 1 to 3\n    say the choice", 125),
        ("if the roll is {0}: choose a die from the roll\n    set x{0} to the choice", 330),
    ],
    ids=["said", "kept"],
)
def test_many_choices_that_may_each_be_the_last_compile_quickly(pattern, count):
    started = time.process_time()
    played(text_of("roll 1 die", *map(pattern.format, range(count))), [1], "1")
    assert time.process_time() - started < 5


def test_a_choice_that_could_be_any_of_very_many_changing_names_is_refused():
    pattern = "set x{0} to 0\n    if the roll is {0}: choose x{0} from 1 to 3\n    say the choice"
    with pytest.raises(BadRules, match="too many different names"):
        compile_rules(text_of("roll 1 die", *map(pattern.format, range(125))))


@pytest.mark.parametrize(
    ("line", "headings", "advice"),
    [
        ("if 3 is you, 2: go on", "", "put `or` before the last"),
        ("say anyone's finish", "track of 5 squares\n", "`finish` is part of the board"),
    ],
)
def test_a_mistake_is_named_for_its_cause(line, headings, advice):
    with pytest.raises(BadRules, match=advice):
        compile_rules(text_of(line, headings=headings))
