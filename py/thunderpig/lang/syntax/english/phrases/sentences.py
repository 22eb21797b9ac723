"""Whole lines: who does what, and when."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount, for_each
from thunderpig.lang.syntax.english.phrases.changes import get, lose
from thunderpig.lang.syntax.english.phrases.comparing import denied
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.questions import tie
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    THEY,
    YOU,
    Lines,
    Talk,
    block,
    is_a_group,
    lines,
)
from thunderpig.lang.syntax.tree import Expression, Who

_IF = "(if|(every|each|any) time [that]|once|as soon as|in case|provided [that]|(as|so) long as)"
_THEN = "[,|:|→|-|=|, then|then [,|:]|: then|that mean|it mean]"
_AND = "(and|then|,|, and|, then|and then|, and then|but|, but|so|, so)"
_OTHERWISE = "(otherwise|else|or else|if not|if (you|they|it|that) (do|be) not (,!|:!|then!|you!|your!|they!)|in (any|every|all) other case)"
_ANYTHING_ELSE = "[if (you (roll|get)|it be)|for|on|with] (anything else|(any|every|all) other (number|roll|total|result)|something else|everything else)"
_BEFORE_A_DEED = "[also|then|now|just|immediately|automatically|instantly|only|always|still]"
_MUST = "[must|have to|need to|get to|will|should|be going to]"
_AFTER_A_DEED = "[too|as well|each|[,] (including|even) you|for yourself|straight away|right away|immediately|instantly|automatically]"


class Step(NamedTuple):
    """One thing that happens. With no `who`, a deed is done by the same player as the one before."""

    action: Later[Lines]
    is_a_deed: bool
    who: Later[Who] | None = None

    def says(self, *words: str) -> bool:
        return self.action.says(*words)

    @property
    def ends_in_s(self) -> bool:
        verb = self.action.words[0].text
        return verb.endswith("s") and verb not in ("miss", "pass", "toss", "minus", "plus")


@phrase(
    "clause", "you and <named:who> [both|each] <deed…>", "<named:who> and you [both|each] <deed…>"
)
def _you_and(talk: Talk, who: Who, deed: Later[Lines]) -> Lines:
    yours = deed.read()
    with talk.supposing(subject=who):
        return yours + deed.read()


@phrase("step", "<clause:action…>")
def _whole_clause(talk: Talk, action: Later[Lines]) -> Step:
    return Step(action, False)


@phrase(
    "step",
    f"[then|now|also|next|first] [<who…>] {_BEFORE_A_DEED} {_MUST} <deed:action…> {_AFTER_A_DEED}",
)
def _deed(talk: Talk, action: Later[Lines], who: Later[Who] | None = None) -> Step:
    return Step(action, True, who)


@phrase("step", "[then|now|also] <event:action…> [too|as well]", "<plain_statement:action…>")
def _event(talk: Talk, action: Later[Lines]) -> Step:
    return Step(action, False)


@phrase("step_list", f"<step> [{_AND} <step_list>]")
def _step_list(talk: Talk, step: Step, step_list: Sequence[Step] = ()) -> Sequence[Step]:
    return [step, *step_list]


def _runs(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Those that one subject does. In `the next player misses a go and roll again`, you roll."""
    run: list[Step] = []
    for step in steps:
        if run and not _carries_on(run[0], step):
            yield run
            run = []
        run.append(step)
    yield run


def _carries_on(first: Step, step: Step) -> bool:
    if first.who is None or step.who:
        return False
    if step.is_a_deed:
        return step.ends_in_s == first.ends_in_s
    is_sole = not first.who.says("everyone", "anyone", "each", "every", "all", "both", "players")
    return step.says("their") or is_sole


def _unspoken_subject(talk: Talk, step: Step) -> Who:
    """`gets a point`, with its `s`, is said of whoever was last spoken of."""
    return talk.they if step.is_a_deed and step.ends_in_s and talk.they else YOU


