"""Dice, and the only place where they are thrown."""

from random import Random, SystemRandom

from thunderpig.core.game import Die, Roll, Throw

D6: Die = (1, 2, 3, 4, 5, 6)

# It has no seed, so nobody can work out the next throw.
_LIVE = SystemRandom()


def throw(roll: Roll, source: Random = _LIVE) -> Throw:
    """Throw the dice that `roll` asks for: with the system's cryptographic source, or with yours."""
    return tuple(source.choice(die) for die in roll.dice)
