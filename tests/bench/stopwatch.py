"""Times one job for each line of JSON, with whichever Thunderpig is on the path.

It counts processor time, and uses only what the release has too.
"""

import gc
import json
import sys
import time
from random import Random

from thunderpig import Over, Roll, ThunderpigError, compile_rules


def start(text, players=None):
    """The work before the first prompt, and whether it was refused."""
    game = compile_rules(text)(players)
    began = time.process_time()
    try:
        game.start()
    except ThunderpigError:
        return time.process_time() - began, True
    return time.process_time() - began, False


def compiling(text):
    gc.collect()
    began = time.process_time()
    compile_rules(text)().start()
    return time.process_time() - began


def playing(text, steps):
    """For each step of random play. The steps are the same in both versions."""
    game, source = compile_rules(text)(), Random(0)
    prompt_of, apply, random, state = game.prompt, game.apply, source.random, game.start()
    began = time.process_time()
    for _ in range(steps):
        prompt = prompt_of(state)
        if isinstance(prompt, Roll):
            state = apply(state, tuple([die[int(random() * len(die))] for die in prompt.dice]))
        elif isinstance(prompt, Over):
            state = game.start()
        else:
            state = apply(state, prompt.options[int(random() * len(prompt.options))])
    return (time.process_time() - began) / steps


if __name__ == "__main__":
    compiling("on your turn: roll 1 die")  # loading is no text's fault
    for line in sys.stdin:
        job, *arguments = json.loads(line)
        jobs = {each.__name__: each for each in (start, compiling, playing)}
        print(json.dumps(jobs[job](*arguments)), flush=True)
