"""A quick, seeded sample of what `python3 tests/fuzz/run.py classroom` does at length."""

from collections import Counter

import pytest

from tests.fuzz.classroom.model import Fault
from tests.fuzz.classroom.moves import MOVES
from tests.fuzz.classroom.runs import play, steps_for, story

SEEDS = (0, 2, 3, 4, 20)  # between them, they make every move


def test_nothing_that_was_saved_is_lost_doubled_or_shown_as_another_groups():
    made = Counter()
    for seed in SEEDS:
        try:
            made += play(seed, steps_for(seed))
        except Fault:
            pytest.fail(story(seed), pytrace=False)
    assert MOVES.keys() - made.keys() == set(), "The pages no longer offer these moves"
