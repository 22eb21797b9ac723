"""The lines at the far left that say what is in a pile."""

from collections.abc import Iterator, Sequence
from typing import cast

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.piles import HOLDERS, STANDARD_PACK, SUITS
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.card_names import USUAL_PILE, CardNames
from thunderpig.lang.syntax.english.matching import Match, matched
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.names import THING, THINGS
from thunderpig.lang.syntax.english.talk import ONE, Lines, Talk, lines
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression
from thunderpig.lang.syntax.words import NUMBER_WORDS, PLURAL_WORDS, RESERVED

Batches = tuple[tree.Batch, ...]
_NO_NAME = RESERVED | NUMBER_WORDS.keys() | PLURAL_WORDS.keys() | {
    "card", "cards", "each", "every", "copy", "copies", "numbered", "numbers", "plus", "no", "it",
    "inside", "standard", "playing", "there", "use", "worth", "x", "dice", "die", "that", "which",
    "times", "twice", "some", "all", "discard", "draw", "we", "make", "put", "fill", "shuffle",
    "contains", "have", "holds", "starts", "when", "points", "on", "for", "full", "normal", "says",
}  # fmt: skip
_ANYTHING = (tree.Batch(ONE, tree.StandardPack()),)
_ENDING_IN_IE = ("cookie", "zombie", "brownie", "pie", "tie", "sweetie", "pixie", "movie", "genie")


def piles_made(words: tuple[Word, ...], names: MadeNames) -> list[tree.Phrase]:
    """For the first look at a text, when it is not yet known to have a pile."""
    names = names._replace(cards=CardNames())
    match = matched("card_opening", words, names).match or matched("headings", words, names).match
    if match is None:
        return []
    try:
        made = cast("Lines", match.read(Talk(names)))
    except Mistake:  # a pile is made all the same, so that this is the text's only mistake
        return [tree.Pile(name, _ANYTHING) for name in _piles_named_in(match, names)]
    return [each.phrase for each in made if isinstance(each.phrase, tree.Pile | tree.EventCard)]


def _piles_named_in(match: Match, names: MadeNames) -> Iterator[str]:
    for slot, part in match.slots:
        if slot.kind == "card_new_pile":
            yield str(part.read(Talk(names)))
        elif slot.kind in ("card_pack", "card_head", "card_numbered"):
            yield USUAL_PILE
        else:
            yield from _piles_named_in(part, names)


def can_name(word: Word) -> bool:
    return word.piece.kind == "word" and word.text[0].isalpha() and word.text not in _NO_NAME


def _one(plural: str) -> str:
    """Records store it, so this can never change."""
    if plural.endswith(("ss", "us", "is")) or not plural.endswith("s") or len(plural) < 4:
        return plural
    if plural.endswith("ies") and plural[:-1] not in _ENDING_IN_IE:
        return f"{plural[:-3]}y"
    if plural.endswith(("lves", "eaves", "ieves", "arves")):
        return f"{plural[:-3]}f"
    if plural in ("knives", "lives"):
        return f"{plural[:-3]}fe"
    is_long = plural.endswith(("oxes", "ches", "shes", "sses", "atoes", "eroes", "goes", "uses"))
    return plural[:-2] if is_long and not plural.endswith(("ouses", "fuses")) else plural[:-1]


