"""Speaking of picks and secret dice: `your bid`, `the kick`, `everyone's dice`.

These come before the other values, since `your pick` and `your dice` mean more here. Each needs a word that
is found only in a text with picks or secret dice, so no other text is touched.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import OF_SECRETS, Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.people import Test, best_pick, placed_in
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    OTHERS,
    THEY,
    YOU,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import (
    A_GUESS,
    A_PICK,
    OWN_ROLL,
    Crowd,
    Expression,
    Extreme,
    Gauge,
    Relation,
    Who,
)

DICE = tree.Name("dice")  # how many each player has
ALL_THE_DICE = tree.Pooled(OWN_ROLL)
_FOR_ANY_PICK = frozenset(("pick", "choice"))
OF_SECRETS.update((
    "offered", "a_pick", "picks", "rare", "sifted", "gathered", "dice_held", "among",
    "picking", "any_pick", "a_pick_made", "beating", "losers",
))  # fmt: skip


def _finds(kind: str, meaning_of: Callable[[Word, MadeNames], Meaning | None]) -> None:
    OF_SECRETS.add(kind)

    @finder(kind)
    def find(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
        if (names.picks or names.hides_dice) and (meaning := meaning_of(words[start], names)):
            yield start + 1, meaning


def _named(word: Word, names: MadeNames) -> Meaning | None:
    """As a noun or a verb: `the kick`, `kicks`, `kicked`. None stands for whichever pick is meant."""
    stems = {*word.forms, word.text.removesuffix("ed"), word.text.removesuffix("d")}
    if name := min((stems & names.picks) - {A_PICK.text}, default=None):
        return lambda talk: tree.Name(name)
    return (lambda talk: None) if names.picks and word.forms & _FOR_ANY_PICK else None


def _noun(word: Word, names: MadeNames) -> Meaning | None:
    if names.picks and "number" in word.forms:
        return lambda talk: None
    return _named(word, names)


def _several(word: Word, names: MadeNames) -> Meaning | None:
    is_plural = word.text.endswith("s") and word.text not in names.picks
    return _noun(word, names) if is_plural else None


def _just_named(word: Word, names: MadeNames) -> Meaning | None:
    is_own_word = word.text in names.picks - {A_PICK.text, A_GUESS.text}
    return (lambda talk: tree.Name(word.text)) if is_own_word else None


_finds("bare_pick", _just_named)
_finds("pick_name", _named)
_finds("pick_noun", _noun)
_finds("pick_nouns", _several)


def only_where(kind: str, fits: Callable[[Word, MadeNames], object]) -> None:
    """A word with no meaning of its own, which keeps a phrase to the texts that it suits."""
    _finds(kind, lambda word, names: (lambda talk: None) if fits(word, names) else None)


_GUESSING = frozenset(("guess", "guessed", "be", "get"))
only_where("secret_dice", lambda word, names: names.hides_dice and "dice" in word.forms)
only_where("secret_roll", lambda word, names: names.hides_dice and word.text == "roll")
only_where("table_of_dice", lambda word, names: names.hides_dice and word.text == "table")
only_where("the_secret", lambda word, names: names.picks and word.text in {"secret"} - names.all)
only_where("guessed", lambda word, names: A_GUESS.text in names.picks and word.forms & _GUESSING)
only_where("closest", lambda word, names: names.picks and word.text in ("closest", "nearest"))
only_where("saying", lambda word, names: word.text == "say")


@finder("offered")
def _offered(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A word that can be picked, with or without its quotes."""

    def meaning(text: str, talk: Talk) -> tree.Word:
        return tree.Word(text.capitalize())

    for end in range(start + 1, min(start + 3, len(words)) + 1) if names.offered else ():
        text = " ".join(word.text for word in words[start:end]).casefold()
        if known := next(
            (it for it in (text, text.removesuffix("s")) if it in names.offered), None
        ):
            yield end, partial(meaning, known)


def which(talk: Talk, name: tree.Name | None, who: Who | None = None) -> tree.Name:
    """Where the words are just `your pick`, it is the last that this player made, or that anyone did."""
    if name:
        return name
    made = [(picker, pick.name) for picker, pick in talk.picks_made if pick.name != A_GUESS]
    theirs = [name for picker, name in made if picker == who]
    others = sorted(talk.names.picks - {A_GUESS.text}) or [A_GUESS.text]
    return (theirs or [name for _, name in made] or [tree.Name(others[0])])[-1]


def is_lone(talk: Talk, name: tree.Name) -> bool:
    """Whether only one player has such a pick at a time."""
    pickers = {picker for picker, pick in talk.picks_made if pick.name == name}
    return len(pickers) <= 1 and EVERYONE not in pickers


def every_name(talk: Talk, name: tree.Name | None) -> list[tree.Name]:
    """`the picks` may be a kick and a dive."""
    latest = which(talk, name)
    if name or not is_lone(talk, latest):
        return [latest]
    names = dict.fromkeys(pick.name for _, pick in talk.picks_made if pick.is_secret)
    return [each for each in names if is_lone(talk, each)] or [latest]


