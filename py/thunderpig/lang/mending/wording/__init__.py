"""Takes the words of one row, and gives other words that they may have been meant to be.

Nothing here knows the rest of the text, or whether the new words can be read.
"""

from collections.abc import Iterator
from itertools import islice

from thunderpig.lang.mending.wording import idioms, programming, punctuation, sound_alikes, speaker
from thunderpig.lang.mending.wording.chatter import without_chatter
from thunderpig.lang.mending.wording.slips import Wording, all_mended, each_mended
from thunderpig.lang.mending.wording.spelling import respellings

_SURE = (*punctuation.SURE, *programming.SURE, *sound_alikes.SURE, *idioms.SURE)
_LIKELY = (*sound_alikes.LIKELY, *punctuation.LIKELY, *speaker.LIKELY)
_POSSIBLE = (*punctuation.POSSIBLE, *sound_alikes.POSSIBLE, *speaker.POSSIBLE)
_LONGEST = 300
_LIKELY_SPELLINGS, _SPELLINGS = 2, 8


def rewordings(words: str, known: frozenset[str]) -> Iterator[Wording]:
    """The likeliest first. `known` is every word that means something in this text."""
    seen = {words, ""}
    for wording in _rewordings(words, known) if len(words) <= _LONGEST else ():
        if wording.words not in seen:
            seen.add(wording.words)
            yield wording


def _rewordings(words: str, known: frozenset[str]) -> Iterator[Wording]:
    mended = all_mended(words, _SURE)
    spellings = list(islice(respellings(mended, known), _SPELLINGS))
    # A slip can hide another, as `yor` does in `if you roll a 1 yor out`.
    best = spellings[0]._replace(words=all_mended(spellings[0].words, _SURE))
    stems = list(dict.fromkeys([best, Wording(mended)]))
    yield from (best, *spellings[:_LIKELY_SPELLINGS], Wording(mended))
    yield from map(Wording, each_mended(words, _SURE))
    yield next(respellings(words, known))
    for stem in stems:
        yield from (stem._replace(words=each) for each in each_mended(stem.words, _LIKELY))
        yield stem._replace(words=all_mended(stem.words, _LIKELY))
    for shorter in without_chatter(mended, known):
        respelt = next(respellings(shorter.words, known))
        yield shorter
        for each in (all_mended(respelt.words, _SURE), all_mended(respelt.words, _SURE + _LIKELY)):
            yield Wording(each, shorter.is_sure and respelt.is_sure, shorter.left_out)
    yield from spellings[_LIKELY_SPELLINGS:]
    for stem in stems:
        yield from (Wording(each, is_sure=False) for each in each_mended(stem.words, _POSSIBLE))


def surely_mended(words: str) -> str:
    """With the slips mended that need no guess."""
    return all_mended(words, _SURE)
