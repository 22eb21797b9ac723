"""Saves hold labels and throws in order, so no step of a released text may ever change."""

import pytest

from tests.release.playthrough import playthrough, steps_in
from tests.release.stored import FOLDER, stored_in

FILES = sorted(FOLDER.glob("*.txt"))


def test_every_released_example_has_its_playthroughs():
    assert [len(stored_in(file)) for file in FILES] == [2] * 23


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_released_text_plays_step_for_step_as_it_did(file):
    for text, players, options, written in stored_in(file):
        replayed = playthrough(text, players, 0, options=options, steps=steps_in(written))
        assert replayed.split("\n") == written.split("\n")
