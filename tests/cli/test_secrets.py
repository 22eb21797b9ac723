import pytest

from tests.cli.command import answers, thunderpig
from tests.matches import record
from thunderpig.examples import example


@pytest.mark.parametrize("command", ["hint", "replay"])
@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("penalty", ["Left"], ["Right"]),
        ("liars-dice", [[1, 2, 3], [6, 6, 6]], [[1, 2, 3], [1, 1, 4]]),
    ],
)
def test_the_answer_is_the_same_whatever_anothers_secret_is(command, name, one, other):
    lines = "\n".join(record("rules", steps, rules=example(name)) for steps in (one, other))
    first, second = answers(thunderpig(command, "-", stdin=lines.encode()))
    assert first == second
    assert "error" not in first
