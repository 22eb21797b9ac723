"""Registers every phrase about kinds of token. No kind of phrase here may share its name with another."""

# isort: off
from thunderpig.lang.syntax.english.kinds import (  # noqa: F401
    finding,
    naming,
    questions,
    deeds,
    headings,
    goals,
)
