"""The comparison is only worth running if it notices a difference, and names its kind."""

import pytest

from tests.release.compare import Kind, difference_between
from tests.release.playthrough import playthrough
from tests.release.shrinking import shrunk
from tests.release.versions import TOO_SLOW


def after_a_throw(line):
    return playthrough(f"play 1 round\non your turn:\n    roll 1 die\n    {line}\n", 2, 0)


PLAYS, PLAYS_OTHERWISE = after_a_throw("say 1"), after_a_throw("say 2")
REFUSES, REFUSES_OTHERWISE = after_a_throw("say pot"), after_a_throw("say 1 / 0")
FAILS, FAILS_OTHERWISE = after_a_throw("say 1 / your score"), after_a_throw("say item 2 in 1")
CRASHES = "crash: TypeError in compiler.py, compile_rules\n  TypeError()\n"


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (PLAYS, PLAYS_OTHERWISE, Kind.CHANGED),
        (PLAYS, REFUSES, Kind.CHANGED),
        (PLAYS, FAILS, Kind.CHANGED),
        (PLAYS, TOO_SLOW, Kind.CHANGED),
        (FAILS, REFUSES, Kind.CHANGED),
        (PLAYS, CRASHES, Kind.CRASH),
        (CRASHES, CRASHES, Kind.CRASH),
        (REFUSES, PLAYS, Kind.MENDED),
        (FAILS, PLAYS, Kind.MENDED),
        (CRASHES, REFUSES, Kind.MENDED),
        (TOO_SLOW, PLAYS, Kind.MENDED),
        (REFUSES, REFUSES_OTHERWISE, Kind.REWORDED),
        (FAILS, FAILS_OTHERWISE, Kind.REWORDED),
    ],
    ids=lambda value: value.name if isinstance(value, Kind) else "",
)
def test_a_difference_is_put_in_its_kind(old, new, kind):
    assert difference_between(old, new).kind is kind
    assert difference_between(PLAYS, PLAYS) is None


def test_the_first_line_that_differs_is_the_one_reported():
    _, old, new = difference_between(PLAYS, PLAYS_OTHERWISE)
    assert (old.strip(), new.strip()) == ("Ada rolled 4. 1.", "Ada rolled 4. 2.")


def test_shrinking_drops_lines_and_blocks_and_unwraps_what_is_needed():
    text = "play 1 round\neach round:\n    repeat:\n        go on\n    if 1 is 1:\n        say 7\n"
    assert shrunk(text, lambda shorter: "say 7" in shorter) == "each round:\n    say 7\n"
