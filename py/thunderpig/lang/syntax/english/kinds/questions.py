"""Which kind moved, what it landed on, where tokens are, and how many there are."""

from dataclasses import replace

from thunderpig.lang import nouns
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.kinds.naming import THE_LANDING, THE_TOKEN, Noun, Said
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import compare, denied
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.talk import ONE, THEY, YOU, ZERO, Talk
from thunderpig.lang.syntax.tree import Expression, Relation, Which, Who, Whose

OWN_MOVE = tree.Motion(None, False, tree.OwnMove())
GONE = "(captured|caught|taken|eaten|killed|dead|gone|lost|removed)"
_LANDS = "(land|stop|end up)"
_SOMEONE = "(another player|anyone [else]|the other player|(your|a!) opponent|a! player)"


def all_of(*parts: Expression | None) -> Expression:
    flat = [
        each
        for part in filter(None, parts)
        for each in (part.parts if isinstance(part, tree.AllOf) else [part])
    ]
    return tree.AllOf(tuple(flat)) if flat[1:] else flat[0]


def is_the_token(tokens: Expression) -> Expression | None:
    """That the token which moved is one of these. None if that goes without saying."""
    if not (isinstance(tokens, tree.Tokens) and tokens.kind):
        return None
    return compare(THE_TOKEN, Relation.SAME, tree.Tokens(tokens.whose, Which.ONE, kind=tokens.kind))


def as_a_target(said: Said) -> tree.Tokens:
    if not isinstance(tokens := said.plain, tree.Tokens) or tokens.on:
        raise Mistake("Which? Say something like `a rival token`.")
    return replace(tokens, which=Which.ONE) if tokens.which is Which.EVERY else tokens


def _subject(talk: Talk) -> Expression:
    assert talk.token
    return talk.token


@phrase("kind_question", "<tokens> <about_a_token:question…>")
def _of_tokens(talk: Talk, tokens: Said, question: Later[Expression]) -> Expression:
    with talk.supposing(token=tokens.tokens):
        asked = question.read()
    if tokens.owner is None:
        seat = talk.kind_owners.get(getattr(tokens.tokens, "kind", ""))
        if seat and not any(isinstance(each, tree.LandsOn) for each in asked.walk()):
            talk.they = tree.Seat(seat)  # `if the robber lands on a bank, he gets a point`
        return asked
    talk.they = tree.Those(tokens.owner, asked)
    return tree.Anybody(talk.they)


fixed("joint", {tree.AllOf: "and", tree.AnyOf: "or"})


@phrase("kind_question", "<tokens:first> <joint> <tokens:second> [both] <about_a_token:question…>")
def _of_two(
    talk: Talk,
    first: Said,
    joint: type[tree.AllOf | tree.AnyOf],
    second: Said,
    question: Later[Expression],
) -> Expression:
    return joint(tuple(_of_tokens(talk, each, question) for each in (first, second)))


@phrase("about_a_token", "(do|have) not <about_a_token>", "be not <being:about_a_token>")
def _not(talk: Talk, about_a_token: Expression) -> Expression:
    return denied(about_a_token)


same("about_a_token", "(be|stand) [both|all] [still|already] <being>")


# The move that has just been made


@phrase("tokens_met", "<tokens>")
def _target(talk: Talk, tokens: Said) -> tree.Tokens:
    return as_a_target(tokens)


fixed("tokens_met", {tree.Tokens(Whose.RIVAL, Which.ONE): f"{_SOMEONE} ['s square]"})


@phrase("met", "(other|another) <kind:noun>")
@phrase("obstacle_met", "[any] (other|another) <noun>")
def _another(talk: Talk, noun: Noun) -> tree.Tokens:
    return noun.tokens(Whose.ALL, Which.ONE)


same("obstacle_met", "<met>")


@phrase("met", "bare! <tokens_met:target>", "a! <tokens_met:target>")
def _met(talk: Talk, target: tree.Tokens) -> tree.Tokens:
    is_any = target == tree.Tokens(Whose.YOUR, Which.ONE) and "your" not in talk.sentence
    return replace(target, whose=Whose.ALL) if is_any else target


@phrase("met", "the! <kind>")
def _met_the(talk: Talk, kind: Noun) -> tree.Tokens:
    return kind.tokens(Whose.ALL, Which.ONE)


same("met", "the! <tokens_met:target>")


@phrase("arrival", f"({_LANDS} [exactly] on [top of|the same square as]|bump into|meet|hit) <met>")
def _lands_on(talk: Talk, met: tree.Tokens) -> Expression:
    return tree.LandsOn(met)


@phrase("arrival", "(catch|caught) <met>")
def _catches(talk: Talk, met: tree.Tokens) -> Expression:
    return tree.LandsOn(replace(met, whose=Whose.RIVAL) if met.whose is Whose.ALL else met)


