"""The two back ends play the same games."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.lang.corpus import FROM_THE_REFERENCE
from tests.lang.texts import INVENTED_NAMES, game_of, invented, turn
from tests.playouts.side_by_side import (
    AGREED,
    HANDED_BACK,
    REFUSED,
    assert_same_tallies,
    on_generated_texts,
    outcome,
    tracer,
)
from thunderpig import ThunderpigError, compile_rules
from thunderpig.bots.bot import RANDOM
from thunderpig.examples import NAMES
from thunderpig.lang import limits
from thunderpig.lang.backends.javascript_terms import SPELLED_OUT, runtime_name
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import Operation
from thunderpig.lang.runtime.meter import ALLOWANCE
from thunderpig.lang.translation import Translation
from thunderpig.playouts import workers

SCRIPTS = Path(workers.__file__).parent / "js"


@pytest.fixture(scope="module")
def compared():
    with tracer() as compared:
        yield compared


@pytest.mark.parametrize("name", NAMES)
def test_every_example_agrees_at_every_step_and_in_its_tally(name, compared, node):
    rules = type(game_of(name))
    for game in (rules(), rules(min(5, rules.player_counts[-1]))):
        assert [compared(game, Random(seed), 400) for seed in range(2)] == [AGREED] * 2
        assert_same_tallies(game, 5, most_steps=2000)


@pytest.mark.parametrize("name", INVENTED_NAMES)
def test_every_invented_game_agrees(name, compared):
    rules = compile_rules(invented(name))
    assert compared(rules(min(4, rules.player_counts[-1])), Random(0), 300) == AGREED


def test_every_text_in_the_reference_agrees(compared):
    endings = []
    for text in FROM_THE_REFERENCE:
        try:
            game = compile_rules(text)()
        except ThunderpigError:
            continue
        endings.append(compared(game, Random(0), 30))
    assert endings.count(AGREED) > 200
    assert endings.count(HANDED_BACK) < 5  # these show off the largest numbers


def test_generated_texts_agree():
    assert on_generated_texts(range(60))[AGREED] > 50


def test_a_strategy_may_pick_a_token_that_is_not_there(compared):
    text = turn("choose a token", "track of 6 squares\neveryone has 2 tokens\nplay 2 rounds")
    text += 'strategy "Far":\n    pick your token on 5\n'
    assert compared(compile_rules(text)(), Random(0)) == AGREED


def test_a_seed_gives_one_tally_over_many_batches(node):
    assert_same_tallies(game_of("pig", goal=10), 3500, seed=-(2**70))


@pytest.mark.parametrize(
    "lines",
    [
        "roll a die\nyou score 6 / (the roll - 6)",
        "roll a die\nroll (the roll - 2) dice",
        "roll a die\nyou score item (the roll) in 1, 2, 3",
        "roll a die\nrepeat until the roll is 7: set x to 1",
        "roll a die\nset x to 0\nrepeat until x is 1000000: add 1 to x",
        "roll a die\nset x to the numbers from 1 to 900\nrepeat 90000 times: you score the longest run in x",
        "roll a die\nset x to the numbers from 1 to 600\nset y to x, x\nyou score the size of y",
        "roll a die\nchoose x from the roll where x is 9",
    ],
)
def test_a_mistake_or_a_limit_is_met_in_both(lines, compared, node):
    game = compile_rules(turn(lines))()
    assert compared(game, Random(0)) == REFUSED
    assert outcome(game, [RANDOM] * 2, 20).startswith("Line ")
    assert_same_tallies(game, 20)


def test_a_game_of_huge_numbers_is_played_by_python(compared, node):
    text = turn("roll a die\nyou score the roll * 500000 * 500000 / 1000", "play 2 rounds")
    game = compile_rules(text)()
    assert compared(game, Random(0)) == HANDED_BACK
    assert min(outcome(game, [RANDOM] * 2, 20)[2].score) > 5 * 10**8
    assert_same_tallies(game, 20)


def test_no_word_of_a_text_reaches_javascript():
    text = """game Zebra
die zebra has faces "zebra');", "zebra`"
on your turn:
    roll 1 zebra die
    set zebras to the roll
    say "zebra", zebras
    choose:
        "zebra one": you win
        "zebra two": go on
strategy "zebra": pick "zebra two"
"""
    assert "zebra" not in str(Translation(compile_rules(text)()).plan).lower()


def test_javascript_has_every_operation():
    scripts = [SCRIPTS / "game.mjs", *SCRIPTS.glob("runtime/*.mjs")]
    words = set(re.findall(r"\w+", " ".join(each.read_text() for each in scripts)))
    called = {each for each in vars(op).values() if isinstance(each, Operation)}
    called -= {*SPELLED_OUT, op.ITEMS, op.CHAINED}
    assert {runtime_name(each.name) for each in called} - words == set()


def test_javascript_has_the_same_limits():
    found = re.findall(r"const (\w+) = ([\d_]+)", (SCRIPTS / "runtime/limits.mjs").read_text())
    ours = vars(limits) | {"ALLOWANCE": ALLOWANCE}
    assert len(found) > 5
    assert [(name, int(value)) for name, value in found] == [
        (name, ours[name]) for name, _ in found
    ]
