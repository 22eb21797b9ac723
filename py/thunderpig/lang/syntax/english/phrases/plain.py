"""Any part of a sentence may be in the plain grammar, as in `if the roll has a full house you win`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.building import build
from thunderpig.lang.syntax.english.patterns import Meaning, finder
from thunderpig.lang.syntax.english.phrases.values import best_die
from thunderpig.lang.syntax.english.talk import THE_ROLL, THEY, Talk, is_a_group, lines
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.grammar import END
from thunderpig.lang.syntax.made_names import MadeNames, fits, fits_in_a_line
from thunderpig.lang.syntax.own_words import OwnWords
from thunderpig.lang.syntax.parser import Driver, Stuck, leaves, parse
from thunderpig.lang.syntax.words import Piece

_COLON = Piece("word", ":", 0)
# The English phrases say these better, and know whether `or` joins two questions or two numbers.
_LEFT_TO_ENGLISH = (
    tree.Arithmetic,
    tree.Dash,
    tree.ListOf,
    tree.Negative,
    tree.Question,
    tree.Pattern,
)


_BEST_DICE: dict[tree.Node, tree.Extreme] = {
    tree.Known(tree.Fact.HIGHEST_DIE): tree.Extreme.HIGHEST,
    tree.Known(tree.Fact.LOWEST_DIE): tree.Extreme.LOWEST,
}
_IN_A_LIST = (tree.Number, tree.Plural, tree.Word, tree.Square, tree.Pattern, tree.Question)


def _phrases(
    words: Sequence[Word], start: int, names: MadeNames, lead: str, *, opens: bool
) -> Iterator[tuple[int, tree.Phrase]]:
    """Each plain phrase that starts here, once `lead` is put before it."""
    before = (Piece("word", lead, 0),) if lead else ()
    pieces = (*before, *(word.piece for word in words[start:]))
    own = OwnWords(names.named, names.dice, names.has_board, names.kinds).among(pieces)
    driver, lengths, length = Driver(), [], 0
    with suppress(Stuck, Mistake):
        for leaf in leaves(pieces, own, driver.can_take):
            if leaf.terminal in (END, "_COLON"):
                break
            driver.take(leaf)
            length += leaf.length
            if driver.can_take("_COLON" if opens else END):
                lengths.append(length)
    for length in lengths:
        with suppress(Stuck, Mistake):
            clause = (*pieces[:length], _COLON) if opens else pieces[:length]
            yield start + length - len(before), build(parse(clause, own), 0)


def _adopted(node: tree.Node, talk: Talk) -> tree.Node:
    """`the roll` and `they` mean what they do in the rest of the sentence."""

    def change(part: tree.Node) -> tree.Node:
        if part == THE_ROLL:
            return talk.the_roll()
        if part in _BEST_DICE:
            return best_die(talk, _BEST_DICE[part])
        if part == THEY and talk.they:
            if is_a_group(talk.they):
                raise Mistake("`they` may be several players here. Start the sentence with `they`.")
            return talk.they
        return part

    return node.rewritten(change)


def _finds(
    kind: str, lead: str, opens: bool, part_of: Callable[[tree.Phrase], tree.Node | None]
) -> None:
    @finder(kind)
    def find(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
        hearing = names._replace(has_they=True)
        for end, phrase in _phrases(words, start, names, lead, opens=opens):
            part = part_of(phrase)
            if part and (
                fits(part, hearing)
                if isinstance(part, tree.Phrase)
                else fits_in_a_line(part, hearing)
            ):
                yield end, lambda talk, part=part: _meaning(kind, part, talk)


def _meaning(kind: str, part: tree.Node, talk: Talk) -> object:
    part = _adopted(part, talk)
    if talk.names.kinds:
        from thunderpig.lang.syntax.english.kinds.naming import adopted

        part = adopted(part, talk)
        talk.asked += (part,) if isinstance(part, tree.Question) else ()
    if not isinstance(part, tree.Phrase) or isinstance(part, tree.Opener):
        return part
    if isinstance(part, tree.Keep | tree.Reroll | tree.RollTheRest):
        talk.needs_one_roll()
    talk.hear(part)
    return lines(part)


def _value(phrase: tree.Phrase) -> tree.Node | None:
    is_one_value = isinstance(phrase, tree.Say) and len(phrase.pieces) == 1
    value = phrase.pieces[0] if isinstance(phrase, tree.Say) and is_one_value else None
    is_someone = isinstance(value, tree.Player | tree.PlayerWith) or (value and is_a_group(value))
    is_no_number = value in (tree.Known(tree.Fact.NOTHING), tree.Known(tree.Fact.THE_ROUND))
    return None if isinstance(value, _LEFT_TO_ENGLISH) or is_someone or is_no_number else value


def _question(phrase: tree.Phrase) -> tree.Node | None:
    is_whole = isinstance(phrase, tree.If) and isinstance(phrase.question, tree.Question)
    if not (isinstance(phrase, tree.If) and is_whole):
        return None
    # In `if the roll is 1, you get a point`, `you` is no part of a list.
    lists = (
        node.items if isinstance(node, tree.ListOf) else node.parts
        for node in phrase.walk()
        if isinstance(node, tree.ListOf | tree.AllOf | tree.AnyOf)
    )
    is_runaway = any(not isinstance(item, _IN_A_LIST) for items in lists for item in items[1:])
    return None if is_runaway else phrase.question


def _statement(phrase: tree.Phrase) -> tree.Node | None:
    # In `roll a die and roll a die`, the second `roll` is not a number of dice.
    is_runaway = isinstance(phrase, tree.Roll) and any(
        each.count == THE_ROLL for each in phrase.groups[1:]
    )
    return None if isinstance(phrase, tree.Heading) or is_runaway else phrase


_finds("plain_value", "say", False, _value)
_finds("plain_question", "if", True, _question)
_finds(
    "plain_opener", "", True, lambda phrase: None if isinstance(phrase, tree.Heading) else phrase
)
_finds("plain_statement", "", False, _statement)
_finds(
    "plain_heading", "", False, lambda phrase: phrase if isinstance(phrase, tree.Heading) else None
)
