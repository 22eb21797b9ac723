"""On a board: moving, landing and sending back."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import any_of, compare, denied
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.predicates import own_token, reaches_square, token_of
from thunderpig.lang.syntax.english.talk import (
    ONE,
    SCORE,
    THEY,
    YOU,
    ZERO,
    Lines,
    Talk,
    is_a_group,
    lines,
)
from thunderpig.lang.syntax.tree import Expression, Relation, Way, Which, Who

_TOKEN = "[<whose:owner> (token|guy|character|player|car|horse|man)|the token|yourself]"
_GO = "(move|go|advance|jump|hop|skip|slide|climb|step|walk|run|fall|zoom|leap|travel)"
START = "(the (start|beginning|starting square|first square|start square))"
FINISH = "(the (end|finish [line]|last square|final square|finish square) [of the (board|track)])"
_SOMEONE = (
    "(another player|anyone [else]|the other player|(your|a!) opponent|a! player|another token)"
)
_LANDING = tree.Name("landing")


def _needs_a_board(talk: Talk) -> None:
    if not talk.names.has_board:
        raise Mistake(
            "This needs a board. Add one at the top, with a line like `track of 20 squares`."
        )


def _with_token(talk: Talk, who: Who, do: Callable[[tree.Mover], tree.Phrase]) -> Lines:
    _needs_a_board(talk)
    met = [node for each in talk.asked for node in each.walk() if isinstance(node, tree.LandsOn)]
    if met and who == THEY and not talk.is_they_taken:  # `if you land on a rival, they go back 2`
        return lines(do(tree.LandedOn(met[-1].tokens)))
    if who == YOU:
        return lines(do(_moved(talk, YOU)))
    return talk.as_they(who, lambda: lines(do(_moved(talk, THEY))))


def _moved(talk: Talk, who: Who) -> tree.Tokens:
    """Where there are kinds of token, `everyone goes back 2` is about all of each player's."""
    token = own_token(who)
    if talk.names.kinds and (who != YOU or talk.doer):
        return replace(token, which=Which.EVERY)
    return token


fixed("way", {Way.FORWARDS: "forward|on|along", Way.BACKWARDS: "back"})
fixed(
    "way",
    {Way.UPWARDS: "up", Way.DOWNWARDS: "down", Way.LEFTWARDS: "left", Way.RIGHTWARDS: "right"},
)
same(
    "distance",
    "[another|extra] <value> [more|extra] [square] [more]",
    "(as many|the same (number|amount) of) square as <value>",
    "square equal to <value>",
)
fixed("distance", {ONE: "(a!|another) [extra] square"})


_ON_THE_DICE = "([that] you (roll|get)|[shown] on the dice|the dice (show|say))"


@phrase(
    "distance",
    "(as many|the same (number|amount) of) square as (you (roll|get)|the dice (show|say))",
    f"(the (number|amount) of|however many|how many) square {_ON_THE_DICE}",
)
def _as_rolled(talk: Talk) -> Expression:
    return talk.the_roll()


@phrase("distance", "<multiple> as (many square|far) as you (roll|get)")
def _times_as_far(talk: Talk, multiple: tree.Number) -> Expression:
    return tree.Arithmetic(multiple, tree.Operator.MULTIPLIED_BY, talk.the_roll())


@phrase("distance", "that (number|amount) of square|that far")
def _that_far(talk: Talk) -> Expression:
    return talk.it or talk.the_roll()


@phrase("motion", "[<way>] [by] <distance>", "[by] <distance> <way>")
def _motion(talk: Talk, distance: Expression, way: Way | None = None) -> tree.Motion:
    if not talk.is_on_a_grid:  # along a track, up is forwards
        way = (
            {Way.UPWARDS: Way.FORWARDS, Way.DOWNWARDS: Way.BACKWARDS}.get(way, way) if way else None
        )
    return tree.Motion(way, False, distance)


@phrase("square", "[square] [number] <value>")
def _numbered(talk: Talk, value: Expression) -> Expression:
    return value


fixed("square", {tree.Name("finish"): FINISH})
_BACK = "[all the way|straight|right] [back|down|forward|up|on] [down|up]"


_IS_SENT = f"{_GO}|return|be sent|get sent"


@phrase("deed", f"({_IS_SENT}) {_TOKEN} {_BACK} to {START}")
@phrase("carried", f"(send|take|move) you {_BACK} to {START}")
@phrase("deed", "start (over|all over [again]|again from the (start|beginning))")
def _back_to_the_start(talk: Talk, owner: Who | None = None) -> Lines:
    if not talk.names.has_board:
        raise Mistake("Back to what? Say something like `your score goes back to 0`.")
    return _with_token(
        talk, owner or talk.subject, lambda token: tree.TakeOff(tree.Fate.SEND_BACK, token)
    )


