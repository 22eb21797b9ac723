"""Prints what is about cards. Each function gives None for any other node."""

from typing import TYPE_CHECKING

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Expression, Extreme, Gauge, Relation

if TYPE_CHECKING:
    from thunderpig.lang.syntax.printer.values import Style

_ONE, _YOU = tree.Number(1), tree.Player(tree.Person.YOU)
_MOST = {Extreme.HIGHEST: "most", Extreme.LOWEST: "fewest"}
_ALREADY_TIGHT = (tree.Number, tree.Name)


def phrase(node: tree.Phrase, style: "Style") -> str | None:
    if isinstance(node, tree.CardHeading):
        return _heading(node, style)
    match node:
        case tree.Draw(count, pile, False):
            return f"turn up {_so_many(count, style)} from the {pile}"
        case tree.Draw(count, pile, _, is_face_up, tops_up):
            some, way = _so_many(count, style), " face up" if is_face_up else ""
            if tops_up:
                return f"draw from the {pile}{way} until you have {some}"
            return f"draw {some} from the {pile} into your hand{way}"
        case tree.Deal(count, pile, to, is_face_up):
            some, way = (
                _so_many(count, style) if count else "all the cards",
                " face up" * is_face_up,
            )
            return f"deal {some} from the {pile} to {whom(to, style)}{way}"
        case tree.Reshuffle(gathering, pile):
            return f"{gathering.value} the {pile}"
        case tree.MoveCards():
            return _move(node, style)
        case tree.ShowCards():
            return "show the played cards"
        case tree.CallSuit(is_colour):
            return f"choose the {'colour' if is_colour else 'suit'} to follow"
        case tree.Take(tree.Number(number), tree.Name("deck" | "bag" as pile)):
            return f"remove {number} from the {pile}"
        case tree.RollCards(_, dice):
            return f"roll {style.bare(dice)}"
    return None


def whom(who: Expression, style: "Style") -> str:
    return "them" if who == tree.Player(tree.Person.THEY) else style.bare(who)


def _so_many(count: Expression, style: "Style") -> str:
    if count == _ONE:
        return "a card"
    words = style.bare(count)
    return f"{words} cards" if isinstance(count, _ALREADY_TIGHT) else f"({words}) cards"


def _heading(node: tree.CardHeading, style: "Style") -> str:
    match node:
        case tree.Pile(name, batches):
            return f"the {name} has " + " and ".join(_batch(each, style) for each in batches)
        case tree.EventCard(label, pile, copies):
            count = f"{style.bare(copies)} " if copies else ""
            noun = "card" if copies in (None, _ONE) else "cards"
            return f"{count}{noun} {style.bare(label)}" + (f" in the {pile}" if pile else "")
        case tree.Worth(sort, worth):
            return (
                f"{style.bare(sort)} {'are' if isinstance(sort, tree.Sort) else 'is'} worth {worth}"
            )
        case tree.EitherAce():
            return "aces are worth 1 or 11"
        case tree.Wild(tree.Number(number)):
            return f"{number}s are wild"
        case tree.Wild(sort):
            return f"{style.bare(sort)} {'are' if isinstance(sort, tree.Sort) else 'is'} wild"
        case tree.RunsOut(pile, then):
            return f"when the {pile} runs out, {then.value}"
        case tree.DealFirst(deal):
            return str(phrase(deal, style))
        case tree.MostCardsWins(extreme):
            return f"whoever has the {_MOST[extreme]} cards wins"
        case tree.EmptyHandWins():
            return "first to have no cards wins"
        case tree.AsUsual(words):
            return words
    return "hands are face up"


def _batch(batch: tree.Batch, style: "Style") -> str:
    copies, cards = style.bare(batch.copies), batch.cards
    suits = " in " + ", ".join(map(style.bare, batch.suits)) if batch.suits else ""
    if isinstance(cards, tree.Word):
        return f"{copies} {style.bare(cards)}{suits}"
    words = "a standard pack" if isinstance(cards, tree.StandardPack) else ""
    if isinstance(cards, tree.StandardPack) and cards.without:
        words += " without " + " or ".join(f"the {each} cards" for each in cards.without)
    if isinstance(cards, tree.Range):
        words = f"{style.bare(cards.low)} to {style.bare(cards.high)}"
    words = (words or style.bare(cards)) + suits
    return words if batch.copies == _ONE else f"{copies} copies of {words}"