@phrase("arrival", f"{_LANDS} next to <met>")
def _lands_beside(talk: Talk, met: tree.Tokens) -> Expression:
    return compare(THE_TOKEN, Relation.NEXT_TO, met)


@phrase("arrival", "(pass|overtake|(jump|hop|leap|go) (over|past)) <met>")
def _passes(talk: Talk, met: tree.Tokens) -> Expression:
    return compare(tree.Name("path"), Relation.HOLDS, met)


@phrase("about_a_token", "[just] <arrival>")
def _arrives(talk: Talk, arrival: Expression) -> Expression:
    return all_of(is_the_token(_subject(talk)), arrival)


same("kind_predicate", "[just] <arrival>")


@phrase("about_a_token", f"{_LANDS} [exactly] <spot:whereabouts…>", "hit <area_hit:whereabouts…>")
def _lands(talk: Talk, whereabouts: Later[Expression]) -> Expression:
    with talk.supposing(token=THE_LANDING):
        where = whereabouts.read()
    return all_of(is_the_token(_subject(talk)), where)


@phrase("about_a_token", "[have] [just] move|be (moved|picked|chosen)")
def _has_moved(talk: Talk) -> Expression:
    if (question := is_the_token(_subject(talk))) is None:
        raise Mistake("Say which kind, as in `if the token is a hare`.")
    return question


@phrase("kind_predicate", "[just] (move|pick|use) [your|their] <kind>")
def _you_moved(talk: Talk, kind: Noun) -> Expression:
    whose = Whose.YOUR if talk.subject == YOU else Whose.THEIR
    return compare(THE_TOKEN, Relation.SAME, kind.tokens(whose, Which.ONE))


@phrase("being", "<kind_of:kind>")
def _is_a(talk: Talk, kind: tree.Tokens) -> Expression:
    return compare(_subject(talk), Relation.SAME, kind)


@phrase("being", "<kind_of:first> or <kind_of:second>")
def _is_either(talk: Talk, first: tree.Tokens, second: tree.Tokens) -> Expression:
    return tree.AnyOf((_is_a(talk, first), _is_a(talk, second)))


fixed("whose_token", {Whose.YOUR: "[one of] your", Whose.THEIR: "their", Whose.RIVAL: "opponent"})


@phrase("kind_of", "[<whose_token:holder>] <kind>")
def _kind_of(talk: Talk, kind: Noun, holder: Whose = Whose.ALL) -> tree.Tokens:
    return kind.tokens(holder, Which.ONE)


# Where they are


@phrase("area_hit", "<areas:where>")
@phrase("spot", "(on|in|at) <where>", "<home:where>")
@phrase("about_a_token", "(reach|cross) <where>", "[have] (get|make it|be) <destination:where>")
def _is_at(talk: Talk, where: Expression) -> Expression:
    return compare(_subject(talk), Relation.UPON, where)


same("spot", "<whereabouts>")
same("being", "<spot>")


@phrase("about_a_token", "[have] (finish|finished)|be finished")
def _has_finished(talk: Talk) -> Expression:
    return _is_at(talk, tree.Name("finish"))


fixed("nearness", {Relation.UPON: "on [the same square as]", Relation.NEXT_TO: "next to|beside"})


@phrase("being", "<nearness> <met>")
def _is_near(talk: Talk, nearness: Relation, met: tree.Tokens) -> Expression:
    return compare(_subject(talk), nearness, met)


@phrase("being", "<placed> <tokens>")
def _is_ahead(talk: Talk, placed: Relation, tokens: Said) -> Expression:
    this, that = _subject(talk), tokens.plain
    if any(isinstance(each, tree.Tokens) and each.which is Which.EVERY for each in (this, that)):
        raise Mistake("Only one token can be ahead of another. Say `your front token`.")
    progress = (tree.BoardMeasure(tree.Survey.PROGRESS_OF, each) for each in (this, that))
    return compare(next(progress), placed, next(progress))


@phrase("about_a_token", "can not move [<stride>]|be (stuck|trapped|blocked|surrounded)")
def _cannot_move(talk: Talk, stride: tree.Motion = OWN_MOVE) -> Expression:
    return tree.CanMove(_subject(talk), True, stride)


@phrase("about_a_token", "can move [<stride>]")
def _can_move(talk: Talk, stride: tree.Motion = OWN_MOVE) -> Expression:
    return tree.CanMove(_subject(talk), False, stride)


# How many there are


def count_of(tokens: Expression) -> tree.TokenCount:
    if not isinstance(tokens, tree.Tokens):
        raise Mistake("Say which tokens to count, as in `the number of your tokens`.")
    return tree.TokenCount(replace(tokens, which=Which.EVERY))


