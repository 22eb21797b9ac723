"""The example games, each a `.rules` file here."""

from thunderpig.core.files import packaged

# From the simplest to read to the hardest.
NAMES = (
    "dice-war",
    "pig",
    "hog",
    "chuck-a-luck",
    "craps",
    "tug-of-war",
    "going-to-boston",
    "drop-dead",
    "thunderstorm",
    "two-dice-pig",
    "beat-that",
    "knock-out",
    "left-centre-right",
    "ship-captain-crew",
    "shut-the-box",
    "little-yacht",
    "higher-or-lower",
    "lucky-dip",
    "penalty",
    "liars-dice",
    "class-pig",
    "skunk",
    "snakes-and-ladders",
    "bump",
    "hare-and-tortoise",
    "goose",
    "royal-game-of-ur",
    "ludo",
    "paradise",
)


def example(name: str) -> str:
    return packaged(f"examples/{name}.rules")
