"""Every phrase in the reference's tables is run. The cases are in the folder `reference`."""

import re
from pathlib import Path

import pytest

from tests.lang.reference import (
    board_layouts,
    boards,
    cards,
    headings,
    instructions,
    people,
    rows,
    secrets,
    teams,
    token_kinds,
    values,
)
from tests.lang.reference.cases import GAP
from tests.lang.reference.older_wording import DROPPED, REWORDED
from tests.lang.texts import play, turn
from tests.matches import played
from thunderpig import Choice, Roll, compile_rules
from thunderpig.lang.remarks import fixes_for, remarks_on

REFERENCE = Path(__file__).parents[2] / "docs/reference.md"
# By the comment that stands over each table.
TABLES = {
    "heading": headings.HEADINGS,
    "who": people.WHO | people.ROUNDS,
    "line": instructions.INSTRUCTIONS,
    "when": instructions.SENTENCES | instructions.BLOCKS,
    "value": values.VALUES,
    "question": values.QUESTIONS,
    "secret": secrets.SECRETS,
    "card_heading": cards.CARD_HEADINGS,
    "card_line": cards.CARD_LINES,
    "card_question": cards.CARD_QUESTIONS,
    "hand_line": cards.HAND_LINES,
    "team_heading": teams.TEAM_HEADINGS,
    "team_line": teams.TEAM_LINES,
    "board": board_layouts.BOARDS | board_layouts.BOARD_HEADINGS,
    "board_line": boards.BOARD_LINES,
    "board_value": boards.BOARD_VALUES,
    "board_question": boards.BOARD_QUESTIONS,
    "kind": token_kinds.KINDS,
    "kind_line": token_kinds.KIND_LINES,
    "kind_question": token_kinds.KIND_QUESTIONS,
    "box": rows.CARDS,
    "box_line": rows.CARD_LINES,
    "box_value": rows.CARD_VALUES,
    "lanes": rows.LANES,
    "lane_line": rows.LANE_LINES,
    "lane_value": rows.LANE_VALUES,
}


def prompts(match, kind):
    """Those that have been answered."""
    every = (match.game.prompt(move.before) for move in match.moves)
    return [prompt for prompt in every if isinstance(prompt, kind)]


def said(match):
    """What the last step's `say "=", …` said."""
    found = re.search(r"= (.*?)\.(?: |$)", match.log()[-1])
    return found and found[1]


OBSERVERS = {
    "title": lambda match: match.game.title,
    "notes": lambda match: list(match.game.design.notes),
    "colour": lambda match: match.game.design.colour,
    "emblem": lambda match: match.game.design.emblem,
    "player_counts": lambda match: list(match.game.player_counts),
    "has_secrets": lambda match: match.game.has_secrets,
    "teams": lambda match: match.game.teams,
    "team_names": lambda match: match.game.team_names,
    "allowed": lambda match: {each.name: each.allowed for each in match.game.settings},
    "scores": lambda match: match.summary()["scores"],
    "to_play": lambda match: match.summary()["to_play"],
    "winners": lambda match: match.summary()["winners"] if match.summary()["over"] else None,
    "seats": lambda match: [move.seat for move in match.moves],
    "dice": lambda match: list(prompts(match, Roll)[-1].dice),
    "offers": lambda match: [" ".join(each.options) for each in prompts(match, Choice)],
    "told": lambda match: re.split(r"(?<=\.) ", match.log()[-1])[-1],
    "said": said,
}


def phrases_in_the_reference():
    """With the name of each one's table, which is None if the table has no comment over it."""
    page = REFERENCE.read_text(encoding="utf-8")
    return {
        (name or None, phrase)
        for name, table in re.findall(r"(?:<!-- (\w+) -->\n)?(\| write \|.*\n(?:\|.*\n)+)", page)
        for row in table.splitlines()
        for phrase in re.findall(r"`([^`]+)`", row.split("|")[1])
    }


def phrases_with_cases():
    return {(name, phrase) for name, table in TABLES.items() for phrase in table if table[phrase]}


def test_every_phrase_in_the_reference_has_a_case():
    assert phrases_in_the_reference() - phrases_with_cases() == set()


def test_every_case_is_of_a_phrase_that_is_in_the_reference_or_once_was():
    dropped = {(table, phrase) for table in DROPPED for phrase in DROPPED[table]}
    assert phrases_with_cases() - phrases_in_the_reference() == dropped


def check(phrase, cases):
    for text, steps, players, options, expected in cases:
        assert GAP in text
        assert expected
        rules = text.replace(GAP, phrase)
        match = played(compile_rules(rules)(players, **options), *steps)
        assert {name: OBSERVERS[name](match) for name in expected} == expected, rules


@pytest.mark.parametrize(("table", "phrase"), sorted(phrases_with_cases()))
def test_a_phrase_does_what_the_reference_says(table, phrase):
    check(phrase, TABLES[table][phrase])


@pytest.mark.parametrize(
    ("table", "old"), [(table, old) for table in REWORDED for old in REWORDED[table]]
)
def test_an_older_wording_does_the_same(table, old):
    check(old, TABLES[table][REWORDED[table][old]])


def test_the_other_player_is_the_next_when_there_are_more_than_two():
    text = turn("roll a die\nthe other player gets 2 points")
    assert play(text, [1], [1], players=3).summary()["scores"] == [0, 2, 2]


def test_nothing_stops_at_0_unless_a_line_says_so():
    text = turn("roll a die\nlose that many lives\nscore your lives", headings.LIVES)
    assert play(text, [5]).summary()["scores"] == [-2, 0]


def test_with_two_dice_you_roll_a_3_is_refused_with_both_meanings():
    text = turn("roll 2 dice\nif you roll a 3, you get 5 points")
    (remark,) = remarks_on(text)
    by_one_die_and_by_total = [
        play(fix.text, [3, 4], [1, 2]).summary()["scores"] for fix in fixes_for(text, remark)
    ]
    assert (remark.level, sorted(by_one_die_and_by_total)) == ("mistake", [[0, 5], [5, 0]])


def test_a_sentence_has_at_most_60_words():
    sixty = "get 1 point" + " and get 1 point" * 13 + " and you get 1 point"
    assert len(sixty.split()) == 60
    assert play(turn(f"roll a die\n{sixty}"), [1]).summary()["scores"] == [15, 0]
    assert [each.level for each in remarks_on(turn(f"roll a die\nyou {sixty}"))] == ["mistake"]
