"""The many ways to speak of kinds of token. What each means in play is in `reference/token_kinds.py`."""

import re
from pathlib import Path

import pytest

from tests.lang.english.kind_frames import REFUSED, WAYS, text_of
from tests.lang.english.test_lines import each_of, mistake_in
from thunderpig import compile_rules
from thunderpig.lang.nouns import plural, singular
from thunderpig.lang.syntax.english import patterns
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read


@each_of(WAYS, ("frame", "english", "plain"))
def test_a_line_says_the_same_as_its_printed_form(frame, english, plain):
    text = text_of(frame, english)
    assert compile_rules(text).design.board.kinds
    assert printed(read(text, [])) == printed(read(text_of(frame, plain), []))
    assert read(printed(read(text, [])), []) == read(text, [])


@each_of(REFUSED, ("frame", "line", "words"))
def test_a_line_that_would_mislead_is_refused(frame, line, words):
    assert words in mistake_in(text_of(frame, line)).message


def test_the_phrases_that_are_loaded_late_add_to_no_other_kind_of_phrase():
    """A kind's phrases are gathered when it is first used, which may be before these are there."""
    english = Path(patterns.__file__).parent

    def kinds_of_phrase(files):
        source = "".join(each.read_text("utf-8") for each in files)
        return set(re.findall(r'(?:phrase|fixed|same|finder)\(\s*"(\w+)"', source))

    late = set(english.glob("kinds/*.py"))
    assert "kind_heading" in kinds_of_phrase(late)
    assert kinds_of_phrase(late) & kinds_of_phrase(set(english.rglob("*.py")) - late) == set()


def kinds_and_values(headings, turn):
    design = compile_rules(
        f"track of 20 squares\n{headings}\non your turn:\n roll a die\n {turn}"
    ).design
    kinds = [each.name for each in design.board.kinds]
    return kinds, [name for name in ("hare", "carrots", "lives") if name in design.names]


@pytest.mark.parametrize(
    ("headings", "turn", "kinds", "values"),
    [
        ("each player has a hare", "move your hare 2", ["hare"], []),
        ("each player has a hare and 3 carrots", "move your hare 2 and lose a carrot", ["hare"], ["carrots"]),
        ("each player has a hare and 3 lives", "move your hare 2", ["hare"], ["lives"]),
        ("each player has a hare\neveryone starts with 3 carrots", "move your hare 2", ["hare"], ["carrots"]),
        ("each player has a hare\neach player has 3 geese", "move your hare 2", ["hare", "goose"], []),
        # These could be read before there were kinds, so they keep their meaning.
        ("each player has a hare", "move your hare", [], ["hare"]),
        ("each player has a hare", "if your hare is on 5, you win", [], ["hare"]),
        ("each player has 3 carrots", "move that many spaces", [], ["carrots"]),
    ],
)  # fmt: skip
def test_the_rest_of_the_text_says_what_is_a_token(headings, turn, kinds, values):
    assert kinds_and_values(headings, turn) == (kinds, values)


@pytest.mark.parametrize(
    "both",
    [
        "hare hares", "tortoise tortoises", "fox foxes", "goose geese", "sheep sheep", "wolf wolves",
        "pony ponies", "zombie zombies", "monkey monkeys", "princess princesses", "bus buses",
        "horse horses", "witch witches", "mouse mice", "house houses",
    ],
)  # fmt: skip
def test_a_record_keeps_the_same_singular_for_ever(both):
    one, many = both.split()
    assert (singular(many), singular(one), plural(one)) == (one, one, many)
