"""Matches for tests to start from."""

import json
from pathlib import Path
from random import Random

from thunderpig import Match, Over, Roll, throw
from thunderpig.bots.roster import bot_called

FIXTURES = Path(__file__).parent / "fixtures"
NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Finn", "Gus", "Hana", "Ivo", "Jun", "Kai", "Lu"]
# Worked records, with their summaries.
CASES = [json.loads(line) for line in (FIXTURES / "matches.jsonl").read_text().splitlines()]


def played(game, *steps):
    return Match(game, [*NAMES, *(f"P{n}" for n in range(28))][: game.players], steps)


def record(game="pig", steps=(), players=("Ada", "Bo"), **more):
    fields = {"format": "thunderpig-match", "version": 1, "game": game}
    return json.dumps(fields | {"players": players, "steps": steps} | more)


def random_step(prompt, source):
    return throw(prompt, source) if isinstance(prompt, Roll) else source.choice(prompt.options)


def random_match(game, seed, most_steps=100_000):
    match, source = played(game), Random(seed)
    while not isinstance(match.prompt, Over) and len(match.moves) < most_steps:
        match.play(random_step(match.prompt, source))
    return match


def bot_match(game, bot, seed):
    match, source, choose = played(game), Random(seed), bot_called(game, bot).choose
    while not isinstance(prompt := match.prompt, Over):
        match.play(
            throw(prompt, source) if isinstance(prompt, Roll) else choose(game, match.state, source)
        )
    return match
