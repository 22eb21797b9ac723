"""The stored playthroughs of the examples. `python -m tests.release.stored` records them again.

A file holds an example's text as it was released, and then matches that the release played.
"""

import json
import re
from typing import NamedTuple

from tests.release.versions import ROOT, release, released_examples

FOLDER = ROOT / "tests/fixtures/playthroughs"
_HEADING = re.compile(r"^==== (\d+) playing, with options (.*)\n", re.MULTILINE)
_SHORTER = {
    "dice-war": {"goal": 4},
    "pig": {"goal": 25},
    "two-dice-pig": {"goal": 40},
    "chuck-a-luck": {"rounds": 5},
    "class-pig": {"rounds": 3},
    "skunk": {"rounds": 3},
    "little-yacht": {"rounds": 2},
    "thunderstorm": {"dice": 4, "lines": 2},
    "royal-game-of-ur": {"tokens": 2},
    "paradise": {"tokens": 12},
}
_SEEDS = 30
_GOOD_LENGTH = 200  # lines: long enough for most rules to be met, and short enough to read


class Stored(NamedTuple):
    text: str
    players: int
    options: dict
    written: str


def stored_in(file):
    text, *rest = _HEADING.split(file.read_text(encoding="utf-8"))
    matches = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return [
        Stored(text, int(players), json.loads(options), written)
        for players, options, written in matches
    ]


def _player_counts(text):
    """The fewest, and a few more. A game for just one count is played twice."""
    fewest, most = re.search(r"^for (\d+)(?: to (\d+))? player", text, re.MULTILINE).groups()
    return int(fewest), min(int(fewest) + 2, int(most or fewest))


def _recorded(name, text):
    options, parts = _SHORTER.get(name, {}), [text]
    for place, players in enumerate(_player_counts(text)):
        seeds = range(place * _SEEDS, (place + 1) * _SEEDS)
        played = (
            release().playthrough(text, players, seed, options=options, seconds=60)
            for seed in seeds
        )
        finished = (each for each in played if "\nover: " in each)
        parts.append(f"==== {players} playing, with options {json.dumps(options)}\n")
        parts.append(min(finished, key=lambda each: abs(each.count("\n") - _GOOD_LENGTH)))
    return "".join(parts)


def main():
    for name, text in released_examples().items():
        (FOLDER / f"{name}.txt").write_text(_recorded(name, text), encoding="utf-8")


if __name__ == "__main__":
    main()
