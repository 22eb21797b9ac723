"""At the far left: who has which tokens, where they start, how they move, and what they cannot do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from thunderpig.lang import limits, nouns
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.kinds.deeds import GO
from thunderpig.lang.syntax.english.kinds.finding import AND, HAS_TOKENS
from thunderpig.lang.syntax.english.kinds.naming import THE_TOKEN, Noun
from thunderpig.lang.syntax.english.kinds.questions import all_of, is_the_token
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import any_of, compare, denied
from thunderpig.lang.syntax.english.talk import ONE, THE_ROLL, ZERO, Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression, Operator, Reach, Relation, Way, Whose

Squares: TypeAlias = tree.Name | tuple[tree.Stretch, ...]
_IT = tree.Name("it")


class Held(NamedTuple):
    how_many: tree.Number | tree.Name
    kind: str
    start: Squares | None = None
    number: tree.Name | None = None  # if it is no token, but something that players count


# Who has which

same("corner", "[square] [number] (<figure>|<coordinate>)")


@phrase("squares", f"<corner> [to <corner:end>] [{AND} <squares:more>]")
def _squares(
    talk: Talk,
    corner: tree.Number | tree.Square,
    end: tree.Number | tree.Square | None = None,
    more: tuple[tree.Stretch, ...] = (),
) -> Squares:
    return (tree.Stretch((corner, end) if end else (corner,)), *more)


same("starting_place", "(on|in|at|from) (<squares>|[your|their|its] [own] <area> [square])")


@phrase("held", "[<figure:count>|<setting:count>] <kind> [each] [<starting_place>]")
def _held(
    talk: Talk,
    kind: Noun,
    count: tree.Number | tree.Name | None = None,
    starting_place: Squares | None = None,
) -> Held:
    many = nouns.plural(kind.kind)
    if count is None and kind.is_plural:
        if many not in talk.names.settings:
            raise Mistake(f"How many {many}? Say something like `3 {many}`.")
        count = tree.Name(many)
    return Held(count or ONE, kind.kind, starting_place)


same("held", "some <held>")


@phrase("held", "(<figure:count>|<setting:count>|a!) <made>")
def _counted(talk: Talk, made: tree.Name, count: tree.Number | tree.Name = ONE) -> Held:
    return Held(count, "", number=made)


@phrase("all_held", f"<held> [{AND} <all_held:more>]")
def _all_held(talk: Talk, held: Held, more: Sequence[Held] = ()) -> Sequence[Held]:
    return [held, *more]


@phrase("kind_heading", f"{HAS_TOKENS} <all_held>")
def _lineup(
    talk: Talk,
    all_held: Sequence[Held],
    seat: int | None = None,
    the_rest: bool = False,
    total: int | None = None,
) -> Lines:
    owner, tokens = None if seat is None else tree.Number(seat), [h for h in all_held if h.kind]
    numbers = [tree.EachStartsWith(each.how_many, each.number) for each in all_held if each.number]
    if numbers and (owner or the_rest):
        name = numbers[0].name.text
        raise Mistake(f"Everyone starts with the same {name}. Say that on a line of its own.")
    counts = [each.how_many.value for each in tokens if isinstance(each.how_many, tree.Number)]
    if total is not None and len(counts) == len(tokens) and sum(counts) != total:
        raise Mistake(f"That makes {sum(counts)} tokens, and not {total}.")
    counted = tuple(tree.KindCount(each.how_many, each.kind) for each in tokens)
    starts = (tree.KindStarts(each.kind, owner, each.start) for each in tokens if each.start)
    return lines(*([tree.Lineup(owner, counted, the_rest)] if tokens else []), *starts, *numbers)


@phrase("kinds", f"[each|every|all [of]|your|any] <kind> [{AND} <kinds:more>]")
def _kinds(talk: Talk, kind: Noun, more: Sequence[str] = ()) -> Sequence[str]:
    return [kind.kind, *more]


@phrase(
    "kind_heading",
    "[player (<whole:seat> 's|<faces:seat>)] <kinds> [both|all] (start|begin) [off|out] <starting_place>",
    "(put|place) [player (<whole:seat> 's|<faces:seat>)] <kinds> <starting_place>",
)
def _starts(talk: Talk, kinds: Sequence[str], starting_place: Squares, seat: int = 0) -> Lines:
    owner = tree.Number(seat) if seat else None
    return lines(*(tree.KindStarts(kind, owner, starting_place) for kind in kinds))


# How they move


class Reaches(NamedTuple):
    distance: Expression
    is_one_of: bool = False


fixed("more_or_fewer", {Operator.ADDED_TO: "extra|more|further", Operator.LESS: "less|fewer"})


@phrase("reach", "<figure> [square] <more_or_fewer> [square] [than <value>]")
def _more_than_the_roll(
    talk: Talk, figure: tree.Number, more_or_fewer: Operator, value: Expression = THE_ROLL
) -> Reaches:
    distance = tree.Arithmetic(value, more_or_fewer, figure)
    is_less = more_or_fewer is Operator.LESS
    return Reaches(tree.OfTwo(tree.Pairing.LARGER_OF, distance, ZERO) if is_less else distance)


@phrase("reach", "(up to|at most) <far>", "[from] <figure:low> (to|-) <figure:far> [square]")
def _up_to(talk: Talk, far: Expression, low: tree.Number = ONE) -> Reaches:
    return Reaches(tree.Range(low, far), True)


@phrase("reach", "<figures> [square]")
def _one_of(talk: Talk, figures: Sequence[tree.Number]) -> Reaches:
    return Reaches(tree.ListOf(tuple(figures)), True)


@phrase("reach", "(one|any) of <plain_value>")
def _one_of_a_list(talk: Talk, plain_value: Expression) -> Reaches:
    return Reaches(plain_value, True)


@phrase("reach", "any (number of square|distance)|as far as (it|they|you) (like|want)")
def _any_distance(talk: Talk) -> Reaches:
    return _up_to(talk, tree.Number(limits.BOARD_SIDE - 1 if talk.is_on_a_grid else limits.SQUARES))


@phrase("reach", "[exactly] <far>")
def _so_far(talk: Talk, far: Expression) -> Reaches:
    return Reaches(far)


fixed("reach", {Reaches(THE_ROLL): "normally|as normal|as usual"})
fixed("direction", {(Way.LEFTWARDS, Way.RIGHTWARDS): "sideways"})


@phrase("direction", "<slant:way>", "<way>")
def _direction(talk: Talk, way: Way) -> tuple[Way, ...]:
    if not talk.is_on_a_grid and way in (Way.UPWARDS, Way.DOWNWARDS):
        return (Way.FORWARDS if way is Way.UPWARDS else Way.BACKWARDS,)
    return (way,)


@phrase("directions", "<direction> [(,|or|, or|and) <directions:more>]")
def _directions(
    talk: Talk, direction: tuple[Way, ...], more: tuple[Way, ...] = ()
) -> tuple[Way, ...]:
    return (*direction, *more)


_CAN = "[can|may|must] [always|only|just]"
_FAR_AND_WHICH_WAY = "(<directions:ways> [[by] <reach>]|[by] <reach> [[,] <directions:ways>])"
_EACH_TIME = "[[,] (each|every) (turn|time)|at a time|a! turn|[,] whatever you roll]"


@phrase(
    "gait",
    f"{_CAN} {GO} [only] {_FAR_AND_WHICH_WAY} {_EACH_TIME}",
)
def _gait(talk: Talk, reach: Reaches | None = None, ways: tuple[Way, ...] = ()) -> tree.Gait:
    if ways == (Way.FORWARDS,) and reach:
        ways = ()
    return tree.Gait("", reach and reach.distance, bool(reach and reach.is_one_of), ways)


fixed("gait", {tree.Gait("", ZERO): "(can not|do not|never) move|stay (still|put)"})


@phrase("kind_heading", "<kinds> <gait> [[,] <condition>]", "<condition> [,] [then] <kinds> <gait>")
def _moves(
    talk: Talk, kinds: Sequence[str], gait: tree.Gait, condition: Expression | None = None
) -> Lines:
    return lines(*(replace(gait, kind=kind, only=condition) for kind in kinds))


@phrase("kind_heading", "<kinds> ([can] only move|[can] move only) <condition>")
def _moves_only(talk: Talk, kinds: Sequence[str], condition: Expression) -> Lines:
    return _moves(talk, kinds, tree.Gait("", ZERO), denied(condition))


# What they cannot do


def _banned(kinds: Sequence[str], reach: Reach, question: Expression, *, is_others: bool) -> Lines:
    tests = [is_the_token(Noun(kind, False, "").tokens(Whose.ALL)) for kind in kinds]
    if is_others:
        return lines(tree.Ban(reach, all_of(*(denied(all_of(each)) for each in tests), question)))
    return lines(*(tree.Ban(reach, all_of(each, question)) for each in tests))


_BEHIND = {
    Way.UPWARDS: (tree.Survey.ROW_OF, Relation.LESS_THAN),
    Way.DOWNWARDS: (tree.Survey.ROW_OF, Relation.MORE_THAN),
    Way.RIGHTWARDS: (tree.Survey.COLUMN_OF, Relation.LESS_THAN),
    Way.LEFTWARDS: (tree.Survey.COLUMN_OF, Relation.MORE_THAN),
}


@phrase(
    "kind_heading",
    f"<kinds> {_CAN} {GO} [[by] <reach>] (diagonally <way>|<way> diagonally) [[by] <reach>] [only]",
)
def _moves_on_a_slant(
    talk: Talk, kinds: Sequence[str], way: Way, reach: Reaches | None = None
) -> Lines:
    """It is a diagonal move, with the other two of its four ways barred."""
    if way not in _BEHIND:
        way = talk.either("Which way is that on the grid?", Way.UPWARDS, Way.DOWNWARDS)
    survey, relation = _BEHIND[way]
    there, here = (tree.BoardMeasure(survey, each) for each in (_IT, tree.Name("origin")))
    barred = _banned(kinds, Reach.LAND_ON, compare(there, relation, here), is_others=False)
    return _moves(talk, kinds, _gait(talk, reach, (Way.DIAGONALLY,))) + barred


fixed("barred", {Reach.LAND_ON: "(land|stop|go|move) (on|in|onto|into)|enter|share a! square with"})
fixed("barred", {Reach.PASS: "pass|overtake|cross|(go|jump|move|hop) (over|past|through)"})


@phrase("obstacle", "<obstacle_met:met>")
def _has_one(talk: Talk, met: tree.Tokens) -> Callable[[str], Expression]:
    is_any = (met.whose, met.kind) == (Whose.ALL, "")
    return lambda kind: compare(
        _IT, Relation.HOLDS, tree.SeveralTokens(1, met.whose) if is_any else met
    )


@phrase("obstacle", "each other|one another")
def _has_its_like(talk: Talk) -> Callable[[str], Expression]:
    return lambda kind: compare(_IT, Relation.HOLDS, Noun(kind, False, "").tokens(Whose.ALL))


@phrase("obstacle", "<where>")
def _is_there(talk: Talk, where: Expression) -> Callable[[str], Expression]:
    return lambda kind: compare(_IT, Relation.UPON, where)


_NEVER = "(can not|can never|may not|must not|never|be not allowed to)"


@phrase("kind_heading", f"<kinds> {_NEVER} <barred> <obstacle>")
def _cannot(
    talk: Talk, kinds: Sequence[str], barred: Reach, obstacle: Callable[[str], Expression]
) -> Lines:
    bans = (_banned([kind], barred, obstacle(kind), is_others=False) for kind in kinds)
    return tuple(line for ban in bans for line in ban)


@phrase("kind_heading", "only <kinds> (can|may) <barred> <obstacle>")
def _only_they_can(
    talk: Talk, kinds: Sequence[str], barred: Reach, obstacle: Callable[[str], Expression]
) -> Lines:
    return _banned(kinds, barred, obstacle(""), is_others=True)


@phrase("kind_heading", f"(you|token|a! token) {_NEVER} <barred> <obstacle>")
@phrase("kind_heading", "(nobody|nothing|no token) (can|may) <barred> <obstacle>")
def _none_can(talk: Talk, barred: Reach, obstacle: Callable[[str], Expression]) -> Lines:
    return lines(tree.Ban(barred, obstacle("")))


@phrase(
    "kind_heading", "<kinds> (need <listed> to (start|enter)|[only] enter [only] with <listed>)"
)
def _needs(talk: Talk, kinds: Sequence[str], listed: Sequence[tree.Number]) -> Lines:
    is_waiting = compare(THE_TOKEN, Relation.UPON, tree.Name("supply"))
    is_wrong = tree.Not(any_of(THE_ROLL, Relation.SAME, listed))
    return _banned(kinds, Reach.LAND_ON, all_of(is_waiting, is_wrong), is_others=False)


_HARMED = "(bumped|knocked [back|off]|sent (back|home)|captured|taken|caught|eaten|hit)"


@phrase(
    "kind_heading",
    f"<kinds> ({_NEVER} (be|get) {_HARMED} [or {_HARMED}]|be [always] safe)",
    f"(you {_NEVER}|nobody can) (bump|capture|take|send back|catch|hit) <kinds>",
)
def _safe(talk: Talk, kinds: Sequence[str]) -> Lines:
    return lines(*map(tree.Safe, kinds))
