"""The fixes that a mistake offers. Every case here is model-written."""

from pathlib import Path
from typing import get_args

import pytest

from tests.lang.texts import turn
from thunderpig.lang.mending.fixes import fixes_for_mistake
from thunderpig.lang.mending.wording.chatter import without_chatter
from thunderpig.lang.mending.wording.nearness import nearest
from thunderpig.lang.mistakes import MistakeCode
from thunderpig.lang.remarks import mistakes_in, remarks_on

HEADINGS = "each player starts with 3 lives\neach player starts with 5 gold"


def game(lines):
    return turn(f"roll 1 die\n{lines}", HEADINGS)


def fixes(text):
    return fixes_for_mistake(text, mistakes_in(text)[0])


def texts(text):
    return [fix.text for fix in fixes(text)]


# What was written in a turn, and what the first fix makes of it.
FIRST_FIX = {
    "two letters swapped": ("add 1 to your scroe", "add 1 to your score"),
    "spelt as it sounds": ("if the roll is a dubble: you win", "if the roll is a double: you win"),
    "several slips in a line": ("you loose 2 pionts", "you lose 2 points"),
    "capitals are kept": ("Add the ROLE to your score", "Add the ROLL to your score"),
    "then for than": ("if the roll is less then 3: you win", "if the roll is less than 3: you win"),
    "you're for your": ("add 2 to you're gold", "add 2 to your gold"),
    "too for to": ("set your gold too 0", "set your gold to 0"),
    "text speak": ("u score 2pts", "you score 2 points"),
    "words run together": ("addthe roll to your score", "add the roll to your score"),
    "a word in two": ("if 1 is 2: go on\nother wize: you win", "if 1 is 2: go on\notherwise: you win"),
    "a word twice": ("add the roll to to your score", "add the roll to your score"),
    "one slip on two lines": ("you loose 1 gold\nyou loose a life", "you lose 1 gold\nyou lose a life"),
    "quotes are left alone": ('sya "you loose"', 'say "you loose"'),
    "a comment is kept": ("you scoer 2  # for luck", "you score 2  # for luck"),
    "a bullet is kept": ("- you scoer 2", "- you score 2"),
    "a spare colon": ("roll 2 dice:", "roll 2 dice"),
    "say with no quotes": ("say Boom!", 'say "Boom!"'),
    "single quotes": ("say 'Well done'", 'say "Well done"'),
    "quotes that never end": ('say "Well done', 'say "Well done"'),
    "a bracket that never ends": ("you score 2 * (1 + the roll", "you score 2 * (1 + the roll)"),
    "an option with no quotes": ("choose:\n    Stay put: go on", 'choose:\n    "Stay put": go on'),
    "an option with no choose": ('"Hold": go on', 'choose:\n    "Hold": go on'),
    "equals for set": ("set pot to 0\npot = 5", "set pot to 0\nset pot to 5"),
    "elif": ("if 1 is 2: go on\nelif 1 is 1: go on", "if 1 is 2: go on\notherwise if 1 is 1: go on"),
    "end if": ("if the roll is 6:\n    you win\nend if", "if the roll is 6:\n    you win"),
    "too far right": ("you score 1\n  you score 2", "you score 1\nyou score 2"),
    "ragged": (
        "if the roll is 6:\n    you score 1\n     you score 2\n   you score 3",
        "if the roll is 6:\n    you score 1\n    you score 2\n    you score 3",
    ),
    "a branch that otherwise closes": (
        "if the roll is 6:\nyou score 1\nyou score 2\notherwise: you win",
        "if the roll is 6:\n    you score 1\n    you score 2\notherwise: you win",
    ),
    "otherwise inside its if": (
        "if the roll is 6:\n    you win\n    otherwise: you score 1",
        "if the roll is 6:\n    you win\notherwise: you score 1",
    ),
    "a cheer": ("you gain 2 gold ha ha", "you gain 2 gold  # ha ha"),
    "an aside": ("you win (like a champion)", "you win  # (like a champion)"),
    "a number in words": ("you get fiften gold", "you get fifteen gold"),
    "a number run on": ("ifyou roll a5 you win", "if you roll a 5 you win"),
    "a line broken in two": ("add the roll to\n    your gold", "add the roll to your gold"),
    "a line that carries on": ("you get 2 gold\n  and 1 point", "you get 2 gold and 1 point"),
    "Scratch": (
        "if <(roll) > (4)> then\nchange [gold v] by (2)\nelse\nsay [Oh dear] for (2) seconds\nend",
        'if roll > 4:\n    change gold by 2\notherwise:\n    say "Oh dear"',
    ),
    "stop with no loop": ("stop repeating", "end the turn"),
}  # fmt: skip
WHOLE_TEXTS = {
    "a title": ("Big Six\non your turn: roll 1 die", "game Big Six\non your turn: roll 1 die"),
    "a body at the far left": (
        "on your turn:\nroll 1 die\nyou score the roll\nfirst to 9 wins",
        "on your turn:\n    roll 1 die\n    you score the roll\nfirst to 9 wins",
    ),
    "a line that fell out of its section": (
        "on your turn:\n  roll 1 die\nyou score the roll",
        "on your turn:\n  roll 1 die\n  you score the roll",
    ),
    "a heading in a turn": (
        "on your turn:\n  roll 1 die\n  setting goal is 9\n",
        "setting goal is 9\non your turn:\n  roll 1 die\n",
    ),
    "a section twice": (
        "on your turn:\n  roll 1 die\nplay 2 rounds\non your turn:\n    you score 1\n",
        "on your turn:\n  roll 1 die\n  you score 1\nplay 2 rounds\n",
    ),
    "no roll": (
        "on your turn:\n  if the roll is 6:\n    you win",
        "on your turn:\n  roll 1 die\n  if the roll is 6:\n    you win",
    ),
    "no board": (
        "on your turn:\n  roll 1 die\n  move your token to 40",
        "track of 40 squares\non your turn:\n  roll 1 die\n  move your token to 40",
    ),
    "nobody's turn": (
        "each round:\n  roll 1 die\n  add the roll to your score",
        "each round:\n  for each player:\n      roll 1 die\n      add the roll to your score",
    ),
    "a name that only goes up starts at 0": (
        "game G\non your turn:\n  roll 1 die\n  you gain 2 gems",
        "game G\neach player starts with 0 gems\non your turn:\n  roll 1 die\n  you gain 2 gems",
    ),
    "lives do not start at 0": (
        "on your turn:\n  roll 1 die\n  lose a life",
        "each player starts with 3 lives\non your turn:\n  roll 1 die\n  lose a life",
    ),
    "the table's name": (
        "on your turn:\n  roll 1 die\n  add the roll to pot",
        "pot starts at 0\non your turn:\n  roll 1 die\n  add the roll to pot",
    ),
    "a spelling and then a name": (
        "on your turn:\n  roll 1 die\n  you loose a life",
        "each player starts with 3 lives\non your turn:\n  roll 1 die\n  you lose a life",
    ),
    "line ends from Windows": (
        "on your turn:\r\n  rol 1 die\r\n",
        "on your turn:\r\n  roll 1 die\r\n",
    ),
}


