"""Holds every way of running a text to a plain Python reading of it."""

from contextlib import suppress
from itertools import product

import pytest

from tests.fuzz.generated import first_seats_share, generated
from tests.matches import played
from thunderpig import Roll, compile_rules, read_match, write_match
from thunderpig.core.work import finish
from thunderpig.lang.designed import Trace
from thunderpig.lang.mistakes import Mistake
from thunderpig.solve.best_play import THOROUGH, solve

MOST_POSITIONS_TRIED = 1500


def valid_texts(source):
    """Returns whether the game was small enough to check its exact odds too."""
    text, after = generated(source)
    game = compile_rules(text)(2)
    try:
        match = _play_side_by_side(game, after, source)
        assert read_match(write_match(match)).state == match.state
        with suppress(StopIteration):
            share = first_seats_share(after, [], iter(range(MOST_POSITIONS_TRIED)))
            tally = finish(finish(solve(game, THOROUGH)).tally())
            assert tally.win[0] + tally.draw / 2 == pytest.approx(float(share), abs=1e-9), text
            return True
    except Mistake as mistake:
        if "the limit" not in mistake.message:  # scores that square themselves soon pass it
            raise
    return False


def _play_side_by_side(game, after, source):
    match, watched = played(game), game.watched(Trace(set(), [], []))
    state = watched.start()
    while True:
        seat, scores, offered, winners = after(match.steps)
        summary = {
            "over": seat is None,
            "to_play": seat,
            "winners": winners or [],
            "scores": scores,
        }
        assert (match.summary(), match.state) == (summary, state), game.design.text
        if winners:
            return match
        prompt = match.prompt
        assert (
            list(product(*prompt.dice) if isinstance(prompt, Roll) else prompt.options) == offered
        )
        match.play(step := source.choice(offered))
        state = watched.apply(state, step)
