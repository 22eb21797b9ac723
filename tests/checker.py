"""Plays any game at random, and holds it to the protocol."""

from random import Random

import pytest

from tests.matches import played, random_step
from thunderpig import Choice, IllegalStep, Over, Roll, read_match, write_match

MOST_STEPS = 20_000
LABELS = ("roll", "hold", "done", "seat 0", "1", "", "a1", "a4", "d4", "g7", "c5", "h8", "A4")


def check_random_match(game, seed):
    match, source = played(game), Random(seed)
    while not isinstance(match.prompt, Over):
        assert len(match.moves) < MOST_STEPS, "the game does not end"
        _check_position(match)
        match.play(random_step(match.prompt, source))
        assert match.narrate(match.moves[-1]).endswith((".", "!", "?"))
    _check_position(match)
    assert match.prompt.reason
    assert set(match.prompt.winners) <= set(range(game.players))
    replayed = read_match(write_match(match))
    assert (replayed.steps, replayed.state) == (match.steps, match.state)
    return match


def _check_position(match):
    game, state, prompt = match.game, match.state, match.prompt
    fingerprint = hash(state)
    assert [type(score) for score in game.scores(state)] == [int] * game.players
    if isinstance(prompt, Choice):
        assert len(set(prompt.options)) == len(prompt.options) > 0
    if not isinstance(prompt, Over):
        assert prompt.seat in range(game.players)
    for step in _offered(prompt):
        after = game.apply(state, step)
        assert after == game.apply(state, step)
        assert isinstance(game.prompt(after), Roll | Choice | Over)
    for step in _not_offered(prompt):
        with pytest.raises(IllegalStep) as refusal:
            match.play(step)
        assert refusal.value.number == len(match.moves) + 1
        assert refusal.value.reason
    assert (match.state, hash(match.state), match.prompt) == (state, fingerprint, prompt)


def _offered(prompt):
    if isinstance(prompt, Roll):
        most_sides = max(map(len, prompt.dice))
        return [tuple(die[n % len(die)] for die in prompt.dice) for n in range(most_sides)]
    return prompt.options if isinstance(prompt, Choice) else ()


def _not_offered(prompt):
    if isinstance(prompt, Roll):
        faces = [die[0] for die in prompt.dice]
        wrong_faces = ([bad, *faces[1:]] for bad in (-99, True, 1.0, "no such face", None, [1]))
        return [*LABELS, faces[1:], [*faces, faces[0]], *wrong_faces]
    is_choice = isinstance(prompt, Choice)
    labels = [each for each in LABELS if not is_choice or prompt.seat_of(each) is None]
    return [*labels, [1], [1, 1], [], 4, None]


def outcomes(game, throws):
    """The chance of each state that those throws lead to from the start."""
    totals = {}
    for faces, chance in throws:
        after = game.apply(game.start(), faces)
        totals[after] = totals.get(after, 0) + chance
    return totals