@phrase("steps", "<step_list>")
def _steps(talk: Talk, step_list: Sequence[Step]) -> Lines:
    def done(run: Sequence[Step]) -> Lines:
        result: Lines = ()
        for step in run:
            with talk.supposing(
                is_last_deed=talk.is_last_deed and step is step_list[-1], before=()
            ):
                action = step.action.read()
                result += talk.before + action
        return result

    def by(who: Who, run: Sequence[Step]) -> Lines:
        if not is_a_group(who):
            with talk.supposing(subject=who):
                return done(run)
        is_you_too = run[0].who and run[0].who.says("you") and who == EVERYONE
        if talk.has_you and any(step.says("you", "your") for step in run) and not is_you_too:
            with talk.supposing(subject=THEY):
                result = talk.as_they(who, lambda: done(run))
        else:
            result = talk.as_you(who, lambda: done(run))
        talk.they, talk.changed = who, None
        if isinstance(who, tree.Leaders) and isinstance(result[0].phrase, tree.AsThose):
            talk.prize = result[0].body
        return result

    result: Lines = ()
    for run in _runs(step_list):
        who = run[0].who.read() if run[0].who else _unspoken_subject(talk, run[0])
        result += by(who, run)
        if (
            who not in (YOU, EVERYONE)
            and run[0].who
            and not run[0].who.says("else", "other", "rest")
        ):
            talk.singled_out = who
    return result


def _if(
    talk: Talk,
    question: Expression,
    then: Later[Lines],
    opener: type[tree.If | tree.Otherwise] = tree.If,
) -> Lines:
    with talk.supposing(on_a_tie=talk.on_a_tie or isinstance(question, tree.Tie), changed=None):
        return block(opener(question), then.read() or NOTHING)


def _asked(talk: Talk, question: Later[Expression], then: Later[Lines] | None) -> Expression:
    with talk.supposing(is_a_goal=then is not None and then.says("win", "winner", "game")):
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
    "(on|if) <faces_named:outcome> [be (rolled|thrown)|come up|show [up]|appear]",
    "(for|with|after) (a! <faces_named:outcome>|<dice_show:outcome>|<bound_in_figures:outcome>)",
)
def _on_a_roll(talk: Talk, outcome: Test) -> Expression:
    return outcome(talk.the_roll())


@phrase("conditional", f"[but|and] {_OTHERWISE} [,] <condition…> {_THEN} <consequence:then…>")
def _otherwise_if(talk: Talk, condition: Later[Expression], then: Later[Lines]) -> Lines:
    return _if(talk, _asked(talk, condition, then), then, tree.Otherwise)


@phrase("conditional", f"[but|and] ({_OTHERWISE}|{_ANYTHING_ELSE}) {_THEN} [and] <consequence>")
def _otherwise(talk: Talk, consequence: Lines) -> Lines:
    return block(tree.Otherwise(), consequence or NOTHING)


@phrase("conditional", f"[but|and|then|also] <condition…> {_THEN} <consequence:then…>")
@phrase(
    "conditional",
    f"[but|and|then|also] <condition…> {_THEN} (you!|your!|they!|their!|everyone!) <consequence:then…>",
)
@phrase("consequence", f"<condition…> {_THEN} <consequence:then…>")
def _if_then(talk: Talk, condition: Later[Expression], then: Later[Lines]) -> Lines:
    with talk.supposing(it=talk.it):
        return _if(talk, _asked(talk, condition, then), then)


same("consequence", "<repeated>")


@phrase("consequence", "[it be|that be] <figure> [extra|bonus] <unit> [for you]")
def _just_an_amount(talk: Talk, figure: tree.Number, unit: tree.Name) -> Lines:
    """`if you roll a 6 → 5 points`"""
    return get(talk, [Amount(figure, unit)])


@phrase("conditional", "<step_list> [,] [but] [only] <condition…>")
def _then_if(talk: Talk, step_list: Sequence[Step], condition: Later[Expression]) -> Lines:
    """In `roll a die and score 5 if it is a 6`, the roll comes first, whatever it is."""
    rolls = list(
        takewhile(
            lambda step: step.is_a_deed and "roll" in step.action.words[0].forms, step_list[:-1]
        )
    )
    rest = step_list[len(rolls) :]
    first = _steps(talk, rolls) if rolls else ()
    who = rest[0].who
    if who and condition.says("they", "their") and not rest[0].says("you", "your"):
        return first + _each_if(talk, who.read(), rest, condition)
    with talk.supposing(is_a_goal=rest[-1].says("win", "winner", "game")):
        question = condition.read()
    return first + block(tree.If(question), _steps(talk, rest) or NOTHING)


def _each_if(talk: Talk, who: Who, steps: Sequence[Step], condition: Later[Expression]) -> Lines:
    """`everyone loses a life if they rolled a 1`"""
    theirs = [steps[0]._replace(who=None), *steps[1:]]

    def do() -> Lines:
        return block(tree.If(condition.read()), _steps(talk, theirs) or NOTHING)

    return talk.as_you(who, do)


