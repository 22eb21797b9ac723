"""Lines that open a block."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.conditions import ANYTHING_ELSE, OTHERWISE
from thunderpig.lang.syntax.english.talk import (
    YOU,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.tree import Expression, Who


@phrase("opener", f"[but|and] {OTHERWISE} [,] <condition>")
def _open_otherwise_if(talk: Talk, condition: Expression) -> tree.Phrase:
    return tree.Otherwise(condition)


fixed("opener", {tree.Otherwise(): f"[but] ({OTHERWISE}|{ANYTHING_ELSE})"})


@phrase("opener", "[but|and|then] <condition>")
def _open_if(talk: Talk, condition: Expression) -> tree.Phrase:
    return tree.If(condition)


@phrase("opener", "(repeat|do) [this|these|it|the following] <how_often>", "<how_often>")
def _open_times(talk: Talk, how_often: Expression) -> tree.Phrase:
    return tree.RepeatTimes(how_often)


@phrase("opener", "[repeat [this]|keep (going|rolling|doing this)] until <question…>")
def _open_until(talk: Talk, question: Later[Expression]) -> tree.Phrase:
    with talk.supposing(is_a_goal=True):
        return tree.RepeatUntil(question.read())


@phrase("opener", "[repeat] (while|as long as) <question>")
def _open_while(talk: Talk, question: Expression) -> tree.Phrase:
    return tree.RepeatWhile(question)


@phrase("opener", "<text> if <question>")
@phrase("option", "<text> [if <question>]")
def _open_option(talk: Talk, text: str, question: Expression | None = None) -> tree.Phrase:
    return tree.Option(tree.Word(text), question)


fixed("opener", {tree.Repeat(): "repeat this|forever|keep (going|doing this)|over and over"})
fixed("opener", {tree.ChooseOption(): "[you] pick [one]"})
same("opener", "<plain_opener>")
fixed("opener", {tree.EachPlayer(): "(everyone|(each|every) player) [in turn|do this]"})


@phrase("opener", "<who> [must|get to] (pick|decide) [one]")
def _another_chooses(talk: Talk, who: Who) -> tree.Phrase:
    if is_a_group(who):
        raise Mistake("Only one player can choose here. Put `choose:` under `for each player:`.")
    return tree.ChooseOption() if who == YOU else tree.AnotherChooses(who)


@phrase("opener", "for <who>")
def _open_for(talk: Talk, who: Who) -> tree.Phrase:
    return tree.ForThose(who)


@phrase("opener", "as <who>")
def _open_as(talk: Talk, who: Who) -> tree.Phrase:
    return tree.AsThose(who)