@finder("card_new")
def _new_card(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """`bombs`, `magic beans`, or `red marbles`, which are just `red`."""
    if words[start].piece.kind == "SIZE":
        yield start + 1, lambda talk: f"d{words[start].text}"
    for end in range(start + 1, min(start + 3, len(words)) + 1):
        said = list(words[start:end])
        if said[1:] and said[-1].forms & {*THINGS, "card", "dice"}:
            said.pop()
        if len(said) < 3 and all(map(can_name, said)):
            yield end, lambda talk, said=said: " ".join(word.text for word in said)


@finder("card_new_pile")
def _new_pile(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    for end in range(start + 1, min(start + 2, len(words)) + 1):
        *first, holder = " ".join(word.text for word in words[start:end]).split() or [""]
        is_plain = first in (["draw"], ["card"], ["dice"], ["main"])
        can_name = not first[1:] and all(each.isalpha() and each not in _NO_NAME for each in first)
        if holder in HOLDERS and (is_plain or can_name):
            noun = USUAL_PILE if holder == "pack" or first == ["draw"] else holder
            name = noun if is_plain else " ".join([*first, noun])
            yield end, lambda talk, name=name: name


# What is in a pile

same("card_amount", "<figure>", "<setting>")
same("card_bound", "<card_amount>")


@phrase("card_bound", "(-|minus) <figure>")
def _below_zero(talk: Talk, figure: tree.Number) -> Expression:
    return tree.Negative(figure)


_NUMBERS = "[number|[number] card|<card_noun>] [numbered|[with] [the] numbers|going] [from]"


@phrase("card_span", f"{_NUMBERS} <card_bound:low> ([up] to|-|through) <card_bound:high> [on them]")
def _span(talk: Talk, low: Expression, high: Expression, card_noun: str = "") -> tree.Range:
    return tree.Range(low, high)


@phrase("card_face", "<text>")
def in_quotes(talk: Talk, text: str) -> tree.Word:
    if not text or text.lstrip("-").isdecimal():
        raise Mistake("A card needs a word in its quotes. A number needs no quotes.")
    return tree.Word(text)


@phrase("card_face", "<card_new>")
def _as_said(talk: Talk, card_new: str) -> tree.Word:
    return tree.Word(card_new)


same("card_faces", f"<card_quoted> [{THING}]")
phrase("card_quoted", "<text>")(in_quotes)


@phrase("card_faces", "<card_new>")
def _one_of_several(talk: Talk, card_new: str) -> tree.Word:
    return tree.Word(card_new if card_new in talk.names.dice else _one(card_new))


@phrase("card_suits", "<card_faces:suit> [(,|and|, and) ~a! <card_suits:others>]")
def _suits(
    talk: Talk, suit: tree.Word, others: tuple[tree.Word, ...] = ()
) -> tuple[tree.Word, ...]:
    return (tree.Word(suit.text.casefold()), *others)


_IN_SUITS = "[in [each of] [[<whole>] (colour|color|suit) [:|,]] <card_suits:suits>]"
_OF_EACH = "of (each|every) [number|card|one]"
same(
    "card_copies",
    f"[,] [with] <card_amount> [copy] {_OF_EACH}",
    f"\\( <card_amount> [copy] [{_OF_EACH}] \\)",
    "[,] (x|×|*) <card_amount>",
    "\\( (x|×) <card_amount> \\)",
    "[,] <card_amount> (times [over|each]|copy)",
)
fixed("card_copies", {tree.Number(2): "[,] twice [over|each]"})


@phrase(
    "card_batch",
    f"<card_span:cards> [card] {_IN_SUITS} [<card_copies:copies>]",
    f"<card_amount:copies> ((copy|set|lot) of [each]|[copy] {_OF_EACH} [of]|each of)"
    f" <card_span:cards> {_IN_SUITS}",
    "<card_amount:copies> (copy|set|lot) of (<card_pack:cards>|<card_bound:cards>|<card_face:cards>)"
    f" {_IN_SUITS}",
    "[<card_amount:copies>] <card_pack:cards>",
    f"<card_amount:copies> [x|×] <card_faces:cards> {_IN_SUITS}",
    f"<card_amount:copies> (<card_plural:cards>|{THING} (worth|numbered|marked|with|that say)"
    " <card_bound:cards> [point])",
    f"(<card_bound:cards>|<card_face:cards>) {_IN_SUITS} [<card_copies:copies>]",
)
def _batch(
    talk: Talk,
    cards: Expression,
    copies: Expression = ONE,
    suits: tuple[tree.Word, ...] = (),
    whole: int | None = None,
) -> Batches:
    if suits and any(isinstance(each, tree.Name | tree.StandardPack) for each in cards.walk()):
        raise Mistake("Cards with suits need plain numbers, as in `1 to 9 in red and blue`.")
    if isinstance(cards, tree.Name):
        raise Mistake(f"A card is a plain number or a word. Try `1 to {cards.text}`.")
    if whole not in (None, len(suits)):
        raise Mistake(f"That says {whole}, but names {len(suits)}.")
    return (tree.Batch(copies, cards, suits),)


@phrase("card_plural", "<faces>")
def _plural(talk: Talk, faces: int) -> Expression:
    return tree.Number(faces)


@phrase("card_batch", f"<card_amount:count> {THING} [,] <card_span:cards> [<card_copies:copies>]")
def _so_many_numbered(
    talk: Talk, count: Expression, cards: tree.Range, copies: Expression | None = None
) -> Batches:
    """`20 cards numbered 1 to 10` are two of each."""
    match count, cards.low, cards.high:
        case tree.Number(size), tree.Number(low), tree.Number(high) if high >= low:
            each, over = divmod(size, high - low + 1)
            if over or not each or copies not in (None, tree.Number(each)):
                raise Mistake(
                    f"{size} cards cannot have the same number of each from {low} to {high}."
                )
            return (tree.Batch(tree.Number(each), cards),)
    return (tree.Batch(copies or ONE, cards),)


_STANDARD = "(standard|normal|ordinary|regular|full|real|proper)"


@phrase(
    "card_pack",
    f"{_STANDARD} [<whole> [-] card] (deck|pack) [of [<whole>] [playing] card]",
    "<whole> [-] card (deck|pack)",
    f"[(deck|pack) of] [<whole>] ({_STANDARD} [playing]|playing) card",
)
def _standard_pack(talk: Talk, whole: int = len(STANDARD_PACK)) -> Expression:
    if whole != len(STANDARD_PACK):
        raise Mistake("A standard pack has 52 cards. For more, add `with 2 jokers` or the like.")
    return tree.StandardPack()


fixed(
    "card_unwanted",
    {each: f"{each} [card]" for each in ("ace", "jack", "queen", "king", "red", "black", *SUITS)}
    | {"picture": "(picture|face|court) card", "joker": "joker"},
)


@phrase("card_left_out", "<card_unwanted:sort> [(,|and|or|, and|, or) <card_left_out:others>]")
def _left_out(talk: Talk, sort: str, others: tuple[str, ...] = ()) -> tuple[str, ...]:
    return others if sort == "joker" else (sort, *others)  # a standard pack has none


@phrase(
    "card_pack",
    "<card_pack:_> [,] (without|with no|minus|except) <card_left_out:without>",
    "<card_pack:_> [,] with <card_left_out:without> (taken out|removed)",
)
def _part_of_a_pack(talk: Talk, without: tuple[str, ...]) -> Expression:
    return tree.StandardPack(without)


@phrase(
    "card_batches",
    "<card_batch:first>",
    "<card_batch:first> (,|and|, and|plus|, plus|+|with) <card_batches:others>",
)
def _batches(talk: Talk, first: Batches, others: Batches = ()) -> Batches:
    return first + others


_THERE_IS = (
    "[there be|[you|we] (use|need|have|play with|will need)|(the|this) game (have|use|need)"
    "|make|shuffle|get|take|start with]"
)
_HAS = (
    "(of|with|have|contain|containing|:|=|be|[that|which] (have|contain)|start with|of card [:|,]"
    "|[be] (made [up] of|filled with|full of))"
)
_IN_IT = "[in it|inside [it]]"


@phrase(
    "cards_heading",
    f"{_THERE_IS} <card_pack:pack> [[,] (with|and|plus) <card_batches:batches>|[,] (with no|without) joker]",
    f"{_THERE_IS} (deck|pack) of cards$",
)
def _a_standard_pack(talk: Talk, pack: Expression | None = None, batches: Batches = ()) -> Lines:
    return lines(tree.Pile(USUAL_PILE, (tree.Batch(ONE, pack or tree.StandardPack()), *batches)))


@phrase(
    "cards_heading",
    f"{_THERE_IS} <card_new_pile:name> {_HAS} [:] <card_batches:batches> {_IN_IT}",
    "(put|there be|shuffle|mix) <card_batches:batches> (in|into) <card_new_pile:name>",
    "in <card_new_pile:name> [,] (there be|be|put) <card_batches:batches>",
    "fill <card_new_pile:name> with <card_batches:batches>",
)
def _pile(talk: Talk, name: str, batches: Batches) -> Lines:
    [first, *others] = batches
    if not (others or first.suits or first.copies != ONE) and isinstance(
        first.cards, tree.Number | tree.Word
    ):
        raise Mistake(
            f"What is in the {name}? Say something like `1 to 10`, or `5 gold and 2 bombs`."
        )
    return lines(tree.Pile(name, batches))


@phrase(
    "cards_heading",
    f"{_THERE_IS} (deck|pack) of <card_of_a_deck:name> cards$ [:|,] <card_batches:batches>",
    f"{_THERE_IS} (deck|pack) of <card_amount:count> <card_of_a_deck:name> cards$ [,] <card_span:cards>",
)
def _a_deck_of_its_cards(
    talk: Talk,
    name: str,
    batches: Batches = (),
    count: Expression = ONE,
    cards: tree.Range | None = None,
) -> Lines:
    """`a deck of treasure cards numbered 1 to 10`"""
    return _pile(talk, name, _so_many_numbered(talk, count, cards) if cards else batches)


@phrase(
    "cards_heading", f"{_THERE_IS} <card_new_pile:name> {_HAS} <card_amount:count> {THING} {_IN_IT}"
)
def _of_so_many(talk: Talk, name: str, count: Expression) -> Lines:
    if count == tree.Number(len(STANDARD_PACK)):
        return lines(tree.Pile(name, (tree.Batch(ONE, tree.StandardPack()),)))
    numbered = lines(tree.Pile(name, (tree.Batch(ONE, tree.Range(ONE, count)),)))
    return talk.either("What is on them? They could be numbered from 1.", numbered)


@phrase("cards_heading", f"{_THERE_IS} cards$ [be] <card_span:cards> [<card_copies:copies>]")
def _numbered_cards(talk: Talk, cards: tree.Range, copies: Expression = ONE) -> Lines:
    return lines(tree.Pile(USUAL_PILE, (tree.Batch(copies, cards),)))


@phrase("cards_heading", "(there be|[you|we] (use|need|have)) <card_numbered:batches>")
def _some_numbered_cards(talk: Talk, batches: Batches) -> Lines:
    return lines(tree.Pile(USUAL_PILE, batches))


phrase("card_numbered", "<card_amount:count> card [,] <card_span:cards> [<card_copies:copies>]")(
    _so_many_numbered
)
