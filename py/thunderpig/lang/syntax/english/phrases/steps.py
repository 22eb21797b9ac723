"""Who does what: deeds and events, joined by `and` or `then`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.phrases.people import usual_contest
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    OTHERS,
    SCORE,
    THEY,
    YOU,
    Lines,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.made_names import plurals_of
from thunderpig.lang.syntax.tree import Who

_AND = "(and|then|,|, and|, then|and then|, and then|but|, but|so|, so)"
_BEFORE_A_DEED = "[also|then|now|just|immediately|automatically|instantly|only|always|still]"
_MUST = "[must|have to|need to|get to|will|should|be going to]"
_AT_ONCE = "straight away|right away|immediately|instantly|automatically"
_ROUNDED = "\\( (round|rounded|rounding) down \\)|[,] (rounded|rounding) down"
_FOR_WHOM = "for yourself|<for_the_team:_>"
_AFTER_A_DEED = f"[too|as well|each|[,] (including|even) you|{_FOR_WHOM}|{_AT_ONCE}|{_ROUNDED}]"
_HOW = ("secretly", "privately", "openly")


class Step(NamedTuple):
    """One thing that happens. With no `who`, a deed is done by the same player as the one before."""

    action: Later[Lines]
    is_a_deed: bool
    who: Later[Who] | None = None

    def says(self, *words: str) -> bool:
        return self.action.says(*words)

    @property
    def ends_in_s(self) -> bool:
        verb = next(each.text for each in self.action.words if each.text not in _HOW)
        return verb.endswith("s") and verb not in ("miss", "pass", "toss", "minus", "plus")


@phrase("clause", "you <deed…> [,] and so (do|will) <who>")
def _and_so_do_they(talk: Talk, deed: Later[Lines], who: Who) -> Lines:
    if is_a_group(who):
        raise Mistake("To have it happen to all of you, start the line with `everyone`.")
    return _you_and(talk, deed, who)


@phrase("clause", "(you and <named:who>|<named:who> and you) [both|each] <deed…> [each]")
@phrase("clause", "you and (that player|they|them) [both|each] <deed…> [each]")
def _you_and(talk: Talk, deed: Later[Lines], who: Who | None = None) -> Lines:
    who = who or talk.they or THEY
    if deed.says("your", "their"):
        raise Mistake("Whose is that? Write a line for each of the two players.")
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


@phrase(
    "step",
    f"[then|now|also] <event:action…> [too|as well|{_AT_ONCE}|{_ROUNDED}]",
    "<plain_statement:action…>",
)
def _event(talk: Talk, action: Later[Lines]) -> Step:
    return Step(action, False)


@phrase("step_list", "<offer…>")
def _an_offer(talk: Talk, offer: Later[Lines]) -> Sequence[Step]:
    """It takes all that follows: `if you want, pay 2 gold and get 5 points` is one bargain."""
    return [Step(offer, False)]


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
def in_order(talk: Talk, step_list: Sequence[Step]) -> Lines:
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
        is_you_too = run[0].who and run[0].who.says("you") and (who == EVERYONE or talk.on_a_tie)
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
        if talk.on_a_tie and not talk.has_you and run[0].who and who == YOU:
            who = tree.Leaders(usual_contest(talk), True)
        doer = THEY if is_a_group(who) else who
        with talk.supposing(doer=None if who == YOU else doer):
            deeds = by(who, run)
        result += deeds
        if isinstance(who, tree.Leaders | tree.Those) and _changed_by(deeds) & _measures(who):
            talk.outdated += (who,)
        if run[0].who and run[0].who.says("else", "other", "rest"):
            continue
        if run[0].who and who not in (YOU, EVERYONE, OTHERS, *talk.singled_out):
            talk.singled_out += (who,)
    return result


def _measures(node: tree.Node) -> set[str]:
    """The players' values that it speaks of. A token's place counts as one."""
    return {
        each.name.text if isinstance(each, tree.Owned) else "token"
        for each in node.walk()
        if isinstance(each, tree.Owned | tree.Tokens)
    }


def _changed_by(deeds: Lines) -> set[str]:
    changed = set[str]()
    for line in tree.all_lines(deeds):
        match line.phrase:
            case tree.Gain(unit=unit) | tree.Lose(unit=unit):
                changed |= {unit.text, *plurals_of(unit.text)} if unit else {SCORE.text}
            case tree.Set(place=place) | tree.Add(place=place) | tree.Take(place=place):
                changed |= _measures(place)
            case tree.Transfer(_, first, second) | tree.Swap(first, second):
                changed |= _measures(first) | _measures(second)
            case tree.Move() | tree.MoveTo() | tree.TakeOff() | tree.SwapPlaces():
                changed.add("token")
    return changed
