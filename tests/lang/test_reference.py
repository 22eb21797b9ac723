"""Every phrase in the reference's tables is run. The cases are in the folder `reference`."""

import re
from pathlib import Path

import pytest

from tests.lang.reference import board_layouts, boards, headings, instructions, values
from tests.lang.reference.cases import GAP
from tests.matches import played
from thunderpig import Choice, Roll, compile_rules

REFERENCE = Path(__file__).parents[2] / "docs/reference.md"
# By the comment that stands over each table.
TABLES = {
    "heading": headings.HEADINGS,
    "line": instructions.INSTRUCTIONS,
    "block": instructions.BLOCKS,
    "value": values.VALUES,
    "question": values.QUESTIONS,
    "board": board_layouts.BOARDS,
    "board_heading": board_layouts.BOARD_HEADINGS,
    "board_line": boards.BOARD_LINES,
    "board_value": boards.BOARD_VALUES,
    "board_question": boards.BOARD_QUESTIONS,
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


def test_every_case_is_of_a_phrase_in_the_reference():
    assert phrases_with_cases() - phrases_in_the_reference() == set()


@pytest.mark.parametrize(("table", "phrase"), sorted(phrases_with_cases()))
def test_a_phrase_does_what_the_reference_says(table, phrase):
    for text, steps, players, options, expected in TABLES[table][phrase]:
        assert GAP in text
        assert expected
        rules = text.replace(GAP, phrase)
        match = played(compile_rules(rules)(players, **options), *steps)
        assert {name: OBSERVERS[name](match) for name in expected} == expected, rules