@phrase(
    "clause",
    "[you] (can|may|be allowed to) [(pick|decide) to] <steps…> [[,] if you (want [to]|like|wish)]",
)
@phrase("clause", "if you (want [to]|like|wish) [,] [you (can|may)] <steps…>")
def _may(talk: Talk, steps: Later[Lines]) -> Lines:
    action = steps.read()
    if action == lines(tree.Order(tree.Command.ANOTHER_TURN)):
        return action
    options = block(tree.Option(tree.Word("Yes"), None), action) + block(
        tree.Option(tree.Word("No"), None), NOTHING
    )
    menu = (tree.Line(tree.ChooseOption(), options),)
    if talk.sentence & {"want", "like", "wish", "decide"}:
        return menu
    return talk.either("Does it always happen, or does the player choose?", action, menu)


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


@phrase("sentence", "<conditional> instead", "[but] instead [,] <conditional>")
def _instead(talk: Talk, conditional: Lines) -> Lines:
    talk.is_instead = True
    return conditional


same("sentence", "<conditional>", "<repeated>")


@phrase(
    "conditional",
    "<shorthand:outcome> (=|→|:|-|mean [that]|make you|let you|and|, and|,|to|then) <consequence:then…>",
)
@phrase("conditional", "<faces_named:outcome> <scaling_deed:then…>")
def _roll_means(talk: Talk, outcome: Test, then: Later[Lines]) -> Lines:
    """`6 = lose a life`"""
    return _if(talk, outcome(talk.the_roll()), then)


same(
    "shorthand",
    "[roll [of]|total [of]] [anything|any [number]|a number] <faces_named>",
    "get a! <faces_named>",
    "get <dice_show>",
)


@phrase(
    "conditional",
    "(land|landing|stop) <whereabouts> (=|→|:|-|and|,|to|then|mean|make you) <consequence:then…>",
)
@phrase("conditional", "((land|landing) <whereabouts>|<on_square:whereabouts>) <carried:then…>")
@phrase("conditional", "<on_square:whereabouts> (=|→|:|-|,|mean|be) <consequence:then…>")
def _landing_means(talk: Talk, whereabouts: Expression, then: Later[Lines]) -> Lines:
    """`land on 10 and you miss a go`"""
    return _if(talk, whereabouts, then)


_IS_WORTH = "(be [only|just] worth|score|count (as|for)|(get|give|win|earn) you|give|earn)"
_COSTS = "(cost [you]|lose you|take (away|off))"


@phrase("each_die", "(each|every) <countable>")
def _each_die(talk: Talk, countable: Expression) -> Expression:
    return countable


@phrase("each_die", "<faces>")
def _each_face(talk: Talk, faces: int) -> Expression:
    return tree.Count(tree.Plural(faces), talk.the_roll())


@phrase("conditional", f"<each_die> {_IS_WORTH} <amount> [each]")
def _each_is_worth(talk: Talk, each_die: Expression, amount: Amount) -> Lines:
    return get(talk, [for_each(talk, amount, each_die)])


@phrase("conditional", f"<each_die> {_COSTS} <amount> [each]")
def _each_costs(talk: Talk, each_die: Expression, amount: Amount) -> Lines:
    return lose(talk, [for_each(talk, amount, each_die)])


@phrase("conditional", "for (each|every) <countable> [,] <steps:deed…>")
def _for_each_one(talk: Talk, countable: Expression, deed: Later[Lines]) -> Lines:
    return block(tree.RepeatTimes(countable), deed.read() or NOTHING)


@phrase("happening", "<shorthand:outcome>")
def _a_roll(talk: Talk, outcome: Test) -> Expression:
    return outcome(talk.the_roll())


same("happening", "(land|landing) <whereabouts>", "<on_square>")


@phrase("conditional", f"<happening> {_IS_WORTH} <amounts>")
def _is_worth(talk: Talk, happening: Expression, amounts: Sequence[Amount]) -> Lines:
    return block(tree.If(happening), get(talk, amounts))


@phrase("conditional", "<happening> (get|give|win|earn) you <prize:then…>")
@phrase("conditional", "<happening> <done_to_yours:then…>")
def _brings(talk: Talk, happening: Expression, then: Later[Lines]) -> Lines:
    return _if(talk, happening, then)


