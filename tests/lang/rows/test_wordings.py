"""Each way to speak of lanes and boxes plays as its twin does, which has a name for each value."""

from random import Random

import pytest

from tests.lang.english.test_lines import mistake_in, with_the_row
from tests.lang.english.twins import endings, is_in_the_plain_grammar
from tests.lang.rows.wordings import TWINS, TWO_MEANINGS
from thunderpig import compile_rules
from thunderpig.lang.read_back import read_back
from thunderpig.lang.syntax.english import line, patterns  # noqa: F401 - it loads the phrases
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read

each_wording = pytest.mark.parametrize(
    ("text", "twin"), [each[1:] for each in TWINS], ids=[each[0][-60:] for each in TWINS]
)


def first_pick(text):
    game = compile_rules(text)(2)
    state = game.apply(game.start(), (1,))
    return game.strategies["S"](game, state, Random(0))


@each_wording
def test_a_wording_plays_as_its_twin(text, twin):
    assert not is_in_the_plain_grammar(text)
    assert not compile_rules(twin).design.rows
    assert endings(text) == endings(twin)
    if "strategy" in text:
        assert first_pick(text) == first_pick(twin) == "3"


@each_wording
def test_a_wording_is_printed_and_read_back(text, twin):
    rules = read(text, [])
    again = printed(rules)
    assert read(again, []) == rules or endings(again) == endings(text), again
    assert all(read_back(text, n) for n, row in enumerate(text.splitlines(), 1) if row.strip())


@pytest.mark.parametrize(("question", "text"), TWO_MEANINGS, ids=[each[0] for each in TWO_MEANINGS])
def test_a_line_with_two_meanings_offers_both(question, text):
    mistake = mistake_in(text)
    assert question in mistake.message
    one, other = (endings(with_the_row(text, mistake.line, each)) for each in mistake.readings)
    assert one != other


def test_the_kinds_that_rows_add_to_are_the_ones_meant():
    """A kind of their own that shared a name with another's would be read as that too."""
    own = {
        kind.removesuffix(" with rows")
        for kind in patterns._PATTERNS
        if kind.endswith(" with rows")
    }
    assert own & {*patterns._PATTERNS, *patterns.FINDERS} == {
        "term", "countable", "contest", "dice_show", "test", "holding", "predicate", "about_them",
        "simple_question", "deed", "clause", "event", "opener", "heading", "open_heading",
    }  # fmt: skip
