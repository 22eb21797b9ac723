"""The families of guesses at what a row with a mistake was meant to be. Each is one module."""

from collections.abc import Iterator

from thunderpig.lang.mending.guess import Guess, Site
from thunderpig.lang.mending.guesses import indents, missing, names, placement, rewording, whose


def guesses_at(site: Site) -> Iterator[Guess]:
    """The likeliest first, and each worked out only when it is asked for."""
    if site.mistake.readings:
        yield from rewording.readings(site)
        return
    yield from missing.a_turn(site)
    if not site.row.words:
        return
    shape = [
        *indents.guesses(site),
        *placement.guesses(site),
        *whose.guesses(site),
        *missing.a_roll(site),
    ]
    if shape:  # the row can be read, so its words are not what is wrong
        yield from shape
        return
    yield from rewording.advised(site)
    yield from missing.a_colon(site)
    is_misspelt = False
    for guess in rewording.guesses(site):
        if is_misspelt and not guess.is_sure:
            break
        yield guess
        is_misspelt = is_misspelt or guess.is_sure
    yield from missing.a_board(site)
    yield from missing.a_title(site)
    yield from names.guesses(site)
