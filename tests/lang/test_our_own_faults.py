"""A failure in generated code or in the runtime is ours, and is never blamed on the text."""

import pytest

from tests.lang.texts import play, turn
from thunderpig.lang.runtime.lists import Lists

# The first is played straight after a step, and the second from inside a loop.
LINES = ["you score the product of the roll", "repeat 2 times: you score the product of the roll"]


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("error", [TypeError, IndexError, ZeroDivisionError])
def test_an_error_in_the_runtime_is_not_a_mistake(monkeypatch, line, error):
    def broken(self, items):
        raise error("ours")

    monkeypatch.setattr(Lists, "product", broken)
    with pytest.raises(error, match="ours"):
        play(turn(f"roll 2 dice\n{line}"), [2, 3])


@pytest.mark.parametrize("line", LINES)
def test_a_type_error_in_generated_code_is_not_a_mistake(monkeypatch, line):
    monkeypatch.setattr(Lists, "product", lambda self, items: None)
    with pytest.raises(TypeError, match="NoneType"):
        play(turn(f"roll 2 dice\n{line}"), [2, 3])
