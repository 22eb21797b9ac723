"""The English for decks, bags and hands. It is loaded and tried only for a text that has a pile.

A kind called `cards_deed` comes before the phrases of `deed`, and likewise for any other kind.
"""

# isort: off
from thunderpig.lang.syntax.english.phrases.cards import (  # noqa: F401 - an earlier one wins
    names,
    drawing,
    values,
    questions,
    which,
    moving,
    asking,
    counts,
    piles,
    headings,
    refusals,
)
