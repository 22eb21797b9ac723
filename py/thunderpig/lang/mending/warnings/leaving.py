"""Which lines leave the block that they are in."""

from collections.abc import Sequence

from thunderpig.lang.mending.warnings.findings import YOU
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command

_ENDINGS = (Command.END_THE_GAME, Command.DRAW, Command.NOBODY_WINS)
_STAYING = (Command.GO_ON, Command.ANOTHER_TURN)


def always_leaves(phrase: tree.Phrase) -> bool:
    if isinstance(phrase, tree.Order):
        return phrase.command not in _STAYING
    return isinstance(phrase, tree.Win) and isinstance(phrase.who, tree.Player | tree.PlayerWith)


def may_leave(phrase: tree.Phrase) -> bool:
    return always_leaves(phrase) or isinstance(phrase, tree.Win | tree.GoOut | tree.Do)


def leaves(block: Sequence[tree.Line]) -> bool:
    """Whether its last line does."""
    last = block[-1].phrase
    return always_leaves(last) or last == tree.GoOut(YOU)


def brings_the_end(phrase: tree.Phrase) -> bool:
    if isinstance(phrase, tree.Order):
        return phrase.command in _ENDINGS
    return isinstance(phrase, tree.Win | tree.GoOut)
