"""What only one player sees, and showing it. Only the English reader makes these."""

from thunderpig.lang.syntax.tree.base import Expression, Opener, Phrase


class InSecret(Opener):
    """`in secret:`. Only the player who rolls, draws or chooses sees what comes of it."""


class Show(Phrase):
    """`show everyone's dice`"""

    secret: Expression
