"""Picking and rolling in secret, and showing what was hidden."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.dice import rolls
from thunderpig.lang.syntax.english.phrases.secret_values import every_name, is_lone, which
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    SCORE,
    YOU,
    ZERO,
    Lines,
    Talk,
    block,
    lines,
)
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, singular_of
from thunderpig.lang.syntax.tree import A_GUESS, A_PICK, OWN_ROLL, Crowd, Expression
from thunderpig.lang.syntax.words import NUMBER_WORDS, RESERVED

_UNSEEN = (
    "in secret|secretly|in private|privately|face down|behind (your|their) (back|hand)"
    "|under (a!|your|their) (cup|hand)|without (showing|telling) [anyone [else]|the others]"
    "|(so [that]|where) nobody [else] [can] see [it|them]"
)
# Each way of saying that something is unseen has one of these.
HIDING_WORDS = (
    "secret", "secretly", "private", "privately", "hide", "hidden", "down", "behind", "under",
    "showing", "telling", "show", "tell", "see",
)  # fmt: skip
_AT_ONCE = "at the same time|[all] at once|simultaneously|on the count of <figure>"
_OPENLY = "in the open|openly|out loud"
# Words that go on with the sentence, so none is part of something to pick.
_NO_OPTION = RESERVED | frozenset((
    "then", "but", "so", "at", "on", "secretly", "secret", "privately", "openly", "simultaneously",
    "either", "between", "without", "behind", "under", "face", "hidden", "unless", "when", "too",
    "each", "all", "again", "for", "number", "player", "where", *NUMBER_WORDS,
))  # fmt: skip
_UNNAMED = frozenset(("number", "option", "thing", "word", "choice", "pick"))
_NO_PICK = ("score", "points", "die", "dice")
VERBS = {"bid": "bid", "bet": "bet", "guess": "guess", "vote": "vote", "kick": "kick"}
VERBS |= {"dive": "dive", "shoot": "shot", "offer": "offer", "call": "call"}

_THE_THREE = tuple(map(tree.Word, ("Rock", "Paper", "Scissors")))

fixed("opener", {tree.InSecret(): _UNSEEN, tree.AtOnce(): _AT_ONCE})


def _is_free(word: Word) -> bool:
    return word.piece.kind == "word" and word.text[0].isalpha() and word.text not in _NO_OPTION


@finder("pickable")
def _option(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """Up to three words, or any in quotes."""

    def meaning(text: str, talk: Talk) -> tree.Word:
        return tree.Word(text)

    if names.picks and words[start].piece.kind == "TEXT":
        yield start + 1, partial(meaning, words[start].text)
    for end in range(start + 1, min(start + 3, len(words)) + 1) if names.picks else ():
        if not _is_free(words[end - 1]):
            return
        yield end, partial(meaning, " ".join(each.text for each in words[start:end]).capitalize())


@finder("picking")
def _picking(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A verb, which gives the name of what is picked."""
    forms = words[start].forms if names.picks else frozenset[str]()
    if "pick" in forms:
        yield start + 1, lambda talk: A_PICK
    elif verb := min(forms & VERBS.keys(), default=None):
        yield start + 1, lambda talk: tree.Name(VERBS[verb])


@finder("imagining")
def _imagining(
    words: Sequence[Word], start: int, names: MadeNames
) -> Iterator[tuple[int, Meaning]]:
    """Nobody else can know what you think of, or write down."""
    pair = [word.forms for word in words[start : start + 2]] if names.picks else []
    for first, second in (("think", "of"), ("write", "down")):
        if pair[1:] and first in pair[0] and second in pair[1]:
            yield start + 2, lambda talk: None