def owned(who: Who, name: tree.Name) -> Expression:
    if who in (EVERYONE, OTHERS):
        return tree.CrowdOwned(Crowd.EVERYONES if who == EVERYONE else Crowd.THE_OTHERS, name)
    if is_a_group(who) and not isinstance(who, tree.Leaders):
        raise Mistake("That may be several players. Start the sentence with who they are.")
    return tree.Owned(who, name)


def claim_that(subject: Expression, relation: Relation, other: Expression) -> Expression:
    return tree.Compare(subject, False, relation, other)


# So that `guess a number from 1 to 6` and `pick heads or tails` are picks here, like any other.
same("deed", "<any_pick>")
same("offer", "[you] <any_pick>")

# Values

same("term", "<offered>")
SECRET = "[secret|hidden]"


@phrase(
    "term",
    f"<whose:who> {SECRET} <pick_noun:name>",
    "<whose:who> <the_secret:name>",
    "the <pick_name:name> of <who>",
    "(what|whatever|the (number|one|amount) [that]) <who> <pick_name:name>",
)
def pick_of(talk: Talk, who: Who, name: tree.Name | None) -> Expression:
    is_unsaid = name is None and "number" in talk.sentence and "secret" not in talk.sentence
    theirs = owned(who, which(talk, name, who))
    if is_unsaid and talk.everyone_rolled:
        return talk.either("The number that was picked, or rolled?", theirs, talk.roll_of(who))
    return theirs


@phrase("term", "the <counted> [that] <who> <pick_name:name>")
def _staked(talk: Talk, counted: tree.Name, who: Who, name: tree.Name | None) -> Expression:
    """`the coins they bid`"""
    talk.stakes = {**talk.stakes, which(talk, name, who): counted}
    talk.unit_said = None
    return owned(who, which(talk, name, who))


@phrase("picks", f"[all [of]|both [of]|everyone 's|the two] {SECRET} <pick_nouns:name>")
def all_the_picks(talk: Talk, name: tree.Name | None) -> Expression:
    each = tuple(map(tree.Pooled, every_name(talk, name)))
    return tree.ListOf(each) if each[1:] else each[0]


same("term", "<picks> [added [up|together]|together|combined]")


same("gathered", "<picks>", "<dice_held>", "<sifted>", "\\( <gathered> \\)")
fixed("gauge", {each: each.value for each in Gauge} | {Gauge.TOTAL_OF: "the (total|sum) of"})


@phrase("gathered", "<picks:one> , <picks:other>")
def _both(talk: Talk, one: Expression, other: Expression) -> Expression:
    return tree.ListOf((one, other))


@phrase("term", "<gauge> <gathered>")
def _measure(talk: Talk, gauge: Gauge, gathered: Expression) -> Expression:
    return tree.Measure(gauge, gathered)


@phrase("sifted", "<extreme> <figure> of <gathered>")
def _extremes(
    talk: Talk, extreme: Extreme, figure: tree.Number, gathered: Expression
) -> Expression:
    return tree.Extremes(extreme, figure, gathered)


@phrase("term", f"the! {SECRET} <pick_name:name>", "the! <the_secret:name> [number|word]")
@phrase("term", "bare! <bare_pick:name>")
def the_pick(talk: Talk, name: tree.Name | None) -> Expression:
    name = which(talk, name)
    if is_lone(talk, name) or name == A_GUESS or "secret" in talk.sentence:
        return tree.ThePick(name)
    if not (talk.has_you or talk.subject != YOU):
        raise Mistake(f"Whose? Say `player 1's {name.text}`, or `the highest {name.text}`.")
    return tree.Owned(talk.subject, name)


_GAUGES = {Extreme.HIGHEST: Gauge.HIGHEST_OF, Extreme.LOWEST: Gauge.LOWEST_OF}
_UNIQUE = "(unique|unmatched|unrepeated)"
_NOBODY_ELSE = "[that|which] nobody else [have] <pick_name:verb>"


@phrase("term", "the <extreme> <pick_name:name>", "the <extreme> number <pick_name:name>")
def _best(talk: Talk, extreme: Extreme, name: tree.Name | None) -> Expression:
    return tree.Measure(_GAUGES[extreme], all_the_picks(talk, name))


@phrase("term", "the <placing> <extreme> <pick_name:name>")
def _next_best(talk: Talk, placing: int, extreme: Extreme, name: tree.Name | None) -> Expression:
    return placed_in(talk, placing, extreme, all_the_picks(talk, name))


@phrase(
    "rare",
    f"[<extreme>|only] {_UNIQUE} <pick_noun:name>",
    f"[<extreme>] <pick_noun:name> {_NOBODY_ELSE}",
    f"(something|anything|one) {_NOBODY_ELSE}",
)
def _rare(
    talk: Talk,
    name: tree.Name | None = None,
    verb: tree.Name | None = None,
    extreme: Extreme | None = None,
) -> tuple[tree.Name, Expression]:
    """A pick's name, and those of the picks that are meant."""
    name = which(talk, name or verb)
    alone = tree.Unique(tree.Pooled(name))
    return name, tree.Extremes(extreme, ONE, alone) if extreme else alone