@phrase(
    "deed",
    f"({_IS_SENT}|teleport|fly) {_TOKEN} [(up|down) the (ladder|snake)] {_BACK} to <square>",
    "(climb|take) the ladder [up] to <square>",
)
@phrase("carried", f"(send|take|move|slide|jump|teleport|bring|carry) you {_BACK} to <square>")
def _go_to(talk: Talk, square: Expression, owner: Who | None = None) -> Lines:
    if talk.names.has_board:
        return _with_token(talk, owner or talk.subject, lambda token: tree.MoveTo(token, square))
    if square != ZERO:
        _needs_a_board(talk)
    score = tree.Owned(talk.subject, SCORE)
    if pot := talk.only_shared:
        return lines(
            talk.either("What goes back to 0?", tree.Set(score, ZERO), tree.Set(pot, ZERO))
        )
    return lines(tree.Set(score, ZERO))


@phrase("deed", f"({_GO}|be sent|get sent) {_TOKEN} <motion>")
@phrase("carried", "(send|take|move|slide|jump) you <motion>")
def _move(talk: Talk, motion: tree.Motion, owner: Who | None = None) -> Lines:
    return _with_token(talk, owner or talk.subject, lambda token: tree.Move(token, motion))


@phrase("deed", f"move {_TOKEN} [forward]")
def _move_by_the_roll(talk: Talk, owner: Who | None = None) -> Lines:
    return _move(talk, tree.Motion(None, False, talk.it or talk.the_roll()), owner)


@phrase("deed", "(move|send|push|knock|bump) <other> ['s token] <motion>")
def _move_them(talk: Talk, other: Who, motion: tree.Motion) -> Lines:
    return _with_token(talk, other, lambda token: tree.Move(token, motion))


@phrase("deed", f"(move|send|push|knock|bump) <other> ['s token] ([back] to {START}|back|home)")
def _send_them_back(talk: Talk, other: Who) -> Lines:
    return _with_token(talk, other, lambda token: tree.TakeOff(tree.Fate.SEND_BACK, token))


@phrase("deed", "(swap|switch|trade|change) (square|position|token) with <other>")
def _swap_places(talk: Talk, other: Who) -> Lines:
    _needs_a_board(talk)
    return talk.each(
        other, lambda who: talk.as_you(talk.subject, lambda: lines(tree.SwapPlaces(who)))
    )


_LANDS = "((land|stop|end up|finish) [exactly] on|be on)"


@phrase("predicate", f"{_LANDS} ({_SOMEONE} ['s (square|token)]|the same square as {_SOMEONE})")
def _lands_on_someone(talk: Talk) -> Expression:
    _needs_a_board(talk)
    theirs, yours = token_of(talk, THEY), token_of(talk, YOU)
    talk.they = tree.Those(
        tree.Known(tree.Fact.OTHER_PLAYERS), compare(theirs, Relation.UPON, yours)
    )
    return tree.Anybody(talk.they)


same("predicate", "(land|stop|end up|finish|be [standing]|stand) [exactly] <whereabouts>")


@phrase("whereabouts", "on [square] [number] <listed>")
@phrase("on_square", "[on] square <listed>")
def _on_one_of(talk: Talk, listed: Sequence[tree.Number]) -> Expression:
    _needs_a_board(talk)
    return any_of(token_of(talk, talk.subject), Relation.UPON, listed)


@phrase("whereabouts", "(on|in|at) <square> [square]")
@phrase("predicate", "(reach|get to|make it to|cross) <finishing:square>")
def _on(talk: Talk, square: Expression) -> Expression:
    _needs_a_board(talk)
    return compare(token_of(talk, talk.subject), Relation.UPON, square)


fixed("finishing", {tree.Name("finish"): FINISH})


@phrase("whereabouts", "on [square|number] <bound> [square|numbered square]")
@phrase("predicate", "be <bound> [square]")
def _on_such_a_square(talk: Talk, bound: Test) -> Expression:
    if not talk.names.has_board:
        return bound(tree.Owned(talk.subject, SCORE))
    return bound(token_of(talk, talk.subject))


@phrase("predicate", "(reach|get to|reach or (pass|go past)) square <figure>")
def _reaches(talk: Talk, figure: tree.Number) -> Expression:
    _needs_a_board(talk)
    return reaches_square(talk, figure)


@phrase(
    "predicate",
    "(pass|go (past|over)|get past) square <figure>",
    "(pass|go past|get past) <figure>",
)
def _passes(talk: Talk, figure: tree.Number) -> Expression:
    _needs_a_board(talk)
    on_the_way = compare(tree.Name("path"), Relation.HOLDS, figure)
    beyond = compare(token_of(talk, talk.subject), Relation.MORE_THAN, figure)
    return talk.either(
        "Only on the move that passes it, or whenever you are beyond it?", on_the_way, beyond
    )


@phrase("predicate", "be not <whereabouts>")
def _not_on(talk: Talk, whereabouts: Expression) -> Expression:
    return denied(whereabouts)


@phrase("simple_question", "your token (land|stop|be [standing]|stand|end up) <whereabouts>")
def _token_lands(talk: Talk, whereabouts: Expression) -> Expression:
    return whereabouts


@phrase("clause", "<whose:who> token [(have|need) to|must] <deed…>")
def _their_token_does(talk: Talk, who: Who, deed: Later[Lines]) -> Lines:
    if is_a_group(who):
        return talk.as_you(who, deed.read)
    with talk.supposing(subject=who):
        return deed.read()