@phrase("being", f"[all] {GONE}")
@phrase("about_a_token", f"(get|have be) {GONE}")
def _is_gone(talk: Talk) -> Expression:
    match token := _subject(talk):
        case tree.Tokens(Whose.ALL | Whose.RIVAL, Which.ONE, kind=kind) if any(
            word.article == "a" and word.text in (kind, "rival") for word in talk.words
        ):
            raise Mistake(
                f"Ask before it goes, as in `if you land on {nouns.one(kind or 'token')}`."
            )
    return _none(count_of(token))


def _none(count: Expression) -> Expression:
    return compare(count, Relation.AT_MOST, ZERO)


def _some(count: Expression) -> Expression:
    return compare(count, Relation.AT_LEAST, ONE)


fixed("quantity", {_none: "no [more]|zero", _some: "a!|any|some"})
same("quantity", "<bound>")


@phrase("quantity", "(only|just|exactly) <figure>")
def _exactly(talk: Talk, figure: tree.Number) -> Test:
    return lambda count: compare(count, Relation.SAME, figure)


@phrase("quantity", "<figure>")
def _so_many(talk: Talk, figure: tree.Number) -> Test:
    """With `left`, the fewer the nearer the end."""
    is_falling = figure == ZERO or talk.sentence & {"left", "remaining"}
    return lambda count: compare(
        count, Relation.AT_MOST if is_falling else Relation.AT_LEAST, figure
    )


_PLACE = "[left|remaining] [(on|in|at) <where>|<home:where>|<there:where>]"


@phrase("kind_question", f"there be <quantity> [<whose_token:holder>] <noun> {_PLACE}")
@phrase(
    "kind_question", f"<quantity_in_words:quantity> [of] [<whose_token:holder>] <noun> be {_PLACE}"
)
def _there_are(
    talk: Talk,
    quantity: Test,
    noun: Noun,
    holder: Whose = Whose.ALL,
    where: Expression | None = None,
) -> Expression:
    tokens = tree.Tokens(holder, Which.ONE, kind=noun.kind)
    if where and quantity is _some:
        return compare(where, Relation.HOLDS, tokens)
    return quantity(count_of(replace(tokens, on=where)))


same("quantity_in_words", "bare! <quantity>")


@phrase("kind_predicate", f"[still|only] (have|get) <quantity> [of (your|their)] <noun> {_PLACE}")
def _you_have(
    talk: Talk, quantity: Test, noun: Noun, where: Expression | None = None
) -> Expression:
    def asked(whose: Whose) -> Expression:
        return quantity(count_of(tree.Tokens(whose, Which.EVERY, where, noun.kind)))

    if talk.subject in (YOU, THEY):
        return asked(Whose.YOUR if talk.subject == YOU else Whose.THEIR)
    return tree.Anybody(tree.Those(talk.subject, asked(Whose.THEIR)))


@phrase("kind_predicate", "get <tokens> <destination>")
def _you_get_there(talk: Talk, tokens: Said, destination: Expression) -> Expression:
    return compare(tokens.plain, Relation.UPON, destination)


@phrase("kind_predicate", "get both <destination>")
def _you_get_both_there(talk: Talk, destination: Expression) -> Expression:
    return compare(tree.Tokens(Whose.YOUR, Which.EVERY), Relation.UPON, destination)


@phrase("kind_term", "(the number of|how many) <tokens> [left|[that] (there be|be left)]")
@phrase("kind_countable", "<tokens> [left]")
def _how_many(talk: Talk, tokens: Said) -> Expression:
    counted = tokens.plain
    is_bare = isinstance(counted, tree.Tokens) and not talk.sentence & {"your", "their"}
    if is_bare and isinstance(counted, tree.Tokens) and counted.whose is Whose.YOUR:
        counted = replace(counted, whose=Whose.ALL)
    return count_of(counted)


@phrase("kind_term", f"(the number of|how many) <noun> [that] you have {_PLACE}")
@phrase("kind_countable", f"<noun> [that] you (have|get) {_PLACE}")
def _how_many_you_have(talk: Talk, noun: Noun, where: Expression | None = None) -> Expression:
    return count_of(tree.Tokens(Whose.YOUR, Which.EVERY, where, noun.kind))


def player_of(talk: Talk, kind: str) -> Who:
    if not (seat := talk.kind_owners.get(kind)):
        raise Mistake(f"Several players have {nouns.one(kind)}, so which player is that?")
    return tree.Seat(seat)


@phrase("kind_predicate", "(be|play [as]) the! <kind>")
def _plays_as(talk: Talk, kind: Noun) -> Expression:
    return compare(talk.subject, Relation.SAME, player_of(talk, kind.kind))


@phrase("kind_predicate", "be player <whole>")
def _sits_at(talk: Talk, whole: int) -> Expression:
    return compare(talk.subject, Relation.SAME, tree.Seat(whole))


@phrase("kind_question", "it be the! <kind> 's turn")
def _is_their_turn(talk: Talk, kind: Noun) -> Expression:
    return compare(YOU, Relation.SAME, player_of(talk, kind.kind))
