"""Every phrase of English that the language takes. One that is listed earlier wins over a later one.

A phrase here is a promise for ever. So add a construct that combines with the rest, never a sentence.
"""

# isort: off
from thunderpig.lang.syntax.english.phrases import (  # noqa: F401
    numbers,
    names,
    people,
    values,
    amounts,
    comparing,
    rolls,
    questions,
    dice,
    turns,
    moves,
    changes,
    transfers,
    choices,
    sentences,
    headings,
    board_headings,
    plain,
)
