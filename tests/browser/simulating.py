"""Python for the page to run: a simulation, which it hands to its workers."""

SIMULATE = """
from thunderpig import compile_rules
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.examples import example
import asyncio

game = compile_rules(example("pig"))()
work = simulate(game, [bot_called(game, "Hold at 20")] * 2, {games}, 7, most_steps=300)
try:
    for _ in range({looks}):
        next(work)
        await asyncio.sleep(0.005)
    work.close()
    wins = None
except StopIteration as done:
    wins = str(done.value.tally().win)
wins
"""
