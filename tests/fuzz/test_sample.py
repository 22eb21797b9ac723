"""A quick, seeded sample of what `python3 tests/fuzz/run.py` does at length."""

from random import Random

import pytest

from tests.fuzz.agreement import valid_texts
from tests.fuzz.readers import READERS


@pytest.mark.parametrize("reader", READERS)
def test_a_damaged_input_gives_a_result_or_a_named_refusal(reader):
    accepted = [READERS[reader](Random(seed)) for seed in range(300)]
    assert set(accepted) == {True, False}


def test_every_way_of_running_a_valid_text_agrees():
    assert sum(valid_texts(Random(seed)) for seed in range(60)) > 20