fixed(
    "prize",
    {lines(tree.Order(tree.Command.ANOTHER_TURN)): "(another|extra|bonus|free|second) (turn|go)"},
)
phrase("conditional", "<happening> be <worth:amounts>")(_is_worth)


@phrase("worth", "<figure> <unit>")
def _worth(talk: Talk, figure: tree.Number, unit: tree.Name) -> Sequence[Amount]:
    return [Amount(figure, unit)]


@phrase("conditional", f"<happening> {_COSTS} <amounts>")
def _costs(talk: Talk, happening: Expression, amounts: Sequence[Amount]) -> Lines:
    return block(tree.If(happening), lose(talk, amounts))


@phrase("conditional", f"{_ANYTHING_ELSE} {_IS_WORTH} <amounts>")
def _the_rest_is_worth(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    return block(tree.Otherwise(), get(talk, amounts))


@phrase("conditional", f"{_ANYTHING_ELSE} {_COSTS} <amounts>")
def _the_rest_costs(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    return block(tree.Otherwise(), lose(talk, amounts))


phrase("sentence", "<shorthand:outcome> <repeated:then…>")(_roll_means)


# Lines that open a block


@phrase("opener", f"[but|and] {_OTHERWISE} [,] <condition>")
def _open_otherwise_if(talk: Talk, condition: Expression) -> tree.Phrase:
    return tree.Otherwise(condition)


fixed("opener", {tree.Otherwise(): f"[but] ({_OTHERWISE}|{_ANYTHING_ELSE})"})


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
def _open_option(talk: Talk, text: str, question: Expression) -> tree.Phrase:
    return tree.Option(tree.Word(text), question)


fixed("opener", {tree.Repeat(): "repeat this|forever|keep (going|doing this)|over and over"})
fixed("opener", {tree.ChooseOption(): "[you] pick [one]"})
same("opener", "<plain_opener>")
fixed("opener", {tree.EachPlayer(): "(everyone|(each|every) player) [in turn|do this]"})


@phrase("opener", "for <who>")
def _open_for(talk: Talk, who: Who) -> tree.Phrase:
    return tree.ForThose(who)


@phrase("opener", "as <who>")
def _open_as(talk: Talk, who: Who) -> tree.Phrase:
    return tree.AsThose(who)


phrase("consequence", "<step_list> [,] [but] [only] <condition…>")(_then_if)


@phrase("sentence", "<opener> : <sentences…>")
def _opened(talk: Talk, opener: tree.Phrase, sentences: Later[Lines]) -> Lines:
    with talk.inside(opener):
        return block(opener, sentences.read() or NOTHING)


same("sentences", "<sentence>")


def _ends_in_an_if(sentences: Lines) -> bool:
    return bool(sentences) and isinstance(sentences[-1].phrase, tree.If | tree.Otherwise)


def _under_the_last(sentences: Lines, more: Lines) -> Lines:
    *others, last = sentences
    return (*others, *block(last.phrase, last.body + more))


@phrase("sentences", "<sentences> (.|;|!|,|and|but|, and|, but|then|, then|and then) <conditional>")
@phrase(
    "sentences", "<sentences> <otherwise_part:conditional>", "<sentences> <if_part:conditional>"
)
def _and_if(talk: Talk, sentences: Lines, conditional: Lines) -> Lines:
    """In `if you roll a 6 roll again, and if it is a 6 you win`, the second roll is the one meant."""
    has_rolled = any(isinstance(each.phrase, tree.Roll) for each in tree.all_lines(sentences[-1:]))
    if _ends_in_an_if(sentences) and has_rolled and isinstance(conditional[0].phrase, tree.If):
        return _under_the_last(sentences, conditional)
    return sentences + conditional


@phrase("sentences", "<sentences> (.|;|!) <sentence>")
def _next_sentence(talk: Talk, sentences: Lines, sentence: Lines) -> Lines:
    if not _ends_in_an_if(sentences):
        return sentences + sentence
    doubt = "Is the last sentence part of the `if`, or does it always happen?"
    return talk.either(doubt, _under_the_last(sentences, sentence), sentences + sentence)


phrase("otherwise_part", f"{_OTHERWISE} {_THEN} <consequence>")(_otherwise)
phrase("if_part", f"<condition…> {_THEN} <repeated:then…>")(_if_then)
same("line", "<sentences>")


@phrase("open_line", "<opener> [then|,] [:]")
def _opens(talk: Talk, opener: tree.Phrase) -> Lines:
    return lines(opener)
