"""A quick, seeded sample of what `python3 tests/fuzz/run.py` does at length."""

from random import Random

import pytest

from tests.fuzz.agreement import texts_with_rows, valid_texts
from tests.fuzz.generated.secrets import with_secrets
from tests.fuzz.generated.token_kinds import generated_with_kinds
from tests.fuzz.readers import READERS, in_the_page
from tests.matches import record
from tests.ui.tab import Disk
from thunderpig.formats.links import code_for
from thunderpig.lang.mending.wording.nearness import nearest


@pytest.mark.parametrize("reader", READERS)
def test_a_damaged_input_gives_a_result_or_a_named_refusal(reader):
    accepted = [READERS[reader](Random(seed)) for seed in range(300)]
    assert set(accepted) == {True, False}


@pytest.mark.parametrize(
    "held", ['{"format": "thunderpig-game", "version": 1}', record("rules", rules="\ud800 a b:")]
)
def test_inputs_that_longer_runs_have_found(held):
    tab = in_the_page(Disk(), "open/" + code_for(held), "Play")
    tab.text(".error, #notice").encode()
    assert tab.all(".error p, .problem")
    in_the_page(tab.storage, "gallery")


def test_an_empty_word_has_no_near_spellings():
    assert nearest("", frozenset(["go", "a"])) == ()


@pytest.mark.parametrize("seed", range(60))
def test_a_text_with_secrets_plays_as_its_reading_does(seed):
    has_exact_odds = valid_texts(Random(seed), with_secrets)  # it checks every step
    assert not has_exact_odds


def test_every_way_of_running_a_text_with_kinds_of_token_agrees():
    with_exact_odds = sum(valid_texts(Random(seed), generated_with_kinds) for seed in range(30))
    assert with_exact_odds > 3


def test_every_way_of_running_a_valid_text_agrees():
    with_exact_odds = sum(valid_texts(Random(seed)) for seed in range(60))
    assert with_exact_odds > 5


def test_so_does_every_way_of_running_a_text_with_lanes_and_a_card():
    assert sum(texts_with_rows(Random(seed)) for seed in range(30)) > 0
