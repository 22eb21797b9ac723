"""The English for decks, bags and hands. It is loaded and tried only for a text that has a pile.

A kind called `cards_deed` comes before the phrases of `deed`, and likewise for any other kind.
"""

from thunderpig.lang.syntax.english.phrases.cards import (  # noqa: F401 - each registers its own
    asking,
    counts,
    drawing,
    headings,
    moving,
    names,
    questions,
    refusals,
    values,
)