def _move(node: tree.MoveCards, style: "Style") -> str:
    cards, source, only = node.cards, node.source, ""
    origin = f" from {style.bare(source)}" if source else ""
    if isinstance(cards, tree.Chosen):
        what = _so_many(cards.count, style) + origin
        only = f" where {style.value(cards.only)}" if cards.only else ""
    elif isinstance(cards, tree.AtRandom):
        what = f"{_so_many(cards.count, style)} at random{origin}"
    elif isinstance(cards, tree.Every) and isinstance(cards.wanted, tree.Measure):
        what = "the matching cards"
    elif isinstance(cards, tree.Every) and isinstance(cards.wanted, tree.Known):
        what = f"every card equal to {style.bare(cards.wanted)} in {style.bare(cards.of)}"
    else:
        says_where = source in cards.walk() or isinstance(cards, tree.TopCard | tree.DiceShowing)
        what = style.bare(cards) + ("" if says_where else origin)
    match node.target:
        case None:
            return f"choose {what}{only}"
        case tree.Discards():
            return f"{'play' if node.is_played else 'discard'} {what}{only}"
        case tree.Owned(owner) if owner == _YOU and isinstance(cards, tree.AtRandom):
            return f"take {what}"
        case tree.Owned(owner) if owner == _YOU:
            return f"put {what} into your hand{only}"
        case tree.Owned(owner):
            return f"give {what} to {whom(owner, style)}{only}"
        case tree.Name(pile):
            return f"put {what} in the {pile}{only}"
    return f"put {what} back{only}"


def value(node: Expression, style: "Style") -> str | None:
    bare = style.bare
    match node:
        case tree.Discards(pile):
            return "the discard pile" if pile in ("", "deck") else f"the {pile}'s discards"
        case tree.DrawnCards():
            return "the drawn cards"
        case tree.TopCard(pile, is_before):
            whose = "the" if pile == "deck" else f"the {pile}'s"
            return f"{whose} card before" if is_before else f"{whose} top card"
        case tree.Sort(words):
            return f"the {' '.join(words)} cards"
        case tree.BestCard(extreme, of):
            return f"the {extreme.value} card in {bare(of)}"
        case tree.OneCard(wanted, of):
            return f"one of {bare(wanted)} in {bare(of)}"
        case tree.NothingToDraw(pile):
            return f"there is nothing to draw from the {pile}"
        case tree.OnePair(of):
            return f"a pair from {bare(of)}"
        case tree.CanPlay(only, is_of_the_card):
            where = f" where ({style.value(only)})" if only else ""
            return f"you can play {'the' if is_of_the_card else 'a'} card{where}"
        case tree.SuitOf(of, is_colour):
            return f"the {'colour' if is_colour else 'suit'} of {bare(of)}"
        case tree.HasQuality(tree.SuitOf(of, is_colour), False, tree.Quality.ALL_THE_SAME):
            return f"{bare(of)} is all the same {'colour' if is_colour else 'suit'}"
        case tree.DiceShowing(faces):
            return f"the dice that show {bare(faces)}"
        case tree.Compare(subject, is_denied, Relation.INSIDE, tree.Sort(words)):
            sort = f"{'an' if words[0][0] in 'aeiou8' else 'a'} {' '.join(words)} card"
            return f"{bare(subject)} {'is not' if is_denied else 'is'} {sort}"
        case tree.Count(tree.Sort(words), of):
            return f"the number of {' '.join(words)} cards in {bare(of)}"
        case tree.Every(tree.Sort(words), of):
            return f"every {' '.join(words)} card in {bare(of)}"
        case tree.Contest(extreme, tree.Measure(Gauge.SIZE_OF)):
            return f"the {_MOST[extreme]} cards"
        case tree.Contest(extreme, tree.Measure(_, tree.Every(tree.Sort(words)))):
            return f"the {extreme.value} {' '.join(words)} card"
        case tree.Contest(extreme, tree.Measure()):
            return f"the {extreme.value} card"
        case tree.Contest(extreme, tree.Owned(_, tree.CARD | tree.HAND) as held):
            noun = "cards" if isinstance(held, tree.OwnCard) else "hand"
            return f"the {extreme.value} total of {noun}"
        case tree.Contest(extreme, tree.Count(wanted, tree.Owned(_, tree.HAND))):
            return f"the {_MOST[extreme]} {bare(wanted).removeprefix('the ')}"
    return None
