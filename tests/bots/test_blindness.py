"""A bot's pick never changes when only another seat's secret does."""

from random import Random

import pytest

from tests.fuzz.generated.secrets import with_secrets
from tests.matches import played, random_step
from thunderpig import Choice, Over, compile_rules
from thunderpig.bots.roster import bot_called
from thunderpig.core.errors import ThunderpigError
from thunderpig.examples import NAMES, example

EXAMPLES = [name for name in NAMES if compile_rules(example(name)).has_secrets]


def twins(game, source):
    """Pairs of states at a choice, which differ only in one step that the chooser has not seen.

    What a seat has seen is judged by its log and its options, not by the game's own `known_to`.
    """
    match = played(game)
    while len(match.steps) < 40 and not isinstance(prompt := match.prompt, Over):
        hidden = [
            place
            for place, move in enumerate(match.moves)
            if game.prompt(move.before).is_secret and move.seat != prompt.seat
        ]
        if hidden and isinstance(prompt, Choice) and prompt.options[1:]:
            place, steps = source.choice(hidden[-game.players :]), list(match.steps)
            steps[place] = random_step(game.prompt(match.moves[place].before), source)
            try:
                twin = played(game, *steps)
            except ThunderpigError:
                twin = match
            is_alike = twin.prompt == prompt and heard(twin, prompt.seat) == heard(
                match, prompt.seat
            )
            if is_alike and twin.state != match.state:
                yield match.state, twin.state
        match.play(random_step(prompt, source))


def heard(match, seat):
    tell = match.game.narrate_to
    return [tell(seat, each.before, each.step, each.after, match.players) for each in match.moves]


def blind_picks(game, source, most):
    pairs = [pair for _ in range(8) for pair in twins(game, source)]
    for pair in source.sample(pairs, min(most, len(pairs))):
        for name in ("expert", "random", *game.strategies):
            bot, seed = bot_called(game, name), source.random()
            one, other = (bot.choose(game, state, Random(seed)) for state in pair)
            assert one == other, (name, pair)
    return len(pairs)


@pytest.mark.parametrize("name", EXAMPLES)
def test_in_an_example(name):
    rules = compile_rules(example(name))
    for players in {rules.player_counts[0], min(3, rules.player_counts[-1])} & {
        *rules.player_counts
    }:
        assert blind_picks(rules(players), Random(players), 5)


@pytest.mark.parametrize("seed", range(16))
def test_in_a_generated_text(seed):
    made = with_secrets(source := Random(seed))
    assert blind_picks(compile_rules(made.text)(made.players), source, 3), made.text
