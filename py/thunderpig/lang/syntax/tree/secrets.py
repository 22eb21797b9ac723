"""What only one player sees, and showing it. Only the English reader makes these."""

from thunderpig.lang.syntax.tree.base import Expression, Opener, Phrase
from thunderpig.lang.syntax.tree.questions import Question
from thunderpig.lang.syntax.tree.values import Fact, Known, Name, Who, Word

# The name of a pick that the text gives no other, and of a guess at someone's pick.
A_PICK, A_GUESS = Name("pick"), Name("guess")
A_VOTE = Name("vote")


class InSecret(Opener):
    """`in secret:`. Only the player who rolls, draws or chooses sees what comes of it."""


class AtOnce(Opener):
    """`at the same time:`. The picks under it are secret."""


class MakePick(Phrase):
    """`secretly pick a bid from 1 to 5`. Each player's pick is a list, which is empty until they pick."""

    name: Name
    pool: Expression
    is_secret: bool

    @property
    def is_for_a_player(self) -> bool:
        """`vote for another player`. What is kept is that player's number."""
        return self.pool in (Known(Fact.EVERYONE), Known(Fact.OTHER_PLAYERS))


class Show(Phrase):
    """`show everyone's dice`"""

    secret: Expression


class Beats(Phrase):
    """`rock beats scissors`. It holds for the whole game, wherever it stands."""

    winner: Word
    loser: Word


class ThePick(Expression):
    """`the kick`: that of whoever picked one last."""

    name: Name


class Pooled(Expression):
    """`all the dice`: the items of everyone's lists together."""

    name: Name


class BeatenBy(Expression):
    """`whatever loses to your pick`"""

    pick: Expression


class Unique(Expression):
    """`the unique ones among the picks`: those that are there only once."""

    of: Expression


class Votes(Expression):
    """`the number of votes for them`"""

    who: Who
    name: Name = A_VOTE


class VotedFor(Question):
    """`you voted for them`. Of a group, it is for any of them."""

    voter: Who
    who: Who
    name: Name = A_VOTE
