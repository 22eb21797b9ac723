"""The families of guesses at what a row with a mistake was meant to be. Each is one module."""

from collections.abc import Iterator
from itertools import chain, islice

from thunderpig.lang.mending.guess import Guess, Site
from thunderpig.lang.mending.guesses import (
    cards,
    indents,
    missing,
    names,
    placement,
    rewording,
    scratch,
    teams,
    whose,
)
from thunderpig.lang.mending.wording.spelling import unknown_words

_LONGEST_ROW = 1000


def guesses_at(site: Site) -> Iterator[Guess]:
    """The likeliest first, and each worked out only when it is asked for."""
    if site.mistake.readings:
        yield from rewording.readings(site)
        return
    yield from missing.a_turn(site)
    if not 0 < len(site.row.words) <= _LONGEST_ROW:
        return
    yield from indents.joined_up(site)
    yield from scratch.guesses(site)
    shape = [
        *indents.guesses(site),
        *placement.guesses(site),
        *whose.guesses(site),
        *teams.guesses(site),
        *cards.guesses(site),
        *missing.a_roll(site),
        *missing.a_row(site),
    ]
    if shape:
        # With a slip in it, a heading can look like an instruction, and the other way round.
        if site.has("needs-a-section", "belongs-at-the-left") and unknown_words(
            site.row.words, site.reader.words
        ):
            yield from (each for each in rewording.guesses(site) if each.is_sure)
        yield from shape
        return
    yield from rewording.advised(site)
    yield from missing.a_colon(site)
    reworded = list(rewording.guesses(site))
    is_reworded = any(each.is_sure for each in reworded)
    yield from (each for each in reworded if each.is_sure)
    if not is_reworded:
        yield from missing.a_board(site)
        yield from missing.a_title(site)
    named = names.guesses(site, is_reworded=is_reworded)
    yield from islice(named, 1)
    # The loose reader is slow, and has nothing to add to a row that a small change mends.
    loose = iter(()) if is_reworded else rewording.loosely(site)
    yield from islice(loose, 1)
    yield from (each for each in reworded if not each.is_sure)
    yield from chain(named, loose)