@finder("raising")
def _raising(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    if names.picks and words[start].forms & {"show", "hold", "put"}:
        is_up = any(word.text in ("up", "out") for word in words[start + 1 : start + 2])
        yield start + 1 + is_up, lambda talk: None


@finder("picked_thing")
def _thing(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    if (word := words[start]).text in _UNNAMED:
        yield start + 1, lambda talk: A_PICK
    elif _is_free(word) and word.text not in {*_NO_PICK, *names.shared, *names.settings}:
        yield start + 1, lambda talk: tree.Name(word.text)


fixed("options", {_THE_THREE: "rock [,] paper [,] [or] scissors"})


@phrase("options", "<pickable:option> (,|, or|or|/) <options>")
@phrase("options", "<pickable:option> (, or|or|/) <pickable:last>")
def _options(
    talk: Talk, option: tree.Word, options: Sequence[tree.Word] = (), last: tree.Word | None = None
) -> Sequence[tree.Word]:
    return [option, last] if last else [option, *options]


@phrase("options_with_and", "<pickable:option> , <options_with_and:options>")
@phrase("options_with_and", "<pickable:option> [,] and <pickable:last>")
def _options_with_and(
    talk: Talk, option: tree.Word, options: Sequence[tree.Word] = (), last: tree.Word | None = None
) -> Sequence[tree.Word]:
    return _options(talk, option, options, last)


@phrase("listed_pool", "[either|from|between|one of|out of] <options…>")
def _listed_words(talk: Talk, options: Later[Sequence[tree.Word]]) -> Expression:
    first, *rest = said = options.read()
    is_bare = all(word.piece.kind == "word" and word.text != "," for word in options.words)
    if not (is_bare and " " in first.text and all(" " not in each.text for each in rest)):
        return _listed(talk, said)
    apart = [*(tree.Word(each.capitalize()) for each in first.text.split()), *rest]
    doubt = (
        f"Is `{first.text}` one thing to pick? Put commas between the things, or quotes round each."
    )
    return _listed(talk, talk.either(doubt, apart, said))


@phrase("listed_pool", "[either|from|between|one of|out of] <figures:options>")
@phrase("listed_pool", "(from|between|one of|out of) <options_with_and:options>")
def _listed(talk: Talk, options: Sequence[Expression]) -> Expression:
    return tree.ListOf(tuple(options))


@phrase("pool", "(from|between) <value:low> (to|and|up to) <value:high>")
@phrase("pool", "[from|between] <figure:low> (to|-) <figure:high>")
def _range(talk: Talk, low: Expression, high: Expression) -> Expression:
    return tree.Range(low, high)


@phrase("pool", "(some|any number|any amount) [of] [your|their] <counted>")
@phrase("pool", "up to <value:high> [[of (your|their)] <counted>]")
@phrase("pool", "[from|between] <figure:low> (to|and|-) <figure:high> [of (your|their)] <counted>")
def _stake(
    talk: Talk,
    counted: tree.Name | None = None,
    low: Expression = ZERO,
    high: Expression | None = None,
) -> Expression:
    """Nobody can bid more gold than they have."""
    talk.unit_said, most = None, high
    if counted and counted != SCORE:
        held = tree.Owned(YOU, counted)
        most = tree.OfTwo(tree.Pairing.SMALLER_OF, high, held) if high else held
    return tree.Range(low, most or tree.Owned(YOU, SCORE))


same("pool", "<listed_pool>", "from <term>", "\\( <pool> \\)")


@phrase("what_is_picked", "a! <picked_thing:name> [,] bare! <options…>")
def _name_or_option(talk: Talk, name: tree.Name, options: Later[list[tree.Word]]) -> tree.MakePick:
    """`a side, left or right` names the pick, but `a rock, paper or scissors` does not."""
    first, *rest = named = options.read()
    if talk.word_before(options.words[0]) == ",":
        unnamed = [tree.Word(name.text.capitalize()), *named]
    else:
        unnamed = [tree.Word(f"{name.text} {first.text}".capitalize()), *rest]
    meanings = [_what(talk, _listed(talk, named), name), _what(talk, _listed(talk, unnamed))]
    if name == A_PICK:
        return meanings[0]
    if any(word.article for word in options.words):
        return meanings[1]
    return talk.either(
        f"Is `{name.text}` what the pick is called, or something to pick?", *meanings
    )


@phrase(
    "what_is_picked",
    "[one [of these] [:]] <pool>",
    "[your|their|one] [whole] <picked_thing:name> [:|,|-] <pool>",
)
def _what(
    talk: Talk, pool: Expression, name: tree.Name = A_PICK, is_secret: bool = False
) -> tree.MakePick:
    return tree.MakePick(name, pool, is_secret)


@phrase("what_is_picked", "(a! number of|how many) <picked_thing:name> [:|,|-] <pool>")
def _how_many(talk: Talk, name: tree.Name, pool: Expression) -> tree.MakePick:
    return _what(talk, pool, tree.Name(singular_of(name.text)))


phrase(
    "what_is_picked",
    "[your|their|one] (secret|hidden) <picked_thing:name> [:|,|-] <pool>",
    f"[your|their|one] [<picked_thing:name>] ({_UNSEEN}|at the same time) [:|,|-] <pool>",
)(partial(_what, is_secret=True))


@phrase("a_pick_made", "<picking:verb> <what_is_picked:what>")
def _named_by_its_verb(talk: Talk, verb: tree.Name, what: tree.MakePick) -> tree.MakePick:
    is_at_a_sum = verb == A_GUESS and what.name.text in ("total", "sum")
    return replace(what, name=verb) if what.name == A_PICK or is_at_a_sum else what


@phrase("a_pick_made", "<imagining> <what_is_picked:what>")
def _imagined(talk: Talk, imagining: None, what: tree.MakePick) -> tree.MakePick:
    return replace(what, is_secret=True)


@phrase("a_pick_made", "<raising> <pool> finger")
def _fingers(talk: Talk, raising: None, pool: Expression) -> tree.MakePick:
    return tree.MakePick(A_PICK, pool, False)


@phrase("any_pick", f"<a_pick_made:pick…> [{_OPENLY}]", "openly <a_pick_made:pick…>")
def _pick(talk: Talk, pick: Later[tree.MakePick]) -> Lines:
    return _made(talk, pick.read)


def _made(talk: Talk, pick: Callable[[], tree.MakePick]) -> Lines:
    picker = EVERYONE if talk.is_several or talk.in_each_player else talk.subject

    def do() -> Lines:
        made = pick()
        made = replace(made, is_secret=made.is_secret or talk.hides_picks)
        talk.picked(picker, made)
        return lines(made)

    return talk.as_you(talk.subject, do)


@phrase("deed", "pick <shared> (from|between) <value:low> (to|and) <value:high>")
def _choose_for_the_table(
    talk: Talk, shared: tree.Name, low: Expression, high: Expression
) -> Lines:
    """As the plain `choose` does, for a range that only English can say."""
    talk.hear(choose := tree.ChooseOne(shared, tree.Range(low, high), None))
    return talk.as_you(talk.subject, lambda: lines(choose))


@phrase("deed", "<picking:verb> again")
def _pick_again(talk: Talk, verb: tree.Name) -> Lines:
    name = which(talk, None if verb == A_PICK else verb)
    earlier = [pick for _, pick in talk.picks_made if pick.name == name]
    if not earlier:
        raise Mistake("Pick what? Say it in full, as in `pick a number from 1 to 5`.")
    if talk.subject == YOU and not talk.has_you:
        return talk.as_you(EVERYONE, lambda: _made(talk, lambda: earlier[-1]))
    return _made(talk, lambda: earlier[-1])


@phrase(
    "deed",
    "[try to] <guessed> (it|the number|what it be|<a_pick>|what <who> pick)",
    "[try to] <guessed> which [one|hand|side|way|<pick_noun>] [it be]",
    "(make|have|take) a! <guessed>",
)
def _guess(talk: Talk, guessed: None, **_: object) -> Lines:
    secrets = [pick for _, pick in talk.picks_made if pick.is_secret and pick.name != A_GUESS]
    if not secrets and talk.sides and (count := talk.dice_count):
        totals = tree.Range(tree.Number(count), tree.Number(count * talk.sides))
        secrets = [tree.MakePick(A_GUESS, totals, True)]
    if not secrets or not all(map(_is_the_same_for_all, secrets[-1].pool.walk())):
        raise Mistake("Guess from what? Say it in full, as in `guess a number from 1 to 6`.")
    return _made(talk, lambda: tree.MakePick(A_GUESS, secrets[-1].pool, talk.hides_picks))


def _is_the_same_for_all(node: tree.Node) -> bool:
    return not isinstance(node, tree.Player)


@phrase("deed", "<picking:verb> <a_pick>")
def _suggest(talk: Talk, verb: tree.Name, a_pick: Expression) -> Lines:
    """In a strategy."""
    return lines(tree.Pick(a_pick))


@phrase("pieces", "<value> [, <pieces>]")
def _pieces(talk: Talk, value: Expression, pieces: Sequence[Expression] = ()) -> list[Expression]:
    return [value, *pieces]


@phrase("event", "<saying> <pieces>")
def _say(talk: Talk, saying: None, pieces: Sequence[Expression]) -> Lines:
    """The plain `say` has no words for `the kick`."""
    return lines(tree.Say(tuple(pieces)))


# Doing anything in secret


def _hidden(done: Lines) -> Lines:
    """A pick is secret already. Anything else that a player does goes under `in secret:`."""
    if len(done) == 1 and isinstance(done[0].phrase, tree.AsThose):
        return block(done[0].phrase, _hidden(done[0].body))
    if all(isinstance(each.phrase, tree.AsThose) for each in done):
        return tuple(it for each in done for it in _hidden((each,)))
    if all(isinstance(each.phrase, tree.MakePick | tree.InSecret) for each in done):
        return done
    return block(tree.InSecret(), done)


@phrase("deed", "(secretly|privately) <deed…>", f"<deed…> [,] ({_UNSEEN})")
@phrase("deed", "<deed…> [,] (and|but) (keep (it|them) (secret|hidden)|hide (it|them))")
@phrase("deed", "<deed…> [,] (and|but) do not (show|tell) [it to|them to] anyone [else]")
@phrase("clause", "(in secret|secretly) [,] <steps:deed…>")
def in_secret(talk: Talk, deed: Later[Lines]) -> Lines:
    if "keep" in deed.words[0].forms and deed.says("it", "them"):
        raise Mistake("To hide dice, say so as they are rolled: `roll 2 dice in secret`.")
    with talk.supposing(hides_picks=True):
        return _hidden(deed.read())


@phrase("clause", f"({_AT_ONCE}) [,] <steps…>")
def at_once(talk: Talk, steps: Later[Lines], **_: object) -> Lines:
    with talk.supposing(hides_picks=True):
        return steps.read()


@phrase("deed", f"<a_pick_made:pick…> [,] ({_AT_ONCE})")
def _pick_at_once(talk: Talk, pick: Later[tree.MakePick], **_: object) -> Lines:
    with talk.supposing(hides_picks=True):
        return _pick(talk, pick)


@phrase("deed", "roll [<value:count>] (secret|hidden) dice")
def roll_secret_dice(talk: Talk, count: Expression = ONE) -> Lines:
    return _hidden(rolls(talk, tree.Roll((tree.Dice(count, tree.Number(6)),))))


HIDING = (in_secret, roll_secret_dice)

# Showing

_SHOW = "(show|reveal|uncover)"
_TO_ALL = "[to (everyone [else]|each other|the others)|at the same time|at once|together]"


def _shown(talk: Talk, secret: Expression) -> Lines:
    match secret:
        case tree.ListOf(items) if all(isinstance(each, tree.Pooled) for each in items):
            return tuple(line for each in items for line in _shown(talk, each))
        case tree.Pooled(name):
            return lines(tree.Show(tree.CrowdOwned(Crowd.EVERYONES, name)))
        case tree.Owned(_, name) if name.text in talk.names.picks and is_lone(talk, name):
            return lines(tree.Show(secret if talk.is_several else tree.ThePick(name)))
    return lines(tree.Show(secret))


@phrase("event", f"{_SHOW} <secret_dice>", "the <secret_dice> be (shown|revealed)")
@phrase("event", "lift [up] [all] the cups")
def _show_the_dice(talk: Talk, secret_dice: None = None) -> Lines:
    if talk.in_turn and not talk.everyone_rolled:
        return lines(tree.Show(talk.the_roll()))
    return _shown(talk, tree.Pooled(OWN_ROLL))


@phrase("deed", f"{_SHOW} [everyone] <value> {_TO_ALL}")
@phrase("event", "<value> be [then] (shown|revealed)")
def _show(talk: Talk, value: Expression) -> Lines:
    return _shown(talk, value)


@phrase("deed", f"{_SHOW} <a_pick:one> and <a_pick:other>")
def _show_both(talk: Talk, one: Expression, other: Expression) -> Lines:
    return _shown(talk, one) + _shown(talk, other)


@phrase("deed", f"{_SHOW} [it|them [all]|everything] {_TO_ALL}", "lift (your|their) cup")
def _reveal(talk: Talk) -> Lines:
    has_picked = any(pick.is_secret for _, pick in talk.picks_made) and "cup" not in talk.sentence
    names = every_name(talk, None) if has_picked else [OWN_ROLL]
    if not (has_picked or talk.names.hides_dice):
        raise Mistake("Show what? Nothing has been picked or rolled in secret.")
    if talk.subject != YOU or talk.is_several:
        name = which(talk, None, talk.subject) if has_picked else OWN_ROLL
        return _shown(talk, tree.Owned(talk.subject, name))
    if not has_picked:
        return _show_the_dice(talk)
    return tuple(line for name in names for line in _shown(talk, tree.Pooled(name)))


# What beats what

_BEATS = "(beat|defeat|win against|win over|crush|cut|cover|blunt|smash|wrap|break|eat|kill|\\>)"


@phrase("losers", "<offered> [(and|,|, and) <losers>]")
def _losers(talk: Talk, offered: tree.Word, losers: Sequence[tree.Word] = ()) -> list[tree.Word]:
    return [offered, *losers]


@phrase("beating", f"<offered:winner> {_BEATS} <losers>")
@phrase("beating", "<losers> (lose to|be beaten by) <offered:winner>")
def _beats(talk: Talk, winner: tree.Word, losers: Sequence[tree.Word]) -> Lines:
    if winner in losers:
        raise Mistake(f"`{winner.text}` cannot beat itself. Name two different picks.")
    return lines(*(tree.Beats(winner, each) for each in losers))


same("event", "<beating>")
same("heading", "<beating>")
