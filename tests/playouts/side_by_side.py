"""Holds the JavaScript back end to Python's, at every step.

python -m tests.playouts.side_by_side 5000   # a long run, on that many generated texts
"""

import json
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

from tests.fuzz.generated import generated
from tests.fuzz.generated.cards import with_cards
from tests.fuzz.generated.secrets import with_secrets
from tests.fuzz.generated.teams import with_teams
from tests.fuzz.generated.token_kinds import generated_with_kinds
from thunderpig import Choice, Over, Roll, compile_rules, throw
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bots_for
from thunderpig.cli.node import node_if_any
from thunderpig.core.work import finish
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.translation import Translation
from thunderpig.playouts import workers

GENERATORS = (
    *[generated] * 3,
    partial(generated, with_rows=True),
    with_cards,
    with_secrets,
    with_teams,
    generated_with_kinds,
)
AGREED, REFUSED, HANDED_BACK = "agreed", "both refused", "handed back a step that Python took"


@contextmanager
def tracer():
    """Gives a function that compares one game, played at random, and says how that ended."""
    script, pipe = Path(__file__).with_name("tracing.mjs"), subprocess.PIPE
    with subprocess.Popen(("node", script), stdin=pipe, stdout=pipe, text=True) as node:

        def traced(plan, steps):
            print(json.dumps({"plan": plan, "steps": steps}), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield lambda game, source, most=150: _compared(game, source, most, traced)


def _compared(game, source, most, traced):
    try:
        translation = Translation(game)
    except OverflowError:
        return HANDED_BACK
    steps, ours, ending = _in_python(game, translation, source, most)
    theirs = traced(translation.plan, steps)
    assert len(theirs) <= len(ours) or ending == HANDED_BACK, "JavaScript passed a mistake"
    for number, (our, their) in enumerate(zip(ours, theirs, strict=False)):
        assert their.pop("left") <= our.pop("left"), f"JavaScript paid less at step {number}"
        assert their == our, f"after step {number} of {steps}"
    return ending if len(theirs) == len(ours) else HANDED_BACK


def _in_python(game, translation, source, most):
    steps, seen, machine = [], [], game._machine
    try:
        state = machine.start()
        while True:
            seen.append(_seen(game, translation, state))
            if isinstance(prompt := game.prompt(state), Over) or len(steps) == most:
                return steps, seen, AGREED
            is_roll = isinstance(prompt, Roll)
            step = throw(prompt, source) if is_roll else source.choice(prompt.options)
            steps.append(translation.state([step])[0] if is_roll else translation.label(step))
            state = game.apply(state, step)
    except Mistake:
        return steps, seen, REFUSED
    except OverflowError:
        return steps, seen, HANDED_BACK


def _seen(game, translation, state):
    left, prompt = game._machine._meter.left, game.prompt(state)
    is_choice = isinstance(prompt, Choice)

    def picked(strategy):
        try:
            return translation.label(strategy(game, state, None))
        except Mistake:
            return "handed back"

    return {
        "left": left,
        "state": translation.state(state),
        "options": list(map(translation.label, prompt.options)) if is_choice else [],
        "picks": list(map(picked, game._machine.strategies.values())) if is_choice else [],
    }


def outcome(game, bots, games, seed=7, most_steps=300):
    """All that a simulation gives, or the mistake that it meets."""
    try:
        sample = finish(simulate(game, bots, games, seed, most_steps=most_steps))
    except Mistake as mistake:
        return str(mistake)
    spreads = [mean.interval() for mean in (*sample.scores, sample.rolls)]
    return sample.games, sample.unfinished, sample.tally(), spreads


def assert_same_tallies(game, games, **more):
    """Call it with the workers in use. The bots are random play and the text's strategies."""
    plain = [bot for bot in bots_for(game) if bot.twin != "expert"]
    bots = [plain[seat % len(plain)] for seat in range(game.players)]
    pool, fast = workers.in_use(), outcome(game, bots, games, **more)
    assert workers.in_use(), "a worker failed"
    workers.use(None)
    try:
        assert fast == outcome(game, bots, games, **more)
    finally:
        workers.use(pool)


def on_generated_texts(seeds):
    """They take turns to have each thing that the generator knows."""
    endings = Counter()
    with tracer() as compared, node_if_any():
        for seed in seeds:
            made = GENERATORS[seed % len(GENERATORS)](source := Random(seed))
            try:
                game = compile_rules(made.text)(made.players, **made.options)
                endings[compared(game, source)] += 1
                assert_same_tallies(game, 2, most_steps=60)
            except Exception as error:
                error.add_note(f"Seed {seed}:\n{made.text}")
                raise
    return endings


if __name__ == "__main__":
    print(dict(on_generated_texts(range(int(sys.argv[1])))))