@phrase("sifted", "<rare>")
def _rare_picks(talk: Talk, rare: tuple[tree.Name, Expression]) -> Expression:
    return rare[1]


same("term", "<sifted>")


@phrase("sifted", "the unique ones among <gathered:term>")
def _unique_among(talk: Talk, term: Expression) -> Expression:
    return tree.Unique(term)


@phrase("sifted", "whatever lose to <a_pick:term>")
def _beaten(talk: Talk, term: Expression) -> Expression:
    return tree.BeatenBy(term)


@phrase("term", "(the number of|how many) (player|people) [who|that] <pick_name:name> <term>")
@phrase("countable", "(player|one) (who|that) <pick_name:name> <term>")
def how_many_picked(talk: Talk, name: tree.Name | None, term: Expression) -> Expression:
    return tree.Count(term, all_the_picks(talk, name))


# Secret dice

_ON_THE_TABLE = "(on the table|in play|in the game|left)"


@phrase("dice_held", f"<whose:who> {SECRET} <secret_dice>")
def _dice_of(talk: Talk, who: Who, secret_dice: None) -> Expression:
    return ALL_THE_DICE if who == EVERYONE else owned(who, OWN_ROLL)


phrase("gathered", "\\( <whose:who> <secret_roll:secret_dice> \\)")(_dice_of)
phrase("dice_held", "<whose:who> (secret|hidden) <secret_roll:secret_dice>")(_dice_of)


@phrase("dice_held", f"all [of] {SECRET} <secret_dice> [{_ON_THE_TABLE}]")
@phrase("dice_held", f"the <secret_dice> {_ON_THE_TABLE}", "the! (secret|hidden) <secret_dice>")
def _all_the_dice(talk: Talk, secret_dice: None) -> Expression:
    return ALL_THE_DICE


@phrase("term", f"(the [total] number of|how many) <secret_dice> [there be] {_ON_THE_TABLE}")
def _how_many_dice(talk: Talk, secret_dice: None) -> Expression:
    return tree.Measure(Gauge.SIZE_OF, ALL_THE_DICE)


@phrase("dice", "[all [of]] (your|their) [remaining] <secret_dice> [dice]")
@phrase("dice", "\\( your <secret_dice> \\) dice")
@phrase("dice", "as many <secret_dice> as (you|they) have [left]")
def _as_many_as_you_have(talk: Talk, secret_dice: None) -> tree.Dice:
    if DICE.text in talk.names.own:
        return tree.Dice(tree.Owned(YOU, DICE), tree.Number(6))
    if "dice" not in {word.text for word in talk.words}:
        return tree.Dice(ONE, tree.Number(6))
    raise Mistake("How many dice? Say `roll 5 dice`, or `everyone starts with 5 dice` at the top.")


@phrase("made", "<secret_dice>")
def _dice_handed_out(talk: Talk, secret_dice: None) -> tree.Name:
    return DICE


same("term", "<dice_held>")
same("roll", "<dice_held>")
same("among", "(in|among|amongst) <gathered>")


@phrase("among", "on <table_of_dice>")
def _on_the_table(talk: Talk, table_of_dice: None) -> Expression:
    return ALL_THE_DICE


@phrase("wanted", "<faces>")
def _face_wanted(talk: Talk, faces: int) -> Expression:
    return tree.Plural(faces)


same("wanted", "[dice (showing|that show|that be|with)] <term>")


@phrase("term", "(the number of|how many) <wanted> [there be|be] <among>")
@phrase("countable", "<wanted> <among>")
def _count(talk: Talk, wanted: Expression, among: Expression) -> Expression:
    return tree.Count(wanted, among)


@phrase("simple_question", "there be <bound> [of] <wanted> <among>")
def _there_are(talk: Talk, bound: Test, wanted: Expression, among: Expression) -> Expression:
    return bound(tree.Count(wanted, among))


# Who leads


@phrase("contest", "<extreme> <pick_name:name>")
@phrase("lead", "<pick_name:name> <extreme> [number|one|amount]")
@phrase("lead", "(have|make|made) <extreme> <pick_name:name>")
def _best_pick(talk: Talk, extreme: Extreme, name: tree.Name | None) -> tree.Contest:
    return best_pick(talk, extreme, which(talk, name))


@phrase("leaders", "the <extreme> bidder")
def _best_bidder(talk: Talk, extreme: Extreme) -> Who:
    return tree.Leaders(tree.Contest(extreme, tree.Owned(THEY, tree.Name("bid"))))


@phrase("who", "the (player|one) with <rare>", "the! <rare>")
def _who_was_alone(talk: Talk, rare: tuple[tree.Name, Expression]) -> Who:
    talk.they = tree.Those(
        EVERYONE, claim_that(tree.Owned(THEY, rare[0]), Relation.INSIDE, rare[1])
    )
    return talk.they
