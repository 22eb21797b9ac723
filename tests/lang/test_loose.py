"""The loose reader, which finds the rule inside a story. Every case here is model-written."""

import pytest

from tests.lang.texts import turn
from thunderpig.lang.mending.loose import loose_readings
from thunderpig.lang.mending.reader import Reader
from thunderpig.lang.remarks import fixes_for, remarks_on, tidied

HEADINGS = "track of 30 squares\neach player starts with 3 lives\neach player starts with 5 gold"


def game(line):
    return turn(f"roll 1 die\n{line}", HEADINGS)


def readings(line):
    reader = Reader(game("go on"), 0)
    return list(loose_readings(line, reader.names, reader.words, "line"))


# What was written, the rule in it, and the story.
STORIES = [
    ("if you roll a 3 a troll appears and you win", "if you roll a 3 you win", "a troll appears and"),
    ("if it is 1 you slip in mud and lose a life", "if it is 1 you lose a life", "slip in mud and"),
    ("you get 2 gold and the crowd cheers", "you get 2 gold", "and the crowd cheers"),
    ("you get 2 sparkly gold", "you get 2 gold", "sparkly"),
    ("roll a die to bowl", "roll a die", "to bowl"),
]  # fmt: skip
UNSAFE = {
    "a hedge": "you score 2 or maybe more wibble",
    "a limit": "you score 2 (3 at most) wibble",
    "what is counted": "you get 2 frogs",
    "a time": "if you roll a 6 on a tuesday you win",
    "a whole question": "if you are wearing red you get 2 points",
    "half a question": "if you roll a 6 and you are tall you get 2 points",
    "a verb before the deed": "if you roll a 1 you avoid losing a life",
    "someone else": "if you roll a 6 the goblin steals 5 gold",
    "a rate": "you get 2 points per sibling",
    "a strange verb": "you wibble 2 gold",
}


@pytest.mark.parametrize(("written", "rule", "story"), STORIES)
def test_a_story_is_left_out(written, rule, story):
    assert readings(written) == [(rule, True, story)]


@pytest.mark.parametrize("line", UNSAFE.values(), ids=UNSAFE)
def test_a_reading_that_may_lose_meaning_is_not_sure(line):
    assert not any(each.is_sure for each in readings(line))


@pytest.mark.parametrize("line", [each for each in UNSAFE.values() if "2 frogs" not in each])
def test_tidying_marks_such_a_line_and_does_not_guess(line):
    assert tidied(game(line)) == game(f"note: (not understood) {line}")


def test_a_number_keeps_what_it_counts_in_a_question():
    assert readings("if 2 frogs wibble you win") == []


def test_a_square_never_becomes_an_amount():
    words = [each.words for each in readings("a kangaroo takes you to 16")]
    assert all(each.endswith("to 16") for each in words)


def test_strange_words_alone_make_no_sentence():
    assert readings("wibble wobble 3") == []


def test_a_strange_verb_may_go_either_way():
    words = [each.words for each in readings("you wibble 2 gold")]
    assert words == ["you get 2 gold", "you lose 2 gold"]


def test_a_fix_says_what_it_leaves_out_and_keeps_it_as_a_comment():
    text = game("if you roll a 6 on a tuesday you win")
    assert fixes_for(text, remarks_on(text)[0])[0] == (
        "Write `if you roll a 6 you win`, leaving out `on a tuesday`",
        game("if you roll a 6 you win  # on a tuesday"),
    )


def test_a_very_long_line_is_not_searched():
    assert readings("a troll appears and " * 10 + "you win") == []
