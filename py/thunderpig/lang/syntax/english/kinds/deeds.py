"""Moving a named kind, choosing which to move, and sending tokens back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.kinds.naming import THE_TOKEN, Noun, Said
from thunderpig.lang.syntax.english.kinds.questions import OWN_MOVE, is_the_token, player_of
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.moves import START
from thunderpig.lang.syntax.english.phrases.turns import NOTHING, WINS
from thunderpig.lang.syntax.english.talk import Lines, Talk, block, lines
from thunderpig.lang.syntax.tree import Expression, Fate, Way, Which, Whose

# What happens to some tokens.
Deed: TypeAlias = Callable[[tree.Mover], tree.Phrase]
GO = "(move|go|advance|jump|hop|slide|step|walk|run|fall|leap|crawl|swim|fly|drive|sail|travel)"
_PUSH = "(move|send|push|knock|bump|advance)"
_ALL_THE_WAY = "[all the way|straight] [back|forward|up|down|on]"
_HOME = f"(back [to {START}|home]|{_ALL_THE_WAY} to {START})"


def _taken_off(fate: Fate) -> Deed:
    return lambda tokens: tree.TakeOff(fate, tokens)


_SENT_BACK, _CAPTURED = _taken_off(Fate.SEND_BACK), _taken_off(Fate.CAPTURE)
fixed(
    "slant",
    {
        Way.STRAIGHT: "in a straight line|in straight line|straight|orthogonally",
        Way.DIAGONALLY: "diagonally",
        Way.ANY_DIRECTION: "[in] any (direction|way)",
        Way.EITHER_WAY: "forward or back|back or forward|either way",
    },
)


@phrase("far", "double|twice as (far|fast|many [square])|at double speed")
def _twice(talk: Talk) -> Expression:
    return tree.Measure(tree.Gauge.TWICE, talk.the_roll())


@phrase("far", "half|half as (far|fast|many [square])|at half speed")
def _half(talk: Talk) -> Expression:
    return tree.Measure(tree.Gauge.HALF_OF, talk.the_roll())


@phrase(
    "far",
    "half [of] <term> [,] (rounded|rounding) up",
    "half [of] <term> \\( (round|rounded) up \\)",
)
def _half_up(talk: Talk, term: Expression) -> Expression:
    more = tree.Arithmetic(term, tree.Operator.ADDED_TO, tree.Number(1))
    return tree.Measure(tree.Gauge.HALF_OF, more)


same("far", "<distance>")


@phrase("stride", "[<way>] [by] <far> [<slant>]", "[by] <far> <way>", "<slant> [by] <far>")
def _stride(
    talk: Talk, far: Expression, way: Way | None = None, slant: Way | None = None
) -> tree.Motion:
    if not talk.is_on_a_grid and way in (Way.UPWARDS, Way.DOWNWARDS):
        way = Way.FORWARDS if way is Way.UPWARDS else Way.BACKWARDS
    return tree.Motion(slant or way, False, far)


@phrase("stride", "(<slant:way>|<one_way:way>) [as its kind do]")
def _that_way(talk: Talk, way: Way) -> tree.Motion:
    return replace(OWN_MOVE, way=way)


fixed("one_way", {Way.FORWARDS: "forward", Way.UPWARDS: "up", Way.DOWNWARDS: "down"})
fixed("one_way", {Way.LEFTWARDS: "left", Way.RIGHTWARDS: "right"})
fixed("stride", {OWN_MOVE: "again|as its kind do"})
fixed("journey", {_SENT_BACK: _HOME})


@phrase("journey", f"{_ALL_THE_WAY} to <where>", "(on|onto|into) <where>")
def _to(talk: Talk, where: Expression) -> Deed:
    return lambda tokens: tree.MoveTo(tokens, where)


@phrase("journey", "<stride>")
def _by(talk: Talk, stride: tree.Motion) -> Deed:
    return lambda tokens: tree.Move(tokens, stride)


def _own_move(tokens: tree.Mover) -> tree.Phrase:
    return tree.Move(tokens, OWN_MOVE)


def _done(talk: Talk, tokens: Sequence[Said], deed: Deed) -> Lines:
    return tuple(line for each in tokens for line in each.do(talk, lambda it: lines(deed(it))))


@phrase("several_tokens", "<tokens> [(and|,|, and) <several_tokens:more>]")
def _several(talk: Talk, tokens: Said, more: Sequence[Said] = ()) -> Sequence[Said]:
    return [tokens, *more]


@phrase("kind_deed", "(move|advance) <several_tokens> [<journey>]")
@phrase("kind_deed", f"{_PUSH} <several_tokens> <journey>")
def _move(talk: Talk, several_tokens: Sequence[Said], journey: Deed = _own_move) -> Lines:
    match several_tokens, journey(THE_TOKEN):
        case [Said(tree.Tokens(Whose.YOUR, Which.ONE, None, ""))], tree.Move(_, motion) if (
            talk.sentence & {"one", "any", "either"} or "your" not in talk.sentence
        ):
            return lines(tree.ChooseMover(motion, None))
    return _done(talk, several_tokens, journey)


fixed("fate", {_CAPTURED: "capture|eat|remove|take|kill", _SENT_BACK: "bump|send back"})


@phrase("kind_deed", "<fate> <several_tokens> [off [the board]|from the (board|game)]")
def _take_off(talk: Talk, fate: Deed, several_tokens: Sequence[Said]) -> Lines:
    return _done(talk, several_tokens, fate)


@phrase("kind_deed", "send <several_tokens> home")
def _send_home(talk: Talk, several_tokens: Sequence[Said]) -> Lines:
    return _done(talk, several_tokens, _SENT_BACK)


@phrase("kind_deed", "lose (a!|one) <kind>", "lose (your|their) <kind>")
def _lose_one(talk: Talk, kind: Noun) -> Lines:
    return lines(_CAPTURED(kind.tokens(Whose.YOUR)))


fixed(
    "suffered",
    {
        _CAPTURED: "(be|get) (captured|eaten|taken [off [the board]]|removed|killed)|be out|die$|dies$",
        _SENT_BACK: "(be|get) (bumped|knocked) [back|off]|(be|get) sent home|start (again|over)",
        _own_move: "move",
    },
)
same("suffered", f"({GO}|(be|get) (sent|pushed|knocked|bumped|moved)|return) <journey>")


def _is_a_rule(talk: Talk, motion: tree.Motion) -> bool:
    return talk.in_turn and "move" in talk.sentence and motion.way is not Way.BACKWARDS


@phrase("kind_clause", "<several_tokens…> [both|all|each] [must|have to] <suffered>")
def _tokens_do(talk: Talk, several_tokens: Later[Sequence[Said]], suffered: Deed) -> Lines:
    """On a line of its own, `a hare moves 2` is about whichever hare is moved."""
    said, first = several_tokens.read(), several_tokens.words[0]
    match said, suffered(THE_TOKEN):
        case [Said(tree.Tokens(Whose.ALL, Which.ONE, None, kind) as tokens)], tree.Move(
            _, motion
        ) as move if first == talk.words[0] and first.article == "a" and _is_a_rule(talk, motion):
            if talk.has_picked_a_token and (question := is_the_token(tokens)):
                return block(tree.If(question), lines(move))
            return lines(
                tree.Gait(kind, motion.distance, False, (motion.way,) if motion.way else ())
            )
    return _done(talk, said, suffered)


@phrase("kind_clause", "<tokens> (stay (where it be|put|still|there)|do not move|be safe)")
def _stays(talk: Talk, tokens: Said) -> Lines:
    return NOTHING


# Choosing


@phrase("kinds_of_yours", "[one of] [your|their] <kind> [(,|or|, or) <kinds_of_yours:more>]")
def _kinds_of_yours(talk: Talk, kind: Noun, more: Sequence[Noun] = ()) -> Sequence[Noun]:
    return [kind, *more]


def _is_one_of(kinds: Sequence[Noun]) -> Expression | None:
    tests = tuple(filter(None, (is_the_token(each.tokens(Whose.ALL)) for each in kinds)))
    return tree.AnyOf(tests) if tests[1:] else next(iter(tests), None)


_WHICH = "[which [one]|one|any|either] [of] [your|their]"
fixed("any_token", {(): f"{_WHICH} token|which [one]"})
same("any_token", f"{_WHICH} <kinds_of_yours>")


@phrase(
    "kind_deed",
    "pick <any_token:kinds> to move [<stride>] [where <question:only>]",
    "move [either] <either_kind:kinds> [<stride>]",
    "pick (to|whether to) move [either] <either_kind:kinds> [<stride>]",
)
def _pick_and_move(
    talk: Talk,
    kinds: Sequence[Noun],
    stride: tree.Motion = OWN_MOVE,
    only: Expression | None = None,
) -> Lines:
    is_any = {each.kind for each in kinds} == talk.names.kinds
    tests = tuple(filter(None, (None if is_any else _is_one_of(kinds), only)))
    return lines(
        tree.ChooseMover(stride, tree.AllOf(tests) if tests[1:] else next(iter(tests), None))
    )


phrase(
    "kind_offer",
    "[you] (can|may) [either] move [either] <either_kind:kinds> [<stride>]",
    "[you] pick <any_token:kinds> [,] (and|then|and then) move it [<stride>]",
)(_pick_and_move)


@phrase(
    "either_kind",
    "[one of] [your|their] <kind> ([,] or <kinds_of_yours:more>|, <either_kind:more>)",
)
def _either_kind(talk: Talk, kind: Noun, more: Sequence[Noun]) -> Sequence[Noun]:
    return [kind, *more]


@phrase(
    "kind_deed", "move [either] your <kind> <stride> [,] or [move] your <kind:other> <stride:far>"
)
def _one_or_the_other(
    talk: Talk, kind: Noun, stride: tree.Motion, other: Noun, far: tree.Motion
) -> Lines:
    def option(noun: Noun, motion: tree.Motion) -> Lines:
        tokens = noun.tokens(Whose.YOUR, Which.ONE)
        can = tree.CanMove(replace(tokens, which=Which.EVERY), False, motion)
        label = tree.Word(noun.kind.capitalize())
        return block(tree.Option(label, can), lines(tree.Move(tokens, motion)))

    menu = tree.Line(tree.ChooseOption(), option(kind, stride) + option(other, far))
    return (menu, *block(tree.IfYouCannot(), NOTHING))


@phrase("kind_deed", "pick where to move <tokens> [<stride>]")
def _pick_where(talk: Talk, tokens: Said, stride: tree.Motion = OWN_MOVE) -> Lines:
    return lines(tree.ChooseLanding(tokens.plain, stride, None))


@phrase("kind_deed", "pick <tokens> [where <question:only>]")
def _pick(talk: Talk, tokens: Said, only: Expression | None = None) -> Lines:
    pool = tokens.plain
    if isinstance(pool, tree.Tokens):
        is_anyones = pool.whose is Whose.ALL and not pool.on and not talk.kind_owners.get(pool.kind)
        pool = replace(pool, whose=Whose.YOUR if is_anyones else pool.whose, which=Which.EVERY)
    is_usual = pool == tree.Tokens(Whose.YOUR, Which.EVERY)
    talk.hear(choose := tree.ChoosePiece(tree.Piece.A_TOKEN, None if is_usual else pool, only))
    return lines(choose)


@phrase("kind_offer", "[you] pick [either] <either_kind>")
def _pick_either(talk: Talk, either_kind: Sequence[Noun]) -> Lines:
    talk.hear(choose := tree.ChoosePiece(tree.Piece.A_TOKEN, None, _is_one_of(either_kind)))
    return lines(choose)


@phrase("kind_opener", "for (each|every) <noun> (in|of) <tokens>", "for (each|every) [of] <tokens>")
def _for_each(talk: Talk, tokens: Said, noun: Noun | None = None) -> tree.Phrase:
    pool = tokens.plain
    if isinstance(pool, tree.Tokens):
        is_bare = pool.whose is Whose.YOUR and "your" not in talk.sentence
        pool = replace(pool, whose=Whose.ALL if is_bare else pool.whose, which=Which.EVERY)
    return tree.EachItem(THE_TOKEN, pool)


# Swapping

_SWAP, _PLACES = "(swap|switch|trade|change)", "(square|position)"


@phrase("kind_deed", f"{_SWAP} <tokens:first> (and|with|for) <tokens:second> [over|round|around]")
@phrase("kind_clause", f"<tokens:first> and <tokens:second> {_SWAP} [{_PLACES}|over]")
@phrase("kind_clause", f"<tokens:first> {_SWAP} [{_PLACES}] with <tokens:second>")
def _swap(talk: Talk, first: Said, second: Said) -> Lines:
    return second.do(talk, lambda other: lines(tree.SwapTokens(first.plain, other)))


@phrase("kind_deed", f"{_SWAP} {_PLACES} with <tokens>")
def _swap_with(talk: Talk, tokens: Said) -> Lines:
    return _swap(talk, Said(tree.Tokens(Whose.YOUR, Which.ONE)), tokens)


# A kind that only one player has stands for that player.


@phrase("kind_clause", f"the! <kind> [player] {WINS}")
def _wins(talk: Talk, kind: Noun) -> Lines:
    return lines(tree.Win(player_of(talk, kind.kind)))


@phrase("kind_clause", "the! <kind> (player <deed…>|(get!|score!|lose!|miss!|roll!) <deed…>)")
def _player_does(talk: Talk, kind: Noun, deed: Later[Lines]) -> Lines:
    with talk.supposing(subject=player_of(talk, kind.kind)):
        return deed.read()
