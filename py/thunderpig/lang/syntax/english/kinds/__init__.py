"""The English for kinds of token. phrases/token_kinds.py joins these phrases to the rest."""

# isort: off
from thunderpig.lang.syntax.english.kinds import (  # noqa: F401
    naming,
    questions,
    deeds,
    headings,
    goals,
)
