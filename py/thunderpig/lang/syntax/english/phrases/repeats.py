"""Doing something several times, or until something happens."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    Lines,
    Talk,
    block,
    lines,
)
from thunderpig.lang.syntax.tree import Expression

fixed("how_often", {tree.Number(2): "twice", tree.Number(3): "thrice"})
same("how_often", "<term> times")
same("repeated", "<steps>")


@phrase("repeated", "<steps> <how_often>")
def _several_times(talk: Talk, steps: Lines, how_often: Expression) -> Lines:
    repeated = block(tree.RepeatTimes(how_often), steps or NOTHING)
    if steps[1:] or any(isinstance(line.phrase, tree.Roll) for line in tree.all_lines(steps)):
        return talk.either("What is done each time? Put those lines under a `repeat`.", repeated)
    return repeated


@phrase("repeated", "[keep] <steps…> until <question…>")
def _until(talk: Talk, steps: Later[Lines], question: Later[Expression]) -> Lines:
    with talk.supposing(is_last_deed=False):
        body = steps.read()
    with talk.supposing(is_a_goal=True):
        stop = block(tree.If(question.read()), lines(tree.Order(tree.Command.STOP_REPEATING)))
    return (tree.Line(tree.Repeat(), body + stop),)
