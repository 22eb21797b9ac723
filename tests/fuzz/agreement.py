"""Holds every way of running a text to a plain Python reading of it."""

from fractions import Fraction
from functools import partial
from itertools import product
from math import prod

import pytest

from tests.fuzz.generated import generated
from tests.matches import played
from thunderpig import Roll, compile_rules, read_match, write_match
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.lang.mistakes import Mistake
from thunderpig.solve.best_play import THOROUGH, solve

MOST_STEPS = 120
MOST_POSITIONS_TRIED = 600


class TooBig(Exception):
    pass


def texts_with_rows(source):
    return valid_texts(source, partial(generated, with_rows=True))


def valid_texts(source, generate=generated):
    """Returns whether the game was small enough to check its exact odds too."""
    made = generate(source)
    try:
        game = compile_rules(made.text)(made.players, **made.options)
        match, ways = _play_side_by_side(game, made, source)
        match.log()
        assert read_match(write_match(match)).state == match.state
        is_open = made.players == 2 and not game.has_secrets  # `_shares` sees everything
        return is_open and ways < MOST_POSITIONS_TRIED and _odds_agree(game, made)
    except Exception as error:
        if isinstance(error, Mistake) and "the limit" in error.message:
            return False  # a number that feeds on itself soon passes it
        error.add_note(made.text)
        raise


def _play_side_by_side(game, made, source):
    """Also gives a guess at how many ways the game could have gone."""
    match, ways = played(game), 1
    for _ in range(MOST_STEPS):
        position = made.after(match.steps)
        assert match.summary() == {
            "over": position.seat is None,
            "to_play": position.seat,
            "winners": position.winners or [],
            "scores": position.scores,
            **({"draw": position.is_draw} if game.teams else {}),
        }, match.steps
        if position.seat is None:
            break
        if isinstance(match.prompt, Roll):
            assert match.prompt.dice == position.dice, match.steps
            match.play(tuple(map(source.choice, position.dice)))
        else:
            assert match.prompt.options == position.options, match.steps
            for name, pick in position.picks.items():
                assert bot_called(game, name).choose(game, match.state, None) == pick, match.steps
            match.play(source.choice(position.options))
        ways *= len(position.options) or prod(map(len, position.dice))
    return match, ways


def _odds_agree(game, made):
    try:
        shares = _shares(made.after, [], iter(range(MOST_POSITIONS_TRIED)))
    except TooBig:
        return False
    tally = finish(finish(solve(game, THOROUGH)).tally())
    assert [win + tally.draw / 2 for win in tally.win] == pytest.approx(shares, abs=1e-9)
    return True


def _shares(after, steps, budget):
    """Each seat's share of the win under best play, by trying everything."""
    if next(budget, None) is None:
        raise TooBig
    position = after(steps)
    if position.seat is None:
        return [Fraction(seat in position.winners, len(position.winners) or 1) for seat in (0, 1)]
    offered = position.options or product(*position.dice)
    outcomes = [_shares(after, [*steps, each], budget) for each in offered]
    if position.options:
        return max(outcomes, key=lambda shares: shares[position.seat])
    return [sum(shares) / len(outcomes) for shares in zip(*outcomes, strict=True)]
