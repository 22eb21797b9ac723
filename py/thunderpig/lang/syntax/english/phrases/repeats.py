"""Doing something several times, or until something happens."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    ONE,
    YOU,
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


fixed("card_can", {tree.CanPlay(): "you can [play|go]"})
fixed("cards_ending", {tree.CanPlay(): "you can"})
same("ending", "<question>")


@phrase("repeated", "[keep] <steps…> until <ending:question…>")
def _until(talk: Talk, steps: Later[Lines], question: Later[Expression]) -> Lines:
    with talk.supposing(is_last_deed=False):
        body = steps.read()
    with talk.supposing(is_a_goal=True):
        asked, stop = question.read(), lines(tree.Order(tree.Command.STOP_REPEATING))
    if isinstance(asked, tree.CanPlay):  # whoever can play already draws nothing
        talk.it = talk.drawn = None  # so there may be no `it`
        if body and isinstance(draw := body[-1].phrase, tree.Draw):  # the cards may run out first
            asked = tree.AnyOf((tree.NothingToDraw(draw.pile), asked))
        return block(tree.RepeatUntil(asked), body)
    return (tree.Line(tree.Repeat(), body + block(tree.If(asked), stop)),)


@phrase(
    "cards_repeated",
    "[keep] <steps…> until <card_can:question…> [,] (then|and [then]) play (it|one|that card$)",
)
def _until_you_play(talk: Talk, steps: Later[Lines], question: Later[Expression]) -> Lines:
    """The cards may run out first, and then nothing is played."""
    drawing, only = _until(talk, steps, question), talk.playable
    if only is None:
        raise Mistake("Play what? On the next line, say `play a card that matches the top card`.")
    chosen = tree.Chosen(ONE, only)
    play = tree.MoveCards(chosen, tree.Owned(YOU, tree.HAND), tree.Discards(), is_played=True)
    return drawing + block(tree.If(tree.CanPlay(only)), lines(play))
