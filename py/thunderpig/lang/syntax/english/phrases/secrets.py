"""Picking and rolling in secret, and showing what was hidden."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase
from thunderpig.lang.syntax.english.talk import Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression

fixed("opener", {tree.InSecret(): "in secret|secretly"})


@phrase("event", "(show|reveal) <value>")
def _show(talk: Talk, value: Expression) -> Lines:
    return lines(tree.Show(value))