@pytest.mark.parametrize(("written", "meant"), FIRST_FIX.values(), ids=FIRST_FIX)
def test_the_first_fix_for_a_slip_in_a_turn(written, meant):
    assert texts(game(written))[0] == game(meant)


@pytest.mark.parametrize(("written", "meant"), WHOLE_TEXTS.values(), ids=WHOLE_TEXTS)
def test_the_first_fix_for_the_shape_of_a_text(written, meant):
    assert texts(written)[0] == meant


def test_each_likely_end_of_a_block_is_a_fix_of_its_own():
    assert texts(game("if the roll is 6:\nyou score 1\nyou score 2\nyou score 3")) == [
        game("if the roll is 6:\n    you score 1\nyou score 2\nyou score 3"),
        game("if the roll is 6:\n    you score 1\n    you score 2\n    you score 3"),
        game("if the roll is 6:\n    you score 1\n    you score 2\nyou score 3"),
    ]


def test_a_label_says_what_changes():
    assert fixes(game("you scoer 2"))[0].label == "Change `scoer` to `score`"


def test_an_unknown_name_may_be_one_of_the_texts_own():
    assert game("you lose 2 lives") in texts(game("you lose 2 hearts"))


def test_a_line_is_mended_while_another_is_still_wrong():
    assert texts(game("you scoer 2\nwibble wobble"))[0] == game("you score 2\nwibble wobble")


