"""Every phrase of English that the language takes. One that is listed earlier wins over a later one.

A phrase here is a promise for ever. So add a construct that combines with the rest, never a sentence.
"""

# isort: off
from thunderpig.lang.syntax.english.phrases import (  # noqa: F401
    numbers,
    names,
    people,
    secret_values,
    values,
    amounts,
    comparing,
    rolls,
    ties,
    predicates,
    questions,
    value_questions,
    dice,
    turns,
    moves,
    changes,
    gains,
    adding,
    replacing,
    transfers,
    choices,
    secrets,
    steps,
    conditions,
    repeats,
    shorthand,
    openers,
    sentences,
    headings,
    board_headings,
    teams,
    team_headings,
    plain,
)
