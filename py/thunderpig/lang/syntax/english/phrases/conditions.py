"""When something happens: `if`, `unless` and `otherwise`, before the action or after it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount
from thunderpig.lang.syntax.english.phrases.comparing import denied
from thunderpig.lang.syntax.english.phrases.gains import get, lose
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.steps import Step, in_order
from thunderpig.lang.syntax.english.phrases.ties import tie
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    Lines,
    Talk,
    block,
)
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.tree import Expression, Who

_AN_ENDING = re.compile(
    r"\b(wins?|won)( whole)?( game|$| and| [,.!])|winner|champion|game (ends|is|over)|end game"
)
_IF = "(if|(every|each|any) time [that]|once|as soon as|in case|provided [that]|(as|so) long as)"
THEN = "[,|:|→|-|=|, then|then [,|:]|: then|that mean|it mean]"
_IF_NOT = "if (you|they|it|that) (do|be) not (,!|:!|then!|you!|your!|they!)"
OTHERWISE = f"(otherwise|else|or else|if not|{_IF_NOT}|in (any|every|all) other case)"
_ANY_OTHER = "(any|every|all) other (number|roll|total|result)"
_IT_IS = "[if (you (roll|get)|it be)|for|on|with]"
ANYTHING_ELSE = f"{_IT_IS} (anything else|{_ANY_OTHER}|something else|everything else)"


def if_so(
    talk: Talk,
    question: Expression,
    then: Later[Lines],
    opener: type[tree.If | tree.Otherwise] = tree.If,
) -> Lines:
    with (
        talk.supposing(
            on_a_tie=talk.on_a_tie or isinstance(question, tree.Tie),
            changed=None,
            counted=talk.counted,
        ),
        talk.perhaps(),
    ):
        return block(opener(question), then.read() or NOTHING)


def _ends_the_game(words: Sequence[Word]) -> bool:
    """But not `you win 5 points`, nor `you lose the game`, which may be for having too few."""
    said = " ".join(word.text for word in words)
    return bool(_AN_ENDING.search(said)) and not re.search("(player|opponent) wins", said)


def _asked(talk: Talk, question: Later[Expression], then: Later[Lines] | None) -> Expression:
    with talk.supposing(is_a_goal=then is not None and _ends_the_game(then.words)):
        return question.read()


same("condition", f"{_IF} <question>", "(in|on|during) <which_round>")


@phrase("condition", "unless <question>")
def _unless(talk: Talk, question: Expression) -> Expression:
    return denied(question)


@phrase("condition", "(for|by|after) (rolling|getting|throwing) <outcome>")
def _for_rolling(talk: Talk, outcome: Test) -> Expression:
    return outcome(talk.the_roll())


@phrase(
    "conditional", "(tie|draw) (score|get|be worth|give) (nothing|no point)|(tie|draw) do not count"
)
def _ties_do_nothing(talk: Talk) -> Lines:
    return block(tree.If(tie(talk)), NOTHING)


@phrase("condition", "(on|in) (a! tie|a! draw|the event of a tie)")
def _on_a_tie(talk: Talk) -> Expression:
    return tie(talk)


@phrase(
    "condition",
    "(on <no_square>|if) <faces_named:outcome> [be (rolled|thrown)|come up|show [up]|appear]",
    "(for|with|after) (a! <faces_named:outcome>|<dice_show:outcome>|<bound_in_figures:outcome>)",
)
def _on_a_roll(talk: Talk, outcome: Test, no_square: None = None) -> Expression:
    return outcome(talk.the_roll())


@phrase("conditional", f"[but|and] {OTHERWISE} [,] <condition…> {THEN} <consequence:then…>")
def _otherwise_if(talk: Talk, condition: Later[Expression], then: Later[Lines]) -> Lines:
    return if_so(talk, _asked(talk, condition, then), then, tree.Otherwise)


@phrase("conditional", f"[but] if you can not [move|go] {THEN} <consequence>")
def _if_you_cannot(talk: Talk, consequence: Lines) -> Lines:
    return block(tree.IfYouCannot(), consequence or NOTHING)


@phrase("conditional", f"[but|and] ({OTHERWISE}|{ANYTHING_ELSE}) {THEN} [and] <consequence>")
def _otherwise(talk: Talk, consequence: Lines) -> Lines:
    return block(tree.Otherwise(), consequence or NOTHING)


@phrase("conditional", f"[but|and|then|also] <condition…> {THEN} <consequence:then…>")
@phrase(
    "conditional",
    f"[but|and|then|also] <condition…> {THEN} (you!|your!|they!|their!|everyone!) <consequence:then…>",
)
@phrase("consequence", f"<condition…> {THEN} <consequence:then…>")
def _if_then(talk: Talk, condition: Later[Expression], then: Later[Lines]) -> Lines:
    with talk.supposing(it=talk.it, counted=talk.counted):
        return if_so(talk, _asked(talk, condition, then), then)


same("consequence", "<repeated>")


@phrase("consequence", "[it be|that be] <figure…> [extra|bonus] <unit> [for you]")
def _just_an_amount(talk: Talk, figure: Later[tree.Number], unit: tree.Name) -> Lines:
    """`if you roll a 6 → 5 points`"""
    amounts = [Amount(figure.read(), unit)]
    if talk.word_before(figure.words[0]) != "-":
        return get(talk, amounts)
    return talk.either("Is that a minus sign, or a dash?", lose, get)(talk, amounts)


@phrase("conditional", "<step_list> [,] [but] [only] <condition…>")
def _then_if(talk: Talk, step_list: Sequence[Step], condition: Later[Expression]) -> Lines:
    """In `roll a die and score 5 if it is a 6`, the roll comes first, whatever it is."""
    rolls = list(
        takewhile(
            lambda step: step.is_a_deed and "roll" in step.action.words[0].forms, step_list[:-1]
        )
    )
    rest = step_list[len(rolls) :]
    first = in_order(talk, rolls) if rolls else ()
    who = rest[0].who
    if who and condition.says("they", "their") and not rest[0].says("you", "your"):
        return first + _each_if(talk, who.read(), rest, condition)
    if rest[1:] and _is_only_the_last(talk, rest):
        first, rest = first + in_order(talk, rest[:-1]), rest[-1:]
    is_a_goal = _ends_the_game(
        [*(rest[-1].who.words if rest[-1].who else ()), *rest[-1].action.words]
    )
    with talk.supposing(it=talk.it, counted=None), talk.perhaps():
        with talk.supposing(is_a_goal=is_a_goal):
            question = condition.read()
        return first + block(tree.If(question), in_order(talk, rest) or NOTHING)


def _is_only_the_last(talk: Talk, steps: Sequence[Step]) -> bool:
    if steps[0].who and not steps[0].who.says("you") and not steps[-1].who:
        return False  # one subject does it all
    return talk.either("Is the `if` about all of this, or only the last part?", False, True)


def _each_if(talk: Talk, who: Who, steps: Sequence[Step], condition: Later[Expression]) -> Lines:
    """`everyone loses a life if they rolled a 1`"""
    theirs = [steps[0]._replace(who=None), *steps[1:]]

    def do() -> Lines:
        return block(tree.If(condition.read()), in_order(talk, theirs) or NOTHING)

    return talk.as_you(who, do)


phrase("consequence", "<step_list> [,] [but] [only] <condition…>")(_then_if)
phrase("otherwise_part", f"{OTHERWISE} {THEN} <consequence>")(_otherwise)
phrase("if_part", f"<condition…> {THEN} <repeated:then…>")(_if_then)