def test_a_name_that_was_wrong_all_along_does_not_stop_a_fix():
    assert texts(game("rol 1 die\nthey win"))[0] == game("roll 1 die\nthey win")


def test_words_to_be_said_are_never_made_into_a_name():
    assert texts(game("say Boom!")) == [game('say "Boom!"')]


def test_a_name_that_nothing_changes_is_not_started_at_0():
    assert not any("0" in text for text in texts(game("add gems to your points")))


def test_a_slip_for_points_is_not_offered_as_a_new_name():
    assert texts(game("you gain 2 pionts")) == [game("you gain 2 points")]


MEANINGFUL_ASIDES = ("(not on a 6)", "(3 at most)", "(the other frog)", "or maybe more")


@pytest.mark.parametrize("aside", MEANINGFUL_ASIDES)
def test_words_that_change_the_meaning_are_not_chatter(aside):
    shorter = without_chatter(f"you score 2 {aside} ha ha", frozenset(("you", "score")))
    assert [each.words for each in shorter] == [f"you score 2 {aside}"]


@pytest.mark.parametrize("aside", MEANINGFUL_ASIDES)
def test_a_fix_that_leaves_out_such_words_says_so_and_a_note_is_offered_too(aside):
    line = f"you score 2 {aside} wibble"
    *shorter, note = fixes(game(line))
    assert note.text == game(f"note: {line}")
    for fix in shorter:
        assert "leaving out" in fix.label
        assert all(word.strip("()") in fix.label for word in aside.split())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (game("you scoer 2"), "unknown-word"),
        (game("add 1 to pot"), "unknown-name"),
        (game("if the roll is 6:"), "empty-block"),
        (game("go on\n  go on"), "bad-indent"),
        (game("otherwise: you win"), "stray-otherwise"),
        (game("play 3 rounds"), "belongs-at-the-left"),
        (game("roll 2 dice\nif you roll a 6 you win"), "two-meanings"),
        (game("go on") + "\n- you get 2 gold", "needs-a-section"),
        ("each round: you score 1", "nobodys-turn"),
        ("", "nothing-happens"),
    ],
)
def test_a_mistake_has_a_code(text, code):
    assert [each.code for each in remarks_on(text)] == [code]


def test_a_slip_in_a_line_with_two_meanings_is_offered_both():
    assert texts(game("roll 2 dice\nif you rol a 6 you win"))[:2] == [
        game("roll 2 dice\nif the roll has a 6: you win"),
        game("roll 2 dice\nif the roll is 6: you win"),
    ]


def test_every_code_is_in_the_docs():
    page = (Path(__file__).parents[2] / "docs" / "warnings.md").read_text("utf-8")
    assert [code for code in get_args(MistakeCode) if f"`{code}`" not in page] == []


def test_a_name_that_an_english_line_makes_is_never_called_unknown():
    text = turn("roll 1 die\nyou get if if loonie", "everyone begins with 3 loonies")
    assert "`loonie`" not in mistakes_in(text)[0].message


def test_a_text_that_is_slow_to_compile_gets_no_fixes():
    assert fixes(game("add the roll to your gold\n" * 400 + "you scoer 2")) == []


def test_long_notes_do_not_count_against_it():
    notes = "note: this is only for people to read\n" * 400
    assert texts(notes + game("you scoer 2"))[0] == notes + game("you score 2")


def test_a_note_takes_the_lines_that_hang_on_it():
    written = "if 1 is 1: go on\nif the moon is wibbling about:\n    you win\notherwise: you lose"
    notes = "note: if the moon is wibbling about:\n    note: you win\nnote: otherwise: you lose"
    assert texts(game(written))[-1] == game(f"if 1 is 1: go on\n{notes}")


def test_a_note_leaves_no_block_empty():
    meant = "if the roll is 6:\n    note: wibble wobble\n    do nothing"
    assert texts(game("if the roll is 6:\n    wibble wobble")) == [game(meant)]


def test_an_empty_text_is_offered_a_turn():
    assert texts("") == ["on your turn:\n    roll 1 die\n    add the roll to your score\n"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [("teh", ["the"]), ("skore", ["score"]), ("pleyurs", ["players"]), ("frog", [])],
)
def test_near_spellings(word, meant):
    known = frozenset(("the", "score", "players", "square"))
    assert [near.word for near in nearest(word, known)] == meant
